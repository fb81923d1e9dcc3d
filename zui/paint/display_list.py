"""Display lists: flat lists of what to draw, back to front, indexed by where each item lies."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Protocol

from pygame import Rect, Surface

from zui.base.geometry import Point
from zui.base.rects import patches
from zui.paint.picture import WITH_ALPHA

if TYPE_CHECKING:
    from zui.paint.kept import KeptPainter

EVERYWHERE = Rect(-(2**29), -(2**29), 2**30, 2**30)
GUARD = 64  # units by which a widget may paint outside its box
AHEAD = 96  # units that are painted ahead of scrolling


class Drawable(Protocol):
    """Something in a display list: a node's painter, or another display list."""

    extent: Rect

    @property
    def is_even(self) -> bool:
        """Whether it is one colour all over its extent."""

    def draw(self, surface: Surface, area: Rect, dx: int, dy: int) -> None:
        """Draw at least what lies in `area`, moved by this much."""


class DisplayList:
    """The pictures that share one origin, and the rectangles in which they have changed."""

    is_top = False  # drawn straight on the target
    level = 0  # how many display lists it lies in
    medium = WITH_ALPHA  # what it is drawn on
    outer: DisplayList

    def __init__(self, outer: DisplayList | None = None) -> None:
        self.unflushed: dict[DisplayList, None] = outer.unflushed if outer else {}  # all share it
        if outer is not None:
            self.outer, self.level = outer, outer.level + 1
        self.items: list[Drawable] = []
        self.extents: list[Rect] = []
        self.damaged: list[Rect] = []
        self.owner: KeptPainter | None = None
        self.near = EVERYWHERE  # what lies outside this need not be painted
        self.cropped: dict[KeptPainter, None] = {}  # those that left something out for that reason

    def damage(self, area: Rect) -> None:
        """Note that the pixels in an area are out of date."""
        if area:
            self.damaged.append(area)
            self.unflushed[self] = None

    def flush(self) -> list[Rect]:
        """Deal with the damage, and return where a kept picture changed, in the outer list."""
        raise NotImplementedError

    def expose(self, area: Rect) -> None:
        """Note that a kept picture has come to an area, has left it or has changed there."""
        self.damage(area)

    def to_outer(self, point: Point) -> Point:
        """Return where a point lies in the display list that holds this one."""
        raise NotImplementedError

    def view(self, screen: Rect) -> Rect:
        """Return an area outside which nothing shows."""
        return screen

    def damage_within(self, scroller: ScrollList, areas: list[Rect]) -> None:
        """Note damage to what a scroll area shows, at the place to which it has scrolled."""
        for area in areas:
            self.damage(area)

    def shift(self, scroller: ScrollList, dx: int, dy: int) -> None:
        """Note that the contents of a scroll area have moved."""
        self.damage(scroller.extent.copy())

    def collect(self) -> None:
        """List the items anew, after nodes came, went or changed order."""
        assert self.owner is not None
        self.items = self.gathered([self.owner])
        self.extents = [item.extent for item in self.items]

    def replay(self, surface: Surface, area: Rect, dx: int, dy: int) -> None:
        """Draw the items that reach into an area."""
        items = self.items
        for index in area.collidelistall(self.extents):
            items[index].draw(surface, area, dx, dy)

    def gathered(self, painters: Iterable[KeptPainter]) -> list[Drawable]:
        """Return the items that these painters and their children put in this list."""
        items: list[Drawable] = []
        self._gather(painters, items)
        return items

    def _gather(self, painters: Iterable[KeptPainter], items: list[Drawable]) -> None:
        add = items.append
        for painter in painters:
            if painter.display_list is not self:
                assert painter.layer is not None
                if not painter.layer.flying:
                    add(painter.layer)
                continue
            add(painter)
            if painter.scroller is not None:
                add(painter.scroller)
                self._gather((child for child in painter.children if child.node.pinned), items)
            elif painter.ghosts:
                self._gather_among(painter.children, painter.ghosts, items)
            elif painter.children:
                self._gather(painter.children, items)

    def _gather_among(
        self,
        painters: Sequence[KeptPainter],
        ghosts: Sequence[tuple[int, Drawable]],
        items: list[Drawable],
    ) -> None:
        done = 0
        for index, ghost in sorted(ghosts, key=lambda each: each[0]):
            self._gather(painters[done:index], items)
            items.append(ghost)
            done = index
        self._gather(painters[done:], items)


# Where a node's children are drawn: the display list, their origin in it, scale, clip and opacity.
Frame = tuple[DisplayList, int, int, float, Rect | None, float]


class ScrollList(DisplayList):
    """The children of a scroll area. Scrolling moves this list, and none of them repaints."""

    is_even = False

    def __init__(self, owner: KeptPainter) -> None:
        super().__init__(owner.display_list)
        self.owner, self.near = owner, Rect(0, 0, 0, 0)
        self.extent = Rect(0, 0, 0, 0)  # the view, in the outer display list
        self.inked = Rect(0, 0, 0, 0)  # covers all that has ever been drawn in it
        self.x = self.y = 0  # where this display list's origin lies in the outer one

    def show(self, view: Rect, x: int, y: int, scale: float) -> bool:
        """Show through a view, with the origin at a point. Return whether `near` had to change."""
        dx, dy, self.x, self.y = x - self.x, y - self.y, x, y
        if view != self.extent:
            self.outer.damage(self.extent.copy())
            self.extent.update(view)
            self.outer.damage(view)
        elif dx or dy:
            self.outer.shift(self, dx, dy)
        guard = 2 * GUARD * scale
        needed = (
            (view.clip(self.outer.near) if self.outer.is_top else view)
            .move(-x, -y)
            .inflate(guard, guard)
        )
        if self.near.contains(needed):
            return False
        ahead = AHEAD * scale if self.near.colliderect(needed) else 0
        self.near = needed.union(needed.move([((way < 0) - (way > 0)) * ahead for way in (dx, dy)]))
        return True

    def to_outer(self, point: Point) -> Point:
        return point[0] + self.x, point[1] + self.y

    def view(self, screen: Rect) -> Rect:
        return self.extent.move(-self.x, -self.y)

    def flush(self) -> list[Rect]:
        areas, self.damaged, view = self.damaged, [], self.extent.move(-self.x, -self.y)
        self.inked = (self.inked or areas[0]).unionall(areas)
        shown = patches([*filter(None, map(view.clip, areas))])
        self.outer.damage_within(self, [area.move(self.x, self.y) for area in shown])
        return []

    def collect(self) -> None:
        assert self.owner is not None
        self.items = []
        scrolled = [child for child in self.owner.children if not child.node.pinned]
        self._gather_among(scrolled, self.owner.ghosts, self.items)
        self.extents = [item.extent for item in self.items]

    def draw(self, surface: Surface, area: Rect, dx: int, dy: int) -> None:
        """Draw the children that show in an area of the outer display list."""
        clip, area, x, y = surface.get_clip(), area.clip(self.extent), self.x, self.y
        surface.set_clip(area.move(dx, dy).clip(clip))
        self.replay(surface, area.move(-x, -y), dx + x, dy + y)
        surface.set_clip(clip)
