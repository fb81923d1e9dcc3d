"""Checks for the values of options. Each returns the value to store, or raises ValueError."""

import numbers
from collections.abc import Callable, Iterable, Mapping
from math import isfinite
from typing import Any

from pygame import Color, Rect, Surface

from zui.base.geometry import ALIGNMENTS, Box, Length, Point
from zui.base.limits import LARGEST_SIDE
from zui.base.pose import MOST_ZOOM
from zui.base.spelling import hint

Check = Callable[[Any], Any]

LARGEST = 100_000_000  # keeps every scaled coordinate within a pygame Rect

_ONE_LENGTH = (str, int, float)


def text(value: Any) -> Any:
    """Keep strings and `Markup` as they are, and show any other value as `str` does."""
    if value.__class__ is str or hasattr(value, "template"):
        return value
    if isinstance(value, Surface):
        raise ValueError(
            "A Surface is not text. Show it with ui.image or ui.image_button, or add it to "
            "ui.sprites and name it in a caption."
        )
    return str(value)


def number(value: Any) -> float:
    """Check for a finite number."""
    kind = type(value)
    if (kind is int or kind is float or isinstance(value, numbers.Real)) and isfinite(value):
        return value  # type: ignore[no-any-return]
    raise ValueError("Pass a finite number, not NaN, infinity or text.")


def between(low: float, high: float) -> Check:
    """Return a check for a number within these bounds."""

    def check(value: Any) -> float:
        if not low <= (value if value.__class__ is int else number(value)) <= high:
            raise ValueError(f"Pass a number from {low:,} to {high:,}.")
        return value  # type: ignore[no-any-return]

    return check


coordinate = between(-LARGEST, LARGEST)
distance = between(0, LARGEST)


def whole(low: int, high: int = LARGEST) -> Check:
    """Return a check for a whole number within these bounds."""
    within = between(low, high)

    def check(value: Any) -> int:
        if within(value) != int(value):
            raise ValueError("Pass a whole number.")
        return int(value)

    return check


def fraction(value: Any) -> float:
    """Check for a number, and clamp it to between 0 and 1."""
    if type(value) is float and 0.0 <= value <= 1.0:
        return value
    return min(max(float(number(value)), 0.0), 1.0)


def one_of(*names: str) -> Check:
    """Return a check for one of these words."""

    def check(value: Any) -> str:
        if value not in names:
            raise ValueError(hint(value, names))
        return str(value)

    return check


def function(value: Any) -> Any:
    """Check for something to call."""
    if not callable(value):
        raise ValueError("Pass the function itself, without calling it.")
    return value


def collection(value: Any) -> Any:
    """Check for something that can be read again and again. An iterator becomes a list."""
    if isinstance(value, str | bytes) or not isinstance(value, Iterable):
        raise ValueError("Pass a list.")
    return value if hasattr(value, "__len__") else list(value)


def mapping(value: Any) -> Any:
    """Check for a dict, or something like one."""
    if not isinstance(value, Mapping):
        raise ValueError("Pass a dict.")
    return value


def hashable(value: Any) -> Any:
    """Check for a value that can serve as a key."""
    try:
        hash(value)
    except TypeError:
        raise ValueError("Pass a string, a number or a tuple, such as the item's id.") from None
    if value != value:
        raise ValueError("NaN equals nothing; pass a string, a number or a tuple.")
    return value


def point(value: Any) -> Point:
    """Check for a pair of coordinates."""
    try:
        x, y = value
    except (TypeError, ValueError):
        raise ValueError("Pass a pair of numbers, such as (10, 20).") from None
    if x.__class__ is y.__class__ is int and abs(x) + abs(y) <= LARGEST:
        return x, y
    return coordinate(x), coordinate(y)


def pixel_size(least: int) -> Check:
    """Return a check for a picture's width and height, in whole pixels."""
    side = whole(least, LARGEST_SIDE)
    return lambda value: tuple(map(side, point(value)))


def positive_size(value: Any) -> Point:
    """Check for a width and a height of at least 1."""
    width, height = map(between(1, LARGEST), point(value))
    return width, height


def visible_rect(value: Any) -> Rect:
    """Check for a rectangle that has an area."""
    rect = Rect(value)
    if rect.w <= 0 or rect.h <= 0:
        raise ValueError("Pass a rectangle with a width and a height, or None.")
    return rect


def anchor(value: Any) -> Point:
    """Check for a pair of fractions, or one of a Rect's words for a point."""
    return ALIGNMENTS[one_of(*ALIGNMENTS)(value)] if isinstance(value, str) else point(value)


def zoom(value: Any) -> float | Point:
    """Check for one factor, or one across and one down."""
    factor = between(-MOST_ZOOM, MOST_ZOOM)
    if not isinstance(value, Iterable):
        return factor(value)  # type: ignore[no-any-return]
    across, down = map(factor, point(value))
    return across, down


def color(value: Any) -> tuple[int, ...]:
    """Check for a colour as pygame takes it, and return its red, green, blue and alpha."""
    try:
        return tuple(Color(value))
    except (TypeError, ValueError):
        raise ValueError('Pass a colour, such as "red", "#ff8000" or (255, 128, 0).') from None


def lengths(value: Any) -> tuple[Length, Length]:
    """Check for a width and a height. A single length stands for both."""
    try:
        width, height = (value, value) if isinstance(value, _ONE_LENGTH) else value
        return _length(width), _length(height)
    except (TypeError, ValueError):
        raise ValueError(
            'Pass (width, height), each "fit", "grow", a percentage such as "40%", or a finite '
            "number of pixels from 0."
        ) from None


def _length(value: Any) -> Length:
    whole_pixels = value.__class__ is int and 0 <= value <= LARGEST
    if whole_pixels or value == "fit" or value == "grow":
        return value  # type: ignore[no-any-return]
    return _bound(value)  # type: ignore[no-any-return]


def bounds(value: Any) -> tuple[Any, Any]:
    """Check for a least or greatest width and height. A single length stands for both."""
    try:
        width, height = (value, value) if isinstance(value, _ONE_LENGTH) else value
        width, height = (side if side is None else _bound(side) for side in (width, height))
        return width, height
    except (TypeError, ValueError):
        raise ValueError(
            'Pass (width, height), each None, a percentage such as "40%", or a number from 0.'
        ) from None


def _bound(value: Any) -> Any:
    if isinstance(value, str) and value.endswith("%"):
        between(0, 10_000)(float(value[:-1]))
        return value
    return distance(value)


def edges(value: Any) -> Box:
    """Check for one distance, (horizontal, vertical) or (left, top, right, bottom)."""
    sides = [value] if isinstance(value, int | float) else list(value)
    if len(sides) not in (1, 2, 4):
        raise ValueError("Pass one number, (horizontal, vertical) or (left, top, right, bottom).")
    left, top, right, bottom = map(distance, sides * (4 // len(sides)))
    return left, top, right, bottom
