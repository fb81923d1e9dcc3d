"""Parting a text into its words and its numbers, and knowing it again when those have ticked."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache

NUMBER_MARK = "\0"
MOST_DRIFT = 0.1  # of a steady number, which may have begun to tick if another number stays

_AMOUNT = r"[-+]?\d+(?:[.,:]\d+)*"
_UNIT = r"(?:min|ms|[dhmskKMB])\b"
# "1m 30s" and "1.2K" are one number each, since their units come and go as they tick.
_NUMBER = re.compile(rf"\s*({_AMOUNT}(?:{_UNIT}(?: {_AMOUNT}{_UNIT})*)?)\s*")
_NUMBERS = re.compile(rf"(?:{_NUMBER.pattern})+")  # "999" ticks to "1 000"
# The plural after a number, and the moving dots of "Connecting...".
_ENDING = re.compile(r"(\0[^\W\d]+)s\b|(?<=\w)[.…]+\s*$")
# A whole number that ends a phrase, as in "Save 2" or "#7: Ada", and not "12 s" or "HP 3/10".
_NAMING = re.compile(r"(?:[^\W\d]|#)\s?(\d+)(?=$|\s*[^\w\s%/.,:]|[.,:](?!\d))", re.MULTILINE)
_WORD = re.compile(r"\b[^\W\d]")  # which "2nd" is not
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


def amount_of(value: str | float) -> float:
    """Return a number that is near to those that this one may tick to."""
    return float("0" + "".join(re.findall("[0-9]", value))) if isinstance(value, str) else value


def leeway_of(amount: float, others: Iterable[float]) -> float:
    """Return how far a number may tick and still be much nearer to itself than to the others."""
    return min(filter(None, (abs(each - amount) for each in others)), default=0) / 3


def has_word(text: str) -> bool:
    """Return whether a text is more than a number, such as a rank."""
    return _WORD.search(text) is not None


def as_name(text: str) -> Hashable:
    """Return a text's words, and those of its numbers that read as part of a name."""
    return without_numbers(text), tuple(number for number, names in numbers_in(text) if names)


def are_names(texts: Sequence[str]) -> bool:
    """Return whether these texts are names, and not kinds, which repeat, or ranks."""
    return len(set(map(as_name, texts))) == len(texts) and any(map(has_word, texts))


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
        as_name,
        lambda each: numbers_in(each)[:1],
    )
    places: Sequence[int] = range(len(now))
    for key in keys:
        wanted = key(text)
        matches = [place for place in places if key(now[place]) == wanted]
        if not matches and key is not without_numbers:
            matches = [place for place in places if _has_ticked(text, now[place], before)]
        before, places = [each for each in before if key(each) == wanted], matches
        if len(before) <= 1 and len(places) <= 1:
            return places[0] if places else None
    return None


def _has_ticked(old: str, new: str, namesakes: Sequence[str]) -> bool:
    """Each number has at most drifted. One in a name may only if another that tells it stays."""
    mine, its = numbers_in(old), numbers_in(new)
    theirs = [numbers_in(each) for each in namesakes]
    if new in namesakes or any(len(each) != len(mine) for each in (its, *theirs)):
        return False
    is_anchored = is_renamed = False
    for (was, names), (now, _), *column in zip(mine, its, *theirs, strict=True):
        amount, others = amount_of(was), [amount_of(number) for number, _ in column]
        if abs(amount_of(now) - amount) > min(leeway_of(amount, others), amount * MOST_DRIFT):
            return False
        is_anchored |= was == now and others.count(amount) == 1
        is_renamed |= was != now and names
    return is_anchored or not is_renamed
