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
        side = box.width if self.caption else min(width, height)
        square = x, y + (height - side) / 2, side, side
        painter.skin(box.skin, square)
        if self.value:
            painter.icon(box, self.mark, square)
        room = max(width - side - style.gap, 0)
        painter.text(self.typeset(style, room), (x + side + style.gap, y, room, height))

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
