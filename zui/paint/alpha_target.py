"""The whole UI as one see-through picture, for textures and for surfaces with alpha."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from zui.base.pixels import straight

MOST_PATCHES = 16  # each costs the program an upload, so more than this become one


class AlphaTarget:
    """Keeps `picture` in ordinary, straight alpha, and redoes it only where the UI changed."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.picture = Surface(size, pygame.SRCALPHA)
        self._premultiplied = Surface(size, pygame.SRCALPHA)
        self._blank = True

    def update(self, changed: list[Rect], draw: Callable[[Surface], None]) -> list[Rect]:
        """Have `draw` redo what `changed`, and return the rectangles that were redone."""
        work = self._premultiplied
        patches = _patches([work.get_rect()] if self._blank else changed)
        for patch in patches:
            work.set_clip(patch)
            work.fill(0)
            draw(work)
            self.picture.fill(0, patch)
            self.picture.blit(straight(work.subsurface(patch)), patch, None, pygame.BLEND_RGBA_ADD)
        self._blank = False
        return patches


def _patches(rects: list[Rect]) -> list[Rect]:
    """Return a few rectangles that cover these and do not overlap."""
    apart: list[Rect] = []
    for rect in filter(None, rects):
        while (index := rect.collidelist(apart)) >= 0:
            rect = rect.union(apart.pop(index))
        apart.append(rect)
    return apart if len(apart) <= MOST_PATCHES else [apart[0].unionall(apart)]
