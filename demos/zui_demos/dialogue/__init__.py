"""Three conversations: a TOML file, a generator and, with the extra `ink`, an Ink story."""

from __future__ import annotations

from collections.abc import Generator
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import pygame

import zui
import zui.scene
import zui_widgets as kit
from zui_demos.demo import Demo
from zui_demos.scenery import Scenery
from zui_demos.sounds import Tone

FOLDER = Path(__file__).parent
CAST = {
    "Barnaby": "portrait_shopkeeper",
    "Edda": "portrait_knight",
    "Orin": "portrait_wizard",
    "Rowan": "portrait_hero",
}
PITCHES = {"Barnaby": 220, "Edda": 330, "Orin": 150, "Rowan": 440}


class Dialogue(Demo):
    """Portraits, a typewriter, pages, choices and a history, from data, a generator or Ink."""

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        self.scenery = Scenery()
        self.scenery.world.hero.pos = 168, 96
        self.values: dict[str, Any] = {"name": "Rowan", "gold": 0, "lantern": False}
        self.gifts: list[str] = []
        self.blips = zui.scene.Sounds({k: [Tone(v, 0.04, "triangle")] for k, v in PITCHES.items()})
        self.voices = {name: partial(self.blips.play, name) for name in PITCHES}
        self.ferry = kit.InkStory(FOLDER / "ferry.json") if find_spec("bink") else None
        self.talk = self._begin(FOLDER / "barnaby.toml")

    @property
    def gold(self) -> int:
        """What Orin has paid, and Edda has not yet taken."""
        return int(self.values["gold"])

    def _begin(self, script: Any, start: str | None = None) -> kit.Conversation:
        return kit.Conversation(
            script, cast=CAST, values=self.values, rich=True, on_event=self._receive, start=start
        )

    def _receive(self, gift: str) -> None:
        self.gifts.append(gift)
        self.values[gift] = True
        kit.toast(self.ui, f"Got the {gift}", gift, style="success")

    def _riddle(self) -> Generator[Any, Any, None]:
        yield "Orin", "Halt! None passes without a riddle. It is all the fun I get."
        question, answers = "What grows as you take from it?", ["A purse", "A hole", "A beard"]
        while (answer := (yield kit.Say(question, "Orin", choices=answers))) != "A hole":
            answers.remove(answer)
            yield "Orin", f"{answer}? If only. Try again."
        self.values["gold"] += 10 * len(answers)
        yield "Orin", "Bah. Correct. Take your prize, and tell nobody."

    def load(self) -> None:
        super().load()
        self.blips.preload()

    def build(self) -> None:
        ui = self.ui
        with kit.hud(ui, "topright"):
            kit.counter(ui, self.gold, "coin_large")
        if kit.dialogue(ui, self.talk, typing_sound=self.voices):
            return
        with kit.hud(ui, "midbottom"), ui.panel():
            with ui.grid(1 if self.narrow else 3 if self.ferry else 2, autofocus=True):
                if kit.menu_button(ui, "Talk to Barnaby"):
                    self.talk = self._begin(FOLDER / "barnaby.toml")
                if kit.menu_button(ui, "Talk to Orin"):
                    self.talk = self._begin(self._riddle())
                if self.ferry and kit.menu_button(ui, "Talk to Edda"):
                    self.talk = self._begin(self.ferry, "jetty")

    def draw(self, screen: pygame.Surface) -> None:
        self.scenery.world.update(self.ui.dt)
        self.scenery.draw(screen)


DEMO = Dialogue
