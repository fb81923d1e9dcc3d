"""The crosshair by which keys and a pad point in a drawing."""

from collections.abc import Callable

from pygame import FRect, Rect

from zui.base.geometry import Point
from zui.input.spatial import DIRECTIONS, up_to_popup
from zui.paint.painter import Painter
from zui.tree.node import Node

STEP = 8  # UI units on the screen, for one press of a direction
ARM = 7


class Crosshair:
    """Confirm puts it down, the directions drag it, confirm lifts it, and Back cancels.

    While it is up, the directions move focus as usual.
    """

    def __init__(self, node: Node, report: Callable[[str, Point], None]) -> None:
        self._node, self._report = node, report
        self._start = self._fraction = (0.5, 0.5)
        self._is_down = False

    def on_action(self, action: str) -> bool:
        """Use an action and return True, or leave it."""
        node = self._node
        if action == "confirm" and not self._is_down:
            self._set_down(True)
            self._start = self._fraction
            self._report("pressed", self._point())
        elif not self._is_down:
            return False
        elif action == "confirm":
            self._set_down(False)
            if self._fraction == self._start:
                self._report("clicked", self._point())
            self._report("released", self._point())
        elif action in DIRECTIONS:
            (axis, sign), moved = DIRECTIONS[action], list(self._fraction)
            length = (node.width, node.height)[axis] * node.transform()[2] or 1
            moved[axis] += sign * STEP * (1 + node.ui.repeats // 4) / length
            self._fraction = min(max(moved[0], 0), 1), min(max(moved[1], 0), 1)
            self._report("held", self._point())
            node.repaint()
            self._reveal()
        elif action == "back":
            self.lift()
        else:
            return False
        return True

    def enter(self, shown: FRect) -> None:
        """Start from the middle of the part that shows, unless it is in that part already."""
        if shown and not self._is_down and not shown.inflate(2, 2).collidepoint(self._point()):
            self._fraction = shown.centerx / self._node.width, shown.centery / self._node.height
            self._node.repaint()

    def lift(self) -> None:
        """End its press with no effect."""
        if self._is_down:
            self._set_down(False)
            self._report("cancelled", self._point())

    def paint(self, painter: Painter) -> None:
        """Draw the crosshair."""
        x, y = self._point()
        for color, width in (("opposite(focus)", 4), ("focus", 2)):
            painter.line(color, (x - ARM, y), (x + ARM, y), width)
            painter.line(color, (x, y - ARM), (x, y + ARM), width)
            if self._is_down:
                painter.circle(color, (x, y), ARM, width)

    def _reveal(self) -> None:
        spot = Rect(self._node.to_screen(self._point()), (0, 0)).inflate(2 * ARM, 2 * ARM)
        for each in up_to_popup(self._node):
            each.on_reveal(spot)

    def _set_down(self, is_down: bool) -> None:
        self._is_down, node = is_down, self._node
        if (tree := node.tree) is not None:
            (tree.interactions.begin if is_down else tree.interactions.end)(node, self.lift)
        node.repaint()

    def _point(self) -> Point:
        return self._fraction[0] * self._node.width, self._fraction[1] * self._node.height
