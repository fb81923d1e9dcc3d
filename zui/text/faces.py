"""The interface of a typeface."""

from collections.abc import Container
from typing import NamedTuple

import pygame
from pygame import Surface

from zui.base.blits import Blit
from zui.base.pixels import RGBA, WHITE
from zui.text.characters import needs_no_glyph

LARGEST = 512  # pixels; glyphs stop growing here, so that no zoom can exhaust memory

Variant = tuple[bool, bool]  # bold and italic
REGULAR: Variant = (False, False)


class FaceOptions(NamedTuple):
    """The size, in pixels, and the style, direction and script that a face is set in."""

    pixels: int
    bold: bool = False
    italic: bool = False
    rtl: bool = False
    script: str = ""


class Face:
    """A typeface that can measure and draw text at any size."""

    native: int | None = None  # the size of a face that only comes in whole multiples
    has_ascii = False  # whether it is known to have every ASCII character

    def pixels(self, size: float, scale: float) -> int:
        """Return the size to draw at. It errs low, so that text keeps to the room that it got."""
        if self.native is None:
            return max(1, min(LARGEST, int(size * scale + 0.25)))
        multiple = int(max(1, round(size / self.native)) * scale + 0.01)
        return self.native * max(1, min(multiple, LARGEST // self.native))

    def covers(self, character: str) -> bool:
        """Tell whether the face has a glyph for a character."""
        raise NotImplementedError

    def has(self, grapheme: str) -> bool:
        """Tell whether the face has every glyph of a grapheme."""
        return all(needs_no_glyph(character) or self.covers(character) for character in grapheme)

    def advance(self, text: str, options: FaceOptions) -> int:
        """Return how far text moves the pen."""
        raise NotImplementedError

    def render(self, text: str, options: FaceOptions, color: RGBA) -> Blit:
        """Draw text in an opaque colour: its ink, premultiplied, placed from the baseline."""
        raise NotImplementedError

    def cap_height(self, pixels: int, bold: bool) -> int:
        """Return the height of capital letters, by which text is centred."""
        surface, (_, top) = self.render("H", FaceOptions(pixels, bold), WHITE)
        solid = surface.get_bounding_rect(96)
        return -top - solid.top if solid and self.covers("H") else round(pixels * 0.7)


def nearest(variants: Container[Variant], options: FaceOptions) -> Variant:
    """Return the variant of a family that leaves the least to be synthesised."""
    wanted = (options.bold, options.italic), (options.bold, False), (False, options.italic)
    return next((variant for variant in wanted if variant in variants), REGULAR)


def trimmed(glyphs: Surface, baseline: int, premultiply: bool = True) -> Blit:
    """Return a copy of just the ink of some glyphs, placed from the start of their baseline."""
    area = glyphs.get_bounding_rect()
    if not area:
        return Surface((0, 0), pygame.SRCALPHA, 32), (0, 0)
    ink = glyphs.subsurface(area)
    return ink.premul_alpha() if premultiply else ink.copy(), (area.x, area.y - baseline)
