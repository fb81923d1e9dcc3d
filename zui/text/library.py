"""Opens fonts of every kind, and knows those that zui bundles."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from pygame.font import Font

import zui_fonts
from zui.base.cache import Cache
from zui.base.files import find_file
from zui.base.pixels import WHITE
from zui.text import bmfont, system
from zui.text.bitmap_face import BitmapFace
from zui.text.faces import REGULAR, Face, FaceOptions, Variant
from zui.text.file_face import OPEN_FONT_BYTES, BorrowedFace, FileFace, FontPath, OpenFonts
from zui.text.sheets import cut_sheet
from zui.text.style import BitmapFont, FontFile, FontSource, SystemFont
from zui_fonts import FOLDER

MOST_WARNINGS = 20  # a page in a script that no font has must not flood the console

BUNDLED: dict[str, tuple[FontFile, ...]] = {
    "default": (),  # it ends every chain
    "pixel": tuple(
        FontFile(FOLDER / name, None, 8) for name in ("Galmuri7.ttf", "Tiny5-Regular.ttf")
    ),
    "fantasy": (FontFile(FOLDER / "Philosopher-Regular.ttf", FOLDER / "Philosopher-Bold.ttf"),),
}


def variant_files(font: FontFile) -> dict[Variant, FontPath]:
    """Return the file of each style that a font has."""
    others = {(True, False): font.bold, (False, True): font.italic, (True, True): font.bold_italic}
    files = {REGULAR: FontPath(Path(font.path), font.face)}
    for variant, name in others.items():
        if name:  # the collections of one family list their faces in the same order
            is_collection = Path(name).suffix.lower() in (".ttc", ".otc")
            files[variant] = FontPath(Path(name), font.face if is_collection else 0)
    return files


def open_bmfont(font: FontFile) -> BitmapFace | None:
    """Return the face of a BMFont, or None for any other font file."""
    if Path(font.path).suffix.lower() not in bmfont.SUFFIXES:
        return None
    weights = {
        variant: bmfont.read_bmfont(find_file(Path(), file.path), font.tint)
        for variant, file in variant_files(font).items()
    }
    return BitmapFace(weights, font.smooth)


class FontLibrary:
    """The faces that one typesetter has opened."""

    def __init__(self) -> None:
        self._fonts: OpenFonts = Cache(64 * OPEN_FONT_BYTES)
        self._faces: Cache[FontSource, Face | None] = Cache(64 * OPEN_FONT_BYTES)
        self._families: dict[str, Face | None] = {}
        self._found: Cache[str, Face | None] = Cache(2 << 20)
        self._warned: set[str] = set()
        self.bundled = self._file_face(FontFile(zui_fonts.REGULAR, zui_fonts.BOLD))

    @cached_property
    def installed(self) -> system.InstalledFonts:
        """The system's fonts, which are listed only once one is needed."""
        return system.InstalledFonts()

    def face(self, source: FontSource) -> Face | None:
        """Open a font. A system font that is not installed gives None."""
        if source in self._faces:
            return self._faces[source]
        return self._faces.put(source, self._open(source), OPEN_FONT_BYTES)

    def system_face(self, grapheme: str) -> Face | None:
        """Return an installed face that has a grapheme."""
        if grapheme in self._found:
            return self._found[grapheme]
        # A font that SDL can measure but not draw, such as vector emoji, leaves a blank.
        usable = (
            face
            for face in self._fallbacks(grapheme)
            if face.has(grapheme)
            and (grapheme.isspace() or face.render(grapheme, FaceOptions(16), WHITE)[0].width)
        )
        return self._found.put(grapheme, next(usable, None), 4 * len(grapheme))

    def warn_once(self, message: str) -> None:
        """Warn of a font or a glyph that is missing."""
        if message not in self._warned and len(self._warned) < MOST_WARNINGS:
            self._warned.add(message)
            warnings.warn(message, stacklevel=2)

    def _open(self, source: FontSource) -> Face | None:
        if isinstance(source, Face):
            return source
        if isinstance(source, Font):
            return BorrowedFace(source)
        if isinstance(source, BitmapFont):
            return BitmapFace({REGULAR: cut_sheet(source)}, source.smooth)
        if isinstance(source, SystemFont):
            files = self.installed.named(source.name)
            return (
                FileFace(files, self._fonts, source.pixel_size, source.antialias) if files else None
            )
        file = source if isinstance(source, FontFile) else FontFile(source)
        return open_bmfont(file) or self._file_face(file)

    def _file_face(self, file: FontFile) -> FileFace:
        is_ours = Path(file.path).parent == FOLDER
        return FileFace(variant_files(file), self._fonts, file.pixel_size, file.antialias, is_ours)

    def _fallbacks(self, grapheme: str) -> Iterator[Face]:
        for family in system.families(grapheme):
            if family not in self._families:
                self._families[family] = None
                if files := self.installed.fallback(family):
                    with suppress(ValueError):  # an unreadable font is as good as none
                        self._families[family] = FileFace(files, self._fonts)
            if face := self._families[family]:
                yield face
