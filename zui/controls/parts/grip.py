"""The grip of a resizable window."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from zui.base.geometry import Point, Size
from zui.input.gestures import Press
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.node import Node
from zui.tree.sense import Sense

if TYPE_CHECKING:
    from zui.controls.window import Window


class Grip(Node):
    """The corner by which the player resizes a window."""

    parent: Window

    sense = Sense(pointer=True, click=True)
    defaults = {"align": "bottomright", "depth": -1}

    def measure(self, style: Style) -> Size:
        return self._look().art_size or (18, 18)

    def paint(self, painter: Painter, style: Style) -> None:
        if (look := self._look()).has_art:
            painter.skin(look.skin)
        else:
            painter.icon(look, "grip", (0, 0, 16, 16))

    def cursor_at(self, point: Point) -> Any:
        return self._look().cursor if self.active else None

    def on_press(self, press: Press) -> None:
        press.capture()
        self.parent.grab()

    def on_drag(self, press: Press) -> None:
        self.parent.stretch(press.moved)

    def _look(self) -> Style:
        return self.styled("window").part("grip")
