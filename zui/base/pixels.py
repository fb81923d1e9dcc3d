"""Small operations on surfaces. None of them needs a display."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Rect, Surface

from zui.base.limits import LARGEST_SIDE

if TYPE_CHECKING:
    from PIL.Image import Image

RGBA = tuple[int, int, int, int]

SEAMLESS = 64  # at more than this magnification, nobody sees that pixels differ in size by one
MOST_SHRINK, ROUNDING = 8, 5  # shrinking by up to this much loses up to so many levels
TILE_WIDTH, TILE_HEIGHT = 505, 48  # an odd width, so that no copy from it is aligned
CLEAR: RGBA = (0, 0, 0, 0)
WHITE: RGBA = (255, 255, 255, 255)
BLACK: RGBA = (0, 0, 0, 255)


class PixelWatch:
    """Notices when the pixels of a surface have been changed in place."""

    def __init__(self) -> None:
        self._pixels, self._format = b"", object()

    def changed(self, surface: Surface) -> bool:
        """Return whether the surface differs from the one that was given last."""
        palette = surface.get_palette() if surface.get_bitsize() == 8 else None
        format = surface.size, surface.get_alpha(), surface.get_colorkey(), palette
        pixels: Any = surface.get_buffer() if all(surface.size) else b""
        # Unlike ==, startswith compares with a buffer quickly and without a copy.
        if format == self._format and self._pixels.startswith(pixels):
            return False
        self._pixels, self._format = bytes(pixels), format
        return True


def blank(width: int, height: int) -> Surface:
    """Return a see-through surface, which has 32 bits whatever the display has."""
    return Surface((width, height), pygame.SRCALPHA, 32)


def filled(size: tuple[int, int], color: Sequence[int]) -> Surface:
    """Return a premultiplied surface of one colour."""
    surface = Surface(size, pygame.SRCALPHA, 32)
    surface.fill(pygame.Color(*color).premul_alpha())
    return surface


def wipe(surface: Surface, color: tuple[int, ...], area: Rect) -> None:
    """Clip a 32-bit surface to an area and fill that, to paint over.

    SDL's fills and aligned copies write past the processor's cache. That makes them ten times as
    slow on a small area, and halves the speed of whatever reads the pixels next.
    """
    surface.set_clip(area)
    tile, (x, y, width, height) = _tile(color), area
    if height <= TILE_HEIGHT and width <= TILE_WIDTH:
        surface.blit(tile, area)
    else:
        rows, columns = range(y, y + height, TILE_HEIGHT), range(x, x + width, TILE_WIDTH)
        surface.fblits([(tile, (left, top)) for top in rows for left in columns])


@lru_cache(8)
def _tile(color: tuple[int, ...]) -> Surface:
    tile = blank(TILE_WIDTH, TILE_HEIGHT)
    tile.fill(color, None, pygame.BLEND_RGBA_MAX)
    tile.set_alpha(None)  # so that a blit is a plain copy
    return tile


def lay(surface: Surface, picture: Surface, position: tuple[int, int] = (0, 0)) -> None:
    """Lay a premultiplied picture over a surface."""
    surface.blit(picture, position, None, pygame.BLEND_PREMULTIPLIED)


def multiply(surface: Surface, color: RGBA) -> None:
    """Multiply every channel of a surface by those of `color`."""
    surface.fill(color, None, pygame.BLEND_RGBA_MULT)


def with_alpha(surface: Surface) -> Surface:
    """Copy any surface to 32 bits with straight alpha, honouring its colour key and its alpha."""
    copy = Surface(surface.size, pygame.SRCALPHA, 32)
    alpha = surface.get_alpha()
    if alpha is None or alpha == 255:
        copy.blit(surface, (0, 0))
    else:
        solid = surface.copy()
        solid.set_alpha(255)
        copy.blit(solid, (0, 0))
        copy.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def faded(surface: Surface, opacity: float) -> Surface:
    """Return a premultiplied surface at a fraction of its opacity."""
    return surface if opacity >= 1 else tinted(surface, (1, 1, 1, max(opacity, 0)))


def tinted(surface: Surface, tint: tuple[float, float, float, float]) -> Surface:
    """Return a premultiplied surface with its red, green, blue and opacity times these factors."""
    if tint == (1, 1, 1, 1):
        return surface
    copy = surface.copy()
    multiply(copy, tint_color(tint))
    return copy


def tint_color(tint: tuple[float, float, float, float]) -> RGBA:
    """Return what to multiply premultiplied pixels by for a tint."""
    red, green, blue, alpha = tint
    alpha *= 255
    return round(red * alpha), round(green * alpha), round(blue * alpha), round(alpha)


def overlaid(surface: Surface, tint: RGBA) -> Surface:
    """Return a premultiplied surface with a see-through colour over it, and its own alpha."""
    if not tint[3]:
        return surface
    copy = surface.copy()
    copy.fill((255 - tint[3],) * 3, None, pygame.BLEND_RGB_MULT)
    copy.blit(silhouette(surface, tint), (0, 0), None, pygame.BLEND_RGB_ADD)
    return copy


def resized(surface: Surface, width: int, height: int, smooth: bool = False) -> Surface:
    """Scale a premultiplied surface. Unless `smooth`, pixel art stays crisp and its pixels even."""
    size = width, height = min(width, LARGEST_SIDE), min(height, LARGEST_SIDE)
    if size == surface.size:
        return surface
    if width <= 0 or height <= 0 or not surface.width or not surface.height:
        return Surface((max(0, width), max(0, height)), pygame.SRCALPHA, 32)
    # Whole multiples first, so that only the seams between pixels are ever blended.
    whole = ceil(width / surface.width), ceil(height / surface.height)
    if min(whole) > SEAMLESS and not smooth:
        return pygame.transform.scale(surface, size)
    if whole != (1, 1) and smooth:  # smoothscale would cut half a pixel off two of the edges
        from PIL.Image import Resampling, frombytes

        image = frombytes("RGBa", surface.size, _bytes(surface))
        return _surface(image.resize(size, Resampling.BILINEAR))
    if whole != (1, 1):
        surface = pygame.transform.scale_by(surface, whole)
    while surface.size != size:
        step = max(width, surface.width // MOST_SHRINK), max(height, surface.height // MOST_SHRINK)
        surface = _shrunk(surface, step)
    return surface


def _shrunk(surface: Surface, size: tuple[int, int]) -> Surface:
    """`smoothscale` rounds down, so that even an opaque colour would turn a little transparent."""
    smooth = pygame.transform.smoothscale(surface, size)
    restored = smooth.copy()
    restored.fill((ROUNDING,) * 4, None, pygame.BLEND_RGBA_ADD)
    restored.blit(pygame.transform.scale(surface, size), (0, 0), None, pygame.BLEND_RGBA_MIN)
    restored.blit(smooth, (0, 0), None, pygame.BLEND_RGBA_MAX)
    return restored


def load_pillow() -> None:
    """Import what `straight` and smooth enlarging need now, as that takes half of a frame."""
    straight(blank(1, 1))


def straight(surface: Surface) -> Surface:
    """Undo premultiplication, which pygame cannot."""
    from PIL.Image import frombytes

    return _surface(frombytes("RGBA", surface.size, _bytes(surface), "raw", "RGBa"))


def _bytes(surface: Surface) -> Any:
    """The order of the colours is kept as it is in memory, and only alpha has to come last."""
    if surface.get_masks()[0] == 0xFF0000 and surface.get_masks()[3] and all(surface.size):
        return surface.copy().get_buffer()  # several times as quick
    return pygame.image.tobytes(surface, "BGRA")


def _surface(image: "Image") -> Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "BGRA")


def silhouette(surface: Surface, color: RGBA, radius: int = 0, square: bool = False) -> Surface:
    """Return a surface's shape in one colour, premultiplied, grown by `radius` on every side."""
    shape = Surface((surface.width + 2 * radius, surface.height + 2 * radius), pygame.SRCALPHA, 32)
    shape.blit(surface, (radius, radius), special_flags=pygame.BLEND_RGBA_MAX)
    # Growing by squares and crosses in turn gives an octagon, which passes for a disc.
    for step in range(radius):
        around = [(-1, 0), (1, 0), (0, -1), (0, 1)]
        if square or step % 3 == 0:
            around += [(-1, -1), (1, -1), (-1, 1), (1, 1)]
        grown = shape.copy()
        shape.fblits([(grown, offset) for offset in around], pygame.BLEND_RGBA_MAX)
    shape.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    shape.fill(color, special_flags=pygame.BLEND_RGBA_MULT)
    return shape.premul_alpha()
