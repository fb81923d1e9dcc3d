"""The part of a room that is in view."""

from __future__ import annotations

from math import floor
from typing import TYPE_CHECKING

from pygame import Rect
from pygame.typing import Point

if TYPE_CHECKING:
    from zui.scene.actor import Actor


class Camera:
    """A view of the room. Set `target` to follow an actor, or move `rect` yourself.

    The view stays inside the room, and a room smaller than the view is centred.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self.rect = Rect((0, 0), size)
        self.target: Actor | None = None

    def to_screen(self, point: Point) -> tuple[int, int]:
        """Return the pixel of the stage's picture at which a point of the room shows."""
        return floor(point[0]) - self.rect.x, floor(point[1]) - self.rect.y

    def to_world(self, point: Point) -> tuple[float, float]:
        """Return the point of the room under a pixel of the stage's picture."""
        return point[0] + self.rect.x, point[1] + self.rect.y

    def settle(self, room_size: tuple[int, int]) -> None:
        """Centre on the target, as far as the room allows."""
        if self.target is not None:
            # Rounding the position as the drawing does keeps the target from shivering.
            actor = self.target
            self.rect.center = (
                floor(actor.x) + round(actor.rect.centerx - actor.x),
                floor(actor.y) + round(actor.rect.centery - actor.y),
            )
        self.rect.clamp_ip((0, 0), room_size)
