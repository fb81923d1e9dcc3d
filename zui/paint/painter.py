"""The painter: what a widget draws with."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import floor, inf
from typing import TYPE_CHECKING, Any

from pygame import Color, Rect, Surface
from pygame.typing import ColorLike

from zui.base.blits import Blit, cropped, merged, moved, washed
from zui.base.geometry import Box
from zui.base.limits import picture_size
from zui.base.pixels import faded
from zui.base.rects import bounded
from zui.paint.picture import LEAST_ALIGNED, parted
from zui.paint.raster import check_shape, shape_blits
from zui.paint.shapes import Shape, ShapeCalls
from zui.paint.skin_pieces import LONGEST_SKIN, skin_pieces
from zui.theme.colors import alpha

if TYPE_CHECKING:
    from zui.text import Block
    from zui.theme import Skin, Style
    from zui.tree.node import Node

PIECE_BYTES = 300


class Painter(ShapeCalls):
    """Records a node's picture as a list of blits, which is replayed until the node repaints.

    Boxes are (x, y, width, height) in the node's own units, from its top left. Where a box is
    optional, it is the whole node. `scale` is the number of device pixels to one of those units.
    """

    __slots__ = (
        *("backdrop", "blits", "box", "cut", "ground", "is_live", "node", "omits_ground"),
        *("opacity", "scale", "spill", "strips"),
    )

    def __init__(self, node: Node, box: Rect, scale: float) -> None:
        self.node, self.box, self.scale = node, box, scale  # device pixels start at its top left
        self.opacity = 1.0  # of its ancestors, which fade the blits afterwards
        self.blits: list[Blit] = []
        self.backdrop: Blit | None = None  # an opaque picture under the blits
        self.is_live = False  # the pixels of its backdrop or blits may change in place
        self.ground: Skin | None = None  # the first skin that covers the whole node
        self.omits_ground = False  # a layer paints that, without a second picture of its size
        self.spill: Rect | None = None  # what the blits cover, where that is not the box
        self.cut: Rect | None = None  # set by `cut_to`
        self.strips = 0  # how many blits a fill of the whole box took

    def pixels(self, box: Box | None = None) -> Rect:
        """Convert a box to device pixels."""
        if box is None:
            return self.box
        x, y, width, height = box
        scale = self.scale
        left, top = floor(x * scale + 0.5), floor(y * scale + 0.5)
        right, bottom = floor((x + width) * scale + 0.5), floor((y + height) * scale + 0.5)
        return bounded(left, top, right - left, bottom - top)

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
                if self.omits_ground:
                    return
        key = skin_pieces, skin, area.size, self.scale
        if (kept := self.node.stylesheet.pictures.get(key)) is None:
            if area.w <= 0 or area.h <= 0:
                return
            pictures, is_long = self.node.stylesheet.pictures, max(area.size) > LONGEST_SKIN
            within = self.near(area).move(-area.x, -area.y) if is_long else Rect((0, 0), area.size)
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
            self._put(style.icon(name, size), x, y)

    def fill(self, color: ColorLike, box: Box | None = None) -> None:
        """Blend a colour, such as `style.color` or "accent", over a box."""
        area = self.pixels(box)
        if area.w > 0 and area.h > 0 and (area := area.clip(self.near(area))):
            strips = washed(area, Color(self.ink(color)).premul_alpha())
            self.strips = 0 if self.blits else len(strips)
            self.blits += strips
            if not self.box.contains(area):
                self.cover(area)
            elif area != self.box:
                self.strips = 0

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
            self._put(faded(image, opacity), area.x, area.y)

    def add_shape(self, shape: Shape) -> None:
        check_shape(shape)
        box, scale, sheet = self.box, self.scale, self.node.stylesheet
        color, near = self.ink(shape[1]), box.inflate(LONGEST_SKIN, LONGEST_SKIN)
        mapping = 0, 0, scale, scale
        for image, at in shape_blits(shape, color, mapping, scale, near, sheet.pictures):
            self._put(image, *at)

    def ink(self, color: ColorLike) -> tuple[int, int, int, int]:
        """Return a colour as the node shows it: a disabled one's is as faint as its skin."""
        node = self.node
        return alpha(node.stylesheet.color(color), node.appearance.opacity)

    def blit(self, image: Surface, x: int, y: int) -> None:
        """Draw a premultiplied surface at device pixels. Call `repaint` after changing it."""
        self.is_live = True
        self._put(image, x, y)

    def _put(self, image: Surface, x: int, y: int) -> None:
        self.blits.append((image, (x, y)))
        if not self.box.contains((x, y), image.size):
            self.cover(Rect((x, y), image.size))

    def picture(self, surface: Surface, x: int, y: int) -> None:
        """Copy an opaque surface to device pixels within the node, under all else that it draws."""
        self.backdrop, self.is_live = (surface, (x, y)), True

    def shared(self, key: Hashable, draw: Callable[[Painter, Style], None], style: Style) -> None:
        """Run `draw`, and keep what it drew as one picture for any node of this size and `key`.

        This is for a widget that changes in most frames, among a limited number of pictures.
        """
        box, pictures = self.box, self.node.stylesheet.pictures
        # Straight on the target, an aligned copy is several times as fast as a blend.
        phase = None if box.w < LEAST_ALIGNED or self.blits or self.backdrop else self.phase()
        key = key, style, box.size, self.scale, phase, self.opacity == 1
        if (kept := pictures.get(key)) is None:
            before, self.blits, spill, self.spill = self.blits, [], self.spill, None
            draw(self, style)
            middle, blits = None, self.blits
            if phase is not None or self.opacity != 1:  # its parts must not show through each other
                middle, blits = parted(merged(blits), phase)
            kept = middle, blits, None if self.spill == box else self.spill
            self.blits, self.spill, self.ground, self.strips = before, spill, None, 0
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

    def near(self, area: Rect) -> Rect:
        """Return where an area, which may be huge, is worth drawing until the next repaint."""
        return Rect(0, 0, LONGEST_SKIN, LONGEST_SKIN)

    def phase(self) -> int | None:
        """If it is drawn straight on the target, return how far past an aligned pixel it starts."""
        return None
