"""Bullets by the ten thousand, kept in numpy arrays."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from itertools import repeat
from typing import TYPE_CHECKING

import numpy as np
import pygame
from pygame import Surface
from pygame.typing import Point

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Floats = NDArray[np.float64]

TURNS = 72
"""How many headings an image is prepared for."""


@dataclass(frozen=True, eq=False)
class BulletKind:
    """What some bullets have in common. The image points right, and `turns` to their heading.

    `behaviour(bullets)` runs before each step, and may change their arrays in place.
    """

    image: Surface
    radius: float
    _: KW_ONLY
    turns: bool = True
    hit_points: float = 1
    behaviour: Callable[[Bullets], object] | None = None

    @cached_property
    def _pictures(self) -> _Pictures:
        return _Pictures(self.image, TURNS if self.turns else 1)


class Bullets:
    """The bullets of one kind, oldest first, as arrays that last until some come or go."""

    x: Floats
    y: Floats
    vx: Floats
    vy: Floats
    angle: Floats
    age: Floats
    hit_points: Floats

    def __init__(self, kind: BulletKind) -> None:
        self.kind = kind
        self._hold(np.empty((7, 0)))

    def __len__(self) -> int:
        return len(self.x)

    def _hold(self, table: Floats) -> None:
        self._table = table
        self.x, self.y, self.vx, self.vy, self.angle, self.age, self.hit_points = table

    def _keep(self, wanted: NDArray[np.bool_]) -> None:
        if not wanted.all():
            self._hold(self._table.compress(wanted, axis=1))

    def _touching(self, point: Point, distance: float) -> NDArray[np.intp]:
        dx, dy = self.x - point[0], self.y - point[1]
        near = np.flatnonzero(np.abs(dx) < distance + np.abs(self.vx))
        dx, dy, vx, vy = dx[near], dy[near], self.vx[near], self.vy[near]
        # One fast enough to jump over the target is tested at the nearest point of its last step.
        speed2 = vx * vx + vy * vy
        fast = (speed2 > distance**2) & (self.age[near] > 0)
        back = np.divide(dx * vx + dy * vy, speed2, out=np.zeros(len(near)), where=fast).clip(0, 1)
        touching: NDArray[np.intp] = near[np.hypot(dx - back * vx, dy - back * vy) < distance]
        return touching


class BulletField:
    """Moves, hit-tests and draws bullets. One goes `margin` pixels outside `size`, or at 0 points.

    `len` counts the bullets, and iterating gives the `Bullets` of each kind that has any.
    """

    def __init__(self, size: Point, margin: float = 50) -> None:
        self.size = size
        self.margin = margin
        self._kinds: dict[BulletKind, Bullets] = {}

    def __len__(self) -> int:
        return sum(map(len, self._kinds.values()))

    def __iter__(self) -> Iterator[Bullets]:
        return filter(None, list(self._kinds.values()))

    def __getitem__(self, kind: BulletKind) -> Bullets:
        return self._kinds.get(kind) or Bullets(kind)

    def fire(
        self, kind: BulletKind, volley: Sequence[Sequence[float]] | Floats, speed: float | Floats
    ) -> None:
        """Add a bullet for each (x, y, heading) of a volley, at `speed` pixels a step."""
        if not len(volley):
            return
        muzzles = np.asarray(volley, dtype=float)
        if muzzles.shape[1:] != (3,) or not np.isfinite([*muzzles.sum(0), np.sum(speed)]).all():
            raise ValueError("A volley is a list of (x, y, heading), and every number is finite.")
        x, y, heading = muzzles.T
        vx, vy = speed * np.cos(np.radians(heading)), speed * np.sin(np.radians(heading))
        angle = heading if kind.turns else np.zeros_like(x)
        new = [x, y, vx, vy, angle, np.zeros_like(x), np.full_like(x, kind.hit_points)]
        bullets = self._kinds.get(kind) or self._kinds.setdefault(kind, Bullets(kind))
        bullets._hold(np.concatenate((bullets._table, new), axis=1))

    def step(self) -> None:
        """Run each kind's behaviour, move every bullet and remove those that are done."""
        for bullets in self:
            if behaviour := bullets.kind.behaviour:
                behaviour(bullets)
                if bullets.kind.turns:
                    moving = (bullets.vx != 0) | (bullets.vy != 0)
                    bullets.angle[moving] = np.degrees(np.arctan2(bullets.vy, bullets.vx))[moving]
            was_in_view = self._within(bullets, 0)
            bullets.x += bullets.vx
            bullets.y += bullets.vy
            bullets.age += 1
            # One that leaves the view and the margin in one step stays for this step's hit tests.
            near = was_in_view | self._within(bullets, self.margin)
            bullets._keep(near & (bullets.hit_points > 0))
        self._kinds = {bullets.kind: bullets for bullets in self}

    def hits(self, point: Point, radius: float = 0, *, damage: float = 0) -> int:
        """Count the bullets closer to a point than their radius plus `radius`.

        Each of them loses `damage` hit points, so `damage=1` makes ordinary bullets vanish.
        """
        count = 0
        for bullets in self:
            touching = bullets._touching(point, bullets.kind.radius + radius)
            count += len(touching)
            if damage and len(touching):
                bullets.hit_points[touching] -= damage
                bullets._keep(bullets.hit_points > 0)
        return count

    def clear(self) -> None:
        """Remove every bullet."""
        self._kinds.clear()

    def draw(self, surface: Surface, offset: Point = (0, 0)) -> None:
        """Draw each bullet centred on its position plus `offset`."""
        for bullets in self:
            bullets.kind._pictures.draw(surface, bullets, offset)

    def _within(self, bullets: Bullets, margin: float) -> NDArray[np.bool_]:
        x, y, width, height = bullets.x, bullets.y, self.size[0], self.size[1]
        return (x >= -margin) & (x <= width + margin) & (y >= -margin) & (y <= height + margin)


