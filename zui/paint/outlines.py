"""Turns curves and arcs into runs of short straight lines."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, cos, dist, radians, sin, sqrt

from pygame import Vector2

from zui.base.geometry import Point
from zui.paint.shapes import FULL_TURN

MOST_STEPS = 512


def bezier(controls: Sequence[Point]) -> list[Point]:
    """Return points along the Bézier curve with these controls."""
    steps = _steps(sum(dist(*pair) for pair in pairwise(controls)))
    points = []
    for step in range(steps + 1):
        level = [Vector2(each) for each in controls]
        while len(level) > 1:
            level = [first.lerp(second, step / steps) for first, second in pairwise(level)]
        points.append((level[0].x, level[0].y))
    return points


def spline(knots: Sequence[Point]) -> list[Point]:
    """Return points along the Catmull-Rom curve through these."""
    padded, points = [Vector2(each) for each in (knots[0], *knots, knots[-1])], [knots[0]]
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        controls = start, start + (end - before) / 6, end - (after - start) / 6, end
        points += bezier([(each.x, each.y) for each in controls])[1:]
    return points


def arc(center: Point, radius: float, start: float, end: float, filled: bool) -> list[Point]:
    """Return points along an arc, and for a slice its centre too."""
    (x, y), sweep = center, min(max(end - start, -FULL_TURN), FULL_TURN)
    steps = 2 * _steps(radius * radians(abs(sweep)) * 2)
    angles = [radians(start + sweep * step / steps) for step in range(steps + 1)]
    points = [(x + radius * cos(angle), y - radius * sin(angle)) for angle in angles]
    return [*points, center] if filled and abs(sweep) < FULL_TURN else points


def _steps(length: float) -> int:
    """So many straight pieces stray from a curve of this length by a fraction of a pixel."""
    return min(ceil(sqrt(length) * 1.2) + 1, MOST_STEPS)
