"""Fits a game's picture into an area of another size."""

import pygame
from pygame import Rect, Surface

SCALINGS = ("crisp", "whole", "smooth")
WORTH_A_BORDER = 0.85  # "crisp" takes a whole multiple if that is this share of the best fit


def fitted(size: tuple[int, int], area: Rect, scaling: str) -> Rect:
    """Return where a picture of that size shows: centred in the area, with its shape kept."""
    factor = min(area.w / size[0], area.h / size[1])
    whole = int(factor)
    if whole and (scaling == "whole" or (scaling == "crisp" and whole >= factor * WORTH_A_BORDER)):
        factor = whole
    width, height = round(size[0] * factor), round(size[1] * factor)
    return Rect(area.x + (area.w - width) // 2, area.y + (area.h - height) // 2, width, height)


def stretch(picture: Surface, target: Surface, scaling: str) -> None:
    """Fill `target` with a picture of the same pixel format."""
    # Shrinking without a filter would drop whole lines, and with them small things such as shots.
    smooth = (scaling == "smooth" or target.width < picture.width) and picture.get_bitsize() >= 24
    scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
    scale(picture, target.size, target)
