"""Changes the mode and size of the game's window."""

from __future__ import annotations

import pygame

import zui

Resolution = tuple[int, int]

MODES = ("windowed", "borderless", "fullscreen")
COMMON = (
    *((800, 600), (1024, 768), (1280, 720), (1280, 800), (1366, 768), (1600, 900)),
    *((1920, 1080), (1920, 1200), (2560, 1440), (3440, 1440), (3840, 2160)),
)


class Display:
    """The window as the game opened it, and the modes and resolutions that it can take.

    A SCALED or OPENGL window only goes to full screen and back, since opening it anew would change
    the game's own resolution or lose its textures. With no display, it is the given `window`.
    """

    def __init__(self, window: pygame.Window | None = None) -> None:
        surface = pygame.display.get_surface()
        self._window = window if surface is None else None
        self.mode, self.resolution = MODES[0], COMMON[0]
        self.modes: tuple[str, ...] = ()
        self.resolutions = sorted(COMMON)
        self.is_plain = False
        if self._window is not None:
            self.modes, self.is_plain = MODES, True
            self._offer(self._window.size)
        if surface is None or zui.in_browser():  # where the page decides
            return
        flags = surface.get_flags()
        # pygame never reports SCALED, and reports OPENGL for plain windows that SDL speeds up.
        # Only a plain window's surface lies in memory that SDL has allocated.
        self.is_plain = bool(flags & pygame.PREALLOC)
        self._flags = flags & (pygame.RESIZABLE | pygame.NOFRAME)
        self.modes = MODES if self.is_plain else ("windowed", "fullscreen")
        self.mode = "fullscreen" if pygame.display.is_fullscreen() else "windowed"
        # On a dense screen a plain window's surface has more pixels than were asked for.
        self._offer(pygame.display.get_window_size() if self.is_plain else surface.size)

    def _offer(self, resolution: Resolution) -> None:
        self.resolution, desktop = resolution, _desktop()
        fitting = (size for size in COMMON if size[0] <= desktop[0] and size[1] <= desktop[1])
        self.resolutions = sorted({*fitting, desktop, self.resolution})

    def set(self, mode: str, resolution: Resolution) -> None:
        """Change the window. The game's surface stays the same object. Raises pygame.error."""
        if (window := self._window) is not None:
            window.set_windowed()
            window.size = resolution
            if mode != "windowed":
                window.set_fullscreen(desktop=mode == "borderless")
        elif self.is_plain:
            flags = self._flags if mode == "windowed" else pygame.FULLSCREEN
            # At the desktop's size, pygame covers the screen without changing its video mode.
            pygame.display.set_mode(_desktop() if mode == "borderless" else resolution, flags)
        elif pygame.display.is_fullscreen() != (mode != "windowed"):
            pygame.display.toggle_fullscreen()


def _desktop() -> Resolution:
    return pygame.display.get_desktop_sizes()[0]
