"""The brawler's fighters and their hall."""

from functools import cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from zui_demos.art import PALETTE, flipped, ground, pixels, scaled
from zui_demos.art.figures import Figure

Joints = tuple[tuple[int, int], tuple[int, int]]
SKIN = "ssS"


class Pose(NamedTuple):
    """A fighter facing right in a 44 by 32 picture: elbows and fists, knees and feet."""

    far_arm: Joints = ((26, 17), (29, 14))
    near_arm: Joints = ((19, 19), (23, 18))
    far_leg: Joints = ((25, 25), (26, 29))
    near_leg: Joints = ((19, 25), (17, 29))
    lean: int = 0
    bob: int = 0
    hurt: bool = False


POSES = {
    "walk 1": Pose(far_leg=((24, 25), (24, 29)), near_leg=((20, 25), (19, 29))),
    "walk 2": Pose(far_leg=((26, 25), (28, 29)), near_leg=((18, 25), (15, 28)), bob=1),
    "walk 3": Pose(far_leg=((21, 25), (17, 28)), near_leg=((24, 25), (26, 29)), bob=1),
    "stand": Pose(),
    "breathe": Pose(((26, 18), (29, 15)), ((19, 20), (23, 19)), bob=1),
    "dash": Pose(
        ((28, 18), (31, 16)), ((18, 16), (14, 17)), ((27, 23), (28, 28)), ((18, 25), (12, 25)), 3, 1
    ),
    "jump": Pose(
        ((27, 14), (30, 10)), ((16, 17), (14, 14)), ((27, 22), (26, 26)), ((21, 25), (17, 26))
    ),
    "punch 1": Pose(
        ((31, 15), (38, 14)), ((19, 19), (22, 19)), ((26, 25), (28, 29)), ((18, 25), (15, 29)), 2
    ),
    "punch 2": Pose(
        ((26, 18), (28, 18)), ((29, 16), (38, 15)), ((26, 25), (28, 29)), ((18, 25), (14, 29)), 3
    ),
    "kick": Pose(
        ((23, 16), (26, 13)), ((15, 17), (13, 20)), ((21, 25), (20, 29)), ((30, 21), (38, 19)), -2
    ),
    "wind up": Pose(((23, 17), (27, 16)), ((14, 17), (12, 13)), lean=-2, bob=1),
    "hurt": Pose(
        ((24, 17), (28, 19)), ((18, 19), (22, 21)), ((25, 24), (28, 28)), lean=-4, bob=1, hurt=True
    ),
    "limp": Pose(
        ((25, 18), (26, 21)),
        ((20, 19), (21, 22)),
        ((26, 25), (23, 29)),
        ((21, 25), (20, 29)),
        hurt=True,
    ),
}


class Look(NamedTuple):
    """A fighter's clothes, belt and head."""

    cloth: str
    belt: str
    head: str


HERO = Look(
    "ww4",
    "r",
    """
    ....N.N.N.. ...NnNnNnN. ..NnnnnnnnN ..NNnNNnNNN r.rrrrrrrrr .rNNsssssss r.NSsswkswk
    ..NSsswkswk ...Ssssssss ....SssRRs.
    """,
)
PARTNER = Look(
    "bBU",
    "y",
    """
    ..22....... .2332222... .223333332. ..233333332 ..22222222s ..22sskksks ..2Sssswksk
    ..2Ssssssss ...S2s2222s ....222s22.
    """,
)
FOX = Look(
    "mvV",
    "w",
    """
    ....oooo... oO.ooyyooo. oOooooooooo oO.OoooOooo O..OOsOsssO ...OOssssss ...OSswkswk
    ....Sswkswk ....Sssssss .....SsRRs.
    """,
)
OX = Look(
    "geG",
    "k",
    """
    ........... ....sssss.. ...ssslssss ..Sssssssss ..Sssssssss ..SSsDDDsDD ..SSsswkswk
    ..DSsssssss ..DDDDDDDDD ...DDDDRRD.
    """,
)


