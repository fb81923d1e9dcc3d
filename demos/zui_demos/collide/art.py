"""A clown on stilts, a present and a circus floor."""

from math import cos, sin, tau

import pygame
from pygame import Rect, Surface

from zui_demos.art import PALETTE, pixels, strip
from zui_demos.art.figures import Figure
from zui_demos.art.ground import strewn

FRAMES = 11


def _clown(turn: float) -> Surface:
    clown = Figure((29, 125))
    bob = round(abs(sin(turn)))
    for side, ramp, angle in ((11, "bBU", turn + tau / 2), (17, "cbB", turn)):
        foot = 14 + 9 * sin(angle), 121 - max(0, 5 * cos(angle))
        knee = (side + foot[0]) / 2 + max(0, 3 * cos(angle)), 84 - max(0, 3 * cos(angle))
        cuff = (knee[0] + foot[0]) / 2, (knee[1] + foot[1]) / 2
        clown.limb("tTn", 3, cuff, foot)
        clown.limb("prR", 4, foot, (foot[0] + 1, foot[1]))
        clown.limb(ramp, 6, (side, 56), knee, cuff)
        clown.limb("w44", 4, (cuff[0] - 1, cuff[1] + 1), (cuff[0] + 1, cuff[1] + 1))
    swing = 3 * sin(turn)
    clown.limb("rRM", 4, (9, 34), (4 + swing / 3, 44), (6 + swing, 52))
    clown.box("prR", (7, 30 + bob, 15, 28), 5)
    clown.stamp("ly yY .. .. .. ly yY .. .. .. ly yY", (15, 38 + bob))
    clown.limb("prR", 4, (20, 35), (24, 43), (22 - swing, 50))
    for hand in ((6 + swing, 53), (22 - swing, 51)):
        clown.limb("ww4", 5, hand, hand)
    clown.ellipse("ww4", (4, 28 + bob, 21, 7))
    clown.ellipse("yoO", (3, 14 + bob, 23, 11))
    clown.ellipse("wsS", (7, 14 + bob, 15, 16))
    clown.stamp(".k....k. .k....k. ...pr... ...rR... R......R .RwwwwR. ..RRRR..", (11, 19 + bob))
    clown.polygon("mvV", (8, 15 + bob), (20, 15 + bob), (13, 4 + bob))
    clown.ellipse("lyY", (11, 1 + bob, 4, 4))
    return clown.picture


def _present() -> Surface:
    present = Figure((60, 60))
    present.box("geG", (1, 1, 58, 58), 2)
    for x in range(6, 56, 9):
        for y in range(6, 52, 9):
            present.stamp(".h. hwh .h.", (x, y))
    present.box("lyY", (25, 1, 10, 58))
    present.box("lyY", (1, 25, 58, 10))
    for left in (11, 30):
        present.ellipse("lyY", (left, 20, 19, 15))
        present.ellipse("O", (left + 6, 25, 7, 4))
    present.box("lyY", (26, 24, 8, 10), 3)
    return present.picture


def floor(size: tuple[int, int], carpet: Rect) -> Surface:
    """Boards under a starry carpet and a string of flags."""
    picture = strewn(size, "n", ["NNNNN", "TTTT", "NNN", "TT"], 14)
    for row, y in enumerate(range(0, size[1], 20)):
        picture.fill(PALETTE["N"], (0, y, size[0], 1))
        for x in range(row * 37 % 100, size[0], 100):
            picture.fill(PALETTE["N"], (x, y, 1, 20))
    for color, rim in (("k", 10), ("Y", 8), ("k", 2)):
        picture.fill(PALETTE[color], carpet.inflate(rim, rim))
    picture.blit(strewn(carpet.size, "V", ["..v.. ..v.. vvmvv ..v.. ..v..", "v"], 30), carpet)
    for index, x in enumerate(range(0, size[0], 20)):
        sag = 10 * abs(sin(x / size[0] * tau)), 10 * abs(sin((x + 20) / size[0] * tau))
        corners = (x, 4 + sag[0]), (x + 20, 4 + sag[1]), (x + 10, 24 + sum(sag) / 2)
        pygame.draw.polygon(picture, PALETTE["rywb"[index % 4]], corners)
        pygame.draw.polygon(picture, PALETTE["k"], corners, 1)
    return picture


def _mark() -> Surface:
    mark = Surface((72, 72), pygame.SRCALPHA)
    mark.fill((*pygame.Color(PALETTE["y"])[:3], 50))
    pygame.draw.rect(mark, PALETTE["y"], mark.get_rect(), 2)
    star = pixels("...y ...y ..yy yyyy .yyy ..yy .yyy .yy.", mirror=True)
    star = pygame.transform.scale_by(star, 3)
    mark.blit(star, star.get_rect(center=(36, 36)))
    return mark


STRIP = strip([_clown(tau * (frame + 2) / FRAMES) for frame in range(FRAMES)])
PRESENT, MARK = _present(), _mark()
