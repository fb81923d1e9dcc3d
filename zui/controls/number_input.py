"""The number field."""

import re
import unicodedata
from decimal import ROUND_HALF_UP, Decimal
from math import inf
from numbers import Integral
from typing import TYPE_CHECKING, Any, Self, Unpack

from zui.base import checks
from zui.controls.bases.keywords import Number
from zui.controls.fields.field import Field, FieldOptions, FieldValue
from zui.controls.fields.keyboard_layouts import layouts
from zui.tree.context import Context
from zui.tree.options import Option

_PLAIN = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)")
# Thousands, where no decimal mark could be meant: 1,234,567 and 1.234,5 but not 1,234.
_GROUPED = re.compile(r"[-+]?\d{1,3}([.,])\d{3}((\1\d{3})+|(\1\d{3})*(?!\1)[.,]\d*)")
_EITHER = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")
_STEPS = {"left": -1, "right": 1, "page_down": -1, "page_up": 1}


def read_numbers(text: str, whole: bool) -> list[Decimal]:
    """Return the numbers that a player may mean by a text: none, one or two."""
    text = "".join(unicodedata.normalize("NFKC", text).split()).replace("−", "-")
    readings = [text]
    if grouped := _GROUPED.fullmatch(text):
        readings = [text.replace(grouped[1], "")]
    elif either := _EITHER.fullmatch(text):
        thousands = text.replace(either[1], "")
        # The field itself writes a decimal point, and a whole number has no decimal comma.
        sure = {(",", True): [thousands], (".", False): [text]}
        readings = sure.get((either[1], whole), [thousands, text])
    readings = [each.replace(",", ".") for each in readings]
    return [Decimal(each) for each in readings if _PLAIN.fullmatch(each)]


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
    sense = Field.sense.but(adjusts=True)
    _shown = False
    _settled: float = 0  # the value before the player began to type
    _ambiguous = False
    _meant: float | None = None  # the value that the player's unfinished text stands for

    if TYPE_CHECKING:

        def __init__(
            self,
            caption: Any = "",
            *,
            value: Number = ...,
            minimum: float | None = None,
            maximum: float | None = None,
            step: float = 1,
            **options: Unpack[FieldOptions[Self, Number]],
        ) -> None: ...

    def validate(self) -> None:
        if self.minimum is not None and self.maximum is not None and self.minimum > self.maximum:
            raise ValueError(
                f"NumberInput has minimum={self.minimum} above maximum={self.maximum}. "
                "Swap the two."
            )
        if self._shown and self._meant is None and not self.editing:
            self.finished()

    def take(self, value: Any) -> None:
        before, self.__dict__["value"] = self.value, value
        if not self._shown or value not in (before, self._meant):
            self._shown = True
            self.finished()

    def edited(self) -> None:
        numbers = read_numbers(self.editor.text, self._is_whole())
        self._ambiguous = len(numbers) > 1
        typed = self._plain(numbers[0]) if len(numbers) == 1 else None
        self.invalid = typed is None or numbers[0] != Decimal(str(typed))
        # What was typed on the way to an ambiguous text would be a guess too.
        self._meant = self._settled if self._ambiguous else typed
        if self._meant is not None:
            self.change(self._meant)

    def submit(self) -> None:
        if not self._ambiguous:
            super().submit()

    def finished(self) -> None:
        self._settled, self._meant, self._ambiguous = self.value, None, False
        self.invalid = self._within(self.value) != self.value
        if (text := f"{Decimal(str(self.value)):f}".removesuffix(".0")) != self.editor.text:
            self.editor.assign(text)
        self.wake()

    def on_action(self, action: str) -> bool:
        if action not in _STEPS or self.read_only or self.screen_keyboard is not None:
            return super().on_action(action)
        self.play("hover")
        self.post(lambda: self._nudge(_STEPS[action]))
        return True

    def _nudge(self, steps: int) -> None:
        self.change(self._plain(Decimal(str(self.value)) + steps * Decimal(str(self.step))))
        self.finished()

    def _is_whole(self) -> bool:
        given = self.value, self.minimum, self.maximum, self.step
        return all(each is None or isinstance(each, Integral) for each in given)

    def _plain(self, number: Decimal) -> float:
        if self._is_whole():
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
    **options: Unpack[FieldOptions[NumberInput, Number]],
) -> Number:
    """Show a number field. It returns its last good value while the text is not a number."""
    bounded = {**options, "minimum": minimum, "maximum": maximum, "step": step}
    return ui.declare(NumberInput, caption, bounded).exchange(value)
