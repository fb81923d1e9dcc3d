"""Animation from frames or a sprite strip."""

from collections.abc import Iterable
from functools import cached_property
from typing import Self

import pygame
from pygame import Surface


class Animation:
    """Frames that are shown for `steps` steps each. Any number of actors may share one."""

    def __init__(self, frames: Iterable[Surface], steps: float = 6, *, loop: bool = True) -> None:
        self.frames = list(frames)
        self.steps = steps
        self.loop = loop
        if not self.frames:
            raise ValueError("An animation needs at least one frame.")
        if not steps > 0:
            raise ValueError(f"Each frame must last more than 0 steps, not {steps!r}.")

    @classmethod
    def strip(cls, sheet: Surface, count: int, steps: float = 6, *, loop: bool = True) -> Self:
        """Cut `count` frames of equal width from a horizontal strip."""
        if count < 1 or sheet.width % count:
            raise ValueError(
                f"A strip {sheet.width} px wide does not divide into {count} equal frames. "
                "Check the count, or crop the picture."
            )
        width = sheet.width // count
        frames = (sheet.subsurface(i * width, 0, width, sheet.height) for i in range(count))
        return cls(frames, steps, loop=loop)

    @property
    def length(self) -> float:
        """The steps that one run through the frames takes."""
        return len(self.frames) * self.steps

    def frame(self, age: float, flip: bool = False) -> Surface:
        """Return the picture `age` steps in, mirrored left to right if `flip`."""
        frames = self._mirrored if flip else self.frames
        index = int(age // self.steps)
        return frames[index % len(frames) if self.loop else min(index, len(frames) - 1)]

    @cached_property
    def _mirrored(self) -> list[Surface]:
        return [pygame.transform.flip(frame, True, False) for frame in self.frames]
