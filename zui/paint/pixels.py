"""Small operations on premultiplied surfaces and lists of blits."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface

Blit = tuple[Surface, tuple[int, int]]

WIPE_SIZE = (768, 48)


def solid(size: tuple[int, int], color: Sequence[int]) -> Surface:
    """Return a premultiplied surface of one colour."""
    surface = Surface(size, pygame.SRCALPHA)
    surface.fill(pygame.Color(*color).premul_alpha())
    return surface


def faded(image: Surface, opacity: float) -> Surface:
    """Return a premultiplied surface at this opacity."""
    if opacity >= 1:
        return image
    image = image.copy()
    image.fill((round(opacity * 255),) * 4, None, pygame.BLEND_RGBA_MULT)
    return image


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


def lengthened(image: Surface, extra: tuple[int, int]) -> list[Blit]:
    """Return blits that make an image larger by `extra` pixels, repeating its middle half."""

    def runs(length: int, more: int) -> list[tuple[int, int, int]]:
        quarter, half, end = length // 4, length // 2, length + more - length // 4
        middles = [(quarter, at, min(half, end - at)) for at in range(quarter, end, half or 1)]
        whole = [(0, 0, quarter), *middles, (length - quarter, end, quarter)]
        return whole if more else [(0, 0, length)]

    piece = cache(image.subsurface)  # so that fading them makes one copy of each
    return [
        (piece(left, top, width, height), (x, y))
        for left, x, width in runs(image.width, extra[0])
        for top, y, height in runs(image.height, extra[1])
    ]


def wipe(surface: Surface, area: Rect, color: tuple[int, ...]) -> None:
    """Fill an area with an opaque colour, ready to be painted over."""
    if area.h > WIPE_SIZE[1] or area.w > WIPE_SIZE[0]:
        surface.fill(color, area)
    else:  # a fill would push these pixels out of the processor's cache
        surface.blit(_tile(color), area, (0, 0, area.w, area.h), pygame.BLEND_PREMULTIPLIED)


@lru_cache(4)
def _tile(color: tuple[int, ...]) -> Surface:
    return solid(WIPE_SIZE, color)


def without(areas: Iterable[Rect], holes: Sequence[Rect]) -> list[Rect]:
    """Return rectangles that cover what lies in `areas` but in none of the `holes`."""
    waiting, left = [area for area in areas if area], []
    while waiting:
        area = waiting.pop()
        if (index := area.collidelist(holes)) < 0:
            left.append(area)
        else:
            waiting += around(area, area.clip(holes[index]))
    return left


def joined(areas: Sequence[Rect]) -> list[Rect]:
    """Return the same pixels as some separate rectangles, in runs that are as wide as can be."""
    edges = sorted({y for area in areas for y in (area.top, area.bottom)})
    done: list[Rect] = []
    above: dict[tuple[int, int], Rect] = {}
    for top, bottom in pairwise(edges):
        runs: list[tuple[int, int]] = []
        for left, right in sorted((a.left, a.right) for a in areas if a.top <= top < a.bottom):
            runs.append((runs.pop()[0] if runs and runs[-1][1] == left else left, right))
        row = {run: above.get(run) or Rect(run[0], top, run[1] - run[0], 0) for run in runs}
        done += (area for run, area in row.items() if run not in above)
        for area in row.values():
            area.h = bottom - area.top
        above = row
    return done


def around(outer: Rect, inner: Rect) -> list[Rect]:
    """Return the strips of `outer` that `inner`, which lies within it, leaves uncovered."""
    if not inner:
        return [outer] if outer else []
    strips = (
        Rect(outer.x, outer.y, outer.w, inner.y - outer.y),
        Rect(outer.x, inner.bottom, outer.w, outer.bottom - inner.bottom),
        Rect(outer.x, inner.y, inner.x - outer.x, inner.h),
        Rect(inner.right, inner.y, outer.right - inner.right, inner.h),
    )
    return [strip for strip in strips if strip]
