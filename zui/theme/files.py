"""The files that a theme names, and whether any has changed since it was read."""

import os
import tomllib
from pathlib import Path
from typing import Any

import pygame
from pygame import Surface

from zui.base.cache import surface_bytes
from zui.base.files import MissingFileError, find_file, load_picture
from zui.base.limits import picture_size
from zui.theme.art import Art, nine_patch

BUILT_IN_FOLDER = Path(__file__).parent / "builtin"
PICTURE_SUFFIXES = {".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tga", ".webp", ".svg", ".qoi"}
LARGEST_FILE = 1 << 20

Stamp = tuple[int, int] | None


def stamp(path: Path) -> Stamp:
    """Return something that changes whenever the file is saved."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size


def read_toml(path: Path) -> dict[str, Any]:
    """Return the tables of a TOML file, or raise ValueError."""
    if path.stat().st_size > LARGEST_FILE:
        raise ValueError("The file is over 1 MB, which is too large for a theme.")
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise ValueError("The file is not UTF-8. Save it again as UTF-8.") from None
    except RecursionError:
        raise ValueError("The file nests too deeply.") from None
    except tomllib.TOMLDecodeError as problem:
        quoting = "Colours and names go in straight quotes, and paths use / between folders."
        raise ValueError(f"This is not valid TOML: {problem}. {quoting}") from None


class Files:
    """Opens files relative to one folder, and remembers their stamps."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.stamps: dict[Path, Stamp] = {}
        self._pictures: dict[Path, Surface] = {}
        self.weight = 0  # the bytes of the pictures

    def find(self, name: Any) -> Path:
        """Return the path of a file that exists, or raise ValueError."""
        if not isinstance(name, str | os.PathLike):
            raise ValueError(f"Expected the name of a file, not {name!r:.80}.")
        if not str(name).strip():
            raise ValueError("The name is empty.")
        path = find_file(self.folder, name)
        if not path.is_relative_to(BUILT_IN_FOLDER):
            self.stamps[path] = stamp(path)
        return path

    def art(self, value: Any) -> Art | str | None:
        """Return what an `image` property names: a picture, a sprite's name, or None."""
        if isinstance(value, str) and self._is_sprite(value):
            return value
        if (picture := self.picture(value)) is None:
            return None
        name = "the Surface" if isinstance(value, Surface) else str(self.find(value))
        return nine_patch(picture, name) if name.lower().endswith(".9.png") else Art(picture, name)

    def _is_sprite(self, name: str) -> bool:
        if name.strip().lower() in ("", "none") or Path(name).suffix.lower() in PICTURE_SUFFIXES:
            return False
        try:
            find_file(self.folder, name)
        except MissingFileError:
            return True
        return False

    def picture(self, value: Any) -> Surface | None:
        """Return a copy of a Surface or the picture in a file, or None for "none"."""
        if value is None or (isinstance(value, str) and value.strip().lower() == "none"):
            return None
        if isinstance(value, Surface):
            return self._keep(value)
        path = self.find(value)
        if path not in self._pictures:
            self._pictures[path] = self._keep(load_picture(path))
        return self._pictures[path]

    def _keep(self, picture: Surface) -> Surface:
        """Return a 32-bit copy in the usual channel order. `convert_alpha` would need a display."""
        if not picture.width or not picture.height:
            raise ValueError("The picture is empty.")
        copy = Surface(picture_size(picture.size, "The theme"), pygame.SRCALPHA, 32)
        copy.blit(picture, (0, 0))
        self.weight += surface_bytes(copy)
        return copy
