"""Finds items among a table's rows: as themselves, as equals, or as what has replaced them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain
from typing import Any

from zui.base.roster import Roster, find_again
from zui.base.words import are_names, as_name, has_word, without_numbers
from zui.controls.lists.picks import FEW

Reader = Callable[[Any], Any]


class _Names:
    """One column of a table, before a change and now."""

    def __init__(self, read: Reader, *lists: Sequence[Any]) -> None:
        self.before, self.now = (Roster.of(map(str, map(read, items))) for items in lists)

    @cached_property
    def are_kept(self) -> bool:
        """Whether the column holds names, and has neither lost nor gained one."""
        before, now = self.before, self.now
        return (
            len(before.texts) == len(now.texts)
            and before.groups(as_name).keys() == now.groups(as_name).keys()
            and are_names([*before.texts.values()])
        )


class RowFinder:
    """It serves one round of searches, since what it has read goes stale as the rows change.

    `before` has the items before the last change, and `shown` any others that the table has had.
    """

    def __init__(
        self,
        items: Sequence[Any],
        readers: Sequence[Reader],
        before: Sequence[Any],
        shown: Iterable[Any],
    ) -> None:
        self._items, self._readers, self._before, self._shown = items, readers, before, shown
        self._searches = 0
        self._names: dict[Reader, _Names] = {}
        self._in_full: dict[Roster, Roster] = {}

    def find(self, item: Any) -> int | None:
        """Return the index of an item."""
        self._searches += 1
        same = (at for at, each in self._candidates(item) if each is item)
        equal = (at for at, each in self._candidates(item) if each == item)
        found = next(chain(same, equal), None)
        return self._remade(item) if found is None and id(item) in self._replaceable else found

    def _candidates(self, item: Any) -> Iterable[tuple[int, Any]]:
        if self._searches > FEW:
            with suppress(AttributeError, LookupError, TypeError):  # it is nothing like the rows
                return self._by_text.get(self._text(item), ())
        return enumerate(self._items)

    @cached_property
    def _by_text(self) -> Mapping[str, list[tuple[int, Any]]]:
        rows = defaultdict(list)
        for at, item in enumerate(self._items):
            rows[self._text(item)].append((at, item))
        return rows

    @cached_property
    def _replaceable(self) -> set[int]:
        """The ids of the items that a new object may stand for."""
        earlier = set(map(id, self._before))
        if not self._readers or earlier.issuperset(map(id, self._items)):
            return set()
        return earlier.union(map(id, self._shown))

    def _remade(self, item: Any) -> int | None:
        """Return the index of the new object that has replaced an item, if there is one."""
        worded = (read for read in self._readers if has_word(str(read(item))))
        if (read := next(worded, self._readers[0])) not in self._names:
            self._names[read] = _Names(read, self._before, self._items)
        names, name, text = self._names[read], str(read(item)), self._text(item)
        for key in (as_name, without_numbers):  # so that few rows are read in full
            now = self._read(names.now.alike(key, name), self._items)
            if now.alike(as_name, text).texts:
                break
        found = find_again(text, self._read(names.before.alike(key, name), self._before), now)
        if found is None and names.are_kept:  # a word may change too, such as a status
            return next(iter(names.now.alike(as_name, name).texts), None)
        return found

    def _read(self, names: Roster, items: Sequence[Any]) -> Roster:
        if names not in self._in_full:
            self._in_full[names] = Roster({at: self._text(items[at]) for at in names.texts})
        return self._in_full[names]

    def _text(self, item: Any) -> str:
        return " | ".join([str(read(item)) for read in self._readers])
