"""What can be told about a background from a small sample, without painting all of it."""

from math import ceil
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from zui.base.blits import Blit
from zui.base.pixels import CLEAR
from zui.base.rects import Edges, shrunk
from zui.paint.skin_pieces import WIDEST_END, skin_pieces
from zui.theme import Skin
from zui.theme.skin import Pictures

SAMPLE_BYTES = 200
_NOTHING = Rect(0, 0, 0, 0)


class Ground(NamedTuple):
    """The parts of a background over which content can scroll by having its pixels moved."""

    plain: Rect = _NOTHING  # has one `color`, which is premultiplied
    color: tuple[int, ...] = ()
    same_columns: Rect = _NOTHING  # for scrolling across
    same_rows: Rect = _NOTHING  # for scrolling down
    blits: list[Blit] | None = None  # that paint it, if they are pieces of a small picture

    @classmethod
    def flat(cls, area: Rect, color: tuple[int, ...]) -> "Ground":
        """Return a ground that is one colour in an area."""
        return cls(area, color, area, area)

    def still_under(self, dx: int, dy: int) -> Rect:
        """Return the part that looks the same after a move."""
        return self.plain if dx and dy else self.same_columns if dx else self.same_rows


def ground_of(skin: Skin | None, size: tuple[int, int], scale: float, kept: Pictures) -> Ground:
    """Return what there is to know about a skin at a size."""
    box = Rect((0, 0), size)
    if skin is None:
        return Ground.flat(box, CLEAR)
    ends = max(skin.ends(*size, scale))
    if ends > WIDEST_END or min(size) < (side := 2 * ceil(ends) + 4):
        plain = skin.plain(*size, scale)
        return Ground.flat(*plain) if plain else Ground()
    key = Ground, skin, skin.rounding(scale)
    edges, lines, color = kept.get(key) or kept.put(key, _sample(skin, side, scale), SAMPLE_BYTES)
    left, top, right, bottom = edges
    plain_area = shrunk(box, (lines[0], top, lines[1], bottom))
    columns, rows = shrunk(box, (left, 0, right, 0)), shrunk(box, (0, top, 0, bottom))
    return Ground(plain_area, color, columns, rows, skin_pieces(skin, size, scale, box, kept)[0])


def _sample(skin: Skin, side: int, scale: float) -> tuple[Edges, tuple[int, int], tuple[int, ...]]:
    """Return the edges that differ from the middle, those of its middle row, and its colour."""
    image, x, y = skin.stamp(side, side, scale)
    box = image.subsurface(x, y, side, side)
    top, bottom = _odd_rows(box)
    left, right = _odd_rows(on_end := pygame.transform.rotate(box, -90))
    lines = _odd_rows(on_end.subsurface(side - 1 - side // 2, 0, 1, side))
    return (left, top, right, bottom), lines, tuple(box.get_at((side // 2, side // 2)))


def _odd_rows(picture: Surface) -> tuple[int, int]:
    """Return how many rows at the top and at the bottom lie outside the run round the middle."""
    pixels, pitch = pygame.image.tobytes(picture, "RGBA"), picture.width * 4
    rows = [pixels[start : start + pitch] for start in range(0, len(pixels), pitch)]
    middle = len(rows) // 2
    odd = [index for index, row in enumerate(rows) if row != rows[middle]]
    top = max((index + 1 for index in odd if index < middle), default=0)
    return top, max((len(rows) - index for index in odd if index > middle), default=0)
