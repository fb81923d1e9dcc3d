"""Cuts a caption's text into pieces."""

import re
from collections.abc import Iterator
from itertools import groupby, zip_longest
from typing import NamedTuple

from zui.text.breaks import may_break
from zui.text.characters import NEWLINES, SPACES, graphemes, has_rtl
from zui.text.direction import levels
from zui.text.pieces import LONGEST_PIECE, OBJECT, Icon, Piece, Run, RunStyle, cut_words, text_of

_split_lines = re.compile(f"(\r\n|[{NEWLINES}])").split


class Passage(NamedTuple):
    """The pieces between two line breaks."""

    pieces: list[Piece]
    ending: str  # the break that ends them
    align: float | None
    rtl: bool | None = None  # None if nothing among them reads from right to left


Span = tuple[str, RunStyle] | Icon


def passages(spans: list[Span], plain: RunStyle) -> Iterator[Passage]:
    """Cut styled text into pieces. Text in the `plain` look gives bare strings."""
    pending: list[Span] = []
    align = None
    for span in spans:
        look = span.look if isinstance(span, Icon) else span[1]
        parts = [OBJECT] if isinstance(span, Icon) else _split_lines(span[0])
        for text, ending in zip_longest(parts[::2], parts[1::2]):
            if text:
                if pending and look.align != align:  # each alignment needs lines of its own
                    yield _passage(pending, "", align, plain)
                    pending = []
                pending.append(span if isinstance(span, Icon) else (text, look))
                align = look.align
            if ending:
                yield _passage(pending, ending, align, plain)
                pending = []
    yield _passage(pending, "", align, plain)


def _passage(spans: list[Span], ending: str, align: float | None, plain: RunStyle) -> Passage:
    pieces: list[Piece] = []
    text = "".join([OBJECT if isinstance(span, Icon) else span[0] for span in spans])
    if not has_rtl(text):
        seams = []
        for span in spans:
            seams.append(len(pieces))
            if isinstance(span, Icon):
                pieces.append(span)
            elif span[1] is plain:
                pieces += _cut(span[0])
            else:
                pieces += [Run(word, span[1]) for word in _cut(span[0])]
        for seam in seams[:0:-1]:
            pieces[seam - 1] = _kerned(pieces[seam - 1], pieces[seam], plain)
        return Passage(pieces, ending, align)
    found, rtl = _levels(spans)
    position = 0
    for span in spans:
        if isinstance(span, Icon):
            pieces.append(span._replace(level=found[position]))
            position += 1
            continue
        leveled = []
        for grapheme in graphemes(span[0]):
            leveled.append((found[position], grapheme))
            position += len(grapheme)
        for level, group in groupby(leveled, lambda pair: pair[0]):
            stretch = "".join(grapheme for _, grapheme in group)
            pieces += [Run(word, span[1], level) for word in _cut(stretch)]
    return Passage(pieces, ending, align, rtl)


def _kerned(piece: Piece, following: Piece, plain: RunStyle) -> Piece:
    """Tell a piece the rest of its word, if a tag that moves no glyph is all that parts them."""
    if isinstance(piece, Icon) or isinstance(following, Icon) or text_of(piece)[-1] in SPACES:
        return piece
    first, second = (Run(p, plain) if isinstance(p, str) else p for p in (piece, following))
    rest = second.text + second.rest
    is_alike = first.look.font.metrics is second.look.font.metrics
    return first._replace(rest=rest) if is_alike and len(_cut(first.text + rest)) == 1 else piece


def _levels(spans: list[Span]) -> tuple[list[int], bool]:
    """Find directions, with each isolated span as a neutral thing that has an order of its own."""
    texts = [(OBJECT, False) if isinstance(s, Icon) else (s[0], s[1].isolated) for s in spans]
    if len(texts) == 1:
        return levels(texts[0][0])
    found, rtl = levels("".join(OBJECT * len(text) if apart else text for text, apart in texts))
    position = 0
    for text, apart in texts:
        if apart and text:
            outer = found[position] + found[position] % 2
            found[position : position + len(text)] = [outer + level for level in levels(text)[0]]
        position += len(text)
    return found, rtl


def _cut(text: str) -> list[str]:
    """Cut one line's text so that it can break only between pieces, and no grapheme is split."""
    if text.isascii():
        words: list[str] = cut_words(text)
        if max(map(len, words), default=0) <= LONGEST_PIECE:
            return words
        step = LONGEST_PIECE
        return [word[at : at + step] for word in words for at in range(0, len(word), step)]
    words = []
    count = LONGEST_PIECE
    previous = " "
    for grapheme in graphemes(text):
        is_apart = previous in SPACES or "0" <= previous <= "9" or "0" <= grapheme <= "9"
        if count >= LONGEST_PIECE or (
            grapheme not in SPACES and (is_apart or may_break(previous, grapheme))
        ):
            words.append(grapheme)
            count = 1
        else:
            words[-1] += grapheme
            count += 1
        previous = grapheme
    return words
