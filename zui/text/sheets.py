"""Cuts the glyphs of a bitmap font from one picture."""

from itertools import groupby
from pathlib import Path

import pygame
from pygame import Color, Rect, Surface
from pygame.typing import ColorLike

from zui.base.files import find_file, load_picture
from zui.base.pixels import CLEAR, with_alpha
from zui.text.bitmap_face import Glyph, GlyphSet, prepare_tint
from zui.text.style import BitmapFont


def cut_sheet(font: BitmapFont) -> GlyphSet:
    """Return the glyphs of a sheet, or raise ValueError."""
    image = font.image
    sheet = (
        with_alpha(image) if isinstance(image, Surface) else load_picture(find_file(Path(), image))
    )
    characters = font.characters.replace("\r", "").replace("\n", "")
    key = font.color_key
    if font.separator is not None:
        cells = _parted_cells(sheet, font.separator, len(characters))
        if key is None and pygame.mask.from_surface(sheet).count() == sheet.width * sheet.height:
            key = "black"
        space = sorted(cell.width for cell in cells)[(len(cells) - 1) // 2] + font.spacing
    else:
        cells = _grid_cells(sheet, font.cell, len(characters))
        space = (cells[0].width + 1) // 2 if font.proportional else cells[0].width
    if key is not None:
        keyed = pygame.mask.from_threshold(sheet, Color(key), (1, 1, 1, 255))
        keyed.to_surface(sheet, setcolor=CLEAR, unsetcolor=None)
    pictures = [sheet.subsurface(cell) for cell in cells]
    is_tinted = prepare_tint(pictures, font.tint, is_stencil=font.separator is not None)

    cut = {" ": (Surface((0, 0)), space)}
    for character, picture in zip(characters, pictures, strict=True):
        ink = picture.get_bounding_rect()
        if font.separator is not None:
            cut[character] = picture, picture.width + font.spacing
        elif font.proportional and ink:
            narrow = picture.subsurface(ink.x, 0, ink.width, picture.height)
            cut[character] = narrow, ink.width + font.spacing
        else:
            cut[character] = picture, space
    height = cells[0].height
    sample, _ = cut.get("H") or cut.get("0") or cut[" "]
    baseline = font.baseline or sample.get_bounding_rect().bottom or height
    glyphs = {name: Glyph(each, 0, -baseline, advance) for name, (each, advance) in cut.items()}
    return GlyphSet(height, glyphs, is_tinted)


def _grid_cells(sheet: Surface, cell: tuple[int, int] | None, count: int) -> list[Rect]:
    if cell is None:
        raise ValueError("A bitmap font needs a cell size, or the colour of its separator.")
    width, height = cell
    columns = sheet.width // width if width > 0 and height > 0 else 0
    if not (columns and 0 < count <= columns * (sheet.height // height)):
        raise ValueError(
            f"A bitmap font of {count} characters in cells of {width} by {height} "
            f"does not fit its {sheet.width} by {sheet.height} picture. Check the cell size."
        )
    return [Rect(at % columns * width, at // columns * height, *cell) for at in range(count)]


def _parted_cells(sheet: Surface, separator: ColorLike, count: int) -> list[Rect]:
    """Return the stretches between the columns whose top pixel has the separator's colour."""
    color = Color(separator)
    columns = range(sheet.width if sheet.height else 0)
    cells = []
    for is_separator, stretch in groupby(columns, lambda x: sheet.get_at((x, 0)) == color):
        if not is_separator:
            cells.append(Rect((xs := list(stretch))[0], 0, len(xs), sheet.height))
    if not 0 < count <= len(cells):
        raise ValueError(
            f"Columns of #{int(color) >> 8:06x} part the picture into {len(cells)} glyphs, for "
            f"{count} characters. Check the characters, and the separators' colour in the top row."
        )
    return cells[:count]
