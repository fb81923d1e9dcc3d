"""The order of a table's rows, kept true to changing data at a fixed cost for each frame."""

import re
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from itertools import count
from numbers import Real
from typing import Any

SWEEP = 100  # rows out of view that each frame checks for a change
_NUMBERS = int, float, Decimal, Real
_DIGITS = re.compile(r"\d+")


def is_number(value: Any) -> bool:
    """Return whether a value sorts, and lines up, as a number."""
    return not isinstance(value, str) and isinstance(value, _NUMBERS)


def sort_key(value: Any) -> tuple[int, Any]:
    """Put numbers first, then text in any letter case with "Map 2" before "Map 10", then blanks."""
    if value is None or value != value:
        return 2, 0
    if is_number(value):
        return 0, value
    return 1, _DIGITS.sub(lambda digits: digits[0].zfill(20), str(value).casefold())


class Ordering:
    """The indexes of some rows, in the order of one of their values."""

    def __init__(self) -> None:
        self.indexes: list[int] = []
        self._values: list[Any] = []
        self._keys: list[tuple[int, Any]] = []
        self._swept = 0
        self._rows: dict[int, int] = {}

    def row_of(self, index: int) -> int:
        """Return where in the order an index comes."""
        self._rows = self._rows or dict(zip(self.indexes, count()))
        return self._rows[index]

    def is_stale(
        self, rows: Sequence[Any], read: Callable[[Any], Any], seen: Iterable[int]
    ) -> bool:
        """Return whether the rows in view, or the next few of the others, have changed."""
        values = self._values
        if len(rows) != len(values):
            return True
        start = self._swept if self._swept < len(values) else 0
        self._swept = min(start + SWEEP, len(values))
        indexes = *seen, *range(start, self._swept)
        now, then = [read(rows[index]) for index in indexes], [values[index] for index in indexes]
        return now != then and list(map(sort_key, now)) != list(map(sort_key, then))

    def sort(self, rows: Sequence[Any], read: Callable[[Any], Any], descending: bool) -> None:
        """Read every row, and sort. Equal rows keep the caller's order, and blanks go last."""
        values = list(map(read, rows))
        keys = [
            key if now is then or now == then else sort_key(now)
            for now, then, key in zip(values, self._values, self._keys, strict=False)
        ]
        keys += map(sort_key, values[len(keys) :])
        self._values, self._keys = values, keys
        # Sorting each kind apart compares plain values, which is several times as fast.
        plain, kinds = [key[1] for key in keys], [key[0] for key in keys]
        self.indexes, self._rows = [], {}
        for kind in sorted(set(kinds)):
            some = [index for index, each in enumerate(kinds) if each == kind]
            self.indexes += sorted(some, key=plain.__getitem__, reverse=descending)
