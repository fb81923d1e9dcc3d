"""Animated text: the typewriter, waves, shakes and playing sprites."""

from collections.abc import Iterable
from math import floor, inf, sin

from zui.base.pixels import blank
from zui.text.characters import graphemes
from zui.text.pieces import Icon, Piece, RunStyle, level_of, text_of, with_text
from zui.text.styled_font import ImageCache, PieceImage, shifted

WAVE_SPEED = 6  # radians a second
WAVE_STEP = 0.6  # radians from one letter to the next
SHAKES_A_SECOND = 20
_NOTHING = blank(0, 0)


def moves(piece: Piece) -> bool:
    """Tell whether a piece looks different as time passes."""
    if isinstance(piece, str):
        return False
    plays = isinstance(piece, Icon) and piece.frame is None
    return bool(plays or piece.look.wave or piece.look.shake)


def animate(
    row: Iterable[tuple[Piece, tuple[int, int], PieceImage]],
    drawn: ImageCache,
    time: float,
    reveal: int | None,
) -> list[PieceImage]:
    """Return a line's images as they are at `time`, with only `reveal` graphemes showing.

    `row` has each piece, the graphemes that it spans in reading order, and its image at rest.
    """
    result: list[PieceImage] = []
    for piece, (start, end), image in row:
        room = image[3]
        if reveal is not None and reveal < end:
            if reveal <= start:
                result.append((_NOTHING, 0, 0, room, None))
                continue
            piece = with_text(piece, "".join(graphemes(text_of(piece))[: reveal - start]))
            image = drawn.images[piece]
            image = shifted(image, room - image[3] if level_of(piece) % 2 else 0, 0, room)
        if isinstance(piece, str) or not moves(piece):
            result.append(image)
        elif isinstance(piece, Icon) or piece.level % 2:  # joined letters have to move together
            if isinstance(piece, Icon) and piece.frame is None:
                frame = 0 if time == inf else piece.art.frame_at(time)
                image = drawn.images[piece._replace(frame=frame)]
            result += _swayed([shifted(image, 0, 0, room)], piece.look, start, time, drawn.scale)
        else:
            result += _swayed(drawn.letters[piece], piece.look, start, time, drawn.scale)
            result.append((_NOTHING, 0, 0, room, None))
    return result


def _swayed(
    letters: list[PieceImage], look: RunStyle, first: int, time: float, scale: float
) -> list[PieceImage]:
    if time == inf:
        return letters
    wave, shake, phase = look.wave * scale, look.shake * scale, time * WAVE_SPEED
    moved = []
    for index, letter in enumerate(letters, first):
        dx, dy = 0, wave * sin(index * WAVE_STEP - phase)
        if shake:
            noise = hash((index, int(time * SHAKES_A_SECOND)))  # for whole numbers, never salted
            dx = round(shake * ((noise >> 16 & 255) / 127.5 - 1))
            dy += shake * ((noise >> 32 & 255) / 127.5 - 1)
        moved.append(shifted(letter, dx, floor(dy + 0.5), letter[3]))
    return moved
