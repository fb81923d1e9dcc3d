"""Help for messages about a name that is not known."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import TypeVar

T = TypeVar("T")

MOST_LISTED = 40
NEAR = 0.75  # the share of their letters that two spellings have in common


def hint(name: object, known: Iterable[object]) -> str:
    """Return a sentence or two that offer a near spelling, if any, and list the valid names."""
    names = sorted(map(str, known))
    if not names:
        return "There are none to choose from."
    typed, spelt = _word(str(name)[:200]), {_word(each): each for each in reversed(names)}
    # Two swapped letters are near even in a word that is too short to reach NEAR.
    swaps = (typed[:at] + typed[at : at + 2][::-1] + typed[at + 2 :] for at in range(len(typed)))
    least = 0.66 if len(typed) == 3 else NEAR  # one wrong letter in three
    near = [each for each in swaps if each in spelt] or get_close_matches(typed, spelt, 1, least)
    guess = f"Did you mean {spelt[near[0]]!r}? " if near else ""
    more = ", ..." if len(names) > MOST_LISTED else "."
    return f"{guess}Valid names: {', '.join(names[:MOST_LISTED])}{more}"


def checked(what: str, name: T | None, known: Collection[T]) -> T:
    """Return a name that is known, or raise ValueError with a hint. `what` says what it names."""
    if name is None or name not in known:
        problem = f"Missing {what}" if name is None else f"Unknown {what} {name!r:.80}"
        raise ValueError(f"{problem}. {hint(name, known)}")
    return name


def _word(name: str) -> str:
    """Leave out letter case, and a prefix such as "key:", which would make all names look near."""
    return name.lower().rstrip(":").rpartition(":")[2]
