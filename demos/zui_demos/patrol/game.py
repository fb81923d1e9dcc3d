"""A scout pelts a sentry that patrols a hill between a wall and a ledge."""

from pygame import Surface

from zui.scene import Actor, Animation, Room, Stage
from zui_demos.art.lettering import lettering
from zui_demos.patrol.art import SPRITES, landscape
from zui_demos.sounds import sources
from zui_widgets.mechanics import Patroller, Physics, Platformer, Shot, Solid, heading, slope

SIZE = WIDTH, HEIGHT = 320, 208
DAMAGE = 3
SCOUT = SPRITES["scout"]
STAND, RUN, LEAP = Animation(SCOUT[:1]), Animation(SCOUT[1:5], 5), Animation(SCOUT[5:])
BURST = Animation(SPRITES["burst"], 4, loop=False)


def terrain() -> list[Solid]:
    """The floor, the sentry's hill, two perches, and unseen bounds."""
    boxes = [
        (0, 188, WIDTH, 20),
        (84, 132, 132, 16),
        (84, 108, 14, 24),
        (146, 118, 18, 14),
        (16, 148, 44, 12),
        (256, 148, 48, 12),
        (232, 88, 40, 12),
        (-16, -400, 16, 608),
        (WIDTH, -400, 16, 608),
    ]
    solids = [Solid(x, y, size=size) for x, y, *size in boxes]
    return [*solids, *slope((118, 118, 28, 14)), *slope((164, 118, 14, 14), rising=False)]


class Burst(Actor):
    """The flash of a hit."""

    anchor = (0.5, 0.5)
    layer = 1

    def step(self) -> None:
        """Play once and go."""
        self.play(BURST)
        if self.animation_age >= BURST.length:
            self.kill()


class Pebble(Shot):
    """What the scout throws."""

    image = SPRITES["pebble"][0]
    collides_with = (Solid, Patroller)

    def collide(self, other: Actor) -> None:
        """Hurt the sentry, or break on the ground."""
        if self.alive():
            self.kill()
            self.room.add(Burst(*self.pos))
            if isinstance(other, Patroller):
                other.hurt(DAMAGE)


class Sentry(Patroller):
    """The enemy, with its pictures and sounds."""

    size = (12, 16)
    anchor = (0.5, 1)
    image = SPRITES["sentry"][0]
    idle_animation = Animation(SPRITES["sentry"][:2], 12)
    run_animation = Animation(SPRITES["sentry"][2:], 7)
    shot_image = SPRITES["bolt"][0]

    def shoot(self) -> None:
        """Fire, audibly."""
        super().shoot()
        self.stage.sounds.play("shoot")

    def hurt(self, damage: int) -> None:
        """Clang, or blow up."""
        super().hurt(damage)
        self.stage.sounds.play("hit" if self.hit_points else "explode")
        for corner in () if self.hit_points else ("topleft", "topright", "midbottom", "center"):
            self.room.add(Burst(*getattr(self.rect, corner)))


class Scout(Platformer):
    """The player: the sentry's way of moving, with livelier figures."""

    size = (10, 14)
    anchor = (0.5, 1)
    collides_with = (Shot, Patroller)

    def __init__(self) -> None:
        physics = Physics(0.3, 0.2, 0.4, 0.1, top_speed=2, jump_speed=5.25)
        super().__init__(130, 188, SCOUT[0], physics=physics)
        self.dazed = 0

    def step(self) -> None:
        """Run, jump and throw."""
        way = heading(self.actions)[0]
        self.run(way)
        if (self.actions.pressed("jump") or self.actions.pressed("move_up")) and self.jump():
            self.stage.sounds.play("jump")
        if self.actions.pressed("throw"):
            self.room.add(Pebble(*self.rect.center)).vx = -4 if self.facing == "left" else 4
            self.stage.sounds.play("swing")
        self.dazed = max(0, self.dazed - 1)
        self.visible = self.dazed % 8 < 4
        self.play(LEAP if not self.on_ground else RUN if way else STAND, self.facing == "left")

    def collide(self, other: Actor) -> None:
        """Be thrown back by the sentry or its shots."""
        if not (self.dazed or isinstance(other, Pebble)):
            self.dazed = 60
            self.vx, self.vy = 4 if other.x < self.x else -4, -3
            self.stage.sounds.play("hurt")


class Patrol(Stage):
    """The game. `physics` is the sentry's, and each sentry that falls is replaced."""

    def __init__(self) -> None:
        self.physics = Physics()
        background = landscape(SIZE, (solid.rect for solid in terrain()))
        super().__init__(SIZE, Room(background=background), sounds=sources())
        self.actions.bind("jump", "key:space", "scan:z", "pad:a")
        self.actions.bind("throw", "scan:x", "pad:x", "pad:b")

    def setup(self) -> None:
        """Build the hill, and put both on it."""
        for solid in terrain():
            self.room.add(solid)
        self.scout = self.room.add(Scout())
        self.sentry = self.room.add(Sentry(196, 132, physics=self.physics))
        self.wins = 0
        self._absence = 0

    def step(self) -> None:
        """Run a step, and drop in a new sentry a second and a half after the last one fell."""
        super().step()
        if not self.sentry.alive():
            self._absence += 1
            self.wins += self._absence == 1
            if self._absence == 90:
                self._absence = 0
                self.sentry = self.room.add(Sentry(155, 0, physics=self.physics))
                self.sentry.machine.enter("fall")

    def draw_overlay(self, surface: Surface) -> None:
        """Draw the score."""
        surface.blit(lettering(f"Scrapped: {self.wins}"), (6, 6))