class _Pictures:
    """An image at each heading, trimmed and in the form that blits fastest."""

    def __init__(self, image: Surface, turns: int) -> None:
        source = Surface(image.size, pygame.SRCALPHA, 32)
        source.blit(image, (0, 0))
        alpha = pygame.surfarray.array_alpha(source)
        # Pixel art is turned without smoothing, which keeps it crisp, and needs no blending.
        crisp = not ((alpha > 0) & (alpha < 255)).any()
        self._blend = 0 if crisp else pygame.BLEND_PREMULTIPLIED
        source = source.premul_alpha()
        self._images = np.empty(turns, object)
        self._corners = np.empty((2, turns))
        for turn in range(turns):
            angle = -360 * turn / turns
            if crisp or not angle % 90:
                turned = pygame.transform.rotate(source, angle)
            else:
                turned = pygame.transform.rotozoom(source, angle, 1)
            used = turned.get_bounding_rect()
            trimmed = turned.subsurface(used)
            self._images[turn] = _keyed(trimmed) if crisp else trimmed.copy()
            self._corners[:, turn] = used.x - turned.width / 2, used.y - turned.height / 2

    def draw(self, surface: Surface, bullets: Bullets, offset: Point) -> None:
        count = len(self._images)
        turn = np.rint(bullets.angle * (count / 360)).astype(np.intp) % count if count > 1 else 0
        left = np.floor(bullets.x + (self._corners[0] + offset[0] + 0.5)[turn]).astype(np.intp)
        top = np.floor(bullets.y + (self._corners[1] + offset[1] + 0.5)[turn]).astype(np.intp)
        images = self._images[turn].tolist() if count > 1 else repeat(self._images[0])
        # zip hands out the same two tuples again and again, so nothing is allocated for a bullet.
        places = zip(left.tolist(), top.tolist(), strict=True)
        surface.fblits(zip(images, places, strict=False), self._blend)


def _keyed(image: Surface) -> Surface:
    used = set((pygame.surfarray.array2d(image) & 0xFFFFFF).flat)
    key = pygame.Color(f"#{min(set(range(len(used) + 1)) - used):06x}")
    keyed = Surface(image.size)
    keyed.fill(key)
    keyed.blit(image, (0, 0))
    keyed.set_colorkey(key, pygame.RLEACCEL)
    return keyed
