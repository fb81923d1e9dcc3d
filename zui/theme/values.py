"""The properties that a theme's tables take, and how the value of each is read."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

import pygame
from pygame import Surface

from zui.base.pixels import RGBA
from zui.base.pose import MOST_ZOOM
from zui.base.spelling import hint
from zui.theme.colors import is_plain_number, to_color

Table = Mapping[str, Any]
Sides = tuple[float, float, float, float]

LARGEST = 10_000
DEEPEST = 8  # tables inside one another


class ThemeError(ValueError):
    """A theme, a `style=` or a `look` cannot be used. The message says where, and how to fix it."""


@contextmanager
def errors_at(place: str) -> Iterator[None]:
    """Re-raise errors from the block as a ThemeError that starts with `place`."""
    try:
        yield
    except ThemeError:
        raise
    except (ValueError, OSError, pygame.error) as problem:
        raise ThemeError(f"{place}: {problem}") from None


class Variables(NamedTuple):
    """The named colours and numbers that a value may refer to."""

    palette: Mapping[str, RGBA]
    metrics: Mapping[str, float]


NO_VARIABLES = Variables({}, {})

Reader = Callable[[Any, Variables], Any]


def canonical(name: object) -> str:
    """Return a name as the tables store it, so that "Font-Size" means font_size."""
    return str(name).strip().lower().replace("-", "_").replace(" ", "_")


def snapshot(value: Any) -> Any:
    """Return a list, Color or vector as a tuple, which the caller cannot change afterwards."""
    is_sequence = isinstance(value, Iterable) and not isinstance(value, str | Mapping | Surface)
    return tuple(value) if is_sequence else value


def to_number(value: Any, metrics: Mapping[str, float]) -> float:
    """Return the number that `value` describes: a literal, a metric, or "metric * 1.5"."""
    if isinstance(value, str) and value in metrics:
        return metrics[value]
    if isinstance(value, str) and len(value) < 100:
        value = _product(value, metrics)
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise ValueError(f"Expected a number or the name of a metric, not {value!r:.80}.")
    if abs(value) > LARGEST or math.isnan(value):
        raise ValueError(f"Expected a number no larger than {LARGEST}.")
    return int(value) if value == int(value) else value


def _product(text: str, metrics: Mapping[str, float]) -> float | str:
    """Work out "metric", "2" or "metric * 1.5", and return any other text as it is."""
    first, star, factor = (part.strip() for part in text.partition("*"))
    if not first or (star and not is_plain_number(factor)):
        return text
    name = canonical(first)
    try:
        value = metrics[name] if name in metrics else float(first)
    except ValueError:
        if name in metrics:  # the fault is in that metric's own definition
            raise
        raise ValueError(f"{text!r} is no number or metric. {hint(name, metrics)}") from None
    return value * float(factor or 1)


def number(least: float = 0, most: float = LARGEST) -> Reader:
    """Return a reader of one number in a range."""

    def read(value: Any, scope: Variables) -> float:
        result = to_number(value, scope.metrics)
        if isinstance(value, str) and value.strip()[:1].isalpha():
            return min(max(result, least), most)  # a metric serves properties of many ranges
        if not least <= result <= most:
            raise ValueError(f"{result:g} is out of range. Give a number from {least} to {most}.")
        return result

    return read


def several(one: Reader, counts: tuple[int, ...], shapes: str) -> Reader:
    """Return a reader of a list of numbers, which repeats them up to the last of `counts`."""

    def read(value: Any, scope: Variables) -> tuple[float, ...]:
        items = value if isinstance(value, list | tuple) else [value]
        if len(items) not in counts:
            raise ValueError(f"Expected one number, {shapes}, not {len(items)} numbers.")
        return tuple(one(item, scope) for item in items) * (counts[-1] // len(items))

    return read


def _sides(most: float = LARGEST) -> Reader:
    return several(number(0, most), (1, 2, 4), "[x, y] or [left, top, right, bottom]")


def choice(*words: str) -> Reader:
    """Return a reader of one of these words."""

    def read(value: Any, scope: Variables) -> str:
        if canonical(value) not in words:
            raise ValueError(f"Unknown value {value!r:.80}. {hint(canonical(value), words)}")
        return canonical(value)

    return read


def flag(value: Any, scope: Variables) -> bool:
    """Read true or false."""
    if canonical(value) not in ("true", "false"):
        raise ValueError(f"Expected true or false, not {value!r:.80}.")
    return canonical(value) == "true"


def _color(value: Any, scope: Variables) -> RGBA:
    return to_color(value, scope.palette)


def _loaded(value: Any, scope: Variables) -> Any:
    return value  # files are opened, and so checked, when their table is read


def _role(value: Any, scope: Variables) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError('Expected a role, with styles if you wish, such as "button primary".')
    return value


def _region(value: Any, scope: Variables) -> tuple[int, ...]:
    if isinstance(value, list | tuple) and len(value) == 4:
        region = tuple(round(number()(item, NO_VARIABLES)) for item in value)
        if region[2] and region[3]:
            return region
    raise ValueError(f"Expected [x, y, width, height] with an area, not {value!r:.80}.")


_offset = several(number(-100, 100), (1, 2), "or [x, y]")

# Parts inherit these from the widget that they belong to.
TEXT: dict[str, Reader] = {
    "text": _color,
    "font": _loaded,
    "font_size": number(1, 1000),
    "bold": flag,
    "italic": flag,
    "line_height": number(0.5, 10),
    "sprite_align": choice("top", "center"),
    "link": _color,
    "text_outline": _color,
    "text_outline_width": number(0, 16),
    "text_shadow": _color,
    "text_shadow_offset": _offset,
}
SIZE: dict[str, Reader] = {
    "padding": _sides(),
    "gap": number(),
    "width": number(),
    "height": number(),
    "art_size": flag,
    "frame_width": _sides(),
    "text_align": choice("left", "center", "right"),
}
SKIN: dict[str, Reader] = {
    "fill": _color,
    "tint": _color,
    "gradient": _color,
    "gradient_direction": choice("down", "right"),
    "radius": several(number(), (1, 4), "or [top left, top right, bottom right, bottom left]"),
    "border": _color,
    "border_width": _sides(100),
    "rim": _color,
    "highlight": _color,
    "lowlight": _color,
    "bevel_width": number(0, 100),
    "shadow": _color,
    "shadow_size": number(0, 64),
    "shadow_offset": _offset,
    "inset": _sides(),
    "image": _loaded,
    "region": _region,
    "color_key": _color,
    "slice": _sides(),
    "tile": flag,
    "smooth": flag,
    "image_scale": number(0.05, 16),
    "overhang": _sides(100),
}
PROPERTIES: dict[str, Reader] = {
    **TEXT,
    **SIZE,
    **SKIN,
    "opacity": number(0, 1),
    "offset": several(number(-LARGEST), (1, 2), "or [x, y]"),
    "rotation": number(-LARGEST),
    "zoom": several(number(-MOST_ZOOM, MOST_ZOOM), (1, 2), "or [x, y]"),
    "pivot": several(number(-LARGEST), (1, 2), "or [x, y]"),
    "modulate": _color,
    "like": _role,
    "cursor": _loaded,
}

LOADED = frozenset(name for name, read in PROPERTIES.items() if read is _loaded)

# A state may not set these, so that hovering never moves anything.
LAYOUT = frozenset((*SIZE, "font", "font_size", "bold", "italic", "line_height", "sprite_align"))

# These are also likely names for the parts of a custom widget, which a table then means.
PROPERTY_OR_PART = ("cursor", "region", "offset", "pivot", "zoom")

SECTIONS = (
    "extends",
    "name",
    "palette",
    "metrics",
    "fonts",
    "sounds",
    "cursors",
    "styles",
    "custom",
)
STATES = ("checked", "selected", "open", "focus", "hover", "pressed", "disabled")
SOUNDS = ("hover", "confirm", "back", "refuse")  # those that zui itself plays
