"""Lists of premultiplied blits, which is the form that every picture takes before it is drawn."""

from collections.abc import Iterable, Sequence

import pygame
from pygame import Rect, Surface

from zui.base.limits import picture_size
from zui.base.pixels import blank

FEW = 24  # blits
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
    blits = [(strip, (area.x, y)) for y in range(area.y, area.bottom, STRIP)]
    return blits[:-1] + cropped(blits[-1:], area)


def difference(old: list[Blit], new: list[Blit]) -> Rect | None:
    """Return a rectangle outside which two lists draw the same, if only a few blits differ."""
    changed = old[len(new) :] + new[len(old) :]
    for was, now in zip(old, new, strict=False):
        if was != now:
            changed += was, now
            if len(changed) > FEW:
                return None
    return extent(changed)


def needs_alpha_target(target: Surface) -> bool:
    """Return whether premultiplied blits would leave wrong colours on a surface."""
    if target.get_bitsize() != 32:
        return True
    # Some systems give the display, and every plain surface, an alpha channel that nothing reads.
    whole = target.get_abs_parent()
    return bool(whole.get_flags() & pygame.SRCALPHA) and whole is not pygame.display.get_surface()
