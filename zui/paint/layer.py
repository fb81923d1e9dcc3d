"""A layer: the kept picture of one window, repainted only where it changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from zui.paint.painter import Painter
from zui.paint.pixels import Blit, around
from zui.paint.sheet import ScrollSheet, Sheet
from zui.paint.transitions import AT_REST, Pose, posed

if TYPE_CHECKING:
    from zui.theme import Skin

MOST_PATCHES = 24  # more damaged rectangles than this are repainted as one


class Layer(Sheet):
    """Keeps the opaque middle apart from the rim, so that only corners and shadow cost a blend.

    Its own coordinates start at the top left of the owner's box.
    """

    def __init__(self, outer: Sheet) -> None:
        super().__init__()
        self.outer = outer
        self.extent = Rect(0, 0, 0, 0)  # in the outer sheet
        self.x = self.y = 0
        self.pose = AT_REST
        self._cover: object = None
        self._skin: Skin | None = None
        self._scale = 1.0
        self._box = self._bounds = self._middle = self._plain = Rect(0, 0, 0, 0)
        self._color: tuple[int, ...] = ()
        self._body = Surface((0, 0), 0, 32)
        self._rim: list[tuple[Rect, Surface]] = []
        self._shifts: list[tuple[ScrollSheet, int, int]] = []
        self._blits: list[Blit] = []
        self._middle_at = (0, 0)
        self._posed: Blit | None = None

    def cover(self, skin: Skin | None, size: tuple[int, int], scale: float) -> None:
        """Take this size and background."""
        if self._cover == (skin, size, scale):
            return
        self._cover, self._skin, self._scale = (skin, size, scale), skin, scale
        box = self._box = Rect((0, 0), size)
        left, top, right, bottom = skin.margin(scale) if skin and box else (0, 0, 0, 0)
        self._bounds = Rect(-left, -top, box.w + left + right, box.h + top + bottom)
        self._middle = ((skin and skin.opaque(*size, scale)) or Rect(0, 0, 0, 0)).clip(box)
        self._plain, self._color = (skin and skin.plain(*size, scale)) or (Rect(0, 0, 0, 0), ())
        self._body = Surface(self._middle.bottomright if self._middle else (0, 0), 0, 32)
        strips = around(self._bounds, self._middle)
        self._rim = [(strip, Surface(strip.size, pygame.SRCALPHA)) for strip in strips]
        self.damaged[:] = [self._bounds]
        self._shifts.clear()
        self._place()

    def move(self, x: int, y: int, pose: Pose) -> None:
        """Stand at a point of the outer sheet."""
        if (x, y, pose) != (self.x, self.y, self.pose):
            self.x, self.y, self.pose = x, y, pose
            self._place()

    def shift(self, scroller: ScrollSheet, dx: int, dy: int) -> None:
        self._shifts.append((scroller, dx, dy))
        self.damaged.append(Rect(0, 0, 0, 0))  # so that the renderer comes round

    def flush(self) -> None:
        """Repaint what is out of date."""
        while self._shifts:
            self._scroll(*self._shifts.pop(0))
        areas, self.damaged = self.damaged, []
        if len(areas) > MOST_PATCHES or areas[0] is self._bounds:
            areas = [area for area in areas if area]
            areas = [areas[0].unionall(areas)] if areas else []
        for area in areas:
            self._repaint(area)
            self.outer.damage(area.clip(self._bounds).move(self.x, self.y))
        if self.pose is not AT_REST:
            self._place()

    def draw(self, surface: Surface, area: Rect, dx: int, dy: int) -> None:
        """Blit the kept picture. Layers lie in the top sheet alone, which is never moved."""
        if self._posed is None:
            surface.blit(self._body, self._middle_at, self._middle)
        surface.fblits(self._blits, pygame.BLEND_PREMULTIPLIED)

    def snapshot(self) -> Blit:
        """Return the whole picture as one premultiplied surface, and its place."""
        bounds = self._bounds
        picture = Surface(bounds.size, pygame.SRCALPHA)
        picture.blit(self._body, self._middle.move(-bounds.x, -bounds.y), self._middle)
        for strip, tile in self._rim:
            picture.blit(tile, strip.move(-bounds.x, -bounds.y), None, pygame.BLEND_RGBA_ADD)
        return picture, (self.x + bounds.x, self.y + bounds.y)

    def _place(self) -> None:
        x, y = self.x, self.y
        self.outer.damage(self.extent.copy())
        if self.pose is AT_REST:
            self._posed = None
            self._middle_at = x + self._middle.x, y + self._middle.y
            self._blits = [(tile, (x + strip.x, y + strip.y)) for strip, tile in self._rim]
            self.extent.update(self._bounds.move(x, y))
        else:
            picture, at = self._posed = posed(self.snapshot(), self.pose)
            self._blits = [self._posed]
            self.extent.update(at, picture.size)
        self.outer.damage(self.extent.copy())

    def _repaint(self, area: Rect) -> None:
        body, skin = self._body, self._skin
        if part := area.clip(self._middle):
            assert skin is not None
            body.set_clip(part)
            if self._plain.contains(part):
                body.fill(self._color)
            else:
                skin.draw(body, self._box, self._scale)
            self.replay(body, part, 0, 0)
            if part == area:
                return
        for strip, tile in self._rim:
            if part := area.clip(strip):
                dx, dy = -strip.x, -strip.y
                tile.set_clip(part.move(dx, dy))
                tile.fill(0)
                if skin is not None:
                    skin.draw(tile, self._box.move(dx, dy), self._scale)
                self.replay(tile, part, dx, dy)

    def _scroll(self, scroller: ScrollSheet, dx: int, dy: int) -> None:
        """Move the pixels of a scroll area, and leave only what came into view to be painted."""
        view = scroller.extent.copy()
        area = self._plain_under(scroller).clip(self._middle)
        kept = area.move(dx, dy).clip(area)
        if kept:
            self._body.set_clip(area)
            self._body.scroll(dx, dy)
            moved = [each.clip(area).move(dx, dy).clip(area) for each in self.damaged if each]
            self.damaged += filter(None, moved)
            self.outer.damage(view.move(self.x, self.y))
        self.damaged += around(view, kept)

    def _plain_under(self, scroller: ScrollSheet) -> Rect:
        """Return the part of a scroll area that has one colour behind it and nothing in front."""
        view, area, behind = scroller.extent, self._plain, True
        for index in view.collidelistall(self.extents):
            item = self.items[index]
            if item is scroller:
                behind = False
                continue
            area = Rect(0, 0, 0, 0)
            if behind and isinstance(item, Painter) and item.ground and len(item.blits) == 1:
                plain = item.opacity == 1 and item.ground.plain(*item.box.size, item.scale)
                area = plain[0].move(item.box.topleft) if plain and not item.layer else area
        return area.clip(view)
