"""The belt-scroller."""

from zui_demos.brawler.game import Brawler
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
    """Walk, dash, punch, kick and jump against a sparring partner."""

    title = "Brawler"
    hint = "Tap a direction twice to dash. Step aside or jump when the sensei winds up."
    buttons = {"punch": "Punch", "kick": "Kick", "jump": "Jump"}
    game_class = Brawler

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
        self.fact("Pose", player.pose.capitalize())
        self.fact("Place on the floor", f"{player.x:.0f}, {player.y:.0f}")
        self.fact("Height and power", f"{player.z:.0f}, {player.power or 0}")
        self.ui.label("The sensei's mind", style="muted")
        diagram(self.ui, self.game.partner.mind, PLACES)


DEMO = BrawlerDemo
