"""Numbered save files in the player's own data folder."""

from __future__ import annotations

import base64
import io
import math
import os
import re
import sys
import time
from collections.abc import Callable
from numbers import Real
from pathlib import Path
from typing import Any, Literal, NamedTuple

import platformdirs
import pygame
from pygame import Surface

import zui

THUMBNAIL = 192, 108
LATEST_TIME = 32e9  # some platforms cannot show a later date than about the year 3000
_BAD_NAME = re.compile(  # on Windows, which has the strictest rules
    r'[/\\:*?"<>|\x00-\x1f]|^$|[. ]$|^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[1-9¹²³]) *(\.|$)',
    re.IGNORECASE,
)
_PAGE_PICTURE = Path("/tmp/zui-thumbnail.png")  # in the file system that a page has to itself

State = Literal["empty", "saved", "damaged", "newer", "unreadable"]


class SaveSlot(NamedTuple):
    """What a slot holds. `problem` says why one that is not empty cannot be loaded.

    `order` is greater for a save that was made later, whatever the clock said.
    """

    number: int
    state: State
    title: zui.Text = ""
    played: float = 0
    saved_at: float = 0
    picture: Surface | None = None
    problem: str = ""
    order: float = 0


class Saves:
    """A game's save slots, numbered from 1. Each is written whole or not at all.

    `parse(data, version)` turns stored data, of this `version` or an older one, into what `load`
    returns. If it raises anything, the slot counts as damaged.
    """

    def __init__(
        self,
        game: str,
        slots: int = 3,
        *,
        version: int = 1,
        parse: Callable[[Any, int], Any] = lambda data, version: data,
        folder: str | os.PathLike[str] | None = None,
    ) -> None:
        if not isinstance(game, str) or _BAD_NAME.search(game):
            raise ValueError(
                f'{game!r:.80} cannot name a folder on every system. Use a name such as "My Game".'
            )
        if type(slots) is not int or not 1 <= slots <= 999:
            raise ValueError(f"A game has from 1 to 999 save slots, not {slots!r:.80}.")
        if folder is None:
            folder = platformdirs.user_data_path(game, appauthor=False)
        self.folder = Path(folder).expanduser()
        self.numbers = range(1, slots + 1)
        self._parse = parse
        self._format = zui.FileFormat("zui-save", version, self._read)
        self._slots: dict[int, SaveSlot] = {}
        self._orders: dict[int, tuple[object, float]] = {}  # each with its file's time and size

    def path(self, number: int) -> Path:
        """Return a slot's file."""
        if type(number) is not int or number not in self.numbers:
            raise ValueError(f"There is no slot {number!r:.80}. Use 1 to {self.numbers[-1]}.")
        return self.folder / f"slot{number}.json"

    def slot(self, number: int) -> SaveSlot:
        """Describe a slot. Its file is read once until `refresh`, or as soon as it is unlocked."""
        slot = self._slots.get(number)
        if slot is None or (slot.state == "unreadable" and _is_free(self.path(number))):
            try:
                stored = self._format.read(self.path(number))
                slot = stored[0]._replace(number=number) if stored else SaveSlot(number, "empty")
            except zui.StorageError as error:
                slot = SaveSlot(number, state_of(error), problem=str(error))
            self._slots[number] = slot
        return slot

    @property
    def latest(self) -> int | None:
        """The number of the last save made that can be loaded, for "Continue", or None."""
        saved = [slot for slot in map(self.slot, self.numbers) if slot.state == "saved"]
        return max(saved, key=lambda slot: slot.order).number if saved else None

    def refresh(self, number: int | None = None) -> None:
        """Look at the files again, or at one slot's."""
        for each in self.numbers if number is None else (number,):
            self._slots.pop(each, None)

    def load(self, number: int) -> Any:
        """Return a slot's data, or None if it is empty. Raises StorageError."""
        self.refresh(number)
        stored = self._format.read(self.path(number))
        return stored[1] if stored else None

    def save(
        self,
        number: int,
        data: Any,
        *,
        title: zui.Text = "",
        played: float = 0,
        picture: Surface | None = None,
        force: bool = False,
    ) -> None:
        """Store data with a title, the seconds played and a picture. Raises StorageError.

        Data that would not load equal is refused. So is replacing a damaged or newer file, unless
        `force` is set, which keeps that file as a backup.
        """
        path, now = self.path(number), time.time()
        order = max(now, max(map(self._order, self.numbers)) + 0.001)
        fields = {"title": _text(title), "played": _seconds(played), "saved_at": now}
        fields |= {"order": order, "data": data}
        if picture is not None and all(picture.size):
            fields["picture"] = _encoded(picture)
        self.refresh(number)
        self._orders.pop(number, None)
        self._format.write(path, fields, force=force)

    def delete(self, number: int) -> None:
        """Empty a slot. Raises StorageError."""
        self.refresh(number)
        self._format.delete(self.path(number))

    def _order(self, number: int) -> float:
        """Return the order in a slot's file as it is now, even if `parse` refuses its data."""
        try:
            status = (path := self.path(number)).stat()
            stamp = status.st_mtime_ns, status.st_size, status.st_ino
            if number not in self._orders or self._orders[number][0] != stamp:
                self._orders[number] = stamp, _ORDER.read(path) or 0
        except (OSError, zui.StorageError):
            pass  # the last order that was seen there stands
        return self._orders[number][1] if number in self._orders else 0

    def _read(self, fields: dict[str, Any], version: int) -> tuple[SaveSlot, Any]:
        if fields.get("data") is None:
            raise ValueError('it has no "data"')
        data = self._parse(fields["data"], version)
        played, saved_at = (_seconds(fields.get(name)) for name in ("played", "saved_at"))
        title, picture = _text(fields.get("title") or ""), _decoded(fields.get("picture"))
        return SaveSlot(0, "saved", title, played, saved_at, picture, "", _order_in(fields)), data


