"""The part of a field's text that shows. Nothing outside it is ever laid out."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from zui.base.cache import Cache
from zui.text import boundaries
from zui.text.block import Block
from zui.text.pen import Pen
from zui.text.rich import verbatim

CACHE_BYTES = 512 * 1024
SECTION = 3000  # a longer paragraph starts a fresh row after about each so many characters
STRIDE = 256  # a long single line is laid out three of these at a time
CARET_ROOM = 2


class TextRow(NamedTuple):
    """The text on one row. It ends before a line break, or where the next row starts."""

    start: int
    end: int


class TextView:
    """Rows of text behind a window. Points are in UI units from the window's top left.

    It is scrolled to an index and not to a height, so a long text costs no more than a short one.
    """

    def __init__(self, pen: Pen, wraps: bool) -> None:
        self.pen, self.wraps, self.text = pen, wraps, ""
        self.width = self.height = 0.0
        self.scale = 1.0
        self.align = 0.0  # where a short row lies, from 0 at the left to 1 at the right
        self.top = 0  # an index on the first row that shows
        self.lift = self.left = 0.0  # how much of that row is hidden, above and to the left
        self.clings: int | None = None  # an index at a wrap that counts as the upper row's end
        self._column = -1, 0.0
        self._breaks: Cache[str, list[int]] = Cache(CACHE_BYTES)
        self._blocks: Cache[str, Block] = Cache(CACHE_BYTES)
        self._offsets: Cache[str, list[int]] = Cache(CACHE_BYTES)

    def fit(self, text: str, pen: Pen, width: float, height: float, scale: float) -> None:
        """Take the text, its look and the window's size."""
        if (pen, width, scale) != (self.pen, self.width, self.scale):
            for cache in (self._breaks, self._blocks, self._offsets):
                cache.clear()
        self.text, self.pen, self.scale = text, pen, scale
        self.width, self.height = width, height
        self.scroll_by(0)

    def row_at(self, index: int) -> TextRow:
        """Return the row on which a caret at `index` stands."""
        return self._row(index - (index == self.clings))

    def step(self, row: TextRow, count: int) -> TextRow:
        """Return the row so many further down, or up, or else the last one on the way."""
        for _ in range(abs(count) if self.wraps else 0):
            if count < 0 and row.start > 0:
                row = self._row(row.start - 1)
            elif count > 0 and row.end < len(self.text):
                row = self._row(row.end + (self.text[row.end] == "\n"))
            else:
                break
        return row

    def rows(self) -> Iterator[tuple[TextRow, float]]:
        """Yield each row that shows, with its y."""
        row, y = self._row(self.top), -self.lift
        while True:
            yield row, y
            y += self.pen.line_height
            if y >= self.height or (below := self.step(row, 1)) == row:
                return
            row = below

    def block(self, row: TextRow) -> Block:
        """Return a row, laid out."""
        line = self.text[row.start : row.end]
        kept = self._blocks.get(line)
        return kept or self._blocks.put(line, self.pen.layout(verbatim(line)), 24 * len(line))

    def edges(self, row: TextRow, start: int, end: int) -> list[float]:
        """Return the caret's x at each index from `start` to `end` that is on a row."""
        wanted = self._offsets_on(row)[max(start - row.start, 0) : max(end - row.start + 1, 0)]
        shift = self.indent(row) - self.left
        return [x / self.scale + shift for x in wanted]

    def indent(self, row: TextRow) -> float:
        """Return how far `align` moves a row to the right."""
        if not self.align:
            return 0
        offsets = self._offsets_on(row)
        if self.text[row.end : row.end + 1] not in "\n":  # the spaces at a wrap take no room
            offsets = offsets[: len(self.text[row.start : row.end].rstrip()) + 1]
        return round(max(self.width - CARET_ROOM - max(offsets) / self.scale, 0) * self.align)

    def point_of(self, index: int) -> tuple[float, float] | None:
        """Return the top of a caret at `index`, or None if its row does not show."""
        own = self.row_at(index)
        y = next((y for row, y in self.rows() if row == own), None)
        return None if y is None else (self.x_of(index), y)

    def x_of(self, index: int) -> float:
        """Return a caret's x. Spaces that hang over the edge of a wrapped row do not move it."""
        x = self.edges(self.row_at(index), index, index)[0]
        return min(x, self.width) if self.wraps else x

    def index_at(self, x: float, y: float) -> int:
        """Return the index nearest to a point, which may lie outside the window."""
        count = int((y + self.lift) // self.pen.line_height)
        return self.index_on(self.step(self._row(self.top), count), x)

    def index_on(self, row: TextRow, x: float) -> int:
        """Return the index on a row that is nearest to `x`."""
        distances = [abs(edge - x) for edge in self.edges(row, *row)]
        return self.settle_on(row, row.start + distances.index(min(distances)))

    def index_in_column(self, row: TextRow, caret: int) -> int:
        """Return the index on a row below or above a caret. A run of such moves keeps its x."""
        x = self._column[1] if self._column[0] == caret else self.x_of(caret)
        self._column = self.index_on(row, x), x
        return self._column[0]

    def settle_on(self, row: TextRow, index: int) -> int:
        """Return `index`, having noted that a caret there belongs to this row and not the next."""
        self.clings = index if row.start < index == row.end and self.wraps else None
        return index

    def reveal(self, index: int) -> None:
        """Scroll no further than is needed to show a caret."""
        if not self.wraps:
            self.top = index
            x, row = self.x_of(index), self._row(index)
            spare = self.width - CARET_ROOM - max(self.edges(row, *row))
            shift = min(x, 0) + max(x - max(self.width - CARET_ROOM, 0), 0)
            self.left = max(self.left + min(shift, -spare), 0)
            return
        row, point, pitch = self.row_at(index), self.point_of(index), self.pen.line_height
        if point is None or not 0 <= point[1] <= self.height - pitch:
            above = row.start <= self.top
            self.top, self.lift = row.start, 0
            self.scroll_by(0 if above else min(pitch - self.height, 0))

    def scroll_by(self, distance: float) -> bool:
        """Scroll down, or up, as far as the text allows. Return whether anything moved."""
        self.top = min(self.top, len(self.text))
        if not self.wraps:
            return False
        before = self.top, self.lift
        self._slide(distance)
        *_, (row, y) = self.rows()
        if row.end == len(self.text) and (spare := self.height - y - self.pen.line_height) > 0:
            self._slide(-spare)
        return (self.top, self.lift) != before

    def _offsets_on(self, row: TextRow) -> list[int]:
        line = self.text[row.start : row.end]
        return self._offsets.get(line) or self._offsets.put(
            line, self.pen.offsets(line, self.scale), 40 * len(line)
        )

    def _slide(self, distance: float) -> None:
        count, self.lift = divmod(self.lift + distance, self.pen.line_height)
        first = self._row(self.top)
        row = self.step(first, int(count))
        if count and row == self.step(first, int(count) - (1 if count > 0 else -1)):
            self.lift = 0  # it ran into an end
        self.top = row.start

    def _row(self, index: int) -> TextRow:
        text = self.text
        if not self.wraps:
            if len(text) <= 3 * STRIDE:
                return TextRow(0, len(text))
            start = max(self.top // STRIDE - 1, 0) * STRIDE
            return TextRow(
                boundaries.floor(text, start), boundaries.floor(text, start + 3 * STRIDE)
            )
        start, stop = self._section(index)
        ends = self._wrap(text[start:stop])
        row = min(bisect_right(ends, index - start), len(ends) - 1)
        return TextRow(start + (ends[row - 1] if row else 0), start + ends[row])

    def _section(self, index: int) -> tuple[int, int]:
        """Return the paragraph round an index or, of a huge one, a part that wraps by itself."""
        text = self.text
        start, stop = boundaries.line_around(text, index)
        if stop - start <= SECTION:
            return start, stop
        count = (index - start) // SECTION
        marks = range(start + max(count - 1, 1) * SECTION, stop, SECTION)[:3]
        cuts = [text.find(" ", at, min(at + 80, stop)) + 1 or at for at in marks]
        cuts = [cut for cut in map(partial(boundaries.floor, text), cuts) if cut < stop]
        first = max((cut for cut in cuts if cut <= index), default=start)
        return first, min((cut for cut in cuts if cut > index), default=stop)

    def _wrap(self, chunk: str) -> list[int]:
        """Return where each row of a stretch with no line breaks ends."""
        if (ends := self._breaks.get(chunk)) is None:
            lines = self.pen.layout(verbatim(chunk), "", max(self.width, 1)).lines
            ends = [*accumulate(len(line.text) for line in lines[:-1]), len(chunk)]
            self._breaks.put(chunk, ends, 4 * len(chunk))
        return ends
