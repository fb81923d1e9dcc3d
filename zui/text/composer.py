"""Lays out markup, wrapped and shortened lines, and right-to-left text."""

from collections.abc import Hashable, Iterable
from math import ceil, isfinite, isnan
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

from zui.base.cache import Cache
from zui.base.spelling import hint
from zui.text.block import Block
from zui.text.characters import graphemes
from zui.text.direction import visual_order
from zui.text.flow import shorten, wrap
from zui.text.library import BUNDLED, FontLibrary
from zui.text.line import Line
from zui.text.memo import Budget, Memo
from zui.text.metrics import FontMetrics, Typeface
from zui.text.outlined import Outlined
from zui.text.paragraph import Paragraph
from zui.text.parts import LONGEST, Format, Part, SpriteTag, marked
from zui.text.pieces import Icon, Piece, RunStyle
from zui.text.reader import Reader
from zui.text.rich import Markup, Text
from zui.text.segments import Passage, Span, passages
from zui.text.sprites import SpriteBank, parse_entries
from zui.text.style import FontSource, TextStyle
from zui.text.styled_font import StyledFont
from zui.text.tags import LONGEST_KEPT
from zui.text.translation import Translator

Overflow = Literal["wrap", "ellipsis", "shrink", "visible"]

SMALLEST_SHRINK = 0.6
MEMO_BYTES = 12 << 20
MARKUP_BYTES = 2 << 20
RECENT_BYTES = 2 << 20
FONT_BYTES = 4096
PIECE_BYTES = 128
PLAIN = Format()


class Segmented(NamedTuple):
    """A caption cut into pieces, which are the same at any width."""

    passages: list[Passage]
    schedule: list[float]  # the time at which each grapheme is typed
    margin: tuple[int, int]  # the room that its outlines need


