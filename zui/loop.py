"""A ready-made main loop, for a program that is all UI."""

from collections.abc import Callable, Sequence
from contextlib import closing

import pygame

from zui.base import browser, platform
from zui.game_window import GameWindow
from zui.theme.theme import ThemeSource
from zui.ui import UI

IDLE_MILLISECONDS = 100  # between frames while nothing changes
LONGEST_FRAME = 0.25


def run(
    build: Callable[[UI], object],
    *,
    size: tuple[int, int] = (960, 600),
    title: str = "zui",
    theme: ThemeSource | None = None,
    ui: UI | None = None,
    fps: int = 60,
    frames: int | None = None,
) -> None:
    """Open a window and call `build(ui)` in every frame, until it is closed or `frames` have run.

    Keys and pad work at once. While nothing changes, the loop sleeps. In a browser it fills the
    page, which stays responsive.
    """
    if platform.in_browser():
        browser.run_to_end(
            run_async(build, title=title, theme=theme, ui=ui, fps=fps, frames=frames)
        )
        return
    with (
        closing(GameWindow(title, size)) as window,
        closing(Loop(window, ui or UI(theme=theme), build, frames)) as loop,
    ):
        clock = pygame.Clock()
        while loop.running:
            woken = [] if loop.busy else [pygame.event.wait(IDLE_MILLISECONDS)]
            loop.step([*woken, *pygame.event.get()], clock.tick(fps) / 1000)


async def run_async(
    build: Callable[[UI], object],
    *,
    size: tuple[int, int] = (960, 600),
    title: str = "zui",
    theme: ThemeSource | None = None,
    ui: UI | None = None,
    fps: int = 60,
    frames: int | None = None,
) -> None:
    """Do as `run` does, and let other tasks run between frames. Use it with `await`."""
    with (
        closing(GameWindow(title, size)) as window,
        closing(Loop(window, ui or UI(theme=theme), build, frames)) as loop,
    ):
        waited = 0.0
        while loop.running:
            waited += await window.tick(fps)
            events = pygame.event.get()
            if events or loop.busy or waited * 1000 >= IDLE_MILLISECONDS:
                loop.step(events, waited)
                waited = 0


class Loop:
    """One frame at a time. It is `busy` while the next frame cannot wait for an event."""

    def __init__(
        self, window: GameWindow, ui: UI, build: Callable[[UI], object], frames: int | None
    ) -> None:
        self._window, self._ui, self._build, self._frames = window, ui, build, frames
        self.running, self.busy = frames != 0, True
        self._count = 0
        window.host(ui)
        self._kept_focus, ui.keep_focus = ui.keep_focus, True

    def step(self, events: Sequence[pygame.Event], dt: float) -> None:
        """Take the events, build a frame, and show it if anything may have changed."""
        ui, events = self._ui, [event for event in events if event.type != pygame.NOEVENT]
        for event in events:
            if event.type == pygame.QUIT:
                self.running = False
                return
            ui.handle_event(event)
        with ui.frame(min(dt, LONGEST_FRAME)):
            self._build(ui)
        self.busy = bool(events) or ui.needs_redraw or not self._count
        if self.busy and pygame.display.get_init():
            self._window.show(ui, whole=any(map(GameWindow.needs_repair, events)))
        self._count += 1
        self.running = self._count != self._frames

    def close(self) -> None:
        """Leave the UI as it came."""
        self._ui.keep_focus, self._ui.view.window = self._kept_focus, None
