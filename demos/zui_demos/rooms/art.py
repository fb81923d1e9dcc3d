"""The fox, and the scenery of the meadow, the desert and the snowfield."""

from math import sin
from pathlib import Path

import pygame
from pygame import Surface

from zui_demos.art import PALETTE, sheet
from zui_demos.art.figures import Figure
from zui_demos.art.ground import shadowed, strewn

SPRITES = sheet(Path(__file__).with_name("sprites.txt"))
FOX = [shadowed(frame, 16) for frame in SPRITES["fox"]]
FIREFLY = SPRITES["firefly"]

# The ground's colour and details, then the path's colour, edge and details.
LANDS = {
    "meadow": ("g", ["e.e .e.", "h.h .h.", "e..e.e .e.e.", ".w. wyw .w.", "e"], "t", "T", ["T"]),
    "desert": ("t", [".TT.. T..TT", "l", "TT", ".ll.. l..ll", "n"], "T", "n", ["n", "t"]),
    "snowfield": ("w", [".44. 4..4", "c", "44", ".c. c.c .c."], "c", "b", ["..w .w. w..", "w"]),
}


def ground(land: str, size: tuple[int, int], path_y: int) -> Surface:
    """A land's floor, with a winding path that meets both edges at `path_y`."""
    color, details, path_color, edge, path_details = LANDS[land]
    floor = strewn(size, color, details)
    path = strewn(size, path_color, path_details, 12)
    bend = 20 if land == "desert" else -16
    for x in range(size[0]):
        middle = path_y + bend * sin(x / size[0] * 6.283) * sin(x / size[0] * 3.142)
        top, bottom = round(middle - 14 + sin(x / 5)), round(middle + 14 + sin(x / 7))
        floor.blit(path, (x, top), (x, top, 1, bottom - top))
        pygame.draw.line(floor, PALETTE[edge], (x, top), (x, top + 1))
    return floor


def _oak() -> Surface:
    tree = Figure((44, 52))
    tree.polygon("nND", (18, 28), (25, 28), (25, 46), (28, 50), (15, 50), (18, 46))
    for rect in ((1, 16, 22, 20), (21, 16, 22, 20), (6, 1, 32, 28)):
        tree.ellipse("geG", rect)
    for place in ((13, 9), (24, 6), (27, 16), (16, 19), (5, 25), (32, 27)):
        tree.stamp(".gg. g..g", place)
    return shadowed(tree.picture, 32)


def _cactus() -> Surface:
    cactus = Figure((28, 40))
    cactus.limb("geG", 5, (4, 12), (4, 22), (12, 24))
    cactus.limb("geG", 5, (23, 8), (23, 17), (16, 19))
    cactus.box("geG", (9, 4, 9, 35), 4)
    cactus.stamp("G..G G..G .... G..G G..G G..G .... " * 3, (12, 11))
    cactus.stamp("p.p rpr .r.", (12, 1))
    return shadowed(cactus.picture, 20)


def _pine() -> Surface:
    pine = Figure((36, 54), mirror=True)
    pine.box("nND", (15, 42, 3, 11))
    for top, half in ((22, 16), (11, 13), (1, 9)):
        base = top + 8 + half
        pine.polygon("eGF", (17, top), (17 - half, base - 2), (11, base), (17, base))
        cap = top + 3 + half // 2
        pine.polygon("w", (17, top), (17 - half // 2, cap), (14, cap - 2), (17, cap + 1))
    return shadowed(pine.picture, 28)


def _rock(ramp: str) -> Surface:
    rock = Figure((26, 18))
    rock.polygon(ramp, (1, 15), (3, 6), (9, 1), (16, 2), (21, 8), (21, 16), (4, 16))
    rock.polygon(ramp, (15, 16), (16, 11), (21, 9), (24, 13), (24, 16))
    return shadowed(rock.picture, 26)


SCENERY = {
    "meadow": (_oak(), _rock("432")),
    "desert": (_cactus(), _rock("oON")),
    "snowfield": (_pine(), _rock("w43")),
}
