"""The progress bar."""

from math import cos, tau
from typing import TYPE_CHECKING, Any, Unpack

from zui.base import checks
from zui.base.geometry import Box, Size
from zui.controls.bases.control import Captioned
from zui.controls.parts.bar import paint_cropped, upright
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.keywords import Options
from zui.tree.options import Option


class ProgressOptions(Options, total=False):
    """The options of every widget, and those of `Progress`."""

    vertical: bool
    waiting: bool


SWEEP_SECONDS, SWEEP_LENGTH = 1.4, 0.35  # the second is a fraction of the track
TEXT_MARGIN = 4  # between the end of the bar and a caption that is not centred


class Progress(Captioned):
    """A bar filled to `value`, from 0 to 1, with its caption on top. It takes no input.

    A `vertical` one fills upwards. One that is `waiting` sweeps, for work of unknown length.
    """

    value = Option(0.0, "repaint", checks.fraction)
    vertical = Option(False, "retheme", bool)
    waiting = Option(False, "repaint", bool)

    role = "progress"
    positional = "value"
    stateless = stretches = True

    if TYPE_CHECKING:

        def __init__(
            self, value: float = 0, *, caption: Any = "", **options: Unpack[ProgressOptions]
        ) -> None: ...

    def spoken_value(self) -> Any:
        return "waiting" if self.waiting else f"{self.value:.0%}"

    @property
    def sizes_itself(self) -> bool:  # type: ignore[override]
        return self.vertical

    def measure(self, style: Style) -> Size:
        self.stretches = not self.vertical
        if self.vertical:
            (left, top, right, bottom), block = self.insets, self.typeset(style)
            width = max(
                style.height - left - right, block.width + 2 * TEXT_MARGIN * bool(self.caption)
            )
            return width, style.width - top - bottom
        if style.art_size:
            return 0, 0
        width, height = style.part("bar").art_size or (0, 0)
        if not self.caption:
            return width, height
        block = self.typeset(style)
        return max(block.width + 2 * style.height, width), height or block.full_height + 2

    def paint(self, painter: Painter, style: Style) -> None:
        if self.waiting:
            self.paint_track(painter, style)
        else:
            insets, length = self.insets, self.height if self.vertical else self.width
            length -= 0 if style.art_size else insets[0] + insets[2]
            key = round(length * painter.scale * self.value), insets, self.vertical
            painter.shared(key, self.paint_track, style)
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
        x, y, width, height = box = self.bar_box(style)
        if self.waiting:
            self._paint_sweep(painter, bar, box)
            return
        filled = round(width * painter.scale * self.value) / (painter.scale or 1)
        if bar.has_art:
            paint_cropped(painter, bar, box, filled)
            return
        # A sliver is cut from a whole round end, or it would stick out of the track.
        with painter.clipped((x, y, filled, height)):
            painter.skin(bar.skin, (x, y, max(filled, height), height))

    def paint_track(self, painter: Painter, style: Style) -> None:
        """Draw the track, and have `paint_bar` fill it."""
        if self.vertical:
            with upright(painter):
                painter.skin(style.skin, (0, 0, self.height, self.width))
                self.paint_bar(painter, style)
        else:
            painter.skin(style.skin)
            self.paint_bar(painter, style)

    def _paint_sweep(self, painter: Painter, bar: Style, box: Box) -> None:
        (x, y, width, height), phase = box, 0.5
        if not self.ui.reduced_motion:
            phase = (1 - cos(self.ui.time / SWEEP_SECONDS * tau)) / 2
            self.repaint_next_frame()
        length = round(width * SWEEP_LENGTH)
        part = x + round((width - length) * phase), y, length, height
        with painter.clipped(part):
            painter.skin(bar.skin, box if bar.has_art else part)

    def bar_box(self, style: Style) -> Box:
        """Return the box of a full bar. That of a vertical one is as if it lay on its side."""
        bar = style.part("bar")
        length, thickness = (
            (self.height, self.width) if self.vertical else (self.width, self.height)
        )
        x, top, right, bottom = self.insets
        width = max(length - x - right, 0)
        if not (style.art_size and bar.art_size) or self.padding is not None:
            return x, top, width, max(thickness - top - bottom, 0)
        # A bar's art lies in the middle of its track's, as the two were drawn to.
        across, down = (
            max(a - b, 0) // 2 for a, b in zip(style.art_size, bar.art_size, strict=True)
        )
        if not (style.sliced and across):  # else the slices say where the track's ends are
            x, width = across, length - 2 * across
        return x, down, max(width, 0), max(thickness - style.height + bar.height, 0)


def progress(
    ui: Context,
    /,
    fraction: float | None = None,
    caption: Any = "",
    **options: Unpack[ProgressOptions],
) -> None:
    """Show a bar that is filled to a fraction from 0 to 1. With None it is `waiting`."""
    if fraction is None:
        ui.declare(Progress, caption, {**options, "waiting": True})
    else:
        ui.declare(Progress, caption, options).value = fraction
