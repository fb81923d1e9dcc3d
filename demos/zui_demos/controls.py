"""A game's menus: title, pause, save slots and the controls screen, on a screen stack."""

from __future__ import annotations

import pygame

import zui
import zui_widgets as kit
from zui_demos.demo import Demo
from zui_demos.game.menus import TITLE
from zui_demos.game.progress import Progress
from zui_demos.scenery import Scenery

ACTIONS = ("move_up", "move_down", "move_left", "move_right", "attack", "interact", "pause")


class Controls(Demo):
    """Rebind keys and pad, with prompts that follow, among title, pause and save screens."""

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        self.scenery = Scenery()
        self.world = self.scenery.world
        self.world.actions.bindings = ui.actions.bindings
        ui.actions.bind("attack", "key:space", "mouse:right", "pad:x")
        ui.actions.bind("interact", "key:e", "pad:a")
        ui.actions.bind("pause", "key:escape", "pad:start")
        # A game leaves `folder` out, and gets the player's own. A demo leaves nothing behind.
        self.saves = kit.Saves("zui", parse=Progress.from_data, folder=self.scratch_folder())
        self.screens = kit.Screens(ui)
        self.screens.push(self.title)
        self.screens.push(self.controls)

    def title(self) -> None:
        """The first screen."""
        screens = self.screens
        entries = {
            "New game": lambda: self._start(Progress()),
            "Load game": screens.opener(self.restore) if self.saves.latest else None,
            "Controls": screens.opener(self.controls),
            "Quit": lambda: screens.confirm("Leave the game?", self._quit, yes="Leave", no="Stay"),
        }
        kit.title_screen(self.ui, TITLE, entries, subtitle="A very short adventure", dim=True)

    def pause(self) -> None:
        """What the "pause" action opens."""
        screens = self.screens
        entries = {
            "Save game": screens.opener(self.save),
            "Controls": screens.opener(self.controls),
            "Title screen": lambda: screens.confirm(
                "Progress since your last save will be lost.",
                lambda: screens.replace(self.title),
                title="Back to the title?",
                danger=True,
            ),
        }
        kit.pause_screen(self.ui, entries)

    def controls(self) -> None:
        """The controls screen."""
        kit.controls_screen(self.ui, ACTIONS, path=self.saves.folder / "controls.json")

    def save(self) -> None:
        """The slots, to write."""
        progress = self.world.progress
        label, played = progress.room.title(), progress.steps / 60
        data, picture = progress.to_data, self.world.picture
        if kit.save_screen(self.ui, self.saves, data, title=label, played=played, picture=picture):
            kit.toast(self.ui, "Saved", style="success")

    def restore(self) -> None:
        """The slots, to read."""
        if progress := kit.load_screen(self.ui, self.saves):
            self._start(progress)

    def load(self) -> None:
        super().load()
        self.world.sounds.preload()

    def build(self) -> None:
        ui = self.ui
        if not self.screens:
            with kit.hud(ui, "topright"):
                if kit.menu_button(ui, "Pause") or ui.actions.pressed("pause"):
                    self.screens.push(self.pause)
            if ui.device == "touch":
                kit.touch_controls(ui, {"attack": "Attack"}, target=self.world)
            else:
                with kit.hud(ui, "midbottom"), ui.panel(padding=(14, 8)):
                    ui.label(kit.prompt(ui, "{move} Walk     {attack} Attack     {pause} Pause"))
        self.screens.show()
        self.world.paused = bool(self.screens)
        self.world.update(ui.dt)
        if self.world.over:
            self._start(Progress())

    def handle_event(self, event: pygame.Event) -> None:
        self.world.handle_event(event)

    def draw(self, screen: pygame.Surface) -> None:
        self.scenery.draw(screen)

    def _start(self, progress: Progress) -> None:
        self.world.load(progress)
        self.screens.clear()

    def _quit(self) -> None:
        self.finished = True


DEMO = Controls
