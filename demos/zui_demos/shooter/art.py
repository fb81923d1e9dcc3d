"""The shooter's ship, bosses, bullets and sky."""

from collections.abc import Callable
from functools import cache
from random import Random

import pygame
from pygame import Surface

from zui.scene import Animation
from zui_demos.art import PALETTE, pixels, scaled
from zui_demos.art.figures import Figure

STEEL, GOLD, RED, VIOLET, WHITE = "432", "lyY", "prR", "mvV", "ww4"

_SHIP = """
........w ........w .......4w .......4w ......34c ...r..3cw ...r..3bc ...w.34bb ...w344Bb
..3w44w4w .344w4w4w 344ww3w4r 3rr443w4r 3r3.3234w 33..2.233
"""
_FOCUSED_SHIP = """
........w ........w .......4w .....c.4w .....c34c .....w3cw ....3w3bb ....3w4rr ...34w4rw
...34w4rr ...3ww44w ...3c434w ...3c3234 ...33.233
"""
_BULLETS = {
    "shot": "...bbccw. Bbbccwwww ...bbccw.",
    "ember": """
        ..rrrrr.. .rrppprr. rrpwwwprr rpwwwwwpr rpwwwwwpr rpwwwwwpr rrpwwwprr .rrppprr. ..rrrrr..
    """,
    "frost": """
        ..bbbbb.. .bbcccbb. bbcwwwcbb bcwwwwwcb bcwwwwwcb bcwwwwwcb bbcwwwcbb .bbcccbb. ..bbbbb..
    """,
    "sword": "...y.......... ...ywwwwwwww.. yNnl44444444ww ...Y33333333.. ...Y..........",
    "note": "...ll.. ...lyl. ...l.yy ...l..y ...l... .lly... lyyy... yyyY... .YY....",
    "knife": "..hwwww.. eghhhwwww ..h4444..",
}


@cache
def bullet(name: str, swap: str = "") -> Surface:
    """A bullet that points right. `swap` holds pairs of colours, old then new."""
    rows = _BULLETS[name].translate(str.maketrans(swap[::2], swap[1::2]))
    return scaled(pixels(rows, outline=name != "shot"))


@cache
def ship(focused: bool, alpha: int = 255) -> Animation:
    """The player's ship, with its flame flickering. Its middle is the point that can be hit."""
    hull = pixels(_FOCUSED_SHIP if focused else _SHIP, mirror=True, outline=True)
    frames = []
    for flame in ("yl oy .o", "yl yl oy .o"):
        frame = Surface((20, 22), pygame.SRCALPHA)
        frame.blit(pixels(flame, mirror=True), (8, 17))
        frame.blit(hull, (0, 2 if focused else 1))
        frames.append(scaled(frame))
        frames[-1].set_alpha(alpha)
    return Animation(frames, 4)


@cache
def life() -> Surface:
    """The small ship that stands for one life."""
    return scaled(pixels("....w ...4w ...wc r..wb w4www wwwwr w4.4w", mirror=True, outline=True))


def _watcher(figure: Figure, sway: int) -> None:
    for x, bend in ((17, -3), (23, -1)):
        figure.limb(VIOLET, 3, (x, 34), (x + bend + sway, 41), (x - sway, 46))
    tip = 4 + 3 * sway
    figure.polygon(
        VIOLET, (18, 17), (9, tip), (1, tip + 9), (1, 31), (5, 26), (9, 33), (12, 28), (18, 33)
    )
    for end in ((5, 25), (11, 27)):
        figure.limb("V", 1, (9, tip + 3), end)
    figure.polygon(GOLD, (17, 13), (16, 3), (23, 10))
    figure.ellipse(RED, (12, 8, 30, 30))
    figure.ellipse(WHITE, (16, 14, 22, 17))
    figure.ellipse(GOLD, (21, 16, 12, 13))
    figure.ellipse("k", (25, 17, 4, 11))
    figure.polygon(RED, (15, 16), (19, 11), (26, 10), (26, 16), (21, 15))
    figure.stamp("kkkkkk .wk.wk .w..w.", (21, 33))
    figure.mirror = False
    figure.stamp("ww ww", (23, 19))


def _knight(figure: Figure, sway: int) -> None:
    figure.polygon(
        "rRM", (13, 24), (26, 24), (26, 47), (21, 43), (16 - sway, 47), (12, 42), (8 - sway, 44)
    )
    figure.polygon(STEEL, (18, 26), (26, 26), (26, 42), (21, 38))
    figure.ellipse(STEEL, (8, 22, 14, 11))
    figure.stamp("yyyyyyyYYY", (10, 30))
    y = 2 + sway
    figure.polygon("w43", (5, y), (7, y + 4), (7, y + 27), (3, y + 27), (3, y + 4))
    figure.limb("3", 1, (5, y + 7), (5, y + 27))
    figure.box("nND", (4, y + 30, 3, 9))
    figure.box(GOLD, (1, y + 28, 9, 2))
    figure.ellipse(STEEL, (2, y + 31, 7, 6))
    figure.polygon(GOLD, (19, 16), (13, 13), (11, 7), (14, 1), (15, 8), (20, 10))
    figure.ellipse(RED, (24, 1, 6, 11))
    figure.polygon("w43", (26, 7), (21, 8), (18, 12), (18, 24), (23, 29), (26, 30))
    figure.stamp(
        "kk...... kkkk.... kcckkkkk .kwcckkk ..kkkkkk .......k ....2..k ....2..k ....2..k", (19, 15)
    )
    figure.ellipse(RED, (25, 33, 4, 4))


