"""Works out a palette or a set of metrics, whose entries may refer to one another."""

from collections.abc import Callable, Collection, Iterator, Mapping
from difflib import get_close_matches
from typing import Any, TypeVar

from zui.theme.reader import TableReader
from zui.theme.values import Table

T = TypeVar("T")

LONGEST_CHAIN = 16


class Definitions(Mapping[str, T]):
    """A table of names that reads each value when it is first needed."""

    def __init__(
        self,
        section: str,
        table: Table,
        read: Callable[[Any, Mapping[str, T]], T],
        reader: TableReader,
    ) -> None:
        self._section, self._table, self._read, self._reader = section, table, read, reader
        self._values: dict[str, T] = {}
        self._chain: list[str] = []

    def __getitem__(self, name: str) -> T:
        if name not in self._values:
            key = f"{self._section}.{name}"
            if self._chain[-1:] == [name]:
                advice = "Write out the value, or put it under a new name and use that."
                raise self._reader.error(key, f"{name!r} is defined by itself. {advice}")
            if name in self._chain or len(self._chain) > LONGEST_CHAIN:
                chain = " -> ".join((*self._chain, name))
                advice = "Give one of them a value of its own."
                raise self._reader.error(key, f"Names refer to each other: {chain}. {advice}")
            self._chain.append(name)
            with self._reader.at(key):
                self._values[name] = self._read(self._table[name], self)
            self._chain.pop()
        return self._values[name]

    def __contains__(self, name: object) -> bool:
        # Within its own definition a name has its usual meaning, so `gold = "gold"` works.
        if name not in self._table:
            return False
        return self._chain[-1:] != [name] or not self._has_usual_meaning(str(name))

    def __iter__(self) -> Iterator[str]:
        return iter(self._table)

    def __len__(self) -> int:
        return len(self._table)

    def _has_usual_meaning(self, name: str) -> bool:
        try:
            self._read(name.replace("_", " "), {})
        except ValueError:
            return False
        return True


def refuse_misspelt(
    section: str, given: Table, known: Collection[str], reader: TableReader, likeness: float = 0.8
) -> None:
    """Raise for a new name that is reserved, or looks like a misspelling of an inherited one."""
    for name in given.keys() - known:
        if name == "extends":
            raise reader.error(f"{section}.{name}", "Move this to the top of the file.")
        if name in ("fill", "behind", "none") and section != "sounds":
            raise reader.error(
                f"{section}.{name}", "This word has a meaning already. Pick another."
            )
        for near in get_close_matches(name[:200], known, 1, likeness):
            if not name.startswith(near) or name == near + "s":
                advice = "A name of your own must differ more from the inherited ones."
                raise reader.error(f"{section}.{name}", f"Did you mean {near!r}? {advice}")
