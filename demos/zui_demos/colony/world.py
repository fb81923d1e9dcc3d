"""The colony itself, which knows nothing of the UI."""

from collections import Counter, deque
from dataclasses import dataclass
from functools import partial
from math import dist
from random import Random

import pygame
from pygame import FRect, Rect, Vector2

import zui
from zui_demos.colony import terrain
from zui_demos.colony.rules import BUILDINGS, RESOURCES, TECHNOLOGIES

Cell = tuple[int, int]

PIXEL = 2  # world units to a pixel of the art
CELL = terrain.CELL * PIXEL
SIZE = terrain.SIZE[0] * PIXEL, terrain.SIZE[1] * PIXEL
SOL_SECONDS, WALKING_SPEED, BEDS, STORAGE = 4, 36, 4, 999
LANDING = {(13, 8): "Habitat", (12, 9): "Greenhouse", (14, 10): "Solar", (15, 7): "Mine"}
FIRST_SOLS = 29  # pass before the player arrives, so that the chart and the log have something
EARLY_WORK = {
    **{3: ((15, 10), "Solar"), 9: ((11, 9), "Greenhouse"), 14: ((11, 7), "Lab")},
    **{19: ((16, 10), "Solar"), 25: ((15, 8), "Habitat")},
}
NAMES = ("Ada", "Bo", "Chidi", "Dara", "Emeka", "Freya", "Goro", "Hana", "Ines", "Jun", "Kofi")
NEWS = (
    "{name} found a rich seam [link={at}]in the dunes[/link].",
    "A dust devil passed [link={at}]close by[/link].",
    "{name} mapped [link={at}]a fresh crater[/link].",
    "{name} saw lights [link={at}]over the ridge[/link].",
)


@dataclass(eq=False)
class Colonist:
    """Someone who strolls about, or walks where they are sent."""

    name: str
    pos: Vector2
    goal: Vector2
    selected: bool = False


