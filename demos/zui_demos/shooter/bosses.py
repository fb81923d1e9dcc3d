"""What each of the four bosses fires, and when."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from pygame import Vector2

from zui_demos.shooter import art
from zui_widgets.mechanics import BulletKind, Muzzle, aim, fan, random_phase, ring

WIDTH, HEIGHT = SIZE = 544, 416


@cache
def kind(name: str) -> BulletKind:
    """The bullet of that name, with its picture and radius."""
    radius = {"shot": 0, "knife": 5, "note": 8, "aimed note": 8}.get(name, 10)
    image = art.bullet("note", "lpyrYR") if name == "aimed note" else art.bullet(name)
    # Notes stay upright, and a ball looks the same at any heading.
    return BulletKind(image, radius, turns=name in ("shot", "sword", "knife"))


class Volley(NamedTuple):
    """Bullets of one kind, fired together."""

    kind: str
    muzzles: list[Muzzle]
    speed: float


class Moment(NamedTuple):
    """What a boss knows as it picks its volleys. `density` multiplies every count."""

    age: int
    boss: Vector2
    player: Vector2
    random: Random
    density: float

    def count(self, usual: int) -> int:
        """How many bullets to fire in place of `usual`."""
        return max(1, round(usual * self.density))

    def random_ring(self, usual: int, *, dx: float = 0, **shape: float) -> list[Muzzle]:
        """A ring at a random phase, from `dx` to the right of the boss."""
        count = self.count(usual)
        return ring(self.boss + Vector2(dx, 0), count, random_phase(count, self.random), **shape)

    def aimed_ring(self, usual: int) -> list[Muzzle]:
        """A ring with one bullet that heads for the player."""
        return ring(self.boss, self.count(usual), aim(self.boss, self.player))


def _watcher(now: Moment) -> Iterator[Volley]:
    if now.age % 20 == 0:
        yield Volley("ember", now.random_ring(18), 3)
    if now.age % 60 == 0:
        yield Volley("frost", now.aimed_ring(15), 2)


def _knight(now: Moment) -> Iterator[Volley]:
    if now.age % 15 == 0:
        twist = -30 if now.age % 30 else 30
        yield Volley("sword", now.random_ring(12, offset=45, twist=twist), 3)
    if now.age % 60 == 0:
        yield Volley("frost", now.aimed_ring(15), 2)


def _siren(now: Moment) -> Iterator[Volley]:
    if now.age % 30 == 0:
        yield Volley("note", now.random_ring(18, dx=150 if now.age % 60 else -150), 3)
    if now.age % 30 == 15:
        yield Volley("aimed note", now.aimed_ring(12), 2)


def _jester(now: Moment) -> Iterator[Volley]:
    if now.age % 5 == 0 and now.age % 120 >= 60:
        heading = aim(now.boss, now.player)
        yield Volley("knife", fan(now.boss, now.count(11), heading, 20 / now.density), 3)
    if now.age % 20 == 0:
        x = now.random.randint(0, WIDTH)
        yield Volley("ember", [Muzzle(x, 0, aim((x, 0), now.player))], 2)


BOSSES: dict[str, Callable[[Moment], Iterator[Volley]]] = {
    "Watcher": _watcher,
    "Knight": _knight,
    "Siren": _siren,
    "Jester": _jester,
}
