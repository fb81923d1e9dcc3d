"""A bullet-hell shooter: one ship against four bosses."""

from dataclasses import dataclass

import pygame
from pygame import Surface

from zui.scene import Camera, Room, Stage
from zui_demos.art import PALETTE
from zui_demos.art.lettering import LOST, WON, banner, lettering
from zui_demos.shooter import art
from zui_demos.shooter.actors import BULLETS, SHOTS, Boss, Lives, Ship, Swarm
from zui_demos.shooter.bosses import BOSSES, SIZE, WIDTH
from zui_demos.sounds import Tone, sources
from zui_widgets.mechanics import Machine, Rule, State

RETRY_AFTER = 45  # so that a player who is still firing sees how the game ended
SOUNDS = {
    "volley": [Tone(520, 0.07, "triangle", to=260, volume=0.14)],
    "damage": [Tone(3200, 0.03, "noise", volume=0.12)],
}


@dataclass
class Figures:
    """The rules, in pixels and steps. They may be changed during play."""

    lives: int = 5
    speed: float = 4
    focus_speed: float = 2
    edge: float = 24
    shot_speed: float = 8
    reload: int = 12
    mercy: int = 120
    body_reach: float = 20
    pause: int = 120
    boss_radius: float = 48
    boss_health: int = 60
    density: float = 1
    bullet_pace: float = 1
    invincible: bool = False


class Space(Room):
    """The scrolling sky, with lives under the action and messages over it."""

    stage: "Shooter"

    def draw(self, surface: Surface, camera: Camera) -> None:
        game = self.stage
        self.background = art.sky(SIZE, game.steps)
        super().draw(surface, camera)
        if boss := game.boss:
            surface.blit(lettering(boss.name), (10, 8))
            bar = pygame.Rect(100, 12, WIDTH - 112, 6)
            pygame.draw.rect(surface, PALETTE["k"], bar.inflate(4, 4))
            pygame.draw.rect(surface, PALETTE["1"], bar)
            bar.width = bar.width * boss.health // boss.full_health
            pygame.draw.rect(surface, PALETTE["r"], bar)
            pygame.draw.rect(surface, PALETTE["p"], (bar.topleft, (bar.width, 2)))
        if game.over:
            line = "Fire to play again" if game.flow.age >= RETRY_AFTER else ""
            won = game.flow.state == "victory"
            banner(surface, game.flow.state, line, WON if won else LOST)
        elif game.flow.state == "waiting" and game.beaten < len(BOSSES) and game.flow.age > 20:
            banner(surface, list(BOSSES)[game.beaten], f"Boss {game.beaten + 1} of {len(BOSSES)}")


class Shooter(Stage):
    """The game. Its actions are "move", "fire" and "focus"."""

    def __init__(self, figures: Figures | None = None, *, seed: int = 0) -> None:
        self.figures = figures or Figures()
        super().__init__(SIZE, Space(), seed=seed, sounds=sources(SOUNDS))
        self.actions.bind("fire", "scan:z", "key:space", "pad:a", "pad:righttrigger")
        self.actions.bind("fire", "screen:focus")  # one thumb cannot hold both buttons
        self.actions.bind("focus", "key:lshift", "key:rshift", "pad:x", "pad:lefttrigger")

    @property
    def boss(self) -> Boss | None:
        """The boss that is on the field."""
        return self.room.first(Boss)

    @property
    def over(self) -> bool:
        """Whether the game has been won or lost."""
        return self.flow.state in ("victory", "game over")

    def setup(self) -> None:
        self.beaten = 0
        self.shots = self.room.add(Swarm(SHOTS)).field
        self.bullets = self.room.add(Swarm(BULLETS)).field
        self.ship = self.room.add(Ship(self))
        self.room.add(Lives(self))
        self.flow = Machine(
            [
                "waiting",
                State(
                    "boss", enter=lambda: self.room.add(Boss(self, self.beaten)), exit=self._next
                ),
                State("victory", enter=lambda: self.sounds.play("win")),
                State("game over", enter=self._lose),
            ],
            [
                Rule(("waiting", "boss"), "game over", when=lambda: self.ship.lives <= 0),
                Rule("boss", "waiting", when=lambda: self.boss is None),
                Rule(
                    "waiting",
                    ("boss", "victory"),
                    after=lambda: self.figures.pause,
                    choose=lambda: "boss" if self.beaten < len(BOSSES) else "victory",
                ),
            ],
        )

    def step(self) -> None:
        super().step()
        self.flow.step()
        if self.over and self.flow.age >= RETRY_AFTER and self.actions.pressed("fire"):
            self.seed += 1
            self.reset()

    def skip_to(self, index: int) -> None:
        """Start again, with this boss about to arrive."""
        self.reset()
        self.beaten = index

    def _next(self) -> None:
        self.beaten += self.boss is None

    def _lose(self) -> None:
        self.ship.kill()
        self.sounds.play("lose")
