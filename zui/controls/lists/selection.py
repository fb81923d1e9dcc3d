"""Keeps a list's selection on its items, which only the rows that it has built can show."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from zui.base.roster import Roster, find_again
from zui.base.words import are_names, has_word
from zui.build.clues import shown_by
from zui.tree.node import Node
from zui.tree.options import Option

MOST_WATCHED = 50  # selected rows that stay built while out of view


class _Reading(NamedTuple):
    keys: list[object]
    text: str  # a line for each thing that it shows, captions first

    @property
    def name(self) -> str:
        return next(filter(has_word, self.text.splitlines()), "")


_Readings = Mapping[int, _Reading]


def _read(row: Node) -> _Reading:
    nodes = list(row.walk()) if row.recycled else []  # it is not, until the loop has filled it
    keys: list[object] = [each.key for each in nodes if each.key is not None]
    nodes.sort(key=lambda each: not each.caption)
    return _Reading(keys, "\n".join(str(v) for each in nodes for v in shown_by(each) if v))


def _telling_key(index: int, before: _Readings, now: _Readings) -> int | None:
    """Return which of a row's keys is its item's. One that rows share, as "buy" may be, is not."""
    for place in range(len(before[index].keys)):
        columns = [[r.keys[place] for r in s.values() if r.keys[place:]] for s in (before, now)]
        if all(len(set(keys)) == len(keys) for keys in columns):
            return place
    return None


def _is_reworded(index: int, before: _Readings, new: _Reading, focused: Node | None) -> bool:
    """Return whether a row's name is being typed, or has only gained or lost words."""
    if not before[index].text:
        return True
    if focused is not None and focused.sense.keys and str(vars(focused).get("value")) in new.text:
        return True
    was, now = (set(re.findall(r"\w+", each.name)) for each in (before[index], new))
    if not (was and now and (was <= now or now <= was)):
        return False
    return before[index].name != new.name or are_names([each.name for each in before.values()])


class SelectedIndex(Option[int | None]):
    """An index that is set stands, even if it is the one that an item has just left."""

    def __set__(self, node: Any, value: int | None) -> None:
        super().__set__(node, value)
        if node.tree is not None:
            node.tracker.forget()


class SelectionTracker:
    """Remembers what the selected rows of a list showed, and moves the selection with that."""

    def __init__(self) -> None:
        self.watched: list[int] = []
        self._before: _Readings = {}
        self._count, self._selected, self._picked = 0, None, frozenset[int]()

    def forget(self) -> None:
        """Take the selection that has just been set as it is."""
        self.watched = []

    def rows_to_build(self, count: int) -> set[int]:
        """Return the watched rows, and where their items are if rows above them came or went."""
        shifts = 0, count - self._count
        return {at + by for at in self.watched for by in shifts if 0 <= at + by < count}

    def follow(self, view: Any) -> None:
        """Move a list's selection to where its items are now, and remember what they show."""
        rows, watched = view.rows, self.watched
        is_same = all(at in rows and _read(rows[at]) == self._before[at] for at in watched)
        if watched and is_same and view.count == self._count:
            return
        is_shown = watched or view.selected in rows or not view.picked.isdisjoint(rows)
        now = {index: _read(row) for index, row in rows.items()} if is_shown else {}
        moves: dict[Any, int | None] = {index: self._find(index, now, view) for index in watched}
        if any(old != new for old, new in moves.items()):
            view.selected = moves.get(self._selected)
            view.selection = {*map(moves.get, self._picked)} - {None}
        self._count, self._selected, self._picked = view.count, view.selected, view.picked
        chosen = [index for index in now if index == view.selected or index in view.picked]
        self.watched, self._before = chosen[:MOST_WATCHED], now

    def _find(self, index: int, now: _Readings, view: Any) -> int | None:
        """Return the row that shows the item of a watched one, if there is no doubt."""
        before, old = self._before, self._before[index]
        if now.get(index) == old:
            return index
        if (place := _telling_key(index, before, now)) is not None:
            key = old.keys[place : place + 1]
            return next((at for at, row in now.items() if row.keys[place:][:1] == key), None)
        earlier, texts = (Roster({at: rows[at].text for at in rows}) for rows in (before, now))
        is_as_long = view.count == self._count
        if (found := find_again(old.text, earlier, texts)) is not None:
            # Else it may be a look-alike that stood beside it, unseen.
            beside = {index - 1, index + 1} - {-1, self._count}
            is_sure = is_as_long or now[found].text == old.text or beside <= before.keys()
            return found if is_sure else None
        new = now.get(index) if is_as_long else None
        if new is None or find_again(new.text, texts, earlier) is not None:
            return None
        return index if _is_reworded(index, before, new, view.focus_manager.node) else None
