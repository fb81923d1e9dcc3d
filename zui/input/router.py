"""The router: owns the parts of input, and gives each event to the one that it is for."""

from collections.abc import Callable
from time import monotonic

import pygame

from zui.input.cursors import CursorChooser
from zui.input.drag_and_drop import DragAndDrop
from zui.input.events import MOUSE_EVENTS
from zui.input.focus import FocusManager
from zui.input.ime import Ime
from zui.input.navigation import Navigation
from zui.input.players import Players
from zui.input.pointers import Pointers
from zui.input.seats import Seats
from zui.input.settings import InputSettings
from zui.layout.viewport import Viewport
from zui.tree.node import Node
from zui.tree.tree import Tree

UNSEEN_SECONDS = 0.4  # more than a frame's length, with no frame to answer an event
LONGEST_FRAME = 2.0


class Router:
    """Takes input only while the program runs frames, since an unseen UI must never act."""

    def __init__(
        self,
        tree: Tree,
        view: Viewport,
        settings: InputSettings,
        players: Players,
        make_preview: Callable[[Node], Node],
    ) -> None:
        self.tree = tree
        self.focus = focus = FocusManager(tree, settings)
        self.ime = Ime(lambda: tree.time, settings)
        self.drag = DragAndDrop(tree, view, focus, make_preview)
        self.seats = Seats(players, focus, self.drag)
        self.pointers = Pointers(tree, view, self.seats, self.drag, self.ime)
        self.navigation = Navigation(tree, self.seats, self.ime)
        self.cursors = CursorChooser(self.pointers)
        self._heard_at: float | None = None  # the first event since the last frame
        self._used_at: float | None = None  # the first of those that the UI used
        self._patience = UNSEEN_SECONDS
        self._unseen = False
        self._shut: set[int | None] = set()  # who had a modal, with None for everyone

    @property
    def busy(self) -> bool:
        """Whether something that the player is doing needs more frames."""
        return bool(self.pointers.presses) or self.navigation.busy or self.drag.busy

    @property
    def wants_pointer(self) -> bool:
        """Whether a game that polls the mouse should ignore it now."""
        wants = self.pointers.busy or self.drag.busy or self.tree.modal is not None
        return wants and not self._is_overdue(self._heard_at)

    @property
    def wants_keys(self) -> bool:
        """Whether a game that polls the keyboard or a pad should ignore it now."""
        has_focus = self.focus.usable or (self.tree.several and self.tree.focused)
        wants = has_focus or self.tree.modals or self.navigation.holding
        return bool(wants) and not self._is_overdue(self._heard_at)

    def handle_event(self, event: pygame.Event) -> bool:
        """Return whether the UI used an event."""
        now = monotonic()
        if self._heard_at is None:
            self._heard_at = now
        elif self._used_at is not None and now - self._used_at > self._patience:
            self._stand_down()
        if self._unseen:
            self.navigation.pass_on(event)
            return False
        kind = event.type
        if (handler := self.pointers.handlers.get(kind)) is None:
            if kind == pygame.WINDOWFOCUSLOST:
                self.pointers.cancel()
            used = self.navigation.handle_event(event)
        elif kind in MOUSE_EVENTS or kind == pygame.MOUSEWHEEL:
            used = self.navigation.handle_button(event, handler(event))
        else:
            used = handler(event)
        if used and self._used_at is None:
            self._used_at = now
        return used

    def expect_frame(self) -> None:
        """Note that the program is still attending to this UI."""
        if not self._unseen:
            self._heard_at = self._used_at = None

    def begin_frame(self, dt: float) -> None:
        """Let time pass for all that is held."""
        self._patience = UNSEEN_SECONDS + (dt if dt < LONGEST_FRAME else LONGEST_FRAME)
        if self._used_at is not None and self._is_overdue(self._used_at):
            self._stand_down()
        self._heard_at = self._used_at = None
        self._unseen = False
        pointers = self.pointers
        if pointers.presses or pointers.fingers.lifted:
            pointers.tick(dt)
        self.navigation.tick(dt)
        if self.drag.busy:
            self.drag.tick(dt, pointers.pos)

    def catch_up(self) -> None:
        """Follow a tree that has changed under the player's hands."""
        self.pointers.refresh()
        if self._shut != (shut := self.tree.modals.keys()):
            opened, self._shut = shut - self._shut, set(shut)
            for seat in self.seats.all:
                if None in opened or seat.focus.player in opened:
                    seat.player.actions.release_all()

    def take_over(self, other: "Router") -> None:
        """Carry on from another runtime's input."""
        other.ime.interrupt()
        other.cursors.release()
        self.seats.follow_players()
        for mine, theirs in zip(self.seats.all, other.seats.all, strict=False):
            mine.focus.take_over(theirs.focus)
        self.pointers.take_over(other.pointers)
        self.navigation.take_over(other.navigation)
        self.expect_frame()

    def _is_overdue(self, since: float | None) -> bool:
        return since is not None and monotonic() - since > self._patience

    def _stand_down(self) -> None:
        """The program has stopped showing this UI. Forget all that was done to it since."""
        self._unseen, self._used_at = True, None
        self.pointers.cancel()
        self.pointers.presses.clear()
        self.navigation.stop()
        self.cursors.release()
        self.drag.discard_drops()
        queue = self.tree.queue
        for node in queue.nodes():
            queue.discard(node)
