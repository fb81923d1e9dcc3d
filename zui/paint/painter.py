"""The painter: what a widget draws with, and the record of what it drew."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import floor, inf
from typing import TYPE_CHECKING, Any

from pygame import BLEND_PREMULTIPLIED, Color, Rect, Surface
from pygame.typing import ColorLike

from zui.base.blits import Blit, cropped, difference, merged, moved, washed
from zui.base.geometry import Box
from zui.base.limits import picture_size
from zui.base.pixels import faded, with_alpha
from zui.paint.picture import ALIGN, LEAST_ALIGNED, parted
from zui.paint.raster import check_shape, shape_blits
from zui.paint.shapes import Shape, ShapeCalls
from zui.paint.skin_pieces import LONGEST_SKIN, skin_pieces
from zui.theme.colors import alpha

if TYPE_CHECKING:
    from zui.paint.cutout import Cutout
    from zui.paint.display_list import DisplayList, ScrollList
    from zui.paint.layer import Layer
    from zui.text import Block
    from zui.theme import Skin, Style
    from zui.tree.node import Node

LEAST_COMPARED = 400  # pixels of width plus height, from which only what differs is repainted
PIECE_BYTES = 300
_NOTHING = Rect(0, 0, 0, 0)

_NONE_FAR: Mapping[Node, bool] = {}

Plain = tuple[Rect, tuple[int, ...]]
NOT_PLAIN: Plain = _NOTHING, ()


class Painter(ShapeCalls):
    """Records a node's picture as a list of blits, which is replayed until the node repaints.

    Boxes are (x, y, width, height) in the node's own units, from its top left. Where a box is
    optional, it is the whole node. `scale` is the number of device pixels to one of those units.
    """

    __slots__ = (
        *("_at", "_is_movable", "_live", "_looks", "_plain", "_shown", "_strips", "backdrop"),
        *("blits", "box", "children", "clip", "cut", "display_list", "extent", "far", "frames"),
        *("ghosts", "ground", "layer", "node", "opacity", "scale", "scroller", "spill", "x", "y"),
    )

    def __init__(self, node: Node, display_list: DisplayList) -> None:
        self.node = node
        self.display_list = display_list
        self.children: Sequence[Painter] = ()
        self.far: Mapping[Node, bool] = _NONE_FAR  # unpainted children, and if they stay in place
        self.ghosts: Sequence[tuple[int, Cutout]] = ()  # of those that left, each before an index
        self.layer: Layer | None = None
        self.scroller: ScrollList | None = None
        self.frames: tuple[Any, Any] | None = None  # for scrolled children, and pinned ones

        # In the display list's pixels
        self.x = self.y = 0
        self.clip: Rect | None = None
        self.extent = Rect(0, 0, 0, 0)  # covers the blits, and is shared with the list's index
        self._at: tuple[int, int] | None = None  # where it was last drawn
        self._shown: list[Blit]  # and its blits there

        # In its own, which start at its top left
        self.box, self.scale, self.opacity = _NOTHING, -1.0, 1.0
        self.blits: list[Blit] = []
        self.backdrop: Blit | None = None  # an opaque picture under the blits
        self.ground: Skin | None = None  # the first skin that covers the whole node
        self.spill: Rect | None = None  # what the blits cover, where that is not the box
        self.cut: Rect | None = None  # set by `cut_to`
        self._live: bool | None = None  # the backdrop's pixels may change in place
        self._is_movable = False  # it would be painted the same anywhere
        self._strips = 0  # how many blits a fill of the whole box took
        self._looks: dict[Style, tuple[list[Blit], Skin | None, Rect, bool]] | None = None
        self._plain: Plain | None = None

    @property
    def placed(self) -> Rect:
        """Its box in the display list."""
        return self.box.move(self.x, self.y)

    @property
    def is_even(self) -> bool:
        """Whether its picture is one colour all over its extent."""
        return 0 < self._strips == len(self.blits) and not (
            self.backdrop or self.clip or self.spill
        )

    def pixels(self, box: Box | None = None) -> Rect:
        """Convert a box to device pixels."""
        if box is None:
            return self.box
        x, y, width, height = box
        scale = self.scale
        left, top = floor(x * scale + 0.5), floor(y * scale + 0.5)
        right, bottom = floor((x + width) * scale + 0.5), floor((y + height) * scale + 0.5)
        return Rect(left, top, right - left, bottom - top)

    def skin(self, skin: Skin | None, box: Box | None = None) -> None:
        """Draw a skin of the theme, such as `style.skin` or `style.part("handle").skin`."""
        if skin is None:
            return
        if box is not None:
            area = self.pixels(box)
        else:
            area = self.box
            if self.ground is None:
                self.ground = skin
                if self.layer is not None and self.node.cached:
                    return  # which paints it, without a second picture of that size
        key = skin_pieces, skin, area.size, self.scale
        if (kept := self.node.stylesheet.pictures.get(key)) is None:
            if area.w <= 0 or area.h <= 0:
                return
            pictures, is_long = self.node.stylesheet.pictures, max(area.size) > LONGEST_SKIN
            within = self._near(area).move(-area.x, -area.y) if is_long else Rect((0, 0), area.size)
            kept = skin_pieces(skin, area.size, self.scale, within, pictures)
            if not is_long:
                pictures.put(key, kept, PIECE_BYTES * len(kept[0]))
        pieces, reach = kept
        if box is not None:
            pieces, reach = moved(pieces, area.x, area.y), reach.move(area.x, area.y)
        self.blits += pieces
        if not self.box.contains(reach):
            self.cover(reach)

    def text(
        self,
        block: Block,
        box: Box | None = None,
        align_x: float = 0,
        align_y: float = 0.5,
        line_align: float = 0,
        reveal: int | None = None,
    ) -> None:
        """Draw a block from `style.pen.layout`, aligned in the box by fractions."""
        area = self.box if box is None else self.pixels(box)
        time = 0.0
        if block.animated:
            node, ui = self.node, self.node.ui
            time = inf if ui.reduced_motion else ui.time
            is_typing = False
            if block.duration and reveal is None:
                reveal = block.revealed_at(age := node.caption_age())
                is_typing = age < block.duration
            if is_typing or (block.loops and not ui.reduced_motion):
                node.repaint_next_frame()
        spill = block.draw(self.blits, area, self.scale, align_x, align_y, line_align, time, reveal)
        if spill is not None or box is not None:
            self.cover(spill or area)

    def icon(self, style: Style, name: str, box: Box | None = None) -> None:
        """Draw one of the theme's icons, such as "check", centred and as large as fits."""
        area = self.pixels(box)
        if (size := min(area.size)) > 0:
            x, y = area.x + (area.w - size) // 2, area.y + (area.h - size) // 2
            self.blit(style.icon(name, size), x, y)

    def fill(self, color: ColorLike, box: Box | None = None) -> None:
        """Blend a colour, such as `style.color` or "accent", over a box."""
        area = self.pixels(box)
        if area.w > 0 and area.h > 0 and (area := area.clip(self._near(area))):
            strips = washed(area, Color(self.ink(color)).premul_alpha())
            self._strips = 0 if self.blits else len(strips)
            self.blits += strips
            if not self.box.contains(area):
                self.cover(area)
            elif area != self.box:
                self._strips = 0

    def sprite(
        self,
        sprite: Any,
        box: Box | None = None,
        frame: int = 0,
        opacity: float = 1,
        smooth: bool = False,
    ) -> None:
        """Draw a sprite of the bank, or a Surface, stretched to a box."""
        area = self.pixels(box)
        if area.w > 0 and area.h > 0:
            image = self.node.ui.sprites.image(
                sprite, frame, picture_size(area.size, self.node), smooth
            )
            self.blit(faded(image, opacity), area.x, area.y)

    def add_shape(self, shape: Shape) -> None:
        check_shape(shape)
        box, scale, sheet = self.box, self.scale, self.node.stylesheet
        color, near = self.ink(shape[1]), box.inflate(LONGEST_SKIN, LONGEST_SKIN)
        mapping = 0, 0, scale, scale
        for image, at in shape_blits(shape, color, mapping, scale, near, sheet.pictures):
            self.blit(image, *at)

    def ink(self, color: ColorLike) -> tuple[int, int, int, int]:
        """Return a colour as the node shows it: a disabled one's is as faint as its skin."""
        node = self.node
        return alpha(node.stylesheet.color(color), node.appearance.opacity)

    def blit(self, image: Surface, x: int, y: int) -> None:
        """Draw a premultiplied surface, which must not change afterwards, at device pixels."""
        self.blits.append((image, (x, y)))
        if not self.box.contains((x, y), image.size):
            self.cover(Rect((x, y), image.size))

    def picture(self, surface: Surface, x: int, y: int) -> None:
        """Copy an opaque surface to device pixels within the node, under all else that it draws."""
        self.backdrop, self._live = (surface, (x, y)), True

    def shared(self, key: Hashable, draw: Callable[[Painter, Style], None], style: Style) -> None:
        """Run `draw`, and keep what it drew as one picture for any node of this size and `key`.

        This is for a widget that changes in most frames, among a limited number of pictures.
        """
        box, pictures, top = self.box, self.node.stylesheet.pictures, self.display_list
        # Straight on the target, an aligned copy is several times as fast as a blend.
        copied = top.is_top and box.w >= LEAST_ALIGNED and not (self.blits or self.backdrop)
        phase = (self.x + top.medium.skew) % ALIGN if copied else None
        key = key, style, box.size, self.scale, phase, self.opacity == 1
        if (kept := pictures.get(key)) is None:
            before, self.blits, spill, self.spill = self.blits, [], self.spill, None
            draw(self, style)
            middle, blits = None, self.blits
            if copied or self.opacity != 1:  # its parts must not show through each other
                middle, blits = parted(merged(blits), phase)
            kept = middle, blits, self.spill
            self.blits, self.spill, self.ground, self._strips = before, spill, None, 0
            pictures.put(key, kept, 4 * box.w * box.h)
        middle, blits, spill = kept
        self.blits += blits
        if middle is not None:
            self.backdrop = middle
        if spill is not None:
            self.cover(spill)

    def cover(self, area: Rect) -> None:
        """Say that blits added straight to `blits` reach over these device pixels."""
        self.spill = (self.spill or self.box).union(area)

    def cut_to(self, area: Rect) -> None:
        """Show the blits only within these device pixels, at no cost for each, unlike `clipped`."""
        self.cut = self.spill = area

    @contextmanager
    def clipped(self, box: Box | None = None) -> Iterator[None]:
        """Cut off what is drawn within the block at the edges of a box."""
        start, spill, area = len(self.blits), self.spill, self.pixels(box)
        yield
        self.blits[start:] = cropped(self.blits[start:], area)
        self.spill = spill
        self.cover(area)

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
            self._plain, self._strips = None, 0
        else:
            area, looks = self._paint(style), looks or {}
            self._looks = looks | {style: (self.blits, self.ground, area, self._is_movable)}
        self._at = None
        if area != (extent := self.extent):
            if extent:
                self.display_list.damage(extent.copy())
            extent.update(area)
        elif self.backdrop == backdrop and not self._live:
            if self.blits == blits:
                return
            is_large = area.w + area.h >= LEAST_COMPARED
            if is_large and not look_alone and (part := difference(blits, self.blits)):
                area = area.clip(part.move(self.x, self.y).inflate(2, 2))  # places may be floats
        self.display_list.damage(area)

    def _paint(self, style: Style) -> Rect:
        node, self.blits, self._strips, self._is_movable = self.node, [], 0, True
        self.backdrop = self.ground = self.spill = self.cut = self._plain = self._live = None
        node.paint(self, style)
        if (tree := node.tree) and tree.drag_marks and (mark := tree.drag_marks.get(node)):
            self.skin(node.styled("drag").part(mark).skin, (0, 0, node.width, node.height))
        if node.focused and node.shows_focus:
            node.paint_focus(self, node.focus_manager.ring(node))
        if self.layer is not None:
            self.layer.cover(self.ground if node.cached else None, self.box.size, self.scale)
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
            surface.blit(image, (left + x, top + y))
        if at != self._at:
            self._at, self._shown = at, moved(self.blits, x, y) if x or y else self.blits
        if self.cut is None:
            surface.fblits(self._shown, BLEND_PREMULTIPLIED)
        else:
            clip = surface.get_clip()
            surface.set_clip(self.cut.move(at).clip(clip))
            surface.fblits(self._shown, BLEND_PREMULTIPLIED)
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
            self._plain = NOT_PLAIN
            ground = self.ground if self.opacity == 1 and self.layer is None else None
            if ground and (plain := ground.plain(*self.box.size, self.scale)) and self._is_bare():
                self._plain = plain
        return self._plain[0].move(self.x, self.y), self._plain[1]

    def _is_bare(self) -> bool:
        """The ground covers each pixel once, in one piece or several, so any more lie over it."""
        shown = self.box.clip(self.extent.move(-self.x, -self.y))
        drawn = sum(image.width * image.height for image, _ in cropped(self.blits, shown))
        return drawn == shown.w * shown.h

    def _near(self, area: Rect) -> Rect:
        """Return where an area, which may be huge, is worth drawing until the next repaint."""
        near = self.display_list.near.move(-self.x, -self.y)
        if not near.contains(area):
            self.display_list.cropped[self], self._is_movable = None, False
        return near

    def _fade(self) -> None:
        if self.backdrop is not None:
            self.blits.insert(0, (with_alpha(self.backdrop[0]), self.backdrop[1]))
        faint = {image: faded(image, self.opacity) for image in dict(self.blits)}
        self.blits, self.backdrop = [(faint[image], at) for image, at in self.blits], None
