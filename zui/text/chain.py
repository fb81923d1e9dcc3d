"""Font chains: each grapheme is drawn by the first face that has it."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path

import zui_fonts
from zui.base.cache import Cache
from zui.base.pixels import WHITE
from zui.text import system
from zui.text.characters import EMOJI_STYLE, graphemes, needs_no_glyph
from zui.text.faces import OPEN_FONT_BYTES, Face, FaceOptions, FileFace, OpenFonts
from zui.text.sheet_face import SheetFace
from zui.text.style import BitmapFont, FontFile, FontSource

MOST_WARNINGS = 20  # a page in a script that no font has must not flood the console


class FontLibrary:
    """The faces that one typesetter has opened."""

    def __init__(self) -> None:
        self._fonts: OpenFonts = Cache(64 * OPEN_FONT_BYTES)
        self._faces: Cache[FontSource, Face] = Cache(64 * OPEN_FONT_BYTES)
        self._families: dict[str, Face | None] = {}
        self._found: Cache[str, Face | None] = Cache(2 << 20)
        self._warned: set[str] = set()
        bundled = FontFile(zui_fonts.REGULAR, zui_fonts.BOLD)
        self.bundled = FileFace(bundled, self._fonts, is_bundled=True)

    def face(self, source: FontSource) -> Face:
        """Open a font of a theme."""
        face = self._faces.get(source)
        if face is None:
            if isinstance(source, BitmapFont):
                face = SheetFace(source)
            else:
                file = source if isinstance(source, FontFile) else FontFile(source)
                ours = Path(file.path).parent == zui_fonts.FOLDER
                face = FileFace(file, self._fonts, is_bundled=ours)
            self._faces.put(source, face, OPEN_FONT_BYTES)
        return face

    def system_face(self, grapheme: str) -> Face | None:
        """Return an installed face that has a grapheme."""
        if grapheme in self._found:
            return self._found[grapheme]
        # A font that SDL can measure but not draw, such as vector emoji, leaves a blank.
        usable = (
            face
            for face in self._installed(grapheme)
            if has(face, grapheme)
            and (grapheme.isspace() or face.render(grapheme, FaceOptions(16), WHITE)[0].width)
        )
        face = next(usable, None)
        return self._found.put(grapheme, face, 4 * len(grapheme))

    def report_missing(self, grapheme: str) -> None:
        """Warn, once, that no font has a grapheme."""
        if grapheme not in self._warned and len(self._warned) < MOST_WARNINGS:
            self._warned.add(grapheme)
            codes = " ".join(f"U+{ord(character):04X}" for character in grapheme[:8])
            warnings.warn(
                f"No font has {grapheme[:8]!r} ({codes}), so it shows as a box. "
                "Add a font file that has it to the theme's fonts.",
                stacklevel=2,
            )

    def _installed(self, grapheme: str) -> Iterator[Face]:
        for family in system.families(grapheme):
            if family not in self._families:
                self._families[family] = None
                if file := system.installed(family):
                    with suppress(ValueError):  # an unreadable font is as good as none
                        self._families[family] = FileFace(file, self._fonts)
            if face := self._families[family]:
                yield face


def has(face: Face, grapheme: str) -> bool:
    """Tell whether a face has every glyph of a grapheme."""
    return all(needs_no_glyph(character) or face.covers(character) for character in grapheme)


class FontChain:
    """A theme's fonts, then the bundled one, then the system's."""

    def __init__(self, library: FontLibrary, fonts: tuple[FontSource, ...]) -> None:
        self._library = library
        self._own = [library.face(source) for source in fonts]
        self.first = self._own[0] if self._own else library.bundled

    def segments(self, text: str) -> list[tuple[Face, str]]:
        """Split drawable text into stretches that one face draws."""
        first = self.first
        if (first.has_ascii and text.isascii()) or (
            EMOJI_STYLE not in text and all(map(first.covers, text))
        ):
            return [(first, text)]
        stretches = groupby(graphemes(text), self._face_for)
        return [(face, "".join(stretch)) for face, stretch in stretches]

    def _face_for(self, grapheme: str) -> Face:
        library = self._library
        for face in self._own:
            if has(face, grapheme):
                return face
        is_bundled = has(library.bundled, grapheme)
        if (not is_bundled or EMOJI_STYLE in grapheme) and (found := library.system_face(grapheme)):
            return found
        if not is_bundled:
            library.report_missing(grapheme)
        return library.bundled
