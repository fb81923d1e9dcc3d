"""What can be told about a background without painting it at its full size."""

from math import ceil

import pygame
from pygame import Surface

from zui.theme import Skin

WIDEST_ENDS = 8  # pixels


def even_color(skin: Skin, scale: float) -> Surface | None:
    """Return one pixel of a skin that is the same all over at any size, or else None."""
    if (ends := skin.ends(scale)) > WIDEST_ENDS or any(skin.margin(scale)):
        return None
    side = 2 * ceil(ends) + 4
    sample = skin.image(side, side, scale)
    pixels = pygame.image.tobytes(sample, "RGBA")
    return sample.subsurface(0, 0, 1, 1).copy() if pixels == pixels[:4] * side**2 else None