class Composer:
    """Lays out any caption in any style, and owns the fonts and caches that this takes."""

    def __init__(self, sprites: SpriteBank) -> None:
        self.sprites = sprites
        self.version = 0
        self.translate: Translator | None = None
        self.budget = Budget(MEMO_BYTES)
        self.recent = Budget(RECENT_BYTES)  # for the pens' plain lines
        self._library = FontLibrary()
        self._metrics: WeakValueDictionary[Typeface, FontMetrics] = WeakValueDictionary()
        self._fonts: Cache[TextStyle, StyledFont] = Cache(512 * FONT_BYTES)
        self._run_styles = Memo(self.budget, self._make_run_style)
        # Reading markup is slow, layout tries several widths, and a screen opens again and again.
        self._blocks: Cache[Hashable, Block] = Cache(MARKUP_BYTES)  # of short captions, by content
        self._segments: Cache[Hashable, tuple[Segmented, Text]] = Cache(MARKUP_BYTES)  # by id
        sprites.watchers.add(self)

    def refresh(self) -> None:
        """Forget all that depends on the language and the sprites."""
        self.version += 1
        self.recent.clear()
        self._blocks.clear()
        self._segments.clear()

    sprites_changed = refresh

    def font(self, style: TextStyle) -> StyledFont:
        """Return the font for a style."""
        if font := self._fonts.get(style):
            return font
        for name, value in (("size", style.size), ("line_height", style.line_height)):
            if not (isfinite(value) and value > 0):
                raise ValueError(f"The text's {name} is {value}. Give a number above zero.")
        typeface = Typeface(style.fonts, style.size, style.bold, style.italic)
        if (metrics := self._metrics.get(typeface)) is None:
            metrics = self._metrics[typeface] = FontMetrics(typeface, self._library, self.budget)
        return self._fonts.put(style, StyledFont(style, metrics, self.budget), FONT_BYTES)

    def sprite(self, name: str, frame: int | None, look: RunStyle) -> Icon:
        """Return the piece for one frame of a sprite or, with no frame, for its animation."""
        art = self.sprites.art(name)
        count = len(art.frames)
        plays = frame is None and count > 1
        return Icon(art, None if plays else (frame or 0) % count, look)

    def layout(
        self, font: StyledFont, caption: Text, caption_ext: str, width: float, overflow: Overflow
    ) -> Block:
        """Lay out markup, or a string that is already translated."""
        if isnan(width):
            raise ValueError("The text's width is NaN. Give a number, or leave it out.")
        language, length = None, len(caption) if isinstance(caption, str) else _length(caption)
        if self.translate and isinstance(caption, Markup) and caption.template:
            language = self.translate(caption.template, caption.message)
        key, is_short = (
            (font, caption, language, caption_ext, width, overflow),
            length <= LONGEST_KEPT,
        )
        if is_short and (kept := self._blocks.get(key)):
            return kept
        if overflow == "shrink":
            block = self._shrink(font, self._read(font, caption, caption_ext), caption_ext, width)
        else:
            segmented = self._segment_once(font, caption, language, caption_ext)
            block = _compose(font, segmented, width, overflow)
        return self._blocks.put(key, block, 768 + 16 * length) if is_short else block

    def _read(self, font: StyledFont, caption: Text, caption_ext: str) -> Iterable[Part]:
        if isinstance(caption, Markup):
            return Reader(self.translate, font.palette).read(caption)
        return marked(caption[: LONGEST + 1], PLAIN) if caption_ext else [(caption, PLAIN)]

    def _make_run_style(self, key: tuple[StyledFont, Format]) -> tuple[RunStyle, int]:
        base, form = key
        style, is_link = base.style, form.link is not None
        changed = style._replace(
            fonts=style.fonts if form.font is None else self._named_fonts(style, form.font),
            strikethrough=style.strikethrough or form.strikethrough,
            size=max(1, (form.size or style.size) * form.zoom),
            bold=style.bold or form.bold,
            italic=style.italic or form.italic,
            underline=style.underline or form.underline or is_link,
            color=form.color or (style.link_color if is_link else style.color),
            outline=form.outline or style.outline,
            shadow=form.shadow or style.shadow,
        )
        font = base if changed == style else self.font(changed)
        look = RunStyle(font, form.link, form.wave, form.shake, form.isolated, form.align)
        return base.look if look == base.look else look, len(form.link or "")

    def _named_fonts(self, style: TextStyle, name: str) -> tuple[FontSource, ...]:
        known = {each.lower(): fonts for each, fonts in (*BUNDLED.items(), *style.named_fonts)}
        if name.lower() not in known:
            self._library.warn_once(f"There is no font {name!r:.80}. {hint(name, known)}")
        return known.get(name.lower(), style.fonts)

    def _segment(self, font: StyledFont, parts: Iterable[Part], caption_ext: str) -> Segmented:
        spans, schedule = self._spans(font, _limited(parts), caption_ext)
        margins = (span[1].font.margin for span in spans if not isinstance(span, Icon))
        margin = max(margins, default=font.margin)
        return Segmented(list(passages(spans, font.look)), schedule, margin)

    def _segment_once(
        self, font: StyledFont, caption: Text, language: object, caption_ext: str
    ) -> Segmented:
        """Segment a caption, or return the result for this very object if it is still kept."""
        key = font, id(caption), language, caption_ext
        if (entry := self._segments.get(key)) is None:
            segmented = self._segment(font, self._read(font, caption, caption_ext), caption_ext)
            size = PIECE_BYTES * sum(len(each.pieces) + 2 for each in segmented.passages)
            size += len(caption if isinstance(caption, str) else caption.template)
            # Holding the caption keeps its id from passing to another.
            entry = self._segments.put(key, (segmented, caption), size)
        return entry[0]

    def _spans(
        self, font: StyledFont, parts: Iterable[Part], caption_ext: str
    ) -> tuple[list[Span], list[float]]:
        """Resolve formats and sprites, and time each grapheme if there is a typewriter."""
        entries = iter(parse_entries(caption_ext))
        spans: list[Span] = []
        timing: list[tuple[str, float, float]] = []  # text, the pause before it, and its pace
        pause = 0.0
        for content, form in parts:
            look = font.look if form is PLAIN else self._run_styles[font, form]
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
                spans.append(self.sprite(name, frame, look))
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

    def _shrink(
        self, font: StyledFont, whole: Iterable[Part], caption_ext: str, width: float
    ) -> Block:
        """Use the largest size that fits, in lines of the usual height."""
        style, height, face = font.style, font.line_height, font.metrics.chain.first
        smallest = face.pixels(style.size, 1) * SMALLEST_SHRINK
        parts = list(_limited(whole))
        segmented = self._segment(font, parts, caption_ext)
        while (block := _compose(font, segmented, width, "visible")).width > width:
            size = face.pixels(font.style.size, 1)
            likely = max(int(size * max(width, 0) / max(block.width, 1)) + 1, ceil(smallest))
            step = face.native or 1
            smaller = min(size - step, ceil(likely / step) * step)
            if smaller < smallest:
                return _compose(font, segmented, width, "ellipsis")
            parts = [(part, _resized(form, smaller / size)) for part, form in parts]
            font = self.font(style._replace(size=smaller, line_height=height / smaller))
            segmented = self._segment(font, parts, caption_ext)
        return block


def _compose(font: StyledFont, segmented: Segmented, width: float, overflow: Overflow) -> Block:
    cut, schedule, margin = segmented
    lines = []
    for kept, ending, align, rtl in cut:
        pieces = kept.copy()  # a line edits its own
        # Text that fits is never broken just for its outline, which may come with a hover.
        is_tight = margin[0] and sum(map(font.widths.__getitem__, pieces)) > width
        room = width - 2 * margin[0] if is_tight else width
        rows: Iterable[tuple[list[Piece], str]] = [(pieces, "")]
        if overflow == "wrap":
            rows = wrap(pieces, font, room)
        elif overflow == "ellipsis":
            rows = [(shorten(pieces, font, room, bool(rtl)), "")]
        for row, spaces in rows:
            line = Line(font, row, sum(map(font.widths.__getitem__, row)))
            line.tail, line.align = spaces, align
            line.fit_height()
            if rtl is not None:
                line.reorder(visual_order(row), rtl)
            lines.append(line)
        lines[-1].tail += ending
    is_simple = len(lines) == 1 and not schedule and lines[0].align is None
    block = lines[0] if is_simple else Paragraph(lines, schedule)
    return Outlined(block, margin, width) if margin[0] else block


def _length(caption: Markup) -> int:
    """Estimate markup's length. Nested markup counts as long, as the key lacks its translation."""
    length = len(caption.template)
    for value in caption.values.values():
        length += len(value) if type(value) is str else LONGEST if isinstance(value, Markup) else 8
    return length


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
