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


def drift_of(amount: float, leeway: float) -> float:
    """Return how far a number that has been steady may move at its first tick."""
    return min(leeway, abs(amount) * MOST_DRIFT)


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
            has_ticked = _tick_test(text, before)
            matches = [place for place in places if has_ticked(now[place])]
        before, places = [each for each in before if key(each) == wanted], matches
        if len(before) <= 1 and len(places) <= 1:
            return places[0] if places else None
    return None


def _tick_test(old: str, namesakes: Sequence[str]) -> Callable[[str], bool]:
    """Return a test for a new text that is this one with its numbers drifted.

    A number in a name may drift only if another that tells it from its namesakes stays.
    """
    mine, theirs, known = numbers_in(old), [*map(numbers_in, namesakes)], set(namesakes)
    if any(len(each) != len(mine) for each in theirs):
        return lambda _: False
    columns = [[amount_of(each[place][0]) for each in theirs] for place in range(len(mine))]
    amounts = [*zip([amount_of(number) for number, _ in mine], columns, strict=True)]
    drifts = [drift_of(amount, leeway_of(amount, column)) for amount, column in amounts]
    telling = [column.count(amount) == 1 for amount, column in amounts]

    def has_ticked(new: str) -> bool:
        if new in known or len(its := numbers_in(new)) != len(mine):
            return False
        is_anchored = is_renamed = False
        for (was, names), (now, _), drift, tells in zip(mine, its, drifts, telling, strict=True):
            if abs(amount_of(now) - amount_of(was)) > drift:
                return False
            is_anchored |= was == now and tells
            is_renamed |= was != now and names
        return is_anchored or not is_renamed

    return has_ticked
