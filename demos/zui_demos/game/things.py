"""What everything in the world is made from, and the simple things: scenery and pickups."""

import math
from typing import TYPE_CHECKING, cast

from pygame import Vector2

from zui.scene import Actor, Animation

from .assets import FRAMES

if TYPE_CHECKING:
    from .world import World

FLOOR, AIR = -1, 1  # the layers below and above things that stand
MAGNET = 20  # from how far pickups fly to the hero, even from under a block


class Thing(Actor):
    """An actor whose position is at its feet, so that sorting by y puts the nearer in front."""

    anchor = (0.5, 1)
    shadow = 0  # its width
    glow = 0  # how far it lights a dark room

    @property
    def world(self) -> "World":
        """The stage, with the adventure's own names."""
        return cast("World", self.stage)

    def show(self, name: str, steps: int = 10) -> None:
        """Take a picture from the sheets, looping it if it has several frames."""
        frames = FRAMES[name]
        self.play(Animation(frames, steps) if len(frames) > 1 else None)
        self.image = frames[0]

    def struck(self, damage: int) -> None:
        """Hook: the hero's sword has hit it."""


class Solid(Thing):
    """Something that nobody walks through."""


class Prop(Solid):
    """Scenery. `size` is its footprint."""

    def __init__(
        self, x: float, y: float, name: str, size: tuple[int, int] = (14, 10), glow: int = 0
    ) -> None:
        super().__init__(x, y, size=size)
        self.show(name)
        self.shadow = self.image.width
        self.glow = glow


class Poof(Thing):
    """A puff of smoke."""

    layer = AIR

    def enter(self) -> None:
        self.show("poof", steps=5)

    def step(self) -> None:
        if self.animation_age >= 19:
            self.kill()


class Pickup(Thing):
    """A "coin" or a "heart". With a `deed` to its name, it can be found only once."""

    size = (10, 10)
    shadow = 8
    glow = 10
    blocked_by = Solid

    def __init__(self, x: float, y: float, kind: str = "coin", deed: str | None = None) -> None:
        super().__init__(x, y)
        self.kind, self.deed = kind, deed
        self.airtime = 0
        self.show(f"small_{kind}", steps=8)

    def toss(self) -> None:
        """Jump a little way in any direction."""
        angle = self.stage.random.uniform(0, math.tau)
        self.vx, self.vy = 0.5 * math.cos(angle), 0.5 * math.sin(angle)
        self.airtime = 24

    def step(self) -> None:
        if self.airtime:
            self.airtime -= 1
            self.z = 12 * math.sin(math.pi * self.airtime / 24)
            return
        self.vx = self.vy = 0
        hero = self.world.hero
        if self.rect.colliderect(hero.rect):
            self.collect()
        elif math.dist(self.pos, hero.pos) < MAGNET:
            self.pos = Vector2(self.pos).move_towards(hero.pos, 1.5)

    def collect(self) -> None:
        """Give it to the hero."""
        progress = self.world.progress
        if self.kind == "coin":
            progress.coins += 1
        else:
            progress.heal(2)
        if self.deed:
            progress.done.append(self.deed)
        self.world.report("picked_up", self.kind, sound="coin" if self.kind == "coin" else "heal")
        self.kill()


def drop(source: Thing, *kinds: str) -> None:
    """Let pickups burst out of something, in a puff of smoke."""
    source.room.add(Poof(*source.pos))
    for kind in kinds:
        source.room.add(Pickup(*source.pos, kind)).toss()


class Bush(Prop):
    """Hides a coin. It grows back, so the hero can always earn the lantern."""

    def __init__(self, x: float, y: float) -> None:
        super().__init__(x, y, "bush")

    def struck(self, damage: int) -> None:
        self.stage.sounds.play("rustle")
        drop(self, "coin")
        self.room.add(Stubble(*self.pos, FRAMES["stubble"][0], size=self.size))
        self.kill()


class Stubble(Thing):
    """What is left of a bush."""

    layer = FLOOR
    wait = 20 * 60

    def step(self) -> None:
        self.wait -= 1
        if self.wait <= 0 and not self.place_meeting(*self.pos, (type(self.world.hero), Pickup)):
            self.room.add(Bush(*self.pos))
            drop(self)
            self.kill()
