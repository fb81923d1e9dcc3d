"""Where a caret may stand. Each function looks only near its index, however long the text is."""

from zui.text.characters import LONGEST_DRAWN, graphemes, pattern

_WORD = r"(?:\w+|[^\w\s]+)"


def before(text: str, index: int) -> int:
    """Return the start of the grapheme that ends at `index`."""
    near = graphemes(text[max(index - LONGEST_DRAWN, 0) : index])
    return index - len(near[-1]) if near else 0


def after(text: str, index: int) -> int:
    """Return the end of the grapheme that starts at `index`."""
    near = graphemes(text[index : index + LONGEST_DRAWN])
    return index + len(near[0]) if near else len(text)


def floor(text: str, index: int) -> int:
    """Return the last boundary at or before `index`."""
    return len(text) if index >= len(text) else before(text, max(index, 0) + 1)


def ceiling(text: str, index: int) -> int:
    """Return the first boundary at or after `index`."""
    start = floor(text, index)
    return start if start >= index else after(text, start)


def word_before(text: str, index: int) -> int:
    """Return the start of the word that begins before `index`."""
    found = pattern(rf"(?r){_WORD}?\s*").match(text, 0, index)
    return floor(text, found.start() if found else 0)


def word_after(text: str, index: int) -> int:
    """Return the end of the word that ends after `index`."""
    found = pattern(rf"\s*{_WORD}?").match(text, index)
    return ceiling(text, found.end() if found else index)


def next_word(text: str, index: int) -> int:
    """Return the start of the first word that begins after `index`."""
    found = pattern(rf"{_WORD}?\s*").match(text, index)
    return ceiling(text, found.end() if found else index)


def word_around(text: str, index: int) -> tuple[int, int]:
    """Return the word that touches `index`, or else the spaces round it."""
    if text[index : index + 1].strip():
        end = word_after(text, index)
        return word_before(text, end), end
    if text[index - 1 : index].strip():
        return word_before(text, index), index
    return len(text[:index].rstrip(" ")), len(text) - len(text[index:].lstrip(" "))


def line_around(text: str, index: int) -> tuple[int, int]:
    """Return the stretch between the line breaks on either side of `index`."""
    end = text.find("\n", index)
    return text.rfind("\n", 0, index) + 1, len(text) if end < 0 else end
