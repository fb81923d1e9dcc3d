"""Draws the pictures of the `fantasy` theme. The result is the same on every run."""

from pathlib import Path

import numpy as np
from PIL import Image

FOLDER = Path(__file__).parents[1] / "zui/theme/builtin/fantasy"

PARCHMENT = np.array([240, 224, 185])
SCORCH = np.array([176, 128, 66])
WOOD = np.array([104, 65, 37])
BRASS = np.array([214, 168, 74])
INK = np.array([38, 21, 9])


class Canvas:
    """A picture that is painted through masks, which come from distances to shapes."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.y, self.x = np.mgrid[:height, :width] + 0.5
        self.color = np.zeros((height, width, 3))  # premultiplied
        self.alpha = np.zeros((height, width))

    def depth(self, margin: float, radius: float) -> np.ndarray:
        """Return how far each pixel lies inside a rounded rectangle."""
        dx = abs(self.x - self.width / 2) - (self.width / 2 - margin - radius)
        dy = abs(self.y - self.height / 2) - (self.height / 2 - margin - radius)
        return radius - np.hypot(dx.clip(0), dy.clip(0)) - np.maximum(dx, dy).clip(None, 0)

    def noise(self, seed: int, across: float, down: float, period: tuple[int, int]) -> np.ndarray:
        """Return noise with features of about that size, which repeats with the middle slice."""
        white = np.random.default_rng(seed).normal(size=period[::-1])
        fy, fx = np.meshgrid(*map(np.fft.fftfreq, period[::-1]), indexing="ij")
        smooth = np.fft.ifft2(np.fft.fft2(white) * np.exp(-((fx * across) ** 2 + (fy * down) ** 2)))
        tile = (smooth.real - smooth.real.mean()) / smooth.real.std()
        return tile[self.y.astype(int) % period[1], self.x.astype(int) % period[0]]

    def paint(self, color: np.ndarray, mask: np.ndarray, shade: np.ndarray | float = 0) -> None:
        """Lay a colour, made lighter or darker by the fraction `shade`, through a mask."""
        mask = mask.clip(0, 1)
        lit = (color * (1 + np.asarray(shade))[..., None]).clip(0, 255)
        self.color += (lit - self.color) * mask[..., None]
        self.alpha += (1 - self.alpha) * mask

    def save(self, name: str) -> None:
        """Write the picture into the theme's folder."""
        straight = self.color / self.alpha.clip(1e-6)[..., None]
        pixels = np.dstack([straight, self.alpha * 255]).round().astype(np.uint8)
        Image.fromarray(pixels).save(FOLDER / name, optimize=True)


def inside(depth: np.ndarray) -> np.ndarray:
    """Return the anti-aliased mask of a shape."""
    return (depth + 0.5).clip(0, 1)


def relief(depth: np.ndarray, width: float) -> np.ndarray:
    """Return the light on a bevel of that width, from -1 to 1, lit from above and the left."""
    down, across = np.gradient((depth / width).clip(0, 1))
    return (down + 0.45 * across) * width


def grain(canvas: Canvas, period: tuple[int, int], upright: bool = False) -> np.ndarray:
    """Return the light and dark of wood."""

    def streaks(seed: int, length: float, thickness: float) -> np.ndarray:
        return canvas.noise(seed, *(length, thickness)[:: -1 if upright else 1], period)

    return 0.5 * streaks(1, 140, 3) + 0.3 * streaks(2, 30, 2) + 0.45 * streaks(3, 200, 14)


def paper(canvas: Canvas, depth: np.ndarray, edge: int, period: int, scorched: float) -> None:
    """Paint parchment that is stained towards its edge.

    The middle slice stays one colour, so that a list in front of it can scroll without repainting.
    """
    tile = (period, period)
    outward = (-canvas.depth(edge - 1, 0) / scorched).clip(0, 1)
    stains = 1 + 0.2 * canvas.noise(7, 30, 30, tile) + 0.12 * canvas.noise(5, 7, 7, tile)
    canvas.paint(PARCHMENT, inside(depth))
    canvas.paint(SCORCH, inside(depth) * 0.5 * outward**1.8 * stains)


