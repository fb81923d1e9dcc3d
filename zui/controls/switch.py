"""The switch."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self, Unpack

from zui.base.geometry import Size
from zui.controls.bases.control import RING_ROOM
from zui.controls.bases.form import FormControl
from zui.controls.bases.keywords import ValueOptions
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.options import Option


class Switch(FormControl):
    """An on or off `value` in a form's row, with a handle that slides."""

    value = Option(False, "_flip", bool)
    callback: Option[Callable[[Self, bool], object] | None]

    role = "switch"
    _flipped_at = -1.0

    if TYPE_CHECKING:

        def __init__(
            self,
            caption: Any = "",
            *,
            value: bool = False,
            **options: Unpack[ValueOptions[Self, bool]],
        ) -> None: ...

    def activate(self) -> None:
        self.change(not self.value)
        self.commit()

    def state(self) -> tuple[str, ...]:
        return ("checked", *super().state()) if self.value else super().state()

    def measure_body(self, style: Style) -> Size:
        track, handle = style.part("track"), style.part("handle")
        return track.width, max(track.height + 2 * RING_ROOM, handle.height)

    def paint_body(self, painter: Painter, style: Style) -> None:
        track, handle = style.part("track"), style.part("handle")
        done = self.progress_since(self._flipped_at)
        # Art that is smaller than its track keeps as far from the ends as from the sides.
        rim = max(track.height - handle.height, 0) // 2 if handle.has_art or track.has_art else 0
        x, length = self.inner[0], track.width - handle.width - 2 * rim
        travel = rim + length * (done if self.value else 1 - done)
        painter.skin(track.skin, (x, (self.height - track.height) / 2, track.width, track.height))
        top = (self.height - handle.height) / 2
        painter.skin(handle.skin, (x + round(travel), top, handle.width, handle.height))

    def paint_focus(self, painter: Painter, ring: Style) -> None:
        width = self.appearance.part("track").width + 2 * RING_ROOM
        painter.skin(ring.skin, (self.inner[0] - RING_ROOM, 0, width, self.height))

    def _flip(self) -> None:
        if self.paint_state is not None:  # one that has yet to show starts where it belongs
            self._flipped_at = self.ui.time
        self.restyle()


def switch(
    ui: Context, /, caption: Any, value: bool, **options: Unpack[ValueOptions[Switch, bool]]
) -> bool:
    """Show a switch and return its value after the player's input."""
    return ui.declare(Switch, caption, options).exchange(value)
