"""The character select, on which two players choose at the same time."""

from functools import cache

import pygame

import zui
import zui_widgets as kit
from zui_demos.art import scaled
from zui_demos.brawler import art
from zui_demos.brawler.roster import ROSTER, SENSEI, Character
from zui_demos.demo import WIDE

Match = tuple[Character, Character]
BARS = {"Health": ("health", 16), "Speed": ("pace", 1.3), "Reach": ("reach", 1.3)}
MARKER_ROOM = 26


@cache
def theme() -> dict[str, object]:
    """Points a glove at each player's line."""
    return {"focus": {"marker": art.glove()}}


class CharacterSelect:
    """Each player has half of the screen. `build` returns the match once it is settled."""

    def __init__(self, ui: zui.UI) -> None:
        self.ui = ui
        self.looking = [ROSTER[0], ROSTER[1]]
        self.ready = [False, False]
        self.alone = False  # the first player has asked to spar with the sensei
        self.left = False

    def build(self) -> Match | None:
        ui, root = self.ui, self.ui.root
        small = root.width < 900 or root.height < 600
        upright = root.width < root.height
        shape = root.width, root.height
        with ui.column(pos=(0, 0), size=shape, padding=6 if small else 24, theme=theme()):
            with ui.row(size=WIDE):
                style = "heading" if small else "title"
                ui.label("Choose your fighter", style=style, size=WIDE, text_align="center")
                self.left = ui.button("Back")
            with (ui.column if upright else ui.row)(size="grow", gap=6 if small else 24):
                for player in ui.players:
                    self._side(player, small)
        if self.alone:
            return self.looking[0], SENSEI
        return (self.looking[0], self.looking[1]) if all(self.ready) else None

    def _side(self, player: zui.Player, small: bool) -> None:
        ui, number = self.ui, player.number
        color = {"text": player.color}
        with ui.panel(
            player=number, size="grow", padding=8 if small else 24, gap=4 if small else 16
        ):
            with ui.row(size=WIDE):
                ui.label(f"Player {number + 1}", style=color | {"bold": True}, size=WIDE)
                ui.label(self._status(player), style="muted", sprite_align="center")
            with ui.row(size="grow", gap=4 if small else 24):
                self._menu(player)
                if ui.root.width >= 640 or ui.root.width < ui.root.height:
                    self._portrait(player, small)
            for name, (trait, most) in () if small else BARS.items():
                with ui.row(size=WIDE):
                    ui.label(name, size=(70, "fit"), style="muted")
                    value = getattr(self.looking[number], trait) / most
                    ui.progress(ui.animate((number, name), value), size=WIDE)
            if ui.actions.pressed("back"):
                self.left |= not self.ready[number]
                self.ready[number] = False

    def _status(self, player: zui.Player) -> object:
        if not player.joined or player.unplugged:
            return "Press a button"
        if self.ready[player.number]:
            return "Ready"
        return (
            "" if player.device in ("touch", "mouse") else kit.prompt(self.ui, "{confirm} Choose")
        )

    def _menu(self, player: zui.Player) -> None:
        ui, number = self.ui, player.number
        is_ready = self.ready[number]
        with ui.scroll(menu=True, size=WIDE, padding=(MARKER_ROOM, 0, 0, 0), key=is_ready):
            if is_ready:
                if number == 0 and not ui.players[1].joined:
                    self.alone = ui.button("Spar alone", style="primary", size=WIDE)
                self.ready[number] = not ui.button("Change", size=WIDE)
                return
            for character in ROSTER:
                is_first = character is self.looking[number]
                self.ready[number] |= ui.button(character.name, size=WIDE, autofocus=is_first)
                if ui.last.focused:
                    self.looking[number] = character

    def _portrait(self, player: zui.Player, small: bool) -> None:
        ui, number = self.ui, player.number
        pose = "punch 1" if self.ready[number] else "stand"
        picture = _enlarged(self.looking[number].look, pose, number == 1, 2 if small else 4)
        ui.image(picture, opacity=1 if player.joined else 0.35)


@cache
def _enlarged(look: art.Look, pose: str, left: bool, factor: int) -> pygame.Surface:
    return scaled(art.fighter(look, pose, left), factor)
