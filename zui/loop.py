"""A ready-made main loop, for a program that is all UI."""

from collections.abc import Callable

import pygame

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

    Keys and pad work at once. While nothing changes, the loop sleeps.
    """
    pygame.init()
    pygame.display.set_mode(size, pygame.RESIZABLE)
    pygame.display.set_caption(title)
    ui = ui or UI(theme=theme)
    kept_focus, ui.keep_focus = ui.keep_focus, True
    try:
        _loop(ui, build, fps, frames)
    finally:
        ui.keep_focus = kept_focus


def _loop(ui: UI, build: Callable[[UI], object], fps: int, frames: int | None) -> None:
    clock, busy, count = pygame.Clock(), True, 0
    while count != frames:
        events = [] if busy else [pygame.event.wait(IDLE_MILLISECONDS)]
        events = [event for event in (*events, *pygame.event.get()) if event.type != pygame.NOEVENT]
        for event in events:
            if event.type == pygame.QUIT:
                return
            ui.handle_event(event)
        with ui.frame(min(clock.tick(fps) / 1000, LONGEST_FRAME)):
            build(ui)
        busy = bool(events) or ui.needs_redraw
        if busy and (screen := pygame.display.get_surface()) is not None:
            screen.fill(ui.stylesheet.color("background"))
            ui.draw(screen)
            pygame.display.flip()
        count += 1