def state_of(error: zui.StorageError) -> State:
    """Return the state of a slot whose file gave this error."""
    return "newer" if error.newer else "unreadable" if error.unreadable else "damaged"


def _is_free(path: Path) -> bool:
    """Try a file once, without the waits of a full read."""
    try:
        with path.open("rb") as file:
            file.read(1)
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return True


def _order_in(fields: dict[str, Any], version: int = 1) -> float:
    order = fields.get("order")
    if isinstance(order, int | float) and 0 <= order < 100 * LATEST_TIME:
        return order
    return _seconds(fields.get("saved_at"))


_ORDER = zui.FileFormat("zui-save", sys.maxsize, _order_in)


# A slot's label and picture are ornaments, so a fault in them never costs the player the save.


def _text(value: object) -> zui.Text:
    return value if isinstance(value, zui.Markup) else str(value)


def _seconds(value: Any) -> float:
    return float(value) if isinstance(value, Real) and value < LATEST_TIME and not value < 0 else 0


def _encoded(picture: Surface) -> str:
    whole = Surface(picture.size, 0, 32)
    whole.blit(picture, (0, 0))
    zoom = min(THUMBNAIL[0] / whole.width, THUMBNAIL[1] / whole.height, 1)
    size = math.ceil(whole.width * zoom), math.ceil(whole.height * zoom)
    file, small = io.BytesIO(), pygame.transform.smoothscale(whole, size)
    if zui.in_browser():  # where pygame takes only paths
        pygame.image.save(small, _PAGE_PICTURE)
        return base64.b64encode(_PAGE_PICTURE.read_bytes()).decode()
    pygame.image.save(small, file, "png")
    return base64.b64encode(file.getvalue()).decode()


def _decoded(text: Any) -> Surface | None:
    try:
        png = base64.b64decode(text)
        # The header gives the size, so a huge picture is refused before it is unpacked.
        side = max(int.from_bytes(png[16:20]), int.from_bytes(png[20:24]))
        small = png[:4] == b"\x89PNG" and side <= 2 * THUMBNAIL[0]
        if small and zui.in_browser():
            _PAGE_PICTURE.write_bytes(png)
            return pygame.image.load(_PAGE_PICTURE)
        return pygame.image.load(io.BytesIO(png), "png") if small else None
    except (TypeError, ValueError, pygame.error):
        return None
