"""Mouse cursors as themes and widgets name them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import pygame
from pygame import Cursor, Surface

from zui.base.cache import surface_bytes
from zui.base.pixels import CLEAR, RGBA, resized, straight, with_alpha
from zui.base.spelling import checked
from zui.theme.art import Art, ArtLibrary
from zui.theme.files import Files
from zui.theme.skin import Pictures
from zui.theme.values import (
    PROPERTIES,
    Reader,
    Table,
    Variables,
    canonical,
    number,
    several,
    snapshot,
)

CursorSource = str | Surface | Cursor | int

LARGEST = 256  # pixels a side
SYSTEM_CURSORS = {
    "arrow": pygame.SYSTEM_CURSOR_ARROW,
    "hand": pygame.SYSTEM_CURSOR_HAND,
    "ibeam": pygame.SYSTEM_CURSOR_IBEAM,
    "crosshair": pygame.SYSTEM_CURSOR_CROSSHAIR,
    "wait": pygame.SYSTEM_CURSOR_WAIT,
    "no": pygame.SYSTEM_CURSOR_NO,
    "move": pygame.SYSTEM_CURSOR_SIZEALL,
    "resize_x": pygame.SYSTEM_CURSOR_SIZEWE,
    "resize_y": pygame.SYSTEM_CURSOR_SIZENS,
    "resize": pygame.SYSTEM_CURSOR_SIZENWSE,
}

_FIELDS: dict[str, Reader] = {
    "hotspot": several(number(), (2,), "or [x, y]"),
    **{name: PROPERTIES[name] for name in ("region", "color_key", "image_scale")},
}


class CursorPicture(NamedTuple):
    """A cursor that is a picture or a sprite. `hotspot` is the pixel that points."""

    image: Art | str
    hotspot: tuple[float, ...] = (0, 0)
    region: tuple[int, ...] | None = None
    color_key: RGBA = CLEAR
    image_scale: float = 1


def read_cursor(value: Any, files: Files, variables: Variables) -> CursorPicture | str | None:
    """Return a picture or, for a name that is to be looked up later, that name."""
    if not isinstance(value, Mapping):
        image = files.art(value)
        return CursorPicture(image) if isinstance(image, Art) else image
    table = {canonical(name): snapshot(item) for name, item in value.items()}
    if (image := files.art(table.pop("image", None))) is None:
        raise ValueError('Write a cursor like { image = "sword.png", hotspot = [0, 0] }.')
    for name in table:
        checked("cursor property", name, _FIELDS)
    cursor = CursorPicture(image, **{name: _FIELDS[name](table[name], variables) for name in table})
    if isinstance(image, Art):
        image.cut(cursor.region)  # refuses one that is outside the picture
    return cursor


class Cursors:
    """Makes pygame's cursors from what a theme or a widget's `cursor=` names."""

    def __init__(self, named: Table, library: ArtLibrary, cache: Pictures) -> None:
        self._named, self._library, self._cache = named, library, cache

    def has(self, name: str) -> bool:
        """Return whether the theme's [cursors] has an entry."""
        return self._named.get(name) is not None

    @staticmethod
    def is_system(cursor: object) -> bool:
        """Return whether `cursor` is the name of one of the system's."""
        return isinstance(cursor, str) and canonical(cursor) in SYSTEM_CURSORS

    def get(self, cursor: CursorSource | CursorPicture, scale: float) -> Cursor | None:
        """Return a cursor. `scale` is the screen's pixels to a UI unit."""
        if isinstance(cursor, str):
            cursor = self._named.get(canonical(cursor)) or cursor
        if isinstance(cursor, Cursor):
            return cursor
        if isinstance(cursor, int):
            return Cursor(cursor)
        if self.is_system(cursor):
            return Cursor(SYSTEM_CURSORS[canonical(cursor)])
        if not isinstance(cursor, CursorPicture):
            cursor = CursorPicture(cursor if isinstance(cursor, str) else Art(cursor, "the cursor"))
        art = self._library.get(cursor.image, cursor.region, cursor.color_key)
        if art.stand_in:
            art.stand_in()
            return None
        key = art, cursor, scale
        made: Cursor | None = self._cache.get(key)
        if made is None:
            picture, hotspot = _scaled(art, cursor, scale)
            made = self._cache.put(key, Cursor(hotspot, picture), surface_bytes(picture))
        return made


def _scaled(art: Art, cursor: CursorPicture, scale: float) -> tuple[Surface, tuple[int, int]]:
    zoom = min(cursor.image_scale * scale / art.density, LARGEST / max(*art.surface.size, 1))
    width, height = (max(round(side * zoom), 1) for side in art.surface.size)
    picture = with_alpha(art.surface)
    if picture.size != (width, height):
        picture = straight(resized(picture.premul_alpha(), width, height))
    x, y = (int(length * zoom) for length in cursor.hotspot)
    return picture, (min(x, width - 1), min(y, height - 1))


def check_cursor(value: Any) -> Any:
    """Check a widget's `cursor=`."""
    if isinstance(value, str | Surface | Cursor) or (type(value) is int and 0 <= value <= 11):
        return value
    raise ValueError('Pass a name such as "hand", a sprite\'s name, a Surface or a pygame.Cursor.')
