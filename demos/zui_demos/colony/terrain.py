"""The red plain, with its ice, mesas, craters and crystals."""

from random import Random

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image
from pygame import Rect, Surface

from zui_demos.art import pixels

CELL, COLUMNS, ROWS = 32, 28, 18  # a cell's side is in the picture's pixels
SIZE = COLUMNS * CELL, ROWS * CELL
CLIFF = 7  # pixels high

# For the ice, the lowland, the plain and the mesas: shade, ground, light, rim and cliff.
GROUNDS = (
    ("#5fa9c4", "#7cc6d8", "#a5e2e6", "#d8f6f2", "#5fa9c4"),
    ("#8a4038", "#964a3b", "#a2543f", "#c9806a", "#5a2c38"),
    ("#b25c3e", "#bd6843", "#c8764a", "#e09a62", "#74363a"),
    ("#cf8550", "#d99459", "#e2a566", "#f3c88a", "#8a4038"),
)
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16
PEBBLES = ("T. ND", ".T. TnD .DD", "D", "t", "TT. nND", "N")
ROCKS = (
    "...tT.... ..tTTn... .tTTnnN.. .TTnnNNT. TnnnNNTnN nnNNNDnND .DDDDDDD.",
    "..tT.. .tTnN. TTnnND nnNNDD .DDDD.",
)
CRYSTALS = (
    "....w...... ...wcb..... ...ccb...w. .w.ccB..wcb wcbccB..ccB "
    "ccBccB.ccB. .cBcbBcbB.. ..BbBBbB...",
    "..w... .wcb.. .ccB.w .ccBcb .cbBbB ..BBB.",
)


class Terrain:
    """The map's picture, and the cells on which nothing can be built."""

    def __init__(self, seed: int = 11) -> None:
        self._chance = Random(seed)  # and not numpy.random, which a browser's build may lack
        self._levels = self._land()
        self.picture = self._ground()
        cells = self._levels.reshape(COLUMNS, CELL, ROWS, CELL)[:, 3:-3, :, :]
        lowest, highest = cells.min(axis=(1, 3)), cells.max(axis=(1, 3))
        self.blocked = {
            (int(x), int(y)) for x, y in np.argwhere((lowest != highest) | (lowest == 0))
        }
        self._strew()

    def _noise(self, *wavelengths: int) -> NDArray[np.float64]:
        """Return smooth noise round 0, in which the longer waves are the stronger."""
        total = np.zeros(SIZE)
        for length in wavelengths:
            across, down = (range(side // length + 1) for side in SIZE)
            grid = np.array([[self._chance.uniform(-1, 1) for _ in down] for _ in across])
            smooth = Image.fromarray(grid.astype("f")).resize(SIZE[::-1], Image.Resampling.BICUBIC)
            total += np.asarray(smooth) * length / wavelengths[0]
        return total

    def _land(self) -> NDArray[np.intp]:
        x, y = np.indices(SIZE)

        def hill(across: float, down: float, reach: float) -> NDArray[np.float64]:
            away = (x - across * CELL) ** 2 + ((y - down * CELL) * 1.4) ** 2
            return np.asarray(np.exp(-away / (reach * CELL) ** 2))

        height = self._noise(110, 40, 12) * 0.75 * (1 - hill(14, 9, 5.5)) ** 2 + 0.1
        height += hill(19.5, 5.5, 2.4) * 0.9 - hill(8.5, 12, 2.8) * 1.5 - hill(24, 14, 3.5) * 1.2
        return np.digitize(height, (-0.62, -0.2, 0.48))

    def _ground(self) -> Surface:
        levels = self._levels
        dither = np.tile(BAYER, (SIZE[0] // 4, SIZE[1] // 4)) - 0.5
        tones = np.digitize(self._noise(46, 14) + dither * 0.3, (-0.42, 0.42))
        grounds = levels.copy()
        for drop in range(CLIFF + 3, 0, -1):
            above = np.pad(levels, ((0, 0), (drop, 0)), "edge")[:, :-drop]
            is_face = drop <= CLIFF and (above > levels) & ((above > 1) | (drop < 4))
            tones[above > levels] = 0  # the shadow at its foot
            tones[is_face], grounds[is_face] = 4, above[is_face]
        padded = np.pad(levels, 1, "edge")
        lowest = np.minimum.reduce(
            [padded[1:-1, 2:], padded[1:-1, :-2], padded[2:, 1:-1], padded[:-2, 1:-1]]
        )
        tones[lowest < levels], grounds[lowest < levels] = 3, levels[lowest < levels]
        palette = np.array([[pygame.Color(each)[:3] for each in ground] for ground in GROUNDS])
        colors = palette[grounds, tones].astype(float)
        streaks = np.repeat(self._chance.choices((0.86, 1, 1, 1.14), k=SIZE[0] // 2), 2)
        colors *= np.where(tones == 4, streaks[:, None], 1)[:, :, None]
        return pygame.surfarray.make_surface(colors.clip(0, 255).astype(np.uint8))

    def _strew(self) -> None:
        chance, picture = self._chance, self.picture
        for _ in range(1100):
            x, y = chance.randrange(SIZE[0]), chance.randrange(SIZE[1])
            if (level := self._levels[x, y]) and self._levels[x, max(y - CLIFF, 0)] == level:
                picture.blit(pixels(chance.choice(PEBBLES)), (x, y))
            elif not self._levels[max(x - 8, 0) : x + 12, max(y - 8, 0) : y + 8].any():
                pygame.draw.line(picture, GROUNDS[0][3], (x, y), (x + chance.randint(2, 7), y))
        free = sorted({(x, y) for x in range(COLUMNS) for y in range(ROWS)} - self.blocked)
        outskirts = [(x, y) for x, y in free if abs(x - 13.5) > 3 or abs(y - 8.5) > 2]
        for cell in chance.sample(outskirts, 64):
            self.blocked.add(cell)
            box = Rect(cell[0] * CELL, cell[1] * CELL, CELL, CELL)
            if (things := chance.choice((None, ROCKS, CRYSTALS))) is None:
                self._crater(box.inflate(-chance.randrange(2, 12), -chance.randrange(12, 17)))
                continue
            for down in (2, 9, 17):
                thing = pixels(chance.choice(things), outline=True)
                picture.blit(thing, (box.x + chance.randrange(CELL - thing.width), box.y + down))

    def _crater(self, box: Rect) -> None:
        shade, ground, _, rim, cliff = GROUNDS[self._levels[box.center]]
        pygame.draw.ellipse(self.picture, shade, box.move(0, 2))
        pygame.draw.ellipse(self.picture, rim, box)
        pygame.draw.ellipse(self.picture, cliff, box.inflate(-4, -4))
        pygame.draw.ellipse(self.picture, shade, box.inflate(-6, -8).move(0, 2))
        pygame.draw.ellipse(self.picture, ground, box.inflate(-12, -12).move(1, 3))
