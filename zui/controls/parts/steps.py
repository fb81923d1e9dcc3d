"""The arithmetic of a number between bounds, in decimal so that 0.1 three times is 0.3."""

from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from numbers import Integral


def _decimal(number: float) -> Decimal:
    return Decimal(str(number))


class Steps:
    """The values that a slider can take: the minimum, each step from it, and the maximum."""

    def __init__(self, value: float, minimum: float, maximum: float, step: float | None) -> None:
        """The steps are whole for integers, and about a thousand for floats with no `step`."""
        self.whole = all(
            isinstance(each, Integral) for each in (value, minimum, maximum, step or 1)
        )
        self.minimum, self.maximum = low, high = _decimal(minimum), _decimal(maximum)
        fine = Decimal(1).scaleb(0 if self.whole else (high - low).adjusted() - 3)
        self.step = _decimal(step) if step else fine
        exponents = int(self.step.normalize().as_tuple().exponent), int(low.as_tuple().exponent)
        # The decimals to show, and values among which is the widest to read.
        self.places = 0 if self.whole else max(-min(exponents) if step else -exponents[0] - 1, 0)
        self.samples = [self.at(fraction) for fraction in (0, 0.444, 0.888, 1)]

    def at(self, fraction: float) -> float:
        """Return the value nearest to this fraction of the way."""
        wanted = self.minimum + (self.maximum - self.minimum) * _decimal(fraction)
        stepped = self.minimum + round((wanted - self.minimum) / self.step) * self.step
        return self._plain(min(self.maximum, stepped, key=lambda value: abs(value - wanted)))

    def after(self, value: float, steps: int) -> float:
        """Return the value some steps away. A value between steps first moves to the next."""
        start = min(max(_decimal(value), self.minimum), self.maximum)
        count = (start - self.minimum) / self.step
        count = count.to_integral_value(ROUND_FLOOR if steps > 0 else ROUND_CEILING)
        return self._plain(self.minimum + (count + steps) * self.step)

    @property
    def total(self) -> int:
        """How many whole steps lie between the bounds."""
        return int((self.maximum - self.minimum) / self.step)

    def _plain(self, value: Decimal) -> float:
        value = min(max(value, self.minimum), self.maximum)
        return int(value) if self.whole else float(value)
