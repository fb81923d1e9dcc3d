"""The progress bar."""

from typing import TYPE_CHECKING, Any, Unpack

from zui.base import checks
from zui.base.geometry import Box, Size
from zui.controls.bases.control import Captioned
from zui.controls.parts.bar import paint_cropped
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.keywords import Options
from zui.tree.options import Option

TEXT_MARGIN = 4  # between the end of the bar and a caption that is not centred


class Progress(Captioned):
    """A bar filled to `value`, from 0 to 1, with its caption on top. It takes no input."""

    value = Option(0.0, "repaint", checks.fraction)

    role = "progress"
    positional = "value"
    stateless = stretches = True

    if TYPE_CHECKING:

        def __init__(
            self, value: float = 0, *, caption: Any = "", **options: Unpack[Options]
        ) -> None: ...

    def spoken_value(self) -> Any:
        return f"{self.value:.0%}"

    def measure(self, style: Style) -> Size:
        if style.art_size:
            return 0, 0
        width, height = style.part("bar").art_size or (0, 0)
        if not self.caption:
            return width, height
        block = self.typeset(style)
        return max(block.width + 2 * style.height, width), height or block.full_height + 2

    def paint(self, painter: Painter, style: Style) -> None:
        insets = self.insets
        length = self.width if style.art_size else self.width - insets[0] - insets[2]
        painter.shared(
            (round(length * painter.scale * self.value), insets), self._paint_both, style
        )
        self.paint_caption(painter, style)

    def paint_caption(self, painter: Painter, style: Style) -> None:
        """Draw the caption over the bar, where `text_align` says."""
        if not self.caption:
            return
        across, (left, top, right, bottom) = self.text_fraction(style, 0.5), self.insets
        if across == 0.5 and (left, top) == (right, bottom):
            painter.text(self.typeset(style, self.width), None, across)
        else:
            x, y, width, height = self.content
            room = max(width - 2 * TEXT_MARGIN, 0)
            painter.text(self.typeset(style, room), (x + TEXT_MARGIN, y, room, height), across)

    def paint_bar(self, painter: Painter, style: Style) -> None:
        """Draw the part that is filled."""
        bar = style.part("bar")
        x, y, width, height = box = self._bar_box(style, bar)
        filled = round(width * painter.scale * self.value) / (painter.scale or 1)
        if bar.has_art:
            paint_cropped(painter, bar, box, filled)
            return
        # A sliver is cut from a whole round end, or it would stick out of the track.
        with painter.clipped((x, y, filled, height)):
            painter.skin(bar.skin, (x, y, max(filled, height), height))

    def _paint_both(self, painter: Painter, style: Style) -> None:
        painter.skin(style.skin)
        self.paint_bar(painter, style)

    def _bar_box(self, style: Style, bar: Style) -> Box:
        """A bar's art lies in the middle of its track's, as the two were drawn to."""
        if not (style.art_size and bar.art_size) or self.padding is not None:
            return self.content
        across, down = (
            max(a - b, 0) // 2 for a, b in zip(style.art_size, bar.art_size, strict=True)
        )
        x, _, width, _ = self.content
        if not (style.sliced and across):  # else the slices say where the track's ends are
            x, width = across, self.width - 2 * across
        return x, down, max(width, 0), max(self.height - style.height + bar.height, 0)


def progress(
    ui: Context, /, fraction: float, caption: Any = "", **options: Unpack[Options]
) -> None:
    """Show a bar that is filled to a fraction from 0 to 1."""
    ui.declare(Progress, caption, options).value = fraction
