"""Paints a room's ground from the marks of its map.

.  grass      :  path     =  puzzle court     +  shrine floor    #  wall
"  forest     ~  water    o  pressure plate   %  carpet
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

import pygame
from pygame import Rect, Surface

from zui_demos.art import PALETTE

from .assets import FRAMES, TILE, VIEW, Cell, read_map

IMPASSABLE = '"~#'
LAST_COLUMN = VIEW[0] // TILE - 1


@cache
def paint_ground(name: str) -> Surface:
    """The picture behind everything in a room."""
    ground, _ = read_map(name)
    # Paths and woods run on past the sides of the view.
    ground |= {(x + (1 if x else -1), y): ground[x, y] for x, y in ground if x in (0, LAST_COLUMN)}
    random = Random(name)
    picture = Surface(VIEW)
    picture.fill(PALETTE["g"])

    def tiles(marks: str) -> list[Rect]:
        cells = (cell for cell, mark in ground.items() if mark in marks)
        return [Rect(x * TILE, y * TILE, TILE, TILE) for x, y in cells]

    def scatter(marks: str, decal: str, chance: float) -> None:
        for tile in tiles(marks):
            if random.random() < chance:
                place = tile.move(random.randint(3, 6), random.randint(5, 9))
                picture.blit(random.choice(FRAMES[decal]), place)

    scatter(".", "tuft", 0.8)
    scatter(".", "flower", 0.2)
    _patch(picture, tiles('"'), [("e", 4, 0), ("G", -2, 0), ("F", -8, -2)])
    _patch(picture, tiles(":"), [("e", 2, 0), ("T", 1, 0), ("t", 0, 1)])
    scatter(":", "pebble", 0.7)
    _patch(picture, tiles("~"), [("e", 2, 0), ("N", 1, -1), ("B", 0, 1), ("b", -2, 2)])
    scatter("~", "ripple", 0.6)
    scatter("~", "lily", 0.25)
    for tile in tiles("=o"):
        _flagstone(picture, tile, "w432", random)
    for tile in tiles("+%"):
        _flagstone(picture, tile, "3321", random)
    picture.fblits([(FRAMES["plate"][0], tile) for tile in tiles("o")])
    for color, inset in (("M", 1), ("Y", 2), ("R", 3)):
        for tile, other in _spans(tiles("%")):
            picture.fill(PALETTE[color], tile.union(other).inflate(-2 * inset, -2 * inset))
    for y in range(0, 3 * TILE, 4):  # a doorway in the top wall leads into the dark
        for tile in tiles("+"):
            if tile.top <= y < tile.bottom:
                picture.fill(
                    (y * 5, y * 5, y * 4 + 50), (tile.x, y, TILE, 4), pygame.BLEND_RGB_MULT
                )
    for cell, mark in ground.items():
        if mark == "#" and 0 <= cell[0] <= LAST_COLUMN:
            _wall(picture, cell, ground, random)
    return picture


def _spans(tiles: list[Rect]) -> Iterator[tuple[Rect, Rect]]:
    """The opposite corners of every filled rectangle of up to two tiles by two."""
    for tile in tiles:
        for dx, dy in ((0, 0), (1, 0), (0, 1), (1, 1)):
            other = tile.move(dx * TILE, dy * TILE)
            if len(tile.union(other).collidelistall(tiles)) == (dx + 1) * (dy + 1):
                yield tile, other


def _patch(picture: Surface, tiles: list[Rect], coats: list[tuple[str, int, int]]) -> None:
    """Paint an area with soft, uneven edges. A coat is a colour, a spread and a drop."""
    for color, spread, drop in coats:
        random = Random(0)  # every coat has the same bumps
        for tile, other in _spans(tiles):
            for share in (0, 0.33, 0.66):
                centre = pygame.Vector2(tile.center).lerp(other.center, share)
                centre += (random.randint(-1, 1), random.randint(-1, 1) + drop)
                pygame.draw.circle(picture, PALETTE[color], centre, TILE // 2 + spread)


def _flagstone(picture: Surface, tile: Rect, shades: str, random: Random) -> None:
    light, face, shade, _ = (pygame.Color(PALETTE[mark]) for mark in shades)
    face = face.lerp(shade, random.choice((0.15, 0.25, 0.35)))
    picture.fill(shade, tile)
    picture.fill(face.lerp(light, 0.3), (tile.x, tile.y, TILE - 1, TILE - 1))
    picture.fill(face, (tile.x + 1, tile.y + 1, TILE - 2, TILE - 2))
    if random.random() < 0.3:
        x, y = tile.move(random.randint(2, 9), random.randint(2, 9)).topleft
        pygame.draw.lines(picture, shade, False, [(x, y), (x + 2, y + 1), (x + 3, y + 4)])


def _wall(picture: Surface, cell: Cell, ground: dict[Cell, str], random: Random) -> None:
    """A wall shows its bricks for two tiles above open ground, and its top elsewhere."""

    def is_top(x: int, y: int) -> bool:
        return all(ground.get((x, y + down), "#") == "#" for down in range(3))

    x, y = cell
    tile = Rect(x * TILE, y * TILE, TILE, TILE)
    picture.fill(PALETTE["1"], tile)
    if is_top(x, y):
        for color, rim in (("3", 4), ("4", 1)):
            for dx, dy in product((-1, 0, 1), repeat=2):
                if not is_top(x + dx, y + dy):
                    edge = tile.move(dx * (TILE - rim), dy * (TILE - rim))
                    picture.fill(PALETTE[color], edge.clip(tile))
    else:
        for row in range(4):
            for left in range(-4 * (row % 2), TILE, 8):
                brick = Rect(tile.x + left, tile.y + row * 4, 7, 3).clip(tile)
                face = pygame.Color(PALETTE["2"]).lerp(PALETTE["3"], random.choice((0, 0.2, 0.4)))
                picture.fill(face, brick)
                picture.fill(face.lerp(PALETTE["4"], 0.2), (*brick.topleft, brick.w, 1))
    if ground.get((x, y + 1), "#") != "#":
        picture.fill((170, 165, 195), (*tile.bottomleft, TILE, 4), pygame.BLEND_RGB_MULT)
