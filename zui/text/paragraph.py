"""A caption of several lines, or one that types itself out."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from math import floor

from pygame import Rect

from zui.base.blits import Blit
from zui.text.block import REACH, Block, Box, LinkArea, overflow_of
from zui.text.line import Line


class Paragraph(Block):
    """Lines, one under another. `schedule` holds the time at which each grapheme is typed."""

    def __init__(self, lines: list[Line], schedule: Sequence[float] = ()) -> None:
        self._lines = lines
        self._schedule = schedule
        self._tops = list(accumulate([line.height for line in lines], initial=0))
        self._widest = max(lines, key=lambda line: line.width)
        self.width = self._widest.width
        self.height = self._tops[-1]
        tops = zip(self._tops, lines, strict=False)
        self.full_height = max([top + line.full_height for top, line in tops])
        self.duration = schedule[-1] if schedule else 0
        self.loops = any(line.loops for line in lines)
        self.animated = self.loops or self.duration > 0
        self.has_links = any(line.has_links for line in lines)

    @property
    def text(self) -> str:
        return "".join(line.text for line in self._lines)

    @property
    def length(self) -> int:
        return self._starts[-1]

    @property
    def lines(self) -> Sequence[Block]:
        return self._lines

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate((line.length for line in self._lines), initial=0))

    def revealed_at(self, time: float) -> int:
        typed = bisect_right(self._schedule, time)
        return typed if typed < len(self._schedule) else self.length

    def pages(self, height: float) -> list[Block]:
        pages: list[Block] = []
        first = 0
        while first < len(self._lines):
            end = max(first + 1, bisect_right(self._tops, self._tops[first] + height) - 1)
            start, stop = self._starts[first], self._starts[end]
            began = self._schedule[start - 1] if 0 < start <= len(self._schedule) else 0
            schedule = [moment - began for moment in self._schedule[start:stop]]
            pages.append(Paragraph(self._lines[first:end], schedule))
            first = end
        return pages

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
        if reveal is None and self._schedule:
            reveal = self.revealed_at(time)
        first = len(blits)
        left, top, width, height = box
        spills, fits = [], True
        for index, room, align in self._line_boxes(box, scale, align_x, align_y, line_align):
            line = self._lines[index]
            shown = None
            if reveal is not None and reveal < self._starts[index + 1]:
                shown = reveal - self._starts[index]
                if shown <= 0:
                    break
            x, y, w, h = room
            fits &= left <= x and x + w <= left + width and top <= y and y + h <= top + height
            if spill := line.draw(blits, room, scale, align, 0, 0, time, shown):
                spills.append(spill)
        if not fits:
            return overflow_of(blits[first:], box)
        outside = [spill for spill in spills if not Rect(box).contains(spill)]
        return outside[0].unionall(outside) if outside else None

    def links(
        self,
        box: Box,
        scale: float,
        align_x: float = 0,
        align_y: float = 0.5,
        line_align: float = 0,
    ) -> list[LinkArea]:
        return [
            link
            for index, room, align in self._line_boxes(box, scale, align_x, align_y, line_align)
            if self._lines[index].has_links
            for link in self._lines[index].links(room, scale, align, 0)
        ]

    def _line_boxes(
        self, box: Box, scale: float, align_x: float, align_y: float, line_align: float
    ) -> Iterator[tuple[int, tuple[float, float, float, float], float]]:
        """Yield the index, box and alignment of each line that is near `box`."""
        if not scale:
            return
        left, top, width, height = box
        span: float = self._widest.span(scale)
        if width >= self.width * scale - 1:
            span = min(width, max(span, floor(self.width * scale) if len(self._lines) > 1 else 0))
        x = floor(left + (width - span) * align_x)
        offset = (height - self.height * scale) * align_y - self._lift(height, scale, align_y)
        first = max(0, bisect_left(self._tops, (-REACH - offset) / scale) - 1)
        end = bisect_right(self._tops, (height + REACH - offset) / scale)
        for index in range(first, min(end, len(self._lines))):
            line = self._lines[index]
            room = x, top + offset + self._tops[index] * scale, span, line.height * scale
            if line.align is not None:
                yield index, (left, room[1], width, room[3]), line.align
            else:  # right-to-left lines start at the right
                yield index, room, 1 if line.rtl and not line_align else line_align
