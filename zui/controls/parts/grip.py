"""The grip of a resizable window."""

from __future__ import annotations

from typing import TYPE_CHECKING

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
    defaults = {"align": "bottomright", "size": (18, 18), "depth": -1}

    def paint(self, painter: Painter, style: Style) -> None:
        painter.icon(self.styled("window").part("grip"), "grip", (0, 0, 16, 16))

    def on_press(self, press: Press) -> None:
        press.capture()
        self.parent.grab()

    def on_drag(self, press: Press) -> None:
        self.parent.stretch(press.moved)
