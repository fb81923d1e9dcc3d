"""The interface of laid-out text."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from zui.base.blits import Blit, extent

Box = Rect | tuple[float, float, float, float]

REACH = 2048  # pixels beyond its box past which text is not drawn


class LinkArea(NamedTuple):
    """The part of a link that is on one line."""

    target: str
    text: str
    rect: Rect


class Block:
    """A caption that is laid out and ready to draw. Its sizes are in UI units at any scale."""

    width: int
    height: int  # of its lines
    full_height: int  # with the sprites that hang below them
    animated = False  # whether `time` changes how it looks
    loops = False  # whether it never stops: it has waves, shakes or playing sprites
    duration = 0.0  # seconds that its typewriter tags take
    has_links = False

    @property
    def text(self) -> str:
        """Its characters in reading order, with U+FFFC for each sprite."""
        raise NotImplementedError

    @property
    def length(self) -> int:
        """Its count of graphemes, sprites and line breaks, which is what `reveal` counts."""
        raise NotImplementedError

    @property
    def lines(self) -> Sequence[Block]:
        """Its lines, each a block."""
        return (self,)

    @property
    def bare(self) -> Block:
        """The same text, without the margin that makes room for its outline."""
        return self

    def pages(self, height: float) -> list[Block]:
        """Split it into blocks of whole lines, each no taller than `height` if it can be."""
        return [self]

    def revealed_at(self, time: float) -> int:
        """Return how many graphemes its own typewriter tags have shown after `time` seconds."""
        return self.length

    def draw(
        self,
        blits: list[Blit],
        box: Box,
        scale: float,
        align_x: float = 0,
        align_y: float = 0.5,
        line_align: float = 0,
        time: float = 0,
        reveal: int | None = None,
    ) -> Rect | None:
        """Append premultiplied blits that draw it in `box`, which is in device pixels.

        The align fractions place the block in the box and its lines in the block. `time` is in
        seconds, and infinity shows it whole and at rest. `reveal` shows only that many graphemes.
        Returns None if all that it drew is inside `box`, or else a rectangle over what is not.
        """
        raise NotImplementedError

    def links(
        self,
        box: Box,
        scale: float,
        align_x: float = 0,
        align_y: float = 0.5,
        line_align: float = 0,
    ) -> list[LinkArea]:
        """Return the links, given the arguments that drew the block."""
        raise NotImplementedError

    def link_at(
        self,
        point: tuple[float, float],
        box: Box,
        scale: float = 1,
        align_x: float = 0,
        align_y: float = 0.5,
        line_align: float = 0,
    ) -> str | None:
        """Return the target of the link under a point, given the arguments that drew the block."""
        areas = self.links(box, scale, align_x, align_y, line_align) if self.has_links else []
        return next((link.target for link in areas if link.rect.collidepoint(point)), None)

    def _lift(self, room: float, scale: float, align_y: float) -> float:
        """Return how far the lines move up so that hanging sprites stay in a box that fits them."""
        if self.full_height * scale > room + 1:
            return 0
        offset = (room - self.height * scale) * align_y
        return max(0, min(offset, offset + self.full_height * scale - room))


def overflow_of(blits: list[Blit], box: Box) -> Rect | None:
    """Return the area that some blits cover, unless it is all inside `box`."""
    area = extent(blits)
    return None if area is None or Rect(box).contains(area) else area
