"""What Unicode says about text: graphemes, line breaks, scripts, and what cannot be drawn.

Common characters are answered without the `regex` module, which is slow to import.
"""

import unicodedata
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from regex import Pattern

NEWLINES = "\n\r\v\f\x85\u2028\u2029"
SPACES = " \t\u3000\u200b"  # a line may end in any number of these, and they take no room there
SOFT_HYPHEN = "\xad"
JOINER = "\u200d"
EMOJI_STYLE = "\ufe0f"
LONGEST_DRAWN = 256  # code points in one piece; only a heap of combining marks has more

# The scripts whose letters join or change places, which the shaper has to be told by name.
SHAPED_SCRIPTS = (
    "Arab Hebr Syrc Thaa Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Thai Laoo Tibt "
    "Mymr Khmr"
)

# The line-breaking classes of signs that captions often have. None of them joins a neighbour.
_SIGNS = {"…": "IN", "—": "B2", "–": "BA", "°": "PO", "·": "IS", "\xa0": "GL", "\ufffc": "CB"}
_SIGNS |= dict.fromkeys("‘’“”«»‹›", "QU") | dict.fromkeys("−±£¥€", "PR")
_SIGNS |= dict.fromkeys("×÷•←↑→↓▲▼★☆♥", "AL")


@cache
def pattern(source: str) -> "Pattern[str]":
    """Compile a pattern that needs Unicode properties."""
    import regex

    return regex.compile(source)


def graphemes(text: str) -> list[str]:
    """Split text into what a reader takes for single characters."""
    if "\r" not in text and (text.isascii() or all(map(_common_class, set(text)))):
        return list(text)
    # Left to itself, \X counts back through a whole row of flags for each one.
    return pattern(r"\p{RI}{2}(?=\p{RI})|\X").findall(text)


def _common_class(character: str) -> str | None:
    """Return a line-breaking class for ASCII, common signs, European letters and whole Hangul."""
    is_european = character < "\u0530" and unicodedata.category(character) in ("Ll", "Lu")
    if is_european or character.isascii() or "가" <= character <= "힣":
        return "AL"
    return _SIGNS.get(character)


def drawable(text: str) -> str:
    """Return text as a font should get it: composed, without controls, and with tabs as spaces."""
    text = text[:LONGEST_DRAWN]
    if not text.isprintable():
        text = "".join(map(_stand_in, text))
    return unicodedata.normalize("NFC", text)


def _stand_in(character: str) -> str:
    if character == "\t":
        return "    "
    category = unicodedata.category(character)
    if category == "Cs":
        return "□"
    return "" if category in ("Cc", "Cf", "Zl", "Zp") and not is_hint(character) else character


def is_hint(character: str) -> bool:
    """Tell whether a character only steers how its neighbours look, and so needs no glyph."""
    return (
        "\u200c" <= character <= JOINER
        or "\ufe00" <= character <= EMOJI_STYLE
        or "\U000e0020" <= character <= "\U000e01ef"
    )


def is_emoji(grapheme: str) -> bool:
    """Tell whether a grapheme is a pictograph, a flag or a keycap."""
    return bool(pattern(r"[\p{Extended_Pictographic}\p{RI}\p{EMod}\u20e3]").search(grapheme))


def shaped_script(text: str) -> str:
    """Return the ISO 15924 code of the text's script if it needs shaping, or else ""."""
    if text.isascii() or not any(
        "\u0590" <= c < "\u1800" or "\ufb1d" <= c < "\ufe00" for c in text
    ):
        return ""
    source = "|".join(rf"(?P<{code}>\p{{Script={code}}})" for code in SHAPED_SCRIPTS.split())
    found = pattern(source).search(text)
    return (found and found.lastgroup) or ""


class Breaking(NamedTuple):
    """How a character takes part in line breaking."""

    closes: bool  # it may not start a line
    opens: bool  # it may not end one
    ends_word: bool
    stands_alone: bool  # it is a word in itself, as an ideograph is


@lru_cache(4096)
def breaking(character: str) -> Breaking:
    """Classify a character by its Unicode line-breaking class."""
    if character.isascii():
        return Breaking(character in ")]}!?,.:;/", character in "([{", character in "-\t", False)

    common = _common_class(character)

    def among(classes: str) -> bool:
        return common in classes.split() if common else bool(_in_classes(classes).match(character))

    category = unicodedata.category(character)
    # The class of hyphens differs from one version of Unicode to the next.
    is_hyphen = character == SOFT_HYPHEN or (category == "Pd" and not among("B2"))
    return Breaking(
        closes=among("CL CP EX IS NS CJ IN GL WJ BA PO CM ZWJ EM")
        or is_hyphen
        or category in ("Pf", "Mn", "Mc"),
        opens=among("OP GL WJ BB PR") or category == "Pi",
        ends_word=among("BA B2 ZW") or is_hyphen,
        # Hangul is left out, because Korean is written with spaces and reads best in whole words.
        stands_alone=among("ID EB RI CB CJ NS CL B2")
        or (among("OP EX") and unicodedata.east_asian_width(character) in "WF"),
    )


@cache
def _in_classes(classes: str) -> "Pattern[str]":
    members = "".join(rf"\p{{Line_Break={name}}}" for name in classes.split())
    return pattern(f"[{members}]")


def may_split(before: str, after: str) -> bool:
    """Tell whether a word that is too long for its line can be split between two graphemes."""
    return not (after[0] in SPACES or breaking(after[0]).closes or breaking(before[0]).opens)


def may_break(before: str, after: str) -> bool:
    """Tell whether a line may end between two graphemes."""
    first, second = before[0], after[0]
    if before[-1] == JOINER:
        return False
    if first in SPACES:
        # Opening quotes differ by language, but one that follows a space opens in most.
        return second not in SPACES and (second in "/”’" or not breaking(second).closes)
    is_held = first in "\"'" or second in "-\"'%" or first == second == "—"
    if is_held or not may_split(first, second):
        return False
    if first == "-":
        return not second.isdigit()  # a minus sign stays with its number
    left, right = breaking(first), breaking(second)
    return left.ends_word or left.stands_alone or right.stands_alone
