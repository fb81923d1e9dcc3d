"""Pieces: the hashable units that captions are cut into, measured by and drawn from.

A piece is a word with its trailing spaces, a few digits, or a sprite. Text in the caption's own
style is a bare string, so a plain caption is a list of strings and nothing more.
"""

import re
from typing import TYPE_CHECKING, NamedTuple

from zui.text.characters import NEWLINES, graphemes, has_rtl, is_combining
from zui.text.sprites import Sprite

if TYPE_CHECKING:
    from zui.text.styled_font import StyledFont

OBJECT = "\ufffc"  # stands for a sprite wherever text is needed
LONGEST_PIECE = 24  # graphemes; longer words are cut up so that no picture is huge
_BREAKS = frozenset(NEWLINES)

# Words recur and are worth keeping whole, with their kerning. Numbers do not, but digits do. Long
# numbers go in pairs, which are quicker to draw but take a hundred pictures instead of ten.
_DIGITS = r"[0-9](?:[0-9](?:(?=[0-9][0-9])|(?<=[0-9]{4})))?"
cut_words = re.compile(rf"[^\0- 0-9-]+-? *|{_DIGITS} *|-? +|.", re.DOTALL).findall


class RunStyle(NamedTuple):
    """The font, link and effects of a stretch of a caption."""

    font: "StyledFont"
    link: str | None = None
    wave: float = 0
    shake: float = 0
    isolated: bool = False
    align: float | None = None


class Run(NamedTuple):
    """Text with its own style. At an odd bidirectional `level` it reads from right to left."""

    text: str
    look: RunStyle
    level: int = 0
    rest: str = ""  # of its word, where a tag has parted them; it is kerned against that


class Icon(NamedTuple):
    """A sprite in a line. With no `frame` it plays."""

    art: Sprite
    frame: int | None
    look: RunStyle
    level: int = 0
    lift: int = 0  # how far it moves up, to hang from a line that larger text has made taller


Piece = str | Run | Icon


def is_standalone(word: str) -> bool:
    """Tell whether a result of `cut_words` can be drawn with no regard to its neighbours."""
    if len(word) > LONGEST_PIECE or not _BREAKS.isdisjoint(word):
        return False
    return word.isascii() or not (is_combining(word[0]) or has_rtl(word))


def text_of(piece: Piece) -> str:
    """Return a piece's characters."""
    if isinstance(piece, str):
        return piece
    return piece.text if isinstance(piece, Run) else OBJECT


def with_text(piece: Piece, text: str) -> Piece:
    """Return a piece like this one with other characters. A sprite stays as it is."""
    if isinstance(piece, str):
        return text
    return Run(text, piece.look, piece.level) if isinstance(piece, Run) else piece


def level_of(piece: Piece) -> int:
    """Return a piece's bidirectional level."""
    return 0 if isinstance(piece, str) else piece.level


def length_of(piece: Piece) -> int:
    """Count a piece's graphemes."""
    return 1 if isinstance(piece, Icon) else len(graphemes(text_of(piece)))
