"""The slider."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self, Unpack

from pygame import Vector2

from zui.base import checks
from zui.base.geometry import Size
from zui.controls.bases.control import RING_ROOM
from zui.controls.bases.form import FormControl
from zui.controls.bases.keywords import N, Number, T, ValueOptions
from zui.controls.parts.bar import paint_cropped
from zui.controls.parts.steps import Steps
from zui.input.gestures import Press
from zui.paint.painter import Painter
from zui.text import Text
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.options import Option


class SliderOptions(ValueOptions[N, T], total=False):
    """The options of a control, and how the value reads beside the track."""

    format: Callable[[T], Any] | None


KEY_PRESSES = 100  # from end to end, at most, where no step is given


def _positive(value: Any) -> Any:
    if checks.number(value) <= 0:
        raise ValueError("Pass a number above 0, or None for no steps.")
    return value


@lru_cache(64, typed=True)
def _steps_of(zero: float, minimum: float, maximum: float, step: float | None) -> Steps:
    """`zero` is of the value's type, which is all that the steps need to know of the value."""
    return Steps.of(zero, minimum, maximum, step)


class Slider(FormControl):
    """A number from `minimum` to `maximum`. With a caption or a `format`, it shows the value."""

    value: Option[float] = Option(0, "repaint", checks.number)
    minimum: Option[float] = Option(0, "relayout", checks.number)
    maximum: Option[float] = Option(1.0, "relayout", checks.number)
    step: Option[float | None] = Option(None, "relayout", _positive)
    callback: Option[Callable[[Self, Any], object] | None]
    format: Option[Callable[[Any], Any] | None] = Option(None, "relayout", checks.function)

    role = "slider"
    sense = FormControl.sense.but(adjusts=True)
    _readout = 0.0  # the width that the value's text takes
    _grab = 0.0
    _track = Vector2(), Vector2()  # its start and its run in the window, as the press found them
    _adjusted = False

    if TYPE_CHECKING:

        def __init__(
            self,
            caption: Any = "",
            *,
            value: Number = ...,
            minimum: float = 0,
            maximum: float = 1.0,
            step: float | None = None,
            **options: Unpack[SliderOptions[Self, Number]],
        ) -> None: ...

    def validate(self) -> None:
        if self.minimum > self.maximum:
            raise ValueError(
                f"Slider has minimum={self.minimum} above maximum={self.maximum}. Swap the two."
            )

    def point_at(self, value: float) -> tuple[float, float]:
        """Return where the handle is for a value, in the slider's own units."""
        start, length = self._travel()
        span = self.maximum - self.minimum
        fraction = min(max((value - self.minimum) / span, 0), 1) if span else 0
        return start + length * fraction, self.height / 2

    def commit(self) -> None:
        if self.sound is not None:
            self.play("confirm")
        super().commit()

    def spoken_value(self) -> Any:
        return self._text(self.value)

    def measure_body(self, style: Style) -> Size:
        self._readout = 0
        if self.caption or self.format:
            steps = self._steps()
            texts = (self._text(steps.at(fraction)) for fraction in (0, 0.444, 0.888, 1))
            widest = max(style.pen.layout(text).width for text in texts)
            self._readout = max(widest, style.pen.line_height * 1.8) + style.gap + RING_ROOM
        return style.width + self._readout, max(
            style.part(each).height for each in ("handle", "track")
        )

    def paint_body(self, painter: Painter, style: Style) -> None:
        track, bar, handle = style.part("track"), style.part("bar"), style.part("handle")
        x, _, width, _ = self.inner
        width, middle = width - self._readout, self.height / 2
        centre, half = self.point_at(self.value)[0], handle.width / 2
        painter.skin(track.skin, (x, middle - track.height / 2, width, track.height))
        filled = x, middle - bar.height / 2, centre - x, bar.height
        if bar.has_art:
            paint_cropped(painter, bar, (*filled[:2], width, bar.height), centre - x)
        else:
            painter.skin(bar.skin, filled)
        top = middle - handle.height / 2
        painter.skin(handle.skin, (round(centre - half), top, handle.width, handle.height))
        if self._readout:
            box = x + width, 0, self._readout - RING_ROOM, self.height
            painter.text(style.pen.layout(self._text(self.value)), box, 1)

    def paint_focus(self, painter: Painter, ring: Style) -> None:
        x, y, width, height = self.body
        painter.skin(ring.skin, (x - RING_ROOM, y, width + RING_ROOM, height))

    def on_press(self, press: Press) -> None:
        offset = press.local[0] - self.point_at(self.value)[0]
        self._grab = offset if abs(offset) <= self.appearance.part("handle").width / 2 else 0
        # The value may move or scale the slider itself, which must not feed back into the value.
        (start, length), view = self._travel(), self.ui.view
        ends = [Vector2(view.to_window(self.to_screen((x, 0)))) for x in (start, start + length)]
        self._track = ends[0], ends[1] - ends[0]
        # A finger in a scroll area has yet to show which way it is going.
        undecided = press.touch and any(node.shift is not None for node in self.lineage())
        if not undecided and press.local[0] >= self.body[0]:
            press.capture()
            if not self._grab:
                self.on_drag(press)

    def wants_drag(self, press: Press) -> bool:
        across, down = press.moved_in(self)
        return press.node is self and abs(across) >= abs(down)

    def on_drag(self, press: Press) -> None:
        start, along = self._track
        fraction = (Vector2(press.window_pos) - start).dot(along) / (along.length_squared() or 1)
        if 0 < fraction < 1:  # grabbing the handle off its centre must not put an end out of reach
            fraction -= self._grab / self._travel()[1]
        fraction = min(max(fraction, 0), 1)
        self.post(lambda: self.change(self._steps().at(fraction)))

    def on_click(self, press: Press) -> None:
        if press.local[0] >= self.body[0]:
            self.on_drag(press)
            self.post(self.commit)

    def on_release(self, press: Press) -> None:
        if press.dragging:
            self.post(self.commit)

    def on_action(self, action: str) -> bool:
        if action in ("left", "right"):
            count = self._steps().total
            stride = 1 if self.step else max(count // KEY_PRESSES, 1)
            stride = max(min(stride * (1 + self.ui.repeats // 5), count // 10), stride)
            stride *= 1 if action == "right" else -1
            self.post(lambda: self.change(self._steps().after(self.value, stride)))
        elif action in ("home", "end"):
            self.post(lambda: self.change(self._steps().at(int(action == "end"))))
        else:
            if action == "let_go" and self._adjusted:
                self._adjusted = False
                self.post(self.commit)
            return action == "confirm"
        self._adjusted = True
        return True

    def _steps(self) -> Steps:
        return _steps_of(self.value * 0, self.minimum, self.maximum, self.step)

    def _travel(self) -> tuple[float, float]:
        """Return where the handle's centre starts, and how far it can go."""
        (x, _, width, _), handle = self.inner, self.appearance.part("handle").width
        return x + handle / 2, max(width - self._readout - handle, 1)

    def _text(self, value: float) -> Text:
        if self.format is not None:
            return checks.text(self.format(value))  # type: ignore[no-any-return]
        steps = self._steps()
        exponents = (steps.step.normalize().as_tuple().exponent, steps.minimum.as_tuple().exponent)
        places = -min(int(exponents[0]), int(exponents[1])) if self.step else -int(exponents[0]) - 1
        return f"{value:.{0 if steps.whole else max(places, 0)}f}"


def slider(
    ui: Context,
    /,
    caption: Any,
    value: Number,
    minimum: float = 0,
    maximum: float = 1.0,
    step: float | None = None,
    **options: Unpack[SliderOptions[Slider, Number]],
) -> Number:
    """Show a slider and return its value after the player's input."""
    bounded = {**options, "minimum": minimum, "maximum": maximum, "step": step}
    return ui.declare(Slider, caption, bounded).exchange(value)
