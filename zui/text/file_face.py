"""Typefaces that `pygame.font` draws: font files, and a game's own Font objects."""

import struct
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from os import fspath, getpid
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype
from pygame import Rect, Surface
from pygame.font import Font

from zui.base import platform
from zui.base.blits import Blit
from zui.base.cache import Cache, surface_bytes
from zui.base.pixels import RGBA, WHITE, resized, silhouette, with_alpha
from zui.text.faces import REGULAR, Face, FaceOptions, Variant, nearest, trimmed

OPEN_FONT_BYTES = 256 * 1024
PROBE_SIZE = 15  # any size will do for asking about a face
NO_SUCH_CHARACTER = "\U0010ffff"

OpenFonts = Cache[tuple[Face, FaceOptions], Font]


class FontPath(NamedTuple):
    """A font file, and which face to use if it is a collection."""

    path: Path
    face: int = 0


class SdlFace(Face):
    """Measures and draws with a `pygame.font.Font`, which a subclass provides."""

    antialias = True
    _fixed: int | None = None  # the one size that the font is used at, if so

    def __init__(self) -> None:
        self._covered: Cache[str, bool] = Cache(2 << 20)
        self._advances: Cache[tuple[str, FaceOptions], int] = Cache(1 << 18)
        self._inks: Cache[tuple[str, FaceOptions], tuple[RGBA, Blit]] = Cache(2 << 20)
        self._caps: dict[tuple[int, bool], int] = {}
        self._box: tuple[int, bytes] | None = None

    def _font(self, options: FaceOptions) -> AbstractContextManager[Font]:
        raise NotImplementedError

    def _has_glyph(self, character: str) -> bool:
        """`pygame.font` does not say which glyphs a font lacks, but they all look the same."""
        self._box = self._box or self._picture(NO_SUCH_CHARACTER)
        return self._picture(character) != self._box

    def _picture(self, character: str) -> tuple[int, bytes]:
        options = FaceOptions(PROBE_SIZE)
        ink, _ = self.render(character, options, WHITE)
        return self.advance(character, options), ink.get_buffer().raw if ink.width else b""

    def covers(self, character: str) -> bool:
        if character == " " or (self.has_ascii and character.isascii()):
            return True
        if (covered := self._covered.get(character)) is None:
            covered = self._covered.put(character, self._has_glyph(character))
        return covered

    def advance(self, text: str, options: FaceOptions) -> int:
        # A word is measured for layout and again, soon after, as it is drawn.
        if (advance := self._advances.get((text, options))) is None:
            with self._font(options) as font:
                # A size includes ink that hangs over the end, and a space after it takes that up.
                advance = max(0, font.size(text + " ")[0] - font.size(" ")[0])
            if self._fixed is not None:
                advance = round(advance * options.pixels / self._fixed)
            self._advances.put((text, options), advance)
        return advance

    def cap_height(self, pixels: int, bold: bool) -> int:
        if (pixels, bold) not in self._caps:
            self._caps[pixels, bold] = super().cap_height(pixels, bold)
        return self._caps[pixels, bold]

    def render(self, text: str, options: FaceOptions, color: RGBA) -> Blit:
        if (kept := self._inks.get((text, options))) is None:
            blit = self._draw(text, options, color)
            self._inks.put((text, options), (color, blit), surface_bytes(blit[0]))
            return blit
        first, (ink, place) = kept
        if color == first or not ink.width:
            return ink, place
        # Dyeing a word is quicker than drawing it again, but emoji have colours of their own.
        if self.has_ascii or silhouette(ink, first).get_buffer().raw == ink.get_buffer().raw:
            return silhouette(ink, color), place
        return self._draw(text, options, color)

    def _draw(self, text: str, options: FaceOptions, color: RGBA) -> Blit:
        with self._font(options) as font:
            try:
                surface = font.render(text, self.antialias, color)
            except pygame.error:  # the text has no width
                return Surface((0, 0), pygame.SRCALPHA, 32), (0, 0)
            surface = surface if self.antialias else with_alpha(surface)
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
        surface = resized(surface.premul_alpha(), *size)
        return trimmed(surface, round(baseline * zoom), premultiply=False)


