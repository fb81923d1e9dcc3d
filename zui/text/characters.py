"""What Unicode says about text: graphemes, scripts, directions, and what cannot be drawn."""

import unicodedata
from functools import cache

import regex

NEWLINES = "\n\r\v\f\x85\u2028\u2029"
SPACES = " \t\u3000\u200b"  # a line may end in any number of these, and they take no room there
SOFT_HYPHEN = "\xad"
JOINER = "\u200d"
EMOJI_STYLE = "\ufe0f"
FIRST_MARK = "\u0300"  # no character before it joins another, or reads from right to left
RIGHT_TO_LEFT = ("R", "AL")  # Unicode's bidirectional classes
LONGEST_DRAWN = 256  # code points in one piece; only a heap of combining marks has more

# The scripts whose letters join or change places, which the shaper has to be told by name.
SHAPED_SCRIPTS = (
    "Arab Hebr Syrc Thaa Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Thai Laoo Tibt "
    "Mymr Khmr"
)


@cache
def pattern(source: str) -> "regex.Pattern[str]":
    """Compile a pattern that needs Unicode properties."""
    return regex.compile(source)


def graphemes(text: str) -> list[str]:
    """Split text into what a reader takes for single characters."""
    if "\r" not in text and (text.isascii() or max(text) < FIRST_MARK):
        return list(text)
    # Left to itself, \X counts back through a whole row of flags for each one.
    return pattern(r"\p{RI}{2}(?=\p{RI})|\X").findall(text)


def drawable(text: str) -> str:
    """Return text as a font should get it: composed, without controls, and with tabs as spaces."""
    text = text[:LONGEST_DRAWN]
    if not text.isprintable():
        text = "".join(map(_stand_in, text))
    return unicodedata.normalize("NFC", text)


def _stand_in(character: str) -> str:
    if character == "\t":
        return "    "
    kind = unicodedata.category(character)
    if kind == "Cs":
        return "□"
    return "" if kind in ("Cc", "Cf", "Zl", "Zp") and not needs_no_glyph(character) else character


def is_combining(character: str) -> bool:
    """Tell whether a character belongs with the one before it, as an accent does."""
    return unicodedata.category(character)[0] == "M" or character in (JOINER, "\u200c")


def needs_no_glyph(character: str) -> bool:
    """Tell whether a character only changes how its neighbours look, as a joiner does."""
    return (
        "\u200c" <= character <= JOINER
        or "\ufe00" <= character <= EMOJI_STYLE
        or "\U000e0020" <= character <= "\U000e01ef"
    )


def is_emoji(grapheme: str) -> bool:
    """Tell whether a grapheme is a pictograph, a flag or a keycap."""
    return bool(pattern(r"[\p{Extended_Pictographic}\p{RI}\p{EMod}\u20e3]").search(grapheme))


def has_rtl(text: str) -> bool:
    """Tell whether any of the text reads from right to left."""
    if text.isascii() or max(text) < FIRST_MARK:
        return False
    return any(unicodedata.bidirectional(character) in RIGHT_TO_LEFT for character in set(text))


def shaped_script(text: str) -> str:
    """Return the ISO 15924 code of the text's script if it needs shaping, or else ""."""
    if text.isascii() or not any(
        "\u0590" <= c < "\u1800" or "\ufb1d" <= c < "\ufe00" for c in text
    ):
        return ""
    source = "|".join(rf"(?P<{code}>\p{{Script={code}}})" for code in SHAPED_SCRIPTS.split())
    found = pattern(source).search(text)
    return (found and found.lastgroup) or ""
