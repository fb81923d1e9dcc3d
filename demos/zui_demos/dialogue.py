"""Two conversations: one is plain data, and the other a generator."""

from __future__ import annotations

from collections.abc import Generator
from typing import Any

import pygame

import zui
import zui_widgets as kit
from zui_demos.demo import Demo, Screen
from zui_demos.scenery import Scenery

CAST = {"Barnaby": "portrait_shopkeeper", "Orin": "portrait_wizard", "Rowan": "portrait_hero"}

BARNABY = {
    "start": [
        ("Barnaby", "Oh! A customer.[pause=0.3] You are the first since the [b]star[/b] fell."),
        {"goto": "ask"},
    ],
    "ask": [
        {
            "speaker": "Barnaby",
            "text": "What can I do for you, {name}?",
            "choices": {
                "Tell me about the star": "star",
                "I could use a light": "gift",
                "Goodbye": [],
            },
        }
    ],
    "star": [
        (
            "Barnaby",
            "It came down three nights ago, [wave]humming like a kettle[/wave], and sank into the "
            "old shrine beyond the ruins. Since then the slimes have grown bold, the hens will not "
            "lay, and every compass in my shop points at the same wet hole in the ground. The "
            "mayor says that it will all blow over. The mayor has also moved to his sister's, two "
            "valleys away, and taken the good chairs with him.",
        ),
        ("Rowan", "[shake]Slimes?[/shake] Nobody said anything about slimes."),
        {"goto": "ask"},
    ],
    "gift": [
        {
            "speaker": "Barnaby",
            "text": "Take this [sprite=lantern], and bring it back lit.",
            "event": "lantern",
        },
        "Press {confirm} to go on.",
    ],
}


class Dialogue(Demo):
    """Portraits, a typewriter, pages, choices and a history, from data or a generator."""

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        self.scenery, self.gold = Scenery(), 0
        self.scenery.world.hero.pos = 168, 96
        self.gifts: list[str] = []
        self.talk = self._greet()

    def _greet(self) -> kit.Conversation:
        values = {"name": "Rowan"}
        return kit.Conversation(
            BARNABY, cast=CAST, values=values, rich=True, on_event=self._receive
        )

    def _receive(self, gift: str) -> None:
        self.gifts.append(gift)
        kit.toast(self.ui, f"Got the {gift}", gift, style="success")

    def _riddle(self) -> Generator[Any, Any, None]:
        yield "Orin", "Halt! None passes without a riddle. It is all the fun I get."
        question, answers = "What grows as you take from it?", ["A purse", "A hole", "A beard"]
        while (answer := (yield kit.Say(question, "Orin", choices=answers))) != "A hole":
            answers.remove(answer)
            yield "Orin", f"{answer}? If only. Try again."
        self.gold += 10 * len(answers)
        yield "Orin", "Bah. Correct. Take your prize, and tell nobody."

    def rehearsals(self) -> list[Screen]:
        return [self.posed(talk=self._greet()), self.posed(talk=None)]

    def build(self) -> None:
        ui = self.ui
        with kit.hud(ui, "topright"):
            kit.counter(ui, self.gold, "coin_large")
        if kit.dialogue(ui, self.talk):
            return
        with kit.hud(ui, "midbottom"), ui.panel(), ui.row(autofocus=True):
            if kit.menu_button(ui, "Talk to Barnaby"):
                self.talk = self._greet()
            if kit.menu_button(ui, "Talk to Orin"):
                self.talk = kit.Conversation(self._riddle(), cast=CAST)

    def draw(self, screen: pygame.Surface) -> None:
        self.scenery.world.update(self.ui.dt)
        self.scenery.draw(screen)


DEMO = Dialogue
