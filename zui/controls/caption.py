"""A window's title bar."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from zui.base.geometry import Size
from zui.controls.bases.control import Captioned
from zui.core.options import Option

if TYPE_CHECKING:
    from zui.input.gestures import Press
    from zui.paint.painter import Painter
    from zui.theme import Style


class Caption(Captioned):
    """A title bar across the top of its parent. With `draggable`, it moves the window."""

    draggable = Option(False, None, bool)

    role = "caption"
    shields = docked = True
    defaults = {"pos": (0, 0), "size": ("grow", "fit")}

    def measure(self, style: Style) -> Size:
        block = self.typeset(style)
        return block.width, block.full_height

    def paint(self, painter: Painter, style: Style) -> None:
        painter.skin(style.skin)
        box = self.content
        painter.text(self.typeset(style, box[2]), box)

    def on_press(self, press: Press) -> None:
        window: Any = self.window
        if self.draggable and hasattr(window, "grab"):
            press.capture()
            window.grab()

    def on_drag(self, press: Press) -> None:
        window: Any = self.window
        window.drag(press.moved)
