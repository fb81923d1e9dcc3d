"""How text looks. Everything here is plain, hashable data."""

from typing import Literal, NamedTuple

from pygame import Surface
from pygame.font import Font

from zui.base.files import FilePath
from zui.base.pixels import RGBA
from zui.text.faces import Face

Palette = tuple[tuple[str, RGBA], ...]


class FontFile(NamedTuple):
    """A TTF, OTF or BMFont file, and the files of its other styles, or else they are synthesised.

    A pixel font states its native `pixel_size`, and is drawn without anti-aliasing at whole
    multiples of it. `face` picks one face of a collection, counting from 0. `tint` and `smooth` are
    for a BMFont, and mean what they do for a `BitmapFont`.
    """

    path: FilePath
    bold: FilePath | None = None
    pixel_size: int | None = None
    italic: FilePath | None = None
    bold_italic: FilePath | None = None
    face: int = 0
    antialias: bool = True
    tint: bool | None = None
    smooth: bool = False


class SystemFont(NamedTuple):
    """An installed font, such as "Arial". Where it is not installed, the next font is used."""

    name: str
    pixel_size: int | None = None
    antialias: bool = True


class BitmapFont(NamedTuple):
    """A font cut from a picture that shows `characters` in reading order.

    The glyphs lie in cells of size `cell`, or in one row, parted by columns of the `separator`
    colour. In cells, a `proportional` glyph is as wide as its ink plus `spacing`, and any other is
    as wide as its cell. `baseline` counts from the top, and defaults to the foot of the "H".
    Pixels of the `color_key` are see-through.

    Grey glyphs take the text colour and coloured ones keep their own, unless `tint` says otherwise.
    The font is shown at whole multiples of its size, unless it is `smooth`.
    """

    image: Surface | FilePath
    characters: str
    cell: tuple[int, int] | None = None
    proportional: bool = True
    spacing: int = 1
    baseline: int | None = None
    separator: str | tuple[int, ...] | None = None
    color_key: str | tuple[int, ...] | None = None
    tint: bool | None = None
    smooth: bool = False


FontSource = FilePath | FontFile | SystemFont | BitmapFont | Font | Face
NamedFonts = tuple[tuple[str, tuple[FontSource, ...]], ...]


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
    strikethrough: bool = False
    named_fonts: NamedFonts = ()  # (name, fonts) pairs for markup such as [font=runes]
