"""Display lists: flat lists of what to draw, back to front, indexed by where each item lies."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Protocol

from pygame import Rect, Surface

if TYPE_CHECKING:
    from zui.paint.painter import Painter


class Drawable(Protocol):
    """Something in a display list: a node's painter, or another display list."""

    extent: Rect

    def draw(self, surface: Surface, area: Rect, dx: int, dy: int) -> None:
        """Draw at least what lies in `area`, moved by this much."""


class DisplayList:
    """The pictures that share one origin, and the rectangles in which they have changed."""

    is_top = False  # drawn straight on the target

    def __init__(self) -> None:
        self.items: list[Drawable] = []
        self.extents: list[Rect] = []
        self.damaged: list[Rect] = []
        self.owner: Painter | None = None

    def damage(self, area: Rect) -> None:
        """Note that the pixels in an area are out of date."""
        if area:
            self.damaged.append(area)

    def damage_within(self, scroller: ScrollList, area: Rect) -> None:
        """Note damage to what a scroll area shows, at the place to which it has scrolled."""
        self.damage(area)

    def shift(self, scroller: ScrollList, dx: int, dy: int) -> None:
        """Note that the contents of a scroll area have moved."""
        self.damage(scroller.extent.copy())

    def collect(self) -> None:
        """List the items anew, after nodes came, went or changed order."""
        assert self.owner is not None
        self.items = []
        self._gather([self.owner])
        self.extents = [item.extent for item in self.items]

    def replay(self, surface: Surface, area: Rect, dx: int, dy: int) -> None:
        """Draw the items that reach into an area."""
        items = self.items
        for index in area.collidelistall(self.extents):
            items[index].draw(surface, area, dx, dy)

    def _gather(self, painters: Iterable[Painter]) -> None:
        add = self.items.append
        for painter in painters:
            if painter.display_list is not self:
                assert painter.layer is not None
                add(painter.layer)
                continue
            add(painter)
            if painter.scroller is not None:
                add(painter.scroller)
                self._gather(child for child in painter.children if child.node.pinned)
            elif painter.children:
                self._gather(painter.children)


class ScrollList(DisplayList):
    """The children of a scroll area. Scrolling moves this list, and none of them repaints."""

    def __init__(self, owner: Painter) -> None:
        super().__init__()
        self.owner, self.outer = owner, owner.display_list
        self.extent = Rect(0, 0, 0, 0)  # the view, in the outer display list
        self.inked = Rect(0, 0, 0, 0)  # covers all that has ever been drawn in it
        self.x = self.y = 0  # where this display list's origin lies in the outer one

    def show(self, view: Rect, x: int, y: int) -> None:
        """Show through a view, with the origin at a point."""
        dx, dy, self.x, self.y = x - self.x, y - self.y, x, y
        if view != self.extent:
            self.outer.damage(self.extent.copy())
            self.extent.update(view)
            self.outer.damage(view)
        elif dx or dy:
            self.outer.shift(self, dx, dy)

    def damage(self, area: Rect) -> None:
        if area:
            self.inked = self.inked.union(area) if self.inked else area.copy()
        self.outer.damage_within(self, area.move(self.x, self.y).clip(self.extent))

    def collect(self) -> None:
        assert self.owner is not None
        self.items = []
        self._gather([child for child in self.owner.children if not child.node.pinned])
        self.extents = [item.extent for item in self.items]

    def draw(self, surface: Surface, area: Rect, dx: int, dy: int) -> None:
        """Draw the children that show in an area of the outer display list."""
        clip, area, x, y = surface.get_clip(), area.clip(self.extent), self.x, self.y
        surface.set_clip(area.move(dx, dy).clip(clip))
        self.replay(surface, area.move(-x, -y), dx + x, dy + y)
        surface.set_clip(clip)
