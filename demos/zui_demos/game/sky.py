"""The night over the village, behind the title and the ending."""

import math
from random import Random

import pygame
from pygame import Surface

from zui_demos import art
from zui_demos.art import PALETTE

from .assets import FRAMES

BANDS = ("#0e0b22", "#16133a", "#1f1d54", "#2f2a6e", "#4a3382", "#74428f", "#ad5c8e")
NIGHT = (120, 116, 190)  # multiplies the village's daytime colours


class Sky:
    """The star falls again and again, or, once `restored`, shines in its place."""

    def __init__(self) -> None:
        self.restored = False
        self._back = self._land = Surface((0, 0))

    def draw(self, screen: Surface, time: float) -> None:
        """Cover the screen with the sky at this time, in seconds."""
        zoom = max(round(min(screen.size) / 180), 1)
        size = width, height = screen.width // zoom + 1, screen.height // zoom + 1
        if self._back.size != size:
            self._back, self._land = _heavens(size), _village(size)
        canvas, chance = self._back.copy(), Random(7)
        for index in range(width * height // 500):
            x, y = chance.randrange(width), int(chance.random() ** 1.6 * height * 0.7)
            bright = math.sin(time * chance.uniform(0.6, 2) + index)
            canvas.set_at((x, y), PALETTE["l" if bright > 0.6 else "3"])
            if bright > 0.9 and index % 5 == 0:
                for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                    canvas.set_at((x + dx, y + dy), PALETTE["4"])
        self._star(canvas, time)
        canvas.blit(self._land)
        screen.blit(pygame.transform.scale_by(canvas, zoom))

    def _star(self, canvas: Surface, time: float) -> None:
        (width, height), star = canvas.size, FRAMES["star"][0]
        if self.restored:
            x, y = width // 2, round(height * 0.15)
            for radius, glow in ((26, "#0a0c20"), (19, "#101428"), (13, "#20243c")):
                halo = Surface(canvas.size)
                pygame.draw.circle(halo, glow, (x, y), radius + round(math.sin(time * 2)))
                canvas.blit(halo, special_flags=pygame.BLEND_RGB_ADD)
        else:
            fallen = (time / 9 + 0.35) % 1 * 1.3 - 0.1
            x, y = round(width * (0.84 + 0.12 * fallen)), round(height * fallen)
            for back in range(44, 0, -1):
                spot = x - back * 0.12 * width / height, y - back
                pygame.draw.circle(canvas, PALETTE["lyYoOV"[back // 8]], spot, 4.5 - back / 13)
        canvas.blit(star, star.get_rect(center=(x, y)))


def _heavens(size: tuple[int, int]) -> Surface:
    picture, step = Surface(size), size[1] * 0.8 / len(BANDS)
    for index, color in enumerate(BANDS):
        top = round(index * step)
        picture.fill(color, (0, top, *size))
        for row, pitch in ((1, 2), (2, 2), (3, 4), (5, 4)):  # each band dithers into the one above
            for x in range(row % 2 + row // 5 * 2, size[0], pitch):
                picture.set_at((x, top - row), color)
    return picture


def _village(size: tuple[int, int]) -> Surface:
    (width, height), chance = size, Random(3)
    picture = Surface(size, pygame.SRCALPHA)
    for color, level, swell, length in (("#3a2c6b", 52, 9, 23), ("#262353", 38, 6, 31)):
        for x in range(width):
            ridge = swell * math.sin(x / length + level) + swell / 3 * math.sin(x / 7.3 + level)
            picture.fill(color, (x, height - level + round(ridge), 1, height))
    near = Surface(size, pygame.SRCALPHA)

    def stand(sprite: Surface, x: int, y: int) -> None:
        near.blit(sprite, sprite.get_rect(midbottom=(x, height - y)))

    for x in range(-4, width + 20, 17):
        stand(art.silhouette(FRAMES["tree"][0], PALETTE["F"]), x, chance.randrange(-8, 6))
    near.fill(PALETTE["G"], (0, height - 15, width, 15))
    for x in range(0, width, 9):
        stand(chance.choice(FRAMES["tuft"] + FRAMES["flower"]), x, chance.randrange(1, 9))
    for name, x in (("dark_tree", 4), ("autumn_tree", width - 34), ("tree", width - 8)):
        stand(FRAMES[name][0], x, 7)
    stand(FRAMES["house"][0], 46, 9)
    near.fill(NIGHT, special_flags=pygame.BLEND_RGB_MULT)
    stand(FRAMES["hero_right"][0], 88, 6)
    picture.blit(near)
    return picture
