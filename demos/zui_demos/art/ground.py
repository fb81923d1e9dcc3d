"""Textures and shadows for the floors of the little games."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import pygame
from pygame import Surface

from zui_demos.art.palette import PALETTE
from zui_demos.art.pictures import pixels


def strewn(size: tuple[int, int], color: str, details: Sequence[str], spacing: int = 20) -> Surface:
    """A floor of one colour, with a detail (rows for `pixels`) in each square of `spacing`."""
    chance = Random(color)
    floor = Surface(size)
    floor.fill(PALETTE[color])
    pictures = [pixels(rows) for rows in details]
    for x in range(0, size[0], spacing):
        for y in range(0, size[1], spacing):
            place = x + chance.randrange(spacing - 4), y + chance.randrange(spacing - 4)
            floor.blit(chance.choice(pictures), place)
    return floor


@lru_cache(maxsize=64)
def shadow(width: int, height: int) -> Surface:
    """The patch on the floor under something."""
    picture = Surface((width, height), pygame.SRCALPHA)
    pygame.draw.ellipse(picture, PALETTE["_"], picture.get_rect())
    return picture


def shadowed(picture: Surface, width: int) -> Surface:
    """The picture standing on a shadow, which makes it two pixels taller."""
    result = Surface((picture.width, picture.height + 2), pygame.SRCALPHA)
    patch = shadow(width, max(5, width // 4))
    result.blit(patch, patch.get_rect(midbottom=result.get_rect().midbottom))
    result.blit(picture)
    return result
