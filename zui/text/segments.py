"""Cuts a caption's text into pieces."""

import re
from collections.abc import Iterator
from itertools import groupby

from zui.text.breaks import may_break
from zui.text.characters import NEWLINES, SPACES, graphemes, has_rtl
from zui.text.direction import levels
from zui.text.pieces import LONGEST_PIECE, OBJECT, Icon, Piece, Run, RunStyle, cut_words

_split_lines = re.compile(f"(\r\n|[{NEWLINES}])").split


# The pieces between two line breaks, the break that ends them, and whether they read from right to
# left, or None if nothing among them does.
Passage = tuple[list[Piece], str, bool | None]
Span = tuple[str, RunStyle] | Icon


def passages(spans: list[Span], plain: RunStyle) -> Iterator[Passage]:
    """Cut styled text into pieces. Text in the `plain` look gives bare strings."""
    pending: list[Span] = []
    for span in spans:
        if isinstance(span, Icon):
            pending.append(span)
            continue
        text, look = span
        parts = _split_lines(text)
        for index in range(0, len(parts) - 1, 2):
            pending.append((parts[index], look))
            yield _passage(pending, parts[index + 1], plain)
            pending = []
        pending.append((parts[-1], look))
    yield _passage(pending, "", plain)


def _passage(spans: list[Span], ending: str, plain: RunStyle) -> Passage:
    pieces: list[Piece] = []
    text = "".join([OBJECT if isinstance(span, Icon) else span[0] for span in spans])
    if not has_rtl(text):
        for span in spans:
            if isinstance(span, Icon):
                pieces.append(span)
            elif span[1] is plain:
                pieces += _cut(span[0])
            else:
                pieces += [Run(word, span[1]) for word in _cut(span[0])]
        return pieces, ending, None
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
    return pieces, ending, rtl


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
