"""The one transform between the window, the surface drawn on, and the UI's own units."""

import pygame
from pygame import Rect

from zui.base.geometry import Point, Size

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
        self.show_at(self.shown_at)
        return before != (self.area, self.scale, self.size)

    def to_ui(self, pos: Point) -> Point:
        """Convert a point in the window to UI units."""
        x, y, across, down = self._mapping
        return (pos[0] - x) / across, (pos[1] - y) / down

    def to_window(self, pos: Point) -> Point:
        """Convert a point in UI units to the window's."""
        x, y, across, down = self._mapping
        return x + pos[0] * across, y + pos[1] * down

    @property
    def pixel(self) -> float:
        """The length of one of the window's pixels, in UI units."""
        return 1 / min(self._mapping[2:])

    def show_at(self, shown: Rect | None) -> None:
        """Say where in the window the target shows, if the game scales it."""
        self.shown_at, target, across, down = shown, self.target, 1.0, 1.0
        if shown is not None and target:
            across, down = shown.w / target.w, shown.h / target.h
        x, y = (shown or target).topleft
        # The UI's origin in the window, and the window's pixels to a unit.
        origin = x + self.area.x * across, y + self.area.y * down
        self._mapping = *origin, self.scale * across, self.scale * down
