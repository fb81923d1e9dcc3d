"""Parting a text into its words and its numbers, and knowing it again when those have ticked."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache

NUMBER_MARK = "\0"

_AMOUNT = r"[-+]?\d+(?:[.,:]\d+)*"
_UNIT = r"(?:min|ms|[dhmskKMB])\b"
# "1m 30s" and "1.2K" are one number each, since their units come and go as they tick.
_NUMBER = re.compile(rf"\s*({_AMOUNT}(?:{_UNIT}(?: {_AMOUNT}{_UNIT})*)?)\s*")
_NUMBERS = re.compile(rf"(?:{_NUMBER.pattern})+")  # "999" ticks to "1 000"
# The plural after a number, and the moving dots of "Connecting...".
_ENDING = re.compile(r"(\0[^\W\d]+)s\b|(?<=\w)[.…]+\s*$")
# A whole number that ends a phrase, as in "Save 2" or "#7: Ada", and not "12 s" or "HP 3/10".
_NAMING = re.compile(r"(?:[^\W\d]|#)\s?(\d+)(?=$|\s*[^\w\s%/.,:]|[.,:](?!\d))")
_PART = re.compile(r"\d+|[^\W\d]+")


@lru_cache(4096)
def without_numbers(text: str) -> str:
    """Return a text with a mark in place of each number, and without what ticks with one."""
    return _ENDING.sub(r"\1", _NUMBERS.sub(NUMBER_MARK, text))


@lru_cache(4096)
def numbers_in(text: str) -> tuple[tuple[str, bool], ...]:
    """Return each number of a text, and whether it reads as part of a name."""
    naming = {match.end(1) for match in _NAMING.finditer(text)}
    return tuple((match[1], match.end(1) in naming) for match in _NUMBER.finditer(text))


def sieve_for(text: str, wanted: Iterable[object]) -> Callable[[str], object]:
    """Return a test for texts that have each of the wanted words and numbers that this one has."""
    parts = [part for each in wanted if isinstance(each, str) for part in _PART.findall(each)]
    patterns = {rf"(?<!\d){part}(?!\d)" if part.isdigit() else part for part in parts}
    found = "".join(f"(?=.*{each})" for each in sorted(patterns) if re.search(each, text))
    return re.compile(found, re.DOTALL).match


def find_again(text: str, before: Sequence[str], now: Sequence[str]) -> int | None:
    """Return the index in `now` of what one text of `before` has become, if there is no doubt."""
    keys: tuple[Callable[[str], Hashable], ...] = (
        without_numbers,
        lambda each: tuple(number for number, names in numbers_in(each) if names),
        lambda each: numbers_in(each)[:1],
    )
    places: Sequence[int] = range(len(now))
    for key in keys:
        wanted = key(text)
        before = [each for each in before if key(each) == wanted]
        places = [place for place in places if key(now[place]) == wanted]
        if len(before) <= 1 and len(places) <= 1:
            return places[0] if places else None
    return None
