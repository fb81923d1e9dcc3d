"""The painter: what a widget draws with, and the record of what it drew."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import floor, inf
from typing import TYPE_CHECKING, Any

from pygame import BLEND_PREMULTIPLIED, Color, Rect, Surface
from pygame.typing import ColorLike

from zui.base.blits import Blit, cropped, lengthened, merged, moved, washed
from zui.base.cache import surface_bytes
from zui.base.geometry import Box
from zui.base.limits import picture_size
from zui.base.pixels import faded, with_alpha
from zui.paint.picture import ALIGN, LEAST_ALIGNED, Parted
from zui.paint.raster import check_shape, shape_blits
from zui.paint.shapes import Shape, ShapeCalls
from zui.theme.colors import alpha

if TYPE_CHECKING:
    from zui.paint.cutout import Cutout
    from zui.paint.display_list import DisplayList, ScrollList
    from zui.paint.layer import Layer
    from zui.text import Block
    from zui.theme import Skin, Style
    from zui.tree.node import Node

LONGEST_SKIN = 2048  # pixels; a longer one repeats its middle, to bound the memory
# Large skins that are alike along their middle share one picture, TILE pixels a side.
LARGE_SKIN, TILE = 60_000, 384
_NOTHING = Rect(0, 0, 0, 0)

Plain = tuple[Rect, tuple[int, ...]]
NOT_PLAIN: Plain = _NOTHING, ()


def _tile_side(length: int) -> int:
    return TILE if length > TILE // 2 else length


class Painter(ShapeCalls):
    """Records a node's picture as a list of blits, which is replayed until the node repaints.

    Boxes are (x, y, width, height) in the node's own units, from its top left. Where a box is
    optional, it is the whole node. `scale` is the number of device pixels to one of those units.
    """

    box: Rect
    scale: float
    clip: Rect | None
    opacity: float
    frames: tuple[Any, Any] | None  # where the scrolled children, and the pinned ones, are drawn
    ghosts: Sequence[tuple[int, Cutout]] = ()  # of children that left, each before a child's index
    far: Mapping[Node, bool] = {}  # children with no painter, and whether they stay in their box
    _strips = 0  # how many blits a fill of the whole box took

    def __init__(self, node: Node, display_list: DisplayList) -> None:
        self.node = node
        self.display_list = display_list
        self.children: Sequence[Painter] = ()
        self.blits: list[Blit] = []
        self.extent = Rect(0, 0, 0, 0)  # covers the blits, and is shared with the list's index
        self.placement: object = None
        self.layer: Layer | None = None
        self.scroller: ScrollList | None = None
        self.backdrop: Blit | None = None  # an opaque picture under the blits
        self.ground: Skin | None = None  # the first skin that covers the whole node
        self.spill: Rect | None = None  # what the blits cover, where that is not the box
        self.cut: Rect | None = None  # set by `cut_to`
        self._live: bool | None = None  # the backdrop's pixels may change in place
        self._looks: dict[Style, tuple[list[Blit], Skin | None, Rect]] | None = None
        self._plain: Plain | None = None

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
        scale, origin = self.scale, self.box
        left, top = floor(x * scale + 0.5), floor(y * scale + 0.5)
        right, bottom = floor((x + width) * scale + 0.5), floor((y + height) * scale + 0.5)
        return Rect(origin.x + left, origin.y + top, right - left, bottom - top)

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
        x, y, width, height = area
        if width * height > LARGE_SKIN and skin.ends(self.scale) <= TILE // 4:
            self._repeated_skin(skin, area, _tile_side(width), _tile_side(height))
        elif 0 < width <= LONGEST_SKIN >= height > 0:
            image, left, top = skin.stamp(width, height, self.scale)
            self.blit(image, x - left, y - top)
        elif width > 0 and height > 0:
            self._repeated_skin(skin, area, min(width, LONGEST_SKIN), min(height, LONGEST_SKIN))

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
            strips = washed(area, Color(self._ink(color)).premul_alpha())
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
        color, near = self._ink(shape[1]), box.inflate(LONGEST_SKIN, LONGEST_SKIN)
        mapping = box.x, box.y, scale, scale
        for image, at in shape_blits(shape, color, mapping, scale, near, sheet.pictures):
            self.blit(image, *at)

    def _ink(self, color: ColorLike) -> tuple[int, int, int, int]:
        """A disabled widget's shapes are as faint as its skin and its text."""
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
        box, pictures = self.box, self.node.stylesheet.pictures
        x, y, width = box.x, box.y, box.w
        # Straight on the target, an aligned copy is several times as fast as a blend.
        copied = (
            self.display_list.is_top
            and width >= LEAST_ALIGNED
            and not (self.blits or self.backdrop)
        )
        key = key, style, width, box.h, self.scale, x % ALIGN if copied else None
        if (kept := pictures.get(key)) is None:
            before, self.blits = self.blits, []
            draw(self, style)
            whole = merged(self.blits)
            self.blits, self.ground, self._strips = before, None, 0
            kept = pictures.put(key, Parted(whole, box, copied), surface_bytes(whole[0]))
        y += kept.top
        if kept.middle is not None:
            self.backdrop = kept.middle, (x + kept.left, y)
        for image, left in kept.rest:
            self.blits.append((image, (x + left, y)))
        if kept.spill is not None:
            self.cover(kept.spill.move(box.topleft))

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

    def record(self, look_alone: bool | None) -> None:
        """Have the node paint, and tell the display list where its picture changed.

        While only its look changes, as under a passing pointer, each look is painted once.
        """
        blits, backdrop, style = self.blits, self.backdrop, self.node.appearance
        if not look_alone or backdrop or self.layer or self.cut:
            self._looks = None
            area = self._paint(style)
        elif (looks := self._looks) is not None and style in looks:
            self.blits, self.ground, area = looks[style]
            self._plain, self._strips = None, 0
        else:
            area = self._paint(style)
            self._looks = (looks or {}) | {style: (self.blits, self.ground, area)}
        if area != self.extent:
            self.display_list.damage(self.extent.copy())
            self.extent.update(area)
        elif self.backdrop == backdrop and self.blits == blits and not self._live:
            return
        self.display_list.damage(area)

    def _paint(self, style: Style) -> Rect:
        node, self.blits, self._strips = self.node, [], 0
        self.backdrop = self.ground = self.spill = self.cut = self._plain = self._live = None
        node.paint(self, style)
        if node.tree is not None and (mark := node.tree.drag_marks.get(node)):
            self.skin(node.styled("drag").part(mark).skin, (0, 0, node.width, node.height))
        if node.focused and node.shows_focus:
            node.paint_focus(self, node.focus_manager.ring(node))
        if self.layer is not None:
            self.layer.cover(self.ground if node.cached else None, self.box.size, self.scale)
        area = (self.spill or self.box) if self.blits or self.backdrop else _NOTHING
        if self.opacity != 1 or (self.clip is not None and not self.clip.contains(area)):
            return self._restrict(area)
        return area

    def draw(self, surface: Surface, area: Rect, dx: int, dy: int) -> None:
        """Replay the picture, moved by this much."""
        if self.backdrop is not None:
            image, (x, y) = self.backdrop
            surface.fblits([(image, (x + dx, y + dy))])
        blits = moved(self.blits, dx, dy) if dx or dy else self.blits
        if self.cut is None:
            surface.fblits(blits, BLEND_PREMULTIPLIED)
        else:
            clip = surface.get_clip()
            surface.set_clip(self.cut.move(dx, dy).clip(clip))
            surface.fblits(blits, BLEND_PREMULTIPLIED)
            surface.set_clip(clip)

    def plain(self) -> Plain:
        """Return the area in which the picture is one opaque colour, and that colour."""
        if self._plain is None:
            self._plain = NOT_PLAIN
            ground = self.ground if self.opacity == 1 and self.layer is None else None
            if ground and (plain := ground.plain(*self.box.size, self.scale)) and self._is_bare():
                self._plain = plain[0].move(self.box.topleft), plain[1]
        return self._plain

    def _is_bare(self) -> bool:
        """The ground covers each pixel once, in one piece or several, so any more lie over it."""
        shown = self.box.clip(self.extent)
        drawn = sum(image.width * image.height for image, _ in cropped(self.blits, shown))
        return drawn == shown.w * shown.h

    def _repeated_skin(self, skin: Skin, area: Rect, width: int, height: int) -> None:
        """Cover an area with the picture for another size, by repeating or cutting its middle."""
        image, left, top = skin.stamp(width, height, self.scale)
        within = self._near(area).move(left - area.x, top - area.y)
        for piece, (x, y) in lengthened(image, (area.w - width, area.h - height), within):
            self.blit(piece, area.x - left + x, area.y - top + y)

    def _near(self, area: Rect) -> Rect:
        """Return where an area, which may be huge, is worth drawing until the next repaint."""
        near = self.display_list.near
        if not near.contains(area):
            self.display_list.cropped[self] = None
        return near

    def _restrict(self, area: Rect) -> Rect:
        """Apply the ancestors' opacity and clip."""
        if self.opacity != 1:
            if self.backdrop is not None:
                self.blits.insert(0, (with_alpha(self.backdrop[0]), self.backdrop[1]))
            faint = {image: faded(image, self.opacity) for image in dict(self.blits)}
            self.blits = [(faint[image], at) for image, at in self.blits]
            self.backdrop = None
        if self.clip is None:
            return area
        self.blits = cropped(self.blits, self.clip)
        if self.backdrop is not None:
            self.backdrop = next(iter(cropped([self.backdrop], self.clip)), None)
        return area.clip(self.clip)
