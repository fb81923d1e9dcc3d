"""What progress bars and sliders share in painting."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from zui.base.geometry import Box
from zui.paint.painter import Painter
from zui.theme import Style


def paint_cropped(painter: Painter, bar: Style, box: Box, length: float) -> None:
    """Fit a bar's art to the whole box, and show only `length` of it."""
    x, y, _, height = box
    with painter.clipped((x, y, length, height)):
        painter.skin(bar.skin, box)


@contextmanager
def upright(painter: Painter) -> Iterator[None]:
    """Turn what the block draws, so that its x runs up the node and its y across."""
    start, spill, box = len(painter.blits), painter.spill, painter.box
    yield
    lying, painter.blits[start:], painter.spill = painter.blits[start:], [], spill
    for image, (x, y) in lying:
        painter.blit(pygame.transform.rotate(image, 90), y, box.h - x - image.width)
