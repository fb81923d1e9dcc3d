"""Keeps a list's selection on its items, which only the rows that it has built can show."""

import re
from typing import Any

from zui.base.words import find_again
from zui.build.clues import shown_by
from zui.tree.node import Node
from zui.tree.options import Option

MOST_WATCHED = 50  # selected rows that stay built while out of view
KEYED = "\0"  # begins the text of a row that has a key
_DIGITS_AS_LETTERS = str.maketrans("0123456789", "ⓐⓑⓒⓓⓔⓕⓖⓗⓘⓙ")  # a key's numbers never tick


def _text(row: Node) -> str:
    """Return a row's key, or else what it shows, captions first."""
    nodes = list(row.walk()) if row.recycled else []  # it is not, until the loop has filled it
    if keys := [each.key for each in nodes if each.key is not None]:
        return KEYED + repr(keys[0]).translate(_DIGITS_AS_LETTERS)
    nodes.sort(key=lambda each: not each.caption)
    return "\n".join(str(value) for each in nodes for value in shown_by(each) if value)


def _is_reworded(old: str, new: str, focused: Node | None) -> bool:
    """Return whether a row's name has only gained or lost words, or is being typed."""
    if not old or old.startswith(KEYED):
        return not old
    if focused is not None and focused.sense.keys and str(vars(focused).get("value")) in new:
        return True
    before, now = _name(old), _name(new)
    return bool(before and now) and (before <= now or now <= before)


def _name(text: str) -> set[str]:
    named = (line for line in text.splitlines() if any(map(str.isalpha, line)))
    return set(re.findall(r"\w+", next(named, "")))


class SelectedIndex(Option[int | None]):
    """An index that is set stands, even if it is the one that an item has just left."""

    def __set__(self, node: Any, value: int | None) -> None:
        super().__set__(node, value)
        if node.tree is not None:
            node.tracker.forget()


class SelectionTracker:
    """Remembers what the selected rows of a list showed, and moves the selection with that."""

    def __init__(self) -> None:
        self.watched: dict[int, str] = {}
        self._before: list[str] = []
        self._count, self._selected, self._picked = 0, None, frozenset[int]()

    def forget(self) -> None:
        """Take the selection that has just been set as it is."""
        self.watched = {}

    def follow(self, view: Any) -> None:
        """Move a list's selection to where its items are now, and remember what they show."""
        rows, watched = view.rows, self.watched
        if watched:
            same = {each for each in watched if each in rows and _text(rows[each]) == watched[each]}
            if view.count == self._count and len(same) == len(watched):
                return
            moves = self._moves(view, same)
            if any(old != new for old, new in moves.items()):
                view.selected = moves.get(self._selected)
                view.selection = {*map(moves.get, self._picked)} - {None}
        self._count, self._selected, self._picked = view.count, view.selected, view.picked
        chosen = [index for index in rows if index == view.selected or index in view.picked]
        texts = {index: _text(row) for index, row in rows.items()} if chosen else {}
        self.watched = {index: texts[index] for index in chosen[:MOST_WATCHED]}
        self._before = list(texts.values())

    def _moves(self, view: Any, same: set[int]) -> dict[Any, int | None]:
        texts = {index: _text(row) for index, row in view.rows.items()}
        indexes, now = list(texts), list(texts.values())
        moves: dict[int, int | None] = {}
        for index, text in self.watched.items():
            if index in same:
                moves[index] = index
            elif (place := find_again(text, self._before, now)) is not None:
                moves[index] = indexes[place]
            else:
                new = texts.get(index) if view.count == self._count else None
                is_new = new is not None and find_again(new, now, self._before) is None
                stays = is_new and _is_reworded(text, new or "", view.focus_manager.node)
                moves[index] = index if stays else None
        return moves
