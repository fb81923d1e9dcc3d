"""Mouse and fingers as one stream: who is hovered, and who owns each gesture."""

from collections.abc import Callable, Hashable
from math import dist

import pygame

from zui.base.geometry import Point
from zui.input.drag_and_drop import DragAndDrop
from zui.input.fingers import EMULATED, MIRRORED_MOUSE, SAME_SPOT, Fingers, Touch
from zui.input.gestures import Press
from zui.input.ime import Ime
from zui.input.seats import Seats
from zui.input.spatial import up_to_popup
from zui.layout.hit import frontmost, hit, touch
from zui.layout.state import covers
from zui.layout.viewport import Viewport
from zui.tree.node import Node
from zui.tree.tree import Tree

WHEEL_BUTTONS = (4, 5)
ECHO_SECONDS = 0.025  # within which a click where a finger has lifted is that same tap


class Pointers:
    """Routes pointer events. Each handler returns whether the UI used the event."""

    def __init__(
        self, tree: Tree, view: Viewport, seats: Seats, drag: DragAndDrop, ime: Ime
    ) -> None:
        self.tree, self.view, self.seats, self.drag, self.ime = tree, view, seats, drag, ime
        self.focus = seats.shared
        self.pos: Point | None = None
        """Where the pointer is in UI units, or None when it has left or lifted."""
        self.presses: dict[Hashable, Press] = {}
        """The UI's gestures, by mouse button or by contact."""
        self.fingers = Fingers(view)
        self.handlers: dict[int, Callable[[pygame.Event], bool]] = {
            pygame.MOUSEMOTION: self._mouse_motion,
            pygame.MOUSEBUTTONDOWN: self._mouse_down,
            pygame.MOUSEBUTTONUP: self._mouse_up,
            pygame.MOUSEWHEEL: self._wheel,
            pygame.FINGERDOWN: self._finger,
            pygame.FINGERMOTION: self._finger,
            pygame.FINGERUP: self._finger,
            pygame.WINDOWLEAVE: self._leave,
        }
        self.games: set[Hashable] = set()  # the game's gestures
        self._window_pos: Point | None = None
        self._lifted_at: Point | None = None
        self._tapped: tuple[float, Touch] | None = None  # the last contact to end, and when
        self._idle: dict[int, bool] = {}  # buttons that press nothing, and whether the UI has them

    @property
    def busy(self) -> bool:
        """Whether the UI has a gesture, or would get the next one."""
        hovered = self.tree.hovered
        return bool(self.presses) or (hovered is not None and not self._is_aiming_past(hovered))

    def covers(self, node: Node) -> bool:
        """Return whether the pointer is within a node that takes no input, with nothing between."""
        if self.pos is None or self.games or not covers(node, self.pos):
            return False
        return node.holds(self.tree.hovered) or self.tree.hovered is next(
            (each for each in node.lineage() if each.sense.pointer), None
        )

    def tick(self, dt: float) -> None:
        """Let time pass for the presses."""
        self.fingers.lifted.clear()
        for press in list(self.presses.values()):
            press.tick(dt)

    def refresh(self) -> None:
        """Catch up with a tree that changed under a resting pointer."""
        for press in self.presses.values():
            press.check()
        if self._window_pos is not None:
            self._point(self._window_pos)

    def cancel(self) -> None:
        """End every press with no click. Their releases are still kept from the game."""
        self.drag.cancel()
        for press in self.presses.values():
            press.cancel()
        self.games.clear()
        self._lift()

    def take_over(self, other: "Pointers") -> None:
        """Carry on from another runtime's pointers, whose presses end with no click."""
        position, games = other._window_pos, other.games.copy()
        other.cancel()
        self.presses, self.games, self.fingers = other.presses, games, other.fingers
        self._window_pos, other.presses = position, {}
        self.fingers.view = self.view

    def _is_aiming_past(self, node: Node | None) -> bool:
        """In relative mode the mouse has no cursor. Only a game that has focus may be under it."""
        if not pygame.mouse.get_relative_mode() or self.focus.device == "touch":
            return False
        return not (node is not None and node is self.focus.node and node.sense.all_buttons)

    def _point(self, window_pos: Point) -> Node | None:
        """Move the pointer, settle hover, and return what is under it."""
        self._window_pos = window_pos
        pos = self.pos = self.view.to_ui(window_pos)
        node = under = hit(self.tree.screen, pos)
        if self.presses:
            owners = [press.node for press in self.presses.values() if not press.cancelled]
            node = node if node in owners or not owners else None
        elif self.games or self._is_aiming_past(node):
            node = None
        if node is not self.tree.hovered:
            self._hover(node)
        return under

    def _hover(self, node: Node | None) -> None:
        before, self.tree.hovered = self.tree.hovered, node
        for each in (before, node):
            if each is not None:
                each.restyle()
        if node is not None and node.sense.focus and node.active and self.focus.device == "mouse":
            node.play("hover")

    def _lift(self) -> None:
        self.pos = self._window_pos = None
        self._hover(None)

    def _down(self, source: Hashable, window_pos: Point, button: int) -> bool:
        finger = isinstance(source, Touch)
        self.focus.use("touch" if finger else "mouse")
        self._drop(source)  # its release got lost
        node = self._point(window_pos)
        assert self.pos is not None
        if finger:
            node = touch(self.tree.screen, self.pos, self.view.pixel)
        if node is None and self.tree.modal is not None:
            node = self.tree.modal.underlay  # in the letterbox
        self.ime.interrupt()
        admitted = self.seats.press(node, finger)
        drag = self.drag if self.drag.is_free_for(self.seats.latest.focus) else None
        if node is None and drag is not None and drag.placing:
            node = (
                self.tree.root
            )  # this click puts something down, which is not the game's business
        if node is None:
            self.games.add(source)
            return False
        node.raise_window()
        rival = any(other.node is node and other.dragging for other in self.presses.values())
        press = self.presses[source] = Press(node, self.pos, finger, button)
        press.window_pos = window_pos
        self._hover(node)
        if not admitted or (button != 1 and drag is not None and drag.payload is not None):
            press.cancel()
        else:
            origin = frontmost(self.tree.screen, self.pos)
            origin = origin if origin and node.holds(origin) else node
            press.begin(origin, drag, rival and not node.sense.all_buttons)
        return True

    def _move(self, press: Press, window_pos: Point) -> bool:
        """Bring a press to a point, and return whether that is on its node."""
        under = self._point(window_pos)
        assert self.pos is not None
        if press.touch and not press.dragging and under is not press.node:
            under = touch(self.tree.screen, self.pos, self.view.pixel)
        if self.pos != press.pos:
            press.window_pos = window_pos
            press.move(self.pos, under is press.node, self.view.pixel)
        return (under or self.tree.root) is press.node

    def _up(self, source: Hashable, window_pos: Point) -> bool:
        self.games.discard(source)
        if (press := self.presses.get(source)) is None:
            return False
        press.release(self._move(press, window_pos))
        del self.presses[source]
        return True

    def _drop(self, source: Hashable) -> None:
        self.games.discard(source)
        if (press := self.presses.pop(source, None)) is not None:
            press.cancel()

    def _mouse_motion(self, event: pygame.Event) -> bool:
        pos = event.pos
        if getattr(event, "touch", False):
            return self._touch(pygame.FINGERMOTION, EMULATED, pos)
        if self.focus.device != "mouse":
            # A touch screen also makes stray motions that claim to come from the mouse.
            lifted = self._lifted_at is not None and dist(pos, self._lifted_at) < 2
            if (lifted or self.fingers.by_source) and 1 not in self.presses:
                return hit(self.tree.screen, self.view.to_ui(pos)) is not None
            self.focus.use("mouse")
        if self.presses or self.games:
            ours = [press for press in self.presses.values() if not press.touch]
            for press in ours:
                self._move(press, pos)
            if any(isinstance(source, int) for source in self.games):
                self._point(pos)
                return False
            if ours:
                return True
        node = self._point(pos)
        self.seats.hover(node := None if self._is_aiming_past(node) else node)
        if node is None:
            return self.tree.modal is not None
        if node.sense.hover and node.usable and not self.tree.hover_faded:
            assert self.pos is not None
            node.on_hover(Press(node, self.pos))
        return True

    def _mouse_down(self, event: pygame.Event) -> bool:
        button = getattr(event, "button", 1)
        if getattr(event, "touch", False):
            return self._touch(pygame.FINGERDOWN, EMULATED, event.pos)
        if button in WHEEL_BUTTONS:  # their positions are wrong under pygame.SCALED
            if self._window_pos is None:
                self._point(event.pos)
            hovered = self.tree.hovered
            owner = self.tree.modal if self._is_aiming_past(hovered) else hovered
            self._idle[button] = owner is not None
        elif button == 1 and (tap := self._echoed(event.pos)) is not None:
            self._idle[button] = tap.ours
        else:
            self._idle.pop(button, None)
            self.focus.use("mouse")
            if not self._is_aiming_past(self._point(event.pos)):
                return self._down(button, event.pos, button)
            self._drop(button)
            self._idle[button] = self.tree.modal is not None
        return self._idle[button]

    def _echoed(self, pos: Point) -> Touch | None:
        """Return the tap that a click only repeats. Some systems send one that names no finger."""
        if self._tapped is None or self._lifted_at is None:
            return None
        then, tap = self._tapped
        is_echo = self.tree.time - then <= ECHO_SECONDS and dist(pos, self._lifted_at) <= SAME_SPOT
        return tap if is_echo else None

    def _mouse_up(self, event: pygame.Event) -> bool:
        button = getattr(event, "button", 1)
        if getattr(event, "touch", False):
            return self._touch(pygame.FINGERUP, EMULATED, event.pos)
        if button in self._idle or button in WHEEL_BUTTONS:
            return self._idle.pop(button, False)
        ours = self._up(button, event.pos)
        self._point(event.pos)
        return ours

    def _wheel(self, event: pygame.Event) -> bool:
        if self._window_pos is None and hasattr(event, "pos"):
            self._point(event.pos)
        if (under := self.tree.hovered or self.drag.under) is None or self._is_aiming_past(under):
            return self.tree.modal is not None
        self.focus.point("mouse")
        if not self.seats.admits_mouse(under):
            return True
        # pygame drops a trackpad's steps until they add up to a notch, so the precise figures that
        # come with a notch are only those of its last step.
        x, y = getattr(event, "x", 0), getattr(event, "y", 0)
        if not (x or y):
            x, y = getattr(event, "precise_x", 0), getattr(event, "precise_y", 0)
        inner = self.pos and frontmost(self.tree.screen, self.pos)
        for node in up_to_popup(inner if inner and under.holds(inner) else under):
            if node.usable and node.on_wheel(x, y):
                break
        return True

    def _finger(self, event: pygame.Event) -> bool:
        device = getattr(event, "touch_id", 0)
        if device == MIRRORED_MOUSE:
            return self.busy
        source = device, getattr(event, "finger_id", 0)
        return self._touch(event.type, source, self.fingers.position(event))

    def _touch(self, kind: int, source: Hashable, pos: Point) -> bool:
        fingers = self.fingers
        if kind == pygame.FINGERDOWN:
            self._drop(fingers.by_source.pop(source, None))
            contact, new = fingers.down(source, pos)
            if new:
                contact.ours = self._down(contact, pos, 1)
            return contact.ours
        if kind == pygame.FINGERUP:
            ended, first = fingers.up(source)
            if first and ended is not None:
                self._up(ended, pos)
                self._lifted_at, self._tapped = pos, (self.tree.time, ended)
                self._lift()
            return ended is not None and ended.ours
        if (moving := fingers.by_source.get(source)) is None:
            return touch(self.tree.screen, self.view.to_ui(pos), self.view.pixel) is not None
        if moving.leader == source and (press := self.presses.get(moving)) is not None:
            self._move(press, pos)
        return moving.ours

    def _leave(self, event: pygame.Event) -> bool:
        self._lift()
        return False
