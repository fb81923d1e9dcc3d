"""The slider."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Self, Unpack

from pygame import Vector2

from zui.base import checks
from zui.base.geometry import Size
from zui.controls.bases.control import RING_ROOM
from zui.controls.bases.form import FormControl
from zui.controls.bases.keywords import N, Number, T, ValueOptions
from zui.controls.parts.bar import upright
from zui.controls.parts.steps import Steps
from zui.input.gestures import Press
from zui.input.spatial import destination
from zui.paint.painter import Painter
from zui.text import Text, markup
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.options import Option


class SliderOptions(ValueOptions[N, T], total=False):
    """The options of a control, and how the value reads beside the track."""

    format: Callable[[T], Any] | None
    vertical: bool


KEY_PRESSES = 100  # from end to end, at most, where no step is given


def _positive(value: Any) -> Any:
    if checks.number(value) <= 0:
        raise ValueError("Pass a number above 0, or None for no steps.")
    return value


@lru_cache(64, typed=True)
def _steps_of(zero: float, minimum: float, maximum: float, step: float | None) -> Steps:
    """`zero` is of the value's type, which is all that the steps need to know of the value."""
    return Steps(zero, minimum, maximum, step)


def _paint_handle(painter: Painter, look: Style, along: float, across: float) -> None:
    box = round(along - look.width / 2), across - look.height / 2, look.width, look.height
    painter.skin(look.skin, box)


