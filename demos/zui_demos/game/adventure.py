"""Joins the world to its screens. With menus.py and hud.py, this is all of the game's UI."""

from __future__ import annotations

from functools import partial
from pathlib import Path

import pygame
from pygame import Surface

import zui
import zui_widgets as kit
from zui_demos import art
from zui_demos.demo import Demo, Screen, headless

from . import story
from .cabinet import Cabinet
from .hud import hud
from .items import ITEMS
from .menus import TITLE, Menus
from .progress import FULL_HEALTH, Progress
from .settings import TEXT_SPEEDS, phrases
from .sky import Sky
from .view import View
from .world import World

LULL = 1.2  # seconds to watch the hero fall or win, and to stop pressing keys


class Adventure(Demo):
    """The Fallen Star: a five-minute adventure from title to ending, in English and Korean."""

    theme = "pixel"

    def __init__(self, ui: zui.UI, folder: Path | None = None) -> None:
        super().__init__(ui)
        ui.actions.bind("bag", "key:i", "pad:y")
        ui.actions.bind("pause", "key:escape", "pad:start")
        ui.sprites["pause"] = art.scaled(art.pixels(["lll..lll"] * 9, outline=True))
        self.world = World(actions=zui.Actions(ui.actions.bindings))
        self.view, self.sky = View(self.world), Sky()
        self.screens = kit.Screens(ui)
        self.store = kit.Store(ITEMS, rule=lambda trade: self.progress.objection(trade))
        if folder is None and headless():  # nobody is playing, so the player's saves stay apart
            folder = self.scratch_folder()
        self.saves = kit.Saves(TITLE, parse=Progress.from_data, folder=folder)
        self.playing, self.lull, self.room = False, 0.0, ""
        self.menus = Menus(self)
        self.menus.to_title()

    @property
    def progress(self) -> Progress:
        """The state of the adventure that is being played."""
        return self.world.progress

    def load(self) -> None:
        super().load()
        self.world.sounds.preload()
        Cabinet.load()
        phrases()

    def slow_screens(self) -> list[Screen]:
        return [self.menus.options, self.menus.controls, self.shop, self.bag]

    def start(self, progress: Progress) -> None:
        """Leave the menus, and play."""
        self.world.load(progress)
        self.screens.clear()
        self.playing, self.lull, self.room = True, 0.0, ""
        if not progress.steps:
            self.talk("opening")

    def talk(self, part: str) -> None:
        """Show a part of the story."""
        speed = TEXT_SPEEDS[self.menus.settings["text_speed"]]
        then = self.menus.to_ending if part == "won" else None
        self.screens.talk(story.conversation(part), then, speed=speed, action="interact")

    def build(self) -> None:
        with self.loading:
            self._build()

    def _build(self) -> None:
        ui, world, screens = self.ui, self.world, self.screens
        world.sounds.volume, world.paused = ui.volume, bool(screens)
        if self.playing:
            self.view.steer(ui)
            world.update(ui.dt)
            self._react()
        if self.playing and not screens:
            chosen = hud(ui, world)
            if chosen == "bag":
                screens.push(self.bag, dim=True, close_on="bag")
            elif chosen == "pause":
                screens.push(self.menus.pause)
        screens.show()

    def handle_event(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST and not (self.screens or self.world.over):
            self.screens.push(self.menus.pause)
        self.view.handle_event(event)
        self.world.handle_event(event)

    def draw(self, screen: Surface) -> None:
        # The theme's pixel is 2 units, so it stays whole at each half step of scale.
        ratio, steps = self.ui.pixel_ratio, min(screen.width // 400, screen.height // 240)
        self.ui.scale = min(max(steps, round(2 * ratio)) / 2 / ratio, 8)
        if self.playing:
            self.view.draw(screen)
        else:
            self.sky.draw(screen, 0 if self.ui.reduced_motion else self.ui.time)

    def shop(self) -> None:
        """Barnaby's stall."""
        purse, bag, worn = self.progress.purse, self.progress.bag, self.progress.worn
        window = kit.shop_screen(
            self.ui,
            "Barnaby's stall",
            self.store,
            purse,
            bag,
            worn=worn,
            keeper="portrait_shopkeeper",
            greeting="Everything a hero needs, and apples.",
            closable=True,
        )
        if trade := window.trade:
            self.world.sounds.play("coin" if trade.selling else "buy")
            if trade.item.slot and not trade.selling:
                kit.toast(self.ui, "Equip it from your bag", trade.item.id)

    def bag(self) -> None:
        """What the hero carries and wears."""
        ui, hero = self.ui, self.progress
        window = kit.inventory_screen(
            ui, "Rowan", hero.bag, worn=hero.worn, purse=hero.purse, closable=True
        )
        if place := window.used:
            if hero.health == FULL_HEALTH:
                kit.toast(ui, "You are not hurt", "heart")
            elif place.consume():
                hero.heal(round(2 * place.item.stats["Hearts"]))
                self.world.sounds.play("heal")
                kit.toast(ui, "That feels better", "heart", style="success")

    def _react(self) -> None:
        """Show what has happened in the world. Of two screens, the earlier goes on top."""
        world, toast = self.world, partial(kit.toast, self.ui)
        for report in reversed(list(world.reports())):
            match report:
                case "talk", part:
                    self.talk(part)
                case "trade", _:
                    self.screens.push(self.shop, dim=True)
                case "arcade", _:
                    self.screens.push(Cabinet(self.ui, self.progress), close_on=("back", "pause"))
                case "picked_up", "chest":
                    toast("Found 15 coins", "chest", style="success")
                case "solved", _:
                    toast("The gate grinds open", "key", style="success")
                case "defeated", _:
                    toast("The slime king is no more", "crown", style="success")
        if world.room.name != self.room and not self.screens:
            self.room = world.room.name
            toast(story.PLACES[self.room], "map", seconds=1.5)
        if world.over and not self.screens:
            self.lull += self.ui.dt
            if self.lull > LULL and self.progress.quest == "won":
                self.talk("won")
            elif self.lull > LULL:
                self.screens.push(self.menus.fallen, back=False)
