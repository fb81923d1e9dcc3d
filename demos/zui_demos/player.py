"""The demos' own loop, in a window or in a browser's page."""

from collections.abc import Callable

import pygame

import zui
from zui.theme import ThemeSource
from zui_demos import demo as demos
from zui_demos.finger import MouseFinger

Shape = Callable[[bool], tuple[int, int]]  # the window's size in touch mode, or out of it


class Player:
    """Runs a demo one frame at a time. With a `shape`, the window follows touch mode."""

    def __init__(
        self,
        kind: type[demos.Demo],
        window: zui.GameWindow,
        theme: ThemeSource | None = None,
        touch: bool = False,
        shape: Shape | None = None,
    ) -> None:
        ui = zui.UI(theme=theme or kind.theme)
        window.host(ui)
        self.demo, self.window, self._shape = kind.launch(ui, touch), window, shape
        self._touch, self._finger = touch, MouseFinger()
        self._loaded = True  # in the last frame

    def step(self, dt: float) -> None:
        """Take the events, build a frame, and show it if anything may have changed."""
        demo, ui, loaded = self.demo, self.demo.ui, self._loaded
        events = pygame.event.get()
        for raw in events:
            demo.finished |= raw.type == pygame.QUIT
            for event in self._finger.convert(raw, ui) if self._touch else [raw]:
                if not ui.handle_event(event):
                    demo.handle_event(event)
        self._loaded = bool(demo.loading)
        with ui.frame(1 / 60 if loaded else dt):  # or the games would catch up on that time
            demo.build()
        if demo.touch != self._touch:
            self._touch, self._finger = demo.touch, MouseFinger()
            if self._shape is not None:
                self.window.resize(self._shape(demo.touch))
        whole = loaded or not demo.still or any(map(zui.GameWindow.needs_repair, events))
        if self._finger.pos is not None:
            self._show_with_finger()
        elif whole or events or ui.needs_redraw:
            self.window.show(ui, demo.draw, whole)

    def _show_with_finger(self) -> None:
        demo, screen = self.demo, self.window.surface
        screen.fill(demo.ui.stylesheet.color("background"))
        demo.draw(screen)
        demo.ui.draw(screen)
        self._finger.draw(screen, demo.ui)
        self.window.flip()

    def play(self, frames: int | None) -> None:
        """Run until the demo ends, or for so many frames as fast as they go."""
        clock, count = pygame.Clock(), 0
        while count != frames and not self.demo.finished:
            self.step(1 / 60 if frames else clock.tick(60) / 1000)
            count += 1

    async def play_in_page(self) -> None:
        """Run until the demo ends, letting a browser draw between frames."""
        while not self.demo.finished:
            self.step(min(await self.window.tick(60), 0.25))
