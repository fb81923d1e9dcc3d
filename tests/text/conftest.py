"""A typesetter with a few sprites, and ways to look at what it draws."""

import pygame
import pytest

from zui.text import BitmapFont, TextStyle, Typesetter


def square(size, color):
    surface = pygame.Surface(size)
    surface.fill(color)
    return surface


class Studio:
    """Lays out and draws captions on black, and finds things in the picture."""

    def __init__(self):
        self.typesetter = Typesetter()
        self.sprites = self.typesetter.sprites
        self.sprites["red"] = square((10, 11), "red")
        self.sprites["tall"] = square((20, 60), "blue")
        self.sprites["lamp"] = [square((8, 8), color) for color in ("red", "green", "blue")]

    def pen(self, **style):
        return self.typesetter.pen(TextStyle(**style))

    def layout(self, caption, caption_ext="", width=float("inf"), overflow="wrap", **style):
        return self.pen(**style).layout(caption, caption_ext, width, overflow)

    def lines(self, caption, width):
        return [line.text for line in self.layout(caption, width=width).lines]

    def picture(self, block, scale=1, box=(0, 0, 400, 200), align_y=0, **options):
        blits = []
        block.draw(blits, pygame.Rect(box), scale, align_y=align_y, **options)
        surface = pygame.Surface((400, 200))
        surface.fblits(blits, pygame.BLEND_PREMULTIPLIED)
        return surface

    def pixels(self, block, **options):
        return pygame.image.tobytes(self.picture(block, **options), "RGB")

    def same(self, one, other):
        return self.pixels(self.layout(one)) == self.pixels(self.layout(other))

    def find(self, picture, color=None):
        """Return the area that has a colour, or that is not black, or None."""
        mask = pygame.mask.from_threshold(picture, color or "black", (2, 2, 2, 255))
        if color is None:
            mask.invert()
        areas = mask.get_bounding_rects()
        return areas[0].unionall(areas) if areas else None


@pytest.fixture
def studio():
    return Studio()


@pytest.fixture
def blocks():
    """Make a bitmap font whose glyphs are solid blocks, each in a colour that tells it apart."""

    def make(colors, cell=(8, 16)):
        sheet = pygame.Surface((cell[0] * len(colors), cell[1]), pygame.SRCALPHA)
        for index, color in enumerate(colors.values()):
            sheet.fill(color, (index * cell[0], 0, *cell))
        return BitmapFont(sheet, "".join(colors), cell, spacing=0)

    return make
