"""A text field's picture, and selecting in it by mouse or finger."""

from collections.abc import Callable
from math import dist, inf
from typing import Any

from pygame import Rect

from zui.base import checks
from zui.base.geometry import Box, Point, Size
from zui.base.pose import corners, hull
from zui.controls.bases.form import FormControl
from zui.controls.parts.double_click import DOUBLE_DISTANCE, DOUBLE_SECONDS
from zui.input.events import held_step
from zui.input.gestures import LONG_PRESS_SECONDS, Press
from zui.paint.painter import Painter
from zui.text import boundaries
from zui.text.editing import Editor, clean
from zui.text.view import TextRow, TextView
from zui.theme import Style
from zui.tree.options import Option

BLINK_SECONDS = 0.53
STILL_SECONDS = 10  # then the caret stops blinking, so that an idle program can sleep
BUTTON = 18  # the icon that opens the on-screen keyboard
WIDE = 1_000_000
MASK = "•"


def _placeholder(value: Any) -> Any:
    return "" if value is None else checks.text(value)


class FieldBody(FormControl):
    """Shows an editor's text, selection and caret, and lets a pointer move them."""

    placeholder: Option[Any] = Option("", "repaint", _placeholder)

    role = "field"
    multiline = False
    secret = False
    """Its text must never be shown, copied or spoken."""
    editing = False
    """Has the caret. After Back a field may keep focus without it."""
    invalid = False
    """Its text is not a valid value, such as half a number."""

    _view: TextView | None = None
    _scale = 1.0
    _follows = True  # the view is to show the caret
    _idle = 0.0
    _offered = False  # the player has seen the keyboard's icon
    _shift_held = False
    _press: Press | None = None
    _clicks: tuple[int, float, Point] = (0, -inf, (0, 0))  # how many, when and where
    _grabbed = (0, 0)  # what the press selected before it moved

    def __init__(self, first: Any = None, /, **options: Any) -> None:
        super().__init__(first, **options)
        self.editor = Editor()

    def edit(self, action: Callable[[], object]) -> None:
        """Queue something that the player does to the editor."""
        raise NotImplementedError

    def offers_keyboard(self) -> bool:
        """Return whether to show the icon that opens the on-screen keyboard."""
        return False

    def wake(self) -> None:
        """Show the caret at once, and bring it into view."""
        self._idle, self._follows = 0, True
        self.keep_ticking()
        self.repaint()

    # Geometry

    @property
    def text_box(self) -> Box:
        """Where the text shows."""
        (x, _, width, _), height = self.inner, self.appearance.pen.line_height
        if self.offers_keyboard():  # the icon takes its room without moving aligned text
            across = self.text_fraction(self.appearance)
            x += (BUTTON + 4) * (across > 0)
            width -= (BUTTON + 4) * (2 if across == 0.5 else 1)
        y = (self.height + self.insets[1] - self.insets[3] - height) / 2
        return x, y, max(width, 0), height

    @property
    def keyboard_button(self) -> Box:
        """Where the icon that opens the on-screen keyboard is."""
        x, _, width, _ = self.body
        leads = self.text_fraction(self.appearance) == 1 and not self.multiline
        x += max(self.insets[0] - 2, 8) if leads else width - BUTTON - max(self.insets[2] - 2, 8)
        return x, (self.label_height() - BUTTON) / 2, BUTTON, BUTTON

    def fitted_view(self, composed: str = "") -> TextView:
        """Return the view, brought up to date, with any composition in place of the selection."""
        text, pen = self.editor.text, self.appearance.pen
        if composed:
            start, end = self.editor.span
            text = text[:start] + composed + text[end:]
        view = self._view = self._view or TextView(pen, self.multiline)
        view.align = self.text_fraction(self.appearance)
        view.fit(MASK * len(text) if self.secret else text, pen, *self.text_box[2:], self._scale)
        return view

    def cursor_at(self, point: Point) -> Any:
        return self.appearance.cursor if point[0] >= self.body[0] else None

    def commit(self) -> None:
        if self.sound is not None:
            self.play("confirm")
        super().commit()

    # The picture

    def state(self) -> tuple[str, ...]:
        if not self.active:
            return ("disabled",)
        return ("focus",) * self.editing + ("hover",) * self.hovered

    def measure_body(self, style: Style) -> Size:
        return 0, style.pen.line_height

    def paint_body(self, painter: Painter, style: Style) -> None:
        self._scale = painter.scale or 1
        ime, (start, end), caret = self.ui.ime, self.editor.span, self.editor.caret
        composed = clean(ime.composition, WIDE) if ime.field is self else ""
        if composed:
            end, caret = start + len(composed), start + min(ime.cursor, len(composed))
        view = self.fitted_view(composed)
        if not self.multiline:
            view.reveal(caret if self.editing else 0)
        elif self._follows and self.editing:
            view.reveal(caret)
        self._follows = False
        painter.skin(style.skin, self.body)
        if self.invalid:
            painter.skin(style.part("invalid").skin, self.body)
        left, top, width, height = self.text_box
        pitch, spare = style.pen.line_height, 0 if self.multiline else top
        with painter.clipped((left - 1, top - spare, width + 3, height + 2 * spare)):
            if not view.text and self.placeholder:
                overflow: Any = "wrap" if self.multiline else "ellipsis"
                hint = style.part("placeholder").pen.layout(self.placeholder, "", width, overflow)
                painter.text(hint, self.text_box, view.align, 0, view.align)
            mark = style.part("composition" if composed else "selection")
            for row, y in view.rows():
                if self.editing and start != end:
                    _mark(painter, mark, view, row, (start, end), (left, top + y))
                x = left - view.left + view.indent(row)
                painter.text(view.block(row), (x, top + y, WIDE, pitch))
            if self.editing and (point := view.point_of(caret)):
                bar = style.part("caret")
                thickness = max(round(bar.width * self._scale), 1) / self._scale
                x, y = left + point[0], top + point[1]
                if self._lit() and (composed or start == end):
                    painter.skin(bar.skin, (x - 0.5, y, thickness, pitch))
                if ime.field is self:
                    ime.point_at(self._in_window((x, y, 1, pitch)))
        self._offered = self.offers_keyboard()
        if self._offered:
            painter.icon(style.part("placeholder"), "keyboard", self.keyboard_button)

    def paint_focus(self, painter: Painter, ring: Style) -> None:
        # Without a pad, the border and the caret say it.
        if not self.editing or self.focus_manager.device == "gamepad":
            super().paint_focus(painter, ring)

    def tick(self, dt: float) -> bool:
        was_lit = self._lit()
        self._idle += dt
        if self._lit() != was_lit:
            self.repaint()
        if (press := self._press) is not None and press.live:
            x, y, width, height = self.text_box
            # A long press opens the menu later in this frame, which offers to copy the word.
            is_long = press.age + held_step(dt, press.age) >= LONG_PRESS_SECONDS
            if press.touch and is_long and not press.dragging:
                self._select_word(press)
            elif press.dragging and not Rect(x, y, width, height).collidepoint(press.local):
                self._point(press)  # held past an edge, it goes on scrolling
        return self.editing and self._idle < STILL_SECONDS

    def _lit(self) -> bool:
        still = self._idle >= STILL_SECONDS or self.ui.reduced_motion
        return still or self._idle % (2 * BLINK_SECONDS) < BLINK_SECONDS

    def window_rect(self) -> Rect:
        """Return where the field is in the window, for the system's keyboard to keep clear of."""
        return self._in_window((0, 0, self.width, self.height))

    def _in_window(self, box: Box) -> Rect:
        drawn = map(self.to_screen, corners(box))
        left, top, width, height = hull(map(self.ui.view.to_window, drawn))
        return Rect(left, top, max(width, 1), height)

    # Selecting

    def on_press(self, press: Press) -> None:
        count, then, where = self._clicks
        near = dist(where, press.pos) <= DOUBLE_DISTANCE * (1 + 2 * press.touch)
        count = count % 3 + 1 if near and self.ui.time - then <= DOUBLE_SECONDS else 1
        self._press, self._clicks = press, (count, self.ui.time, press.pos)
        self.keep_ticking()
        if not press.touch and press.local[0] >= self.body[0]:
            self._point(press, count)

    def wants_drag(self, press: Press) -> bool:
        if not press.touch:
            return press.node is self
        across, down = press.moved_in(self)
        selects = press.node is self and abs(across) > abs(down)
        if selects:
            self._point(press, self._clicks[0], press.start)
        return selects

    def on_drag(self, press: Press) -> None:
        self._point(press)

    def on_click(self, press: Press) -> None:
        if press.touch and press.local[0] >= self.body[0]:
            self._point(press, self._clicks[0])

    def on_release(self, press: Press) -> None:
        self._press = None

    def _select_word(self, press: Press) -> None:
        """A resting finger selects a word, unless there is a selection already."""
        if not (self.editor.selected or press.spent):
            (x, y), (left, top, _, _), view = press.local, self.text_box, self.fitted_view()
            self._grabbed = boundaries.word_around(view.text, view.index_at(x - left, y - top))
            self.editor.select(*self._grabbed)
            self.wake()

    def _point(self, press: Press, clicks: int = 0, pos: Point | None = None) -> None:
        """Set the caret, or select a word or a line, for 1, 2 or 3 clicks. With none, extend."""
        (x, y), (left, top, _, _) = self.to_local(pos or press.pos), self.text_box
        extend, editor = self._shift_held, self.editor
        if clicks:
            self._clicks = clicks, *self._clicks[1:]
        unit = self._clicks[0]

        def select() -> None:
            view = self.fitted_view()
            start = end = index = view.index_at(x - left, y - top)
            if unit > 1:
                around = boundaries.word_around if unit == 2 else boundaries.line_around
                start, end = around(view.text, index)
            if clicks:
                self._grabbed = (editor.anchor, editor.anchor) if extend else (start, end)
            first, last = self._grabbed
            editor.select(*((last, start) if start < first else (first, max(end, last))))

        self.edit(select)


def _mark(
    painter: Painter, look: Style, view: TextView, row: TextRow, span: tuple[int, int], at: Point
) -> None:
    """Draw one row's part of the selection or the composition, cut to what shows."""
    if edges := view.edges(row, *span):
        takes_break = span[1] > row.end and view.text[row.end] == "\n"
        left, right = max(min(edges), -4), min(max(edges) + 5 * takes_break, view.width + 4)
        painter.skin(look.skin, (at[0] + left, at[1], right - left, view.pen.line_height))
