"""Gives outlined text room for its outline, so that nothing clips it."""

from collections.abc import Sequence
from math import floor

from pygame import Rect

from zui.base.blits import Blit
from zui.text.block import Block, Box, LinkArea, overflow_of


class Outlined(Block):
    """A block with a margin. In a box that is too small for both, the margin gives way."""

    def __init__(self, text: Block, margin: tuple[int, int], most_width: float) -> None:
        self._text, self._margin = text, margin
        self.width = floor(max(text.width, min(text.width + 2 * margin[0], most_width)))
        self.height = text.height + 2 * margin[1]
        self.full_height = text.full_height + 2 * margin[1]
        self.animated, self.loops = text.animated, text.loops
        self.duration, self.has_links = text.duration, text.has_links

    @property
    def bare(self) -> Block:
        return self._text

    @property
    def text(self) -> str:
        return self._text.text

    @property
    def length(self) -> int:
        return self._text.length

    @property
    def lines(self) -> Sequence[Block]:
        return self._text.lines

    def pages(self, height: float) -> list[Block]:
        pages = self._text.pages(height - 2 * self._margin[1])
        return [Outlined(page, self._margin, self.width) for page in pages]

    def revealed_at(self, time: float) -> int:
        return self._text.revealed_at(time)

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
        first, inner = len(blits), self._inside(box, scale)
        spills = self._text.draw(blits, inner, scale, align_x, align_y, line_align, time, reveal)
        return spills and overflow_of(blits[first:], box)

    def links(
        self,
        box: Box,
        scale: float,
        align_x: float = 0,
        align_y: float = 0.5,
        line_align: float = 0,
    ) -> list[LinkArea]:
        return self._text.links(self._inside(box, scale), scale, align_x, align_y, line_align)

    def _inside(self, box: Box, scale: float) -> Box:
        left, top, width, height = box
        spare = width - self._text.width * scale, height - self._text.height * scale
        x = max(0, min(round(self._margin[0] * scale), round(spare[0] / 2)))
        y = max(0, min(round(self._margin[1] * scale), round(spare[1] / 2)))
        return left + x, top + y, width - 2 * x, height - 2 * y
