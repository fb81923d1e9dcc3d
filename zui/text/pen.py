"""Lays out captions in one style."""

from math import inf
from typing import get_args

from zui.base.spelling import hint
from zui.text.block import Block
from zui.text.characters import NEWLINES, graphemes
from zui.text.composer import Composer, Overflow
from zui.text.line import Line
from zui.text.memo import Memo
from zui.text.metrics import NEEDS_FLOW
from zui.text.outlined import Outlined
from zui.text.parts import LONGEST, MARKER
from zui.text.pieces import Icon, cut_words, level_of, text_of, with_text
from zui.text.rich import Markup, Text, Untranslated, Verbatim
from zui.text.sprites import parse_entries
from zui.text.style import TextStyle

OVERFLOWS = frozenset(get_args(Overflow))
LONGEST_SHORT = 400  # characters; more than this rarely make a single line
LINE_BYTES = 500


class Pen:
    """Turns captions into blocks. Get one from `Typesetter.pen`."""

    def __init__(self, composer: Composer, style: TextStyle) -> None:
        self.style = style
        self._composer = composer
        self._font = composer.font(style)
        self.line_height = self._font.line_height
        self._is_outlined = self._font.margin[0] > 0
        self._word_width = self._font.metrics.word_widths.__getitem__
        self._recent: dict[object, Line | None] = {}
        self._sprites = Memo(composer.budget, self._find_sprites)

    def layout(
        self, caption: Text, caption_ext: str = "", width: float = inf, overflow: Overflow = "wrap"
    ) -> Block:
        """Lay out a caption. `overflow` says what becomes of a line that is wider than `width`."""
        if overflow not in OVERFLOWS:
            raise ValueError(f"There is no overflow {overflow!r}. {hint(overflow, OVERFLOWS)}")
        if type(caption) is str:
            text = caption
            if text and (translate := self._composer.translate):
                text = translate(text)
        elif type(caption) is Verbatim:
            text, caption_ext = caption.template, ""
        elif type(caption) is Untranslated:
            text = caption.template
        elif isinstance(caption, Markup):
            return self._composer.layout(self._font, caption, caption_ext, width, overflow)
        else:
            return self.layout(str.__str__(f"{caption}"), caption_ext, width, overflow)

        # Most captions are a few known words that fit, and then there is nothing to work out.
        key = (text, caption_ext) if caption_ext else text
        line = self._recent.get(key)
        if line is None and len(text) < LONGEST_SHORT:
            pieces = cut_words(text)
            total = sum(map(self._word_width, pieces))
            if total < NEEDS_FLOW:
                line = Line(self._font, pieces, total)
                if caption_ext:
                    self._put_sprites(line, caption_ext)
                # Keeping lines that never come again, as a timer's, would busy the collector.
                self._composer.recent.charge(self._recent, LINE_BYTES)
                self._recent[key] = line if key in self._recent else None
        if line is not None and line.width <= width:
            return Outlined(line, self._font.margin, width) if self._is_outlined else line
        return self._composer.layout(self._font, text, caption_ext, width, overflow)

    def offsets(self, line: str, scale: float = 1) -> list[int]:
        """Return the caret's x, in pixels, before each character of a line and after the last.

        They match `layout(verbatim(line))` drawn in a box that is wide enough for it. An index
        inside a grapheme gets the grapheme's start, and right-to-left text counts down.
        """
        shown = line[:LONGEST].translate(dict.fromkeys(map(ord, NEWLINES), "\0"))
        block = self.layout(Verbatim(shown)).bare
        assert isinstance(block, Line)
        font = self._font
        edges: dict[int, list[int]] = {}
        x = end = round(font.margin[0] * scale)
        for place, piece in zip(block.order or range(len(shown)), block.pieces, strict=False):
            advance = font.metrics.advance(piece, scale)
            prefix = ""
            steps: list[int] = []
            for grapheme in graphemes(text_of(piece)):
                step = min(advance, font.metrics.advance(with_text(piece, prefix), scale))
                steps += [step] * len(grapheme)
                prefix += grapheme
            steps.append(advance)
            is_rtl = level_of(piece) % 2
            edges[place] = [x + (advance - step if is_rtl else step) for step in steps]
            x += advance
        offsets: list[int] = []
        for place in sorted(edges):
            *starts, end = edges[place]
            offsets += starts
        return offsets + [end] * (len(line) + 1 - len(offsets))

    def _put_sprites(self, line: Line, caption_ext: str) -> None:
        pieces = line.pieces
        key = caption_ext, pieces.count(MARKER), self._composer.version
        icons, width, tallest = self._sprites[key]
        for icon in icons:
            pieces[pieces.index(MARKER)] = icon
        line.width += width
        if tallest > line.height:
            line.fit_height()

    def _find_sprites(self, key: tuple[str, int, int]) -> tuple[tuple[list[Icon], int, int], int]:
        """Return a caption's sprites, with their width in all and the greatest height."""
        caption_ext, count, _ = key
        entries = parse_entries(caption_ext)[:count]
        icons = [self._composer.sprite(name, frame, self._font.look) for name, frame in entries]
        arts = [icon.art for icon in icons]
        width = sum(art.width for art in arts)
        tallest = max((art.height for art in arts), default=0)
        return (icons, width, tallest), len(caption_ext) + sum(art.bytes for art in arts)
