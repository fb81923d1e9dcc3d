"""The kit's options screen, with tabs and rows of the game's own."""

from __future__ import annotations

import pygame

import zui
import zui_widgets as kit
from zui_demos.demo import WIDE, Demo
from zui_demos.game.sky import Sky
from zui_demos.sounds import Sounds

CHOICES = {
    "quality": ("Low", "Medium", "High", "Ultra"),
    "speakers": ("Headphones", "Stereo", "Surround"),
    "portrait": ("hero", "knight", "wizard", "shopkeeper"),
}
DEFAULTS = {"quality": "High", "frame_limit": 60, "speakers": "Stereo", "subtitles": True}
DEFAULTS |= {"volume": 80, "music": 60, "name": "Rowan", "portrait": "hero", "about": ""}
KEYBOARD = ("qwerty", "symbols", "accents", "korean", "russian")


class Settings(Demo):
    """Video, audio and profile settings, with name entry on any device."""

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        self.options = kit.Preferences(
            ui, self.scratch_folder(), defaults=DEFAULTS, choices=CHOICES
        )
        self.options.restore()
        self.password = ""  # which has no place in a file of options
        self.sounds, self.sky = Sounds(), Sky()

    def load(self) -> None:
        super().load()
        self.sounds.preload()

    def build(self) -> None:
        ui, volume = self.ui, self.ui.volume
        tabs = {"Video": self._video, "Audio": self._audio, "Profile": self._profile}
        title = "" if self.short else "Settings"  # a low screen needs the room
        self.finished |= kit.options_screen(ui, self.options, tabs, title=title)
        if ui.volume != volume:
            self.sounds.play("blip", ui.volume)

    def draw(self, screen: pygame.Surface) -> None:
        self.sky.draw(screen, 0 if self.ui.reduced_motion else self.ui.time)

    def _video(self) -> None:
        ui, options = self.ui, self.options
        options["quality"] = ui.stepper("Quality", options["quality"], CHOICES["quality"])
        options["frame_limit"] = ui.number_input("Frame limit", options["frame_limit"], 30, 360)

    def _audio(self) -> None:
        ui, options = self.ui, self.options
        options["speakers"] = ui.radio("Speakers", options["speakers"], CHOICES["speakers"])
        options["subtitles"] = ui.switch("Subtitles", options["subtitles"])

    def _profile(self) -> None:
        ui, options = self.ui, self.options
        options["name"] = ui.text_input("Name", options["name"], max_length=16, keyboard=KEYBOARD)
        portrait = ui.stepper("Class", options["portrait"], CHOICES["portrait"], str.title)
        options["portrait"] = portrait
        self.password = ui.password_input("Password", self.password, placeholder="Optional")
        options["about"] = ui.text_area("About", options["about"], lines=2, keyboard=KEYBOARD)
        with ui.row(size=WIDE, gap=12, justify="center"):
            ui.image(f"portrait_{portrait}", size=64)
            with ui.column(gap=0):
                ui.label(zui.verbatim(options["name"].strip() or "Nobody"), style="heading")
                ui.label(f"Level 1 {portrait}", style="muted")


DEMO = Settings
