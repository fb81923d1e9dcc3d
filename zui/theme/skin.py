"""A skin: the picture behind a widget, at any size and scale."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import inf
from typing import Any

import pygame
from pygame import Rect, Surface

from zui.base.cache import Cache, surface_bytes
from zui.base.pixels import RGBA, blank, lay, multiply
from zui.base.rects import Edges, grown
from zui.theme.values import Sides

Pictures = Cache[Hashable, Any]

NO_EDGES: Edges = (0, 0, 0, 0)


class Skin:
    """The picture behind a widget. Its methods work in device pixels, with premultiplied alpha."""

    size: tuple[float, float] | None = None
    """The size of its art in UI units, or None if it is drawn from colours."""
    frame: Sides = (0, 0, 0, 0)
    """The thickness of its frame in UI units, which contents should keep clear of."""

    radius = 0.0
    """The largest radius of its drawn corners, in UI units."""

    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures

    def rounding(self, scale: float) -> Hashable:
        """Return a key that is equal for scales so close that they give the same pixels."""
        return scale

    def margin(self, scale: float) -> Edges:
        """Return how far the picture reaches outside the box: left, top, right, bottom."""
        return NO_EDGES

    def ends(self, width: int, height: int, scale: float) -> tuple[float, float]:
        """Return how far in from the edges all columns of pixels are alike, and all rows."""
        return inf, inf

    def image(self, width: int, height: int, scale: float) -> Surface:
        """Return the picture for a box, with its margin. It is shared, so do not change it."""
        return self.stamp(width, height, scale)[0]

    def draw(self, surface: Surface, box: Rect, scale: float) -> None:
        """Paint the picture round `box` onto a cleared surface, within the surface's clip."""
        raise NotImplementedError

    def solid_band(self, width: int, height: int, scale: float) -> Rect | None:
        """Return one large rectangle with no see-through pixel, relative to the box, or None."""
        return None

    def solid(self, width: int, height: int, scale: float) -> list[Rect]:
        """Return separate rectangles with no see-through pixel, relative to the box."""
        area = self.solid_band(width, height, scale)
        return [area] if area else []

    def stamp(self, width: int, height: int, scale: float) -> tuple[Surface, int, int]:
        """Return `image`, and how far it reaches to the left of the box and above it."""
        key = (self, width, height, self.rounding(scale))
        stamp: tuple[Surface, int, int] | None = self._pictures.get(key)
        if stamp is None:
            left, top, right, bottom = self.margin(scale)
            box = Rect(left, top, max(width, 0), max(height, 0))
            image = blank(box.right + right, box.bottom + bottom)
            self.draw(image, box, scale)
            stamp = image, left, top
            self._pictures.put(key, stamp, surface_bytes(image))
        return stamp

    def plain(self, width: int, height: int, scale: float) -> tuple[Rect, RGBA] | None:
        """Return a large rectangle of one opaque colour, relative to the box, and that colour."""
        return None


class MissingArt(Skin):
    """Stands for a sprite that has not been added. Only drawing it is a mistake, so that warns."""

    def __init__(self, warn: Callable[[], object], pictures: Pictures) -> None:
        super().__init__(pictures)
        self._warn = warn

    def draw(self, surface: Surface, box: Rect, scale: float) -> None:
        self._warn()
        pygame.draw.rect(surface, "magenta", box, 2)


class CrossFade(Skin):
    """One skin part of the way to another. Either may be None."""

    def __init__(self, start: Skin | None, end: Skin | None, t: float, pictures: Pictures) -> None:
        super().__init__(pictures)
        weight = round(t * 255)
        if end is not None:
            self.size, self.frame, self.radius = end.size, end.frame, end.radius
        self._layers = [(s, w) for s, w in ((start, 255 - weight), (end, weight)) if s]

    def margin(self, scale: float) -> Edges:
        margins = [skin.margin(scale) for skin, _ in self._layers]
        left, top, right, bottom = map(max, NO_EDGES, *margins)
        return left, top, right, bottom

    def ends(self, width: int, height: int, scale: float) -> tuple[float, float]:
        ends = [skin.ends(width, height, scale) for skin, _ in self._layers]
        across, down = map(max, (1, 1), *ends)
        margin = max(self.margin(scale))
        return across + margin, down + margin

    def draw(self, surface: Surface, box: Rect, scale: float) -> None:
        area = surface.get_clip().clip(grown(box, self.margin(scale)))
        if not area:
            return
        total = blank(*area.size)
        for skin, weight in self._layers:
            layer = blank(*area.size)
            skin.draw(layer, box.move(-area.x, -area.y), scale)
            multiply(layer, (weight,) * 4)
            total.blit(layer, (0, 0), None, pygame.BLEND_RGBA_ADD)
        lay(surface, total, area.topleft)

    def solid_band(self, width: int, height: int, scale: float) -> Rect | None:
        if len(self._layers) < 2:
            return None
        first, second = (skin.solid_band(width, height, scale) for skin, _ in self._layers)
        return (first.clip(second) or None) if first and second else None


@lru_cache(256)
def scaled(lengths: tuple[float, ...], scale: float) -> Edges:
    """Return four lengths in whole device pixels. One that is not zero stays visible."""
    a, b, c, d = (max(1, int(length * scale + 0.4)) if length else 0 for length in lengths)
    return a, b, c, d
