"""Where the links in a line of markup are."""

from typing import NamedTuple

from pygame import Rect

from zui.text.ink import Stamp
from zui.text.pieces import Piece, text_of


class LinkArea(NamedTuple):
    """The part of a link that is on one line."""

    target: str
    text: str
    rect: Rect


def link_areas(
    pieces: list[Piece], row: list[Stamp], x: int, top: float, height: float
) -> list[LinkArea]:
    """Return the links among some pieces, whose stamps are drawn from `x` on."""
    found: list[LinkArea] = []
    for piece, stamp in zip(pieces, row, strict=True):
        if not isinstance(piece, str) and (target := piece.look.link) is not None:
            text, area = text_of(piece), Rect(x, top, stamp[3], height)
            if found and found[-1].target == target and found[-1].rect.right == x:
                _, before, rect = found.pop()
                text = text + before if piece.level % 2 else before + text
                area = area.union(rect)
            found.append(LinkArea(target, text, area))
        x += stamp[3]
    return found
