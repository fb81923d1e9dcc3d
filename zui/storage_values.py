"""Writes the values that JSON would change, such as tuples, so that they come back as they were.

Each becomes an object with one name, its tag: `{"$tuple": [3, 4]}`.
"""

import math
import re
from typing import Any

from zui.text.rich import Markup, Verbatim
from zui.text.translation import CatalogEntry

DEEPEST = 200
MOST_BITS = 14_000  # Python refuses to read a longer integer
_SPLIT_PAIR = re.compile("[\ud800-\udbff][\udc00-\udfff]")  # JSON would join these into one


class UnknownTagError(ValueError):
    """A later release wrote a kind of value that this one does not know."""


def pack(value: Any, path: tuple[object, ...] = ()) -> Any:
    """Return a value as plain JSON data, or raise ValueError with the path to what cannot be."""
    if len(path) > DEEPEST:
        raise _refusal(path[:4], f"is nested more than {DEEPEST} deep, or contains itself")
    if isinstance(value, str):
        if not value.isascii() and _SPLIT_PAIR.search(value):
            raise _refusal(path, "has a character in two UTF-16 halves. Join them first")
        return value
    if isinstance(value, int) and value.bit_length() > MOST_BITS:
        raise _refusal(path, f"is an integer of more than {MOST_BITS:,} bits")
    if isinstance(value, float) and math.isnan(value):
        raise _refusal(path, "is NaN, which equals nothing. Store a number or None")
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, list | tuple):
        items = [pack(item, (*path, index)) for index, item in enumerate(value)]
        return items if isinstance(value, list) else {"$tuple": items}
    if isinstance(value, dict):
        pairs = [[pack(key, (*path, key)), pack(item, (*path, key))] for key, item in value.items()]
        is_plain = all(isinstance(key, str) for key in value) and _tag(value) is None
        return dict(pairs) if is_plain else {"$dict": pairs}
    if type(value) is Verbatim:
        return {"$verbatim": pack(value.template, path)}
    if type(value) is Markup:
        parts = [value.template, value.values, *([list(value.message)] if value.message else [])]
        return {"$markup": [pack(part, path) for part in parts]}
    cure = "Store numbers, strings, lists, tuples and dicts"
    raise _refusal(path, f"is of type {type(value).__name__}, which cannot be stored. {cure}")


def unpack(data: Any) -> Any:
    """Return the value that `pack` was given. Raises ValueError or TypeError for other data."""
    if isinstance(data, list):
        return [unpack(item) for item in data]
    if not isinstance(data, dict):
        return data
    if (tag := _tag(data)) is None:
        return {name: unpack(item) for name, item in data.items()}
    match tag.lower(), unpack(data[tag]):
        case "$tuple", list(items):
            return tuple(items)
        case "$dict", list(pairs):
            return dict(pairs)
        case "$verbatim", str(text):
            return Verbatim(text)
        case "$markup", [str(template), dict(values)]:
            return Markup(template, values)
        case "$markup", [str(template), dict(values), list(message)]:
            return Markup(template, values, CatalogEntry(*message))
        case "$tuple" | "$dict" | "$verbatim" | "$markup", _:
            raise ValueError(f"it has a malformed {tag!r}")
    raise UnknownTagError(tag)


def _tag(data: dict[str, Any]) -> str | None:
    name = next(iter(data), "")
    return name if len(data) == 1 and name.startswith("$") else None


def _refusal(path: tuple[object, ...], fault: str) -> ValueError:
    steps = "".join(f"[{step!r:.40}]" for step in path[1:])
    return ValueError(f"{path[0]!s:.40}{steps} {fault}")
