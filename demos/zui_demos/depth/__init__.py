"""Depth sorting."""

from zui.scene import Actor
from zui_demos.demo import WIDE
from zui_demos.depth.game import Depth
from zui_demos.workbench import Workbench

AROUND = 3  # how many of the shepherd's neighbours in the order to list, on each side


class DepthDemo(Workbench[Depth]):
    """Depth sorting off and on, side by side."""

    title = "Depth"
    hint = "Greet every sheep. Walk round a tree, and compare the two sides."
    game_class = Depth

    def figures(self) -> None:
        self.tune("Speed", self.game, "speed", 0.25, 4, 0.25)
        self.tune("Sheep", self.game, "flock", 1, 60, 1)

    def state(self) -> None:
        ui, game = self.ui, self.game
        self.fact("Greeted", f"{game.greeted} of {game.flock}")
        created = [actor for actor in game.room.all() if actor.image]
        by_y = sorted(created, key=lambda actor: actor.y)
        ui.label("Drawn first to last, with each one's y", style="muted", size=WIDE)
        with ui.row(size=WIDE, align_items="start", gap=20):
            self._order("Sorting off", created)
            self._order("Sorting on", by_y)

    def _order(self, heading: str, actors: list[Actor]) -> None:
        ui, shepherd, count = self.ui, self.game.shepherd, 2 * AROUND + 1
        first = max(0, min(actors.index(shepherd) - AROUND, len(actors) - count))
        with ui.column(size=WIDE, gap=4):
            ui.label(heading, style="bold")
            for actor in actors[first : first + count]:
                style = "warning" if actor is shepherd else None
                with ui.row(size=WIDE):
                    ui.label(type(actor).__name__, style=style, size=WIDE)
                    ui.label(f"{actor.y:.0f}", style=style or "muted")


DEMO = DepthDemo
