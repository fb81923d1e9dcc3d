"""The players' fighters and the sparring partner."""

from dataclasses import asdict
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from zui import Actions
from zui.scene import Camera, approach
from zui_demos.art import PALETTE
from zui_demos.brawler import art
from zui_demos.brawler.roster import Character
from zui_widgets.mechanics import KICK, PUNCH, Blow, Fighter, Machine, Rule, State, heading

if TYPE_CHECKING:
    from zui_demos.brawler.game import Brawler

WALK_CYCLE, WALK_STEPS = (2, 1, 3, 1), 30
STAGGER_STEPS = 14


class Boxer(Fighter):
    """A fighter with health, a picture for what it is doing, and a stagger when it is hit."""

    stage: "Brawler"

    def __init__(self, x: float, y: float, facing: str, character: Character) -> None:
        super().__init__(x, y)
        self.facing, self.character = facing, character
        self.health = character.health
        self.staggered = self.walked = self.punches = 0

    @property
    def pose(self) -> str:
        """The name of its picture."""
        if self.health <= 0 and not self.airborne:
            return "down"
        if self.staggered or self.health <= 0:
            return "hurt"
        if self.blow:
            return f"punch {2 - self.punches % 2}" if self.blow is PUNCH else "kick"
        if self.airborne or self.dashing:
            return "jump" if self.airborne else "dash"
        if self.walked:
            return f"walk {WALK_CYCLE[(self.walked - 1) // WALK_STEPS % len(WALK_CYCLE)]}"
        return "breathe" if self.stage.steps // 30 % 2 else "stand"

    def act(self) -> None:
        """Decide what to do on a step in which it is free to move."""

    def step(self) -> None:
        if self.staggered or self.health <= 0:
            self.staggered = max(self.staggered - 1, 0)
            self.vx, self.vy = approach(self.vx, 0, 0.3), 0
        else:
            self.act()
        self.walked = self.walked + 1 if self.vx or self.vy else 0

    def attack(self, blow: Blow) -> bool:
        if started := super().attack(blow):
            self.punches += blow is PUNCH
            self.stage.sounds.play("swing")
        return started

    def struck(self, attacker: Fighter, blow: Blow) -> None:
        if self.health <= 0:
            return
        self.health = max(self.health - blow.damage, 0)
        self.staggered, self.blow, self.dashing = STAGGER_STEPS, None, False
        self.vx = (2 + blow.damage) * (1 if attacker.facing == "right" else -1)
        self.facing = "left" if self.vx > 0 else "right"
        self.stage.sounds.play("hit")
        if not self.health:
            self.jump()

    def draw(self, surface: Surface, camera: Camera) -> None:
        x, y = camera.to_screen(self.rect.midbottom)
        shadow = art.shadow(40 - 4 * int(min(self.z, 80) / 16))
        surface.blit(shadow, shadow.get_rect(center=(x, y - 2)))
        picture = art.fighter(self.character.look, self.pose, self.facing == "left")
        surface.blit(picture, picture.get_rect(midbottom=(x, y + 2 - self.z)))
        if self.staggered > STAGGER_STEPS - 6:
            spark = art.spark()
            ahead = 12 if self.facing == "right" else -12
            surface.blit(spark, spark.get_rect(center=(x + ahead, y - 34 - self.z)))
        if self.stage.show_reach:
            zone = self.zone().move(0, self.rect.height)
            pygame.draw.rect(surface, PALETTE["y" if self.blow else "c"], zone, 2)


class Player(Boxer):
    """Follows the actions "move", "punch", "kick" and "jump"."""

    controls: Actions

    def act(self) -> None:
        actions = self.controls
        vars(self).update(asdict(self.stage.figures))
        self.speed *= self.character.pace
        self.dash_speed *= self.character.pace
        self.reach *= self.character.reach
        for way in ("left", "right"):
            if actions.pressed(f"move_{way}"):
                self.tap(way)
        if actions.pressed("jump") and self.jump():
            self.stage.sounds.play("jump")
        self.walk(*heading(actions))
        for blow in (PUNCH, KICK):
            if actions.pressed(blow.name):
                self.attack(blow)


class Partner(Boxer):
    """Waits for the player to move, then closes in, winds up, strikes and backs off."""

    speed = 2

    def __init__(self, x: float, y: float, player: Player, character: Character) -> None:
        super().__init__(x, y, "left", character)
        self.player = player
        self.mind = Machine(
            [
                State("wait", step=lambda: self.walk(0, 0)),
                State("close in", step=self._close_in),
                State("wind up", step=lambda: self.walk(0, 0)),
                State("strike", enter=self._strike),
                State("back off", step=self._back_off),
            ],
            [
                Rule("wait", "close in", after=30, when=self._willing),
                Rule("close in", "wait", when=lambda: not self._willing()),
                Rule("close in", "wind up", when=lambda: self.reaches(player, PUNCH)),
                Rule("wind up", "strike", after=20),
                Rule("strike", "back off", when=lambda: not self.blow),
                Rule("back off", "wait", after=24),
            ],
        )

    @property
    def pose(self) -> str:
        pose = super().pose
        return "wind up" if self.mind.state == "wind up" and pose in ("stand", "breathe") else pose

    def act(self) -> None:
        self.mind.step()
        if self.mind.state not in ("wind up", "strike"):
            self.facing = "left" if self.player.x < self.x else "right"

    def _willing(self) -> bool:
        return self.stage.fights_back and self.stage.bout.state == "fight"

    def _close_in(self) -> None:
        spot = self.player.x + (44 if self.x > self.player.x else -44)
        ways = (spot - self.x) / self.speed, (self.player.y - self.y) / self.speed
        self.walk(*(pygame.math.clamp(way, -1, 1) for way in ways))

    def _strike(self) -> None:
        if self.player.airborne:
            self.jump()
        self.attack(self.stage.random.choice((PUNCH, KICK)))

    def _back_off(self) -> None:
        self.walk(1 if self.x > self.player.x else -1, 0)
