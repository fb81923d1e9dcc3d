"""Parts: stretches of text, sprites and pauses, each with the format that its tags ask for."""

from collections.abc import Iterator
from typing import NamedTuple

from zui.base.pixels import RGBA

LONGEST = 100_000  # characters of a caption; the rest shows as an ellipsis
MARKER = "\x01"  # stands for the next sprite of `caption_ext`


class Format(NamedTuple):
    """What the tags around a stretch of text ask for."""

    bold: bool = False
    italic: bool = False
    underline: bool = False
    strikethrough: bool = False
    font: str | None = None
    align: float | None = None  # the fraction of the way across its box that each line goes
    color: RGBA | None = None
    size: float | None = None  # in UI units
    zoom: float = 1
    outline: tuple[RGBA, float] | None = None
    shadow: tuple[RGBA, float, float] | None = None
    link: str | None = None
    wave: float = 0
    shake: float = 0
    isolated: bool = False  # whether its direction is kept from turning the text around it
    speed: float = 0  # graphemes a second, for a typewriter


class SpriteTag(NamedTuple):
    """A sprite by name, or with no name the next entry of `caption_ext`. With no frame it plays."""

    name: str | None
    frame: int | None = None


Part = tuple[str | SpriteTag | float, Format]  # a number is a pause, in seconds


def marked(text: str, form: Format) -> Iterator[Part]:
    """Split text at its markers, each of which becomes a sprite."""
    for index, part in enumerate(text.split(MARKER)):
        if index:
            yield SpriteTag(None), form
        if part:
            yield part, form
