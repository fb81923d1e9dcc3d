"""A form's row: a label, then the control's body. A column lines up the bodies of its rows."""

from pygame import Rect

from zui.base.geometry import Box, Size
from zui.controls.bases.control import Control, Valued
from zui.layout.state import drawn_box
from zui.paint.painter import Painter
from zui.theme import Style

LABEL_GAP = 16
LEAST_BODY = 96  # in a narrow row, the label gives way before the body gets smaller than this


class Labelled(Valued):
    """Shows its caption in the label column. Override `measure_body` and `paint_body`."""

    stretches = True
    label_width: float | None = 0
    _least_body: float = LEAST_BODY

    def measure_body(self, style: Style) -> Size:
        """Return the size of what the body holds, without padding."""
        return 0, 0

    def paint_body(self, painter: Painter, style: Style) -> None:
        """Draw within `body`, or `inner` to stay clear of the padding."""

    @property
    def body(self) -> Box:
        """The box to the right of the label."""
        left = 0.0
        if self.label_width:
            in_form = self.layout_state.host is not None and not self.layout_state.is_loose
            wanted = max(self.label_width, self.layout_state.label_column if in_form else 0)
            left = round(min(wanted, max(self.width - self._least_body, self.width * 0.4)))
        return left, 0, self.width - left, self.height

    @property
    def body_rect(self) -> Rect:
        """The body as a rectangle in UI units, for a popup to line up with."""
        return drawn_box(self, self.body)

    @property
    def inner(self) -> Box:
        """The body without its padding."""
        (x, _, width, height), (left, top, right, bottom) = self.body, self.insets
        return x + left, top, max(width - left - right, 0), max(height - top - bottom, 0)

    def measure(self, style: Style) -> Size:
        width, height = self.measure_body(style)
        width = max(width, style.width - self.insets[0] - self.insets[2])
        self._least_body = min(width + self.insets[0] + self.insets[2], LEAST_BODY)
        self.label_width = 0
        if self.caption:
            label = self.typeset(self.styled("label"))
            self.label_width = label.width + LABEL_GAP
            height = max(height, label.full_height - self.insets[1] - self.insets[3])
        return self.label_width + width, height

    def paint(self, painter: Painter, style: Style) -> None:
        if self.caption:
            label, width = self.styled("label"), max(self.body[0] - LABEL_GAP / 2, 0)
            painter.text(self.typeset(label, width), (0, 0, width, self.label_height()))
        self.paint_body(painter, style)

    def label_height(self) -> float:
        """Return the height within which the label is centred, from the top."""
        return self.height


class FormControl(Labelled, Control):
    """A control in a form's row."""

    def paint_focus(self, painter: Painter, ring: Style) -> None:
        painter.skin(ring.skin, self.body)
