"""Where a line may end."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from zui.text.characters import JOINER, SOFT_HYPHEN, SPACES, pattern


class BreakClass(NamedTuple):
    """How a character takes part in line breaking."""

    closes: bool  # it may not start a line
    opens: bool  # it may not end one
    ends_word: bool
    stands_alone: bool  # it is a word in itself, as an ideograph is


@lru_cache(4096)
def break_class(character: str) -> BreakClass:
    """Classify a character by its Unicode line-breaking class."""
    if character.isascii():
        return BreakClass(character in ")]}!?,.:;/", character in "([{", character in "-\t", False)

    def among(classes: str) -> bool:
        members = "".join(rf"\p{{Line_Break={name}}}" for name in classes.split())
        return bool(pattern(f"[{members}]").match(character))

    category = unicodedata.category(character)
    # The class of hyphens differs from one version of Unicode to the next.
    is_hyphen = character == SOFT_HYPHEN or (category == "Pd" and not among("B2"))
    return BreakClass(
        closes=among("CL CP EX IS NS CJ IN GL WJ BA PO CM ZWJ EM")
        or is_hyphen
        or character == "·"  # it parts the items of a list, as a comma does
        or category in ("Pf", "Mn", "Mc"),
        opens=among("OP GL WJ BB PR") or category == "Pi",
        ends_word=among("BA B2 ZW") or is_hyphen,
        # Hangul is left out, because Korean is written with spaces and reads best in whole words.
        stands_alone=among("ID EB RI CB CJ NS CL B2")
        or (among("OP EX") and unicodedata.east_asian_width(character) in "WF"),
    )


def may_split(before: str, after: str) -> bool:
    """Tell whether a word that is too long for its line can be split between two graphemes."""
    return not (after[0] in SPACES or break_class(after[0]).closes or break_class(before[0]).opens)


def may_break(before: str, after: str) -> bool:
    """Tell whether a line may end between two graphemes."""
    first, second = before[0], after[0]
    if before[-1] == JOINER:
        return False
    if first in SPACES:
        # Opening quotes differ by language, but one that follows a space opens in most.
        return second not in SPACES and (second in "/”’" or not break_class(second).closes)
    is_held = first in "\"'" or second in "-\"'%" or first == second == "—"
    if is_held or not may_split(first, second):
        return False
    if first == "-":
        return not second.isdigit()  # a minus sign stays with its number
    left, right = break_class(first), break_class(second)
    return left.ends_word or left.stands_alone or right.stands_alone
