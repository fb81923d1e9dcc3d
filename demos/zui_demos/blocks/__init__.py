"""Pushing blocks."""

from zui_demos.blocks.game import Blocks
from zui_demos.blocks.levels import LEVELS
from zui_demos.demo import WIDE
from zui_demos.workbench import Workbench


class BlocksDemo(Workbench[Blocks]):
    """A warehouse puzzle of pushing blocks, in five levels."""

    title = "Blocks"
    hint = "Push every crate onto a yellow mark. A crate cannot push another."
    buttons = {"undo": "Undo", "retry": "Retry"}
    game_class = Blocks

    def figures(self) -> None:
        game = self.game
        self.tune("Speed", game, "speed", 1, 16, 1)
        self.tune("Push ratio", game, "push_ratio", 0.25, 1, 0.25)
        game.snap = self.ui.switch("Snap to tiles", game.snap)

    def state(self) -> None:
        ui, game, level = self.ui, self.game, self.game.room
        with ui.grid(len(LEVELS), size=WIDE, gap=4):
            for number, name in enumerate(LEVELS, 1):
                look = "primary" if name in game.solved else None
                if ui.button(str(number), key=name, style=look, selected=name == level.name):
                    game.goto(name)
        home, crates = sum(crate.home for crate in level.crates), len(level.crates)
        ui.progress(home / crates, f"{home} of {crates} crates home", key="home", size=WIDE)
        self.fact("Levels solved", f"{len(game.solved)} of {len(LEVELS)}")
        self.fact("Pushes", len(level.history))
        self.fact("Worker", f"{level.worker.x:.0f}, {level.worker.y:.0f}")
        touched = [f"{type(other).__name__}, {side}" for other, side in level.worker.contacts]
        self.fact("Touching", touched[0] if touched else "Nothing")


DEMO = BlocksDemo
