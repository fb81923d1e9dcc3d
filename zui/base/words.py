"""Parting a text into its words and its numbers, and how far those may tick."""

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
_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)


@lru_cache(4096)
def without_numbers(text: str) -> str:
    """Return a text with a mark in place of each number, and without what ticks with one."""
    return _words_of(_form_of(text))


@lru_cache(4096)
def numbers_in(text: str) -> tuple[tuple[str, bool], ...]:
    """Return each number of a text, and whether it reads as part of a name."""
    return tuple([(text[span], names) for span, names in _spans_of(_form_of(text))])


@lru_cache(4096)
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


@lru_cache(4096)
def as_name(text: str) -> Hashable:
    """Return a text's words, and those of its numbers that read as part of a name."""
    form = _form_of(text)
    return _words_of(form), *[text[span] for span, names in _spans_of(form) if names]


def are_names(texts: Sequence[str]) -> bool:
    """Return whether these texts are names, and not kinds, which repeat, or ranks."""
    return len(set(map(as_name, texts))) == len(texts) and any(map(has_word, texts))


def sieve_for(text: str, wanted: Iterable[object]) -> Callable[[str], object]:
    """Return a test for texts that have each of the wanted words and numbers that this one has."""
    parts = [part for each in wanted if isinstance(each, str) for part in _PART.findall(each)]
    patterns = {rf"(?<!\d){part}(?!\d)" if part.isdigit() else part for part in parts}
    found = "".join(f"(?=.*{each})" for each in sorted(patterns) if re.search(each, text))
    return re.compile(found, re.DOTALL).match


def _form_of(text: str) -> str:
    """Return a text with zeros for its digits, so that it is parsed once however it ticks."""
    zeroed = text.encode("utf-8", "surrogatepass").translate(_ZEROS)  # far quicker than a str's
    return zeroed.decode("utf-8", "surrogatepass")


@lru_cache(4096)
def _words_of(form: str) -> str:
    return _ENDING.sub(r"\1", _NUMBERS.sub(NUMBER_MARK, form))


@lru_cache(4096)
def _spans_of(form: str) -> tuple[tuple[slice, bool], ...]:
    naming = {match.end(1) for match in _NAMING.finditer(form)}
    return tuple((slice(*each.span(1)), each.end(1) in naming) for each in _NUMBER.finditer(form))
