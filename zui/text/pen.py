"""Lays out captions in one style."""

from collections.abc import Iterable
from math import ceil, inf, isnan
from typing import TYPE_CHECKING, Literal, get_args

from zui.core.spelling import hint
from zui.text.block import Block
from zui.text.characters import NEWLINES, graphemes
from zui.text.cutting import Span, cut_words, passages, stands_apart
from zui.text.flow import shorten, wrap
from zui.text.ink import Ink
from zui.text.line import Line
from zui.text.paragraph import Paragraph
from zui.text.pieces import Icon, Look, Piece, level_of, text_of, with_text
from zui.text.rich import (
    LONGEST,
    MARKER,
    Markup,
    Part,
    Reader,
    SpriteTag,
    Text,
    Untranslated,
    Verbatim,
    marked,
)
from zui.text.sprites import parse_entries
from zui.text.style import TextStyle
from zui.text.tables import Table
from zui.text.tags import Format

if TYPE_CHECKING:
    from zui.text.typesetter import Typesetter

Overflow = Literal["wrap", "ellipsis", "shrink", "visible"]

OVERFLOWS = frozenset(get_args(Overflow))
LONGEST_SHORT = 400  # characters; more than this rarely make a single line
NEEDS_FLOW = 1 << 28  # the width of a word that cannot simply be put beside its neighbours
SMALLEST_SHRINK = 0.6
PLAIN = Format()


