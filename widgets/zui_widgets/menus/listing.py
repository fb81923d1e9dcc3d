"""Reads a folder a little in each frame, so that a huge one holds up none."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

ENTRIES_A_FRAME = 1500
_FOLDER, _FILE = "0", "1"  # which come first
_NUMBER = re.compile(r"[0-9]+")


class Entry(NamedTuple):
    """A file or a folder in a listing."""

    name: str
    is_folder: bool


class Listing:
    """A folder's folders and then its files, in natural order. Hidden ones are left out."""

    def __init__(self, folder: Path, wanted: Callable[[str], bool]) -> None:
        self.folder = folder
        self.is_reading = True
        self.is_unreadable = False
        self.stat = lru_cache(256)(_stat)
        self._keys: list[str] = []  # strings sort several times as fast as tuples
        self._scan = self._read(folder, wanted)

    def __len__(self) -> int:
        return 0 if self.is_reading else len(self._keys)

    def __getitem__(self, index: int) -> Entry:
        key = self._keys[index]
        return Entry(key.partition("\0")[2], key[0] == _FOLDER)

    def advance(self) -> None:
        """Read some more. No entry shows until all are read, so none moves under the pointer."""
        try:
            keys = list(islice(self._scan, ENTRIES_A_FRAME))
        except (OSError, ValueError):
            keys, self._keys, self.is_unreadable = [], [], True
        self.is_reading = len(keys) == ENTRIES_A_FRAME
        self._keys += filter(None, keys)
        self._keys.sort()

    @staticmethod
    def _read(folder: Path, wanted: Callable[[str], bool]) -> Iterator[str]:
        """Yield each entry's key for sorting, which is empty if it is not to show."""
        with os.scandir(folder) as entries:
            for entry in entries:
                try:
                    name, is_folder = entry.name, entry.is_dir()
                except OSError:  # a link that loops
                    continue
                if name.startswith(".") or not (is_folder or wanted(name)):
                    yield ""
                else:
                    order = _NUMBER.sub(lambda number: number[0].zfill(12), name.casefold())
                    yield f"{_FOLDER if is_folder else _FILE}{order}\0{name}"


def _stat(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except OSError:
        return None
