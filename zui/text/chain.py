"""Font chains: each grapheme is drawn by the first face that has it."""

from itertools import groupby

from zui.base.spelling import hint
from zui.text.characters import EMOJI_STYLE, graphemes
from zui.text.faces import Face
from zui.text.library import FontLibrary
from zui.text.style import FontSource, SystemFont


class FontChain:
    """A theme's fonts, then the bundled one, then the system's."""

    def __init__(self, library: FontLibrary, fonts: tuple[FontSource, ...]) -> None:
        self._library = library
        self._own = [face for source in fonts if (face := library.face(source))]
        if fonts and not self._own and isinstance(fonts[0], SystemFont):
            name = fonts[0].name
            library.warn_once(
                f"The system font {name!r} is not installed, so the default font is used. Players' "
                f"systems differ: ship a font file. {hint(name.lower(), library.installed.names)}"
            )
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
            if face.has(grapheme):
                return face
        is_bundled = library.bundled.has(grapheme)
        if (not is_bundled or EMOJI_STYLE in grapheme) and (found := library.system_face(grapheme)):
            return found
        if not is_bundled:
            codes = " ".join(f"U+{ord(character):04X}" for character in grapheme[:8])
            library.warn_once(
                f"No font has {grapheme[:8]!r} ({codes}), so it shows as a box. "
                "Add a font file that has it to the theme's fonts."
            )
        return library.bundled
