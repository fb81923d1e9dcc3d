"""A kept picture, stored so that it reaches the target as fast as SDL can put it there."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import pygame
from pygame import Rect, Surface

from zui.base.blits import Blit, moved
from zui.base.rects import around, without

# SDL copies several times faster where source and target rows both start on a multiple of FAST
# pixels, and best in whole cache lines.
FAST, ALIGN = 4, 16
LONGEST_LAYER = 4096  # pixels; a larger widget keeps a picture only if its pose needs one
BORDER = 2  # clear pixels round a picture, which give it smooth edges when it is turned
RUN = 8  # pixels that are blended at once
SPARE = 1.25  # times each side, for a picture that is being resized
MOST_IDLE = 2.5  # times its own area, which a picture that shrinks may keep
LEAST_ALIGNED = 64  # pixels of width, below which cutting costs more than it saves


class Medium(NamedTuple):
    """How a surface lies in memory. Pixels that are copied to it had best lie the same way."""

    skew: int  # how far its x = 0 is from the start of a row
    has_alpha: bool


WITH_ALPHA = Medium(0, True)


def aligned(areas: Iterable[Rect]) -> Iterator[Rect]:
    """Cut the odd ends off each wide area, as they would slow the copying of all of it."""
    for area in areas:
        if area.w >= LEAST_ALIGNED and (area.x % FAST or area.w % ALIGN):
            yield (middle := _snapped(area, ALIGN, -ALIGN))
            yield from around(area, middle)
        else:
            yield area


class Picture:
    """One set of premultiplied pixels seen two ways: with alpha to paint, and without to copy.

    `surface` is the view to paint on. Its point `origin` is (0, 0) of `bounds`' coordinates.
    `bordered` shows the bounds and the border.
    """

    def __init__(self, bounds: Rect, solid: list[Rect], x: int, old: Picture | None = None) -> None:
        """It is for drawing at `x` in memory. An `old` picture gives up its own, if that suits."""
        self.bounds, self.solid = bounds, solid
        # With this much room it can move to any phase.
        size = (bounds.w + 4 * ALIGN) // ALIGN * ALIGN, bounds.h + 2 * BORDER
        self._owner: Surface = _memory(*size, old._owner if old and old.bounds else None)
        # Lending its pixels locks a surface against blits, but not its subsurfaces.
        pixels: Any = self._owner.get_buffer()
        self.surface = pygame.image.frombuffer(pixels, self._owner.size, "BGRA")
        self._take_phase((x + bounds.x) % ALIGN)
        self._cuts: dict[tuple[int, bool], tuple[list[Blit], list[Blit]]] = {}
        self.room = Rect((0, 0), size)  # the part of `surface` that the first painting must cover

    def cut(self, x: int, y: int, medium: Medium) -> tuple[list[Blit], list[Blit]]:
        """Return the plain copies, and the premultiplied blits, that show it at a point."""
        bounds = self.bounds
        if (phase := (x + medium.skew + bounds.x) % ALIGN) != self._phase:
            self.surface.set_clip(self.room)
            self.surface.scroll(phase - self._phase, 0, pygame.SCROLL_ERASE)
            self._take_phase(phase)
        if (kind := (phase, medium.has_alpha)) not in self._cuts:
            self._cuts[kind] = self._divide(medium.has_alpha)
        copies, blends = self._cuts[kind]
        return moved(copies, x, y), moved(blends, x, y)

    def whole(self, x: int, y: int) -> Blit:
        """Return a view of all of it, and its place, after a `cut` at the same point."""
        area = widened(self.bounds.move(self.origin))
        left, top = self.origin
        return self.surface.subsurface(area), (x + area.x - left, y + area.y - top)

    def _take_phase(self, phase: int) -> None:
        bounds = self.bounds
        self._phase, self.origin = phase, (ALIGN + phase - bounds.x, BORDER - bounds.y)
        self.bordered = self.surface.subsurface(
            bounds.move(self.origin).inflate(2 * BORDER, 2 * BORDER)
        )

    def _divide(self, has_alpha: bool) -> tuple[list[Blit], list[Blit]]:
        """Return what `cut` does for the point (0, 0)."""
        bounds, (x, y) = self.bounds.move(self.origin), self.origin
        solid = [area.move(x, y) for area in self.solid]
        if solid and solid[0].x > bounds.x:
            bounds, solid = widened(bounds), narrowed(solid)
        part = self.surface.subsurface
        opaque = part if has_alpha else self._owner.subsurface
        copies = [(opaque(area), (area.x - x, area.y - y)) for area in aligned(solid)]
        for piece, _ in copies:
            piece.set_alpha(None)  # so that a blit does not blend
        blends = [(part(area), (area.x - x, area.y - y)) for area in without([bounds], solid)]
        return copies, blends


def parted(blit: Blit, phase: int | None) -> tuple[Blit | None, list[Blit]]:
    """Return the opaque middle of a small picture, to copy at a phase, and the rest to blend."""
    image, (x, y) = blit
    if phase is not None:
        area = Rect((x + phase, y), image.size)
        for middle in narrowed([area, area.inflate(-2 * RUN, 0)]):
            inner = image.subsurface(middle.move(-area.x, -y))
            if pygame.transform.average_color(inner)[3] == 255:
                opaque = Surface(middle.size, 0, 32)
                opaque.blit(inner)
                return (opaque, (middle.x - phase, y)), [
                    (image.subsurface(end.move(-area.x, -y)).copy(), (end.x - phase, y))
                    for end in around(area, middle)
                ]
    return None, [blit]


def _memory(width: int, height: int, old: Surface | None) -> Surface:
    """Fresh memory takes longer to get than to paint, so a picture being resized has spare."""
    if old is not None:
        if width <= old.width and height <= old.height <= height * width * MOST_IDLE / old.width:
            return old
        width, height = int(width * SPARE) // ALIGN * ALIGN, int(height * SPARE)
    return Surface((width, height), 0, 32)


def widened(area: Rect) -> Rect:
    """Return an area grown sideways to whole runs, which are the quickest to blend."""
    return _snapped(area, -RUN, RUN)


def narrowed(areas: Iterable[Rect]) -> list[Rect]:
    """Return what to copy of solid areas whose sides need a blend anyway, which takes the rest."""
    return [_snapped(area, ALIGN, -ALIGN) for area in areas if area.w >= LEAST_ALIGNED]


def _snapped(area: Rect, left: int, right: int) -> Rect:
    """Move each side to a multiple of its step: rightwards if that is positive."""
    start, end = area.x + -area.x % left, area.right + -area.right % right
    return Rect(start, area.y, end - start, area.h)
