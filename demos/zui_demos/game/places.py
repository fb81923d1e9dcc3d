"""The three rooms, filled from their maps."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from zui.scene import Room

from .assets import FRAMES, TILE, VIEW, foot, read_map
from .atmosphere import Air, Prompt, Shadows
from .enemies import King, Slime
from .fixtures import Altar, Arcade, Chest, Sign, Stall
from .puzzle import PLATE, Bell, Block, Darkness, Gate
from .terrain import IMPASSABLE, paint_ground
from .things import FLOOR, Bush, Pickup, Prop, Solid, Thing

if TYPE_CHECKING:
    from .world import World

WIDTH, HEIGHT = VIEW

# What each mark of a map stands for. Besides these, $ is a coin and @ is where the hero starts.
LEGEND: dict[str, Callable[[float, float], Thing]] = {
    "T": partial(Prop, name="tree"),
    "t": partial(Prop, name="dark_tree"),
    "A": partial(Prop, name="autumn_tree"),
    "H": partial(Prop, name="house", size=(56, 36)),
    "f": partial(Prop, name="fence", size=(16, 6)),
    "u": partial(Prop, name="barrel"),
    "r": partial(Prop, name="rock", size=(14, 8)),
    "I": partial(Prop, name="pillar", size=(16, 14)),
    "F": partial(Prop, name="brazier", size=(10, 8), glow=40),
    "W": lambda x, y: Thing(x, y + 4, FRAMES["banner"][0], layer=FLOOR),
    "w": lambda x, y: Thing(x, y - 9, FRAMES["ivy"][0], layer=FLOOR),
    "b": Bush,
    "!": Sign,
    "S": Stall,
    "a": Arcade,
    "C": Chest,
    "B": Block,
    "L": Bell,
    "G": Gate,
    "s": Slime,
    "K": lambda x, y: King(x + TILE / 2, y),
    "*": lambda x, y: Altar(x + TILE / 2, y + 4),
}


class Place(Room):
    """A room that is built afresh from its map and the hero's progress on every visit."""

    stage: "World"

    def __init__(self, name: str) -> None:
        super().__init__(background=paint_ground(name))
        self.ground, self.marks = read_map(name)
        x, y = foot(next(cell for cell, mark in self.marks.items() if mark == "@"))
        self.start = (x, y - 4)

    def setup(self) -> None:
        self.add(Shadows())
        self.add(Prompt())
        for cell, mark in self.ground.items():
            if mark in IMPASSABLE:
                self.add(Solid(*foot(cell), size=(TILE, TILE)))
        for cell, mark in self.marks.items():
            x, y = foot(cell)
            deed = f"coin {self.name} {cell[0]} {cell[1]}"
            if mark in LEGEND:
                self.add(LEGEND[mark](x, y))
            elif mark == "$" and deed not in self.stage.progress.done:
                self.add(Pickup(x, y - 3, deed=deed))

    def connect(self, direction: str, target: str) -> None:
        """Lead from one edge of the room to the opposite edge of another."""
        edge, arrive = {
            "left": ((0, 0, 1, HEIGHT), (WIDTH - 10, None)),
            "right": ((WIDTH - 1, 0, 1, HEIGHT), (10, None)),
            "up": ((0, 0, WIDTH, TILE + 4), (None, HEIGHT - 6)),
            "down": ((0, HEIGHT - 1, WIDTH, 1), (None, 3 * TILE)),
        }[direction]
        self.add_exit(edge, direction=direction, target=target, arrive=arrive, facing=direction)


class Village(Place):
    """Home, with the shop and the arcade cabinet."""

    def setup(self) -> None:
        super().setup()
        self.add(Air(None, specks="l"))
        self.connect("right", "ruins")


class Ruins(Place):
    """The puzzle before the shrine's gate."""

    def setup(self) -> None:
        super().setup()
        self.add(Air(None, specks="o"))
        self.add(Darkness(WIDTH / 2, 2 * TILE, size=(2 * TILE, 2 * TILE)))
        self.connect("left", "village")
        self.connect("up", "shrine")
        if "puzzle" in self.stage.progress.done:
            plates = [cell for cell, mark in self.ground.items() if mark == PLATE]
            for block, plate in zip(self.all(Block), plates, strict=True):
                block.put(plate)
            for gate in self.all(Gate):
                gate.kill()


class Shrine(Place):
    """The dark hall where the slime king keeps the star."""

    def setup(self) -> None:
        super().setup()
        self.add(Air("#6866a0", specks="c"))
        self.connect("down", "ruins")
        if "king" in self.stage.progress.done:
            for king in self.all(King):
                king.kill()
