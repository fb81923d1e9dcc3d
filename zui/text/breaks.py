"""Where a line may end."""

import unicodedata
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from zui.text.characters import JOINER, SOFT_HYPHEN, SPACES, common_class, pattern

if TYPE_CHECKING:
    from regex import Pattern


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

    common = common_class(character)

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
