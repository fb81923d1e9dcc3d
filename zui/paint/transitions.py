"""How a layer fades, scales or slides as it comes and goes."""

from typing import NamedTuple

import pygame
from pygame import Rect

from zui.base.blits import Blit
from zui.base.pixels import faded

SLIDES = {"slide": (0, 1), "slide_up": (0, 1), "slide_down": (0, -1)}
SLIDES |= {"slide_left": (1, 0), "slide_right": (-1, 0)}
TRANSITIONS = ("fade", "scale", *SLIDES)
SLIDE_UNITS = 32
SMALLEST = 0.88


class Pose(NamedTuple):
    """A layer's opacity, its size as a fraction, and its offset in pixels."""

    opacity: float = 1
    zoom: float = 1
    dx: int = 0
    dy: int = 0


AT_REST = Pose()


def pose_at(transition: str | None, presence: float, scale: float, opacity: float) -> Pose:
    """Return the pose of a layer that is `presence`, from 0 to 1, of the way in."""
    if transition is None or presence >= 1:
        return AT_REST if opacity >= 1 else Pose(opacity)
    away = (1 - presence) ** 2
    across, down = SLIDES.get(transition, (0, 0))
    reach = away * SLIDE_UNITS * scale
    zoom = 1 - away * (1 - SMALLEST) if transition == "scale" else 1
    return Pose(opacity * (1 - away), zoom, round(across * reach), round(down * reach))


def posed(blit: Blit, pose: Pose) -> Blit:
    """Return a picture and its place in a pose."""
    picture, at = blit
    area = Rect(at, picture.size)
    if pose.zoom != 1 and area:
        picture = pygame.transform.smoothscale_by(picture, pose.zoom)
        area = picture.get_rect(center=area.center)
    return faded(picture, pose.opacity), (area.x + pose.dx, area.y + pose.dy)


class Ghost:
    """The last picture of a layer that has left the tree, on its way out."""

    def __init__(
        self, blit: Blit, transition: str, scale: float, ends: float, seconds: float
    ) -> None:
        self.blit, self.transition, self.scale = blit, transition, scale
        self.ends, self.seconds = ends, seconds

    def at(self, time: float) -> Blit:
        """Return the picture and its place at a time."""
        presence = (self.ends - time) / self.seconds
        return posed(self.blit, pose_at(self.transition, presence, self.scale, 1))