class World:
    """Stores, buildings, people and research, and the record of them."""

    def __init__(self) -> None:
        self.terrain, self._chance = terrain.Terrain(), Random(4)
        self.overview = pygame.transform.smoothscale_by(self.terrain.picture, 1 / 3)
        self.buildings: dict[Cell, str] = {}
        self.pipes: list[list[zui.Point]] = []
        for cell, name in LANDING.items():
            self._erect(cell, name)
        self.known = {"Survey"}
        self.colonists: list[Colonist] = []
        self.stores = {"ore": 190, "food": 20, "power": 30, "science": 0, "people": 0}
        self.history = {name: deque[int](maxlen=28) for name in RESOURCES}
        self.events: deque[zui.Text] = deque(maxlen=200)
        self.sol, self.hour = 0, 0.0  # the second is a fraction of a sol
        for _ in range(4):
            self._welcome()
        while self.sol < FIRST_SOLS:
            self._next_sol()
            if self.sol in EARLY_WORK:
                (x, y), name = EARLY_WORK[self.sol]
                self.build(name, (x * CELL, y * CELL))

    def income(self) -> Counter[str]:
        """Return how much of each resource a sol brings."""
        total = Counter[str]()
        for name in self.buildings.values():
            total.update(BUILDINGS[name].makes)
            for tech in map(TECHNOLOGIES.__getitem__, self.known):
                total[tech.resource] += tech.bonus * (tech.building == name)
        for name in ("ore", "science") if not self.stores["power"] else ():
            total[name] //= 2
        return total

    def update(self, dt: float) -> None:
        """Let time pass."""
        for each in self.colonists:
            each.pos.move_towards_ip(each.goal, WALKING_SPEED * dt)
            if each.pos == each.goal and not each.selected and self._chance.random() < dt / 2:
                each.goal = self._doorstep()
        self.hour += dt / SOL_SECONDS
        if self.hour >= 1:
            self.hour %= 1
            self._next_sol()

    def can_afford(self, name: str) -> bool:
        """Return whether a kind of building is known, and there is ore for one."""
        kind = BUILDINGS[name]
        return self.stores["ore"] >= kind.cost and (not kind.needs or kind.needs in self.known)

    def site(self, point: zui.Point) -> tuple[Rect, bool]:
        """Return the cell under a point, and whether it can be built on."""
        cell = int(point[0] // CELL), int(point[1] // CELL)
        box = Rect(cell[0] * CELL, cell[1] * CELL, CELL, CELL)
        is_taken = cell in self.buildings or cell in self.terrain.blocked
        return box, Rect((0, 0), SIZE).contains(box) and not is_taken

    def build(self, name: str, point: zui.Point) -> bool:
        """Build at a point if that can be done, and return whether it was."""
        box, is_free = self.site(point)
        if done := is_free and self.can_afford(name):
            self._erect((box.x // CELL, box.y // CELL), name)
            self.stores["ore"] -= BUILDINGS[name].cost
            self._report("Built: [link={at}]{name}[/link].", name=name, at=_at(box.center))
        return done

    def can_research(self, name: str) -> bool:
        """Return whether a technology is new, within reach and affordable."""
        tech = TECHNOLOGIES[name]
        is_next = name not in self.known and self.known.issuperset(tech.after)
        return is_next and self.stores["science"] >= tech.cost

    def research(self, name: str) -> None:
        """Learn a technology if that can be done."""
        if self.can_research(name):
            self.stores["science"] -= TECHNOLOGIES[name].cost
            self.known.add(name)
            self._report("The lab has mastered [link={name}]{name}[/link].", name=name)

    def command(self, box: FRect) -> None:
        """Select the colonists in a box. If it is only a point, send the selected ones there."""
        for each in self.colonists:
            if box.w + box.h > 8:
                each.selected = box.inflate(16, 24).collidepoint(each.pos)
            elif each.selected:
                each.goal = Vector2(24, 0).rotate(self._chance.uniform(0, 360)) + box.center

    def place_of(self, target: str) -> zui.Point | None:
        """Return the point that a link in an event leads to, if it leads to one."""
        across, _, down = target.partition(",")
        return (int(across), int(down)) if down else None

    def _erect(self, cell: Cell, name: str) -> None:
        if near := min(self.buildings, key=partial(dist, cell), default=None):
            corners = cell, (near[0], cell[1]), near
            self.pipes.append([((x + 0.5) * CELL, (y + 0.72) * CELL) for x, y in corners])
        self.buildings[cell] = name

    def _next_sol(self) -> None:
        self.sol += 1
        for name, amount in self.income().items():
            weather = self._chance.randint(-4, 3) if name != "science" else 0
            self.stores[name] = min(max(self.stores[name] + amount + weather, 0), STORAGE)
        beds = BEDS * Counter(self.buildings.values())["Habitat"]
        if self.stores["food"] >= 50 and len(self.colonists) < beds:
            self.stores["food"] -= 30
            self._report("{name} joins the [link=people]colony[/link].", name=self._welcome().name)
        elif self.sol % 3 == 0:
            spot = self._chance.randrange(SIZE[0]), self._chance.randrange(SIZE[1])
            name = self._chance.choice(self.colonists).name
            self._report(NEWS[self.sol // 3 % len(NEWS)], name=name, at=_at(spot))
        for name, amount in self.stores.items():
            self.history[name].append(amount)

    def _welcome(self) -> Colonist:
        name = NAMES[len(self.colonists) % len(NAMES)]
        self.colonists.append(Colonist(name, self._doorstep(), self._doorstep()))
        self.stores["people"] += 1
        return self.colonists[-1]

    def _doorstep(self) -> Vector2:
        x, y = self._chance.choice(list(self.buildings))
        return Vector2(x + self._chance.random(), y + 1.1 + self._chance.random() / 3) * CELL

    def _report(self, template: str, **values: object) -> None:
        line = zui.markup("[color=muted]Sol {sol}[/color]  " + template, sol=self.sol, **values)
        self.events.append(line)


def _at(point: Cell) -> str:
    return f"{point[0]},{point[1]}"
