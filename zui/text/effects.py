"""Animated text: the typewriter, waves, shakes and playing sprites."""

from collections.abc import Iterable, Mapping
from math import inf, sin

from pygame import SRCALPHA, Surface

from zui.text.characters import graphemes
from zui.text.pieces import Icon, Piece, RunStyle, length_of, level_of, text_of, with_text
from zui.text.styled_font import PieceImage

WAVE_SPEED = 6  # radians a second
WAVE_STEP = 0.6  # radians from one letter to the next
SHAKES_A_SECOND = 20


def moves(piece: Piece) -> bool:
    """Tell whether a piece looks different as time passes."""
    if isinstance(piece, str):
        return False
    plays = isinstance(piece, Icon) and piece.frame is None
    return bool(plays or piece.look.wave or piece.look.shake)


def animate(
    row: Iterable[tuple[Piece, int, PieceImage]],
    images: Mapping[Piece, PieceImage],
    scale: float,
    time: float,
    reveal: int | None,
) -> list[PieceImage]:
    """Return a line's images as they are at `time`, with only `reveal` graphemes showing.

    `row` has each piece, the count of graphemes that are read before it, and its image at rest.
    """
    gap = Surface((0, 0), SRCALPHA, 32)
    result: list[PieceImage] = []
    for piece, start, image in row:
        room = image[3]
        is_rtl = level_of(piece) % 2 == 1
        if reveal is not None and reveal - start < length_of(piece):
            if reveal <= start:
                result.append((gap, 0, 0, room, None))
                continue
            piece = with_text(piece, "".join(graphemes(text_of(piece))[: reveal - start]))
            image = images[piece]
            image = _moved(image, room - image[3] if is_rtl else 0, 0, room)
        if isinstance(piece, str) or not moves(piece):
            result.append(image)
        elif isinstance(piece, Icon) or is_rtl:  # joined letters have to move together
            if isinstance(piece, Icon) and piece.frame is None:
                image = images[piece._replace(frame=0 if time == inf else piece.art.frame_at(time))]
            result.append(_moved(image, *_sway(piece.look, start, time, scale), room))
        else:
            prefix = ""
            for index, letter in enumerate(graphemes(piece.text), start):
                prefix += letter
                single = images[with_text(piece, letter)]
                x = images[with_text(piece, prefix)][3] - single[3]
                dx, dy = _sway(piece.look, index, time, scale)
                result.append(_moved(single, x + dx, dy, 0))
            result.append((gap, 0, 0, room, None))
    return result


def _sway(look: RunStyle, index: int, time: float, scale: float) -> tuple[int, int]:
    if time == inf:
        return 0, 0
    noise = hash((index, int(time * SHAKES_A_SECOND)))  # the same in every run, for whole numbers
    x = look.shake * ((noise >> 16 & 255) / 127.5 - 1)
    y = look.shake * ((noise >> 32 & 255) / 127.5 - 1)
    y += look.wave * sin(index * WAVE_STEP - time * WAVE_SPEED)
    return round(x * scale), round(y * scale)


def _moved(image: PieceImage, dx: int, dy: int, advance: int) -> PieceImage:
    surface, x, y, _, beneath = image
    beneath = tuple((part, (left + dx, top + dy)) for part, (left, top) in beneath or ())
    return surface, x + dx, y + dy, advance, beneath
