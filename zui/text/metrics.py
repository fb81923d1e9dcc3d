"""Measures text in one font at one size, which is the same in every colour."""

from functools import partial
from typing import NamedTuple

from zui.text.chain import FontChain
from zui.text.characters import LONGEST_DRAWN, drawable, shaped_script
from zui.text.faces import Face, FaceOptions
from zui.text.library import FontLibrary
from zui.text.memo import Budget, Memo
from zui.text.pieces import Icon, Piece, Run, is_standalone
from zui.text.style import FontSource

SAMPLE = "this line is a fair sample of the letters that one meets in a short caption"
MOST_DRIFT = 1.002
NEEDS_FLOW = 1 << 28  # the width of a word that cannot simply be put beside its neighbours


class Typeface(NamedTuple):
    """All of a text style that moves a glyph."""

    fonts: tuple[FontSource, ...]
    size: float
    bold: bool
    italic: bool


class FontMetrics:
    """The widths of pieces, and the faces and sizes that they are drawn in."""

    def __init__(self, typeface: Typeface, library: FontLibrary, budget: Budget) -> None:
        self._typeface, self._budget = typeface, budget
        self.chain = FontChain(library, typeface.fonts)
        self.pixels = self.chain.first.pixels(typeface.size, 1)
        self.cap = self.chain.first.cap_height(self.pixels, typeface.bold)
        self.widths: Memo[Piece, int] = Memo(budget, partial(self._width, 1))
        self.word_widths = Memo(budget, self._word_width)
        self.advances = Memo(budget, self._make_advances)  # the widths in pixels, for each scale
        self._zooms = Memo(budget, self._zoom)
        self._options = Memo(budget, self._make_options)

    def advance(self, piece: Piece, scale: float = 1) -> int:
        """Return how many pixels a piece moves the pen, and keep no record of it."""
        if isinstance(piece, str):
            return self._advance(piece, False, scale)
        if isinstance(piece, Run):
            text, look, level, rest = piece
            own = look.font.metrics
            whole = own._advance(text + rest, level % 2 == 1, scale)
            return max(0, whole - own._advance(rest, False, scale)) if rest else whole
        return round(piece.art.width * scale)

    def pixels_at(self, scale: float) -> int:
        """Return the size of the first face's glyphs at a scale."""
        return self._options[self.chain.first, scale, False, ""].pixels

    def segments(self, text: str, rtl: bool, scale: float) -> list[tuple[Face, str, FaceOptions]]:
        """Split text into stretches that one face draws."""
        if (first := self.chain.first).has_ascii and text.isascii() and text.isprintable():
            return [(first, text[:LONGEST_DRAWN], self._options[first, scale, rtl, ""])]
        return [
            (face, part, self._options[face, scale, rtl, shaped_script(part)])
            for face, part in self.chain.segments(drawable(text))
        ]

    def _advance(self, text: str, rtl: bool, scale: float) -> int:
        total = 0
        for face, part, options in self.segments(text, rtl, scale):
            total += face.advance(part, options)
        return total

    def _width(self, scale: float, piece: Piece) -> tuple[int, int]:
        return self.advance(piece, scale), piece.art.bytes if isinstance(piece, Icon) else 0

    def _word_width(self, word: str) -> tuple[int, int]:
        return (self._advance(word, False, 1), 0) if is_standalone(word) else (NEEDS_FLOW, -1)

    def _make_advances(self, scale: float) -> tuple[Memo[Piece, int], int]:
        return Memo(self._budget, partial(self._width, scale)), 256

    def _make_options(self, use: tuple[Face, float, bool, str]) -> tuple[FaceOptions, int]:
        (face, scale, rtl, script), (_, size, bold, italic) = use, self._typeface
        return FaceOptions(face.pixels(size, self._zooms[scale]), bold, italic, rtl, script), 0

    def _zoom(self, scale: float) -> tuple[float, int]:
        """Return the scale for glyphs, which is a pixel less where hinting would widen lines."""
        face, (_, size, bold, _) = self.chain.first, self._typeface
        pixels = face.pixels(size, scale)
        if scale == 1 or face.native or pixels < 12:
            return scale, 0
        laid_out = face.advance(SAMPLE, FaceOptions(self.pixels, bold))
        drawn = face.advance(SAMPLE, FaceOptions(pixels, bold))
        return (pixels - 1) / size if drawn > laid_out * scale * MOST_DRIFT else scale, 0
