"""The one transform between the window, the surface drawn on, and the UI's own units."""

from __future__ import annotations

import pygame
from pygame import Rect

from zui.core.options import Point, Size

NO_DISPLAY_SIZE = (1280, 720)


class Viewport:
    """Fits the UI into its target, letterboxed if it has a fixed `logical` size."""

    def __init__(self, logical: Size | None) -> None:
        self.logical = logical
        self.zoom = 1.0
        self.shown_at: Rect | None = None  # set by a game that scales the target itself
        self.target = Rect(0, 0, 0, 0)  # within the surface that it is a subsurface of
        self.area = Rect(0, 0, 0, 0)  # the part of the target that the UI covers
        self.scale = 1.0  # target pixels to a UI unit
        self.size: Size = (0, 0)
        self.fit_display()

    def fit_display(self) -> bool:
        """Fit into the display, which stands in until a target is known."""
        display = pygame.display.get_surface()
        return self.fit(display.size if display else self.logical or NO_DISPLAY_SIZE, (0, 0))

    def fit(self, size: Size, offset: Point) -> bool:
        """Fit into a target, and return whether the UI's size, place or scale has changed."""
        before = self.area, self.scale, self.size
        self.target = Rect(offset, size)
        width, height = self.logical or size
        fitting = min(size[0] / width, size[1] / height) if self.logical else 1
        self.area = Rect(0, 0, round(width * fitting), round(height * fitting))
        self.area.topleft = (size[0] - self.area.w) // 2, (size[1] - self.area.h) // 2
        self.scale = fitting * self.zoom or 1
        self.size = width / self.zoom, height / self.zoom
        return before != (self.area, self.scale, self.size)

    def to_ui(self, pos: Point) -> Point:
        """Convert a point in the window to UI units."""
        target, area, (x, y) = self.target, self.area, pos
        if (shown := self.shown_at) is None:
            x, y = x - target.x, y - target.y
        else:
            x, y = (x - shown.x) * target.w / shown.w, (y - shown.y) * target.h / shown.h
        return (x - area.x) / self.scale, (y - area.y) / self.scale

    def to_window(self, pos: Point) -> Point:
        """Convert a point in UI units to the window's."""
        shown, (across, down) = self.shown_at or self.target, self._stretch()
        x, y = pos[0] * self.scale + self.area.x, pos[1] * self.scale + self.area.y
        return shown.x + x * across, shown.y + y * down

    @property
    def pixel(self) -> float:
        """The length of one of the window's pixels, in UI units."""
        return 1 / (self.scale * min(self._stretch()))

    def _stretch(self) -> Point:
        if self.shown_at is None or not self.target:
            return 1, 1
        return self.shown_at.w / self.target.w, self.shown_at.h / self.target.h
