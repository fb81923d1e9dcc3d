"""The gestures that all widgets share: click, drag, long press and fling."""

from __future__ import annotations

from collections import deque
from functools import partial
from math import dist
from typing import TYPE_CHECKING

from zui.base.geometry import Point
from zui.input.events import held_step
from zui.input.spatial import up_to_popup
from zui.layout.hit import deepest
from zui.layout.state import local_vector

if TYPE_CHECKING:
    from zui.input.drag_and_drop import DragAndDrop
    from zui.tree.node import Node

MOUSE_SLOP, FINGER_SLOP = 4, 12  # screen pixels that a press may wander and still be a click
LONG_PRESS_SECONDS = 0.5
FLING_SECONDS = 0.1  # a fling has the speed of this last stretch


class Press:
    """One pointer, from going down on a node until it comes up. Points are in UI units."""

    def __init__(self, node: Node, pos: Point, touch: bool = False, button: int = 1) -> None:
        self.node = node
        self.pos = self.start = self.previous = pos
        self.touch = touch
        self.button = button
        self.age = 0.0
        self.rested = 0.0  # its age when it began to move
        self.dragging = False
        self.cancelled = False
        self.spent = False  # something has acted already, so letting go is not a click
        self.live = False
        self.window_pos = pos
        """Where the pointer is in the window's pixels, which no change of scale moves."""
        self._origin = node  # the innermost node under it, which is offered a drag first
        self._drag: DragAndDrop | None = None
        self._wandered = False
        self._trail = deque([(0.0, pos)])

    @property
    def local(self) -> Point:
        """Where the pointer is, in the node's own units from its top left."""
        return self.node.to_local(self.pos)

    @property
    def moved(self) -> Point:
        """How far the pointer is from where it went down."""
        return self.pos[0] - self.start[0], self.pos[1] - self.start[1]

    def moved_in(self, node: Node) -> Point:
        """Return `moved` along a node's own axes and in its units, however that is turned."""
        return local_vector(node, self.moved)

    def step_in(self, node: Node) -> Point:
        """Return the same for the movement since the last event."""
        return local_vector(node, (self.pos[0] - self.previous[0], self.pos[1] - self.previous[1]))

    @property
    def velocity(self) -> Point:
        """The pointer's recent speed, in units a second."""
        then, (x, y) = self._trail[0]
        seconds = self.age - then + 1 / 60
        return (self.pos[0] - x) / seconds, (self.pos[1] - y) / seconds

    @property
    def long(self) -> bool:
        """Whether this is a finger that has rested long enough to mean more than a tap."""
        return self.touch and self.age >= LONG_PRESS_SECONDS and not self._wandered

    def capture(self, node: Node | None = None) -> None:
        """Make this a drag at once, which no ancestor can take over. It is `node`'s, if given."""
        if node is not None and node is not self.node:
            self.cancel()
            self._take(node)
            self.cancelled = False
        self.dragging = True

    def begin(self, origin: Node, drag: DragAndDrop | None, is_second: bool = False) -> None:
        """Tell the node, if it listens to this button and another pointer is not dragging it."""
        node, self._origin, self._drag = self.node, origin, drag
        if node.usable:
            self._take(node)
        elif node.sense.target and not node.active and self.button == 1:
            node.play("refuse")
        for each in origin.lineage():
            if each.shift is not None:
                each.on_press_inside(self)
        if is_second and not self.dragging:  # no area round the node had a use for it
            self.cancelled = True
            self._drop()
        elif self.live and self.node is node and self._heard():
            self._hold(True)
            node.on_press(self)

    def move(self, pos: Point, over: bool, pixel: float) -> None:
        """Follow the pointer. `over` says whether it is on the node."""
        self.previous, self.pos = self.pos, pos
        self.check()
        if not self.dragging and not self.cancelled and self.button == 1:
            if dist(pos, self.start) > (FINGER_SLOP if self.touch else MOUSE_SLOP) * pixel:
                self._wandered = True
                self._offer_drag()
            if self.live and not self.dragging:
                self._hold(over or (self.touch and not self._wandered))
        if self.live and self.dragging:
            self.node.on_drag(self)

    def tick(self, dt: float) -> None:
        """Let time pass, which may make this a long press."""
        was_long = self.long
        self.age += held_step(dt, self.age)
        self.rested = self.rested if self._wandered else self.age
        trail = self._trail
        trail.append((self.age, self.pos))
        while self.age - trail[0][0] > FLING_SECONDS:
            trail.popleft()
        if self.long and not was_long and self.live and not (self.dragging or self.spent):
            self.spent = ask_for_context(deepest(self.node, self.pos), self.pos)

    def release(self, over: bool) -> None:
        """End as the player lets go, with a click if nothing else has come of it."""
        self.check()
        if not self.live:
            return
        if not (self.dragging or self.spent) and (over or (self.touch and not self._wandered)):
            if self.button == 1 and self._drag is not None and self._drag.placing:
                self._drag.release(self)
            elif self._heard():
                self.node.on_click(self)
            elif self.button == 3:
                ask_for_context(deepest(self.node, self.pos), self.pos)
        self._end()

    def check(self) -> None:
        """Cancel if a modal has covered the node meanwhile."""
        if self.live and not self.node.usable:
            self.cancel()

    def cancel(self) -> None:
        """End with no click."""
        self.cancelled = True
        self._end()

    def _heard(self) -> bool:
        return self.button == 1 or self.node.sense.all_buttons

    def _offer_drag(self) -> None:
        """The innermost node that wants the drag gets it, even from a disabled child."""
        for node in up_to_popup(self._origin if self._origin.shown else self.node):
            taker = node if node.usable and node.wants_drag(self) else None
            if taker is None and node.payload is not None and node.usable and self._drag:
                taker = self._drag.start(node, self)
            if taker is not None:
                self.previous = self.start  # so that the steps add up to the whole move
                self.capture(taker)
                self._hold(True)
                return

    def _take(self, node: Node) -> None:
        assert node.tree is not None
        self.node, self.live = node, True
        node.tree.interactions.begin(node, self.cancel)

    def _drop(self) -> None:
        self.live = False
        if self.node.tree is not None:
            self.node.tree.interactions.end(self.node, self.cancel)

    def _end(self) -> None:
        if self.live:
            self._drop()
            if self._heard():
                self._hold(False)
                self.node.on_release(self)

    def _hold(self, held: bool) -> None:
        if self.node.held != held:
            self.node.held = held
            self.node.restyle()


def ask_for_context(node: Node, pos: Point | None) -> bool:
    """Tell a node and its ancestors of a context click, and return whether any of them cares."""
    for each in up_to_popup(node):
        if has_menu := each.context_menu is not None and each.context_menu.tree is not None:
            each.context_menu.open_at(pos)
        if each.tree is not None:
            each.notify(partial(each.tree.announce, each, "context", True))
        if has_menu or each._context_wanted:
            return True
    return False
