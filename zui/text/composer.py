"""Lays out the captions that are more than a few plain words on one line."""

from collections.abc import Callable, Iterable
from functools import cached_property
from math import ceil, isnan

from zui.text.block import Block
from zui.text.characters import graphemes
from zui.text.cutting import Passage, Span, passages
from zui.text.direction import visual_order
from zui.text.flow import shorten, wrap
from zui.text.line import Line
from zui.text.paragraph import Paragraph
from zui.text.parts import Format, Part, SpriteTag, marked
from zui.text.pen import Overflow, Pen
from zui.text.pieces import Icon, Look, Piece
from zui.text.rich import LONGEST, Markup, Text
from zui.text.sprites import parse_entries
from zui.text.tables import Table

LONGEST_KEPT = 600  # characters of markup
SMALLEST_SHRINK = 0.6
PIECE_BYTES = 128
PLAIN = Format()

Cutting = tuple[list[Passage], list[float]]  # and the time at which each grapheme is typed


class Composer:
    """Does a pen's work on markup, line breaks, wrapping and right-to-left text."""

    def __init__(self, pen: Pen) -> None:
        self._pen, self._ink, self._typesetter = pen, pen._ink, pen._typesetter
        self._looks: Table[Format, Look] = Table(self._typesetter.budget, self._make_look)

    def layout(self, caption: Text, caption_ext: str, width: float, overflow: Overflow) -> Block:
        """Lay out markup, or a string that is already translated."""
        if isnan(width):
            raise ValueError("The text's width is NaN. Give a number, or leave it out.")
        if not isinstance(caption, Markup):
            parts = marked(caption[: LONGEST + 1], PLAIN) if caption_ext else [(caption, PLAIN)]
            if overflow == "shrink":
                return self._shrink(parts, caption_ext, width)
            return self._compose(self._cut(parts, caption_ext), width, overflow)
        # Reading takes long. Layout tries several widths, and a screen opens again and again.
        kept, hook = self._typesetter.blocks, self._typesetter.hook
        language = hook and caption.template and hook(caption.template)
        is_short = (length := _plain_length(caption)) <= LONGEST_KEPT
        key = self, caption, language, caption_ext, width, overflow
        if not is_short or (block := kept.get(key)) is None:
            if overflow == "shrink":
                block = self._shrink(self._read(caption), caption_ext, width)
            else:
                block = self._compose(
                    self._cut_once(caption, language, caption_ext), width, overflow
                )
            if is_short:
                kept.put(key, block, 768 + 16 * length)
        return block

    @cached_property
    def _read(self) -> Callable[[Markup], Iterable[Part]]:
        from zui.text.reader import Reader

        palette = {name.lower(): color for name, color in self._pen.style.colors}
        return lambda caption: Reader(self._typesetter.hook, palette).read(caption)

    def _make_look(self, form: Format) -> tuple[Look, int]:
        style = self._pen.style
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

    def _cut(self, parts: Iterable[Part], caption_ext: str) -> Cutting:
        spans, schedule = self._spans(_limited(parts), caption_ext)
        return list(passages(spans, self._ink.look)), schedule

    def _cut_once(self, caption: Markup, language: object, caption_ext: str) -> Cutting:
        """Return the pieces of this very caption, which are the same at any width."""
        kept, key = self._typesetter.cuttings, (self, id(caption), language, caption_ext)
        if (entry := kept.get(key)) is None:
            cutting = self._cut(self._read(caption), caption_ext)
            size = PIECE_BYTES * sum(len(pieces) + 2 for pieces, _, _ in cutting[0])
            # Holding the caption keeps its id from passing to another.
            entry = kept.put(key, (cutting, caption), size + len(caption.template))
        return entry[0]

    def _compose(self, cutting: Cutting, width: float, overflow: Overflow) -> Block:
        ink, (cut, schedule) = self._ink, cutting
        lines = []
        for kept, ending, rtl in cut:
            pieces = kept.copy()  # a line edits its own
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
                    line.reorder(visual_order(row), rtl)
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
                spans.append(self._pen._icon(name, frame, look))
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

    def _shrink(self, whole: Iterable[Part], caption_ext: str, width: float) -> Block:
        """Use the largest size that fits, in lines of the usual height."""
        style, composer, parts = self._pen.style, self, list(_limited(whole))
        face = self._ink.chain.first
        smallest = face.pixels(style.size, 1) * SMALLEST_SHRINK
        cutting = self._cut(parts, caption_ext)
        while (block := composer._compose(cutting, width, "visible")).width > width:
            size = face.pixels(composer._pen.style.size, 1)
            likely = max(int(size * max(width, 0) / max(block.width, 1)) + 1, ceil(smallest))
            step = face.native or 1
            smaller = min(size - step, ceil(likely / step) * step)
            if smaller < smallest:
                return composer._compose(cutting, width, "ellipsis")
            parts = [(part, _resized(form, smaller / size)) for part, form in parts]
            line_height = self._pen.line_height / smaller
            pen = self._typesetter.pen(style._replace(size=smaller, line_height=line_height))
            composer = pen._need_composer()
            cutting = composer._cut(parts, caption_ext)
        return block


def _plain_length(caption: Markup) -> int:
    """Count markup's characters. With other values, equal captions may not read the same."""
    length = len(caption.template)
    for _, value, kind in caption._values:
        length += len(value) if isinstance(value, str) else 8 if kind is int else LONGEST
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
