"""A shepherd greets her flock, shown twice: with sorting off and with it on."""

from pygame import Surface

from zui.scene import Actor, Animation, Camera, Room, Stage
from zui_demos.art import PALETTE
from zui_demos.art.lettering import banner, lettering
from zui_demos.depth import art
from zui_demos.sounds import sources
from zui_widgets.mechanics import Solid, heading

FIELD = WIDTH, HEIGHT = 160, 176
GAP = 4
SIZE = (2 * WIDTH + GAP, HEIGHT)
CHEERING = 180  # steps between a win and the next game
STAND, WALK = Animation(art.SHEPHERD[:1]), Animation(art.SHEPHERD[1:], 9)
GRAZE, AMBLE = Animation(art.SHEEP[:2], 50), Animation(art.SHEEP[2:], 12)


class Tree(Solid):
    """Only its trunk is in the way."""

    image = art.TREE
    size = (12, 6)
    anchor = (0.5, 1)


class Haystack(Tree):
    """Lower than a tree, and wider."""

    image = art.HAYSTACK
    size = (28, 6)


class Walker(Actor):
    """Stands on its feet, so that sorting by y puts the nearer in front."""

    size = (14, 6)
    anchor = (0.5, 1)
    blocked_by = Solid

    def walk(self, vx: float, vy: float, moving: Animation, resting: Animation) -> None:
        """Move at this velocity, looking the part."""
        self.vx, self.vy = vx, vy
        if vx:
            self.facing = "right" if vx > 0 else "left"
        self.play(moving if vx or vy else resting, self.facing == "left")


class Sheep(Walker):
    """Wanders and grazes. Once greeted it wears a heart."""

    image = art.SHEEP[1]
    greeted = False

    def step(self) -> None:
        """Now and then, choose somewhere else to be."""
        chance, velocity = self.stage.random, (self.vx, self.vy)
        if chance.random() < 0.012:
            pace = chance.choice((0, 0.3))
            velocity = pace * chance.choice((-1, 1)), pace * chance.uniform(-1, 1)
        self.walk(*velocity, AMBLE, GRAZE)

    def bump(self, other: Solid, side: str) -> None:
        """Turn back."""
        self.vx, self.vy = -self.vx, -self.vy

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Draw it, and its heart."""
        super().draw(surface, camera)
        if self.greeted:
            surface.blit(art.LOVE, camera.to_screen((self.x - 3, self.y - 23)))


class Shepherd(Walker):
    """The player."""

    image = art.SHEPHERD[0]
    collides_with = Sheep
    speed: float = 1

    def step(self) -> None:
        """Walk the way that is held."""
        way_x, way_y = heading(self.actions)
        self.walk(way_x * self.speed, way_y * self.speed, WALK, STAND)

    def collide(self, other: Sheep) -> None:
        """Greet a sheep."""
        if not other.greeted:
            other.greeted = True
            done = all(sheep.greeted for sheep in self.room.all(Sheep))
            self.stage.sounds.play("win" if done else "heal")


class Orchard(Room):
    """One room, drawn into each half of the picture."""

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Draw it in order of creation on the left, and by ascending y on the right."""
        surface.fill(PALETTE["k"], (WIDTH, 0, GAP, HEIGHT))
        for left, self.y_sort in ((0, False), (WIDTH + GAP, True)):
            half = surface.subsurface((left, 0), FIELD)
            super().draw(half, camera)
            title = lettering("Sorting on", "llyyY") if self.y_sort else lettering("Sorting off")
            half.blit(title, title.get_rect(midtop=(WIDTH // 2, 4)))


class Depth(Stage):
    """The game. `speed` and `flock` may change during play."""

    def __init__(self) -> None:
        self.speed: float = 1
        self.flock = 6
        super().__init__(SIZE, Orchard(background=art.pasture(FIELD)), sounds=sources())

    def setup(self) -> None:
        """Plant the orchard. The shepherd comes first, so unsorted she is behind everything."""
        room, self._cheers = self.room, 0
        self.shepherd = room.add(Shepherd(50, 103))
        for fixture in (Tree(42, 92), Tree(118, 140), Haystack(116, 72)):
            room.add(fixture)
        for x, y, *size in (
            (0, 0, WIDTH, 38),
            (0, HEIGHT - 2, WIDTH, 2),
            (0, 0, 4, HEIGHT),
            (WIDTH - 4, 0, 4, HEIGHT),
        ):
            room.add(Solid(x, y, size=size))
        self._muster()

    @property
    def greeted(self) -> int:
        """How many sheep have been greeted."""
        return sum(sheep.greeted for sheep in self.room.all(Sheep))

    def step(self) -> None:
        """Apply the figures, run a step, and start again after a win."""
        self.shepherd.speed = self.speed
        self._muster()
        super().step()
        self._cheers = self._cheers + 1 if self.greeted == self.flock else 0
        if self._cheers > CHEERING:
            self.reset()

    def draw_overlay(self, surface: Surface) -> None:
        """Announce the win."""
        if self.greeted == self.flock:
            banner(surface, "Happy flock!", scale=1)

    def _muster(self) -> None:
        flock = self.room.all(Sheep)
        for sheep in flock[self.flock :]:
            sheep.kill()
        for _ in range(self.flock - len(flock)):
            sheep = self.room.add(Sheep())
            while sheep.place_meeting(*sheep.pos, (Solid, Shepherd)) or not sheep.x:
                sheep.pos = self.random.randrange(WIDTH), self.random.randrange(HEIGHT)
