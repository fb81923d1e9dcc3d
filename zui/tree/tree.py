"""The state that all the nodes of one tree share, mostly lists of work to do."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from math import floor
from typing import TYPE_CHECKING, Any

from pygame import Rect

from zui.text import Text
from zui.theme import Style
from zui.tree.interactions import Interactions
from zui.tree.queue import ActionQueue

if TYPE_CHECKING:
    from zui.tree.context import Context
    from zui.tree.node import Node

LOOK_ALONE = True  # marks a stale node whose picture for each look is still good
EASE_STEPS = 4  # each step of a state change is a cached picture


class Tree:
    """Nodes note here what has changed, and each stage of a frame works off its own notes.

    The notes are dicts used as ordered sets.
    """

    screen: Node
    root: Node

    def __init__(self, ui: Context) -> None:
        self.ui = ui
        self.time = 0.0
        self.frames = 0
        self.reduced_motion = False
        self.wake = False  # something is waiting for time to pass
        self.version = 0  # grows when what can be hit or focused may have changed
        self.stamps = 0  # orders windows and floating nodes by when they came to the front
        self.has_tooltips = self.has_cursors = False
        self.floating: dict[Node, None] = {}
        self.modal: Node | None = None  # the frontmost that blocks everyone
        self.modals: dict[int | None, Node] = {}  # that one under None, and each player's own
        self.has_menus = False
        self.several = False  # there is more than one player
        self.rooms: dict[Node, Rect] = {}  # where the floating nodes that block one player lie

        # For input
        self.queue = ActionQueue()
        self.interactions: Interactions[Node] = Interactions()
        self.wanting_focus: dict[Node, None] = {}
        self.shortcuts: dict[Node, None] = {}
        self.focused: list[Node] = []  # one for each focus that rests somewhere
        self.hovered: Node | None = None
        self.hover_faded = False  # keys have moved focus since the mouse last moved
        self.hover_was_read = False  # so the program may show something else because of it
        self.flashes: list[tuple[Node, str]] = []
        self.notices: dict[tuple[Node, str], Any] = {}  # this frame's drops and context clicks
        self.drag_marks: dict[Node, str] = {}  # the part of the theme's "drag" to draw over each

        # For layout and painting
        self.text_version = ui.typesetter.version  # what the nodes' text is laid out for
        self.unplaced: dict[Node, None] = {}
        self.reordered: dict[Node, None] = {}
        self.moved: dict[Node, None] = {}
        self.scrolled: dict[Node, None] = {}
        self.stale: dict[Node, bool | None] = {}

        # For the passing of time
        self.ticking: dict[Node, None] = {}
        self.watching: dict[Node, None] = {}  # they show data that may change unannounced
        self.playing: dict[Node, float] = {}  # their pictures change by themselves, at this time
        self.easing: dict[Node, tuple[Style, Style, float]] = {}  # from, to and since when
        self.typing: dict[Node, tuple[Text, float]] = {}  # captions that type themselves
        self.tweens: dict[Hashable, Any] = {}  # those that this frame has asked for
        self.last_tweens: dict[Hashable, Any] = {}
        self._failed: list[tuple[Node, Callable[[], bool]]] = []

    @property
    def busy(self) -> bool:
        """Whether any work is noted, or anything waits for time to pass."""
        self.watch(late=False)
        self.watch(late=True)
        notes = self.stale, self.moved, self.scrolled, self.reordered, self.unplaced, self.flashes
        timed = self.easing, self.ticking, self.playing, self.wake
        return any((*notes, *timed, self.queue, self.notices, self._failed))

    def stamp(self) -> int:
        """Return a number greater than any before."""
        self.stamps += 2  # leaves room for an underlay
        return self.stamps

    def player_of(self, node: Node) -> int | None:
        """Return the player whom a node is for, or None if it is for everyone."""
        if not self.several:
            return None
        return next((each.player for each in node.lineage() if each.player is not None), None)

    def covers(self, node: Node) -> bool:
        """Return whether a node lies under a modal of everyone's, or of its own player's."""
        for player in {None, self.player_of(node)}:
            if (modal := self.modals.get(player)) is not None and modal.shown:
                front = modal.layout_state.raised
                if not any(n.floating and n.layout_state.raised >= front for n in node.lineage()):
                    return True
        return False

    def fade_hover(self, faded: bool) -> None:
        """Have what is under the mouse stop looking hovered, or look so again."""
        if faded != self.hover_faded:
            self.hover_faded = faded
            if self.hovered is not None:
                self.hovered.restyle()

    def announce(self, node: Node, name: str, value: object) -> None:
        """Have a property such as `dropped` give a value until the next frame."""
        self.notices[node, name] = value

    def announced(self, node: Node, name: str) -> Any:
        """Return such a value, unless this frame's calls have made the node another item."""
        value = self.notices.get((node, name))
        return value if value is not None and self.queue.judge.is_same(node) else None

    def forget(self, nodes: set[Node]) -> None:
        """Drop every note about nodes that have left."""
        for notes in (
            *(self.wanting_focus, self.shortcuts, self.unplaced, self.reordered, self.moved),
            *(self.scrolled, self.stale, self.ticking, self.watching, self.playing, self.easing),
            *(self.typing, self.drag_marks),
        ):
            for node in notes.keys() & nodes if notes else ():
                del notes[node]
        for node in self.floating.keys() & nodes:
            del self.floating[node]
            if node in self.screen.children:
                self.reordered[self.screen] = None
                self.screen.reorder()

    def advance(self, dt: float) -> None:
        """Begin a frame `dt` seconds after the last."""
        self.time += dt
        self.frames += 1
        self.wake = self.hover_was_read = False
        self.queue.answered, self.queue.activated = self.queue.activated, None
        while self.flashes:
            node, flag = self.flashes.pop()
            setattr(node, flag, False)
        if self.notices:
            self.notices.clear()
        if self.tweens or self.last_tweens:
            self.last_tweens, self.tweens = self.tweens, {}
        if self.playing:
            for node in [node for node, time in self.playing.items() if time <= self.time]:
                del self.playing[node]
                self.stale[node] = None
        if self.watching:
            self.watch(late=False)
        for node in list(self.ticking) if self.ticking else ():
            if not self._goes_on(node, partial(node.tick, dt)):
                self.ticking.pop(node, None)

    def watch(self, late: bool) -> None:
        """Have the nodes that watch at this point of a frame catch up with their data."""
        for node in [node for node in self.watching if node.watches_late == late]:
            if not self._goes_on(node, node.watch):
                self.watching.pop(node, None)

    def retry_hooks(self) -> None:
        """After a frame's calls, run again each hook that failed before them, and let it raise."""
        while self._failed:
            node, hook = self._failed.pop()
            if node.tree is self and node.shown:
                hook()

    def ease(self, node: Node, before: Style, after: Style) -> None:
        """Start to blend a node's look from one state's to another's."""
        start, _, began = self.easing.get(node, (before, after, self.time))
        # Turning back halfway takes only the time already spent.
        ahead = max(node.stylesheet.ease - (self.time - began), 0) if start is after else 0
        self.easing[node] = before, after, self.time - ahead

    def blend(self) -> None:
        """Move each state change to its present step."""
        for node, (start, look, began) in list(self.easing.items()):
            step = floor((self.time - began) / (node.stylesheet.ease or 1e-9) * EASE_STEPS) + 1
            if step < EASE_STEPS:
                look = start.blend(look, step / EASE_STEPS)
            else:
                del self.easing[node]
            if look is not node.appearance:
                node.appearance = look
                self.stale.setdefault(node, LOOK_ALONE)

    def _goes_on(self, node: Node, hook: Callable[[], bool]) -> bool:
        try:
            return node.tree is self and node.shown and hook()
        except Exception:
            if all(each.build_state is None for each in node.lineage() if each is not self.root):
                raise
            # Only a call can mend or remove this node, so the frame has to go on.
            self._failed.append((node, hook))
            return True
