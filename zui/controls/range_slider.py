"""The slider with two handles."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Self, Unpack

from zui.base import checks
from zui.controls.bases.keywords import N, Number, ValueOptions
from zui.controls.slider import Slider
from zui.input.gestures import Press
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.options import ConvertingOption


class RangeOptions(ValueOptions[N, tuple[Any, Any]], total=False):
    """The options of a slider. `format` is for each of the two numbers."""

    format: Callable[[Any], Any] | None
    vertical: bool


def _pair(value: Any) -> tuple[float, float]:
    if not isinstance(value, Iterable) or len(numbers := sorted(map(checks.number, value))) != 2:
        raise ValueError("Pass the low and the high number, such as (10, 20).")
    return numbers[0], numbers[1]


class RangeSlider(Slider):
    """A low and a high number. A press moves the nearer handle, and confirm switches handles."""

    value = ConvertingOption[tuple[Any, Any], Iterable[float]]((0, 1), "repaint", _pair)  # type: ignore[assignment]

    spoken_role = "range slider"
    _is_undecided = False  # the handles lie together, so the first move picks one

    if TYPE_CHECKING:

        def __init__(
            self,
            caption: Any = "",
            *,
            value: Iterable[float] = (0, 1),
            minimum: float = 0,
            maximum: float = 1.0,
            step: float | None = None,
            **options: Unpack[RangeOptions[Self]],
        ) -> None: ...

    def handles(self) -> Sequence[float]:
        return self.value

    def choose_handle(self, number: float) -> None:
        low, high = self.value
        self.handle, self._is_undecided = int(number > (low + high) / 2), low == high
        self.repaint()

    def move_handle(self, number: float) -> None:
        low, high = self.value
        if self._is_undecided and number != low:
            self.handle, self._is_undecided = int(number > low), False
        self.change((low, max(number, low)) if self.handle else (min(number, high), high))

    def paint_focus(self, painter: Painter, ring: Style) -> None:
        super().paint_focus(painter, ring)
        x, y = self.point_at(self.value[self.handle])
        handle = self.appearance.part("handle")
        painter.circle("accent", (x, y), min(handle.width, handle.height) / 4)

    def on_release(self, press: Press) -> None:
        super().on_release(press)
        self.post(self._decide)

    def on_action(self, action: str) -> bool:
        if action == "confirm":
            self.play("confirm")
            self.post(self._switch)
        return super().on_action(action)

    def _decide(self) -> None:
        self._is_undecided = False

    def _switch(self) -> None:
        self.handle = 1 - self.handle
        self.repaint()


def range_slider(
    ui: Context,
    /,
    caption: Any,
    value: Sequence[Number],
    minimum: float = 0,
    maximum: float = 1.0,
    step: float | None = None,
    **options: Unpack[RangeOptions[RangeSlider]],
) -> tuple[Number, Number]:
    """Show a slider with two handles, and return its (low, high) after the player's input."""
    bounded = {**options, "minimum": minimum, "maximum": maximum, "step": step}
    node = ui.declare(RangeSlider, caption, bounded)
    node.exchange(value)
    return node.value
