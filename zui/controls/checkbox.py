"""The checkbox."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self, Unpack

from zui.base.geometry import Size
from zui.controls.bases.control import RING_ROOM, Control
from zui.controls.bases.keywords import ValueOptions
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.options import Option


class Checkbox(Control):
    """A box that toggles `value` on a click, a tap, Space or the pad's confirm button."""

    value = Option(False, "restyle", bool)
    callback: Option[Callable[[Self, bool], object] | None]

    role = "checkbox"
    mark = "check"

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

    def spoken_value(self) -> Any:
        return "checked" if self.value else "not checked"

    def measure(self, style: Style) -> Size:
        box = style.part("box")
        if not self.caption:
            return box.width, box.height
        block = self.typeset(style)
        height = max(box.height, block.full_height) + RING_ROOM
        return box.width + style.gap + block.width + RING_ROOM, height

    def paint(self, painter: Painter, style: Style) -> None:
        box, (x, y, width, height) = style.part("box"), self.content
        wide, high = box.art_size or (box.width, box.width)
        if not self.caption:
            zoom = min(width / (wide or 1), height / (high or 1))
            zoom = min(zoom, 1) if box.art_size and self.size == ("fit", "fit") else zoom
            wide, high = wide * zoom, high * zoom
        square = x, y + (height - high) / 2, wide, high
        painter.skin(box.skin, square)
        if self.value and (tick := style.part("tick")).has_art:
            left, top = x + (wide - tick.width) // 2, square[1] + (high - tick.height) // 2
            painter.skin(tick.skin, (left, top, tick.width, tick.height))
        elif self.value and "checked" not in box.art_states:
            painter.icon(box, self.mark, square)
        room = max(width - wide - style.gap, 0)
        beside = x + wide + style.gap, y, room, height
        painter.text(self.typeset(style, room), beside, self.text_fraction(style))

    def paint_focus(self, painter: Painter, ring: Style) -> None:
        spare = 0 if self.caption else RING_ROOM
        painter.skin(
            ring.skin, (-RING_ROOM, -spare, self.width + RING_ROOM + spare, self.height + 2 * spare)
        )


def checkbox(
    ui: Context, /, caption: Any, value: bool, **options: Unpack[ValueOptions[Checkbox, bool]]
) -> bool:
    """Show a checkbox and return its value after the player's input."""
    return ui.declare(Checkbox, caption, options).exchange(value)
