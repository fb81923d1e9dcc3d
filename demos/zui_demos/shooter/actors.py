"""The ship, the bosses and all else that is on the shooter's field."""

from typing import TYPE_CHECKING

import pygame
from pygame import Surface, Vector2

from zui.scene import Actor, Camera
from zui_demos.art import PALETTE, silhouette
from zui_demos.shooter import art
from zui_demos.shooter.bosses import BOSSES, HEIGHT, SIZE, WIDTH, Moment, kind
from zui_widgets.mechanics import BulletField, heading

if TYPE_CHECKING:
    from zui_demos.shooter.game import Shooter

LIVES, SHOTS, PLAYER, ENEMIES, BULLETS = range(5)
ATTACK_AGE = 60


class Swarm(Actor):
    """A bullet field that moves and is drawn with the room."""

    def __init__(self, layer: int) -> None:
        super().__init__(layer=layer)
        self.field = BulletField(SIZE)

    def begin_step(self) -> None:
        self.field.step()

    def draw(self, surface: Surface, camera: Camera) -> None:
        self.field.draw(surface)


class Ship(Actor):
    """The player. Only its middle point can be hit."""

    anchor, layer = (0.5, 0.5), PLAYER

    def __init__(self, game: "Shooter") -> None:
        super().__init__(272, 316, art.ship(False).frames[0])
        self.game = game
        self.lives = game.figures.lives
        self.reloading = self.invulnerable = 0
        self.focused = False

    def step(self) -> None:
        figures, actions = self.game.figures, self.actions
        self.focused = actions.held("focus")
        if way := Vector2(heading(actions)):
            way.scale_to_length(figures.focus_speed if self.focused else figures.speed)
            self.x = pygame.math.clamp(self.x + way.x, figures.edge, WIDTH - figures.edge)
            self.y = pygame.math.clamp(self.y + way.y, figures.edge, HEIGHT - figures.edge)
        self.reloading = max(self.reloading - 1, 0)
        if not self.reloading and (actions.held("fire") or actions.pressed("fire")):
            self.reloading = figures.reload
            self.game.shots.fire(kind("shot"), [(*self.pos, -90)], figures.shot_speed)
            self.stage.sounds.play("shoot", 0.5)

    def end_step(self) -> None:
        game = self.game
        if self.invulnerable:
            self.invulnerable -= 1
        elif not (game.figures.invincible or game.over) and self._touched():
            self.lives -= 1
            self.invulnerable = game.figures.mercy
            self.room.add(Burst(*self.pos, 40))
            self.stage.sounds.play("hurt")
        self.play(art.ship(self.focused, 100 if self.invulnerable else 255))

    def _touched(self) -> bool:
        figures, boss = self.game.figures, self.game.boss
        if boss:
            apart = Vector2(self.pos) - boss.pos
            if apart.length() < figures.boss_radius and max(map(abs, apart)) < figures.body_reach:
                return True
        return bool(self.game.bullets.hits(self.pos))


class Boss(Actor):
    """Comes down from the top, then fires its pattern until it is destroyed."""

    anchor, layer = (0.5, 0.5), ENEMIES

    def __init__(self, game: "Shooter", index: int) -> None:
        super().__init__(272, 0)
        self.game = game
        self.name = list(BOSSES)[index]
        self.age = 0
        self.health = self.full_health = game.figures.boss_health
        self.play(art.boss(index))

    def step(self) -> None:
        game, figures = self.game, self.game.figures
        self.age += 1
        if self.age < ATTACK_AGE:
            self.y += 2
        elif not game.over:
            here, player = Vector2(self.pos), Vector2(game.ship.pos)
            now = Moment(self.age, here, player, game.random, figures.density)
            for name, muzzles, speed in BOSSES[self.name](now):
                game.bullets.fire(kind(name), muzzles, speed * figures.bullet_pace)
                game.sounds.play("volley")
        if hits := game.shots.hits(self.pos, figures.boss_radius, damage=1):
            self.health -= hits
            game.sounds.play("damage" if self.health > 0 else "explode")
            flash = silhouette(self.image, "#382828")
            self.image = self.image.copy()
            self.image.blit(flash, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
        if self.health <= 0:
            self.room.add(Burst(*self.pos, 110))
            self.kill()


class Burst(Actor):
    """Sparks that fly outward and fade."""

    layer = ENEMIES
    STEPS = 32

    def __init__(self, x: float, y: float, radius: float) -> None:
        super().__init__(x, y)
        self.radius, self.age = radius, 0

    def step(self) -> None:
        self.age += 1
        if self.age >= self.STEPS:
            self.kill()

    def draw(self, surface: Surface, camera: Camera) -> None:
        left = 1 - self.age / self.STEPS
        for spark in range(36):
            out = self.radius * (1 - left**3) * (0.3 + spark * 5 % 8 / 10)
            side = 2 * int(1 + left * (1 + spark % 4))
            place = Vector2(out, 0).rotate(spark * 137.5) + self.pos - (side / 2, side / 2)
            color = PALETTE["wlyorR"[min(self.age // 7 + spark % 2, 5)]]
            pygame.draw.rect(surface, color, (place, (side, side)))


class Lives(Actor):
    """A small ship for each life, at the bottom right."""

    layer = LIVES

    def __init__(self, game: "Shooter") -> None:
        super().__init__()
        self.game = game

    def draw(self, surface: Surface, camera: Camera) -> None:
        for life in range(self.game.ship.lives):
            surface.blit(art.life(), (WIDTH - 32 - 26 * life, HEIGHT - 26))
