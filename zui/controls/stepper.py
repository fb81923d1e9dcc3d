"""The stepper."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Self, Unpack

from zui.base.geometry import Size
from zui.controls.bases.choice import Choice, ChoiceOptions, choice_options
from zui.controls.bases.control import ARROW
from zui.controls.bases.form import FormControl
from zui.controls.bases.keywords import N, T, ValueOptions
from zui.input.gestures import Press
from zui.input.repeat import PressRepeater
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.options import Option


class StepperOptions(ValueOptions[N, T], total=False):
    """The options of a control, and whether the last option leads on to the first."""

    wrap: bool


class Stepper(Choice, FormControl):
    """Shows ‹ value ›. Either half, or left and right, steps through the options."""

    wrap = Option(False, "repaint", bool)

    role = "stepper"
    sense = FormControl.sense.but(adjusts=True)
    _repeater: PressRepeater | None = None

    if TYPE_CHECKING:

        def __init__(
            self,
            caption: Any = "",
            *,
            options: Iterable[T] = (),
            wrap: bool = False,
            **common: Unpack[ChoiceOptions[Self, T]],
        ) -> None: ...

    def measure_body(self, style: Style) -> Size:
        width, height = self.measure_options(style)
        return width + 2 * (ARROW + style.gap), height

    def paint_body(self, painter: Painter, style: Style) -> None:
        (x, y, width, height), index = self.inner, self.index()
        room = max(width - 2 * ARROW, 0)
        block = style.pen.layout(self.text_of(self.value), self.caption_ext, room, "ellipsis")
        painter.skin(style.skin, self.body)
        painter.text(block, (x + ARROW, y, room, height), self.text_fraction(style, 0.5))
        for way, left, end in (("left", x, 0), ("right", x + width - ARROW, len(self.options) - 1)):
            stuck = not self.options or (index == end and not self.wrap)
            look = self.styled("stepper", "disabled") if stuck else style
            painter.icon(look, f"chevron_{way}", (left, 0, ARROW, self.height))

    def on_press(self, press: Press) -> None:
        self._repeater = PressRepeater(press, self.on_click)

    def tick(self, dt: float) -> bool:
        return self._repeater is not None and self._repeater.tick(dt)

    def on_click(self, press: Press) -> None:
        x, _, width, _ = self.body
        if press.local[0] >= x:
            self.play("confirm")
            self.step(1 if press.local[0] >= x + width / 2 - 1 else -1, self.wrap)

    def on_action(self, action: str) -> bool:
        if action not in ("left", "right", "confirm"):
            return False
        self.play("hover" if self.sound is None else "confirm")
        self.step(-1 if action == "left" else 1, self.wrap or action == "confirm")
        return True


def stepper(
    ui: Context,
    caption: Any,
    value: T,
    options: Iterable[T],
    format: Callable[[T], Any] = str,
    **common: Unpack[StepperOptions[Stepper, T]],
) -> T:
    """Show a stepper over a list or a range, and return its value after the player's input."""
    return ui.declare(Stepper, caption, choice_options(common, options, format)).exchange(value)
