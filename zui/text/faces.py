"""The interface of a typeface, and typefaces from font files."""

from contextlib import suppress
from io import BytesIO
from os import fspath
from os.path import getsize
from typing import Any, NamedTuple

import pygame
import pygame.freetype
from pygame import Rect, Surface

from zui.base.blits import Blit
from zui.base.cache import Cache
from zui.base.pixels import RGBA, WHITE, resized, with_alpha
from zui.text.style import FontFile

LARGEST = 512  # pixels; glyphs stop growing here, so that no zoom can exhaust memory
OPEN_FONT_BYTES = 256 * 1024
LARGEST_READ = 1 << 20  # bytes; a larger font file stays on the disk
PROBE_SIZE = 15  # any size will do for asking about a face


class FaceOptions(NamedTuple):
    """The size, in pixels, and the style, direction and script that a face is set in."""

    pixels: int
    bold: bool = False
    italic: bool = False
    rtl: bool = False
    script: str = ""


OpenFonts = Cache[tuple["Face", FaceOptions], pygame.font.Font]


class Face:
    """A typeface that can measure and draw text at any size."""

    native: int | None = None  # the size of a face that only comes in whole multiples
    has_ascii = False  # whether it is known to have every ASCII character

    def pixels(self, size: float, scale: float) -> int:
        """Return the size to draw at. It errs low, so that text keeps to the room that it got."""
        if self.native is None:
            return max(1, min(LARGEST, int(size * scale + 0.25)))
        multiple = int(max(1, round(size / self.native)) * scale + 0.01)
        return self.native * max(1, min(multiple, LARGEST // self.native))

    def covers(self, character: str) -> bool:
        """Tell whether the face has a glyph for a character."""
        raise NotImplementedError

    def advance(self, text: str, options: FaceOptions) -> int:
        """Return how far text moves the pen."""
        raise NotImplementedError

    def render(self, text: str, options: FaceOptions, color: RGBA) -> Blit:
        """Draw text in an opaque colour: its ink, premultiplied, placed from the baseline."""
        raise NotImplementedError

    def cap_height(self, pixels: int, bold: bool) -> int:
        """Return the height of capital letters, by which text is centred."""
        surface, (_, top) = self.render("H", FaceOptions(pixels, bold), WHITE)
        solid = surface.get_bounding_rect(96)
        return -top - solid.top if solid and self.covers("H") else round(pixels * 0.7)


class FileFace(Face):
    """A face in a font file: outlines, a pixel font or colour emoji."""

    def __init__(self, file: FontFile, fonts: OpenFonts, is_bundled: bool = False) -> None:
        self.native = file.pixel_size
        self.has_ascii = is_bundled
        self._file = file
        self._fonts = fonts
        self._contents: dict[str, bytes] = {}
        self._covered: Cache[str, bool] = Cache(2 << 20)
        self._advances: Cache[tuple[str, FaceOptions], int] = Cache(1 << 18)
        self._caps: dict[tuple[int, bool], int] = {}
        self._character_map: pygame.freetype.Font | None = None
        self._fixed = file.pixel_size  # the one size that the file is opened at, if so
        if not is_bundled and self._fixed is None:
            # Colour emoji come in one large size, whatever is asked for.
            height = self._font(FaceOptions(PROBE_SIZE)).get_height()
            if height > 3 * PROBE_SIZE and height == self._open(FaceOptions(8)).get_height():
                self._fixed = round(height / 1.15)

    def covers(self, character: str) -> bool:
        if character == " " or (self.has_ascii and character.isascii()):
            return True
        if (covered := self._covered.get(character)) is None:
            covered = self._covered.put(character, self._has_glyph(character))
        return covered

    def _has_glyph(self, character: str) -> bool:
        """Ask `pygame.freetype`, since `pygame.font` does not say which glyphs a font lacks."""
        if self._character_map is not None:
            with suppress(RuntimeError):  # pygame has quit since it was opened
                return self._character_map.get_metrics(character)[0] is not None
        pygame.freetype.init()
        font = self._character_map = pygame.freetype.Font(self._stream(fspath(self._file.path)))
        if font.scalable:  # colour emoji open at their one size, and refuse any other
            font.size = PROBE_SIZE
        return font.get_metrics(character)[0] is not None

    def advance(self, text: str, options: FaceOptions) -> int:
        # A word is measured for layout and again, soon after, as it is drawn.
        if (advance := self._advances.get((text, options))) is None:
            size = self._font(options).size
            # A size includes ink that hangs over the end, and a space after it takes that up.
            advance = max(0, size(text + " ")[0] - size(" ")[0])
            if self._fixed is not None:
                advance = round(advance * options.pixels / self._fixed)
            self._advances.put((text, options), advance)
        return advance

    def cap_height(self, pixels: int, bold: bool) -> int:
        if (pixels, bold) not in self._caps:
            self._caps[pixels, bold] = super().cap_height(pixels, bold)
        return self._caps[pixels, bold]

    def render(self, text: str, options: FaceOptions, color: RGBA) -> Blit:
        font = self._font(options)
        try:
            surface = font.render(text, self.native is None, color)
        except pygame.error:  # the text has no width
            return Surface((0, 0), pygame.SRCALPHA), (0, 0)
        baseline = font.get_ascent()
        # A tail such as g's makes it taller too, but then outlines stay clear of the top.
        if surface.height > font.get_height() and (
            self._fixed is not None or surface.get_bounding_rect().top < 3
        ):
            baseline += _drop(font, text, options.rtl)
        if self._fixed is None:
            return trimmed(surface, baseline)
        zoom = options.pixels / self._fixed
        size = round(surface.width * zoom), round(surface.height * zoom)
        surface = resized(with_alpha(surface).premul_alpha(), *size)
        return trimmed(surface, round(baseline * zoom), premultiply=False)

    def _font(self, options: FaceOptions) -> pygame.font.Font:
        if self._fixed is not None:
            options = FaceOptions(self._fixed, *options[1:])
        try:
            font = self._fonts[self, options]
            font.get_height()  # raises if pygame has quit since the font was opened
        except (KeyError, pygame.error):
            font = self._fonts.put((self, options), self._open(options), OPEN_FONT_BYTES)
        return font

    def _open(self, options: FaceOptions) -> pygame.font.Font:
        file = self._file
        path = fspath(file.bold if options.bold and file.bold else file.path)
        pygame.font.init()
        try:
            font = pygame.font.Font(self._stream(path), options.pixels)
            font.size(" ")  # pygame opens any file, and most other calls crash if it is no font
        except (OSError, ValueError, pygame.error) as error:
            raise ValueError(
                f"Cannot open the font {path!r} ({error}). Give the path of a TTF or OTF file."
            ) from error
        if options.bold and not file.bold:
            font.bold = True
        if options.italic:
            font.italic = True
        if options.script:
            font.set_script(options.script)
        if options.rtl:
            font.set_direction(pygame.DIRECTION_RTL)
        return font

    def _stream(self, path: str) -> Any:
        """Return what to open a font from: a small file is kept in memory."""
        if path not in self._contents:
            if getsize(path) > LARGEST_READ:
                return path
            with open(path, "rb") as file:
                self._contents[path] = file.read()
        return BytesIO(self._contents[path])


def _drop(font: pygame.font.Font, text: str, rtl: bool) -> int:
    """Return how far SDL pushed text down to fit its tall accents, by where a full stop lands."""

    def foot(sample: str) -> int:
        surface = font.render(sample, True, WHITE)
        width = font.size(".")[0]
        end = Rect(0 if rtl else surface.width - width, 0, width, surface.height)
        return surface.subsurface(end.clip(surface.get_rect())).get_bounding_rect().bottom

    return foot(text + "    .") - foot("    .") if font.size(".")[0] else 0


def trimmed(glyphs: Surface, baseline: int, premultiply: bool = True) -> Blit:
    """Return a copy of just the ink of some glyphs, placed from the start of their baseline."""
    area = glyphs.get_bounding_rect()
    if not area:
        return Surface((0, 0), pygame.SRCALPHA), (0, 0)
    ink = glyphs.subsurface(area)
    return ink.premul_alpha() if premultiply else ink.copy(), (area.x, area.y - baseline)
