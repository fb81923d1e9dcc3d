"""High DPI: how many pixels a surface has to each point of the window that shows it."""

from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Surface


class Density(NamedTuple):
    """What a point is worth in a surface's pixels, and in the positions of mouse events."""

    pixels: float = 1.0
    mouse: float = 1.0


ORDINARY = Density()

# pygame cannot say which window a surface belongs to: only events name windows. What one UI has
# learnt is kept with the surface, so that another, which has had no event yet, draws at that size.
known: WeakKeyDictionary[Surface, Density] = WeakKeyDictionary()


def density_of(surface: Surface, window: pygame.Window | None) -> Density:
    """Return the density of a surface that is no subsurface. `window` may be the one it is for."""
    if surface is pygame.display.get_surface():
        size = pygame.display.get_window_size()
        # Under SCALED the sizes differ too, but only a window's own surface is PREALLOC.
        if size != surface.size and surface.get_flags() & pygame.PREALLOC:
            return Density(_ratio(surface, size) or 1)
    elif window is not None and (ratio := _ratio(surface, window.size)):
        with suppress(pygame.error):  # a window that the GPU draws may have no surface
            if ratio == 1 or window.get_surface().size == surface.size:
                known[surface] = Density(ratio)
    return known.get(surface, ORDINARY)


def _ratio(surface: Surface, points: tuple[int, int]) -> float | None:
    """Return the factor, from 1 up, that takes both sides of a window to those of a surface."""
    if not 0 < points[0] <= surface.width:
        return None
    ratio = surface.width / points[0]
    if abs(points[1] * ratio - surface.height) > 2 * ratio:
        return None
    # The sides are rounded, which would else make 1.5 a little different for each size.
    usual = round(ratio * 20) / 20
    return usual if abs(points[0] * usual - surface.width) <= usual else ratio
