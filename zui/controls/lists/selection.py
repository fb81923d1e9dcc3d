"""Keeps a list's selection on its items, which only the rows that it has built can show."""

from collections.abc import Mapping

from zui.base.words import find_again
from zui.build.description import shown_by
from zui.tree.node import Node

MOST_WATCHED = 50  # selected rows that stay built while out of view
_DIGITS_AS_LETTERS = str.maketrans("0123456789", "ⓐⓑⓒⓓⓔⓕⓖⓗⓘⓙ")  # a key's numbers never tick


def _text(row: Node) -> str:
    nodes = list(row.walk())
    if keys := [each.key for each in nodes if each.key is not None]:
        return repr(keys[0]).translate(_DIGITS_AS_LETTERS)
    return "\n".join(str(value) for each in nodes for value in shown_by(each) if value)


class SelectionTracker:
    """Remembers what the selected rows showed, and says where those items are now."""

    def __init__(self) -> None:
        self.watched: dict[int, str] = {}
        self._before: list[str] = []
        self._count = 0

    def look(self, rows: Mapping[int, Node], selected: set[int], count: int) -> None:
        """Take the rows as they are now for the items."""
        texts = {index: _text(row) for index, row in rows.items()} if selected else {}
        watched = sorted(selected & texts.keys())[:MOST_WATCHED]
        self.watched = {index: texts[index] for index in watched}
        self._before, self._count = list(texts.values()), count

    def moves(self, rows: Mapping[int, Node], count: int) -> dict[int, int | None] | None:
        """Return each watched item's new index, or None for all if nothing has changed."""
        watched = self.watched.items()
        same = {index for index, text in watched if index in rows and _text(rows[index]) == text}
        if count == self._count and len(same) == len(watched):
            return None
        indexes, now = list(rows), [_text(row) for row in rows.values()]
        moves: dict[int, int | None] = {}
        for index, text in watched:
            if index in same:
                moves[index] = index
            elif (place := find_again(text, self._before, now)) is not None:
                moves[index] = indexes[place]
            else:  # it has gone, unless its words have merely changed
                is_new = index in rows and find_again(_text(rows[index]), now, self._before) is None
                moves[index] = index if is_new and count == self._count else None
        return moves
