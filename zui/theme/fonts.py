"""Reads the `font` property: one font, or a list to try in order."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import pygame
import pygame.freetype

from zui.base.spelling import hint
from zui.text import BitmapFont, FontFile, SystemFont
from zui.text.file_face import open_checked
from zui.text.library import BUNDLED, open_bmfont, variant_files
from zui.text.sheets import cut_sheet
from zui.text.style import FontSource
from zui.theme.colors import to_color
from zui.theme.files import Files
from zui.theme.values import NO_VARIABLES, canonical, flag, number

_STYLES = ("bold", "italic", "bold_italic")
_SHEET_KEYS = (
    "characters",
    "cell",
    "proportional",
    "spacing",
    "baseline",
    "separator",
    "color_key",
)
_KEYS = {  # by the key that says what kind of font it is
    "image": (*_SHEET_KEYS, "tint", "smooth"),
    "system": ("pixel_size", "antialias"),
    "file": (*_STYLES, "pixel_size", "face", "antialias", "tint", "smooth"),
}


def read_fonts(value: Any, files: Files) -> tuple[FontSource, ...]:
    """Return the fonts that `value` names. A bad file fails now, and not when it is first drawn."""
    is_list = type(value) in (list, tuple)
    fonts: list[FontSource] = []
    for item in value if is_list else [value]:
        fonts += BUNDLED[canonical(item)] if canonical(item) in BUNDLED else [_font(item, files)]
    return tuple(fonts)


def _font(value: Any, files: Files) -> FontSource:
    if isinstance(value, FontFile | SystemFont | BitmapFont | pygame.font.Font):
        return value
    if isinstance(value, pygame.freetype.Font):
        value = Path(value.path).absolute()
    if isinstance(value, str) and not Path(value).suffix:
        raise ValueError(
            f"Unknown font {value!r:.80}. {hint(value, BUNDLED)} Or name a file, or write "
            f'{{ system = "{value:.80}" }} for an installed font.'
        )
    given = value if isinstance(value, Mapping) else {"file": value}
    table = {canonical(key): item for key, item in given.items()}
    kind = next((key for key in _KEYS if key in table), "file")
    for key in table.keys() - {kind, *_KEYS[kind]}:
        raise ValueError(f"Unknown font property {key!r}. {hint(key, {*_KEYS[kind], *_KEYS})}")
    if kind not in table:
        raise ValueError('A font needs a file, as in { file = "Body.ttf", bold = "Bold.ttf" }.')
    source = table.pop(kind)
    options = {key: _option(key, item, files) for key, item in table.items()}
    if kind == "system":
        return SystemFont(_text(source), **options)
    if kind == "image":
        return _sheet(source, options, files)
    return _file(FontFile(files.find(source), **options), files)


def _file(font: FontFile, files: Files) -> FontSource:
    face = open_bmfont(font)
    for key in ("pixel_size", "face", "antialias") if face else ("tint", "smooth"):
        if getattr(font, key) != FontFile._field_defaults[key]:
            raise ValueError(f"{key} means nothing for {Path(font.path).name}. Take it out.")
    if face is None:
        for file in variant_files(font).values():
            open_checked(file)
        return font
    for glyphs in face.weights.values():
        for page in glyphs.files:
            files.find(page)  # so that the theme reloads when a page is saved
    return face


def _sheet(source: Any, options: dict[str, Any], files: Files) -> BitmapFont:
    image = files.picture(source)
    if not (image and "characters" in options and ("cell" in options) != ("separator" in options)):
        raise ValueError(
            'A bitmap font is written like { image = "font.png", characters = "ABC", '
            'cell = [8, 8] }, or with separator = "#7f7f7f" in place of the cell.'
        )
    font = BitmapFont(image, **options)
    try:
        cut_sheet(font)
    except ValueError as error:
        raise ValueError(f"Cannot cut glyphs from {source}: {error}") from None
    return font


def _option(key: str, value: Any, files: Files) -> Any:
    try:
        return files.find(value) if key in _STYLES else _READERS[key](value)
    except ValueError as error:
        raise ValueError(f"The font's {key} is wrong. {error}") from None


def _whole(least: int) -> Callable[[Any], int]:
    return lambda value: int(number(least, 1000)(value, NO_VARIABLES))


def _text(value: Any) -> str:
    if not (isinstance(value, str) and value):
        raise ValueError(f"Expected text in quotes, not {value!r:.80}.")
    return value


def _cell(value: Any) -> tuple[int, ...]:
    if not (isinstance(value, list | tuple) and len(value) == 2):
        raise ValueError(f"Expected a width and a height, such as [8, 8], not {value!r:.80}.")
    return tuple(map(_whole(1), value))


_READERS: dict[str, Callable[[Any], Any]] = {
    "characters": _text,
    "cell": _cell,
    "pixel_size": _whole(1),
    **dict.fromkeys(("face", "spacing", "baseline"), _whole(0)),
    **dict.fromkeys(("separator", "color_key"), lambda value: to_color(value, {})),
    **dict.fromkeys(
        ("proportional", "antialias", "tint", "smooth"), lambda value: flag(value, NO_VARIABLES)
    ),
}
