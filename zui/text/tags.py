"""Markup's syntax: reads a template into tokens, and says what each tag means."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pygame import Color

from zui.base.geometry import TEXT_ALIGN
from zui.base.pixels import BLACK, RGBA
from zui.text.parts import Format

DEEPEST = 32  # tags inside one another; deeper ones show as text
LONGEST_KEPT = 600  # characters of markup that are worth caching
SINGLE = ("sprite", "pause")
PAIRED = {"b", "i", "u", "s", "font", "color", "size", "outline", "shadow", "link"}
PAIRED |= {"wave", "shake", "typewriter", "align", *TEXT_ALIGN}

_FIELD = r"\{(\w{1,100})(?::([^{}\[\]]{0,20}))?\}"
_TOKEN = rf"\[\[|\{{\{{|\}}\}}|\[(/?)([A-Za-z]{{1,12}})(?: *=([^\[\]\n]{{0,500}}))?\]|{_FIELD}"
_fields, _tokens = re.compile(_FIELD).finditer, re.compile(_TOKEN).finditer


class Placeholder(NamedTuple):
    """A placeholder, such as {gold:,}."""

    name: str
    spec: str
    source: str


class Tag(NamedTuple):
    """A tag that stands alone, or one of a matched pair."""

    name: str
    argument: str
    closes: bool
    source: str


Token = str | Placeholder | Tag


def tokens(template: str) -> list[Token]:
    """Read a template. Unknown tags, and those that lack their partner, come back as text."""
    return (_tokenize if len(template) > LONGEST_KEPT else _tokenize_once)(template)


def _tokenize(template: str) -> list[Token]:
    found: list[Token] = []
    opened: list[tuple[int, Tag]] = []
    position = 0
    for match in _tokens(template):
        source = match[0]
        found.append(template[position : match.start()])
        position = match.end()
        slash, name, argument, field, spec = match.groups("")
        tag = Tag(name.lower(), argument.strip(), bool(slash), source)
        if field:
            found.append(Placeholder(field, spec, source))
        elif not name:
            found.append(source[0])
        elif tag.name in SINGLE and not slash:
            found.append(tag)
        elif slash and not argument and any(other.name == tag.name for _, other in opened):
            index, partner = opened.pop()
            while partner.name != tag.name:
                index, partner = opened.pop()
            found[index] = partner
            found.append(tag)
        else:
            if tag.name in PAIRED and not slash and len(opened) < DEEPEST:
                opened.append((len(found), tag))
            found.append(source)
    found.append(template[position:])
    return [token for token in found if token]


_tokenize_once = lru_cache(256)(_tokenize)  # a template's values change far more often than it does


@lru_cache(256)
def placeholders(argument: str) -> list[str | Placeholder]:
    """Read the placeholders in a tag's argument."""
    parts: list[str | Placeholder] = []
    position = 0
    for match in _fields(argument):
        parts += argument[position : match.start()], Placeholder(match[1], match[2] or "", match[0])
        position = match.end()
    return [*parts, argument[position:]]


def apply_tag(outer: Format, name: str, argument: str, palette: Mapping[str, RGBA]) -> Format:
    """Return the format inside a tag. Raises ValueError if its argument makes no sense."""
    values = [value.strip() for value in argument.split(",")] if argument else []
    match name, values:
        case "b", []:
            return outer._replace(bold=True)
        case "i", []:
            return outer._replace(italic=True)
        case "u", []:
            return outer._replace(underline=True)
        case "s", []:
            return outer._replace(strikethrough=True)
        case "font", [value]:
            return outer._replace(font=value)
        case ("align", [side]) | (side, []) if side.lower() in TEXT_ALIGN:
            return outer._replace(align=TEXT_ALIGN[side.lower()])
        case "color", [value]:
            return outer._replace(color=color(value, palette))
        case "size", [value] if value.endswith("%"):
            return outer._replace(zoom=min(32, outer.zoom * number(value[:-1], 1, 3200) / 100))
        case "size", [value]:
            return outer._replace(size=number(value, 1, 512), zoom=1)
        case "outline", [] | [_] | [_, _]:
            ink = color(values[0], palette) if values else BLACK
            return outer._replace(outline=(ink, number(values[1], 0, 16) if values[1:] else 1))
        case "shadow", [] | [_] | [_, _, _]:
            ink = color(values[0], palette) if values else (0, 0, 0, 200)
            dx, dy = [number(value, -64, 64) for value in values[1:]] or (1, 1)
            return outer._replace(shadow=(ink, dx, dy))
        case "link", [_, *_]:
            return outer._replace(link=argument, color=None)
        case "wave", [] | [_]:
            return outer._replace(wave=number(argument or "2", 0, 64))
        case "shake", [] | [_]:
            return outer._replace(shake=number(argument or "1", 0, 64))
        case "typewriter", [] | [_]:
            return outer._replace(speed=number(argument or "40", 0.01, 1e6))
    raise ValueError(argument)


def number(text: str, least: float, most: float) -> float:
    """Read a number within bounds."""
    value = float(text)
    if not least <= value <= most:
        raise ValueError(text)
    return value


def color(text: str, palette: Mapping[str, RGBA]) -> RGBA:
    """Read a palette name, #rgb, or anything that pygame takes for a colour."""
    try:
        return palette[text.lower()]
    except KeyError:
        return _pygame_color(text)


@lru_cache(256)
def _pygame_color(text: str) -> RGBA:
    if text.startswith("#") and len(text) in (4, 5):
        text = "#" + "".join(digit * 2 for digit in text[1:])
    if not (text.isascii() and text.isprintable()):
        raise ValueError(text)
    red, green, blue, alpha = Color(text)
    return red, green, blue, alpha
