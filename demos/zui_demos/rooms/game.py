"""A fox gathers fireflies in three rooms that lie side by side."""

from random import Random

from pygame import Surface

from zui.scene import Actor, Animation, Camera, Room, Stage
from zui_demos.art import PALETTE
from zui_demos.art.lettering import banner, lettering
from zui_demos.rooms import art
from zui_demos.sounds import sources
from zui_widgets.mechanics import Solid, heading

SIZE = WIDTH, HEIGHT = 320, 240
PATH_Y = 150
START = (150, PATH_Y)
CHEERING = 180  # steps between a win and the next game
FIREFLIES = {
    "meadow": ((70, 92), (250, 196), (170, 84)),
    "desert": ((60, 200), (160, 80), (268, 104)),
    "snowfield": ((90, 84), (180, 204), (264, 150)),
}
TOTAL = sum(map(len, FIREFLIES.values()))
STAND, TROT = Animation(art.FOX[:1]), Animation(art.FOX[1:], 4)
GLOW = Animation(art.FIREFLY, 8)


class Firefly(Actor):
    """Hovers until it is caught."""

    size = (14, 18)
    anchor = (0.5, 1)

    def step(self) -> None:
        """Bob and twinkle."""
        self.play(GLOW)
        self.z = 4 + abs((self.stage.steps + self.x) // 10 % 6 - 3)


class Fox(Actor):
    """The player. Its position is the left end of its paws."""

    size = (20, 8)
    anchor = (0, 1)
    persistent = True
    blocked_by = Solid
    collides_with = Firefly

    def __init__(self, game: "Rooms") -> None:
        super().__init__(*START, art.FOX[0])
        self.game = game

    def step(self) -> None:
        """Trot the way that is held."""
        way_x, way_y = heading(self.actions)
        self.vx, self.vy = way_x * self.game.speed, way_y * self.game.speed
        if way_x:
            self.facing = "right" if way_x > 0 else "left"
        self.play(TROT if way_x or way_y else STAND, self.facing == "left")

    def collide(self, other: Firefly) -> None:
        """Catch a firefly."""
        other.kill()
        self.game.caught += 1
        self.game.sounds.play("win" if self.game.caught == TOTAL else "coin")


class Land(Room):
    """One of the three rooms. It is persistent, so a caught firefly stays caught."""

    stage: "Rooms"

    def __init__(self, name: str, west: str | None, east: str | None) -> None:
        super().__init__(background=art.ground(name, SIZE, PATH_Y - 4), persistent=True)
        self.west, self.east = west, east

    def setup(self) -> None:
        """Ring the land with scenery, leaving a gate toward each neighbour."""
        chance = Random(self.name)
        tree, rock = art.SCENERY[self.name]
        for x in range(6, WIDTH + 20, 31):
            self.add(Actor(x, 52 + chance.randrange(10), tree, anchor=(0.5, 1)))
            self.add(Actor(x, HEIGHT - chance.randrange(6), rock, anchor=(0.5, 1)))
        for x, y in ((110, 104), (226, 120), (128, 204)):
            x += chance.randrange(-10, 10)
            self.add(Solid(x, y, tree if y < PATH_Y else rock, size=(16, 8), anchor=(0.5, 1)))
        self.add(Solid(0, 0, size=(WIDTH, 62)))
        self.add(Solid(0, HEIGHT - 14, size=(WIDTH, 14)))
        for x, neighbour in ((10, self.west), (WIDTH - 10, self.east)):
            for y in (80, 104, 128, 186, 208) if neighbour else range(80, HEIGHT - 10, 24):
                picture = rock if neighbour and y > PATH_Y else tree
                self.add(Solid(x, y, picture, size=(20, 24), anchor=(0.5, 1)))
        for way, target, x, entry in (("left", self.west, -8, 300), ("right", self.east, WIDTH, 0)):
            if target:
                gate, arrive = (x, 0, 8, HEIGHT), (entry, PATH_Y)
                self.add_exit(gate, direction=way, target=target, arrive=arrive, facing=way)
        for place in FIREFLIES[self.name]:
            self.add(Firefly(*place, art.FIREFLY[0]))

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Draw the land and its name, which slides with it."""
        super().draw(surface, camera)
        surface.fill(PALETTE["k"], (0, 0, WIDTH, 18))
        surface.blit(lettering(self.name), (4, 2))


class Rooms(Stage):
    """The game. `direction` overrides the way that the pictures slide, unless it is None."""

    def __init__(self) -> None:
        self.speed: float = 4
        self.direction: str | None = None
        names = [None, *FIREFLIES, None]
        rooms = {name: Land(name, names[i], names[i + 2]) for i, name in enumerate(FIREFLIES)}
        super().__init__(SIZE, rooms, sounds=sources())

    def setup(self) -> None:
        """Start in the meadow with nothing caught."""
        self.caught = self._cheers = 0
        self.fox = self.room.add(Fox(self))

    def visit(self, name: str) -> None:
        """Slide to a room without walking there."""
        names = list(self.rooms)
        way = "left" if names.index(name) < names.index(self.room.name) else "right"
        if name != self.room.name:
            self.goto(name, self.direction or way, arrive=lambda: setattr(self.fox, "pos", START))

    def step(self) -> None:
        """Run a step, turn a new slide to the chosen direction, and start again after a win."""
        super().step()
        if self.passage and self.direction and not self.passage.age:
            self.passage.direction = self.direction
        self._cheers += self.caught == TOTAL
        if self._cheers > CHEERING:
            self.reset()

    def draw_overlay(self, surface: Surface) -> None:
        """Draw the score, which stays put while the rooms slide."""
        score = lettering(f"{self.caught} of {TOTAL}", "llyyY")
        plate = score.get_rect(topright=(WIDTH - 4, 2))
        surface.fill(PALETTE["k"], (plate.x - 20, 0, WIDTH, 18))
        surface.blit(score, plate)
        surface.blit(art.FIREFLY[0], (plate.x - 16, 3))
        if self.caught == TOTAL:
            banner(surface, "All aglow!", scale=1)
