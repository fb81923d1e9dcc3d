"""The shepherd, her sheep and their orchard."""

from pathlib import Path

from pygame import Surface

from zui_demos.art import sheet
from zui_demos.art.figures import Figure
from zui_demos.art.ground import shadowed, strewn

SPRITES = sheet(Path(__file__).with_name("sprites.txt"))
SHEPHERD = [shadowed(frame, 16) for frame in SPRITES["shepherd"]]
SHEEP = [shadowed(frame, 20) for frame in SPRITES["sheep"]]
LOVE = SPRITES["love"][0]


def pasture(size: tuple[int, int]) -> Surface:
    """Grass with flowers."""
    return strewn(size, "e", ["G.G .G.", "g.g .g.", "g..g.g .g.g.", ".l. lYl .l.", "g", "G"], 15)


def _apple_tree() -> Surface:
    tree = Figure((48, 58))
    tree.limb("nND", 3, (24, 40), (13, 28))
    tree.limb("nND", 3, (24, 38), (35, 26))
    tree.polygon("nND", (21, 26), (26, 26), (26, 52), (29, 56), (18, 56), (21, 52))
    for rect in ((12, 1, 24, 20), (1, 11, 22, 20), (25, 10, 22, 20), (12, 16, 24, 19)):
        tree.ellipse("hge", rect)
    for place in ((18, 7), (27, 5), (37, 16), (18, 24), (6, 19), (27, 22)):
        tree.stamp(".G. prr rrR .R.", place)
    return shadowed(tree.picture, 32)


def _haystack() -> Surface:
    hay = Figure((32, 30))
    hay.box("lyY", (1, 11, 30, 18), 6)
    hay.ellipse("lyY", (4, 1, 24, 18))
    for place in ((10, 6), (17, 9), (6, 20), (14, 21), (22, 20)):
        hay.stamp("Y..Y Y..Y Y...", place)
    return shadowed(hay.picture, 32)


TREE, HAYSTACK = _apple_tree(), _haystack()
