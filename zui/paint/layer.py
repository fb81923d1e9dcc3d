"""A layer: the kept picture of one window, repainted only where it changed."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from pygame import BLEND_PREMULTIPLIED, Rect, Surface

from zui.base.blits import Blit
from zui.base.rects import around
from zui.paint.display_list import DisplayList, ScrollList
from zui.paint.painter import NOT_PLAIN, Painter
from zui.paint.picture import Picture
from zui.paint.transitions import AT_REST, Pose, posed

if TYPE_CHECKING:
    from zui.theme import Skin

MOST_PATCHES = 24  # more damaged rectangles than this are repainted as one
_NOTHING = Rect(0, 0, 0, 0)


class Layer(DisplayList):
    """Copies its opaque middle to the target, so that only corners and shadow cost a blend.

    Its own coordinates start at the top left of the owner's box.
    """

    def __init__(self, outer: DisplayList, unflushed: dict[Layer, None]) -> None:
        super().__init__()
        self.outer = outer
        self.extent = Rect(0, 0, 0, 0)  # in the outer display list, as are `x`, `y` and `copies`
        self.x = self.y = 0
        self.pose = AT_REST
        self.since = -inf  # when its owner appeared
        self.copies: list[Blit] = []
        self.blends: list[Blit] = []
        self.placings = 0  # counts its moves and changes of shape
        self._unflushed = unflushed
        self._cover: tuple[Skin | None, tuple[int, int], float] | None = None
        self._picture = Picture(_NOTHING, [], 0)
        self._plain = _NOTHING
        self._color: tuple[int, ...] = ()
        self._blank = True
        # How far each scroll area has moved, and the damage in it since.
        self._shifts: dict[ScrollList, tuple[int, int, list[Rect]]] = {}

    @property
    def at_rest(self) -> bool:
        """Whether it shows as it is, not faded, scaled or slid."""
        return self.pose is AT_REST

    def cover(self, skin: Skin | None, size: tuple[int, int], scale: float) -> None:
        """Take this size and background."""
        if self._cover == (skin, size, scale):
            return
        self._cover = skin, size, scale
        bounds, solid, plain = Rect((0, 0), size), [], None
        if skin is not None and bounds:
            left, top, right, bottom = skin.margin(scale)
            bounds = Rect(-left, -top, bounds.w + left + right, bounds.h + top + bottom)
            solid, plain = skin.solid(*size, scale), skin.plain(*size, scale)
        self._plain, self._color = plain or (_NOTHING, ())
        self._picture, self._blank = Picture(bounds, solid, self.x, self._picture), True
        self._shifts.clear()
        self._unflushed[self] = None
        self._place()

    def move(self, x: int, y: int, pose: Pose) -> None:
        """Stand at a point of the outer display list."""
        if x != self.x or y != self.y or pose != self.pose:
            self.x, self.y, self.pose = x, y, pose
            self._place()

    def damage(self, area: Rect) -> None:
        if area and not self._blank:
            self.damaged.append(area)
            self._unflushed[self] = None

    def damage_within(self, scroller: ScrollList, area: Rect) -> None:
        if scroller not in self._shifts:
            self.damage(area)
        elif area:
            self._shifts[scroller][2].append(area)

    def shift(self, scroller: ScrollList, dx: int, dy: int) -> None:
        if scroller in self._shifts:
            del self._shifts[scroller]
            self.damage(scroller.extent.copy())
        elif not self._blank:
            self._shifts[scroller] = dx, dy, []
            self._unflushed[self] = None

    def flush(self) -> list[Rect]:
        """Repaint what is out of date, and return where that is in the outer display list."""
        picture, changed = self._picture, []
        while self._shifts:
            scroller, shift = self._shifts.popitem()
            changed.append(self._scroll(scroller, *shift))
        areas, self.damaged = self.damaged, []
        if self._blank:
            areas = [picture.bounds]
        elif len(areas) > MOST_PATCHES:
            areas = [areas[0].unionall(areas)]
        for area in areas:
            self._repaint(area := area.clip(picture.bounds))
            changed.append(area)
        self._blank = False
        if self.pose is not AT_REST:
            self._place()
        return [area.move(self.x, self.y) for area in changed]

    def draw(self, surface: Surface, area: Rect, dx: int, dy: int) -> None:
        """Blit the kept picture. Layers lie in the top display list alone, which is never moved."""
        surface.fblits(self.copies)
        surface.fblits(self.blends, BLEND_PREMULTIPLIED)

    def solid(self) -> list[Rect]:
        """Return where it hides all that is behind it."""
        return [area.move(self.x, self.y) for area in self._picture.solid]

    def live(self) -> Blit:
        """Return the whole picture as one premultiplied view, and its place."""
        return self._picture.whole(self.x, self.y)

    def _repaint(self, area: Rect) -> None:
        picture = self._picture
        if self._plain.contains(area):
            picture.wipe(area, self._color)
        elif self._cover is not None:
            skin, size, scale = self._cover
            picture.surface.set_clip(area.move(picture.origin))
            if not self._blank:
                picture.surface.fill(0)
            if skin is not None:
                skin.draw(picture.surface, Rect(picture.origin, size), scale)
            picture.canvas.set_clip(area)
            for rim in around(area, picture.canvas.get_clip()):  # only the owner draws out there
                picture.surface.set_clip(rim.move(picture.origin))
                self.replay(picture.surface, rim, *picture.origin)
        self.replay(picture.canvas, area, 0, 0)

    def _place(self) -> None:
        self.placings += 1
        self.outer.damage(self.extent.copy())
        self.copies, self.blends = self._picture.cut(self.x, self.y)
        if self.pose is AT_REST:
            self.extent.update(self._picture.bounds.move(self.x, self.y))
        else:
            image, at = posed(self.live(), self.pose)
            self.copies, self.blends = [], [(image, at)]
            self.extent.update(at, image.size)
        self.outer.damage(self.extent.copy())

    def _scroll(self, scroller: ScrollList, dx: int, dy: int, damaged: list[Rect]) -> Rect:
        """Move the pixels of a scroll area, and paint only what came into view."""
        view, picture = scroller.extent, self._picture
        area, color = self._plain_under(scroller)
        if area != view:
            self.damaged += around(view, area)
        if not dx:  # columns in which nothing was ever drawn have nothing to move
            area = area.clip(scroller.x + scroller.inked.x, area.y, scroller.inked.w, area.h)
        canvas, exposed = picture.canvas, [area] if area else []
        if kept := area.move(dx, dy).clip(area):
            canvas.set_clip(area)
            canvas.scroll(dx, dy)
            exposed = around(area, kept)
        for strip in exposed:
            picture.wipe(strip, color)
            scroller.draw(canvas, strip, 0, 0)
        for each in self.damaged:  # what was out of date has just moved too
            damaged.append(each.clip(area).move(dx, dy).clip(area))
        for each in damaged:
            if each and not (exposed and exposed[0].contains(each)):
                self.damaged.append(each)
        return view

    def _plain_under(self, scroller: ScrollList) -> tuple[Rect, tuple[int, ...]]:
        """Return the part of a scroll area that has one colour behind it and nothing in front."""
        view, plain, behind = scroller.extent, (self._plain, self._color), True
        for index in view.collidelistall(self.extents):
            item = self.items[index]
            if item is scroller:
                behind = False
            else:
                plain = item.plain() if behind and isinstance(item, Painter) else NOT_PLAIN
        return plain[0].clip(view), plain[1]
