"""Lists of premultiplied blits, which is the form that every picture takes before it is drawn."""

from collections.abc import Iterable, Sequence
from functools import cache

import pygame
from pygame import Rect, Surface

from zui.base.limits import picture_size
from zui.base.pixels import blank

STRIP = 16  # rows, which is few enough to stay in the processor's cache

Blit = tuple[Surface, tuple[int, int]]
"""A premultiplied surface and its top left."""


def extent(blits: list[Blit]) -> Rect | None:
    """Return the rectangle that some blits cover, or None if they draw nothing."""
    areas = [position + size for surface, position in blits if (size := surface.size)[0]]
    return Rect(areas[0]).unionall(areas) if areas else None


def moved(blits: list[Blit], dx: int, dy: int) -> list[Blit]:
    """Return the same pictures, further on by this much."""
    return [(image, (x + dx, y + dy)) for image, (x, y) in blits]


def merged(blits: list[Blit]) -> Blit:
    """Return one blit that does the work of several premultiplied ones."""
    area = extent(blits) or Rect(0, 0, 0, 0)
    surface = Surface(picture_size(area.size, "A widget"), pygame.SRCALPHA, 32)
    surface.fblits(moved(blits, -area.x, -area.y), pygame.BLEND_PREMULTIPLIED)
    return surface, area.topleft


def cropped(blits: Iterable[Blit], area: Rect) -> list[Blit]:
    """Return the parts of these blits that lie within an area."""
    kept = []
    for image, (x, y) in blits:
        part = area.clip(x, y, *image.size)
        if part.size == image.size:
            kept.append((image, (x, y)))
        elif part:
            kept.append((image.subsurface(part.move(-x, -y)), part.topleft))
    return kept


def washed(area: Rect, color: pygame.Color | Sequence[int]) -> list[Blit]:
    """Return blits that blend a premultiplied colour over an area, from one small strip."""
    strip = blank(area.w, min(area.h, STRIP))
    strip.fill(color)
    return cropped([(strip, (area.x, y)) for y in range(area.y, area.bottom, STRIP)], area)


def lengthened(image: Surface, extra: tuple[int, int], within: Rect) -> list[Blit]:
    """Return blits that make an image larger by `extra` pixels, repeating its middle half.

    Less than nothing leaves out some of that half. Repeats outside `within` are left out.
    """

    def runs(length: int, more: int, low: int, high: int) -> list[tuple[int, int, int]]:
        quarter, half, end = length // 4, length // 2 or 1, length + more - length // 4
        first = quarter + max(low - quarter, 0) // half * half
        middles = [(quarter, at, min(half, end - at)) for at in range(first, min(end, high), half)]
        whole = [(0, 0, quarter), *middles, (length - quarter, end, quarter)]
        return whole if more else [(0, 0, length)]

    piece = cache(image.subsurface)  # so that fading them makes one copy of each
    return [
        (piece(left, top, width, height), (x, y))
        for left, x, width in runs(image.width, extra[0], within.left, within.right)
        for top, y, height in runs(image.height, extra[1], within.top, within.bottom)
    ]


def needs_alpha_target(target: Surface) -> bool:
    """Return whether premultiplied blits would leave wrong colours on a surface."""
    if target.get_bitsize() != 32:
        return True
    # Some systems give the display, and every plain surface, an alpha channel that nothing reads.
    whole = target.get_abs_parent()
    return bool(whole.get_flags() & pygame.SRCALPHA) and whole is not pygame.display.get_surface()
