"""Finding and opening a game's art files. Each error names the file."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

import pygame
from pygame import Surface

from zui.base.limits import picture_size
from zui.base.pixels import with_alpha
from zui.base.spelling import hint

FilePath = str | PathLike[str]

LARGEST_DATA = 16 << 20  # bytes of an atlas's or a font's description
_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


class MissingFileError(FileNotFoundError, ValueError):
    """A name leads to no file."""


def find_file(folder: Path, name: FilePath) -> Path:
    """Return the file that Windows would find by this name: with either slash, in any case."""
    path = (folder / str(name).replace("\\", "/")).absolute()
    try:
        if (found := _in_any_case(path)).is_file():
            return found
        beside = [
            each.name
            for each in found.parent.glob("*")
            if each.suffix.lower() == path.suffix.lower()
        ]
    except (OSError, ValueError):  # a name that no file can have
        beside = []
    advice = hint(path.name, beside) if beside else ""
    raise MissingFileError(f"There is no file {str(path)[:500]}. {advice}".strip())


def find_page(description: Path, name: str) -> Path:
    """Return the picture that an atlas or a font names."""
    try:
        return find_file(description.parent, name)
    except MissingFileError:  # exporters often write where it lay on the artist's machine
        return find_file(description.parent, name.replace("\\", "/").rpartition("/")[2])


def _in_any_case(path: Path) -> Path:
    if path.exists() or path.parent == path:
        return path
    name = path.name.casefold()
    alike = [each for each in _in_any_case(path.parent).glob("*") if each.name.casefold() == name]
    return alike[0] if len(alike) == 1 else path


@contextmanager
def errors_in(path: Path) -> Iterator[None]:
    """Put a file's name before the message of any error in reading it."""
    try:
        yield
    except (ValueError, OSError) as error:
        kind = MissingFileError if isinstance(error, FileNotFoundError) else ValueError
        raise kind(f"Cannot read {path}: {error}") from None


def read_data(path: Path) -> bytes:
    """Return the bytes of a file that describes an atlas or a font."""
    if path.stat().st_size > LARGEST_DATA:
        raise ValueError(f"It is over the limit of {LARGEST_DATA >> 20} MiB. Split it in two.")
    return path.read_bytes()


def load_picture(path: Path) -> Surface:
    """Return a picture with 32 bits and straight alpha. It needs no display."""
    with errors_in(path):
        with path.open("rb") as file:
            header = file.read(24)
        if header.startswith(_PNG) and len(header) == 24:  # a small PNG can unpack to gigabytes
            picture_size(struct.unpack(">II", header[16:]), "It")
        try:
            picture = pygame.image.load(path)
        except pygame.error as error:
            raise ValueError(f"{error}. Save it as a PNG.") from None
        picture_size(picture.size, "It")
    return with_alpha(picture)
