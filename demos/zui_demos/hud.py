"""A skirmish that shows every part of the HUD."""

from __future__ import annotations

import math
import random

import pygame

import zui
import zui_widgets as kit
from zui.scene import Actor
from zui_demos.demo import WIDE, Demo
from zui_demos.game.assets import FRAMES
from zui_demos.scenery import Scenery

SLIMES = {"Glub": (-31, 8), "Squelch": (31, 10), "Old Ooze": (-4, 27)}
HEALTH, SLIME_HEALTH, MANA, SPELL_COST, BOMB_SECONDS = 12, 40, 60, 20, 4


class Slime(Actor):
    """Ambles round a spot."""

    anchor = (0.5, 1)

    def __init__(self, name: str, x: float, y: float) -> None:
        super().__init__(x, y, FRAMES["slime"][0])
        self.name, self.health, self.home = name, SLIME_HEALTH, (x, y)

    def step(self) -> None:
        turn = self.stage.steps / 70 + self.home[0]
        self.pos = self.home[0] + 5 * math.cos(turn), self.home[1] + 3 * math.sin(turn)


class Hud(Demo):
    """Health bars, hearts, gauges, a counter, toasts, name plates and damage numbers."""

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        self.scenery, self.random = Scenery(), random.Random(1)
        self.hero = self.scenery.world.hero
        self.hero.pos = 136, 108
        self.overhead = kit.Overhead(self.scenery)
        self.health, self.mana, self.gold, self.waves = HEALTH, float(MANA), 120, 0
        self.fuse = 0.0
        self.slimes: list[Slime] = []
        self._spawn()

    def _spawn(self) -> None:
        room, (x, y) = self.scenery.world.room, self.hero.pos
        self.slimes = [room.add(Slime(name, x + a, y + b)) for name, (a, b) in SLIMES.items()]
        self.overhead.say(self.hero, "Slimes! In the village?")

    def build(self) -> None:
        ui = self.ui
        self.mana, self.fuse = min(self.mana + 4 * ui.dt, MANA), max(self.fuse - ui.dt, 0)
        ui.mount(self.overhead).plate(self.hero, "Rowan", style="friend")
        for slime in self.slimes:
            self.overhead.plate(slime, slime.name, slime.health / SLIME_HEALTH, style="enemy")
        with kit.hud(ui, "topleft", gap=4):
            kit.hearts(ui, self.health, HEALTH)
            kit.health_bar(ui, self.mana, MANA, style="mana", size=(178, "fit"))
        with kit.hud(ui, "topright"):
            kit.counter(ui, self.gold, "coin_large")
            kit.gauge(ui, 1 - self.fuse / BOMB_SECONDS, sprite="bomb", style="warning")
        with kit.hud(ui, "midbottom", gap=4):
            left = sum(slime.health for slime in self.slimes)
            size: tuple[zui.Length, zui.Length] = min(ui.root.width * 0.9 // 1, 420), "fit"
            kit.health_bar(ui, left, len(SLIMES) * SLIME_HEALTH, "The slime gang", size=size)
            with ui.panel(padding=8, size=size), ui.grid(3, size=WIDE, autofocus=True):
                self._actions()

    def _actions(self) -> None:
        ui = self.ui
        if kit.menu_button(ui, "Strike", style="primary"):
            critical = self.random.random() < 0.3
            self._hit(self.slimes[0], self.random.randint(9, 14) * (1 + critical), critical)
            self._suffer()
        if kit.menu_button(ui, "Bomb", enabled=not self.fuse):
            self.fuse = BOMB_SECONDS
            for slime in list(self.slimes):
                self._hit(slime, self.random.randint(12, 18), False)
        if kit.menu_button(ui, "Heal", enabled=self.mana >= SPELL_COST and self.health < HEALTH):
            self.overhead.number(self.hero, f"+{HEALTH - self.health}", "heal")
            self.health, self.mana = HEALTH, self.mana - SPELL_COST
        if not self.slimes:
            self.waves += 1
            kit.toast(ui, "The village is safe. For now.", "star", style="success")
            self._spawn()

    def _hit(self, slime: Slime, damage: int, critical: bool) -> None:
        self.overhead.number(slime, damage, "critical" if critical else None)
        slime.health -= damage
        if slime.health <= 0:
            slime.kill()
            self.slimes.remove(slime)
            self.gold += 75
            kit.toast(self.ui, "Found 75 coins", "coin")

    def _suffer(self) -> None:
        if self.slimes and self.health > 1 and self.random.random() < 0.6:
            self.health -= 1
            self.overhead.number(self.hero, -1, "hurt")
            self.overhead.say(self.slimes[0], self.random.choice(("Blorp!", "Have some goo!")))

    def draw(self, screen: pygame.Surface) -> None:
        self.scenery.world.update(self.ui.dt)
        self.scenery.draw(screen)


DEMO = Hud
