"""The number field."""

from __future__ import annotations

import re
import unicodedata
from decimal import ROUND_HALF_UP, Decimal
from math import inf
from numbers import Integral
from typing import TYPE_CHECKING, Any, TypeVar, Unpack

from zui.base import checks
from zui.controls.fields.field import Field, FieldValue
from zui.controls.fields.keyboard_layouts import layouts
from zui.core.options import Option

if TYPE_CHECKING:
    from zui.context import Context
    from zui.controls.fields.field import FieldOptions

Number = TypeVar("Number", int, float)

_PLAIN = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)")
# Thousands, where no decimal mark could be meant: 1,234,567 and 1.234,5 but not 1,234.
_GROUPED = re.compile(r"[-+]?\d{1,3}([.,])\d{3}((\1\d{3})+|(\1\d{3})*(?!\1)[.,]\d*)")
_STEPS = {"left": -1, "right": 1, "page_down": -1, "page_up": 1}


def read_number(text: str) -> Decimal | None:
    """Return the number that a player means, with a decimal comma or spaces, or else None."""
    text = "".join(unicodedata.normalize("NFKC", text).split()).replace("−", "-")
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1], "")
    text = text.replace(",", ".")
    return Decimal(text) if _PLAIN.fullmatch(text) else None


def _bound(value: Any) -> Any:
    return None if value in (inf, -inf) else checks.number(value)


class NumberInput(Field):
    """A typed number within bounds. It is whole if the value, the bounds and `step` all are.

    The pad's left and right, and Page Up and Page Down, change it by `step`.
    """

    value: FieldValue[float] = FieldValue(0, None, checks.number)
    minimum: Option[float | None] = Option(None, None, _bound)
    maximum: Option[float | None] = Option(None, None, _bound)
    step: Option[float] = Option(1, None, checks.between(1e-12, 1e18))

    defaults = {"max_length": 40, "keyboard": layouts("numbers")}
    spoken_role = "number field"
    adjusts = True
    _shown = False
    _meant: float | None = None  # the value that the player's unfinished text stands for

    def validate(self) -> None:
        if self.minimum is not None and self.maximum is not None and self.minimum > self.maximum:
            raise ValueError(
                f"NumberInput has minimum={self.minimum} above maximum={self.maximum}. "
                "Swap the two."
            )
        if self._shown:
            self.take(self.value)

    def take(self, value: Any) -> None:
        before, value = self.value, self._within(value)
        self.__dict__["value"] = value
        if not self._shown or value not in (before, self._meant):
            self._shown = True
            self.finished()

    def edited(self) -> None:
        number = read_number(self.editor.text)
        typed = self._meant = None if number is None else self._plain(number)
        self.invalid = typed is None or number != Decimal(str(typed))
        if typed is not None:
            self.change(typed)

    def finished(self) -> None:
        self.invalid, self._meant = False, None
        if (text := f"{Decimal(str(self.value)):f}".removesuffix(".0")) != self.editor.text:
            self.editor.assign(text)
        self.wake()

    def on_action(self, action: str) -> bool:
        if action not in _STEPS or self.screen_keyboard is not None:
            return super().on_action(action)
        self.play("hover")
        self.post(lambda: self._nudge(_STEPS[action]))
        return True

    def _nudge(self, steps: int) -> None:
        self.change(self._plain(Decimal(str(self.value)) + steps * Decimal(str(self.step))))
        self.finished()

    def _retake(self) -> None:
        """The text's length has no bearing on the value."""

    def _plain(self, number: Decimal) -> float:
        given = self.value, self.minimum, self.maximum, self.step
        if all(each is None or isinstance(each, Integral) for each in given):
            return self._within(int(number.to_integral_value(ROUND_HALF_UP)))
        return self._within(min(max(float(number), -1e308), 1e308) + 0.0)

    def _within(self, value: float) -> float:
        low = -inf if self.minimum is None else self.minimum
        kept = min(max(value, low), inf if self.maximum is None else self.maximum)
        return float(kept) if isinstance(value, float) else kept


def number_input(
    ui: Context,
    /,
    caption: Any,
    value: Number,
    minimum: float | None = None,
    maximum: float | None = None,
    step: float = 1,
    **options: Unpack[FieldOptions],
) -> Number:
    """Show a number field. It returns its last good value while the text is not a number."""
    bounded = {**options, "minimum": minimum, "maximum": maximum, "step": step}
    return ui.declare(NumberInput, caption, bounded).exchange(value)
