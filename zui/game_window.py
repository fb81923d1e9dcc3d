"""A resizable window that is sharp on a dense screen. In a browser it is the whole page."""

import os
import warnings
from collections.abc import Callable
from time import perf_counter

import pygame

from zui.base import browser, density, platform
from zui.ui import UI

EARLY_SECONDS = 0.004  # by which a browser's frame may come before it is due, and still count
_DAMAGING_EVENTS = (
    *(pygame.WINDOWSHOWN, pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED),
    *(pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED, pygame.RENDER_DEVICE_RESET),
)


class GameWindow:
    """Opens the window, with its `size` in points. Draw on its `surface`, and then `flip` it."""

    def __init__(self, title: str = "zui", size: tuple[int, int] = (960, 600)) -> None:
        self.init_display()
        pygame.init()
        self.native: pygame.Window | None = None
        """The `pygame.Window`, on systems where `pygame.display.set_mode` would be blurred."""
        self._ticked = perf_counter()
        self._shown: object = None  # what lies under the UI, if `show` drew the last picture
        if platform.high_dpi_needs_window() and pygame.display.get_surface() is None:
            self.native = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
            self.native.get_surface()  # so that `convert` works
            return
        pygame.display.set_caption(title)
        if platform.in_browser():
            self._follow_page()
        else:
            _set_mode(size)

    @staticmethod
    def init_display() -> None:
        """Call this before `pygame.init()` to have Windows give the screen's real pixels."""
        hints = {name: "1" for name in platform.HIGH_DPI_HINTS if name not in os.environ}
        os.environ.update(hints)
        try:
            pygame.display.init()
        finally:
            for name in hints:  # or they would reach each program that this one starts
                del os.environ[name]

    @property
    def surface(self) -> pygame.Surface:
        """What to draw on, in the screen's own pixels. Ask for it in each frame."""
        if self.native is not None:
            surface = self.native.get_surface()
            density.density_of(surface, self.native)  # which every UI then knows
            return surface
        if (display := pygame.display.get_surface()) is None:
            raise RuntimeError("The window has been closed. Open another GameWindow.")
        return display

    def host(self, ui: UI) -> None:
        """Give a UI this window's size before its first frame."""
        view, runtime = ui.view, ui.runtime
        view.window, runtime.target = self.native, None
        view.aim_at(self.surface)
        if view.fit_display():
            runtime.screen.resize(*view.size)
            runtime.settle()

    def flip(self, area: pygame.Rect | None = None) -> None:
        """Show what has been drawn. In a browser it is quicker to name the area that changed."""
        self._shown = None
        if platform.in_browser():
            browser.present(self.surface, area or self.surface.get_rect())
        elif self.native is not None:
            self.native.flip()
        else:
            pygame.display.flip()

    def show(
        self,
        ui: UI,
        background: Callable[[pygame.Surface], object] | None = None,
        whole: bool = False,
    ) -> None:
        """Draw a UI over its theme's colour and a background, and flip.

        Only what has changed in the UI is drawn, so pass `whole=True` if the background moves.
        """
        screen, color = self.surface, ui.stylesheet.color("background")
        setting = None if whole else (ui, screen.size, color, background)
        changed = [screen.get_rect()]
        try:
            if setting and setting == self._shown:
                screen.set_clip((0, 0, 0, 0))  # a first pass finds what has changed
                changed = ui.draw(screen)
            if changed:
                screen.set_clip(changed[0].unionall(changed))
                screen.fill(color)
                if background is not None:
                    background(screen)
                ui.draw(screen)
                self.flip(screen.get_clip())
        finally:
            screen.set_clip(None)
        self._shown = setting

    @staticmethod
    def needs_repair(event: pygame.Event) -> bool:
        """Return whether an event may have damaged the picture, so that `show` needs `whole`."""
        return event.type in _DAMAGING_EVENTS

    def resize(self, size: tuple[int, int]) -> None:
        """Change the size about the middle, so that a wider window stays on the desktop."""
        if self.native is not None:
            self.native.size = size
        elif not platform.in_browser():
            x, y = pygame.display.get_window_position()
            x = max(x + (pygame.display.get_window_size()[0] - size[0]) // 2, min(x, 0))
            _set_mode(size)
            pygame.display.set_window_position((x, y))

    async def tick(self, fps: float = 60) -> float:
        """Await the next frame, and return the seconds since the last. 0 sets no limit."""
        due = self._ticked + (1 / fps if fps > 0 else 0)
        if platform.in_browser():
            await browser.next_frame()
            while perf_counter() < due - EARLY_SECONDS:
                await browser.next_frame()
            self._follow_page()
        else:
            import asyncio  # slow to import, and most programs never await

            await asyncio.sleep(max(due - perf_counter(), 0))
        before, self._ticked = self._ticked, perf_counter()
        return self._ticked - before

    def close(self) -> None:
        """Close a dense window, so that the next one that the game opens has ordinary pixels."""
        display = None if platform.in_browser() else pygame.display.get_surface()
        if self.native is not None:
            self.native.destroy()
        elif display is not None and density.density_of(display, None) != density.ORDINARY:
            pygame.display.quit()
            pygame.display.init()

    def _follow_page(self) -> None:
        size, ratio = browser.page_size()
        display = pygame.display.get_surface()
        # SDL takes the canvas's pixels for the window's points, so the mouse is in pixels too.
        wanted = density.Density(ratio, ratio)
        if display is None or display.size != size or density.known.get(display) != wanted:
            density.known[pygame.display.set_mode(size)] = wanted
            browser.fit_canvas(None)
            pygame.event.post(pygame.Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]))


def _set_mode(size: tuple[int, int]) -> None:
    with warnings.catch_warnings():  # pygame takes a dense screen's extra pixels for a fault
        warnings.filterwarnings("ignore", "Requested window was forcibly resized")
        pygame.display.set_mode(size, pygame.RESIZABLE)
