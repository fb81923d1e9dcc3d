"""Colours as themes write them: literals, palette names, and functions of both."""

import math
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

import pygame

from zui.base.pixels import BLACK, CLEAR, RGBA, WHITE
from zui.base.spelling import checked, hint

LEGIBLE = 4.5  # WCAG's least contrast for body text
LONGEST = 200


def mix(first: RGBA, second: RGBA, amount: float = 0.5) -> RGBA:
    """Return the colour that lies `amount` of the way from `first` to `second`."""
    amount = min(amount, 1.0)
    return _weighted(first, first[3] * (1 - amount), second, second[3] * amount)


def over(under: RGBA, top: RGBA) -> RGBA:
    """Return what shows when `top` is laid over `under`."""
    return _weighted(under, under[3] * (1 - top[3] / 255), top, top[3]) if top[3] else under


def _weighted(a: RGBA, weight_a: float, b: RGBA, weight_b: float) -> RGBA:
    total = weight_a + weight_b
    if not total:
        return CLEAR
    t = weight_b / total
    red, green, blue = a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t, a[2] + (b[2] - a[2]) * t
    return round(red), round(green), round(blue), round(total)


def alpha(color: RGBA, opacity: float) -> RGBA:
    """Return `color` with its alpha multiplied by `opacity`."""
    return color[0], color[1], color[2], min(255, round(color[3] * opacity))


def premultiplied(color: RGBA) -> RGBA:
    """Return `color` as a premultiplied surface stores it."""
    red, green, blue, a = color
    return (red * a + 127) // 255, (green * a + 127) // 255, (blue * a + 127) // 255, a


def _linear(channel: int) -> float:
    return channel / 3294.6 if channel <= 10 else math.pow((channel / 255 + 0.055) / 1.055, 2.4)


def _luminance(color: RGBA) -> float:
    return 0.2126 * _linear(color[0]) + 0.7152 * _linear(color[1]) + 0.0722 * _linear(color[2])


def contrast(first: RGBA, second: RGBA) -> float:
    """Return the WCAG contrast ratio of two opaque colours, from 1 to 21."""
    a, b = _luminance(first) + 0.05, _luminance(second) + 0.05
    return max(a / b, b / a)


def opposite(color: RGBA) -> RGBA:
    """Return white or black, whichever stands out more against `color`."""
    return WHITE if contrast(WHITE, color) >= min(LEGIBLE, contrast(BLACK, color)) else BLACK


@lru_cache(256)
def readable(color: RGBA, ground: RGBA, ratio: float = LEGIBLE) -> RGBA:
    """Return `color`, lightened or darkened just enough to have that contrast with `ground`."""
    see_through = ground[3] < 128  # nothing is known of what shows through it
    if see_through or contrast(color, ground) >= ratio:
        return color
    end = opposite(ground)
    low, high = 0.0, 1.0
    for _ in range(7):
        middle = (low + high) / 2
        if contrast(mix(color, end, middle), ground) >= ratio:
            high = middle
        else:
            low = middle
    return mix(color, end, high)


def _brighten(color: RGBA, amount: float) -> RGBA:
    gain = 255 / max(*color[:3], 1)
    red, green, blue = (round(channel * gain) for channel in color[:3])
    return mix(color, (red, green, blue, color[3]), amount)


def _on(ground: RGBA) -> RGBA:
    if opposite(ground) == WHITE:
        return WHITE
    return readable(mix(ground, BLACK, 0.88), ground, 7)  # a trace of the hue looks less harsh


# Each function, the arguments that it takes (c is a colour, n a number), and an example.
_FUNCTIONS: dict[str, tuple[Callable[..., RGBA], tuple[str, ...], str]] = {
    "mix": (mix, ("cc", "ccn"), "mix(surface, accent, 0.2)"),
    "alpha": (alpha, ("cn",), "alpha(black, 0.5)"),
    "lighten": (lambda c, n: mix(c, (255, 255, 255, c[3]), n), ("cn",), "lighten(accent, 0.2)"),
    "darken": (lambda c, n: mix(c, (0, 0, 0, c[3]), n), ("cn",), "darken(accent, 0.2)"),
    "brighten": (_brighten, ("cn",), "brighten(accent, 0.5)"),
    "on": (_on, ("c",), "on(accent)"),
    "opposite": (opposite, ("c",), "opposite(text)"),
    "readable": (readable, ("cc", "ccn"), "readable(accent, surface)"),
}


def to_color(value: Any, names: Mapping[str, RGBA]) -> RGBA:
    """Return the colour that `value` describes, or raise ValueError."""
    if not isinstance(value, str):
        return _literal(value, names)
    if value in names:
        return names[value]
    if len(value) > LONGEST:
        raise ValueError(f"A colour takes at most {LONGEST} characters. Name parts in [palette].")
    text = value.strip().lower()
    if (name := text.replace("-", "_").replace(" ", "_")) in names:
        return names[name]
    if text in ("none", "transparent"):
        return CLEAR
    if call := _parse_call(text):
        return _call(*call, names)
    if len(text) in (4, 5) and text.rstrip("0123456789abcdef") == "#":
        text = "#" + "".join(digit * 2 for digit in text[1:])
    return _literal(text, names)


def _literal(value: Any, names: Mapping[str, RGBA]) -> RGBA:
    try:
        if not isinstance(value, bool):
            color = pygame.Color(tuple(value) if isinstance(value, list) else value)
            return color.r, color.g, color.b, color.a
    except (ValueError, TypeError, OverflowError):
        pass
    advice = 'Write "#rrggbb", "#rgb", [r, g, b] from 0 to 255, or a name.'
    if isinstance(value, str) and not value.startswith("#"):
        near = get_close_matches(value, pygame.colordict.THECOLORS, 1, 0.8)
        advice += " " + hint(value, {*names, *near})
    raise ValueError(f"{value!r:.80} is not a colour. {advice}")


@lru_cache(512)
def _parse_call(text: str) -> tuple[str, list[str | float]] | None:
    name, bracket, rest = text.partition("(")
    if not (name and bracket and rest.endswith(")")):
        return None
    return name.rstrip(), list(map(_argument, _arguments(rest[:-1])))


def _arguments(text: str) -> list[str]:
    """Split at the commas that no brackets enclose."""
    arguments: list[str] = []
    for piece in text.split(","):
        if arguments and arguments[-1].count("(") > arguments[-1].count(")"):
            arguments[-1] += "," + piece
        else:
            arguments.append(piece.strip())
    return arguments


def _call(name: str, arguments: list[str | float], names: Mapping[str, RGBA]) -> RGBA:
    function, signatures, example = _FUNCTIONS[checked("colour function", name, _FUNCTIONS)]
    values = [to_color(each, names) if isinstance(each, str) else each for each in arguments]
    if "".join("n" if isinstance(value, float) else "c" for value in values) not in signatures:
        raise ValueError(f"Wrong arguments for {name}(). Write it like {example}.")
    return function(*values)


def _argument(text: str) -> str | float:
    if is_plain_number(digits := text.removesuffix("%").rstrip()):
        return float(digits) / (100 if text.endswith("%") else 1)
    return text


def is_plain_number(text: str) -> bool:
    """Tell whether text is digits, with at most one point."""
    return text.replace(".", "", 1).isdecimal()