class FileFace(SdlFace):
    """A family of font files: outlines, a pixel font or colour emoji."""

    def __init__(
        self,
        files: Mapping[Variant, FontPath],
        fonts: OpenFonts,
        pixel_size: int | None = None,
        antialias: bool = True,
        has_ascii: bool = False,
    ) -> None:
        super().__init__()
        self.native = self._fixed = pixel_size
        self.antialias, self.has_ascii = antialias and pixel_size is None, has_ascii
        self._files, self._fonts = files, fonts
        self._character_map: pygame.freetype.Font | None = None
        if not has_ascii and pixel_size is None:
            # Colour emoji come in one large size, whatever is asked for.
            height = self._open(FaceOptions(PROBE_SIZE)).get_height()
            if height > 3 * PROBE_SIZE and height == self._open(FaceOptions(8)).get_height():
                self._fixed = round(height / 1.15)

    def _has_glyph(self, character: str) -> bool:
        """Ask `pygame.freetype` where it works, which is quicker than drawing."""
        if not platform.has_freetype():
            return super()._has_glyph(character)
        if self._character_map is not None:
            with suppress(RuntimeError):  # pygame has quit since it was opened
                return self._character_map.get_metrics(character)[0] is not None
        font = self._character_map = _character_map(self._files[REGULAR])
        if font.scalable:  # colour emoji open at their one size, and refuse any other
            font.size = PROBE_SIZE
        return font.get_metrics(character)[0] is not None

    def _font(self, options: FaceOptions) -> AbstractContextManager[Font]:
        if self._fixed is not None:
            options = FaceOptions(self._fixed, *options[1:])
        try:
            font = self._fonts[self, options]
            font.get_height()  # raises if pygame has quit since the font was opened
        except (KeyError, pygame.error):
            font = self._fonts.put((self, options), self._open(options), OPEN_FONT_BYTES)
        return nullcontext(font)

    def _open(self, options: FaceOptions) -> Font:
        is_bold, is_italic = variant = nearest(self._files, options)
        file = self._files[variant]
        font = _open_font(_with_face_first(file) if file.face else file.path, options.pixels)
        # Thickening letters that are made of whole pixels would close their gaps.
        if options.bold and not is_bold and self.antialias:
            font.bold = True
        if options.italic and not is_italic:
            font.italic = True
        _set_shaping(font, options)
        return font


class BorrowedFace(SdlFace):
    """A game's own `pygame.Font`, which is resized for each use and then put back as it was."""

    def __init__(self, font: Font) -> None:
        super().__init__()
        self._borrowed = font
        self._box = self._picture(NO_SUCH_CHARACTER)  # now, so that a dead Font is refused at once

    @contextmanager
    def _font(self, options: FaceOptions) -> Iterator[Font]:
        font = self._borrowed
        try:
            before = font.point_size, font.bold, font.italic
        except pygame.error as error:
            raise ValueError(
                "A pygame.Font stops working when pygame quits. Open it again, or give its path."
            ) from error
        try:
            font.point_size = options.pixels
            font.bold, font.italic = font.bold or options.bold, font.italic or options.italic
            _set_shaping(font, options)
            yield font
        finally:
            font.point_size, font.bold, font.italic = before
            if options.script:
                font.set_script("Zzzz")  # unknown, as in a new font
            if options.rtl:
                font.set_direction(pygame.DIRECTION_LTR)


def open_checked(file: FontPath) -> None:
    """Try a face, and raise a ValueError that says what is wrong with its file."""
    if platform.has_freetype():
        _character_map(file)
    else:
        _open_font(file.path, PROBE_SIZE)
        _check_face(file)


def _open_font(path: Path, pixels: int) -> Font:
    pygame.font.init()
    try:
        font = pygame.font.Font(fspath(path), pixels)
        font.size(" ")  # pygame opens any file, and most other calls crash if it is no font
    except (OSError, ValueError, pygame.error) as error:
        raise _unreadable(path) from error
    return font


def _character_map(file: FontPath) -> pygame.freetype.Font:
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(file.path)
    except (OSError, ValueError, pygame.error) as error:
        raise _unreadable(file.path) from error
    if not file.face:
        return font
    _check_face(file)
    try:
        return pygame.freetype.Font(file.path, font_index=file.face)
    except (OSError, pygame.error) as error:
        raise _unreadable(file.path) from error


def _check_face(file: FontPath) -> None:
    with file.path.open("rb") as stream:
        kind, count = struct.unpack(">4s4xI", stream.read(12))
    if not 0 <= file.face < (count := count if kind == b"ttcf" else 1):
        raise ValueError(f"{file.path} has no face {file.face}. Its faces are 0 to {count - 1}.")


def _with_face_first(file: FontPath) -> Path:
    """Return a copy of a collection that lists one face first, as `pygame.font` opens no other.

    It stays in the user's cache, because Windows could not delete it while it is open.
    """
    import platformdirs

    open_checked(file)
    status = file.path.stat()
    name = f"{file.path.stem}-{status.st_size}-{status.st_mtime_ns}-{file.face}.ttc"
    copy = platformdirs.user_cache_path("zui", appauthor=False, ensure_exists=True) / name
    if not copy.exists():
        data = bytearray(file.path.read_bytes())
        data[12:16] = data[12 + 4 * file.face : 16 + 4 * file.face]
        unfinished = copy.with_suffix(f".{getpid()}")
        unfinished.write_bytes(data)
        unfinished.replace(copy)
    return copy


def _unreadable(path: Path) -> ValueError:
    cause = "it is not a font" if path.is_file() else "there is no such file"
    return ValueError(f"Cannot open the font {path}: {cause}. Use a TTF, OTF or BMFont file.")


def _set_shaping(font: Font, options: FaceOptions) -> None:
    if options.script:
        font.set_script(options.script)
    if options.rtl:
        font.set_direction(pygame.DIRECTION_RTL)


def _drop(font: Font, text: str, rtl: bool) -> int:
    """Return how far SDL pushed text down to fit its tall accents, by where a full stop lands."""

    def foot(sample: str) -> int:
        surface = font.render(sample, True, WHITE)
        width = font.size(".")[0]
        end = Rect(0 if rtl else surface.width - width, 0, width, surface.height)
        return surface.subsurface(end.clip(surface.get_rect())).get_bounding_rect().bottom

    return foot(text + "    .") - foot("    .") if font.size(".")[0] else 0
