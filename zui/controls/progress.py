"""The progress bar."""

from typing import TYPE_CHECKING, Any, Unpack

from zui.base import checks
from zui.base.geometry import Size
from zui.controls.bases.control import Captioned
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.keywords import Options
from zui.tree.options import Option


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
        if not self.caption:
            return 0, 0
        block = self.typeset(style)
        return block.width + 2 * style.height, block.full_height + 2

    def paint(self, painter: Painter, style: Style) -> None:
        insets = self.insets
        pixels = round((self.width - insets[0] - insets[2]) * painter.scale * self.value)
        painter.shared((pixels, insets), self._paint_bar, style)
        if self.caption:
            painter.text(self.typeset(style, self.width), None, 0.5)

    def _paint_bar(self, painter: Painter, style: Style) -> None:
        painter.skin(style.skin)
        x, y, width, height = self.content
        filled = round(width * painter.scale * self.value) / (painter.scale or 1)
        # A sliver is cut from a whole round end, or it would stick out of the track.
        with painter.clipped((x, y, filled, height)):
            painter.skin(style.part("bar").skin, (x, y, max(filled, height), height))


def progress(
    ui: Context, /, fraction: float, caption: Any = "", **options: Unpack[Options]
) -> None:
    """Show a bar that is filled to a fraction from 0 to 1."""
    ui.declare(Progress, caption, options).value = fraction
