"""Poses: how a widget is moved, turned, zoomed and tinted when it is drawn."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, cos, floor, inf, radians, sin
from typing import Literal, NamedTuple, get_args

from pygame import Rect

from zui.base.geometry import Box, Point, Size
from zui.base.rects import bounded

Tint = tuple[float, float, float, float]
"""Factors from 0 to 1 for red, green, blue and opacity."""
TransitionName = Literal[
    "fade", "scale", "slide", "slide_up", "slide_down", "slide_left", "slide_right"
]

TRANSITIONS = get_args(TransitionName)
UNTINTED: Tint = (1, 1, 1, 1)
CENTER: Point = (0.5, 0.5)
MOST_ZOOM = 64


def turned(x: float, y: float, degrees: float) -> Point:
    """Return a vector turned anticlockwise on the screen. Quarter turns are exact."""
    if not degrees:
        return x, y
    across, up = cos(radians(degrees)), sin(radians(degrees))
    if not degrees % 90:
        across, up = round(across), round(up)
    return x * across + y * up, y * across - x * up


def corners(box: Box | Rect) -> list[Point]:
    """Return a box's corners, clockwise from the top left."""
    x, y, width, height = box
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def hull(points: Iterable[Point]) -> Box:
    """Return the upright box round some points."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def covering(box: Box) -> Rect:
    """Return the smallest Rect that covers a box."""
    x, y = floor(box[0]), floor(box[1])
    return bounded(x, y, ceil(box[0] + box[2]) - x, ceil(box[1] + box[3]) - y)


def multiplied(first: Tint, second: Tint) -> Tint:
    """Return the tint that does the work of two."""
    return first[0] * second[0], first[1] * second[1], first[2] * second[2], first[3] * second[3]


def tint_of(color: Iterable[int]) -> Tint:
    """Return the tint that multiplies by an RGBA colour."""
    red, green, blue, alpha = color
    return red / 255, green / 255, blue / 255, alpha / 255


class Pose(NamedTuple):
    """A box is zoomed and then turned about its `pivot`, a pair of fractions, and then offset."""

    offset: Point = (0, 0)
    rotation: float = 0
    zoom: Point = (1, 1)
    tint: Tint = UNTINTED
    pivot: Point = CENTER

    @property
    def is_neutral(self) -> bool:
        """Whether it changes nothing."""
        return self[:4] == AT_REST[:4]

    @property
    def needs_picture(self) -> bool:
        """Whether it does more than to move and to fade, which each part can do by itself."""
        changes_pixels = bool(self.rotation) or self.zoom != (1, 1) or self.tint[:3] != (1, 1, 1)
        return changes_pixels and all(self.zoom)

    def plus(self, other: Pose) -> Pose:
        """Return the pose that has the effects of both, about the first pivot that is set."""
        if other is AT_REST:
            return self
        return Pose(
            (self.offset[0] + other.offset[0], self.offset[1] + other.offset[1]),
            self.rotation + other.rotation,
            (self.zoom[0] * other.zoom[0], self.zoom[1] * other.zoom[1]),
            multiplied(self.tint, other.tint),
            other.pivot if self.pivot is CENTER else self.pivot,
        )

    def towards(self, other: Pose, part: float) -> Pose:
        """Return the pose that lies a part, from 0 to 1, of the way to another."""
        if part >= 1:
            return other
        x, y, rotation, wide, high, red, green, blue, alpha = (
            start + (end - start) * part
            for start, end in zip(self._numbers(), other._numbers(), strict=True)
        )
        pivot = self.pivot if other.is_neutral else other.pivot
        return Pose((x, y), rotation, (wide, high), (red, green, blue, alpha), pivot)

    def apply(self, x: float, y: float, size: Size, scale: float) -> Point:
        """Return where a point of a box lands, from its top left, if the box has this `scale`."""
        left, top = self.pivot[0] * size[0], self.pivot[1] * size[1]
        x, y = turned((x - left) * self.zoom[0], (y - top) * self.zoom[1], self.rotation)
        return self.offset[0] + (left + x) * scale, self.offset[1] + (top + y) * scale

    def undo(self, x: float, y: float, size: Size, scale: float) -> Point | None:
        """Return the point that `apply` takes to this one, or None if the box has no area."""
        if not (scale and all(self.zoom)):
            return None
        left, top = self.pivot[0] * size[0], self.pivot[1] * size[1]
        x, y = (x - self.offset[0]) / scale - left, (y - self.offset[1]) / scale - top
        x, y = turned(x, y, -self.rotation)
        return left + x / self.zoom[0], top + y / self.zoom[1]

    def _numbers(self) -> tuple[float, ...]:
        return *self.offset, self.rotation, *self.zoom, *self.tint


AT_REST = Pose()


@dataclass(slots=True, eq=False)
class Motion:
    """The renderer's record of a node that has a pose, or may get one. It outlives the pictures."""

    pose: Pose | None = None  # as last drawn, which is what input follows
    steady: Pose | None = None  # the same without the theme's share, if the theme has one

    size: float | None = None  # its scale times its zoom
    resized: float = -inf  # the frame in which that last changed
    painted_at: float = 1.0  # the size of its picture, which catches up at rest

    entered: float | None = None  # when its transition began, or will
    transition: TransitionName | None = None  # the one that a staggering parent gave it

    place: Point | None = None  # where layout has it, if it glides
    first_frame: int = 0  # in which it had that
    away: Pose = AT_REST  # how far from there its glide began
    glided: float = -inf  # and when
    flying: bool = False  # it glides from another container, in front of everything


UNDRAWN = Motion()
"""Marks a node with an option of motion, until the renderer gives it a record of its own."""
