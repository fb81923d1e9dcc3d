"""Changes the mode and size of the window that `pygame.display.set_mode` opened."""

from __future__ import annotations

import pygame

Resolution = tuple[int, int]

MODES = ("windowed", "borderless", "fullscreen")
COMMON = (
    *((800, 600), (1024, 768), (1280, 720), (1280, 800), (1366, 768), (1600, 900)),
    *((1920, 1080), (1920, 1200), (2560, 1440), (3440, 1440), (3840, 2160)),
)


class Display:
    """The window as the game opened it, and the modes and resolutions that it can take.

    A SCALED or OPENGL window only goes to full screen and back, since opening it anew would change
    the game's own resolution or lose its textures.
    """

    def __init__(self) -> None:
        surface = pygame.display.get_surface()
        self.mode, self.resolution = MODES[0], COMMON[0]
        self.modes: tuple[str, ...] = ()
        self.resolutions = sorted(COMMON)
        self.is_plain = False
        if surface is None:
            return
        flags, desktop = surface.get_flags(), _desktop()
        # pygame never reports SCALED, and reports OPENGL for plain windows that SDL speeds up.
        # Only a plain window's surface lies in memory that SDL has allocated.
        self.is_plain = bool(flags & pygame.PREALLOC)
        self._flags = flags & (pygame.RESIZABLE | pygame.NOFRAME)
        self.modes = MODES if self.is_plain else ("windowed", "fullscreen")
        self.mode = "fullscreen" if pygame.display.is_fullscreen() else "windowed"
        self.resolution = surface.size
        fitting = (size for size in COMMON if size[0] <= desktop[0] and size[1] <= desktop[1])
        self.resolutions = sorted({*fitting, desktop, self.resolution})

    def set(self, mode: str, resolution: Resolution) -> None:
        """Change the window. The game's surface stays the same object. Raises pygame.error."""
        if self.is_plain:
            flags = self._flags if mode == "windowed" else pygame.FULLSCREEN
            # At the desktop's size, pygame covers the screen without changing its video mode.
            pygame.display.set_mode(_desktop() if mode == "borderless" else resolution, flags)
        elif pygame.display.is_fullscreen() != (mode != "windowed"):
            pygame.display.toggle_fullscreen()


def _desktop() -> Resolution:
    return pygame.display.get_desktop_sizes()[0]
