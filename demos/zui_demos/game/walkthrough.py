"""A route from the start to the ending, for tests and for showing the game off.

It only looks at the world, and yields the one action to hold for the next step, or None. One at
a time, so that a single finger or a mouse on on-screen controls can follow it as well as keys.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from pygame import FRect, Vector2

from zui.scene import DIRECTIONS

from .assets import TILE, Cell
from .enemies import King, Slime
from .fixtures import Altar, Chest, Fixture, Stall
from .items import ITEMS
from .puzzle import Bell, Block
from .things import Bush, Pickup, Solid, Thing
from .world import World

Route = Iterator[str | None]

# Each block's cell, and the ways to push it.
SOLUTION = {(9, 7): "down left left", (10, 6): "right right right", (8, 5): "up right right"}
# The last cell of a room, and the way on from there.
DOORS = {
    ("village", "ruins"): ((19, 6), "right"),
    ("ruins", "village"): ((0, 6), "left"),
    ("ruins", "shrine"): ((9, 2), "up"),
}


def walkthrough(world: World) -> Route:
    """Play a new game to its end.

    It waits while the world is paused. Menus are the caller's job: it must buy the lantern on
    "trade", and revive the hero on "died".
    """
    for action in _play(world):
        yield action
        while world.paused or world.passage or world.progress.health <= 0:
            yield None


def _play(world: World) -> Route:
    yield from _gather(world)
    yield from _travel(world, "ruins")
    yield from _fight(world, Slime)
    yield from _use(world, Chest, lambda: "chest" in world.progress.done)
    yield from _solve(world)
    yield from _gather(world)
    yield from _travel(world, "village")
    while world.progress.coins < ITEMS["lantern"].cost["coin"]:
        yield from _fight(world, Bush)
        yield from _gather(world)
    yield from _use(world, Stall, lambda: "lantern" in world.progress.bag)
    yield from _travel(world, "ruins")
    yield from _travel(world, "shrine")
    yield from _fight(world, King)
    yield from _use(world, Altar, lambda: "star" in world.progress.done)


def _gather(world: World) -> Route:
    yield None
    while coins := world.room.all(Pickup):
        coin = _nearest(world, coins)
        # One that is walled in by bushes is not worth the time.
        if not _path(world, _cell(coin)):
            return
        yield from _advance(world, _cell(coin))


def _travel(world: World, room: str) -> Route:
    cell, way = DOORS[world.room.name, room]
    while world.room.name != room:
        if _cell(world.hero) in (cell, _beyond(cell, way)):
            yield f"move_{way}"
        else:
            yield from _advance(world, cell)


def _fight(world: World, kind: type[Thing]) -> Route:
    while foes := world.room.all(kind):
        foe, hero = _nearest(world, foes), world.hero
        if hero.reach.colliderect(foe.rect):
            yield from _tap("attack")
        elif foe.z > 10:
            yield None
        elif hero.rect.inflate(2 * TILE, 2 * TILE).colliderect(foe.rect):
            yield _heading(world, foe.rect.center)
        else:
            yield from _advance(world, _cell(foe))


def _use(world: World, kind: type[Fixture], finished: Callable[[], bool]) -> Route:
    while not finished():
        if isinstance(world.hero.nearby, kind):
            yield from _tap("interact")
        else:
            yield from _advance(world, _beyond(_cell(world.room.all(kind)[0]), "down"))


def _solve(world: World) -> Route:
    blocks = {block.home: block for block in world.room.all(Block)}
    while "puzzle" not in world.progress.done:
        yield from _use(world, Bell, lambda: all(b.cell == b.home for b in blocks.values()))
        for home, ways in SOLUTION.items():
            for way in ways.split():
                block, cell = blocks[home], blocks[home].cell
                while _cell(world.hero) != _beyond(cell, way, -1):
                    yield from _advance(world, _beyond(cell, way, -1))
                while block.cell == cell:
                    yield f"move_{way}"
                yield from [None] * (TILE + 1)


def _tap(action: str) -> Route:
    yield from (action, None, None, None)


def _nearest(world: World, things: Sequence[Thing]) -> Thing:
    return min(things, key=lambda thing: Vector2(thing.pos).distance_to(world.hero.pos))


def _cell(thing: Thing) -> Cell:
    return int(thing.rect.centerx // TILE), int(thing.rect.centery // TILE)


def _beyond(cell: Cell, way: str, distance: int = 1) -> Cell:
    dx, dy = DIRECTIONS[way]
    return cell[0] + dx * distance, cell[1] + dy * distance


def _middle(cell: Cell) -> Vector2:
    return (Vector2(cell) + Vector2(0.5)) * TILE


def _heading(world: World, point: tuple[float, float] | Vector2) -> str | None:
    """The move that best closes the gap to a point, or None once it is closed."""
    gap = Vector2(point) - world.hero.rect.center
    way = max(DIRECTIONS, key=lambda way: gap.dot(DIRECTIONS[way]))
    return f"move_{way}" if gap.dot(DIRECTIONS[way]) > 2 else None


def _advance(world: World, goal: Cell) -> Route:
    """Walk one cell nearer to a goal, or give up soon if something gets in the way."""
    path = _path(world, goal) or [goal]
    here, there = _middle(path[0]), _middle(path[:2][-1])

    def move() -> str | None:
        # Line up with the lane first, or a corner would catch the hero.
        x, y = world.hero.rect.center
        lane = (x, here.y) if here.y == there.y else (here.x, y)
        return _heading(world, lane) or _heading(world, there)

    yield move()
    yield from islice(iter(move, None), 2 * TILE)


def _path(world: World, goal: Cell) -> list[Cell] | None:
    """The shortest walk from the hero's cell to another, both included."""
    start = _cell(world.hero)
    paths, frontier = {start: [start]}, deque([start])
    while frontier and goal not in paths:
        cell = frontier.popleft()
        for way in DIRECTIONS:
            near = _beyond(cell, way)
            if near in paths or near not in world.place.ground:
                continue
            space = FRect(near[0] * TILE, near[1] * TILE, TILE, TILE).inflate(-2, -2)
            if near == goal or not world.room.overlapping(space, Solid):
                paths[near] = [*paths[cell], near]
                frontier.append(near)
    return paths.get(goal)
