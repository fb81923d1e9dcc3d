"""Fits pieces to a width, by wrapping them or by cutting them short."""

from collections.abc import Iterator

from zui.text.breaks import may_break, may_split
from zui.text.characters import SOFT_HYPHEN, SPACES, graphemes
from zui.text.pieces import Icon, Piece, Run, text_of, with_text
from zui.text.styled_font import StyledFont


def wrap(pieces: list[Piece], font: StyledFont, width: float) -> Iterator[tuple[list[Piece], str]]:
    """Yield each line's pieces, and the spaces that its break hides."""
    widths = font.widths
    waiting = pieces[::-1]
    line: list[Piece] = []
    used = 0
    while waiting:
        piece = waiting.pop()
        line.append(piece)
        used += widths[piece]
        if used <= width:
            continue
        # Spaces may hang over the edge, so it is only something visible that ends a line.
        visible, _ = _trimmed([piece])
        if not visible or used - widths[piece] + widths[visible[0]] <= width:
            if not waiting:
                line, spaces = _trimmed(line)
                yield line, spaces
                return
            continue
        end = _last_break(line, font, width)
        if not end:
            line, end = _split(line, font, width)
        if end == len(line) and not waiting:
            break
        waiting += line[: end - 1 : -1]
        line = line[:end]
        while waiting and not text_of(waiting[-1]).strip(SPACES):
            line.append(waiting.pop())
        yield _trimmed(line)
        if not waiting:
            return
        line, used = [], 0
    yield line, ""


def _trimmed(line: list[Piece]) -> tuple[list[Piece], str]:
    """Return a line as it looks before a break, and the spaces that were taken off its end."""
    spaces = []
    for end in range(len(line), 0, -1):
        text = text_of(line[end - 1])
        kept = text.rstrip(SPACES)
        spaces.append(text[len(kept) :])
        if kept:
            if text.endswith(SOFT_HYPHEN):
                kept = kept[:-1] + "-"
            return [*line[: end - 1], with_text(line[end - 1], kept)], "".join(spaces[::-1])
    return [], "".join(spaces[::-1])


def _last_break(line: list[Piece], font: StyledFont, width: float) -> int:
    """Return how many pieces come before the line's last chance to break, or 0 if it has none."""
    for end in range(len(line) - 1, 0, -1):
        before = text_of(line[end - 1])
        # A tag may have parted a mark from its letter, which is then in the piece before.
        whole = before if end == 1 else text_of(line[end - 2])[-1:] + before
        if may_break(graphemes(whole)[-1], text_of(line[end])):
            kept = _trimmed(line[:end])[0]
            if kept and (before[-1] != SOFT_HYPHEN or _width(kept, font) <= width):
                return end
    return 0


def _width(pieces: list[Piece], font: StyledFont) -> int:
    return sum(map(font.widths.__getitem__, pieces))


def _split(line: list[Piece], font: StyledFont, width: float) -> tuple[list[Piece], int]:
    """Split a word that is wider than a line. Returns its pieces, and how many go on this line."""
    letters = [
        (index, offset, grapheme)
        for index, piece in enumerate(line)
        for offset, grapheme in enumerate(graphemes(text_of(piece)))
    ]
    room = width - _width(line[:-1], font)
    last = len(graphemes(text_of(line[-1])))
    fit = max(1, len(letters) - last + _fitting(line[-1], font, room))
    if fit >= len(letters):
        return line, len(line)
    chances = (at for at in range(fit, 0, -1) if may_split(letters[at - 1][2], letters[at][2]))
    index, offset, _ = letters[next(chances, fit)]
    if not offset:
        return line, index
    parts = graphemes(text_of(line[index]))
    halves = [with_text(line[index], "".join(half)) for half in (parts[:offset], parts[offset:])]
    return [*line[:index], *halves, *line[index + 1 :]], index + 1


def _fitting(piece: Piece, font: StyledFont, room: float) -> int:
    """Count the graphemes of a piece that fit in `room`, given that not all of them do."""
    parts = graphemes(text_of(piece))
    low, high = 0, len(parts) - 1
    while low < high:
        middle = (low + high + 1) // 2
        if font.widths[with_text(piece, "".join(parts[:middle]))] <= room:
            low = middle
        else:
            high = middle - 1
    return low


def shorten(pieces: list[Piece], font: StyledFont, width: float, rtl: bool) -> list[Piece]:
    """Return the pieces, or as much of them as fits in `width` with an ellipsis."""
    if _width(pieces, font) <= width:
        return pieces
    if _width(trimmed := _trimmed(pieces)[0], font) <= width:
        return trimmed
    mark = "…" if font.metrics.chain.first.covers("…") else "..."
    used = 0
    for index, piece in enumerate(pieces):  # noqa: B007
        look = font.look if isinstance(piece, str | Icon) else piece.look
        dots = Run(mark, look, int(rtl))
        if used + font.widths[piece] + font.widths[dots] > width:
            break
        used += font.widths[piece]
    count = _fitting(piece, font, width - used - font.widths[dots])
    part = [with_text(piece, "".join(graphemes(text_of(piece))[:count]))] if count else []
    kept = _trimmed(pieces[:index] + part)[0]
    return [*kept, dots] if used + font.widths[dots] <= width else kept
