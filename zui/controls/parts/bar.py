"""The filled part of a progress bar or a slider."""

from zui.base.geometry import Box
from zui.paint.painter import Painter
from zui.theme import Style


def paint_cropped(painter: Painter, bar: Style, box: Box, length: float) -> None:
    """Fit a bar's art to the whole box, and show only `length` of it."""
    x, y, _, height = box
    with painter.clipped((x, y, length, height)):
        painter.skin(bar.skin, box)
