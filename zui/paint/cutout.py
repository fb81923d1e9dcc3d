"""Cutouts: kept pictures that are moved, turned, zoomed and tinted without being painted again."""

from __future__ import annotations

from collections.abc import Iterator
from math import floor
from typing import NamedTuple

from pygame import BLEND_PREMULTIPLIED, BLEND_RGBA_MULT, Rect, Surface, transform

from zui.base.blits import Blit, cropped, moved, washed
from zui.base.geometry import Point
from zui.base.limits import picture_size
from zui.base.pixels import blank, multiply, tint_color, tinted, wipe
from zui.base.pose import UNTINTED, Tint, corners, covering, hull, turned
from zui.paint.display_list import DisplayList

SPARE = 1.3  # times each side, for a picture that is growing
LARGEST_SMOOTH = 200_000  # pixels; a larger picture is zoomed unfiltered until it comes to rest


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

    @property
    def is_plain(self) -> bool:
        """Whether it only moves the picture."""
        return self[2:5] == (0, (1, 1), UNTINTED)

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
        if not self.rotation:
            x, y, _, (wide, high), _, _ = self
            return corners((x + area.x * wide, y + area.y * high, area.w * wide, area.h * high))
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
        self.key = object()  # stands for the picture's texture, on a GPU
        self.repainted: list[Rect] | None = None  # since a GPU last had it, or None for all
        self._blits: list[Blit] | None = None
        self._shaped: tuple[object, Surface] | None = None
        self._faint: tuple[Tint, Surface] | None = None  # that one, tinted
        self._spare: Surface | None = None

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
        blits = self.blits()
        surface.fblits(moved(blits, dx, dy) if dx or dy else blits, BLEND_PREMULTIPLIED)

    def blits(self) -> list[Blit]:
        """Return the picture in its placement."""
        if self._blits is None:
            if self.is_even and not self.placement.rotation % 90:
                color = tinted(self.picture, self.placement.tint).get_at((0, 0))
                self._blits = washed(self.extent, color)
            else:
                self._blits = cropped(self._posed(), self.extent)
        return self._blits

    def parts(self) -> Iterator[tuple[Cutout, Placement]]:
        """Yield it and any cutouts that it leaves to a GPU, placed in the outer display list."""
        yield self, self.placement

    def flatten(self) -> None:
        """Take into the picture the cutouts that it leaves to a GPU, as it is about to leave."""

    def _forget_pose(self) -> None:
        self._blits = self._shaped = self._faint = None

    def _outdate(self, areas: list[Rect]) -> None:
        """Catch up with parts of the picture that have been repainted."""
        if self._faint is None or self._shaped is None or self._shaped[1] is not self.picture:
            self._forget_pose()
            return
        for area in areas:
            _tint(self.picture, area.move(-self.area.x, -self.area.y), *self._faint)

    def _reach(self) -> Rect:
        placement = self.placement
        if not (self.area and all(placement.zoom) and placement.tint[3]):
            return Rect(0, 0, 0, 0)
        (x, y, rotation, (wide, high), _, _), area = placement, self.area
        if rotation or wide < 0 or high < 0:
            reach = covering(hull(placement.corners(area)))
        else:
            reach = covering((x + area.x * wide, y + area.y * high, area.w * wide, area.h * high))
        picture_size(reach.size, self.subject)
        return reach if placement.clip is None else reach.clip(placement.clip)

    def _posed(self) -> list[Blit]:
        placement, area, picture = self.placement, self.area, self.picture
        if placement.is_plain and not self.is_even:
            return [(picture, (int(placement.x) + area.x, int(placement.y) + area.y))]
        if self.is_even:
            picture = blank(*area.size)
            picture.fill(self.picture.get_at((0, 0)))
        picture = self._transformed(picture, placement.rotation % 360, placement.zoom)
        x, y = placement.point(area.x + area.w / 2, area.y + area.h / 2)
        if placement.rotation % 90 and not self.crisp:
            # rotozoom turns about the middle of a pixel, which is half a pixel off both middles.
            wide, high = map(abs, placement.zoom)
            half = wide / 2 if wide == high else 0.5
            across, down = turned(half, half, placement.rotation)
            x, y = x + across - 0.5, y + down - 0.5
        corner = floor(x - picture.width / 2 + 0.5), floor(y - picture.height / 2 + 0.5)
        return [(picture, corner)]

    def _transformed(self, picture: Surface, rotation: float, zoom: Point) -> Surface:
        tint = self.placement.tint
        if not rotation and zoom[0] == zoom[1] != 1 and zoom[0] > 0:  # so it is still in motion
            size = _zoomed(picture, zoom)
            is_rough = self.crisp or size[0] * size[1] > LARGEST_SMOOTH
            scale = transform.scale if is_rough else transform.smoothscale
            picture, self._faint = scale(picture, size, self._scratch(size)), None
            if tint != UNTINTED:
                multiply(picture, tint_color(tint))
            return picture
        if self._shaped is None or self._shaped[0] != (rotation, zoom):
            self._shaped = (rotation, zoom), _shaped(picture, rotation, zoom, self.crisp)
            self._faint = None
        if tint == UNTINTED:
            return self._shaped[1]
        if self._faint is None or self._faint[0] != tint:
            picture = self._shaped[1]
            self._faint = tint, self._scratch(picture.size)
            _tint(picture, picture.get_rect(), *self._faint)
        return self._faint[1]

    def _scratch(self, size: tuple[int, int]) -> Surface:
        """Fresh memory takes longer to get than to paint, so a motion keeps using the same."""
        if self._spare is None or self._spare.width < size[0] or self._spare.height < size[1]:
            room = SPARE if size[0] > self.area.w else 1
            self._spare = blank(
                *(int(max(sides) * room) for sides in zip(size, self.area.size, strict=True))
            )
        return self._spare.subsurface((0, 0), size)


def _tint(picture: Surface, area: Rect, tint: Tint, result: Surface) -> None:
    wipe(result, tint_color(tint), area)
    result.blit(picture, (0, 0), None, BLEND_RGBA_MULT)


def _zoomed(picture: Surface, zoom: Point) -> tuple[int, int]:
    width, height = picture.width * abs(zoom[0]), picture.height * abs(zoom[1])
    return max(round(width), 1), max(round(height), 1)


def _shaped(picture: Surface, rotation: float, zoom: Point, crisp: bool) -> Surface:
    """Return a picture zoomed and turned about its middle."""
    if min(zoom) < 0:
        picture = transform.flip(picture, zoom[0] < 0, zoom[1] < 0)
    filtered = rotation % 90 and not crisp
    if filtered and abs(zoom[0]) == abs(zoom[1]):
        return transform.rotozoom(picture, rotation, abs(zoom[0]))
    if (size := _zoomed(picture, zoom)) != picture.size:
        picture = (transform.scale if crisp else transform.smoothscale)(picture, size)
    if filtered:
        return transform.rotozoom(picture, rotation, 1)
    return transform.rotate(picture, rotation) if rotation else picture
