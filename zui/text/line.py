"""One line of a caption. All text is drawn here."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from math import floor
from operator import itemgetter

from pygame import SRCALPHA, Rect, Surface

from zui.base.blits import Blit
from zui.text.block import REACH, Block, Box, LinkArea, overflow_of
from zui.text.effects import animate, moves
from zui.text.pieces import Icon, Piece, length_of, level_of, text_of
from zui.text.styled_font import ImageCache, PieceImage, StyledFont

TIGHTEST_SPACE = 0.1  # the most that a space gives up, as a fraction of the line's height
_advance_of = itemgetter(3)


class Line(Block):
    """Pieces side by side, from left to right."""

    # These are set only on the lines that differ, so that a plain one is quick to make.
    rtl = False  # whether its paragraph reads from right to left
    align: float | None = None  # where a tag puts it in its box, as a fraction
    tail = ""  # the spaces and line break that follow it unseen
    order: list[int] | None = None  # each piece's place in reading order, if they differ

    def __init__(self, font: StyledFont, pieces: list[Piece], width: int) -> None:
        self.font = font
        self.pieces = pieces
        self.width = width
        self.height = self.full_height = height = font.line_height
        self.middle = height / 2  # of its capitals, which larger text and sprites push down

    def fit_height(self) -> None:
        """Make the line tall enough for its sprites and its larger text."""
        font = self.font
        above, below = font.baseline, font.line_height - font.baseline
        hanging = []
        for index, piece in enumerate(self.pieces):
            if isinstance(piece, str):
                continue
            look = piece.look
            own = look.font
            if look is not font.look:
                above, below = max(above, own.baseline), max(below, own.line_height - own.baseline)
                self.has_links |= look.link is not None
            if moves(piece):
                self.animated = self.loops = True
            if isinstance(piece, Icon) and (height := piece.art.height) > own.line_height:
                if own.style.sprite_align == "top":
                    hanging.append((index, piece))
                else:
                    top = own.sprite_top(height)
                    above, below = max(above, -top), max(below, top + height)
        self.middle = font.line_height / 2 + above - font.baseline
        self.height = self.full_height = above + below
        for index, icon in hanging:
            self.full_height = max(self.full_height, icon.art.height)
            if lift := above - icon.look.font.baseline:
                self.pieces[index] = icon._replace(lift=lift)

    def reorder(self, order: list[int], rtl: bool) -> None:
        """Put pieces of mixed direction in the order that they are seen in."""
        self.order, self.rtl = order, rtl
        self.pieces = [self.pieces[index] for index in order]

    def in_reading_order(self) -> list[Piece]:
        """Return the pieces as they were before any reordering."""
        if self.order is None:
            return self.pieces
        return [piece for _, piece in sorted(zip(self.order, self.pieces, strict=True))]

    @property
    def text(self) -> str:
        return "".join(map(text_of, self.in_reading_order())) + self.tail

    @cached_property
    def length(self) -> int:
        return sum(map(length_of, self.pieces)) + length_of(self.tail)

    @cached_property
    def places(self) -> list[tuple[int, int]]:
        """For each piece, how many graphemes are read before its start and before its end."""
        places = list(pairwise(accumulate(map(length_of, self.in_reading_order()), initial=0)))
        return places if self.order is None else [places[index] for index in self.order]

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
        left, top, width, height = box
        drawn = self.font.caches[scale]
        row: Iterable[PieceImage]
        if scale == 1 and reveal is None and self.width < REACH and not self.animated:
            row, span = map(drawn.find, self.pieces), self.width
        else:
            row, span = self._arrange(drawn, width, align_x)
            if self.animated or (reveal is not None and reveal < self.length):
                row = animate(zip(self.pieces, self.places, row, strict=True), drawn, time, reveal)
            if span >= REACH:
                row = _without_blanks(row)
        x = floor(left + (width - span) * align_x)
        # The middle of the capitals is what gets placed, since that is what the eye centres.
        middle = (height - self.height * scale) * align_y + self.middle * scale
        if self.full_height > self.height:
            middle -= self._lift(height, scale, align_y)
        y = floor(top + middle + drawn.half_cap)
        fits = left <= x and span <= width and drawn.above <= y - top <= height - drawn.below
        first = under = len(blits)
        overhanging: list[Blit] = []
        for surface, dx, dy, advance, beneath in row:
            blits.append(blit := (surface, (x + dx, y + dy)))
            if beneath is not None:
                overhanging.append(blit)
                for surface, (dx, dy) in beneath:
                    overhanging.append(blit := (surface, (x + dx, y + dy)))
                    blits.insert(under, blit)
                    under += 1
            x += advance
        if fits and not overhanging:
            return None
        return overflow_of(overhanging if fits else blits[first:], box)

    def span(self, scale: float) -> int:
        """Return its width in pixels, which hinting keeps from being exactly `width * scale`."""
        advances = self.font.metrics.advances[scale]
        return self.width if scale == 1 else sum(map(advances.__getitem__, self.pieces))

    def _arrange(
        self, drawn: ImageCache, room: float, align_x: float
    ) -> tuple[list[PieceImage], int]:
        """Return the images to draw in a box `room` pixels wide, and their width in all."""
        scale = drawn.scale
        if self.width * scale < REACH:
            row = [*map(drawn.find, self.pieces)]
            span = sum(map(_advance_of, row))
        else:
            row, span = self._within_reach(drawn, room, align_x)
        if span > room >= self.width * scale - 1:
            span -= self._tighten(row, span - floor(room), scale)
        return row, span

    def _within_reach(
        self, drawn: ImageCache, room: float, align_x: float
    ) -> tuple[list[PieceImage], int]:
        """Render only the part of a very long line that is near its box."""
        scale, images = drawn.scale, drawn.images
        advances = self.font.metrics.advances[scale]
        start = x = (room - self.span(scale)) * align_x if align_x else 0
        nothing = images[""][0]
        row: list[PieceImage] = []
        for piece in self.pieces:
            advance = advances[piece] if align_x or x < room + REACH else 0
            is_near = -REACH - advance < x < room + REACH
            row.append(images[piece] if is_near else (nothing, 0, 0, advance, None))
            x += advance
        return row, round(x - start)

    def _tighten(self, row: list[PieceImage], excess: int, scale: float) -> int:
        """Take up to `excess` pixels out of the spaces, and return how many were taken.

        Hinting makes text a few percent wider at some sizes, and a line has to keep to its room.
        """
        # The space of a right-to-left piece is on its left, so the piece before it gives way.
        gaps = enumerate(self.pieces)
        spaces = [at - level_of(piece) % 2 for at, piece in gaps if text_of(piece).endswith(" ")]
        spaces = [at for at in spaces if at >= 0]
        taken = min(excess, int(len(spaces) * self.font.line_height * scale * TIGHTEST_SPACE))
        for count, index in enumerate(spaces):
            surface, dx, dy, advance, beneath = row[index]
            share = taken * (count + 1) // len(spaces) - taken * count // len(spaces)
            row[index] = surface, dx, dy, advance - share, beneath or ()
        return taken

    def links(
        self,
        box: Box,
        scale: float,
        align_x: float = 0,
        align_y: float = 0.5,
        line_align: float = 0,
    ) -> list[LinkArea]:
        left, top, width, height = box
        row, span = self._arrange(self.font.caches[scale], width, align_x)
        x = floor(left + (width - span) * align_x)
        top += (height - self.height * scale) * align_y - self._lift(height, scale, align_y)
        found: list[LinkArea] = []
        for piece, image in zip(self.pieces, row, strict=True):
            if not isinstance(piece, str) and (target := piece.look.link) is not None:
                text, area = text_of(piece), Rect(x, top, image[3], self.height * scale)
                if found and found[-1].target == target and found[-1].rect.right == x:
                    _, before, rect = found.pop()
                    text = text + before if piece.level % 2 else before + text
                    area = area.union(rect)
                found.append(LinkArea(target, text, area))
            x += image[3]
        return found


def _without_blanks(row: Iterable[PieceImage]) -> Iterator[PieceImage]:
    """Fold each stretch of images that draw nothing into one."""
    for is_visible, images in groupby(row, lambda image: image[0].width > 0):
        if is_visible:
            yield from images
        else:
            yield Surface((0, 0), SRCALPHA, 32), 0, 0, sum(image[3] for image in images), None
