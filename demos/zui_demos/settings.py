"""A settings screen, with a draft that Apply keeps and Cancel throws away."""

from __future__ import annotations

from dataclasses import dataclass, replace

import pygame

import zui
from zui_demos.demo import WIDE, Demo, Screen
from zui_demos.game.sky import Sky
from zui_demos.sounds import Sounds

RESOLUTIONS = ((1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160))
QUALITIES = ("Low", "Medium", "High", "Ultra")
SPEAKERS = ("Headphones", "Stereo", "Surround")
PORTRAITS = ("hero", "knight", "wizard", "shopkeeper")
KEYBOARD = ("qwerty", "symbols", "accents", "korean", "russian")
PERCENT = "{}%".format


@dataclass
class Choices:
    """Everything that the screen sets."""

    resolution: tuple[int, int] = (1280, 720)
    quality: str = "High"
    brightness: int = 50
    frame_limit: int = 60
    fullscreen: bool = False
    vsync: bool = True
    master: int = 80
    music: int = 60
    effects: int = 100
    speakers: str = "Stereo"
    subtitles: bool = True
    name: str = "Rowan"
    portrait: str = "hero"
    password: str = ""
    about: str = ""


class Settings(Demo):
    """Video, audio and profile settings, with name entry on any device."""

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        self.applied, self.draft = Choices(), Choices()
        self.tab, self.news = "Video", ""
        self.sounds, self.sky = Sounds(), Sky()

    def load(self) -> None:
        super().load()
        self.sounds.preload()

    def rehearsals(self) -> list[Screen]:
        return [self.posed(tab=tab) for tab in ("Video", "Audio", "Profile")]

    def build(self) -> None:
        ui, root = self.ui, self.ui.root
        pages = {"Video": self._video, "Audio": self._audio, "Profile": self._profile}
        size = (
            pygame.math.clamp(root.width - 16, 0, 500),
            pygame.math.clamp(root.height - 16, 0, 600 if self.touch else 440),
        )
        title = "" if self.short else "Settings"  # a low screen needs the room
        with ui.window(title, key="Settings", align="center", size=size, autofocus=True):
            self.tab = ui.tabs(self.tab, pages)
            with ui.scroll(
                key=f"{self.tab} page", size="grow", padding=(4, 6), gap=4 if self.touch else 10
            ):
                pages[self.tab](self.draft)
            self._footer()

    def draw(self, screen: pygame.Surface) -> None:
        self.sky.draw(screen, 0 if self.ui.reduced_motion else self.ui.time)

    def _video(self, draft: Choices) -> None:
        ui = self.ui
        draft.resolution = ui.dropdown(
            "Resolution", draft.resolution, RESOLUTIONS, "{0[0]} × {0[1]}".format
        )
        draft.quality = ui.stepper("Quality", draft.quality, QUALITIES)
        draft.frame_limit = ui.number_input("Frame limit", draft.frame_limit, 30, 360, step=10)
        draft.brightness = ui.slider("Brightness", draft.brightness, 0, 100, 5, format=PERCENT)
        draft.fullscreen = ui.switch("Full screen", draft.fullscreen)
        draft.vsync = ui.switch("Vertical sync", draft.vsync)

    def _audio(self, draft: Choices) -> None:
        ui = self.ui
        draft.master = ui.slider("Master", draft.master, 0, 100, 5, format=PERCENT)
        draft.music = ui.slider("Music", draft.music, 0, 100, 5, format=PERCENT)
        draft.effects = ui.slider("Effects", draft.effects, 0, 100, 5, format=PERCENT)
        if ui.last.committed:
            self.sounds.volume = draft.master * draft.effects / 100**2
            self.sounds.play("coin")
        draft.speakers = ui.radio("Speakers", draft.speakers, SPEAKERS)
        draft.subtitles = ui.switch("Subtitles", draft.subtitles)

    def _profile(self, draft: Choices) -> None:
        ui = self.ui
        draft.name = ui.text_input(
            "Name", draft.name, placeholder="Your hero's name", max_length=16, keyboard=KEYBOARD
        )
        draft.portrait = ui.stepper("Class", draft.portrait, PORTRAITS, str.title, wrap=True)
        draft.password = ui.password_input("Password", draft.password, placeholder="Optional")
        draft.about = ui.text_area(
            "About", draft.about, placeholder="Tell your tale", lines=2, keyboard=KEYBOARD
        )
        with ui.row(size=WIDE, gap=12, justify="center"):
            ui.image(f"portrait_{draft.portrait}", size=64)
            with ui.column(gap=0):
                ui.label(zui.verbatim(draft.name.strip() or "Nobody"), style="heading")
                ui.label(f"Level 1 {draft.portrait}", style="muted")

    def _footer(self) -> None:
        ui, unsaved, named = self.ui, self.draft != self.applied, bool(self.draft.name.strip())
        with ui.row(size=WIDE):
            status = "Needs a name" if not named else "Not applied" if unsaved else self.news
            style = "danger" if not named else "muted"
            ui.label(status, style=style, size=WIDE, overflow="ellipsis")
            if ui.button("Cancel", enabled=unsaved):
                self.draft, self.news = replace(self.applied), "Changes undone"
            if ui.button("Apply", style="primary", enabled=unsaved and named):
                self.draft.name = self.draft.name.strip()
                self.applied, self.news = replace(self.draft), "Applied"


DEMO = Settings
