"""The bar beside a scroll area."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame.transform import rotate

from zui.input.gestures import Press
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.node import Node
from zui.tree.sense import Sense

if TYPE_CHECKING:
    from zui.controls.scroll import Scroll


class Scrollbar(Node):
    """Shows how far its area has scrolled along one axis, and drags it."""

    sense = Sense(pointer=True, click=True)
    pinned = True
    defaults = {"size": (0, 0)}

    def __init__(self, area: Scroll, axis: int) -> None:
        super().__init__()
        self.area, self.axis = area, axis
        self._thumb = (0.0, 0.0)  # its start and length
        self._grab = self._length = self._ratio = 0.0
        self._sized_for: object = None

    def follow(self) -> None:
        """Move the thumb to where the area is."""
        area, axis = self.area, self.axis
        sizes = self.height if axis else self.width, area.limit[axis], area.thumb
        if sizes != self._sized_for:
            track, limit, look = self._sized_for = sizes
            length = 0.0
            if limit and look is not None:
                length = max(track * track / (track + limit), min(look.height, track / 2))
                if look.art_size and not look.sliced:  # a knob, which must not stretch
                    length = min(look.height, track)
            self._length, self._ratio = round(length), (track - length) / (limit or 1)
        # It moves by half units, so that a long list seldom repaints it.
        if (thumb := (area.scrolled[axis] * self._ratio * 2 // 1 / 2, self._length)) != self._thumb:
            self._thumb = thumb
            self.repaint()

    def restyle(self) -> None:
        super().restyle()
        self.repaint()

    def paint(self, painter: Painter, style: Style) -> None:
        state = ("hover", "pressed") if self.held else ("hover",) if self.hovered else ()
        look, (start, length) = self.styled("scroll", *state), self._thumb
        if (track := look.part("track")).has_art:
            self._paint_art(painter, track, 0, self.height if self.axis else self.width)
        else:
            painter.skin(track.skin)
        if (thumb := look.part("thumb")).has_art:
            self._paint_art(painter, thumb, start, length)
        else:
            box = (0, start, self.width, length) if self.axis else (start, 0, length, self.height)
            painter.skin(thumb.skin, box)

    def _paint_art(self, painter: Painter, part: Style, start: float, length: float) -> None:
        """Art is drawn upright, so a horizontal bar turns it."""
        room = self.width if self.axis else self.height
        thickness = min(part.width, room) if part.art_size else room
        side = (room - thickness) // 2
        if self.axis:
            painter.skin(part.skin, (side, start, thickness, length))
        elif part.skin and (area := painter.pixels((start, side, length, thickness))):
            image = rotate(part.skin.image(area.h, area.w, painter.scale), 90)
            painter.blit(image, *image.get_rect(center=area.center).topleft)

    def on_press(self, press: Press) -> None:
        press.capture()
        start, length = self._thumb
        self._grab = press.local[self.axis] - start
        if not 0 <= self._grab < length:
            self._grab = length / 2
            self.on_drag(press)

    def on_drag(self, press: Press) -> None:
        area, axis = self.area, self.axis
        travel = (self.height if axis else self.width) - self._thumb[1]
        if travel > 0:
            wanted = (press.local[axis] - self._grab) / travel * area.limit[axis]
            area.scroll_by(axis, wanted - area.scrolled[axis])
