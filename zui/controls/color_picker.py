"""The colour picker."""

from collections.abc import Callable
from colorsys import rgb_to_hsv
from copy import copy
from typing import TYPE_CHECKING, Any, Self, Unpack

from pygame import Color

from zui.base.geometry import Size
from zui.controls.bases.control import ARROW
from zui.controls.bases.form import FormControl
from zui.controls.bases.keywords import N, T, ValueOptions
from zui.controls.parts.color_mixer import Mix, Mixer, color_of, paint_colors
from zui.paint.painter import Painter
from zui.text import verbatim
from zui.theme import Style
from zui.theme.colors import to_color
from zui.tree.context import Context
from zui.tree.options import Option


class ColorOptions(ValueOptions[N, T], total=False):
    """The options of a control, and whether the player may change the opacity."""

    alpha: bool


SWATCH = (28, 18)


def _color(value: Any) -> Any:
    to_color(value, {})
    return copy(value)


class ColorPicker(FormControl):
    """Shows a colour, and a mixer when activated.

    `value` is anything that `pygame.Color` takes. A new one is of the same kind: a Color, a tuple,
    a list, or text such as "#ff8000".
    """

    value: Option[Any] = Option(Color("white"), "_show_value", _color)
    callback: Option[Callable[[Self, Any], object] | None]
    alpha = Option(False, "relayout", bool)

    role = "dropdown"
    spoken_role = "colour picker"
    mixer: Mixer | None = None
    """The popup, while it is open."""

    if TYPE_CHECKING:

        def __init__(
            self, caption: Any = "", *, value: Any = ..., **options: Unpack[ColorOptions[Self, Any]]
        ) -> None: ...

    @property
    def color(self) -> Color:
        """The value as a `pygame.Color`."""
        return Color(*to_color(self.value, {}))

    @property
    def hex(self) -> str:
        """The value as "#RRGGBB", and "AA" too if the player may change it."""
        return "#" + bytes(self.color[: 4 if self.alpha else 3]).hex().upper()

    def spoken_value(self) -> Any:
        return verbatim(self.hex)

    def trigger(self) -> None:
        self.play("confirm")
        self.notify(self.activate, opens=True)

    def activate(self) -> None:
        if self.mixer is None:
            self.mixer = self.add(Mixer(self, self._mix((0, 0, 0, 1))))
            self.mixer.open()
            self.restyle()

    def choose(self, color: Color) -> None:
        """Queue the player's colour."""
        self.post(lambda: self.change(self._like_value(color)))

    def state(self) -> tuple[str, ...]:
        return super().state() if self.mixer is None else ("open", *super().state())

    def measure_body(self, style: Style) -> Size:
        block = style.pen.layout(verbatim("#" + "D" * (len(self.hex) - 1)))
        return SWATCH[0] + block.width + ARROW + 2 * style.gap, block.full_height

    def paint_body(self, painter: Painter, style: Style) -> None:
        (x, y, width, height), indent = self.inner, SWATCH[0] + style.gap
        painter.skin(style.skin, self.body)
        paint_colors(painter, style, [[self.color]], (x, (self.height - SWATCH[1]) // 2, *SWATCH))
        room = max(width - indent - ARROW, 0)
        block = style.pen.layout(verbatim(self.hex), "", room, "ellipsis")
        painter.text(block, (x + indent, y, room, height))
        arrow = "chevron_down" if self.mixer is None else "chevron_up"
        painter.icon(style, arrow, (x + width - ARROW, 0, ARROW, self.height))

    def _like_value(self, color: Color) -> Any:
        value = self.value
        if color == self.color:
            return value
        with_alpha = self.alpha or color.a != 255
        if isinstance(value, str):
            return "#" + bytes(color[: 3 + with_alpha]).hex()
        if isinstance(value, tuple | list):
            channels = tuple(color)[: max(len(value), 3 + with_alpha)]
            return list(channels) if isinstance(value, list) else channels
        return color

    def _mix(self, before: Mix) -> Mix:
        """Return the value's mix. Grey keeps the hue that it had, and black its saturation too."""
        color = self.color
        if color_of(before) == color:
            return before
        red, green, blue, alpha = color.normalize()
        hue, saturation, brightness = rgb_to_hsv(red, green, blue)
        hue, saturation = hue if saturation else before[0], saturation if brightness else before[1]
        return hue, saturation, brightness, alpha

    def _show_value(self) -> None:
        self.repaint()
        if self.mixer is not None:
            self.mixer.show(self._mix(self.mixer.mix))


def color_picker(
    ui: Context, /, caption: Any, value: T, **options: Unpack[ColorOptions[ColorPicker, T]]
) -> T:
    """Show a colour picker and return its value after the player's input."""
    new = ui.declare(ColorPicker, caption, options).exchange(value)
    return new if new is value else copy(new)  # the caller may change it in place