def _siren(figure: Figure, sway: int) -> None:
    for x, bend in ((13, -2), (19, 2), (24, -1)):
        figure.limb("cbB", 3, (x, 32), (x + bend * sway, 38), (x - bend, 42), (x + sway, 46))
    for index in (2, 1, 0):
        figure.limb(
            WHITE,
            4,
            (15, 17 + index),
            (7, 12 + 5 * index + sway),
            (3 + index, 7 + 8 * index + 2 * sway),
        )
    figure.ellipse(GOLD, (22, 1, 10, 10))
    figure.ellipse("k", (25, 4, 4, 4))
    figure.polygon(GOLD, (26, 7), (20, 8), (16, 12), (14, 19), (13, 27), (9, 32), (26, 32))
    figure.box("yYO", (8, 31, 38, 5), 2)
    figure.stamp("c....c....c..... b....b....b.....", (13, 32))
    figure.stamp("OOOOOOOOO", (18, 13))
    figure.stamp("k....k .kkkk. k.k... ...... pp....", (17, 20))
    figure.ellipse("M", (25, 24, 4, 5 + sway))


def _jester(figure: Figure, sway: int) -> None:
    for tip in ((11, 39), (17, 45), (26, 47)):
        figure.polygon("hge", (tip[0] + 3, 32), (26, 32), (26, 38), tip)
    y = 33 - 2 * sway
    for x, lean in ((3, -2), (6, 0), (9, 2)):
        figure.polygon("ww4", (x - 1, y), (x + lean, y - 9), (x + 1, y))
    figure.ellipse(WHITE, (2, y, 9, 7))
    figure.polygon(RED, (22, 13), (26, 3), (26, 13))
    figure.polygon(
        VIOLET, (25, 16), (21, 7), (14, 3), (8, 5), (4, 13 + sway), (11, 10), (15, 13), (17, 20)
    )
    figure.ellipse(GOLD, (2, 13 + sway, 5, 5))
    figure.ellipse(GOLD, (25, 1, 4, 4))
    figure.ellipse(WHITE, (16, 13, 22, 25))
    figure.polygon(GOLD, (16, 15), (26, 13), (26, 17), (16, 18))
    figure.stamp("..v... kkv... kkkkk. .khkkk ..kkk. ..v... ..v...", (19, 20))
    figure.stamp("R....... RR...... .RRRRRRR .RwwRwww ..RwRwww ...RRRRR", (19, 28))


_BOSSES: tuple[Callable[[Figure, int], None], ...] = (_watcher, _knight, _siren, _jester)


@cache
def boss(index: int) -> Animation:
    """One of the four bosses, swaying."""
    frames = []
    for sway in (0, 1):
        figure = Figure((54, 49), mirror=True)
        _BOSSES[index](figure, sway)
        frames.append(scaled(figure.picture))
    return Animation(frames, 16)


def sky(size: tuple[int, int], scroll: int) -> Surface:
    """Deep space, dim enough for bullets to stand out, moved down by `scroll` pixels."""
    return _two_skies(size).subsurface((0, -scroll % size[1]), size)


@cache
def _two_skies(size: tuple[int, int]) -> Surface:
    random = Random(4)
    width, height = size[0] // 2, size[1] // 2
    picture = Surface((width, height))
    picture.fill("#120e22")
    clouds = [
        (width * (0.1 + 0.8 * (i % 2)) + random.gauss(0, 30), random.randrange(height))
        for i in range(26)
    ]
    for color, radius in (("#16122b", 34), ("#1b1635", 21), ("#211a40", 9)):
        for x, y in clouds:
            grown = radius * random.uniform(0.7, 1.3)
            for wrap in (-height, 0, height):
                pygame.draw.circle(picture, color, (x, y + wrap), grown)
    for _ in range(150):
        color = PALETTE[random.choice("111222U3")]
        picture.set_at((random.randrange(width), random.randrange(height)), color)
    for _ in range(7):
        place = random.randrange(width - 3), random.randrange(height - 3)
        picture.blit(pixels(".2. 242 .2."), place)
    twice = Surface((width, 2 * height))
    twice.fblits([(picture, (0, 0)), (picture, (0, height))])
    return scaled(twice)
