"""The sentry, the scout, and hills at dusk."""

from collections.abc import Iterable
from math import sin
from pathlib import Path

import pygame
from pygame import FRect, Mask, Surface

from zui_demos.art import PALETTE, sheet
from zui_demos.art.ground import strewn

SPRITES = sheet(Path(__file__).with_name("sprites.txt"))
SKY = (("U", 0), ("V", 58), ("v", 98), ("m", 126), ("p", 144))  # each band and its top


def landscape(size: tuple[int, int], solids: Iterable[FRect]) -> Surface:
    """The sky and the far hills, with grassy earth wherever there is a solid."""
    width, height = size
    picture = strewn(size, "U", ["4", "3", "3", "2", ".3. 3w3 .3."], 26)
    for color, top in SKY[1:]:
        picture.fill(PALETTE[color], (0, top, width, height))
        for rise in (2, 5):
            picture.fill(PALETTE[color], (0, top - rise, width, 1))
    pygame.draw.circle(picture, PALETTE["l"], (262, 34), 12)
    pygame.draw.circle(picture, PALETTE["U"], (256, 30), 11)
    for color, level, phase in (("2", 146, 0), ("1", 166, 2)):
        for x in range(width):
            ridge = level - 22 * abs(sin(x / 43 + phase)) + 4 * sin(x / 11 + phase)
            picture.fill(PALETTE[color], (x, ridge, 1, height))

    land = Mask(size)
    for box in solids:
        land.draw(Mask((int(box.w), int(box.h)), fill=True), (int(box.x), int(box.y)))
    earth = strewn(size, "N", ["nn. nnD .DD", "D", "n", "DD", ".nn nDD"], 9)
    inside = land
    for color in "khggeGD":  # each pass peels a row off the top and leaves it this colour
        inside.to_surface(picture, setcolor=PALETTE[color], unsetcolor=None)
        inside = inside.overlap_mask(inside, (0, 1))
    inside.to_surface(picture, setsurface=earth.convert(picture), unsetcolor=None)
    for side in ((1, 0), (-1, 0), (0, -1)):
        edge = land.copy()
        edge.erase(land, side)
        edge.to_surface(picture, setcolor=PALETTE["k"], unsetcolor=None)
    return picture
