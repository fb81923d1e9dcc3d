"""Numbered save files in the player's own data folder."""

from __future__ import annotations

import base64
import io
import math
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, NamedTuple

import pygame
from pygame import Surface

import zui

THUMBNAIL = 192, 108
LATEST_TIME = 32e9  # some platforms cannot show a later date than about the year 3000


class SaveSlot(NamedTuple):
    """What a slot holds. `problem` says why a "damaged" or "newer" one cannot be loaded."""

    number: int
    state: Literal["empty", "saved", "damaged", "newer"]
    title: str = ""
    played: float = 0
    saved_at: float = 0
    picture: Surface | None = None
    problem: str = ""


class Saves:
    """A game's save slots, numbered from 1. Each is written whole or not at all.

    `parse(data, version)` turns stored data, of this `version` or an older one, into what `load`
    returns. If it raises ValueError, KeyError or TypeError, the slot counts as damaged.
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
        if not isinstance(game, str) or not game.strip(" .") or set(game) & set('/\\:*?"<>|\0'):
            raise ValueError(f'{game!r:.80} cannot name a folder. Use a name such as "My Game".')
        if type(slots) is not int or not 1 <= slots <= 999:
            raise ValueError(f"A game has from 1 to 999 save slots, not {slots!r:.80}.")
        if folder is None:
            import platformdirs

            folder = platformdirs.user_data_path(game, appauthor=False)
        self.folder = Path(folder).expanduser()
        self.numbers = range(1, slots + 1)
        self._parse = parse
        self._format = zui.FileFormat("zui-save", version, self._read)
        self._slots: dict[int, SaveSlot] = {}

    def path(self, number: int) -> Path:
        """Return a slot's file."""
        if type(number) is not int or number not in self.numbers:
            raise ValueError(f"There is no slot {number!r:.80}. Use 1 to {self.numbers[-1]}.")
        return self.folder / f"slot{number}.json"

    def slot(self, number: int) -> SaveSlot:
        """Describe a slot. Its file is read once, until `refresh`."""
        if number not in self._slots:
            try:
                stored = self._format.read(self.path(number))
                slot = stored[0]._replace(number=number) if stored else SaveSlot(number, "empty")
            except zui.StorageError as error:
                slot = SaveSlot(number, "newer" if error.newer else "damaged", problem=str(error))
            self._slots[number] = slot
        return self._slots[number]

    @property
    def latest(self) -> int | None:
        """The number of the newest save that can be loaded, for "Continue", or None."""
        saved = [slot for slot in map(self.slot, self.numbers) if slot.state == "saved"]
        return max(saved, key=lambda slot: slot.saved_at).number if saved else None

    def refresh(self) -> None:
        """Look at the files again."""
        self._slots.clear()

    def load(self, number: int) -> Any:
        """Return a slot's data, or None if it is empty. Raises StorageError."""
        self._slots.pop(number, None)
        stored = self._format.read(self.path(number))
        return stored[1] if stored else None

    def save(
        self,
        number: int,
        data: Any,
        *,
        title: str = "",
        played: float = 0,
        picture: Surface | None = None,
        force: bool = False,
    ) -> None:
        """Store data that JSON can hold, with a title, the seconds played and a picture.

        A damaged or newer file raises StorageError, or with `force` is kept beside it as a backup.
        """
        fields = {"title": str(title), "played": played, "saved_at": time.time(), "data": data}
        if picture is not None and all(picture.size):
            fields["picture"] = _encoded(picture)
        self._slots.pop(number, None)
        self._format.write(self.path(number), fields, force=force)

    def delete(self, number: int) -> None:
        """Empty a slot. Raises StorageError."""
        self._slots.pop(number, None)
        try:
            self.path(number).unlink(missing_ok=True)
        except OSError as error:
            raise zui.StorageError(f"Cannot delete {error.filename}: {error.strerror}.") from error

    def _read(self, fields: dict[str, Any], version: int) -> tuple[SaveSlot, Any]:
        if fields.get("data") is None:
            raise ValueError('it has no "data"')
        try:
            data = self._parse(fields["data"], version)
        except KeyError as error:
            raise ValueError(f"its data lacks {error}") from error
        except (TypeError, IndexError, AttributeError) as error:
            raise ValueError(f"its data is wrong ({error})") from error
        played, saved_at = (_seconds(fields.get(name)) for name in ("played", "saved_at"))
        title, picture = str(fields.get("title") or ""), _decoded(fields.get("picture"))
        return SaveSlot(0, "saved", title, played, saved_at, picture), data


# A slot's label and picture are ornaments, so a fault in them never costs the player the save.


def _seconds(value: Any) -> float:
    return value if type(value) in (int, float) and 0 <= value < LATEST_TIME else 0


def _encoded(picture: Surface) -> str:
    whole = Surface(picture.size, 0, 32)
    whole.blit(picture, (0, 0))
    zoom = min(THUMBNAIL[0] / whole.width, THUMBNAIL[1] / whole.height, 1)
    size = math.ceil(whole.width * zoom), math.ceil(whole.height * zoom)
    file = io.BytesIO()
    pygame.image.save(pygame.transform.smoothscale(whole, size), file, "png")
    return base64.b64encode(file.getvalue()).decode()


def _decoded(text: Any) -> Surface | None:
    try:
        png = base64.b64decode(text)
        # The header gives the size, so a huge picture is refused before it is unpacked.
        side = max(int.from_bytes(png[16:20]), int.from_bytes(png[20:24]))
        small = png[:4] == b"\x89PNG" and side <= 2 * THUMBNAIL[0]
        return pygame.image.load(io.BytesIO(png), "png") if small else None
    except (TypeError, ValueError, pygame.error):
        return None
