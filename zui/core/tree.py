"""The state that all the nodes of one UI share, mostly lists of work to do."""

from __future__ import annotations

from collections.abc import Hashable
from math import floor
from typing import TYPE_CHECKING, Any

from zui.base.cache import Cache
from zui.core.inbox import Inbox

if TYPE_CHECKING:
    from zui.context import Context
    from zui.core.node import Node
    from zui.theme import Style

TWEEN_BYTES = 4 * 1024 * 1024
LOOK_ALONE = True  # marks a stale node whose picture for each look is still good
EASE_STEPS = 4  # each step of a state change is a cached picture


class Tree:
    """Nodes note here what has changed, and each stage of a frame works off its own notes.

    The notes are dicts used as ordered sets.
    """

    def __init__(self, ui: Context) -> None:
        self.ui = ui
        self.inbox = Inbox()
        self.time = 0.0
        self.version = 0  # grows when what can be hit or focused may have changed
        self.stamps = 0  # orders windows and floating nodes by when they came to the front
        self.reduced_motion = False
        self.wake = False  # something is waiting for time to pass
        self.has_tooltips = False
        self.carrying = False  # a payload, or a drop that has yet to be delivered
        self.floating: dict[Node, None] = {}
        self.modal: Node | None = None  # the frontmost
        self.wanting_focus: dict[Node, None] = {}
        self.shortcuts: dict[Node, None] = {}
        self.unplaced: dict[Node, None] = {}
        self.reordered: dict[Node, None] = {}
        self.moved: dict[Node, None] = {}
        self.scrolled: dict[Node, None] = {}
        self.stale: dict[Node, bool | None] = {}
        self.ticking: dict[Node, None] = {}
        self.watching: dict[Node, None] = {}  # they show data that may change unannounced
        self.playing: dict[Node, None] = {}  # their pictures move by themselves
        self.easing: dict[Node, tuple[Style, float]] = {}
        self.tweens: Cache[Hashable, Any] = Cache(TWEEN_BYTES)
        self.flashes: list[tuple[Node, str]] = []

    @property
    def busy(self) -> bool:
        """Whether any work is noted, or anything waits for time to pass."""
        self.watch(late=False)
        self.watch(late=True)
        notes = self.stale, self.moved, self.scrolled, self.reordered, self.unplaced, self.flashes
        timed = self.easing, self.ticking, self.playing, self.wake
        return any((*notes, *timed, self.inbox.on_call, self.inbox.on_entry))

    def stamp(self) -> int:
        """Return a number greater than any before."""
        self.stamps += 2  # leaves room for an underlay
        return self.stamps

    def forget(self, node: Node) -> None:
        """Drop every note about a node that leaves."""
        for notes in (
            *(self.wanting_focus, self.shortcuts, self.unplaced, self.reordered),
            *(self.moved, self.scrolled, self.stale, self.ticking, self.playing, self.easing),
            self.watching,
        ):
            if node in notes:
                del notes[node]
        if node.floating:
            del self.floating[node]
            if node in self.ui.screen.children:
                self.reordered[self.ui.screen] = None
                self.ui.screen.reorder()

    def ease(self, node: Node, before: Style, after: Style) -> None:
        """Start to blend a node's look from one state's to another's."""
        start, began = self.easing.get(node, (before, self.time))
        # Turning back halfway takes only the time already spent.
        ahead = max(node._sheet.ease - (self.time - began), 0) if start is after else 0
        self.easing[node] = before, self.time - ahead

    def advance(self, dt: float) -> None:
        """Begin a frame `dt` seconds after the last."""
        self.time += dt
        self.wake = False
        while self.flashes:
            node, flag = self.flashes.pop()
            setattr(node, flag, False)
        if self.playing:
            self.stale.update(self.playing)
            self.playing.clear()
        if self.watching:
            self.watch(late=False)
        if self.ticking:
            for node in list(self.ticking):
                if node.tree is self and not (node.shown and node.tick(dt)):
                    self.ticking.pop(node, None)

    def watch(self, late: bool) -> None:
        """Have the nodes that watch at this point of a frame catch up with their data."""
        for node in [node for node in self.watching if node.watches_late == late]:
            if node.tree is self and not (node.shown and node.watch()):
                self.watching.pop(node, None)

    def blend(self) -> None:
        """Move each state change to its present step."""
        for node, (start, began) in list(self.easing.items()):
            step = floor((self.time - began) / (node._sheet.ease or 1e-9) * EASE_STEPS) + 1
            if step < EASE_STEPS:
                look = start.blend(node._target, step / EASE_STEPS)
            else:
                look = node._target
                del self.easing[node]
            if look is not node.appearance:
                node.appearance = look
                self.stale.setdefault(node, LOOK_ALONE)
