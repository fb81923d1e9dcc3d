"""A worker pushes crates onto their goal squares."""

from pathlib import Path

from pygame import Surface

from zui.scene import Actor, Animation, Camera, Room, Stage, Transition
from zui_demos.art import PALETTE, flipped, scaled, sheet
from zui_demos.art.lettering import banner, lettering
from zui_demos.blocks.levels import LEVELS
from zui_demos.sounds import sources
from zui_widgets.mechanics import PushBlock, Pusher, Solid

TILE = 32
SIZE = (352, 288)
NEAR_ENOUGH = 6  # pixels from a goal, for play that does not snap to tiles
CHEERING = 90  # steps between solving a level and the next
ART = {
    name: [scaled(frame) for frame in frames]
    for name, frames in sheet(Path(__file__).with_name("sprites.txt")).items()
}
ART["left"] = [flipped(frame) for frame in ART["right"]]
WALKS = {way: Animation(ART[way][1:], 8) for way in ("left", "right", "up", "down")}

Places = list[tuple[float, float]]


class Goal(Actor):
    """A square that wants a crate."""

    image = ART["goal"][0]
    layer = -1


class Crate(PushBlock):
    """A block that turns green on a goal."""

    image = ART["crate"][0]

    @property
    def home(self) -> bool:
        """Whether it stands on a goal."""
        goals = self.instances_place(*self.pos, Goal)
        return any(abs(goal.x - self.x) + abs(goal.y - self.y) <= NEAR_ENOUGH for goal in goals)

    def end_step(self) -> None:
        """Show whether it is home."""
        self.image = ART["home" if self.home else "crate"][0]


class Worker(Pusher):
    """The player."""

    image = ART["down"][0]
    facing = "down"

    def end_step(self) -> None:
        """Walk or stand, facing the way last tried."""
        self.play(WALKS[self.facing] if self.walking else None)
        if not self.walking:
            self.image = ART[self.facing][0]


class Level(Room):
    """One puzzle, built from its plan."""

    def __init__(self, plan: str) -> None:
        self.rows = [row.strip() for row in plan.strip().splitlines()]
        size = len(self.rows[0]) * TILE, len(self.rows) * TILE
        super().__init__(size=size, background=PALETTE["k"])

    def setup(self) -> None:
        """Lay the floor, with the walls' shadows on it, and place everything."""
        floor = Surface(self.size)
        self.add(Actor(0, 0, floor, layer=-2))
        for row, line in enumerate(self.rows):
            for column, mark in enumerate(line):
                place = column * TILE, row * TILE
                floor.blit(ART["bricks" if mark == "#" else "floor"][0], place)
                if mark == "#":
                    self.add(Solid(*place, size=(TILE, TILE)))
                elif self.rows[row - 1][column] == "#":
                    floor.fill(PALETTE["1"], (place, (TILE, 6)))
                if mark in ".*":
                    self.add(Goal(*place))
                if mark in "$*":
                    self.add(Crate(*place)).end_step()
                if mark == "@":
                    self.worker = self.add(Worker(*place))
        self.crates = self.all(Crate)
        self.history: list[Places] = []

    @property
    def places(self) -> Places:
        """Where the worker and then each crate stand."""
        return [actor.pos for actor in (self.worker, *self.crates)]

    def undo(self) -> None:
        """Take back the last push."""
        if self.history:
            for actor, place in zip((self.worker, *self.crates), self.history.pop(), strict=True):
                actor.pos = place
            self.worker.stop()

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Draw the puzzle under its name."""
        super().draw(surface, camera)
        title = lettering(f"{list(LEVELS).index(self.name) + 1}. {self.name}")
        surface.blit(title, title.get_rect(midbottom=(SIZE[0] // 2, -camera.rect.y - 8)))


class Blocks(Stage):
    """The game. `speed`, `push_ratio` and `snap` may change during play."""

    room: Level

    def __init__(self) -> None:
        self.speed: float = 4
        self.push_ratio = 0.5
        self.snap = True
        rooms = {name: Level(plan) for name, plan in LEVELS.items()}
        super().__init__(SIZE, rooms, sounds=sources())
        self.actions.bind("undo", "scan:z", "key:backspace", "pad:b")
        self.actions.bind("retry", "key:r", "pad:x")

    def setup(self) -> None:
        """Start with nothing solved."""
        self.solved: set[str] = set()
        self._pushing = False
        self._cheers = 0

    @property
    def won(self) -> bool:
        """Whether every crate of this level is home and at rest."""
        return not self._pushing and all(crate.home for crate in self.room.crates)

    def retry(self) -> None:
        """Start this level again."""
        self.goto(self.room.name, transition=Transition("fade"))

    def advance(self) -> None:
        """Go on to the next level, or from the last to the first."""
        names = list(LEVELS)
        self.goto(names[(names.index(self.room.name) + 1) % len(names)])

    def step(self) -> None:
        """Run a step, keep the history of pushes, and obey the level's buttons."""
        level, worker = self.room, self.room.worker
        worker.speed = 0 if self.won else self.speed
        worker.push_ratio, worker.tile = self.push_ratio, TILE if self.snap else None
        before = level.places
        super().step()
        pushing = level.places[1:] != before[1:]
        on_tiles = not any(x % TILE or y % TILE for x, y in before)
        if pushing and (on_tiles or not self._pushing):
            level.history.append(before)
            self.sounds.play("push")
        self._pushing = pushing
        self._cheers = self._cheers + 1 if self.won else 0
        if self._cheers == 1:
            self.solved.add(level.name)
            self.sounds.play("win")
        if self.passage:
            return
        if self.actions.pressed("undo"):
            level.undo()
        elif self.actions.pressed("retry"):
            self.retry()
        elif self._cheers > CHEERING:
            self.advance()

    def draw_overlay(self, surface: Surface) -> None:
        """Announce a solved level."""
        if self.won:
            title = "All done!" if len(self.solved) == len(LEVELS) else "Solved!"
            banner(surface, title)
