"""Tinted vector shapes, which turn into pixel art under a pixel theme."""

from __future__ import annotations

from collections.abc import Sequence

import pygame
from pygame import Surface

from zui import pixels

MOST_CELLS = 2200  # a larger picture, which no screen could show whole, is blown up from this
OUTLINE = "#0b0d14"  # outlines, which keep the HUD legible on any picture
Layer = tuple[str, Sequence[int]]  # white SVG shapes in a square of 100, and their colour


def render_shapes(layers: Sequence[Layer], side: int, pixel: int) -> Surface:
    """Return a premultiplied square of shapes, made of blocks `pixel` wide unless that is 0."""
    pixels.picture_size((side, side), "A meter")
    cells = min(max(side // (pixel or 1), 1), MOST_CELLS)
    picture = Surface((cells, cells), pygame.SRCALPHA, 32)
    for shapes, color in layers:
        mask = pixels.svg_mask(cells, f'<g transform="scale({cells / 100})">{shapes}</g>')
        if pixel:
            pygame.mask.from_surface(mask).to_surface(mask, unsetcolor=(0, 0, 0, 0))
        tint = Surface(mask.size, pygame.SRCALPHA, 32)
        tint.fill(pygame.Color(*color).premul_alpha())
        mask.blit(tint, (0, 0), None, pygame.BLEND_RGBA_MULT)
        picture.blit(mask, (0, 0), None, pygame.BLEND_PREMULTIPLIED)
    if cells == MOST_CELLS:
        return pygame.transform.scale(picture, (side, side))
    return pygame.transform.scale_by(picture, pixel) if pixel > 1 else picture
