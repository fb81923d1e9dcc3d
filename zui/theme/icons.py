"""The small glyphs that controls draw, such as ticks and chevrons."""

import pygame
from pygame import Surface

from zui.base.pixels import RGBA, WHITE, blank, lay, multiply
from zui.base.spelling import checked
from zui.theme.colors import premultiplied
from zui.theme.shapes import svg_mask

# Each icon as strokes in a square of 16, and as rows of pixel art.
_ICONS = {
    "check": ("M3.8 8.4l2.9 2.9 5.5-6.2", ".....# ....## #..##. ####.. .##..."),
    "close": ("M4.5 4.5l7 7m0-7l-7 7", "##..## .####. ..##.. .####. ##..##"),
    "chevron_left": ("M10 3.8L5.8 8l4.2 4.2", "..# .## ### ### .## ..#"),
    "chevron_right": ("M6 3.8L10.2 8 6 12.2", "#.. ##. ### ### ##. #.."),
    "chevron_up": ("M3.8 10L8 5.8l4.2 4.2", "..##.. .####. ######"),
    "chevron_down": ("M3.8 6L8 10.2 12.2 6", "###### .####. ..##.."),
    "grip": ("M12.5 4.5l-8 8m8-3.5L9 12.5", "....# ..... ..#.# ..... #.#.#"),
    "plus": ("M8 3.5v9M3.5 8h9", "..##.. ..##.. ###### ###### ..##.. ..##.."),
    "minus": ("M3.5 8h9", "###### ######"),
    "dot": ("M8 5.5a2.5 2.5 0 0 1 0 5a2.5 2.5 0 0 1 0-5z", ".##. #### #### .##."),
    "menu": ("M3 4h10M3 8h10M3 12h10", "###### ...... ###### ...... ######"),
    "backspace": (
        "M5.5 3.5h9v9h-9L1.2 8zM7.7 6.3l3.4 3.4m0-3.4L7.7 9.7",
        "..###### .##.#.## ####.### .##.#.## ..######",
    ),
    "shift": ("M8 2.2L2.2 8.5h3.3v5h5v-5h3.3z", "..##.. .####. ###### ..##.. ..##.. ..##.."),
    "enter": (
        "M13 3.5v6H3.2M6.2 6.3L3 9.5l3.2 3.2",
        "......# ..#...# .##...# ####### .##.... ..#....",
    ),
    "keyboard": (
        "M2.5 3.7h11l1 1v6.6l-1 1h-11l-1-1V4.7zM4.3 6.6h.1m2.3 0h.1m2.4 0h.1m2.3 0h.1M5.3 9.6h5.4",
        "######### #.#.#.#.# ######### ##.....## #########",
    ),
    "space": ("M2.5 8v3h11V8", "#......# ########"),
}
_THIN = ("backspace", "shift", "grip", "keyboard")

ICONS = tuple(_ICONS)


def draw_icon(name: str, size: int, color: RGBA, pixel_art: bool) -> Surface:
    """Return a premultiplied square picture of an icon."""
    checked("icon", name, _ICONS)
    if size <= 0:
        return blank(0, 0)
    icon = _from_rows(name, size) if pixel_art else _from_strokes(name, size)
    multiply(icon, premultiplied(color))
    return icon


def _from_strokes(name: str, size: int) -> Surface:
    fill, width = "#fff" if name == "dot" else "none", 1.4 if name in _THIN else 2
    return svg_mask(
        size,
        f'<path transform="scale({size / 16})" d="{_ICONS[name][0]}" fill="{fill}" stroke="#fff" '
        f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>',
    )


def _from_rows(name: str, size: int) -> Surface:
    rows = _ICONS[name][1].split()
    art = blank(len(rows[0]), len(rows))
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark == "#":
                art.set_at((x, y), WHITE)
    art = pygame.transform.scale_by(art, max(1, min((size + 4) // 8, size // max(art.size))))
    icon = blank(size, size)
    lay(icon, art, art.get_rect(center=icon.get_rect().center).topleft)
    return icon