class Pen:
    """Turns captions into blocks. Get one from `Typesetter.pen`."""

    def __init__(self, typesetter: "Typesetter", style: TextStyle) -> None:
        self.style = style
        self._typesetter = typesetter
        self._ink = Ink(style, typesetter.library, typesetter.budget)
        self.line_height = self._ink.line_height
        self._word_width = Table(typesetter.budget, self._measure_word).__getitem__
        self._looks: Table[Format, Look] = Table(typesetter.budget, self._make_look)
        self._icons: Table[tuple[str, int, int], list[Icon]]
        self._icons = Table(typesetter.budget, self._make_icons)

    def layout(
        self, caption: Text, caption_ext: str = "", width: float = inf, overflow: Overflow = "wrap"
    ) -> Block:
        """Lay out a caption. `overflow` says what becomes of a line that is wider than `width`."""
        if overflow not in OVERFLOWS:
            raise ValueError(f"There is no overflow {overflow!r}. {hint(overflow, OVERFLOWS)}")
        if type(caption) is str:
            text = caption
            if text and (translate := self._typesetter.hook):
                text = translate(text)
        elif type(caption) is Verbatim:
            text, caption_ext = str(caption), ""
        elif type(caption) is Untranslated:
            text = str(caption)
        elif isinstance(caption, Markup):
            return self._compose(self._read(caption), caption_ext, width, overflow)
        else:
            return self.layout(str.__str__(f"{caption}"), caption_ext, width, overflow)

        # Most captions are a few known words that fit, and then there is nothing to work out.
        if len(text) < LONGEST_SHORT:
            pieces = cut_words(text)
            total = sum(map(self._word_width, pieces))
            if total < NEEDS_FLOW:
                line = Line(self._ink, pieces, total)
                if caption_ext:
                    self._put_sprites(line, caption_ext)
                if line.width <= width:
                    return line
        parts = marked(text[: LONGEST + 1], PLAIN) if caption_ext else iter([(text, PLAIN)])
        return self._compose(parts, caption_ext, width, overflow)

    def offsets(self, line: str, scale: float = 1) -> list[int]:
        """Return the caret's x, in pixels, before each character of a line and after the last.

        They match `layout(verbatim(line))` drawn in a box that is wide enough for it. An index
        inside a grapheme gets the grapheme's start, and right-to-left text counts down.
        """
        shown = line[:LONGEST].translate(dict.fromkeys(map(ord, NEWLINES), "\0"))
        block = self.layout(Verbatim(shown))
        assert isinstance(block, Line)
        ink = self._ink
        edges: dict[int, list[int]] = {}
        x = end = 0
        for place, piece in zip(block.order or range(len(shown)), block.pieces, strict=False):
            advance = ink.advance(piece, scale)
            prefix = ""
            steps: list[int] = []
            for grapheme in graphemes(text_of(piece)):
                step = min(advance, ink.advance(with_text(piece, prefix), scale))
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

    def _read(self, caption: Markup) -> Iterable[Part]:
        palette = {name.lower(): color for name, color in self.style.colors}
        return Reader(self._typesetter.hook, palette).read(caption)

    def _measure_word(self, word: str) -> tuple[int, int]:
        return (self._ink.advance(word), 0) if stands_apart(word) else (NEEDS_FLOW, -1)

    def _put_sprites(self, line: Line, caption_ext: str) -> None:
        pieces = line.pieces
        key = caption_ext, pieces.count(MARKER), self._typesetter.version
        tallest = 0
        for icon in self._icons[key]:
            pieces[pieces.index(MARKER)] = icon
            line.width += icon.art.width
            tallest = max(tallest, icon.art.height)
        if tallest > line.height:
            line.make_room()

    def _make_icons(self, key: tuple[str, int, int]) -> tuple[list[Icon], int]:
        caption_ext, count, _ = key
        entries = parse_entries(caption_ext)[:count]
        icons = [self._icon(name, frame, self._ink.look) for name, frame in entries]
        return icons, len(caption_ext) + sum(icon.art.bytes for icon in icons)

    def _icon(self, name: str, frame: int | None, look: Look) -> Icon:
        art = self._typesetter.sprites.art(name)
        count = len(art.frames)
        return Icon(art, None if frame is None and count > 1 else (frame or 0) % count, look)

    def _make_look(self, form: Format) -> tuple[Look, int]:
        style = self.style
        is_link = form.link is not None
        changed = style._replace(
            size=max(1, (form.size or style.size) * form.zoom),
            bold=style.bold or form.bold,
            italic=style.italic or form.italic,
            underline=style.underline or form.underline or is_link,
            color=form.color or (style.link_color if is_link else style.color),
            outline=form.outline or style.outline,
            shadow=form.shadow or style.shadow,
        )
        ink = self._ink if changed == style else self._typesetter.pen(changed)._ink
        look = Look(ink, form.link, form.wave, form.shake, form.isolated)
        return self._ink.look if look == self._ink.look else look, len(form.link or "")

    def _compose(
        self, parts: Iterable[Part], caption_ext: str, width: float, overflow: Overflow
    ) -> Block:
        if isnan(width):
            raise ValueError("The text's width is NaN. Give a number, or leave it out.")
        if overflow == "shrink":
            return self._shrink(list(_limited(parts)), caption_ext, width)
        ink = self._ink
        spans, schedule = self._spans(_limited(parts), caption_ext)
        lines = []
        for pieces, ending, rtl in passages(spans, ink.look):
            rows: Iterable[tuple[list[Piece], str]] = [(pieces, "")]
            if overflow == "wrap":
                rows = wrap(pieces, ink, width)
            elif overflow == "ellipsis":
                rows = [(shorten(pieces, ink, width, bool(rtl)), "")]
            for row, spaces in rows:
                line = Line(ink, row, sum(map(ink.widths.__getitem__, row)))
                line.tail = spaces
                line.make_room()
                if rtl is not None:
                    line.reorder(rtl)
                lines.append(line)
            lines[-1].tail += ending
        return lines[0] if len(lines) == 1 and not schedule else Paragraph(lines, schedule)

    def _spans(self, parts: Iterable[Part], caption_ext: str) -> tuple[list[Span], list[float]]:
        """Resolve formats and sprites, and time each grapheme if there is a typewriter."""
        entries = iter(parse_entries(caption_ext))
        spans: list[Span] = []
        timing: list[tuple[str, float, float]] = []  # text, the pause before it, and its pace
        pause = 0.0
        for content, form in parts:
            look = self._ink.look if form is PLAIN else self._looks[form]
            if isinstance(content, str):
                last = spans[-1] if spans else None
                # A value joins the text around it, so that a word keeps its kerning.
                if last and not isinstance(last, Icon) and last[1] is look and len(last[0]) < 999:
                    spans[-1] = last[0] + content, look
                else:
                    spans.append((content, look))
            elif isinstance(content, SpriteTag):
                name, frame = content if content.name else next(entries, (None, 0))
                if name is None:
                    continue
                spans.append(self._icon(name, frame, look))
                content = "*"
            else:
                pause += content
                continue
            timing.append((content, pause, 1 / form.speed if form.speed else 0))
            pause = 0
        schedule: list[float] = []
        if any(pause or pace for _, pause, pace in timing):
            now = 0.0
            for text, pause, pace in timing:
                count = len(graphemes(text))
                schedule += [now + pause + pace * index for index in range(1, count + 1)]
                now += pause + pace * count
        return spans, schedule

    def _shrink(self, parts: list[Part], caption_ext: str, width: float) -> Block:
        """Use the largest size that fits, in lines of the usual height."""
        style, pen = self.style, self
        face = self._ink.chain.first
        smallest = face.pixels(style.size, 1) * SMALLEST_SHRINK
        while (block := pen._compose(parts, caption_ext, width, "visible")).width > width:
            size = face.pixels(pen.style.size, 1)
            likely = max(int(size * max(width, 0) / max(block.width, 1)) + 1, ceil(smallest))
            step = face.native or 1
            smaller = min(size - step, ceil(likely / step) * step)
            if smaller < smallest:
                return pen._compose(parts, caption_ext, width, "ellipsis")
            parts = [(part, _resized(form, smaller / size)) for part, form in parts]
            line_height = self.line_height / smaller
            pen = self._typesetter.pen(style._replace(size=smaller, line_height=line_height))
        return block


def _resized(form: Format, ratio: float) -> Format:
    return form._replace(size=round(form.size * ratio) or 1) if form.size else form


def _limited(parts: Iterable[Part]) -> Iterable[Part]:
    left = LONGEST
    for content, form in parts:
        left -= len(content) if isinstance(content, str) else 1
        if left < 0:
            yield (content[:left] if isinstance(content, str) else "") + "…", form
            return
        yield content, form
