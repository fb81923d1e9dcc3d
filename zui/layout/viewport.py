"""The one transform between the window, the surface drawn on, and the UI's own units."""

import weakref

import pygame
from pygame import Rect, Surface

from zui.base.density import ORDINARY, Density, density_of
from zui.base.geometry import Point, Size

NO_DISPLAY_SIZE = (1280, 720)


class Viewport:
    """Fits the UI into its target, letterboxed if it has a fixed `logical` size.

    A position in the window is as mouse events give it. On a dense screen that is not in pixels.
    """

    def __init__(self, logical: Size | None) -> None:
        self.logical = logical
        self.zoom = 1.0
        self.window: pygame.Window | None = None  # the last that an event named
        self.density = ORDINARY
        self.given_density: Density | None = None  # set by a game that draws with the GPU
        self.shown_at: Rect | None = None  # set by a game that scales the target itself
        self.target = Rect(0, 0, 0, 0)  # within the surface that it is a subsurface of
        self.area = Rect(0, 0, 0, 0)  # the part of the target that the UI covers
        self.scale = 1.0  # target pixels to a UI unit
        self.size: Size = (0, 0)
        self._whole: Size | None = None  # of the target, with any surface that it is a part of
        self._surface: weakref.ref[Surface] | None = None  # that whole
        self._fitted_for = ORDINARY
        self.fit_display()

    def hear(self, event: pygame.Event) -> None:
        """Note the window that an event names. Those of `pygame.display` name none."""
        window = event.dict.get("window")
        if event.type == pygame.WINDOWCLOSE:
            self.window = None
        elif isinstance(window, pygame.Window) and window is not self.window:
            self.window = window
            if self._surface and (surface := self._surface()) is not None and self.aim_at(surface):
                self.show_at(self.shown_at)  # so that this very event lands on what was drawn

    def aim_at(self, target: Surface | Size) -> bool:
        """Note what is to be drawn on, and return whether its density calls for a new `fit`."""
        density, self._surface = self.given_density, None
        if isinstance(target, Surface):
            whole = target.get_abs_parent()
            self._surface = weakref.ref(whole)
            target, density = whole.size, density or density_of(whole, self.window)
        self._whole, self.density = target, density or ORDINARY
        return self.density != self._fitted_for

    def fit_display(self) -> bool:
        """Fit into the display, or what was last aimed at, until there is a target."""
        display = pygame.display.get_surface() or (self._surface() if self._surface else None)
        if display is not None:
            self.aim_at(display)
        return self.fit(display.size if display else self.logical or NO_DISPLAY_SIZE, (0, 0))

    def fit(self, size: Size, offset: Point) -> bool:
        """Fit into a target, and return whether the UI's size, place or scale has changed."""
        before = self.area, self.scale, self.size
        self.target, self._fitted_for = Rect(offset, size), self.density
        fitting = self.density.pixels
        width, height = self.logical or (size[0] / fitting, size[1] / fitting)
        if self.logical:
            fitting = min(size[0] / width, size[1] / height)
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

    def to_target(self, pos: Point) -> Point:
        """Convert a point in the window to the pixels of the surface that the UI is drawn on."""
        x, y = self.to_ui(pos)
        return self.area.x + x * self.scale, self.area.y + y * self.scale

    @property
    def pixel(self) -> float:
        """The length of one of the window's points, in UI units. Most screens make that a pixel."""
        return self.density.mouse / min(self._mapping[2:])

    @property
    def in_window(self) -> Rect:
        """Where the target shows in the window."""
        factor = self.density.mouse / self.density.pixels
        return Rect(self.shown_at or [round(side * factor) for side in self.target])

    def show_at(self, shown: Rect | None) -> None:
        """Say where in the window the target shows, if the game scales it."""
        self.shown_at, target = shown, self.target
        across = down = self.density.mouse / self.density.pixels
        x, y = shown.topleft if shown else (target.x * across, target.y * down)
        if shown is not None and target:
            across, down = shown.w / target.w, shown.h / target.h
        # The UI's origin in the window, and the window's positions to a unit.
        origin = x + self.area.x * across, y + self.area.y * down
        self._mapping = *origin, self.scale * across, self.scale * down

    def mouse_ranges(self) -> list[Size]:
        """Return the sizes that mouse positions may span, the likeliest first.

        pygame does not tell whether the display is SCALED, nor a renderer's logical size.
        """
        factor = self.density.mouse / self.density.pixels
        target: list[Size] = []
        if self._whole is not None and self.shown_at is None:
            target = [(self._whole[0] * factor, self._whole[1] * factor)]
        display = pygame.display.get_surface()
        if display is not None and (self.window is None or self._whole == display.size):
            window = pygame.display.get_window_size()
            # Under OPENGL the display surface keeps its first size as the window is resized.
            fills_window = window in target or factor != 1
            return [window, display.size] if fills_window else [display.size, window, *target]
        if self.window is not None:
            return [*target, self.window.size]
        shown = self.in_window  # which a letterbox has in its middle
        return target or [(shown.right + shown.left, shown.bottom + shown.top)]
