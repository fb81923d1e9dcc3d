"""The colony's buildings, which are drawn from shaded domes and drums, and its icons."""

from collections.abc import Callable
from math import sqrt
from pathlib import Path
from random import Random

import pygame
from pygame import Rect, Surface

import zui
from zui_demos.art import PALETTE, outlined, pixels, sheet
from zui_demos.colony.terrain import CELL

STEEL, GLASS, BRASS = "234ww", "FGbcw", "OOYyl"  # dark to light


def _box(picture: Surface, color: str, *box: int) -> None:
    picture.fill(PALETTE[color], box)


def _shade(ramp: str, light: float) -> str:
    return ramp[min(max(int(light * len(ramp)), 0), len(ramp) - 1)]


def _dome(picture: Surface, box: Rect, ramp: str) -> None:
    """Half a ball, lit from the upper left."""
    for x in range(box.w):
        for y in range(box.h):
            across, up = (x + 0.5) / box.w * 2 - 1, 1 - (y + 0.5) / box.h
            if (front := 1 - across**2 - up**2) > 0:
                light = 0.3 - across * 0.36 + up * 0.24 + sqrt(front) * 0.3 + (x + y) % 2 * 0.04
                picture.set_at((box.x + x, box.y + y), PALETTE[_shade(ramp, light)])


def _drum(picture: Surface, box: Rect, ramp: str) -> None:
    """The side of an upright cylinder."""
    for x in range(box.w):
        across = (x + 0.5) / box.w * 2 - 1
        shade = _shade(ramp, 0.62 - abs(across + 0.35) * 0.42)
        _box(picture, shade, box.x + x, box.y, 1, box.h + round(sqrt(1 - across**2) * 2))


def _door(picture: Surface, x: int, y: int) -> None:
    picture.blit(pixels(".wwww4. w4kkk43 4kylyk3 4kYyYk3 4kYYYk3 4kOOOk3"), (x, y))


def _habitat(picture: Surface) -> None:
    _drum(picture, Rect(2, 20, 26, 5), STEEL)
    _dome(picture, Rect(2, 6, 26, 14), STEEL)
    _drum(picture, Rect(2, 19, 26, 1), "MROoo")
    for x, y in ((6, 14), (11, 13), (17, 13), (22, 14)):
        picture.blit(pixels("UUU cbB bBB"), (x, y))
    _door(picture, 12, 22)
    picture.blit(pixels("r 4 3 3 3"), (20, 3))


def _greenhouse(picture: Surface) -> None:
    _dome(picture, Rect(1, 7, 28, 16), GLASS)
    for x, y in ((3, 17), (8, 15), (13, 13), (18, 15), (22, 17), (11, 18), (16, 18)):
        picture.blit(pixels(".hgg. hggre ggeeG .eGG. ..N.."), (x, y))
    for inset in (0, 7):
        pygame.draw.arc(picture, PALETTE["w"], (1 + inset, 7, 28 - 2 * inset, 32), 0, 3.15)
    _drum(picture, Rect(1, 23, 28, 2), STEEL)


def _solar(picture: Surface) -> None:
    for top in (5, 16):
        for left in (7, 21):
            _box(picture, "2", left, top + 8, 2, 3)
        for row in range(8):
            left = 4 - row // 2
            _box(picture, "4" if row in (0, 7) else "3", left, top + row, 25, 1)
            for panel in range(4) if 0 < row < 7 else ():
                glint = "c" if row + panel == 2 else "b" if row + panel < 5 else "B"
                _box(picture, "U" if row == 4 else glint, left + 1 + panel * 6, top + row, 5, 1)


def _mine(picture: Surface) -> None:
    _drum(picture, Rect(2, 23, 26, 2), "11233")
    for y in range(6, 23, 5):
        spread = y // 4 + 2
        pygame.draw.line(picture, PALETTE["O"], (11 - spread, y), (12 + spread, y + 4))
        _box(picture, "Y", 11 - spread, y, 2 * spread, 1)
    _box(picture, "4", 10, 6, 2, 18)
    pygame.draw.line(picture, PALETTE["y"], (8, 3), (3, 23), 2)
    pygame.draw.line(picture, PALETTE["Y"], (12, 3), (17, 23), 2)
    picture.blit(pixels("..rr.. 4ww443 344332"), (8, 1))
    _drum(picture, Rect(19, 16, 9, 7), BRASS)
    picture.blit(pixels("...wc.... .cwcbcwb. cbcbBcbBB"), (19, 13))


def _lab(picture: Surface) -> None:
    _drum(picture, Rect(3, 17, 24, 8), STEEL)
    _drum(picture, Rect(3, 18, 24, 2), "VVvmm")
    _dome(picture, Rect(3, 10, 24, 7), STEEL)
    dish = (
        "w......m. ww....4.. w4w..4... w44w3.... .w44w.... .3w44w... ..33www.. ...23.... ..2233..."
    )
    picture.blit(pixels(dish), (11, 2))
    _door(picture, 12, 22)


def _reactor(picture: Surface) -> None:
    _drum(picture, Rect(2, 21, 26, 4), "11233")
    _drum(picture, Rect(7, 8, 16, 14), STEEL)
    for y in (11, 16):
        _drum(picture, Rect(7, y, 16, 1), "Gehhl")
    _dome(picture, Rect(7, 3, 16, 6), STEEL)
    for x in (2, 23):
        _drum(picture, Rect(x, 15, 5, 7), BRASS)


def _building(draw: Callable[[Surface], None]) -> Surface:
    bare, whole = (Surface((side, side), pygame.SRCALPHA) for side in (CELL - 2, CELL))
    draw(bare)
    pygame.draw.ellipse(whole, PALETTE["_"], (1, 21, 31, 11))
    whole.blit(outlined(bare))
    return whole


def night_sky(shapes: zui.Shapes, size: zui.Size) -> None:
    """Draw stars, behind the tech tree."""
    chance = Random(3)
    for _ in range(160):
        point = chance.uniform(0, size[0]), chance.uniform(0, size[1])
        brightness = chance.random() ** 3
        shapes.circle((220, 215, 255, 50 + int(brightness * 4) * 45), point, 1 + round(brightness))


def sprites() -> dict[str, list[Surface]]:
    """Return the frames of every picture, by name."""
    drawers = _habitat, _greenhouse, _solar, _mine, _lab, _reactor
    buildings = {draw.__name__[1:]: [_building(draw)] for draw in drawers}
    return sheet(Path(__file__).with_name("sprites.txt")) | buildings
