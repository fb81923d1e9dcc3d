"""Help for messages about a name that is not known."""

from collections.abc import Iterable
from difflib import get_close_matches

MOST_LISTED = 40


def hint(name: object, known: Iterable[object]) -> str:
    """Return a sentence or two that offer the nearest known name and list the valid ones."""
    names = sorted(map(str, known))
    if not names:
        return "There are none to choose from."
    nearest = get_close_matches(str(name)[:200], names, 1, 0.5)
    guess = f"Did you mean {nearest[0]!r}? " if nearest else ""
    more = ", ..." if len(names) > MOST_LISTED else "."
    return f"{guess}Valid names: {', '.join(names[:MOST_LISTED])}{more}"
