"""A multiple selection of items, which stays with them wherever their rows go."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

FEW = 8  # so many lost items are searched for one by one, and more through an index of all rows

Finder = Callable[[Any, int | None], int | None]  # gives an item's row, trying a likely one first


def members(value: Any) -> Sequence[Any]:
    """Return the items of a value that holds several. None holds none."""
    if isinstance(value, str | bytes) or not isinstance(value, Iterable | None):
        raise ValueError(f"With multiple=True the value is a list, such as [{value!r:.80}] or [].")
    return value if isinstance(value, list) else list(value or ())


def like(value: Any, items: Iterable[Any]) -> Any:
    """Return a new collection of the kind that the program passed, or else a list."""
    return (type(value) if type(value) in (tuple, set, frozenset) else list)(items)


class Picks:
    """The selected items, and the row that shows each. One that no row shows stays selected."""

    def __init__(self, item_at: Callable[[int], Any], finder: Callable[[], Finder]) -> None:
        self.given: list[Any] = []
        """The items as the program knows them."""
        self._item_at, self._finder = item_at, finder
        self._items: list[Any] = []  # the same, or the new objects that have replaced them
        self._rows: list[int | None] = []
        self._by_row: dict[int, Any] = {}
        self._by_id: dict[int, int] = {}

    def take(self, value: Any) -> None:
        """Start again from the program's value."""
        self.given = list(members(value))
        self._items, self._rows = self.given.copy(), [None] * len(self.given)

    def differs_from(self, value: Any) -> bool:
        """Return whether the program's value holds other items."""
        if isinstance(value, set | frozenset):
            return value != set(self.given)
        return members(value) != self.given

    def have_moved(self, in_view: Iterable[int]) -> bool:
        """Return whether any of these rows has lost or gained a selected item."""
        for index in in_view if self._by_row else ():
            item = self._item_at(index)
            row = index if index in self._by_row else self._by_id.get(id(item))
            if row is not None and self._item_at(row) is not self._by_row[row]:
                return True
        return False

    def find(self, count: int) -> Iterable[int]:
        """Look for each item among so many rows, and return those that have one."""
        item_at, items, rows = self._item_at, self._items, self._rows
        lost = [
            place
            for place, (item, row) in enumerate(zip(items, rows, strict=True))
            if row is None or row >= count or item_at(row) is not item
        ]
        known = {id(item_at(row)): row for row in range(count)} if len(lost) > FEW else {}
        index_of = self._finder()
        for place in lost:
            likely = known.get(id(items[place]), rows[place])
            if (row := index_of(items[place], likely)) is not None:
                items[place] = item_at(row)
            rows[place] = row
        self._by_row = {row: item for row, item in zip(rows, items, strict=True) if row is not None}
        self._by_id = {id(item): row for row, item in self._by_row.items()}
        return self._by_row

    def change(self, indexes: range, is_on: bool, count: int) -> bool:
        """Add the items of some rows or take them out, and return whether that changed anything."""
        pairs = list(zip(self._items, self._rows, strict=True))
        if is_on:
            new = (row for row in indexes if row < count and row not in self._by_row)
            pairs += [(self._item_at(row), row) for row in new]
        else:
            pairs = [(item, row) for item, row in pairs if row is None or row not in indexes]
        if len(pairs) == len(self._items):
            return False
        self._items, self._rows = [item for item, _ in pairs], [row for _, row in pairs]
        self.given = self._items.copy()
        return True
