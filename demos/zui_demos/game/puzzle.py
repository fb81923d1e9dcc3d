"""Blocks to push onto plates, the gate that they open, and the bell that puts them back."""

from pygame import Vector2

from zui.scene import DIRECTIONS

from .assets import TILE, Cell, foot
from .fixtures import Fixture
from .things import Prop, Solid, Thing, drop

COURT, PLATE = "=o", "o"
LEAN = 10  # the steps of pushing before a block gives, so that brushing past moves nothing


class Block(Prop):
    """Slides a whole tile at a time, so it always lines up, and never leaves the court."""

    def __init__(self, x: float, y: float) -> None:
        super().__init__(x, y, "block", (TILE, TILE))
        self.home = self.cell = (int(x // TILE), int(y // TILE) - 1)
        self.pressure = 0

    @property
    def placed(self) -> bool:
        """Whether it is at rest on a plate."""
        return self.pos == foot(self.cell) and self.world.place.ground[self.cell] == PLATE

    def push(self, direction: str) -> None:
        """Lean on it for one step."""
        if self.pos != foot(self.cell) or "puzzle" in self.world.progress.done:
            return
        self.pressure += 2  # of which each step takes one away
        dx, dy = DIRECTIONS[direction]
        cell = (self.cell[0] + dx, self.cell[1] + dy)
        free = self.world.place.ground[cell] in COURT and not self.place_meeting(*foot(cell), Solid)
        if free and self.pressure > LEAN:
            self.cell, self.pressure = cell, 0
            self.stage.sounds.play("push")

    def put(self, cell: Cell) -> None:
        """Move it to a cell at once."""
        self.cell, self.pos = cell, foot(cell)
        self.show("block_lit" if self.placed else "block")

    def step(self) -> None:
        self.pressure = min(max(0, self.pressure - 1), LEAN)
        if self.pos == foot(self.cell):
            return
        self.pos = Vector2(self.pos).move_towards(foot(self.cell), 1)
        self.show("block_lit" if self.placed else "block")
        if all(block.placed for block in self.room.all(Block)):
            self.world.progress.done.append("puzzle")
            self.world.report("solved", sound="open")
        elif self.placed:
            self.stage.sounds.play("blip")


class Bell(Fixture):
    """Sends the blocks home, so that no push is ever a dead end."""

    verb = "Ring"

    def __init__(self, x: float, y: float) -> None:
        super().__init__(x, y, "bell")

    def step(self) -> None:
        self.usable = "puzzle" not in self.world.progress.done

    def use(self) -> None:
        self.stage.sounds.play("bell")
        for block in self.room.all(Block):
            block.put(block.home)
            drop(block)


class Gate(Prop):
    """Bars the shrine until the puzzle is solved."""

    def __init__(self, x: float, y: float) -> None:
        super().__init__(x, y, "gate", (TILE, TILE))
        self.shadow = 0

    def step(self) -> None:
        if "puzzle" in self.world.progress.done:
            drop(self)
            self.kill()


class Darkness(Thing):
    """Turns back a hero who has no lantern."""

    def step(self) -> None:
        hero = self.world.hero
        if self.rect.colliderect(hero.rect) and "lantern" not in self.world.progress.bag:
            hero.y, hero.facing = self.rect.bottom + TILE + 4, "down"
            self.world.report("talk", "too_dark", sound="deny")
