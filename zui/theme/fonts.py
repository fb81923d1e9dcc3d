"""Reads the `font` property: one font, or a list to try in order."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pygame

from zui.base.spelling import hint
from zui.text import BitmapFont, FontFile
from zui.theme.files import Files
from zui.theme.values import NO_VARIABLES, canonical, flag, number
from zui_fonts import FOLDER

_FILE_KEYS = ("file", "bold", "pixel_size")
_SHEET_KEYS = ("image", "characters", "cell", "proportional", "spacing", "baseline")

_BUNDLED: dict[str, list[FontFile]] = {
    "default": [],  # the typesetter ends every chain with it
    # Each is its own bold, because thickening pixel letters closes their gaps.
    "pixel": [
        FontFile(FOLDER / name, FOLDER / name, 8) for name in ("Galmuri7.ttf", "Tiny5-Regular.ttf")
    ],
    "fantasy": [FontFile(FOLDER / "Philosopher-Regular.ttf", FOLDER / "Philosopher-Bold.ttf")],
}


def read_fonts(value: Any, files: Files) -> tuple[FontFile | BitmapFont, ...]:
    """Return the fonts that `value` names."""
    single = isinstance(value, FontFile | BitmapFont) or not isinstance(value, list | tuple)
    chain = [value] if single else value
    fonts: list[FontFile | BitmapFont] = []
    for item in chain:
        fonts += _BUNDLED[canonical(item)] if canonical(item) in _BUNDLED else [_font(item, files)]
    return tuple(fonts)


def _font(value: Any, files: Files) -> FontFile | BitmapFont:
    if isinstance(value, FontFile | BitmapFont):
        return value
    if isinstance(value, str) and not Path(value).suffix:
        raise ValueError(f"Unknown font {value!r:.80}. {hint(value, _BUNDLED)} Or name a TTF file.")
    if not isinstance(value, Mapping):
        return FontFile(_font_file(value, files))
    table = {canonical(key): item for key, item in value.items()}
    keys = _SHEET_KEYS if "image" in table else _FILE_KEYS
    for key in table.keys() - keys:
        raise ValueError(f"Unknown font property {key!r}. {hint(key, {*keys, 'image'})}")
    if "image" in table:
        return _sheet(table, files)
    if "file" not in table:
        raise ValueError('A font needs a file, as in { file = "Body.ttf", bold = "Bold.ttf" }.')
    bold = _font_file(table["bold"], files) if "bold" in table else None
    size = _whole(table["pixel_size"], 1) if "pixel_size" in table else None
    return FontFile(_font_file(table["file"], files), bold, size)


def _sheet(table: Mapping[str, Any], files: Files) -> BitmapFont:
    image = files.picture(table["image"])
    characters, cell = table.get("characters"), table.get("cell", ())
    is_pair = isinstance(cell, list | tuple) and len(cell) == 2
    if not (image and isinstance(characters, str) and is_pair):
        example = '{ image = "font.png", characters = "ABC", cell = [8, 8] }'
        raise ValueError(f"A bitmap font is written like {example}.")
    width, height = _whole(cell[0], 1), _whole(cell[1], 1)
    cells = (image.width // width) * (image.height // height)
    if not 0 < len(characters) <= cells:
        raise ValueError(f"The picture has {cells} cells, for {len(characters)} characters.")
    return BitmapFont(
        image,
        characters,
        (width, height),
        flag(table.get("proportional", True), NO_VARIABLES),
        _whole(table.get("spacing", 1), 0),
        _whole(table["baseline"], 0) if "baseline" in table else None,
    )


def _whole(value: Any, least: int) -> int:
    return int(number(least, 1000)(value, NO_VARIABLES))


def _font_file(name: Any, files: Files) -> Path:
    """Return a font's path once it is known to open, so that a bad one fails with the theme."""
    path = files.find(name)
    pygame.font.init()
    try:
        pygame.font.Font(path, 16).size("a")
    except pygame.error:
        raise ValueError(f"{path} is not a font. Use a TTF or OTF file.") from None
    return path
