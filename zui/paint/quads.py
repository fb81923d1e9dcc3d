"""The UI as a list of pictures for a GPU to draw, each uploaded only where it changed."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from pygame import Rect, Surface

from zui.base.geometry import Point
from zui.base.pixels import blank
from zui.base.pose import UNTINTED, Tint, corners
from zui.base.rects import separate
from zui.paint.cutout import Cutout, Placement
from zui.paint.display_list import Drawable
from zui.paint.top import Top

MOST_UPLOADS = 8  # for one picture; more rectangles than this become one


class Quad(NamedTuple):
    """One picture of the UI, and where and how to draw it in this frame."""

    key: Hashable
    """The same in each frame for as long as the picture's texture can be kept."""
    picture: Surface
    """32-bit BGRA with premultiplied alpha. It is the UI's own: only read it."""
    changed: list[Rect]
    """The parts of the picture that differ from the last frame's. For a new key, all of it."""
    corners: list[Point]
    """Where its top left, top right, bottom right and bottom left go, in the target's pixels."""
    tint: Tint = UNTINTED
    """Factors from 0 to 1 for its red, green, blue and opacity."""
    clip: Rect | None = None
    """The part of the target to draw in, if not all."""
    smooth: bool = True
    """False for pixel art, which should not be filtered."""


class Quads:
    """Hands over the kept pictures as they are, and keeps one for each item that has none."""

    def __init__(self, top: Top) -> None:
        self._top = top
        self._pictures: dict[Drawable, tuple[object, Surface, Rect]] = {}

    def collect(self, view: Rect, target: Rect) -> list[Quad]:
        """Return the quads from back to front, for the UI's area of a target."""
        quads: list[Quad] = []
        before, self._pictures = self._pictures, {}
        for item in self._top.items:
            if isinstance(item, Cutout):
                quads += _kept(item, view, target)
            elif area := item.extent.clip(view):
                quads.append(self._drawn(item, area, before.get(item)))
        return quads

    def _drawn(self, item: Drawable, area: Rect, kept: tuple[object, Surface, Rect] | None) -> Quad:
        inked, part = self._top.inked, Rect(area.topleft, (1, 1)) if item.is_even else area
        if kept is None or kept[1].size != part.size:
            kept = object(), blank(*part.size), Rect(0, 0, 0, 0)
        key, picture, was = kept
        self._pictures[item] = key, picture, part
        stale = [part.clip(inked[index]) for index in part.collidelistall(inked)]
        changed = []
        for patch in separate(stale if was == part else [part], MOST_UPLOADS):
            changed.append(own := patch.move(-part.x, -part.y))
            picture.set_clip(own)
            picture.fill(0)
            item.draw(picture, patch, -part.x, -part.y)
        return Quad(key, picture, changed, corners(area))


def _kept(whole: Cutout, view: Rect, target: Rect) -> Iterator[Quad]:
    for cutout, placement in whole.parts():
        if cutout.extent and whole.extent.colliderect(view):
            yield _quad(cutout, placement, view, target)


def _quad(cutout: Cutout, placement: Placement, view: Rect, target: Rect) -> Quad:
    area, picture = cutout.area, cutout.picture
    if cutout.repainted is None:
        changed = [picture.get_rect()]
    else:
        patches = separate(cutout.repainted, MOST_UPLOADS)
        changed = [patch.move(-area.x, -area.y) for patch in patches]
    cutout.repainted = []
    clip = view if placement.clip is None else view.clip(placement.clip)
    return Quad(
        cutout.key,
        picture,
        changed,
        placement.corners(area),
        placement.tint,
        None if clip == target else clip,
        not cutout.crisp,
    )
