"""Knowing a text of a list again after a change, in which its numbers may have ticked."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from math import inf

from zui.base.words import amount_of, as_name, drift_of, leeway_of, numbers_in, without_numbers

Key = Callable[[str], Hashable]
_Column = list[tuple[float, int]]  # one number of each text, with the text's place, in order


class Roster:
    """Texts by their places in a list. It reads them once, however many are sought."""

    def __init__(self, texts: Mapping[int, str]) -> None:
        self.texts = texts
        self._groups: dict[Key, Mapping[Hashable, Mapping[int, str]]] = {}
        self._alike: dict[tuple[Key, Hashable], Roster] = {}

    @classmethod
    def of(cls, texts: Iterable[str]) -> Roster:
        """Return the roster of a whole list."""
        return cls(dict(enumerate(texts)))

    def groups(self, key: Key) -> Mapping[Hashable, Mapping[int, str]]:
        """Return the texts by what `key` gives for them."""
        if key not in self._groups:
            groups = self._groups[key] = defaultdict[Hashable, dict[int, str]](dict)
            for place, text in self.texts.items():
                groups[key(text)][place] = text
        return self._groups[key]

    def alike(self, key: Key, text: str) -> Roster:
        """Return the texts for which `key` gives what it does for this one."""
        if (name := (key, key(text))) not in self._alike:
            self._alike[name] = Roster(self.groups(key).get(name[1], {}))
        return self._alike[name]

    @cached_property
    def columns(self) -> Mapping[int, list[_Column]]:
        """The numbers of the texts, by how many a text has."""
        rows = defaultdict(list)
        for place, text in self.texts.items():
            amounts = [(amount_of(number), place) for number, _ in numbers_in(text)]
            rows[len(amounts)].append(amounts)
        return {count: [*map(sorted, zip(*rows[count], strict=True))] for count in rows}


def find_again(text: str, before: Roster, now: Roster) -> int | None:
    """Return the place in `now` of what one text of `before` has become, if there is no doubt."""
    for key in (without_numbers, as_name, _first_number):
        matches = now.alike(key, text)
        if not matches.texts and key is not without_numbers:
            matches = _ticked(text, before, now)
        before, now = before.alike(key, text), matches
        if not now.texts or len(before.texts) <= 1 == len(now.texts):
            return next(iter(now.texts), None)
    return None


def _first_number(text: str) -> Hashable:
    return numbers_in(text)[:1]


def _ticked(old: str, namesakes: Roster, now: Roster) -> Roster:
    """Return the texts that are this one with its numbers drifted.

    A number in a name may drift only if another that tells it from its namesakes stays.
    """
    count = len(mine := numbers_in(old))
    if not count or namesakes.columns.keys() != {count} or count not in now.columns:
        return Roster({})
    drifts, telling, windows = [], [], []
    for (number, _), was, new in zip(
        mine, namesakes.columns[count], now.columns[count], strict=True
    ):
        same = _within(was, amount := amount_of(number), 0)
        nearest = was[max(same.start - 1, 0)][0], was[min(same.stop, len(was) - 1)][0]
        drifts.append(drift := drift_of(amount, leeway_of(amount, nearest)))
        telling.append(len(same) == 1)
        windows.append((new, _within(new, amount, drift)))

    def has_ticked(text: str) -> bool:
        is_anchored = is_renamed = False
        rows = zip(mine, numbers_in(text), drifts, telling, strict=True)
        for (was, names), (new, _), drift, tells in rows:
            if abs(amount_of(new) - amount_of(was)) > drift:
                return False
            is_anchored |= was == new and tells
            is_renamed |= was != new and names
        return is_anchored or not is_renamed

    column, window = min(windows, key=lambda each: len(each[1]))
    places = (column[index][1] for index in window)
    return Roster({place: now.texts[place] for place in places if has_ticked(now.texts[place])})


def _within(column: _Column, amount: float, reach: float) -> range:
    least, most = (amount - reach, -inf), (amount + reach, inf)
    return range(bisect_left(column, least), bisect_right(column, most))
