"""Bullet patterns. Angles are in degrees, clockwise on the screen from the right."""

import math
from random import Random
from typing import NamedTuple

from pygame.typing import Point


class Muzzle(NamedTuple):
    """Where one bullet starts and the way it heads. A volley is a list of these."""

    x: float
    y: float
    heading: float


def aim(origin: Point, target: Point) -> float:
    """Return the heading from one point to another."""
    return math.degrees(math.atan2(target[1] - origin[1], target[0] - origin[0]))


def ring(
    origin: Point, count: int, phase: float = 0, *, offset: float = 0, twist: float = 0
) -> list[Muzzle]:
    """Return `count` bullets evenly around a circle, the first at the angle `phase`.

    They start `offset` pixels out, and head `twist` degrees clockwise of outward.
    """
    angles = (phase + 360 * index / count for index in range(count))
    return [
        Muzzle(
            origin[0] + offset * math.cos(math.radians(angle)),
            origin[1] + offset * math.sin(math.radians(angle)),
            angle + twist,
        )
        for angle in angles
    ]


def random_phase(count: int, random: Random) -> int:
    """Return a whole number of degrees within one gap of a ring of `count`."""
    return random.randrange(math.ceil(360 / max(count, 1)))


def fan(origin: Point, count: int, heading: float, gap: float) -> list[Muzzle]:
    """Return `count` bullets `gap` degrees apart, one of them, the middle one, at `heading`."""
    return [
        Muzzle(origin[0], origin[1], heading + (index - count // 2) * gap) for index in range(count)
    ]