class Slider(FormControl):
    """A number from `minimum` to `maximum`. With a caption or a `format`, it shows the value.

    On a `vertical` one, up is more. Its value stands above it, and its caption below.
    """

    value: Option[float] = Option(0, "repaint", checks.number)
    minimum: Option[float] = Option(0, "relayout", checks.number)
    maximum: Option[float] = Option(1.0, "relayout", checks.number)
    step: Option[float | None] = Option(None, "relayout", _positive)
    callback: Option[Callable[[Self, Any], object] | None]
    format: Option[Callable[[Any], Any] | None] = Option(None, "relayout", checks.function)
    vertical = Option(False, "retheme", bool)

    role = "slider"
    sense = FormControl.sense.but(adjusts=True)
    handle = 0
    """Which of `handles` the player is moving."""
    _readout = 0.0  # the length of the slider that the value's text takes
    _footing = 0.0  # the same for the caption of a vertical one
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

    def handles(self) -> Sequence[float]:
        """Return the number at each handle."""
        return (self.value,)

    def move_handle(self, number: float) -> None:
        """Take the player's number for the handle in use."""
        self.change(number)

    def choose_handle(self, number: float) -> None:
        """Set `handle` for a press that has landed at a number."""

    def point_at(self, value: float) -> tuple[float, float]:
        """Return where the handle is for a value, in the slider's own units."""
        return self._point(self._along(value))

    @property
    def sizes_itself(self) -> bool:  # type: ignore[override]
        return self.vertical

    def commit(self) -> None:
        if self.sound is not None:
            self.play("confirm")
        super().commit()

    def spoken_value(self) -> Any:
        return self._reading(self.handles())

    def measure(self, style: Style) -> Size:
        self.stretches = not self.vertical
        if self.sense.adjusts == self.vertical:
            self.sense = self.sense.but(adjusts=not self.vertical)
        if not self.vertical:
            return super().measure(style)
        label, widest = self.typeset(self.styled("label")), self._widest(style)
        self.label_width = 0
        self._readout = style.pen.line_height + style.gap if widest else RING_ROOM
        self._footing = label.full_height + style.gap if self.caption else RING_ROOM
        width = max(widest, label.width, self._thickness(style), style.height)
        return width + 2 * RING_ROOM, style.width + self._readout + self._footing

    def measure_body(self, style: Style) -> Size:
        widest = self._widest(style)
        self._readout = widest and widest + style.gap + RING_ROOM
        return style.width + self._readout, self._thickness(style)

    def paint(self, painter: Painter, style: Style) -> None:
        if not self.vertical:
            return super().paint(painter, style)
        with upright(painter):
            self._paint_track(painter, style, self.width / 2)
        label, box = self.typeset(self.styled("label"), self.content[2]), self.content
        painter.text(label, box, 0.5, 1)
        if self.caption or self.format:
            painter.text(style.pen.layout(self._reading(self.handles())), box, 0.5, 0)

    def paint_body(self, painter: Painter, style: Style) -> None:
        self._paint_track(painter, style, self.height / 2)
        if self._readout:
            box = sum(self._span()), 0, self._readout - RING_ROOM, self.height
            painter.text(style.pen.layout(self._reading(self.handles())), box, 1)

    def paint_focus(self, painter: Painter, ring: Style) -> None:
        x, y, width, height = self.body
        room = 0 if self.vertical else RING_ROOM
        painter.skin(ring.skin, (x - room, y, width + room, height))

    def on_press(self, press: Press) -> None:
        at, (start, length) = self._along_of(press), self._travel()
        self.choose_handle(self._number((at - start) / length))
        offset = at - self._along(self.handles()[self.handle])
        self._grab = offset if abs(offset) <= self.appearance.part("handle").width / 2 else 0
        # The value may move or scale the slider itself, which must not feed back into the value.
        points = (self.to_screen(self._point(each)) for each in (start, start + length))
        ends = [Vector2(self.ui.view.to_window(point)) for point in points]
        self._track = ends[0], ends[1] - ends[0]
        # A finger in a scroll area has yet to show which way it is going.
        undecided = press.touch and any(node.shift is not None for node in self.lineage())
        if not undecided and press.local[0] >= self.body[0]:
            press.capture()
            if not self._grab:
                self.on_drag(press)

    def wants_drag(self, press: Press) -> bool:
        across, down = press.moved_in(self)
        return press.node is self and (abs(across) >= abs(down)) != self.vertical

    def on_drag(self, press: Press) -> None:
        start, along = self._track
        fraction = (Vector2(press.window_pos) - start).dot(along) / (along.length_squared() or 1)
        if 0 < fraction < 1:  # grabbing the handle off its centre must not put an end out of reach
            fraction -= self._grab / self._travel()[1]
        self.post(lambda: self.move_handle(self._number(fraction)))

    def on_click(self, press: Press) -> None:
        if press.local[0] >= self.body[0]:
            self.on_drag(press)
            self.post(self.commit)

    def on_release(self, press: Press) -> None:
        if press.dragging:
            self.post(self.commit)

    def on_action(self, action: str) -> bool:
        less, more = ("down", "up") if self.vertical else ("left", "right")
        if action in (less, more):
            count = self._steps().total
            stride = 1 if self.step else max(count // KEY_PRESSES, 1)
            stride = max(min(stride * (1 + self.ui.repeats // 5), count // 10), stride)
            stride *= 1 if action == more else -1
            self.post(lambda: self._step(stride))
        elif action in ("home", "end"):
            self.post(lambda: self.move_handle(self._number(action == "end")))
        elif action in ("left", "right"):
            return self._leave(action)
        else:
            if action == "let_go" and self._adjusted:
                self._adjusted = False
                self.post(self.commit)
            return action == "confirm"
        self._adjusted = True
        return True

    def _step(self, stride: int) -> None:
        self.move_handle(self._steps().after(self.handles()[self.handle], stride))

    def _leave(self, way: str) -> bool:
        """Up and down are taken, so with nothing beside it, left and right lead up and down."""
        owns = self.focus_manager.owns
        if destination(self, way, owns) is not None:
            return False
        if (other := destination(self, "up" if way == "left" else "down", owns)) is not None:
            self.focus_manager.set(other, stepping=True)
        return True

    def _paint_track(self, painter: Painter, style: Style, middle: float) -> None:
        track, bar, (x, width) = style.part("track"), style.part("bar"), self._span()
        centres = [*map(self._along, self.handles())]
        start, top = centres[0] if len(centres) > 1 else x, middle - bar.height / 2
        painter.skin(track.skin, (x, middle - track.height / 2, width, track.height))
        filled = start, top, centres[-1] - start, bar.height
        if bar.has_art:
            with painter.clipped(filled):
                painter.skin(bar.skin, (x, top, width, bar.height))
        else:
            painter.skin(bar.skin, filled)
        if len(centres) > 1:  # the other handle lies under the one in use, and looks idle
            idle = self.styled(self.role, variant=self.style).part("handle")
            _paint_handle(painter, idle, centres[1 - self.handle], middle)
        _paint_handle(painter, style.part("handle"), centres[self.handle], middle)

    def _steps(self) -> Steps:
        return _steps_of(sum(self.handles()) * 0, self.minimum, self.maximum, self.step)

    def _number(self, fraction: float) -> float:
        return self._steps().at(min(max(float(fraction), 0), 1))

    # A length "along" the slider runs from its left or, on a vertical one, from its bottom.

    def _span(self) -> tuple[float, float]:
        """Return where the track starts, and its length."""
        x, _, width, height = self.inner
        if self.vertical:
            return self.insets[3] + self._footing, max(height - self._footing - self._readout, 0)
        return x, width - self._readout

    def _travel(self) -> tuple[float, float]:
        """Return where a handle's centre starts, and how far it can go."""
        (start, length), handle = self._span(), self.appearance.part("handle").width
        return start + handle / 2, max(length - handle, 1)

    def _along(self, value: float) -> float:
        (start, length), span = self._travel(), self.maximum - self.minimum
        return start + length * (min(max((value - self.minimum) / span, 0), 1) if span else 0)

    def _along_of(self, press: Press) -> float:
        return self.height - press.local[1] if self.vertical else press.local[0]

    def _point(self, along: float) -> tuple[float, float]:
        return (self.width / 2, self.height - along) if self.vertical else (along, self.height / 2)

    def _thickness(self, style: Style) -> float:
        return max(style.part("handle").height, style.part("track").height)

    def _widest(self, style: Style) -> float:
        """Return the width to keep for the value's text."""
        if not (self.caption or self.format):
            return 0
        readings = [self._reading([each] * len(self.handles())) for each in self._steps().samples]
        widest = max([style.pen.layout(reading).width for reading in readings])
        return max(widest, style.pen.line_height * 1.8)

    def _reading(self, numbers: Sequence[float]) -> Text:
        if len(numbers) == 1:
            return self._text(numbers[0])
        return markup("{t0} – {t1}", t0=self._text(numbers[0]), t1=self._text(numbers[1]))

    def _text(self, value: float) -> Text:
        if self.format is not None:
            return checks.text(self.format(value))  # type: ignore[no-any-return]
        return f"{value:.{self._steps().places}f}"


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
