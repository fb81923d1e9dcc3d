"""Finds installed fonts: by name, and for a character that the bundled font lacks."""

import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from os.path import commonprefix
from pathlib import Path

import pygame
import pygame.freetype

from zui.base import platform
from zui.text.characters import is_emoji
from zui.text.faces import REGULAR, Variant
from zui.text.file_face import FontPath

# Family names as pygame spells them, for Linux, Windows and macOS.
EMOJI = "notocoloremoji segoeuiemoji applecoloremoji twemoji notoemoji"
HAN = (
    "notosanscjkjp notosanscjksc sourcehansans notosansjp notosanssc yugothic meiryo "
    "microsoftyahei microsoftjhenghei msgothic simsun hiraginosans hiraginosansgb pingfangsc "
    "wenquanyimicrohei wenquanyizenhei droidsansfallback"
)
GENERAL = (
    "notosans segoeui nirmalaui leelawadeeui ebrima geezapro arialhebrew thonburi dejavusans "
    "notosanssymbols notosanssymbols2 notosansmath segoeuisymbol applesymbols arial freesans "
    "arialunicodems symbola unifont"
)
# On macOS pygame knows a font by the name of its file, and on Windows it drops "Unicode".
OTHER_NAMES = {
    "arialunicodems": ("Arial Unicode", "Arial MS"),
    "arialhebrew": ("ArialHB",),
    "pingfangsc": ("PingFang",),
    "hiraginosans": ("ヒラギノ角ゴシック W3",),
}
VARIANTS: dict[str, Variant] = {
    **dict.fromkeys(("regular", "book", "roman", "normal", "w3"), REGULAR),
    **dict.fromkeys(("bold", "w6"), (True, False)),
    **dict.fromkeys(("italic", "oblique"), (False, True)),
    **dict.fromkeys(("bolditalic", "boldoblique"), (True, True)),
}
MOST_SIBLINGS = 40

Family = dict[Variant, FontPath]


def families(grapheme: str) -> list[str]:
    """Return the families worth trying for a grapheme, best first."""
    if unicodedata.category(grapheme[0]) in ("Co", "Cn") and not is_emoji(grapheme):
        return []  # it has no agreed look, so whatever a system font shows would be wrong
    # Noto has a family for each script, named as Unicode names the script's letters.
    words = unicodedata.name(grapheme[0], "").lower().split()
    noto = ["notosans" + "".join(words[:count]) for count in (2, 1)]
    first = EMOJI if is_emoji(grapheme) else ""
    wide = HAN if unicodedata.east_asian_width(grapheme[0]) in "WFH" else ""
    return [*first.split(), *wide.split(), *noto, *GENERAL.split(), *HAN.split()]


class InstalledFonts:
    """The system's fonts. Making one has pygame list them, which is slow."""

    def __init__(self) -> None:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # pygame complains of a system with no list of fonts
            listed = [] if platform.in_browser() else pygame.font.get_fonts()  # a page sees none
            self.names = {_simple(name): name for name in listed}

    def fallback(self, family: str) -> Family:
        """Return the files of one of `families`, or nothing.

        Only a collection's first face will do, since any other has to be copied to be opened.
        """
        if not (listed := self._listed(family)):
            return {}
        files = _matched(listed)
        checked = _by_real_name(family, [file.path for file in files.values()], first_only=True)
        return checked if REGULAR in checked else files

    def named(self, name: str) -> Family:
        """Return the files of a family, or of one style such as "Arial Black", or nothing."""
        if not self.names:
            return {}
        family = _simple(name)
        listed = self._listed(family)
        # pygame lists "Yu Gothic Light" as yugothic, and on macOS "PingFang TC" as pingfang.
        near = [each for key, each in self.names.items() if key and family.startswith(key)]
        paths = [file.path for each in [listed, *near] if each for file in _matched(each).values()]
        checked = _by_real_name(family, paths, first_only=False)
        if REGULAR in checked:
            return checked
        return _matched(listed or family)  # which knows stand-ins, as for "monospace"

    def _listed(self, family: str) -> str | None:
        """Return pygame's name for a family. On Windows, the bare name may be that of its Light."""
        names = (f"{family}regular", family, *map(_simple, OTHER_NAMES.get(family, ())))
        return next((self.names[name] for name in names if name in self.names), None)


def _simple(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", name).lower()))


def _matched(name: str) -> Family:
    """Return the files that pygame has for a family."""
    found: Family = {}
    for variant in dict.fromkeys(VARIANTS.values()):
        path = pygame.font.match_font(name, *variant)
        if path and FontPath(Path(path)) not in found.values():
            found[variant] = FontPath(Path(path))
    return found


def _by_real_name(family: str, paths: list[Path], first_only: bool) -> Family:
    """Find a family by the names inside font files.

    pygame files Light, Narrow and Condensed under the family's name, where any of them may take the
    place of the regular one. That then lies beside it, in a file with a similar name.
    """
    found: Family = {}

    def examine(path: Path) -> bool:
        is_wanted = False
        for face, name, style in _faces(path, first_only):
            variant = VARIANTS.get(style) if name == family else None
            if variant := REGULAR if name + style == family else variant:
                found.setdefault(variant, FontPath(path, face))
                is_wanted = True
        return is_wanted

    strays = [path for path in dict.fromkeys(paths) if not examine(path)]
    for sibling in dict.fromkeys(each for stray in strays for each in _siblings(stray)):
        examine(sibling)
    return found


def _siblings(path: Path) -> list[Path]:
    def likeness(other: Path) -> int:
        return len(commonprefix([path.name.lower(), other.name.lower()]))  # noqa: RUF071

    others = [each for each in path.parent.glob("*") if each != path and likeness(each) >= 4]
    return sorted(sorted(others), key=likeness, reverse=True)[:MOST_SIBLINGS]


def _faces(path: Path, first_only: bool) -> Iterator[tuple[int, str, str]]:
    """Yield the number, family and style of each face in a file."""
    pygame.freetype.init()
    with suppress(OSError, ValueError, pygame.error):  # it is no font, or has no more faces
        for face in range(1) if first_only else count():
            font = pygame.freetype.Font(path, font_index=face)
            yield face, _simple(font.name), _simple(font.style_name)
