"""Finds installed fonts that may have a character which the bundled font lacks."""

import unicodedata
import warnings

import pygame

from zui.text.characters import is_emoji
from zui.text.style import FontFile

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


def installed(family: str) -> FontFile | None:
    """Return the files of an installed family."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame complains of a system with no list of fonts
        if family not in pygame.font.get_fonts():
            return None
        path, bold = pygame.font.match_font(family), pygame.font.match_font(family, bold=True)
    return FontFile(path, bold if bold != path else None) if path else None
