"""Slimes and their king. Each follows a script: a generator that yields once a step."""

import math
from collections.abc import Iterator

from pygame import Rect, Vector2

from zui_demos import art

from .assets import FRAMES, TILE, VIEW
from .things import AIR, Solid, Thing, drop

Script = Iterator[None]
SIT, STRETCH, SQUASH = range(3)  # their frames
FLASH_STEPS = 8


class Slime(Thing):
    """Hops about, and toward the hero once he is near."""

    size = (12, 8)
    shadow = 14
    blocked_by = Solid
    name = "slime"
    full_health = 2
    damage = 1
    recoil = 2.5

    def enter(self) -> None:
        self.health = self.full_health
        self.flash = 0
        self.pose = SIT
        self.image = FRAMES[self.name][SIT]
        self.script = self.behave()

    def behave(self) -> Script:
        """Its whole life."""
        random = self.stage.random
        while True:
            yield from self.hold(SIT, random.randint(30, 70))
            yield from self.hold(SQUASH, 14)
            near = self.to_hero().length() < 4 * TILE
            way = self.to_hero() if near else Vector2(TILE, 0).rotate(random.uniform(0, 360))
            yield from self.leap(Vector2().move_towards(way, 20), height=8, steps=22)

    def to_hero(self) -> Vector2:
        """The way from here to the hero."""
        return Vector2(self.world.hero.pos) - self.pos

    def hold(self, pose: int, steps: int) -> Script:
        """Stay in one pose."""
        self.pose = pose
        for _ in range(steps):
            yield

    def leap(self, way: Vector2, height: int, steps: int) -> Script:
        """Jump along the ground by `way`."""
        self.pose = STRETCH
        for age in range(1, steps + 1):
            self.move(way.x / steps, way.y / steps)
            self.z = height * math.sin(math.pi * age / steps)
            yield

    def step(self) -> None:
        if self.flash:
            self.flash -= 1
        else:
            self.vx = self.vy = 0
        if not (self.flash and self.recoil):
            next(self.script)
        picture = FRAMES[self.name][self.pose]
        self.image = art.silhouette(picture, "white") if self.flash > 3 else picture
        self.rect.clamp_ip(Rect((0, 0), VIEW).inflate(-4 * TILE, -TILE))  # out of the doorways
        if self.z < 10 and self.rect.colliderect(self.world.hero.rect):
            self.world.hero.hurt(self.damage, self)

    def struck(self, damage: int) -> None:
        if self.z >= 10:
            return
        self.health -= damage
        self.flash = FLASH_STEPS
        self.vx, self.vy = Vector2().move_towards(-self.to_hero(), self.recoil)
        self.stage.sounds.play("hit")
        if self.health <= 0:
            self.fall()
            self.kill()

    def fall(self) -> None:
        """Leave its loot."""
        drop(self, "coin", "coin", self.stage.random.choice(("coin", "heart")))


class King(Slime):
    """Leaps at the hero, splashes as he lands, and then lies open to the sword."""

    size = (26, 14)
    shadow = 32
    glow = 30
    name = "king"
    full_health = 22
    damage = 2
    recoil = 0

    def behave(self) -> Script:
        yield from self.hold(SIT, 60)
        while True:
            angry = self.health <= self.full_health // 2
            yield from self.hold(SQUASH, 20 if angry else 32)
            self.stage.sounds.play("jump")
            yield from self.leap(self.to_hero(), height=40, steps=54)
            self.stage.sounds.play("land")
            count = 10 if angry else 6
            for index in range(count):
                way = Vector2(1.1, 0).rotate(360 * (index + 0.5) / count)
                x, y = way * 12 + self.rect.center
                spit = self.room.add(Spit(x, y, FRAMES["spit"][0]))
                spit.vx, spit.vy = way
            yield from self.hold(SQUASH, 16)
            yield from self.hold(SIT, 30 if angry else 50)

    def fall(self) -> None:
        for spit in self.room.all(Spit):
            spit.kill()
        drop(self, "heart", *["coin"] * 8)
        self.world.progress.done.append("king")
        self.world.report("defeated", "king", sound="explode")


class Spit(Thing):
    """A flying drop of slime, which a sword can burst."""

    size = (4, 4)
    layer = AIR
    glow = 12

    def step(self) -> None:
        if self.rect.colliderect(self.world.hero.rect):
            self.world.hero.hurt(1, self)
            self.kill()
        elif self.place_meeting(*self.pos, Solid) or not self.rect.colliderect((0, 0), VIEW):
            self.kill()

    def struck(self, damage: int) -> None:
        drop(self)
        self.kill()
