"""The belt-scroller."""

import pygame

from zui_demos.brawler.boxers import Partner
from zui_demos.brawler.game import Brawler
from zui_demos.brawler.select import CharacterSelect
from zui_demos.demo import WIDE
from zui_demos.diagram import diagram
from zui_demos.workbench import Workbench

PLACES = {
    "wait": (0, 0),
    "close in": (1, 0),
    "wind up": (2, 0),
    "strike": (1.5, 1),
    "back off": (0.5, 1),
}


class BrawlerDemo(Workbench[Brawler]):
    """Walk, dash, punch, kick and jump against a sparring partner or a friend."""

    title = "Brawler"
    hint = "Tap a direction twice to dash. Enter or Start: choose fighters, for one player or two."
    buttons = {"punch": "Punch", "kick": "Kick", "jump": "Jump"}
    game_class = Brawler
    select: CharacterSelect | None = None

    def build(self) -> None:
        ui, game = self.ui, self.game
        if game.wants_select:
            game.wants_select, self.select = False, CharacterSelect(ui)
            ui.max_players = 2
            for player in ui.players:
                player.leave()
        if self.select is None:
            game.waits_for = next((each.number for each in ui.players if each.unplugged), None)
            super().build()
        elif (match := self.select.build()) or self.select.left:
            # There is one set of on-screen controls, which two players cannot share.
            is_versus = all(self.select.ready) and {p.device for p in ui.players} != {"touch"}
            game.begin(*match or game.match, self._seat_of if is_versus else None)
            self.select, ui.max_players = None, 2 if is_versus else 1

    def figures(self) -> None:
        ui, game, figures = self.ui, self.game, self.game.figures
        self.tune("Speed", figures, "speed", 1, 10, 1)
        self.tune("Dash speed", figures, "dash_speed", 5, 20, 1)
        self.tune("Jump power", figures, "jump_power", 40, 160, 10)
        self.tune("Power loss", figures, "power_loss", 4, 20, 1)
        self.tune("Reach", figures, "reach", 20, 100, 2)
        self.tune("Reach depth", figures, "reach_depth", 2, 40, 2)
        game.show_reach = ui.switch("Show reach", game.show_reach)
        game.fights_back = ui.switch("Sensei fights", game.fights_back)

    def state(self) -> None:
        player = self.game.player
        self.game.wants_select |= self.ui.button("Choose fighters", style="primary", size=WIDE)
        self.fact("Pose", player.pose.capitalize())
        self.fact("Place on the floor", f"{player.x:.0f}, {player.y:.0f}")
        self.fact("Height and power", f"{player.z:.0f}, {player.power or 0}")
        if isinstance(partner := self.game.partner, Partner):
            self.ui.label("The sensei's mind", style="muted")
            diagram(self.ui, partner.mind, PLACES)

    def _seat_of(self, event: pygame.Event) -> int | None:
        player = self.ui.players.of(event)
        return None if player is None else player.number


DEMO = BrawlerDemo
