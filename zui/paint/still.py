"""A picture of what a scroll area last showed, to stretch in its place while it is zoomed."""

from math import ceil, floor

import pygame
from pygame import FRect, Rect, Surface

from zui.base.blits import Blit, cropped, extent
from zui.base.geometry import Box
from zui.base.pixels import blank
from zui.base.rects import around
from zui.paint.kept import KeptPainter
from zui.paint.painter import Painter
from zui.theme import Skin


class Still:
    """Painting widgets at a new scale costs several times as much as stretching this."""

    def __init__(self) -> None:
        self.zoom = 1.0
        """The content's scale in the picture."""
        self.box = FRect()
        """The part of the content that it shows."""
        self._color: tuple[int, ...] | None = None  # of the background, if that is plain and opaque
        self._picture = self._stretched = blank(0, 0)
        self._rim: tuple[object, list[Blit]] = None, []

    def take(self, painter: KeptPainter, content: KeptPainter) -> None:
        """Take the picture of an area, whose `content` is the one child that it scrolls."""
        scroller, skin = painter.scroller, painter.node.appearance.skin
        assert scroller is not None
        view, scale = scroller.extent, content.scale
        plain = skin.plain(*painter.box.size, painter.scale) if skin else None
        self._color = plain[1] if plain and plain[1][3] == 255 and painter.opacity == 1 else None
        self._picture = self._surface(self._picture, view.size)
        self._picture.fill(self._color or 0)
        scroller.draw(self._picture, view, -view.x, -view.y)
        self.zoom = scale / painter.scale
        self.box.update(*(each / scale for each in view.move(-scroller.x, -scroller.y)))

    def paint(self, painter: Painter, skin: Skin | None, box: Box) -> None:
        """Draw the area's background, and the picture stretched to a box."""
        node, area = painter.node, painter.pixels(painter.node.view)
        self._stretched = self._surface(self._stretched, area.size)
        self._stretch(painter.pixels(box).move(-area.x, -area.y))
        if self._color is None:
            painter.skin(skin)
            painter.blit(self._stretched, *area.topleft)
            return
        painter.picture(self._stretched, *area.topleft)
        # Only the rim of the background shows, and blending the rest would double the cost.
        if self._rim[0] != (look := (skin, painter.box, area)):
            painter.skin(skin, (0, 0, node.width, node.height))
            edges = around(painter.spill or painter.box, area)
            self._rim = look, [blit for edge in edges for blit in cropped(painter.blits, edge)]
        painter.blits = self._rim[1].copy()
        painter.cover(extent(painter.blits) or area)

    def _stretch(self, place: Rect) -> None:
        picture, canvas = self._picture, self._stretched
        shown = place.clip(canvas.get_rect())
        if shown:
            across, down = picture.width / place.w, picture.height / place.h
            left, top = floor((shown.x - place.x) * across), floor((shown.y - place.y) * down)
            part = picture.get_rect().clip(left, top, ceil(shown.w * across), ceil(shown.h * down))
            pygame.transform.scale(picture.subsurface(part), shown.size, canvas.subsurface(shown))
        if self._color is not None:
            for rest in around(canvas.get_rect(), shown) if shown else [canvas.get_rect()]:
                canvas.fill(self._color, rest)

    def _surface(self, last: Surface, size: tuple[int, int]) -> Surface:
        """An opaque surface is used again, as fresh memory is slow. A blended one must be new."""
        if self._color is None:
            return blank(*size)
        return last if last.size == size and not last.get_masks()[3] else Surface(size, 0, 32)
