"""Tells the second click of a double click from the first."""

from collections import deque
from math import dist

from zui.base.geometry import Point
from zui.input.gestures import Press
from zui.tree.node import Node

DOUBLE_SECONDS, DOUBLE_DISTANCE = 0.4, 8


class DoubleClick:
    """Counts one button's clicks as they happen, and reports each as its activation arrives."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._first: tuple[float, Point] | None = None  # when and where
        self._queued: deque[bool] = deque(maxlen=8)

    def count(self, press: Press) -> None:
        """Note a click."""
        if not self._node.pending and self._node.immediate:
            self._queued.clear()  # their activations were cancelled
        near = DOUBLE_DISTANCE * (3 if press.touch else 1)
        second = (
            self._first is not None
            and self._is_recent()
            and dist(self._first[1], press.pos) <= near
        )
        self._queued.append(second)
        self._first = None if second else (self._node.ui.time, press.pos)

    def arrive(self) -> None:
        """Note that an activation has reached the program."""
        if self._queued and self._queued.popleft() and (tree := self._node.tree) is not None:
            tree.announce(self._node, "double_click", True)

    def is_double(self) -> bool:
        """Return whether this frame's activation came from a second click."""
        if (tree := self._node.tree) is None:
            return False
        if self._is_recent():  # the program cares, so a first click must stay with its item
            tree.interactions.begin(self._node, self._forget)
            self._node.keep_watching()
        return bool(tree.announced(self._node, "double_click"))

    def watch(self) -> bool:
        """Return whether a second click may still come."""
        if not (waiting := self._is_recent()) and self._node.tree is not None:
            self._node.tree.interactions.end(self._node, self._forget)
        return waiting

    def _is_recent(self) -> bool:
        return self._first is not None and self._node.ui.time - self._first[0] <= DOUBLE_SECONDS

    def _forget(self) -> None:
        self._first = None
