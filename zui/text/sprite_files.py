"""Reads sprites from pictures and animations, and holds what every kind of sprite file shares."""

from itertools import count
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from zui.base.files import errors_in, load_picture
from zui.base.limits import LARGEST_SIDE, picture_size

Borders = tuple[int, int, int, int]  # left, top, right and bottom

ANIMATED = (".gif", ".apng", ".webp")
MOST_FRAMES = 50_000
MOST_PIXELS = 2 * LARGEST_SIDE**2
USUAL_DURATION = 0.1  # seconds


class Clip(NamedTuple):
    """A sprite's frames, the seconds that each lasts, and its nine-slice borders."""

    frames: list[Surface]
    durations: list[float] | None = None
    slice: Borders | None = None


class Allowance:
    """Counts the frames that one file gives, and refuses them before they exhaust memory."""

    def __init__(self) -> None:
        self._frames = self._pixels = 0

    def spend(self, size: tuple[int, int]) -> None:
        """Count one more frame."""
        width, height = picture_size(size, "A frame")
        self._frames += 1
        self._pixels += width * height
        if self._frames > MOST_FRAMES or self._pixels > MOST_PIXELS:
            raise ValueError(
                f"It is over the limit of {MOST_FRAMES:,} frames or {MOST_PIXELS:,} pixels. "
                "Split it into several files."
            )


def read_picture(path: Path) -> Clip:
    """Return the frames of an animation, or the one frame of any other picture."""
    if path.suffix.lower() not in ANIMATED:
        return Clip([load_picture(path)])
    with errors_in(path):
        return _read_animation(path)


def _read_animation(path: Path) -> Clip:
    # pygame would unpack every frame before any could be counted, and cannot in a browser.
    from PIL import Image

    frames, durations, allowance = [], [], Allowance()
    try:
        with Image.open(path) as image:
            for index in count():
                try:
                    image.seek(index)
                except EOFError:
                    break
                allowance.spend(image.size)
                pixels = image.convert("RGBA").tobytes()
                frames.append(pygame.image.frombytes(pixels, image.size, "RGBA"))
                # Browsers take a delay of 10 ms or less to be unset, and GIFs rely on that.
                delay = image.info.get("duration", 0)
                durations.append(delay / 1000 if delay > 10 else USUAL_DURATION)
    except ValueError:
        raise
    except Exception as error:  # Pillow raises errors of many kinds on a damaged file
        raise ValueError(f"{error}. Export it again as a GIF.") from None
    return Clip(frames, durations)
