"""The multi-line text field."""

from typing import TYPE_CHECKING, Any, Self, Unpack

from zui.base import checks
from zui.base.geometry import Box, Size
from zui.controls.bases.keywords import N
from zui.controls.fields.body import BUTTON
from zui.controls.text_input import TextInput, TextOptions
from zui.input.events import NOTCH
from zui.input.gestures import Press
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.options import Option


class TextAreaOptions(TextOptions[N], total=False):
    """The options of a text field, and its height in rows."""

    lines: int


class TextArea(TextInput):
    """Text that wraps and scrolls. Enter starts a new line, and Ctrl+Enter submits."""

    lines = Option(4, "relayout", checks.whole(1, 1000))

    multiline = True
    _scroller: Press | None = None  # a finger that scrolls, or the mouse on the bar

    if TYPE_CHECKING:

        def __init__(
            self, caption: Any = "", *, value: str = "", **options: Unpack[TextAreaOptions[Self]]
        ) -> None: ...

    def label_height(self) -> float:
        return min(max(self.appearance.height, self.appearance.pen.line_height), self.height)

    @property
    def body(self) -> Box:
        x, y, width, height = super().body
        if (keyboard := self.screen_keyboard) is not None and keyboard.ceiling is not None:
            height = min(height, self.to_local((0, keyboard.ceiling))[1])
        return x, y, width, height

    @property
    def text_box(self) -> Box:
        (x, _, width, _), (top, bottom) = self.inner, self._margins(self.appearance)
        if self.text_fraction(self.appearance) == 0.5:  # the bar's room must not put it off centre
            x, width = x + BUTTON + 4, width - BUTTON - 4
        return x, top, max(width - BUTTON - 4, 0), max(self.body[3] - top - bottom, 0)

    def measure_body(self, style: Style) -> Size:
        margins = sum(self._margins(style)) - self.insets[1] - self.insets[3]
        return 0, self.lines * style.pen.line_height + margins

    def paint_body(self, painter: Painter, style: Style) -> None:
        super().paint_body(painter, style)
        view, thumb = self.fitted_view(), self.styled("scroll").part("thumb")
        rows = list(view.rows())
        above, below = view.top, len(view.text) - rows[-1][0].end
        if above or below:
            # Rows out of sight are never counted, so the bar goes by characters.
            x, top, width, track = self._track()
            length = max(track * (1 - (above + below) / len(view.text)), min(20, track))
            y = top + (track - length) * above / (above + below)
            painter.skin(thumb.skin, (x, y, width, length))

    def on_wheel(self, x: float, y: float) -> bool:
        return self._scroll(-y * NOTCH)

    def on_press(self, press: Press) -> None:
        x, top, _, _ = self._track()
        on_bar = not press.touch and press.local[0] >= x - 2 and press.local[1] >= top
        if on_bar and self._overflows():
            self._scroller = press
            press.capture()
            self.on_drag(press)
        else:
            super().on_press(press)

    def wants_drag(self, press: Press) -> bool:
        if super().wants_drag(press):
            return True
        if press.node is self and self._overflows():
            self._scroller, self._press = press, None
        return self._scroller is press

    def on_drag(self, press: Press) -> None:
        if press is not self._scroller:
            super().on_drag(press)
        elif press.touch:
            self._scroll(-press.step_in(self)[1])
        else:
            view, (_, top, _, track) = self.fitted_view(), self._track()
            fraction = checks.fraction((press.local[1] - top) / max(track, 1))
            view.top, view.lift = round(fraction * len(view.text)), 0
            self.repaint()

    def _scroll(self, distance: float) -> bool:
        self.repaint()
        return self.fitted_view().scroll_by(distance)

    def _overflows(self) -> bool:
        view = self.fitted_view()
        return view.top > 0 or list(view.rows())[-1][0].end < len(view.text)

    def _track(self) -> Box:
        (x, _, width, height), thumb = self.body, self.styled("scroll").part("thumb")
        top = self.label_height() - 6 if self.offers_keyboard() else 3
        return x + width - thumb.width - 3, top, thumb.width, max(height - top - 3, 0)

    def _margins(self, style: Style) -> tuple[float, float]:
        """The first row lines up with the text of a single-line field."""
        least = (style.height - style.pen.line_height) // 2
        return max(least, self.insets[1]), max(least, self.insets[3])


def text_area(
    ui: Context, /, caption: Any, value: str, **options: Unpack[TextAreaOptions[TextArea]]
) -> str:
    """Show a multi-line text field and return its text."""
    return ui.declare(TextArea, caption, options).exchange(value)