@cache
def fighter(look: Look, name: str, left: bool = False) -> Surface:
    """One pose of a fighter, its feet at the middle of the bottom edge."""
    if left:
        return flipped(fighter(look, name))
    if name == "down":
        lying = pygame.transform.rotate(fighter(look, "limp"), 90)
        return lying.subsurface(lying.get_bounding_rect())
    pose, figure = POSES[name], Figure((44, 32))
    x, y = 22 + pose.lean, 14 + pose.bob

    def arm(shoulder: tuple[int, int], joints: Joints) -> None:
        figure.limb(SKIN, 3, *joints)
        figure.limb(look.cloth, 4, shoulder, joints[0])
        figure.ellipse("prR", (joints[1][0] - 1, joints[1][1] - 2, 4, 4))

    def leg(hip: tuple[int, int], joints: Joints) -> None:
        (knee_x, knee_y), (foot_x, foot_y) = joints
        raised = foot_y < 22
        figure.box(
            SKIN, (foot_x, foot_y - 3, 3, 5) if raised else (foot_x - 2, foot_y - 1, 5, 3), 1
        )
        ankle = (knee_x + 2 * foot_x) // 3, (knee_y + foot_y) // 2
        figure.limb(look.cloth, 4, hip, joints[0], ankle)

    arm((x + 2, y + 1), pose.far_arm)
    leg((23, 22), pose.far_leg)
    leg((21, 22), pose.near_leg)
    figure.polygon(look.cloth, (x - 4, y - 1), (x + 3, y - 1), (25, 22), (18, 22))
    figure.stamp(f"{look.belt * 8} .....{look.belt} .....{look.belt}", (18, 21))
    head = look.head.replace("wk", "kk", 1).replace("wk", "ss") if pose.hurt else look.head
    figure.picture.blit(pixels(head, outline=True), (x - 7, y - 12))
    arm((x - 2, y + 2), pose.near_arm)
    return scaled(figure.picture)


@cache
def shadow(width: int) -> Surface:
    """The patch on the floor under a fighter."""
    return scaled(ground.shadow(width // 2, 6))


@cache
def glove() -> Surface:
    """The boxing glove that points at a line of the character select."""
    rows = "....pprr. ww.prrrrr w4rrrrrrr w4rrrrrrR w4RrRRrRR 44.RrrRR. ....RR..."
    return scaled(pixels(rows, outline=True))


@cache
def spark() -> Surface:
    """The flash where a blow lands."""
    half = "....y y...l .y.lw ..lww ylwww ..lww .y.lw y...l ....y"
    return scaled(pixels(half, mirror=True))


@cache
def hall() -> Surface:
    """A training hall at dusk, 640 by 480, whose floor begins above the farthest feet."""
    random, room = Random(2), Figure((320, 240))
    for top, color in ((0, "V"), (30, "v"), (42, "p"), (52, "o"), (59, "y")):
        room.box(color, (0, top, 320, 80))
    room.ellipse("l", (168, 36, 26, 26))
    room.polygon("V", (90, 70), (124, 44), (132, 44), (160, 64), (196, 56), (230, 70))
    room.polygon("1", (90, 74), (110, 62), (150, 70), (205, 63), (230, 74))
    for x in (0, 50, 220, 270):
        room.box("t", (x, 14, 50, 56))
        room.box("l", (x + 5, 24, 40, 34))
        for line in range(5):
            room.box("T", (x + 5 + 10 * line, 14, 1, 56))
            room.box("T", (x, 24 + 11 * line, 50, 1))
    room.box("nND", (-4, 70, 328, 13))
    for x in (-3, 47, 97, 217, 267, 317):
        room.box("rRM", (x, 10, 6, 73))
    room.box("nND", (-4, -2, 328, 16))
    for x in (75, 245):
        room.box("k", (x, 14, 1, 6))
        room.ellipse("yor", (x - 6, 21, 13, 16))
        for y in (20, 36):
            room.box("D", (x - 3, y, 7, 2))
    for row, top in enumerate(range(84, 240, 12)):
        for left in range(-(row * 37 % 80), 320, 80):
            room.picture.fill(PALETTE["N"], (left, top, 80, 12))
            room.picture.fill(
                random.choice(("#a96a48", "#a36545", "#af714c")), (left + 1, top + 1, 79, 11)
            )
            for _ in range(3):
                grain = left + random.randrange(4, 60), top + random.randrange(3, 11)
                room.picture.fill("#985c42", (grain, (random.randrange(6, 18), 1)))
    mat = pygame.Rect(44, 114, 232, 96)
    room.box("D", mat.inflate(8, 8).move(0, 1))
    room.box("F", mat.inflate(6, 6))
    for index in range(8):
        tile = pygame.Rect(mat.x + index % 4 * 58, mat.y + index // 4 * 48, 58, 48)
        room.picture.fill(PALETTE["G"], tile)
        room.picture.fill("#7fa861", tile.inflate(-2, -2))
        for y in range(tile.top + 3, tile.bottom - 1, 3):
            room.picture.fill("#76a05c", (tile.x + 1, y, 56, 1))
    return scaled(room.opaque())
