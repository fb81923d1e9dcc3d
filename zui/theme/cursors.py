"""Mouse cursors as themes and widgets name them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import pygame

from zui.base.pixels import CLEAR, RGBA
from zui.base.spelling import hint
from zui.theme.art import Art
from zui.theme.files import Files
from zui.theme.values import PROPERTIES, Reader, Variables, canonical, number, several, snapshot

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
    "hotspot": several(number(0, 256), (2,), "or [x, y]"),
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
    for name in table.keys() - _FIELDS:
        raise ValueError(f"Unknown cursor property {name!r}. {hint(name, _FIELDS)}")
    cursor = CursorPicture(image, **{name: _FIELDS[name](table[name], variables) for name in table})
    if isinstance(image, Art):
        image.cut(cursor.region)  # refuses one that is outside the picture
    return cursor