def rivet(canvas: Canvas, distance: np.ndarray, radius: float) -> None:
    """Paint a brass stud wherever `distance` is under `radius`."""
    depth = radius - distance
    canvas.paint(INK, inside(depth + 1.2) * 0.75)
    canvas.paint(BRASS, inside(depth), 0.08 + 0.45 * relief(depth, radius))


def window() -> None:
    """Parchment in a mitred wooden frame with brass corners, and the frame's shadow."""
    margin, frame, edge, period = 16, 15, 52, 128
    canvas = Canvas(period + 2 * edge, period + 2 * edge)
    depth = canvas.depth(margin, 8)
    shadow = np.roll(canvas.depth(margin, 12), 4, axis=0)
    canvas.paint(INK / 3, 0.55 * ((shadow + 11) / 17).clip(0, 1) ** 2)
    paper(canvas, depth - frame + 2, edge, period, 21)
    from_side = np.minimum(canvas.x, canvas.width - canvas.x) - margin
    from_end = np.minimum(canvas.y, canvas.height - canvas.y) - margin
    tile = (period, period)
    wood = np.where(from_side < from_end, grain(canvas, tile, True), grain(canvas, tile))
    rail = np.minimum(depth, frame - canvas.depth(margin, 0))
    canvas.paint(INK, 0.3 * (1 + rail / 5).clip(0, 1) * inside(depth))
    canvas.paint(INK, inside(rail))
    canvas.paint(WOOD, inside(rail - 2), 0.11 * wood + 0.38 * relief(rail - 2, 3))
    # The plates end where the slices do, which hides the cut in the last tile.
    plate = np.minimum(rail, edge - margin - np.maximum(from_side, from_end))
    canvas.paint(INK, inside(plate))
    canvas.paint(BRASS, inside(plate - 2), -0.12 + 0.42 * relief(plate - 2, 2.5))
    near, far = np.minimum(from_side, from_end), np.maximum(from_side, from_end)
    for along in (frame / 2 + 1, 27):
        rivet(canvas, np.hypot(near - frame / 2 - (along < frame), far - along), 2.4)
    canvas.save("window.png")


def beam() -> None:
    """The title bar: a dark beam, trimmed with brass."""
    canvas = Canvas(400, 72)
    depth = np.where(canvas.y < 36, canvas.depth(0, 8), canvas.depth(0, 1))
    canvas.paint(INK, inside(depth))
    light = 0.1 * grain(canvas, (360, 48)) + 0.4 * relief(depth - 2, 3) - 0.1
    canvas.paint(WOOD, inside(depth - 2), light)
    trim = np.minimum(depth - 2, canvas.y - 66)
    canvas.paint(INK, inside(np.minimum(depth, canvas.y - 64)) * 0.8)
    canvas.paint(BRASS, inside(trim), -0.1 + 0.35 * relief(trim, 2))
    canvas.save("beam.png")


def plank() -> None:
    """A button. It is grey, because the theme dyes it."""
    canvas = Canvas(240, 68)
    depth, grey = canvas.depth(0, 8), np.full(3, 170)
    canvas.paint(grey, inside(depth), -0.75)
    light = 0.036 * grain(canvas, (240, 68)) + 0.08 * (0.5 - canvas.y / 68)
    canvas.paint(grey, inside(depth - 2), light + 0.27 * relief(depth - 2, 4))
    canvas.paint(grey * 0.45, inside(depth - 2) * inside(3 - depth) * 0.3)
    canvas.save("plank.png")


def sheet() -> None:
    """A loose sheet of parchment with a worn edge."""
    edge, period = 24, 176
    canvas = Canvas(period + 2 * edge, period + 2 * edge)
    depth = canvas.depth(1.5, 7) + 0.5 * canvas.noise(8, 16, 16, (period, period))
    canvas.paint(WOOD, inside(depth), 0.15)
    paper(canvas, depth - 2, edge, period, 21)
    canvas.save("sheet.png")


if __name__ == "__main__":
    for draw in (window, beam, plank, sheet):
        draw()
