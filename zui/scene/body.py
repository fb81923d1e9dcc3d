"""The part of an actor that has a place, a box and a picture."""

from __future__ import annotations

from math import floor
from typing import TYPE_CHECKING, Any

from pygame import FRect, Rect, Surface
from pygame.sprite import Sprite
from pygame.typing import Point, RectLike

from zui.scene.geometry import SNAP, Box

if TYPE_CHECKING:
    from zui.scene.grid import Grid

BLANK = Surface((0, 0))
_update = FRect.update  # goes past Box's reporting


class Body(Sprite):
    """A sprite that keeps its position, its `rect`, its picture and the spatial index in step."""

    def __init__(
        self, x: float, y: float, image: Surface | None, size: Point | None, anchor: Point
    ) -> None:
        super().__init__()
        self._x, self._y, self._z = x, y, 0.0
        self._anchor = (anchor[0], anchor[1])
        self._image = image
        self._visible = True
        self._grids: list[Grid] = []
        self._box: Box | None = None  # made on first use, as keeping it up is half a move's cost
        self._spot = Rect(0, 0, 0, 0)  # where the picture goes, in the room
        self._sized = size is not None
        self._size: tuple[float, float] = (0, 0)
        self._resize(size or (0, 0))
        self._dress()

    @property
    def x(self) -> float:
        """Where the anchor is in the room, across."""
        return self._x

    @x.setter
    def x(self, value: float) -> None:
        self._place(value, self._y)

    @property
    def y(self) -> float:
        """Where the anchor is in the room, down. Drawing is sorted by it."""
        return self._y

    @y.setter
    def y(self, value: float) -> None:
        self._place(self._x, value)

    @property
    def pos(self) -> tuple[float, float]:
        """`x` and `y` together."""
        return self._x, self._y

    @pos.setter
    def pos(self, value: Point) -> None:
        self._place(value[0], value[1])

    @property
    def z(self) -> float:
        """Height above the floor. It lifts the picture, and neither the box nor the sorting."""
        return self._z

    @z.setter
    def z(self, value: float) -> None:
        self._z = value
        self._dress()

    @property
    def size(self) -> tuple[float, float]:
        """The size of the collision box. Unless it is set, it is that of the first image."""
        return self._size

    @size.setter
    def size(self, value: Any) -> None:  # Any lets a subclass write `size = (8, 8)`
        self._sized = True
        self._resize(value)
        self._place(self._x, self._y)

    @property
    def anchor(self) -> tuple[float, float]:
        """The fraction of the box, and of the picture, that sits at `pos`."""
        return self._anchor

    @anchor.setter
    def anchor(self, value: Any) -> None:
        self._anchor = (value[0], value[1])
        self._resize(self._size)
        self._dress()

    @property
    def rect(self) -> FRect:
        """The collision box. Editing it moves or resizes the actor."""
        if self._box is None:
            self._box = Box(0, 0, 0, 0)
            object.__setattr__(self._box, "edited", self._follow_box)
            self._place(self._x, self._y)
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
            self._dress()

    @property
    def picture_rect(self) -> Rect:
        """Where the picture is in the room. It follows the actor, so read it but do not edit it."""
        return self._spot

    @property
    def visible(self) -> bool:
        """Whether it is drawn. A hidden actor still steps and collides."""
        return self._visible

    @visible.setter
    def visible(self, value: bool) -> None:
        self._visible = value
        self._dress()

    def _place(self, x: float, y: float) -> None:
        try:
            self._spot.topleft = floor(x) - self._lift_x, floor(y) - self._lift_y
        except (ValueError, OverflowError):
            raise self._not_finite(x, y) from None
        self._x = x
        self._y = y
        if self._box is not None:
            left, top = self._origin
            _update(self._box, (x - left + SNAP - SNAP, y - top + SNAP - SNAP), self._size)
            for grid in self._grids:
                grid.stale[self] = None  # type: ignore[index]

    def _not_finite(self, x: float, y: float) -> ValueError:
        return ValueError(
            f"This {type(self).__name__} cannot go to ({x}, {y}). Keep its position, vx and vy "
            "finite: look for a division by a distance that may be zero."
        )

    def _resize(self, size: Point) -> None:
        if size[0] < 0 or size[1] < 0:
            raise ValueError(f"An actor's size cannot be negative, as {size} is.")
        self._size = width, height = size[0] + SNAP - SNAP, size[1] + SNAP - SNAP
        self._origin = width * self._anchor[0], height * self._anchor[1]

    def _dress(self) -> None:
        image = self._image
        if image is not None and not self._sized:
            self._sized = True
            self._resize(image.size)
        self._shown = image if image is not None and self._visible else BLANK
        self._blit = self._shown, self._spot  # kept ready, as `_spot` moves in place
        self._spot.size = width, height = self._shown.size
        self._lift_x = int(width * self._anchor[0])
        self._lift_y = int(height * self._anchor[1]) + round(self._z)
        self._place(self._x, self._y)

    def _follow_box(self) -> None:
        box = self.rect
        if box.size != self._size:
            self._sized = True
            self._resize(box.size)
        self._place(box.x + self._origin[0], box.y + self._origin[1])
