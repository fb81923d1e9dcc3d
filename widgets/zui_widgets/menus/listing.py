"""Reads a folder a little in each frame, so that a huge one holds up none."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from heapq import merge
from itertools import islice
from pathlib import Path
from typing import NamedTuple

BATCH = 1500  # entries that are read in one frame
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
        self._steps = self._work(self._read(folder, wanted))

    def __len__(self) -> int:
        return 0 if self.is_reading else len(self._keys)

    def __getitem__(self, index: int) -> Entry:
        key = self._keys[index]
        return Entry(key.partition("\0")[2], key[0] == _FOLDER)

    def advance(self) -> None:
        """Read some more. No entry shows until all are read, so none moves under the pointer."""
        try:
            self.is_reading = self.is_reading and next(self._steps, False)
        except (OSError, ValueError):
            self.is_reading, self.is_unreadable = False, True

    def _work(self, keys: Iterator[str]) -> Iterator[bool]:
        """Sort the keys in batches and then merge those, with a pause after each full one."""
        batches = []
        while len(batch := sorted(islice(keys, BATCH))) == BATCH:
            batches.append(batch)
            yield True
        merged = merge(*batches, batch)
        while len(batch := list(islice(merged, 3 * BATCH))) == 3 * BATCH:
            self._keys += filter(None, batch)
            yield True
        self._keys += filter(None, batch)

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
