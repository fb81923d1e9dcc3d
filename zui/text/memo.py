"""Memo tables, which compute what they lack and share one budget of bytes."""

from collections.abc import Callable
from typing import Any, TypeVar

from zui.base.cache import ENTRY_BYTES

K = TypeVar("K")
V = TypeVar("V")


class Budget:
    """Bounds many tables together, by emptying them all when they outgrow it.

    A cache of its own for each style at each scale would have no bound in sum.
    """

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.spent = 0
        self._tables: dict[int, dict[Any, Any]] = {}

    def charge(self, table: dict[Any, Any], size: int) -> None:
        """Make room for `size` more bytes in a table."""
        if self.spent > self.limit:
            self.clear()
        self._tables[id(table)] = table
        self.spent += size + ENTRY_BYTES

    def clear(self) -> None:
        """Empty all the tables."""
        for table in self._tables.values():
            table.clear()
        self._tables.clear()
        self.spent = 0


class Memo(dict[K, V]):
    """A dict whose missing values come from `make`, which also says how many bytes each takes.

    A value of negative size is not kept.
    """

    def __init__(self, budget: Budget, make: Callable[[K], tuple[V, int]]) -> None:
        self._budget = budget
        self._make = make

    def __missing__(self, key: K) -> V:
        value, size = self._make(key)
        if size >= 0:
            self._budget.charge(self, size)
            self[key] = value
        return value
