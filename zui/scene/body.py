"""The part of an actor that has a place, a box and a picture."""

from __future__ import annotations

from functools import lru_cache
from math import floor, isfinite, trunc
from typing import TYPE_CHECKING, Any, Self

from pygame import FRect, Rect, Surface
from pygame.sprite import Sprite
from pygame.typing import Point, RectLike

from zui.scene.geometry import SNAP, Box
from zui.scene.table import BLANK, HEIGHT, LEFT, TOP, VX, VY, WIDTH, ActorRow, X, Y

if TYPE_CHECKING:
    from zui.scene.spatial import SpatialHash

Pair = tuple[float, float]

_update = FRect.update  # goes past Box's reporting


class Body(Sprite):
    """A sprite that keeps its position, its `rect`, its picture and the spatial index in step.

    `rect` and `picture_rect` are made on first use. Until then its room can move it in bulk.
    """

    _row: ActorRow
    _pos: Pair | None  # a copy of the row's, which a move in bulk clears

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        # A subclass may set a velocity before it calls `__init__`.
        body = super().__new__(cls)
        body._row = ActorRow()
        return body

    def __init__(
        self, x: float, y: float, image: Surface | None, size: Point | None, anchor: Point
    ) -> None:
        super().__init__()
        self._z = 0.0
        self._anchor = (anchor[0], anchor[1])
        self._image = image
        self._visible = True
        self._grids: list[SpatialHash] = []
        self._box: Box | None = None
        self._picture_rect: Rect | None = None
        self._has_rects = False
        self._sized = size is not None
        self._size: Pair = (0, 0)
        self._resize(size or (0, 0))
        self._place(x, y)
        self._update_picture()

    @property
    def x(self) -> float:
        """Where the anchor is in the room, across."""
        return (self._pos or self._read_pos())[0]

    @x.setter
    def x(self, value: float) -> None:
        self._place(value, (self._pos or self._read_pos())[1])

    @property
    def y(self) -> float:
        """Where the anchor is in the room, down. Drawing is sorted by it."""
        return (self._pos or self._read_pos())[1]

    @y.setter
    def y(self, value: float) -> None:
        self._place((self._pos or self._read_pos())[0], value)

    @property
    def pos(self) -> tuple[float, float]:
        """`x` and `y` together."""
        return self._pos or self._read_pos()

    @pos.setter
    def pos(self, value: Point) -> None:
        self._place(value[0], value[1])

    @property
    def vx(self) -> float:
        """How far it moves across in each step."""
        return self._vx

    @vx.setter
    def vx(self, value: float) -> None:
        self._vx = self._row.numbers[self._row.start + VX] = value

    @property
    def vy(self) -> float:
        """How far it moves down in each step."""
        return self._vy

    @vy.setter
    def vy(self, value: float) -> None:
        self._vy = self._row.numbers[self._row.start + VY] = value

    @property
    def z(self) -> float:
        """Height above the floor. It lifts the picture, and neither the box nor the sorting."""
        return self._z

    @z.setter
    def z(self, value: float) -> None:
        self._z = value
        self._update_picture()

    @property
    def size(self) -> tuple[float, float]:
        """The size of the collision box. Unless it is set, it is that of the first image."""
        return self._size

    @size.setter
    def size(self, value: Any) -> None:  # Any lets a subclass write `size = (8, 8)`
        self._sized = True
        self._resize(value)
        self._update_rects()

    @property
    def anchor(self) -> tuple[float, float]:
        """The fraction of the box, and of the picture, that sits at `pos`."""
        return self._anchor

    @anchor.setter
    def anchor(self, value: Any) -> None:
        self._anchor = (value[0], value[1])
        self._resize(self._size)
        self._update_picture()

    @property
    def rect(self) -> FRect:
        """The collision box. Editing it moves or resizes the actor."""
        if self._box is None:
            self._box, self._has_rects = Box(0, 0, 0, 0), True
            object.__setattr__(self._box, "edited", self._follow_box)
            self._update_rects()
        return self._box

    @rect.setter
    def rect(self, value: RectLike | None) -> None:
        self.rect.update((self.pos, (0, 0)) if value is None else value)

    @property
    def image(self) -> Any:
        """The picture, a `Surface`. With none the actor draws nothing."""
        return self._image

    @image.setter
    def image(self, value: Any) -> None:
        if value is not self._image:
            self._image = value
            self._update_picture()

    @property
    def picture_rect(self) -> Rect:
        """Where the picture is in the room. It follows the actor, so read it but do not edit it."""
        if self._picture_rect is None:
            self._picture_rect, self._has_rects = Rect(0, 0, 0, 0), True
            self._update_rects()
        return self._picture_rect

    @property
    def visible(self) -> bool:
        """Whether it is drawn. A hidden actor still steps and collides."""
        return self._visible

    @visible.setter
    def visible(self, value: bool) -> None:
        self._visible = value
        self._update_picture()

    def _place(self, x: float, y: float) -> None:
        if not isfinite(x + y):
            raise self._not_finite(x, y)
        numbers, start = self._row.numbers, self._row.start
        self._pos = x, y
        numbers[start + X] = x
        numbers[start + Y] = y
        if self._has_rects:
            if self._picture_rect is not None:
                self._picture_rect.update(self._picture_area())
            if self._box is not None:
                left, top = self._origin
                _update(self._box, (x - left + SNAP - SNAP, y - top + SNAP - SNAP), self._size)
                for grid in self._grids:
                    grid.stale[self] = None  # type: ignore[index]

    def _read_pos(self) -> Pair:
        """Catch up with a move in bulk. A whole position is an int, so that it can index a map."""
        numbers, start = self._row.numbers, self._row.start
        x, y = numbers[start + X], numbers[start + Y]
        self._pos = trunc(x) if x.is_integer() else x, trunc(y) if y.is_integer() else y
        return self._pos

    def _update_rects(self) -> None:
        if self._has_rects:
            self._place(*self.pos)

    def _picture_area(self) -> tuple[float, float, float, float]:
        numbers, start = self._row.numbers, self._row.start
        left = floor(numbers[start + X]) + numbers[start + LEFT]
        top = floor(numbers[start + Y]) + numbers[start + TOP]
        return left, top, numbers[start + WIDTH], numbers[start + HEIGHT]

    def _not_finite(self, x: float, y: float) -> ValueError:
        return ValueError(
            f"This {type(self).__name__} cannot go to ({x}, {y}). Keep its position, vx and vy "
            "finite: look for a division by a distance that may be zero."
        )

    def _resize(self, size: Point) -> None:
        if size[0] < 0 or size[1] < 0:
            raise ValueError(f"An actor's size cannot be negative, as {size} is.")
        self._size, self._origin = _size_and_origin(size[0], size[1], self._anchor)

    def _update_picture(self) -> None:
        image = self._image
        if image is not None and not self._sized:
            self._sized = True
            self._resize(image.size)
        shown = image if image is not None and self._visible else BLANK
        row, (width, height) = self._row, shown.size
        numbers, start = row.numbers, row.start
        row.pictures[row.index] = shown
        numbers[start + WIDTH], numbers[start + HEIGHT] = width, height
        numbers[start + LEFT] = -int(width * self._anchor[0])
        numbers[start + TOP] = -int(height * self._anchor[1]) - round(self._z)
        self._update_rects()

    def _follow_box(self) -> None:
        box = self.rect
        if box.size != self._size:
            self._sized = True
            self._resize(box.size)
        self._place(box.x + self._origin[0], box.y + self._origin[1])


@lru_cache(256)  # so that like actors share these, and queries read less memory
def _size_and_origin(width: float, height: float, anchor: Pair) -> tuple[Pair, Pair]:
    width, height = width + SNAP - SNAP, height + SNAP - SNAP
    return (width, height), (width * anchor[0], height * anchor[1])
