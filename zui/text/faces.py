"""Typefaces behind one small interface, and those from font files."""

import sys
from io import BytesIO
from os import fspath
from os.path import getsize
from typing import Any, NamedTuple

import pygame
from pygame import Rect, Surface

from zui.base.blits import Blit
from zui.base.cache import Cache
from zui.base.pixels import RGBA, WHITE, resized, with_alpha
from zui.text.style import FontFile

LARGEST = 512  # pixels; glyphs stop growing here, so that no zoom can exhaust memory
OPEN_FONT_BYTES = 256 * 1024
LARGEST_READ = 1 << 20  # bytes; a larger font file stays on the disk
PROBE_SIZE = 15  # the default size of text, so that asking for a glyph seldom opens a font
NO_SUCH_CHARACTER = "\U0010ffff"


class Setting(NamedTuple):
    """One way to use a face. `pixels` is its size."""

    pixels: int
    bold: bool = False
    italic: bool = False
    rtl: bool = False
    script: str = ""


OpenFonts = Cache[tuple["Face", Setting], pygame.font.Font]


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

    def advance(self, text: str, setting: Setting) -> int:
        """Return how far text moves the pen."""
        raise NotImplementedError

    def render(self, text: str, setting: Setting, color: RGBA) -> Blit:
        """Draw text in an opaque colour: its ink, premultiplied, placed from the baseline."""
        raise NotImplementedError

    def cap_height(self, pixels: int, bold: bool) -> int:
        """Return the height of capital letters, by which text is centred."""
        surface, (_, top) = self.render("H", Setting(pixels, bold), WHITE)
        solid = surface.get_bounding_rect(96)
        return -top - solid.top if solid and self.covers("H") else round(pixels * 0.7)


class FileFace(Face):
    """A face in a font file: outlines, a pixel font or colour emoji."""

    def __init__(self, file: FontFile, fonts: OpenFonts, is_bundled: bool = False) -> None:
        self.native = file.pixel_size
        self.has_ascii = self._is_bundled = is_bundled
        self._file = file
        self._fonts = fonts
        self._contents: dict[str, bytes] = {}
        self._covered: Cache[str, bool] = Cache(2 << 20)
        self._advances: Cache[tuple[str, Setting], int] = Cache(1 << 18)
        self._caps: dict[tuple[int, bool], int] = {}
        self._box: tuple[tuple[int, int], bytes] | None = None  # what a missing glyph looks like
        self._fixed = file.pixel_size  # the one size that the file is opened at, if so
        if not is_bundled and self._fixed is None:
            # Colour emoji come in one large size, whatever is asked for.
            height = self._font(Setting(PROBE_SIZE)).get_height()
            if height > 3 * PROBE_SIZE and height == self._open(Setting(8)).get_height():
                self._fixed = round(height / 1.15)

    def covers(self, character: str) -> bool:
        if character == " " or (self.has_ascii and character.isascii()):
            return True
        covered = self._covered.get(character)
        if covered is None:
            # pygame cannot say what a font lacks, but all that it lacks looks the same.
            font = self._font(Setting(PROBE_SIZE))
            if self._box is None:
                self._box = font.size(NO_SUCH_CHARACTER), _look(font, NO_SUCH_CHARACTER)
            covered = font.size(character) != self._box[0] or _look(font, character) != self._box[1]
            self._covered.put(character, covered)
        return covered

    def advance(self, text: str, setting: Setting) -> int:
        # A word is measured for layout and again, soon after, as it is drawn.
        if (advance := self._advances.get((text, setting))) is None:
            size = self._font(setting).size
            # A size includes ink that hangs over the end, and a space after it takes that up.
            advance = max(0, size(text + " ")[0] - size(" ")[0])
            if self._fixed is not None:
                advance = round(advance * setting.pixels / self._fixed)
            self._advances.put((text, setting), advance)
        return advance

    def cap_height(self, pixels: int, bold: bool) -> int:
        if (pixels, bold) not in self._caps:
            self._caps[pixels, bold] = super().cap_height(pixels, bold)
        return self._caps[pixels, bold]

    def render(self, text: str, setting: Setting, color: RGBA) -> Blit:
        font = self._font(setting)
        try:
            surface = font.render(text, self.native is None, color)
        except pygame.error:  # the text has no width
            return Surface((0, 0), pygame.SRCALPHA), (0, 0)
        baseline = font.get_ascent()
        # A tail such as g's makes it taller too, but then outlines stay clear of the top.
        if surface.height > font.get_height() and (
            self._fixed is not None or surface.get_bounding_rect().top < 3
        ):
            baseline += _drop(font, text, setting.rtl)
        if self._fixed is None:
            return trimmed(surface, baseline)
        zoom = setting.pixels / self._fixed
        size = round(surface.width * zoom), round(surface.height * zoom)
        surface = resized(with_alpha(surface).premul_alpha(), *size)
        return trimmed(surface, round(baseline * zoom), premultiply=False)

    def _font(self, setting: Setting) -> pygame.font.Font:
        if self._fixed is not None:
            setting = Setting(self._fixed, *setting[1:])
        try:
            font = self._fonts[self, setting]
            font.get_height()  # raises if pygame has quit since the font was opened
        except (KeyError, pygame.error):
            font = self._fonts.put((self, setting), self._open(setting), OPEN_FONT_BYTES)
        return font

    def _open(self, setting: Setting) -> pygame.font.Font:
        file = self._file
        path = fspath(file.bold if setting.bold and file.bold else file.path)
        pygame.font.init()
        try:
            font = pygame.font.Font(self._stream(path), setting.pixels)
            font.size(" ")  # pygame opens any file, and most other calls crash if it is no font
        except (OSError, ValueError, pygame.error) as error:
            raise ValueError(
                f"Cannot open the font {path!r} ({error}). Give the path of a TTF or OTF file."
            ) from error
        if setting.bold and not file.bold:
            font.bold = True
        if setting.italic:
            font.italic = True
        if setting.script:
            font.set_script(setting.script)
        if setting.rtl:
            font.set_direction(pygame.DIRECTION_RTL)
        return font

    def _stream(self, path: str) -> Any:
        """Return what to open a font from. From a path, system calls double each glyph's cost."""
        # Mapping reads only what is used, but would crash if the file were saved over.
        if self._is_bundled and sys.platform != "emscripten":
            import mmap

            with open(path, "rb") as file:
                return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        if path not in self._contents:
            if getsize(path) > LARGEST_READ:
                return path
            with open(path, "rb") as file:
                self._contents[path] = file.read()
        return BytesIO(self._contents[path])


def _look(font: pygame.font.Font, character: str) -> bytes:
    if not font.size(character)[0]:
        return b""
    return pygame.image.tobytes(font.render(character, True, WHITE), "RGBA")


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
