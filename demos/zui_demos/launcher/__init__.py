"""What plain `zui-demo` shows: every demo, and a bar that leads back from the one that runs."""

from __future__ import annotations

from functools import partial
from typing import Any

import pygame
from pygame import Rect, Surface

import zui
from zui.theme import BUILT_IN
from zui_demos import demo as demos
from zui_demos.demo import WIDE
from zui_demos.launcher.cards import cards
from zui_widgets import prompt

BAR = 44
LOW = 400  # a window lower than this has the bar at its side
WAYS_BACK = {"gamepad": "{next_window} + {start}", "touch": ""}


class Launcher(demos.Demo):
    """Runs each demo in a UI of its own, which gets the events that this one leaves."""

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        self.kinds = {name: demos.load(name) for name in demos.names()}
        self.name = next(iter(self.kinds))
        self.running: demos.Demo | None = None
        ui.actions.bind("leave", "key:f1")
        ui.actions.bind("start", "pad:start")

    def open(self, name: str) -> None:
        """Start a demo afresh."""
        kind = self.kinds[name]
        inner = zui.UI(theme=kind.theme or self.ui.theme)
        window = inner.view.window = self.ui.view.window
        display = window.get_surface() if window else pygame.display.get_surface()
        if display is not None:
            inner.draw(display.subsurface(self._area(display)))  # which tells it its size
        self.name, self.running = name, kind.launch(inner, self.touch)
        inner.device = self.ui.device

    @property
    def still(self) -> bool:
        return self.running is None

    def build(self) -> None:
        with self.loading:
            self._build()

    def _build(self) -> None:
        ui, demo = self.ui, self.running
        chord = ui.actions.held("next_window") and ui.actions.pressed("start")
        if demo is not None and (demo.finished or chord):
            demo = self.running = None
        ui.keep_focus = demo is None
        if demo is None:
            self._menu()
            return
        self._bar(demo)
        with demo.ui.frame(ui.dt):
            demo.build()

    def handle_event(self, event: pygame.Event) -> None:
        if (demo := self.running) is None or demo.ui.handle_event(event):
            return
        demo.handle_event(event)
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            demo.finished |= demo.ui.actions.bindings.actions_for("key:escape") == ("back",)

    def draw(self, screen: Surface) -> None:
        if (demo := self.running) is not None:
            part = screen.subsurface(self._area(screen))
            if demo.ui.theme is not self.ui.theme:
                part.fill(demo.ui.stylesheet.color("background"))
            demo.draw(part)
            demo.ui.draw(part)

    def _area(self, screen: Surface) -> Rect:
        ratio = self.ui.pixel_ratio
        bar = round(BAR * ratio)
        left, top = (bar, 0) if screen.height < LOW * ratio else (0, bar)
        left, top = min(left, screen.width - 1), min(top, screen.height - 1)
        return Rect(left, top, screen.width - left, screen.height - top)

    def _menu(self) -> None:
        ui, small = self.ui, self.narrow or self.short
        margin = 8 if small else 24
        with ui.column(pos=(0, 0), size="grow", padding=(margin, 8, margin, 0), key="menu"):
            with ui.row(size=WIDE, gap=8 if small else 16):
                ui.label("zui", style="title accent")
                pitch = "Menus, shops and HUDs for pygame, by mouse, finger, keys or pad."
                wide = ui.root.width >= 1000
                ui.label(pitch * wide, style="muted", size=WIDE, key="pitch")
                self._settings()
            if chosen := cards(ui, self.kinds, self.name, ui.root.width - 2 * margin):
                self.loading.begin(partial(self.open, chosen))

    def _bar(self, demo: demos.Demo) -> None:
        ui, low = self.ui, self.ui.root.height < LOW
        size: Any = (BAR, "grow") if low else ("grow", BAR)
        flush = {"radius": 0, "border_width": 0, "shadow_size": 0}
        with ui.panel(pos=(0, 0), size=size, padding=0, style=flush, key="bar"):
            with ui.row(size=("grow", BAR), padding=(0, 0, 0 if low else 8, 0)):
                size = (BAR if low else "fit", BAR)
                caption = "←" if low else "←  Demos"
                back: dict[str, Any] = {"key": "demos", "style": "ghost", "shortcut": "leave"}
                demo.finished |= ui.button(caption, size=size, **back)
                if not low:
                    way = "" if self.narrow else WAYS_BACK.get(ui.device, "{leave}")
                    ui.label(prompt(ui, way), size=WIDE, sprite_align="center")
                    self._settings()

    def _settings(self) -> None:
        ui, demo = self.ui, self.running
        shown = (demo or self).ui.theme.name
        theme = ui.dropdown("" if self.narrow else "Theme", shown, BUILT_IN, str.title, key="theme")
        if demo is not None and not ui.last.children:
            ui.focus(None)  # keys and pad are the demo's, except while the list is open
        touch = ui.switch("Touch", self.touch)
        if (theme, touch) != (shown, self.touch):
            self.loading.begin(partial(self._apply, theme if theme != shown else None, touch))

    def _apply(self, theme: str | None, touch: bool) -> None:
        for demo in filter(None, (self, self.running)):
            if theme is not None:
                demo.ui.theme = theme
            if touch != demo.touch:
                demo.touch = touch
            demo.preload()
