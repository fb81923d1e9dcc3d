"""Text pictures to Surfaces, and small ways to rework them."""

from collections.abc import Mapping, Sequence

import pygame
from pygame.typing import ColorLike

from zui_demos.art.palette import PALETTE

CLEAR = "."


def pixels(
    rows: str | Sequence[str],
    palette: Mapping[str, ColorLike] = PALETTE,
    *,
    outline: bool = False,
    mirror: bool = False,
) -> pygame.Surface:
    """Draw a picture from rows of palette characters, in which a dot is clear.

    `rows` is a list, or one string with white space between the rows. Short rows end clear.
    With `mirror` they are the left half. `outline` adds a pixel of ink on every side.
    """
    lines = rows.split() if isinstance(rows, str) else rows
    width = max(map(len, lines), default=0)
    if mirror:
        halves = [line.ljust(width, CLEAR) for line in lines]
        lines, width = [half + half[::-1] for half in halves], width * 2
    picture = pygame.Surface((width, len(lines)), pygame.SRCALPHA)
    for y, line in enumerate(lines):
        for x, character in enumerate(line):
            if character in palette:
                picture.set_at((x, y), palette[character])
            elif character != CLEAR:
                raise ValueError(
                    f"{character!r} in row {y + 1} is no colour: use '.' or one of "
                    f"{''.join(palette)}"
                )
    return outlined(picture) if outline else picture


def silhouette(picture: pygame.Surface, color: ColorLike) -> pygame.Surface:
    """The picture's shape in one colour, as for a hit flash."""
    shape = pygame.Surface(picture.size, pygame.SRCALPHA)
    return pygame.mask.from_surface(picture).to_surface(shape, setcolor=color, unsetcolor=None)


def outlined(picture: pygame.Surface, color: ColorLike = PALETTE["k"]) -> pygame.Surface:
    """The picture with a line around it, which makes it two pixels wider and taller."""
    result = pygame.Surface((picture.width + 2, picture.height + 2), pygame.SRCALPHA)
    shape = silhouette(picture, color)
    result.fblits([(shape, place) for place in ((0, 1), (2, 1), (1, 0), (1, 2))])
    result.blit(picture, (1, 1))
    return result


def centered(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """The picture in the middle of a clear Surface of that size."""
    if picture.width > size[0] or picture.height > size[1]:
        raise ValueError(f"a picture of {picture.size} does not fit in {size}")
    result = pygame.Surface(size, pygame.SRCALPHA)
    result.blit(picture, picture.get_rect(center=result.get_rect().center))
    return result


def flipped(picture: pygame.Surface) -> pygame.Surface:
    """The picture facing the other way."""
    return pygame.transform.flip(picture, True, False)


def scaled(picture: pygame.Surface, factor: int = 2) -> pygame.Surface:
    """The picture enlarged with its pixels kept square."""
    return pygame.transform.scale_by(picture, factor)


def strip(frames: Sequence[pygame.Surface]) -> pygame.Surface:
    """Frames of one size, joined side by side."""
    width, height = frames[0].size
    result = pygame.Surface((width * len(frames), height), pygame.SRCALPHA)
    result.fblits([(frame, (index * width, 0)) for index, frame in enumerate(frames)])
    return result
