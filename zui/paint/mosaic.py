"""Stretches a large picture in tiles, so that only the part in view is ever scaled."""

from collections.abc import Hashable, Iterator
from itertools import product

import pygame
from pygame import Rect, Surface

from zui.base.blits import Blit
from zui.base.pixels import faded, with_alpha

TILE = 256  # pixels, once stretched


class Mosaic:
    """Keeps the tiles that the last painting used, for the next."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, Surface] = {}
        self._used: dict[Hashable, Surface] = {}

    def start(self) -> None:
        """Begin a painting."""
        self._kept, self._used = self._used, {}

    def blits(
        self, picture: Surface, box: Rect, area: Rect, opacity: float, is_raw: bool
    ) -> Iterator[Blit]:
        """Yield what covers `area` of a picture that fills `box`. Raw is not premultiplied."""
        area = area.clip(box).move(-box.x, -box.y)
        if not (area and all(picture.size)):
            return
        columns = _cuts(picture.width, box.w, area.left, area.right)
        rows = _cuts(picture.height, box.h, area.top, area.bottom)
        for (left, wide, x, width), (top, high, y, height) in product(columns, rows):
            key = picture, left, top, wide, high, width, height, opacity
            if (tile := self._kept.get(key)) is None:
                tile = picture.subsurface(left, top, wide, high)
                tile = with_alpha(tile).premul_alpha() if is_raw else tile
                scale = pygame.transform.smoothscale if width < wide else pygame.transform.scale
                tile = faded(scale(tile, (width, height)), opacity)
            self._used[key] = tile
            yield tile, (box.x + x, box.y + y)


def _cuts(source: int, target: int, start: int, end: int) -> Iterator[tuple[int, int, int, int]]:
    """Yield the start and length of each tile along one axis, before and after stretching."""
    step = max(TILE * source // target, 1)
    first = start * source // target // step * step
    for at in range(first, min(end * source // target + 1, source), step):
        stop = min(at + step, source)
        low, high = at * target // source, stop * target // source
        if step == 1:  # one pixel may be far larger than the view
            low, high = max(low, start), min(high, end)
        if high > low:
            yield at, stop - at, low, high - low
