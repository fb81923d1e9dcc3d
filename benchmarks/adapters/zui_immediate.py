"""zui in immediate style: every widget is declared anew in every frame."""

from collections import deque
from collections.abc import Callable
from typing import Any

import pygame

import scenes
import zui
from adapters.zui_setup import list_window_options, make_ui
from scenes import Frame, Step, Widget, Window


def inside(widget: Widget, window: Window) -> tuple[int, int]:
    return widget.rect.x - window.rect.x, widget.rect.y - window.rect.y


class Adapter:
    def __init__(self, screen: pygame.Surface, theme: str) -> None:
        self.screen, self.ui = screen, make_ui(theme)

    def stepper(self, build: Callable[[Frame], None]) -> Step:
        ui, screen = self.ui, self.screen

        def step(frame: Frame) -> None:
            for event in frame.events:
                ui.handle_event(event)
            with ui.frame(scenes.DT):
                build(frame)
            ui.draw(screen)

        return step

    def window(self, window: Window, **options: Any) -> zui.Window:
        return self.ui.window(
            window.title, pos=window.rect.topleft, size=window.rect.size, **options
        )

    def build_menu(self, scene: scenes.MenuScene) -> Step:
        ui, window = self.ui, scene.window
        buttons, boxes, sliders = (
            [[w.text, w.value, inside(w, window), w.rect.size] for w in widgets]
            for widgets in (scene.buttons, scene.checkboxes, scene.sliders)
        )
        for box in boxes:
            box[1] = bool(box[1])

        def build(frame: Frame) -> None:
            with self.window(window):
                for text, _, pos, size in buttons:
                    ui.button(text, pos=pos, size=size)
                for box in boxes:
                    box[1] = ui.checkbox(box[0], box[1], pos=box[2], size=box[3])
                for slider in sliders:
                    slider[1] = ui.slider("", slider[1], 0, 1, pos=slider[2], size=slider[3])

        return self.stepper(build)

    def build_shop(self, scene: scenes.ShopScene) -> Step:
        ui, window = self.ui, scene.window
        ui.sprites["item"] = list(scenes.sprites())
        items = [
            (f"\x01 {w.text}", f"SPR,item,{w.sprite}", inside(w, window), w.rect.size)
            for w in scene.items
        ]
        purse = inside(scene.gold, window)

        def build(frame: Frame) -> None:
            with self.window(window):
                ui.label(frame.gold, pos=purse)
                for caption, sprite, pos, size in items:
                    ui.button(caption, caption_ext=sprite, pos=pos, size=size)

        return self.stepper(build)

    def build_hud(self, scene: scenes.HudScene) -> Step:
        ui = self.ui
        labels = [w.rect.topleft for w in scene.labels]
        bars = [(w.rect.topleft, w.rect.size) for w in scene.bars]

        def build(frame: Frame) -> None:
            for text, pos in zip(frame.texts, labels, strict=True):
                ui.label(text, pos=pos)
            for value, (pos, size) in zip(frame.values, bars, strict=True):
                ui.progress(value, pos=pos, size=size)

        return self.stepper(build)

    def build_list(self, scene: scenes.ListScene) -> Step:
        ui, rows, options = self.ui, scene.rows, list_window_options(scene)

        def build(frame: Frame) -> None:
            with (
                self.window(scene.window, **options),
                ui.list_view(len(rows), scene.row_height, padding=0) as view,
            ):
                view.scroll = frame.scroll
                for index in view:
                    ui.button(rows[index], size="grow")

        return self.stepper(build)

    def build_windows(self, scene: scenes.WindowsScene) -> Step:
        ui = self.ui
        dialogs = [
            (
                d.title,
                d.rect.size,
                (d.label.text, inside(d.label, d)),
                [(w.text, inside(w, d), w.rect.size) for w in d.buttons],
            )
            for d in scene.windows
        ]
        places = [d.rect.topleft for d in scene.windows]

        def build(frame: Frame) -> None:
            places[-1] = frame.position
            for place, (title, extent, label, buttons) in zip(places, dialogs, strict=True):
                with ui.window(title, pos=place, size=extent):
                    ui.label(label[0], pos=label[1])
                    for text, pos, size in buttons:
                        ui.button(text, pos=pos, size=size)

        return self.stepper(build)

    def build_log(self, scene: scenes.LogScene) -> Step:
        lines = deque(scene.lines, len(scene.lines))

        def build(frame: Frame) -> None:
            lines.append(frame.line)
            with self.window(scene.window, padding=scenes.INSET):
                self.ui.log(lines)

        return self.stepper(build)
