"""The painter that a node keeps: it stands in a display list, and replays what the node drew."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from pygame import BLEND_PREMULTIPLIED, Rect, Surface

from zui.base.blits import Blit, cropped, difference, moved
from zui.base.pixels import faded, with_alpha
from zui.paint.painter import Painter
from zui.paint.picture import ALIGN
from zui.theme import Skin, Style
from zui.tree.node import Node

if TYPE_CHECKING:
    from zui.paint.cutout import Cutout
    from zui.paint.display_list import DisplayList, Frame, ScrollList
    from zui.paint.layer import Layer

Plain = tuple[Rect, tuple[int, ...]]

LEAST_COMPARED = 400  # pixels of width plus height, from which only what differs is repainted
_NOTHING = Rect(0, 0, 0, 0)
_NONE_FAR: Mapping[Node, bool] = {}


class KeptPainter(Painter):
    """Its blits do not depend on its place, so a node that only moves is not painted again."""

    __slots__ = (
        *("_at", "_is_movable", "_looks", "_plain", "_shown", "children", "clip", "display_list"),
        *("extent", "far", "frames", "ghosts", "layer", "scroller", "x", "y"),
    )

    def __init__(self, node: Node, display_list: DisplayList) -> None:
        Painter.__init__(self, node, _NOTHING, -1)
        self.display_list = display_list
        self.children: Sequence[KeptPainter] = ()
        self.far = _NONE_FAR  # children with no painter, and whether they stay in their box
        self.ghosts: Sequence[tuple[int, Cutout]] = ()  # of those that left, each before an index
        self.layer: Layer | None = None
        self.scroller: ScrollList | None = None
        self.frames: tuple[Frame, Frame] | None = None  # for scrolled children, and pinned ones

        # In the display list's pixels
        self.x = self.y = 0
        self.clip: Rect | None = None
        self.extent = Rect(0, 0, 0, 0)  # covers the blits, and is shared with the list's index
        self._at: tuple[int, int] | None = None  # where it was last drawn
        self._shown: list[Blit] | None = None  # and its blits there

        self._is_movable = False  # it would be painted the same anywhere
        self._looks: dict[Style, tuple[list[Blit], Skin | None, Rect, bool]] | None = None
        self._plain: Plain | None = None

    @property
    def placed(self) -> Rect:
        """Its box in the display list."""
        return self.box.move(self.x, self.y)

    @property
    def is_even(self) -> bool:
        """Whether its picture is one colour all over its extent."""
        return 0 < self.strips == len(self.blits) and not (self.backdrop or self.clip or self.spill)

    def place(
        self, x: int, y: int, size: tuple[int, int], scale: float, clip: Rect | None, opacity: float
    ) -> bool:
        """Take a box in the display list. Return False if the picture has to be painted again."""
        dx, dy = x - self.x, y - self.y
        if scale != self.scale or opacity != self.opacity or size != self.box.size:
            self.box, self.scale, self.opacity = Rect((0, 0), size), scale, opacity
            self._is_movable = False
        elif not (dx or dy) and clip == self.clip:
            return True
        self.x, self.y, self.clip = x, y, clip
        self.frames = self._looks = None
        if extent := self.extent:
            if dx or dy:
                self.display_list.damage(extent.copy())
                extent.move_ip(dx, dy)
                self.display_list.damage(extent.copy())
            if clip is not None and not clip.contains(extent):
                self._is_movable = False
        return self._is_movable

    def record(self, look_alone: bool | None) -> None:
        """Have the node paint, and tell the display list where its picture changed.

        While only its look changes, as under a passing pointer, each look is painted once.
        """
        blits, backdrop, style = self.blits, self.backdrop, self.node.appearance
        if not look_alone or backdrop or self.layer or self.cut:
            self._looks = None
            area = self._paint(style)
        elif (looks := self._looks) is not None and style in looks:
            self.blits, self.ground, area, self._is_movable = looks[style]
            self._plain, self.strips = None, 0
        else:
            area, looks = self._paint(style), looks or {}
            self._looks = looks | {style: (self.blits, self.ground, area, self._is_movable)}
        self._at = None
        if area != (extent := self.extent):
            if extent:
                self.display_list.damage(extent.copy())
            extent.update(area)
        elif self.backdrop == backdrop and not self.is_live:
            if self.blits == blits:
                return
            is_large = area.w + area.h >= LEAST_COMPARED
            if is_large and not look_alone and (part := difference(blits, self.blits)):
                area = area.clip(part.move(self.x, self.y).inflate(2, 2))  # places may be floats
        self.display_list.damage(area)

    def _paint(self, style: Style) -> Rect:
        node, self.blits, self.strips, self._is_movable = self.node, [], 0, True
        self.backdrop = self.ground = self.spill = self.cut = self._plain = None
        self.is_live = False
        node.paint(self, style)
        if (tree := node.tree) and tree.drag_marks and (mark := tree.drag_marks.get(node)):
            self.skin(node.styled("drag").part(mark).skin, (0, 0, node.width, node.height))
        if node.focused and node.shows_focus:
            node.paint_focus(self, node.focus_manager.ring(node))
        if self.layer is not None:
            self.layer.cover(self.ground if self.omits_ground else None, self.box.size, self.scale)
        if self.backdrop is not None:
            self._is_movable = False
        elif not self.blits:
            return _NOTHING
        area = (self.spill or self.box).move(self.x, self.y)
        if self.opacity != 1:
            self._fade()
        if self.clip is None or self.clip.contains(area):
            return area
        clip, self._is_movable = self.clip.move(-self.x, -self.y), False
        self.blits = cropped(self.blits, clip)
        if self.backdrop is not None:
            self.backdrop = next(iter(cropped([self.backdrop], clip)), None)
        return area.clip(self.clip)

    def draw(self, surface: Surface, area: Rect, dx: int, dy: int) -> None:
        """Replay the picture, moved by this much."""
        at = x, y = self.x + dx, self.y + dy
        if self.backdrop is not None:
            image, (left, top) = self.backdrop
            surface.fblits([(image, (left + x, top + y))])
        blits = self.blits
        if at == self._at:  # only a picture that stays is worth keeping in its place
            blits = self._shown = self._shown or moved(blits, x, y)
        elif x or y:
            self._at, self._shown = at, None
            blits = [(image, (left + x, top + y)) for image, (left, top) in blits]
        if self.cut is None:
            surface.fblits(blits, BLEND_PREMULTIPLIED)
        else:
            clip = surface.get_clip()
            surface.set_clip(self.cut.move(at).clip(clip))
            surface.fblits(blits, BLEND_PREMULTIPLIED)
            surface.set_clip(clip)

    def hides(self, area: Rect) -> bool:
        """Return whether its backdrop covers an area of the display list."""
        if self.backdrop is None:
            return False
        image, at = self.backdrop
        return Rect(at, image.size).move(self.x, self.y).contains(area)

    def plain(self) -> Plain:
        """Return the area in which the picture is one opaque colour, and that colour."""
        if self._plain is None:
            self._plain = _NOTHING, ()
            ground = self.ground if self.opacity == 1 and self.layer is None else None
            if ground and (plain := ground.plain(*self.box.size, self.scale)) and self._is_bare():
                self._plain = plain
        return self._plain[0].move(self.x, self.y), self._plain[1]

    def _is_bare(self) -> bool:
        """The ground covers each pixel once, in one piece or several, so any more lie over it."""
        shown = self.box.clip(self.extent.move(-self.x, -self.y))
        drawn = sum(image.width * image.height for image, _ in cropped(self.blits, shown))
        return drawn == shown.w * shown.h

    def phase(self) -> int | None:
        top = self.display_list
        return (self.x + top.medium.skew) % ALIGN if top.is_top else None

    def near(self, area: Rect) -> Rect:
        near = self.display_list.near.move(-self.x, -self.y)
        if not near.contains(area):
            self.display_list.cropped[self], self._is_movable = None, False
        return near

    def _fade(self) -> None:
        if self.backdrop is not None:
            self.blits.insert(0, (with_alpha(self.backdrop[0]), self.backdrop[1]))
        faint = {image: faded(image, self.opacity) for image in dict(self.blits)}
        self.blits, self.backdrop = [(faint[image], at) for image, at in self.blits], None
