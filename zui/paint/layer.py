"""A layer: the kept picture of one window, repainted only where it changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import BLEND_PREMULTIPLIED, Rect, Surface

from zui.base.blits import Blit, cropped, moved
from zui.base.geometry import Point
from zui.base.limits import picture_size
from zui.base.pixels import CLEAR, blank, wipe
from zui.base.rects import around, grown, patches
from zui.paint.cutout import Cutout, Placement
from zui.paint.display_list import DisplayList, ScrollList
from zui.paint.grounds import Ground, ground_of
from zui.paint.kept import KeptPainter
from zui.paint.picture import BORDER, Picture

if TYPE_CHECKING:
    from zui.theme import Skin

MOST_PATCHES = 24  # a GPU that has missed more changes than this gets the whole picture
LARGEST_UNCUT = 150_000  # pixels
MOST_SPILL = 64  # pixels that a panel may draw outside its background, such as a focus ring
_NOTHING = Rect(0, 0, 0, 0)


class Layer(DisplayList, Cutout):
    """At rest it copies its opaque middle, so that only corners and shadow cost a blend.

    Its own coordinates start at the top left of the owner's box.
    """

    def __init__(self, owner: KeptPainter) -> None:
        DisplayList.__init__(self, owner.display_list)
        Cutout.__init__(self)
        node = self.subject = owner.node
        self.owner = owner
        self.flying = node.motion is not None and node.motion.flying  # in front of everything
        self.scale = 1.0  # the owner's, as last placed
        self.at_rest = False  # it shows as it was painted, not faded, zoomed or turned
        self.placings = 0  # counts its moves and changes of shape
        self._cover: tuple[Skin | None, tuple[int, int], float] = None, (0, 0), 0
        self._covered = _NOTHING  # by the background
        self._even: Surface | None = None  # the background's one colour, if it is see-through
        self._picture = Picture(_NOTHING, [], 0)
        self._cut: tuple[list[Blit], list[Blit]] | None = None
        self._ground = Ground()
        self._pictures = node.stylesheet.pictures
        self._blank = True
        self._is_passing = False  # it is small and has just moved, so may not be worth cutting
        # How far each scroll area has moved, and the damage in it since.
        self._shifts: dict[ScrollList, tuple[int, int, list[Rect]]] = {}

    @property
    def can_merge(self) -> bool:
        """Whether all of it shows as it was painted."""
        return self.at_rest and self.placement.clip is None

    def cover(self, skin: Skin | None, size: tuple[int, int], scale: float) -> None:
        """Take this size and background."""
        if self._cover == (skin, size, scale):
            return
        self._cover = skin, size, scale
        self._covered, self._even = Rect((0, 0), size), None
        ground = self._ground = ground_of(skin, size, scale, self._pictures)
        if skin is not None and self._covered:
            self._covered = grown(self._covered, skin.margin(scale))
            if ground.plain == self._covered and ground.color[3] < 255:
                self._even = blank(1, 1)
                self._even.fill(ground.color)
        self._blank, self.unflushed[self] = True, None
        self._shifts.clear()

    def move(self, placement: Placement) -> None:
        """Take a placement in the outer display list."""
        if placement != self.placement:
            self.placement = placement
            if self.area:
                self._place()

    def to_outer(self, point: Point) -> Point:
        return self.placement.point(*point)

    def view(self, screen: Rect) -> Rect:
        return self.area

    def damage_within(self, scroller: ScrollList, areas: list[Rect]) -> None:
        (self._shifts[scroller][2] if scroller in self._shifts else self.damaged).extend(areas)
        if areas:
            self.unflushed[self] = None

    def shift(self, scroller: ScrollList, dx: int, dy: int) -> None:
        if scroller in self._shifts:
            del self._shifts[scroller]
            self.damage(scroller.extent.copy())
        elif not self._blank:
            self._shifts[scroller] = dx, dy, []
            self.unflushed[self] = None

    def flush(self) -> list[Rect]:
        assert self.owner is not None
        self.crisp = bool(self.owner.node.stylesheet.metric("pixel"))
        if self._even is not None and not any(self.extents):
            self.damaged.clear()
            self._picture, self._blank = Picture(_NOTHING, [], 0), False
            self._reshape(self._even, self._covered)
            return []
        if (bounds := self._bounds()) != self._picture.bounds or self._blank:
            self._start(bounds)
        picture, changed = self._picture, []
        while self._shifts:
            scroller, shift = self._shifts.popitem()
            changed.append(self._scroll(scroller, *shift))
        bounds, areas, self.damaged = picture.bounds, self.damaged, []
        for area in [bounds] if self._blank else patches([*filter(None, map(bounds.clip, areas))]):
            self._repaint(area)
            if not (changed and changed[0].contains(area)):
                changed.append(area)
        self._blank = False
        self._outdate(changed)
        if self.repainted is not None:
            self.repainted = (
                None if len(self.repainted) > MOST_PATCHES else self.repainted + changed
            )
        if self.placement.rotation or self.placement.zoom != (1, 1):
            return [self.extent.copy()]
        x, y = self.placement[:2]
        return [area.move(x, y).clip(self.extent) for area in changed]

    def draw(self, surface: Surface, area: Rect, dx: int, dy: int) -> None:
        """Blit the kept picture, moved by this much."""
        if not self.at_rest or self._is_passing:
            self._is_passing = False
            Cutout.draw(self, surface, area, dx, dy)
            return
        copies, blends = self._cut or self.cut()
        if dx or dy:
            copies, blends = moved(copies, dx, dy), moved(blends, dx, dy)
        surface.fblits(copies)
        surface.fblits(blends, BLEND_PREMULTIPLIED)

    def cut(self) -> tuple[list[Blit], list[Blit]]:
        """Return the plain copies, and the premultiplied blits, that show it at rest."""
        if self._cut is None:
            x, y, _, _, _, clip = self.placement
            copies, blends = self._picture.cut(int(x), int(y), self.outer.medium)
            if clip is not None:
                copies, blends = cropped(copies, clip), cropped(blends, clip)
            self._cut, self.picture = (copies, blends), self._picture.bordered
            self._forget_pose()  # cutting may move the pixels in memory
        return self._cut

    def uncut(self) -> None:
        """Forget the cut, which was for another medium."""
        self._cut = None

    def solid(self) -> list[Rect]:
        """Return where it hides all that is behind it, at rest."""
        return [area.move(self.placement[:2]) for area in self._picture.solid]

    def live(self) -> Blit:
        """Return the whole picture at rest as one premultiplied view, and its place."""
        self.cut()
        return self._picture.whole(int(self.placement.x), int(self.placement.y))

    def _bounds(self) -> Rect:
        """Return what the picture has to cover."""
        owner, covered = self.owner, self._covered
        assert owner is not None
        if not owner.node.clips:
            return covered.unionall([*filter(None, self.extents)])
        if not owner.extent or covered.contains(owner.extent):
            return covered
        return covered.union(owner.extent.clip(covered.inflate(2 * MOST_SPILL, 2 * MOST_SPILL)))

    def _start(self, bounds: Rect) -> None:
        assert self.owner is not None
        (skin, size, scale), node = self._cover, self.owner.node
        picture_size(bounds.size, node)
        solid = skin.solid(*size, scale) if skin is not None and all(size) else []
        self._picture = Picture(
            bounds, solid, int(self.placement.x) + self.outer.medium.skew, self._picture
        )
        self._blank = True
        self._shifts.clear()
        self._reshape(self._picture.bordered, bounds and bounds.inflate(2 * BORDER, 2 * BORDER))

    def _reshape(self, picture: Surface, area: Rect) -> None:
        self.picture, self.area, self.key, self.repainted = picture, area, object(), None
        self._forget_pose()
        self._place()

    def _repaint(self, area: Rect) -> None:
        picture, ground = self._picture, self._ground
        surface, (x, y) = picture.surface, picture.origin
        shown, plain = area.move(x, y), area.clip(ground.plain).move(x, y)
        if plain != shown or self._blank:
            skin, size, scale = self._cover
            blits = ground.blits and moved(ground.blits, x, y)
            for rim in around(picture.room if self._blank else shown, plain):
                wipe(surface, CLEAR, rim)
                if blits:
                    surface.fblits(blits, BLEND_PREMULTIPLIED)
                elif skin is not None:
                    skin.draw(surface, Rect((x, y), size), scale)
        if plain and not (area.w * area.h > LARGEST_UNCUT and self._is_hidden(area)):
            wipe(surface, ground.color, plain)
        surface.set_clip(shown)
        self.replay(surface, area, x, y)

    def _is_hidden(self, area: Rect) -> bool:
        """Return whether a scene or a canvas is about to cover the background in an area."""
        items = map(self.items.__getitem__, area.collidelistall(self.extents))
        return any(isinstance(item, KeptPainter) and item.hides(area) for item in items)

    def _place(self) -> None:
        self.placings, self._cut = self.placings + 1, None
        self.at_rest = self.placement.is_plain and not self.is_even
        if self.at_rest:
            self._shaped = self._faint = self._spare = None
        self._is_passing = self.area.w * self.area.h <= LARGEST_UNCUT
        self.show(self.placement)

    def _reach(self) -> Rect:
        if not self.at_rest:
            return super()._reach()
        x, y, _, _, _, clip = self.placement
        reach = self._picture.bounds.move(x, y)
        return reach if clip is None else reach.clip(clip)

    def _scroll(self, scroller: ScrollList, dx: int, dy: int, damaged: list[Rect]) -> Rect:
        """Move the pixels of a scroll area, so that only what came into view has to be painted."""
        view, picture = scroller.extent, self._picture
        ground, obstacles = self._ground_under(scroller)
        area = ground.still_under(dx, dy).clip(view)
        if any(_is_most(each, view) for each in obstacles) or not area:
            self.damaged.append(view.copy())
            return view
        self.damaged += obstacles
        if area != view:
            self.damaged += around(view, area)
        if not dx:  # columns in which nothing was ever drawn have nothing to move
            area = area.clip(scroller.x + scroller.inked.x, area.y, scroller.inked.w, area.h)
        if kept := area.move(dx, dy).clip(area):
            picture.surface.set_clip(area.move(picture.origin))
            picture.surface.scroll(dx, dy)
        # What was out of date has just moved too.
        damaged += [each.clip(area).move(dx, dy).clip(area) for each in self.damaged]
        self.damaged += around(area, kept) + damaged
        return view

    def _ground_under(self, scroller: ScrollList) -> tuple[Ground, list[Rect]]:
        """Return what lies behind a scroll area, and where other things lie that do not scroll."""
        view, ground, behind = scroller.extent, self._ground, True
        obstacles: list[Rect] = []
        for index in view.collidelistall(self.extents):
            item = self.items[index]
            if item is scroller:
                behind = False
            elif behind and isinstance(item, KeptPainter) and _is_most(item.plain()[0], view):
                ground, obstacles = Ground.flat(*item.plain()), []
            else:
                obstacles.append(item.extent.clip(view))
        return ground, obstacles


def _is_most(area: Rect, view: Rect) -> bool:
    part = area.clip(view)
    return 2 * part.w * part.h > view.w * view.h
