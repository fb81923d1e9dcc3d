"""Cutouts: kept pictures that are moved, turned, zoomed and tinted without being painted again."""

from __future__ import annotations

from math import floor
from typing import NamedTuple

from pygame import BLEND_PREMULTIPLIED, Rect, Surface, transform

from zui.base.blits import Blit, cropped, moved, washed
from zui.base.geometry import Point
from zui.base.limits import picture_size
from zui.base.pixels import blank, tinted
from zui.base.pose import UNTINTED, Tint, corners, covering, hull, turned
from zui.paint.display_list import DisplayList


class Placement(NamedTuple):
    """Where a picture's origin lies in pixels, and how it is zoomed and then turned about that."""

    x: float = 0
    y: float = 0
    rotation: float = 0
    zoom: Point = (1, 1)
    tint: Tint = UNTINTED
    clip: Rect | None = None

    @property
    def is_exact(self) -> bool:
        """Whether each pixel of the picture lands on one pixel."""
        return not self.rotation % 90 and abs(self.zoom[0]) == abs(self.zoom[1]) == 1

    def snapped(self) -> Placement:
        """Return it on whole pixels, if that keeps the picture sharp."""
        if not self.is_exact:
            return self
        return Placement(floor(self.x + 0.5), floor(self.y + 0.5), *self[2:])

    def point(self, x: float, y: float) -> Point:
        """Return where a point of the picture lands."""
        x, y = turned(x * self.zoom[0], y * self.zoom[1], self.rotation)
        return self.x + x, self.y + y

    def corners(self, area: Rect) -> list[Point]:
        """Return where an area's corners land, from its top left round to its bottom left."""
        return [self.point(x, y) for x, y in corners(area)]


class Cutout:
    """A picture in a display list. It is transformed only when drawn, so never for a GPU."""

    outer: DisplayList
    picture: Surface
    """Premultiplied. One of a single pixel is a colour that fills the `area`."""

    def __init__(self) -> None:
        self.area = Rect(0, 0, 0, 0)  # what the picture covers, from its origin
        self.placement = Placement()
        self.extent = Rect(0, 0, 0, 0)  # in the outer display list
        self.crisp = False  # it is pixel art, whose colours must not be mixed
        self.subject: object = None  # what an error calls it
        self._blits: list[Blit] | None = None
        self._shaped: tuple[object, Surface] | None = None

    @property
    def is_even(self) -> bool:
        """Whether it is one colour all over."""
        return self.picture.size == (1, 1)

    def show(self, placement: Placement) -> None:
        """Take a placement in the outer display list."""
        self.placement, self._blits = placement, None
        self.outer.expose(self.extent.copy())
        self.extent.update(self._reach())
        self.outer.expose(self.extent.copy())

    def draw(self, surface: Surface, area: Rect, dx: int, dy: int) -> None:
        """Blend the picture in its placement, moved by this much."""
        if (blits := self._blits) is None:
            blits = self._blits = cropped(self._posed(), self.extent)
        surface.fblits(moved(blits, dx, dy) if dx or dy else blits, BLEND_PREMULTIPLIED)

    def _repainted(self) -> None:
        self._blits = self._shaped = None

    def _reach(self) -> Rect:
        placement = self.placement
        if not (self.area and all(placement.zoom) and placement.tint[3]):
            return Rect(0, 0, 0, 0)
        reach = covering(hull(placement.corners(self.area)))
        picture_size(reach.size, self.subject)
        return reach if placement.clip is None else reach.clip(placement.clip)

    def _posed(self) -> list[Blit]:
        placement, area, picture = self.placement, self.area, self.picture
        if self.is_even and not placement.rotation % 90:
            return washed(self.extent, tinted(picture, placement.tint).get_at((0, 0)))
        shape = placement.rotation % 360, placement.zoom
        if self._shaped is None or self._shaped[0] != shape:
            if self.is_even:
                picture = blank(*area.size)
                picture.fill(self.picture.get_at((0, 0)))
            self._shaped = shape, _shaped(picture, *shape, self.crisp)
        picture = tinted(self._shaped[1], placement.tint)
        x, y = placement.point(area.x + area.w / 2, area.y + area.h / 2)
        return [
            (picture, (floor(x - picture.width / 2 + 0.5), floor(y - picture.height / 2 + 0.5)))
        ]


def _shaped(picture: Surface, rotation: float, zoom: Point, crisp: bool) -> Surface:
    """Return a picture zoomed and turned about its middle."""
    if min(zoom) < 0:
        picture = transform.flip(picture, zoom[0] < 0, zoom[1] < 0)
    wide, high, filtered = abs(zoom[0]), abs(zoom[1]), rotation % 90 and not crisp
    if filtered and wide == high:
        return transform.rotozoom(picture, rotation, wide)
    size = max(round(picture.width * wide), 1), max(round(picture.height * high), 1)
    if size != picture.size:
        picture = (transform.scale if crisp else transform.smoothscale)(picture, size)
    if filtered:
        return transform.rotozoom(picture, rotation, 1)
    return transform.rotate(picture, rotation) if rotation else picture
