"""A deck-builder. All of its UI is in this file."""

from __future__ import annotations

import random
from functools import partial
from typing import Any

import pygame

import zui
import zui_widgets as kit
from zui_demos.cards import assets
from zui_demos.cards.deck import Card
from zui_demos.cards.rules import ENERGY, Fighter, Run
from zui_demos.demo import Demo, headless

NUMBERS = {"burn": "critical", "heal": "heal", "guard": "guard"}
HINTS = "Drag a card onto its target", "Choose a card, and then its target"
WHITE, RED = pygame.Color("white"), pygame.Color(255, 70, 70)


class Cards(Demo):
    """A deck-builder: a hand that fans out, cards aimed with an arrow, a reward and a shop."""

    still = True

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        assets.load_sprites(ui.sprites)
        ui.actions.bind("end_turn", "key:e", "pad:y")
        ui.keep_focus = True
        self.sounds, self.numbers = assets.make_sounds(), kit.Overhead(depth=-1)
        self.restart()

    def restart(self) -> None:
        self.run = Run(self.report, 1 if headless() else random.getrandbits(32))

    def report(self, sound: str, fighter: Fighter | None, number: int) -> None:
        self.sounds.play(sound)
        if fighter is not None:
            spot = self.ui.find(fighter).rect.center
            gain = zui.markup("+{n} [sprite=block]", n=number) if sound == "guard" else number
            self.numbers.number(spot, gain if number else "Blocked", NUMBERS.get(sound))

    def draw(self, screen: pygame.Surface) -> None:
        assets.draw_backdrop(screen)

    def build(self) -> None:
        ui, run, (width, height) = self.ui, self.run, self.ui.root.rect.size
        run.update(ui.dt)
        unit = min(max(min(width / 900, height / 720), 0.6), 1.5)  # how large the table's parts are
        with ui.column(pos=(0, 0), size="grow", theme=assets.THEME):
            with kit.hud(ui, "topleft", margin=12):
                ui.label(run.place, style="heading hud", scale=max(unit, 0.8))
            with kit.hud(ui, "topright", margin=12):
                kit.counter(ui, run.gold, "gold", scale=max(unit, 0.8))
            if run.hand and not (run.discards or run.hero.attacks or self.short):
                below = 0, 56 if self.narrow else 16
                ui.label(HINTS[ui.keys_in_use], style="hud", align="midtop", pos=below)
            zoom = max(min(width / 860, height / 720), 0.1)
            with ui.row(align="midtop", anchor="midbottom", pos=(0, height * 0.61)) as arena:
                arena.align_items, arena.gap = "end", 12 * zoom
                self.fighter(run.hero, zoom, unit)
                ui.spacer(size=(max(width * 0.8 - 684 * zoom, 0), 0))
                for foe in run.foes:
                    self.fighter(foe, zoom, unit)
            self.table(unit, upright=width < height)
            ui.mount(self.numbers)
            if run.stage in ("reward", "shop"):
                self.offers(run.stage == "shop")
            elif run.stage != "fight":
                title = "The Warden falls!" if run.stage == "won" else "Your fire goes out"
                kit.title_screen(ui, title, {"Play again": self.restart}, dim=True)

    def fighter(self, who: Fighter, zoom: float, unit: float) -> None:
        ui, run, (width, height) = self.ui, self.run, self.ui.sprites.size(who.sprite)
        reach = (60 if who is run.hero else -60) * zoom * bool(who.attacks)
        lunge = ui.animate((who, "attack", who.attacks), reach, 0.12, start=0, repeat=1, yoyo=True)
        pain = ui.animate((who, "hit", who.wounds), 0.0, 0.6, "spring", float(who.wounds > 0))
        alive = ui.animate((who, "alive"), float(who.health > 0), 0.5, delay=0.2)
        takes = partial(run.can_aim, who) if who.health else None
        words: dict[str, Any] = {"style": "hud intent", "scale": unit * 0.9}
        with ui.column(key=who, accepts=takes, opacity=alive, align_items="center", gap=0) as body:
            body.padding = 0, 8 * zoom, 0, 0
            body.style = "target" if run.can_aim(who, ui.drag.payload) else None
            ui.label(_amounts({"attack" if who.intent > 0 else "block": abs(who.intent)}), **words)
            pose: dict[str, Any] = {"offset": (lunge, 0), "zoom": (1 + pain / 8, 1 - pain / 8)}
            pose |= {"pivot": "midbottom", "modulate": WHITE.lerp(RED, min(abs(pain), 1))}
            ui.image(who.sprite, size=(width * zoom, height * zoom), **pose)
            bar, style = (width * zoom * 0.75 / unit, 20), "guarded" if who.block else None
            kit.health_bar(ui, who.health, who.most, size=bar, style=style, scale=unit)
            ui.label(_amounts({"block": who.block, "burn": who.burn}), size=("fit", 36), **words)
        if body.dropped is not None:
            run.play(body.dropped, who)

    def table(self, unit: float, upright: bool) -> None:
        ui, run = self.ui, self.run
        high = min(236 * unit, ui.root.height * 0.36)
        corner: dict[str, Any] = {"scale": unit, "align_items": "center", "padding": 16, "gap": 14}
        corner["pos"] = (0, -max(high, 196) * upright)  # clear of a lifted card
        with (ui.row if upright else ui.column)(align="bottomleft", key="left", **corner):
            with ui.column(size=96):
                ui.image("energy", align="center", opacity=1 if run.energy else 0.45)
                ui.label(f"{run.energy}/{ENERGY}", style="hud energy", align="center")
            self.pile(run.pile, "Draw pile", face_down=True)
        grown = max(unit, 1)
        room: dict[str, Any] = {"size": ("grow", high / grown), "scale": grown, "depth": -1}
        edges = (8 if upright else 170 * unit / grown, 6)
        with kit.card_hand(ui, align="midbottom", padding=edges, **room):
            for card in run.hand:
                self.card(card, payload=card, playable=run.can_play(card))
        with (ui.row if upright else ui.column)(align="bottomright", key="right", **corner):
            hint = "End turn {end_turn}" if ui.keys_in_use else "End turn"
            look: dict[str, Any] = {"style": "primary", "size": (140, 64), "enabled": not run.busy}
            if ui.button(kit.prompt(ui, hint), key="end", shortcut="end_turn", padding=0, **look):
                run.end_turn()
            self.pile(run.discards, "Discard pile")

    def pile(self, cards: list[Card], name: str, face_down: bool = False) -> None:
        with self.ui.column(size=(72, 96), key=name, tooltip=name, style="pile"):
            for place, card in list(enumerate(cards))[-10:]:
                tilt, shift = (0, -place % 10 * 0.6) if face_down else (place * 7 % 13 - 6, 0)
                pose = {"rotation": tilt, "pos": (0, -shift), "scale": 0.42, "align": "center"}
                self.card(card, face_down=face_down, enabled=False, glide=True, **pose)
            self.ui.label(len(cards), style="count", align="bottomright", pos=(8, 4))

    def offers(self, shop: bool) -> None:
        ui, run = self.ui, self.run
        pitch = "[sprite=pedlar]  " * (not self.short) + "“{gold} [sprite=gold] to spend?”"
        purse = zui.markup(pitch, gold=run.gold)
        words = ("The Pedlar", purse, "Leave") if shop else ("Victory!", "Choose a card", "Skip")
        with kit.card_choice(ui, words[0], note=words[1], skip=words[2], key=run.stage) as screen:
            for card in run.offers:
                tag = kit.money({"gold": card.price}) if shop else ""
                if self.card(card, tag=tag, playable=run.price(card) <= run.gold):
                    run.take(card)
        if screen.close_requested:
            run.move_on()

    def card(self, card: Card, **options: Any) -> bool:
        face: dict[str, Any] = {"picture": card.picture, "text": card.text, "cost": card.cost}
        return kit.card(self.ui, card.name, key=card, style=card.suit, **face, **options)


def _amounts(amounts: dict[str, int]) -> zui.Markup:
    return kit.money({sprite: amount for sprite, amount in amounts.items() if amount})


DEMO = Cards
