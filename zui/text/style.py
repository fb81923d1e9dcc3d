"""How text looks. Everything here is plain, hashable data."""

from os import PathLike
from typing import Literal, NamedTuple

from pygame import Surface

from zui.base.pixels import RGBA

FilePath = str | PathLike[str]
Palette = tuple[tuple[str, RGBA], ...]


class FontFile(NamedTuple):
    """A TTF or OTF file, and the file of its bold weight. Without one, bold is synthesised.

    A pixel font states its native `pixel_size`, and is drawn without anti-aliasing at whole
    multiples of it.
    """

    path: FilePath
    bold: FilePath | None = None
    pixel_size: int | None = None


class BitmapFont(NamedTuple):
    """A font cut from a picture whose cells, of size `cell`, show `characters` in reading order.

    A `proportional` glyph is as wide as its ink plus `spacing`; any other is as wide as its cell.
    `baseline` counts from the cell's top, and defaults to the foot of the "H". The text colour
    multiplies the picture, so draw glyphs in white. It is shown at whole multiples of its size.
    """

    image: Surface | FilePath
    characters: str
    cell: tuple[int, int]
    proportional: bool = True
    spacing: int = 1
    baseline: int | None = None


FontSource = FilePath | FontFile | BitmapFont


class TextStyle(NamedTuple):
    """Everything that decides how a caption looks. Lengths are in UI units."""

    fonts: tuple[FontSource, ...] = ()  # tried in order, before the bundled font and the system's
    size: float = 16
    bold: bool = False
    italic: bool = False
    color: RGBA = (255, 255, 255, 255)
    outline: tuple[RGBA, float] | None = None  # colour and width
    shadow: tuple[RGBA, float, float] | None = None  # colour, dx and dy
    line_height: float = 1.3  # as a multiple of `size`
    sprite_align: Literal["top", "center"] = "top"
    opacity: float = 1  # dims text and sprites alike
    link_color: RGBA = (110, 168, 254, 255)
    colors: Palette = ()  # (name, colour) pairs for markup such as [color=accent]
    underline: bool = False
