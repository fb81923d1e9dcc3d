"""Pieces: the hashable units that captions are cut into, measured by and drawn from.

A piece is a word with its trailing spaces, a few digits, or a sprite. Text in the caption's own
style is a bare string, so a plain caption is a list of strings and nothing more.
"""

from typing import TYPE_CHECKING, NamedTuple

from zui.text.characters import graphemes
from zui.text.sprites import Art

if TYPE_CHECKING:
    from zui.text.ink import Ink

OBJECT = "\ufffc"  # stands for a sprite wherever text is needed


class Look(NamedTuple):
    """How a stretch of a caption is drawn and how it behaves."""

    ink: "Ink"
    link: str | None = None
    wave: float = 0
    shake: float = 0
    isolated: bool = False


class Run(NamedTuple):
    """Text in a look of its own. At an odd bidirectional `level` it reads from right to left."""

    text: str
    look: Look
    level: int = 0


class Icon(NamedTuple):
    """A sprite in a line. With no `frame` it plays."""

    art: Art
    frame: int | None
    look: Look
    level: int = 0
    lift: int = 0  # how far larger text beside it raises the top of the line that it hangs from


Piece = str | Run | Icon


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
