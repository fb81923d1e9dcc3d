"""The label."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Unpack

from zui.controls.base import Captioned
from zui.core import options
from zui.core.options import Option, Options, Size

if TYPE_CHECKING:
    from zui.context import Context
    from zui.paint.painter import Painter
    from zui.theme import Style

TEXT_ALIGN = {"left": 0.0, "center": 0.5, "right": 1.0}
COMFORTABLE_LINES = 18  # a growing label asks for at most this many line heights of width


class LabelOptions(Options, total=False):
    """The options of every widget, and "left", "center" or "right"."""

    text_align: str


class Label(Captioned):
    """Text, with inline sprites. It wraps when its width is too small, and takes no input."""

    text_align = Option("left", "repaint", options.one_of(*TEXT_ALIGN))

    role = "label"
    stateless = True
    defaults = {"overflow": "wrap"}

    def measure(self, style: Style) -> Size:
        block = self.typeset(style)
        if self.size[0] == "grow" and self.overflow == "wrap":
            comfortable = style.pen.line_height * COMFORTABLE_LINES
            if block.width > comfortable:
                return comfortable, self.height_for(style, comfortable)
        return block.width, block.full_height

    def height_for(self, style: Style, width: float) -> float:
        return self.typeset(style, width).full_height

    def paint(self, painter: Painter, style: Style) -> None:
        if style.skin is not None:
            painter.skin(style.skin)
        box = self.content if any(self.insets) else None
        width, height = box[2:] if box else (self.width, self.height)
        block, across = self.typeset(style, width), TEXT_ALIGN[self.text_align]
        # Text that is too tall for its box shows its beginning.
        down = 0.5 if block.full_height <= height or block.height <= style.pen.line_height else 0
        painter.text(block, box, across, down, across)


def label(ui: Context, caption: Any, **options: Unpack[LabelOptions]) -> None:
    """Show text. Each \\x01 in it takes the next sprite of `caption_ext`."""
    ui.declare(Label, caption, options)
