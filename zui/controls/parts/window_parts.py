"""What a window makes for itself: a title bar, a close box and a grip."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from zui.controls.caption import Caption
from zui.core.node import Node

if TYPE_CHECKING:
    from zui.controls.closebox import CloseBox
    from zui.controls.window import Window
    from zui.input.gestures import Press
    from zui.paint.painter import Painter
    from zui.theme import Style

N = TypeVar("N", bound=Node)

CLOSE_SIDE = 24


class Grip(Node):
    """The corner by which the player resizes a window."""

    parent: Window

    shields = True
    defaults = {"align": "bottomright", "size": (18, 18), "depth": -1}

    def paint(self, painter: Painter, style: Style) -> None:
        painter.icon(self.styled("window").part("grip"), "grip", (0, 0, 16, 16))

    def on_press(self, press: Press) -> None:
        press.capture()
        self.parent.grab()

    def on_drag(self, press: Press) -> None:
        self.parent.stretch(press.moved)


def kept_if(parent: Node, part: N | None, wanted: bool, make: Callable[[], N]) -> N | None:
    """Return a part, made if need be, or else destroy it and return None."""
    if wanted:
        return part or parent.add(make())
    if part is not None:
        part.destroy()
    return None


def title_bar() -> Caption:
    """Return a bar for a window's own caption."""
    bar = Caption(style="large")
    bar.findable = False  # its window answers to the caption
    return bar


def close_box() -> CloseBox:
    """Return a close box for the end of such a bar."""
    from zui.controls.closebox import CloseBox

    box = CloseBox(align="midright", size=CLOSE_SIDE, padding=4)
    box.focusable = False  # keys and pad have Back
    return box
