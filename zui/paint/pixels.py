"""Small operations on premultiplied surfaces and lists of blits."""

from collections.abc import Iterable, Sequence

import pygame
from pygame import Rect, Surface

Blit = tuple[Surface, tuple[int, int]]

LARGEST_SIDE = 8192  # pixels, of a canvas or an embedded game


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

    return [
        (image.subsurface(left, top, width, height), (x, y))
        for left, x, width in runs(image.width, extra[0])
        for top, y, height in runs(image.height, extra[1])
    ]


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
