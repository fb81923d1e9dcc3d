"""Larger pixel art, built from shapes that are shaded and outlined alike."""

from itertools import pairwise

import pygame
from pygame import Mask, Surface, Vector2
from pygame.typing import Point, RectLike

from zui_demos.art.palette import PALETTE
from zui_demos.art.pictures import pixels


class Figure:
    """A picture drawn back to front. With `mirror`, each shape also appears left for right.

    A `ramp` is palette characters: one for a flat shape, or three (light, middle and dark) for a
    shape that is lit from the top left and outlined.
    """

    def __init__(self, size: tuple[int, int], *, mirror: bool = False) -> None:
        self.picture = Surface(size, pygame.SRCALPHA)
        self.mirror = mirror

    def ellipse(self, ramp: str, rect: RectLike) -> None:
        """Add the ellipse that fills a rectangle."""
        shape = self._blank()
        pygame.draw.ellipse(shape, "white", rect)
        self._paint(ramp, shape)

    def box(self, ramp: str, rect: RectLike, radius: int = 0) -> None:
        """Add a rectangle, with corners of this radius."""
        shape = self._blank()
        pygame.draw.rect(shape, "white", rect, border_radius=radius)
        self._paint(ramp, shape)

    def polygon(self, ramp: str, *corners: Point) -> None:
        """Add a polygon."""
        shape = self._blank()
        pygame.draw.polygon(shape, "white", corners)
        self._paint(ramp, shape)

    def limb(self, ramp: str, width: int, *joints: Point) -> None:
        """Add a round-ended stroke through the joints."""
        shape = self._blank()
        for start, end in pairwise(map(Vector2, joints)):
            steps = 2 * int(start.distance_to(end)) + 1
            for step in range(steps + 1):
                x, y = start.lerp(end, step / steps) - (width // 2, width // 2)
                pygame.draw.ellipse(shape, "white", (round(x), round(y), width, width))
        self._paint(ramp, shape)

    def stamp(self, rows: str, corner: Point) -> None:
        """Add a detail drawn as text, as for `pixels`."""
        detail = self._blank()
        detail.blit(pixels(rows), corner)
        self.picture.blit(self._mirrored(detail), (0, 0))

    def opaque(self) -> Surface:
        """Return the picture without transparency, which is quicker to draw as a background."""
        picture = Surface(self.picture.size)
        picture.blit(self.picture)
        return picture

    def _blank(self) -> Surface:
        return Surface(self.picture.size, pygame.SRCALPHA)

    def _mirrored(self, shape: Surface) -> Surface:
        if self.mirror:
            shape.blit(pygame.transform.flip(shape, True, False), (0, 0))
        return shape

    def _paint(self, ramp: str, shape: Surface) -> None:
        mask = pygame.mask.from_surface(self._mirrored(shape))
        if len(ramp) == 1:
            self._fill(mask, ramp)
            return
        light, middle, dark = tuple(ramp)
        for shift in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            self._fill(mask, "k", shift)
        depth = min(max(1, round(mask.count() ** 0.5 / 9)), 3)
        lit = mask.overlap_mask(mask, (-((depth + 1) // 2), -depth))
        self._fill(mask, dark)
        self._fill(lit, light)
        self._fill(lit.overlap_mask(mask, (1, 1)), middle)

    def _fill(self, mask: Mask, color: str, shift: tuple[int, int] = (0, 0)) -> None:
        mask.to_surface(self.picture, setcolor=PALETTE[color], unsetcolor=None, dest=shift)
