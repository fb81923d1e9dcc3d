"""Typefaces whose glyphs are pictures."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from zui.base.blits import Blit, merged
from zui.base.pixels import RGBA, WHITE, resized
from zui.text.faces import REGULAR, Face, FaceOptions, Variant, nearest, trimmed

MOST_CHROMA = 48  # how far apart a pixel's channels may be, for it to count as grey


class Glyph(NamedTuple):
    """A picture with straight alpha, its offset from the pen on the baseline, and its advance."""

    image: Surface
    x: int
    y: int
    advance: int


class GlyphSet:
    """One weight of a bitmap font, at the `size` that it was drawn for."""

    def __init__(
        self,
        size: int,
        glyphs: dict[str, Glyph],
        is_tinted: bool,
        kerning: Mapping[str, int] | None = None,
        files: Iterable[Path] = (),
    ) -> None:
        self.size, self.glyphs, self.is_tinted = size, glyphs, is_tinted
        self.kerning = kerning or {}  # by pair of characters
        self.files = list(files)
        glyphs.setdefault(" ", Glyph(Surface((0, 0)), 0, 0, max(1, size // 3)))

    def find(self, character: str) -> Glyph | None:
        """Return a glyph. Many fonts have only capitals, which then serve for both cases."""
        return self.glyphs.get(character) or self.glyphs.get(character.upper())

    @cached_property
    def can_thicken(self) -> bool:
        """Whether striking each glyph twice, a pixel apart, would leave all its gaps open."""
        return self.is_tinted and not any(_has_slit(glyph.image) for glyph in self.glyphs.values())


class BitmapFace(Face):
    """A bitmap font. Unless it is `smooth`, it comes in whole multiples of its size."""

    def __init__(self, weights: Mapping[Variant, GlyphSet], smooth: bool = False) -> None:
        self.weights = weights
        self.native = None if smooth else weights[REGULAR].size

    def covers(self, character: str) -> bool:
        return self.weights[REGULAR].find(character) is not None

    def advance(self, text: str, options: FaceOptions) -> int:
        glyphs, strikes = self._weight(options)
        total = sum(advance for _, advance in _spell(glyphs, text, strikes, options.rtl))
        return max(0, round(total * self._zoom(glyphs, options)))

    def render(self, text: str, options: FaceOptions, color: RGBA) -> Blit:
        glyphs, strikes = self._weight(options)
        blits: list[Blit] = []
        pen = 0
        for (image, x, y, _), advance in _spell(glyphs, text, strikes, options.rtl):
            if image.width and image.height:
                image = image.copy()
                image.fill(color if glyphs.is_tinted else WHITE, None, pygame.BLEND_RGB_MULT)
                blits += [(image.premul_alpha(), (pen + x + dx, y)) for dx in range(strikes)]
            pen += advance
        surface, (left, top) = merged(blits)
        zoom = self._zoom(glyphs, options)
        surface = resized(surface, round(surface.width * zoom), round(surface.height * zoom))
        ink, (x, y) = trimmed(surface, -round(top * zoom), premultiply=False)
        return ink, (x + round(left * zoom), y)

    def _weight(self, options: FaceOptions) -> tuple[GlyphSet, int]:
        """Return the glyphs to use, and how many times to strike each."""
        is_bold, _ = variant = nearest(self.weights, options)
        glyphs = self.weights[variant]
        return glyphs, 2 if options.bold and not is_bold and glyphs.can_thicken else 1

    def _zoom(self, glyphs: GlyphSet, options: FaceOptions) -> float:
        return options.pixels / (self.native or glyphs.size)


def _spell(glyphs: GlyphSet, text: str, strikes: int, rtl: bool) -> Iterator[tuple[Glyph, int]]:
    """Yield each glyph from left to right, with its kerned advance."""
    text = text[::-1] if rtl else text
    for index, character in enumerate(text):
        glyph = glyphs.find(character) or glyphs.glyphs[" "]
        yield glyph, glyph.advance + glyphs.kerning.get(text[index : index + 2], 0) + strikes - 1


def _has_slit(image: Surface) -> bool:
    """Tell whether a glyph has a gap that is one pixel wide."""
    if not (image.width and image.height):
        return False
    ink = pygame.mask.from_surface(image)
    between = ink.overlap_mask(ink, (2, 0))  # ink here, and two pixels to the left
    return between.overlap_area(ink, (1, 0)) < between.count()


def prepare_tint(pictures: list[Surface], tint: bool | None, is_stencil: bool = False) -> bool:
    """Tell whether the text colour applies to some glyphs, and whiten them if they have one colour.

    With `tint` at None, it applies to grey glyphs, and to those of a stencil that has one colour.
    """
    is_grey, colors = True, set()
    for picture in pictures:
        solid = pygame.surfarray.array3d(picture)[pygame.surfarray.array_alpha(picture) > 127]
        if len(solid):
            is_grey &= bool((solid.max(1) - solid.min(1)).max() <= MOST_CHROMA)
            colors |= {tuple(solid.min(0)), tuple(solid.max(0))}
    if tint is None:
        tint = is_grey or (is_stencil and len(colors) == 1)
    if tint and len(colors) == 1:
        for picture in pictures:
            picture.fill(WHITE, None, pygame.BLEND_RGB_MAX)
    return tint
