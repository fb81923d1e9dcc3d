"""Turns a shape into blits. A large one is cut into tiles, and only those in use are made."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby, pairwise, product
from math import ceil, floor, isfinite
from typing import Any

from pygame import FRect, Rect, Surface

from zui.base.blits import Blit, cropped
from zui.base.cache import Cache, surface_bytes
from zui.base.geometry import Box, Point
from zui.base.pixels import RGBA, filled, multiply
from zui.base.rects import around
from zui.paint import outlines
from zui.paint.shapes import Kind, Place, Shape
from zui.theme.colors import premultiplied
from zui.theme.shapes import svg_mask

TILE = 192  # pixels
FARTHEST = 500_000.0  # pixels; SDL's rasteriser overflows at a few times this
SUBPIXELS = 4  # shapes that differ by less than one of these share a picture
POINT_BYTES = 200
MOST_CONTROLS = 16  # of a Bézier curve, whose cost grows with their square


def check_shape(shape: Shape) -> None:
    """Raise ValueError if a shape cannot be drawn."""
    kind, _, points, width, numbers = shape
    try:
        for x, y in points:
            isfinite(x), isfinite(y)
    except (TypeError, ValueError):
        raise ValueError(
            f"A shape's points are pairs of numbers, such as (10, 20), not {points!r:.80}."
        ) from None
    if not 0 <= width <= FARTHEST:
        raise ValueError(f"A shape cannot take width={width!r}. Pass a finite number from 0.")
    if numbers and numbers[0] < 0:
        raise ValueError(f"A shape cannot take radius={numbers[0]!r}. Pass a number from 0.")
    if kind == "bezier" and len(points) > MOST_CONTROLS:
        raise ValueError(f"bezier() takes at most {MOST_CONTROLS} points. For more, use curve().")


def shape_blits(
    shape: Shape, color: RGBA, mapping: Box, scale: float, area: Rect, cache: Cache[Hashable, Any]
) -> list[Blit]:
    """Return blits that cover at least the part of a shape within an area of device pixels.

    `mapping` has the pixel of the shape's origin, and how many pixels its units take, across and
    down. `scale` is the same for widths and radii.
    """
    kind, _, points, width, numbers = shape
    if not all(map(isfinite, numbers)):
        return []
    if numbers:
        numbers = min(numbers[0] * scale, FARTHEST), *numbers[1:]
    width = min(width * scale, FARTHEST)
    blits: list[Blit] = []
    for run in _runs(kind, points, mapping):
        if kind == "rect":
            blits += _rectangle(run, width, color, area, cache)
        else:
            blits += _tiles(kind, run, width, numbers, color, area, cache)
    return blits


def _runs(kind: Kind, points: Sequence[Place], mapping: Box) -> list[list[Point]]:
    """Return the points in pixels, in runs that are parted where a line has a gap."""
    left, top, across, down = mapping
    pixels = [(left + float(x) * across, top + float(y) * down) for x, y in points]
    if all(abs(x) + abs(y) < FARTHEST for x, y in pixels):
        return [pixels] if pixels else []
    runs = [
        [(min(max(x, -FARTHEST), FARTHEST), min(max(y, -FARTHEST), FARTHEST)) for x, y in run]
        for is_finite, run in groupby(pixels, lambda point: all(map(isfinite, point)))
        if is_finite
    ]
    return runs if kind in ("lines", "curve") or not runs else [[p for run in runs for p in run]]


def _rectangle(
    corners: list[Point], width: float, color: RGBA, area: Rect, cache: Cache[Hashable, Any]
) -> Iterator[Blit]:
    left, top, right, bottom = (floor(each + 0.5) for each in (*corners[0], *corners[-1]))
    box = Rect(left, top, right - left, bottom - top)
    box.normalize()
    line = max(round(width), 1)
    hollow = width and min(box.size) > 2 * line
    for part in around(box, box.inflate(-2 * line, -2 * line)) if hollow else [box]:
        if part := part.clip(area):
            key = size, _ = (min(part.w, TILE), min(part.h, TILE)), color
            if (tile := cache.get(key)) is None:
                tile = filled(size, color)
                cache.put(key, tile, surface_bytes(tile))
            places = product(range(part.x, part.right, TILE), range(part.y, part.bottom, TILE))
            yield from cropped([(tile, place) for place in places], part)


class _Path:
    """A shape as straight lines, in pixels from its own corner."""

    def __init__(
        self, kind: Kind, points: Sequence[Point], width: float, numbers: tuple[float, ...]
    ) -> None:
        self.is_filled = not width and kind in ("polygon", "arc")
        if kind == "arc":
            radius, start, end = numbers
            points = outlines.arc(points[0], radius, start, end, self.is_filled)
        elif kind in ("curve", "bezier"):
            points = (outlines.spline if kind == "curve" else outlines.bezier)(points)
        elif kind == "polygon":
            points = [*points, points[0]]
        self.points, self.reach = points, ceil(width / 2) + 1
        across, down = zip(*points, strict=True)
        left, top = floor(min(across)) - self.reach, floor(min(down)) - self.reach
        right, bottom = ceil(max(across)) + self.reach, ceil(max(down)) + self.reach
        self.bounds = Rect(left, top, right - left, bottom - top)
        self._paint = 'fill="#fff"'
        if not self.is_filled:
            self._paint = (
                f'fill="none" stroke="#fff" stroke-width="{width}" '
                'stroke-linecap="round" stroke-linejoin="round"'
            )
        self._texts = [f"{x:.2f} {y:.2f}" for x, y in points]

    def tiles(self, area: Rect) -> Iterator[Rect]:
        """Yield the tiles that reach into an area. Their grid never moves, so neither do pixels."""
        bounds, area = self.bounds, area.clip(self.bounds)
        for x in range(area.x - (area.x - bounds.x) % TILE, area.right, TILE) if area else ():
            for y in range(area.y - (area.y - bounds.y) % TILE, area.bottom, TILE):
                yield bounds.clip(x, y, TILE, TILE)

    def draw(self, tile: Rect, color: RGBA) -> Surface | None:
        """Return the picture of one tile, or None if the shape misses it."""
        if not (path := self._within(tile)):
            return None
        moved = f'transform="translate({-tile.x} {-tile.y})"'
        picture = svg_mask(tile.size, f'<path {moved} d="{path}" {self._paint}/>')
        multiply(picture, premultiplied(color))
        return picture

    def _within(self, tile: Rect) -> str:
        texts = self._texts
        if self.is_filled or tile == self.bounds:
            return "M" + "L".join(texts)
        crosses = FRect(tile).inflate(2 * self.reach + 2, 2 * self.reach + 2).clipline
        path, last = [], -1
        for index, (start, end) in enumerate(pairwise(self.points)):
            if crosses(start, end):
                path.append(("" if last == index else f"M{texts[index]}") + f"L{texts[index + 1]}")
                last = index + 1
        return "".join(path)


def _tiles(
    kind: Kind,
    points: list[Point],
    width: float,
    numbers: tuple[float, ...],
    color: RGBA,
    area: Rect,
    cache: Cache[Hashable, Any],
) -> Iterator[Blit]:
    if kind == "lines" and width and all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise(points)):
        # Level and upright lines are sharp only on whole pixels.
        width = max(round(width), 1)
        half = width % 2 / 2
        points = [(floor(x - half + 0.5) + half, floor(y - half + 0.5) + half) for x, y in points]
    left, top = floor(points[0][0]), floor(points[0][1])
    own = tuple((round((x - left) * SUBPIXELS), round((y - top) * SUBPIXELS)) for x, y in points)
    key = kind, own, width, numbers
    if (path := cache.get(key)) is None:
        path = _Path(kind, [(x / SUBPIXELS, y / SUBPIXELS) for x, y in own], width, numbers)
        cache.put(key, path, len(path.points) * POINT_BYTES)
    for tile in path.tiles(area.move(-left, -top)):
        if (picture := cache.get(name := (path, tile.topleft, color), False)) is False:
            picture = path.draw(tile, color)
            cache.put(name, picture, surface_bytes(picture) if picture else 0)
        if picture:
            yield picture, (left + tile.x, top + tile.y)
