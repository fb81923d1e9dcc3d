"""Typefaces that are cut from pictures."""

import pygame
from pygame import Surface

from zui.base.blits import Blit
from zui.base.pixels import RGBA, with_alpha
from zui.text.faces import Face, FaceOptions, trimmed
from zui.text.style import BitmapFont


class SheetFace(Face):
    """A face cut from a picture."""

    def __init__(self, font: BitmapFont) -> None:
        image = font.image
        sheet = with_alpha(image if isinstance(image, Surface) else pygame.image.load(image))
        width, height = font.cell
        characters = font.characters.replace("\r", "").replace("\n", "")
        columns = sheet.width // width if width > 0 and height > 0 else 0
        if not columns or len(characters) > columns * (sheet.height // height):
            raise ValueError(
                f"A bitmap font of {len(characters)} characters in cells of {width} by {height} "
                f"does not fit its {sheet.width} by {sheet.height} picture. Check the cell size."
            )
        self.native = self._height = height
        blank = Surface((0, 0), pygame.SRCALPHA)
        space = (width + 1) // 2 if font.proportional else width
        self._glyphs = {" ": (blank, space)}
        for index, character in enumerate(characters):
            row, column = divmod(index, columns)
            cell = sheet.subsurface(column * width, row * height, width, height)
            ink = cell.get_bounding_rect()
            if not font.proportional or not ink:
                self._glyphs[character] = cell, space
            else:
                glyph = cell.subsurface(ink.x, 0, ink.width, height)
                self._glyphs[character] = glyph, ink.width + font.spacing
        self._missing = Surface((space, height), pygame.SRCALPHA), space
        sample = self._glyphs.get("H") or self._glyphs.get("0") or self._missing
        self._baseline = font.baseline or sample[0].get_bounding_rect().bottom or height

    def covers(self, character: str) -> bool:
        return character in self._glyphs or character.upper() in self._glyphs

    def advance(self, text: str, options: FaceOptions) -> int:
        total = sum(advance + options.bold for _, advance in self._spell(text))
        return total * (options.pixels // self._height)

    def render(self, text: str, options: FaceOptions, color: RGBA) -> Blit:
        glyphs = self._spell(text[::-1] if options.rtl else text)
        room = sum(max(advance, glyph.width) + options.bold for glyph, advance in glyphs)
        surface = Surface((room, self._height), pygame.SRCALPHA)
        x = 0
        for glyph, advance in glyphs:
            surface.fblits([(glyph, (x + strike, 0)) for strike in range(1 + options.bold)])
            x += advance + options.bold
        surface.fill(color, special_flags=pygame.BLEND_RGB_MULT)
        zoom = options.pixels // self._height
        return trimmed(pygame.transform.scale_by(surface, zoom), self._baseline * zoom)

    def _spell(self, text: str) -> list[tuple[Surface, int]]:
        # Many sheets have only capitals, which then serve for both cases.
        find = self._glyphs.get
        return [find(letter) or find(letter.upper(), self._missing) for letter in text]
