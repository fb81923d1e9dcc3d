"""zui in retained style: the tree is built once, and then edited."""

from collections import deque
from collections.abc import Callable
from typing import Any

import pygame

import scenes
import zui
from adapters.zui_setup import list_window_options, make_ui
from scenes import Frame, Step, Widget, Window


def put(parent: zui.Node, kind: type[zui.Node], widget: Widget, **options: Any) -> Any:
    x, y = parent.pos
    pos = widget.rect.x - x, widget.rect.y - y
    return parent.add(kind(pos=pos, size=widget.rect.size, **options))


def label(parent: zui.Node, widget: Widget) -> zui.Label:
    """Add a label that measures itself."""
    x, y = parent.pos
    return parent.add(zui.Label(widget.text, pos=(widget.rect.x - x, widget.rect.y - y)))


class Adapter:
    def __init__(self, screen: pygame.Surface, theme: str) -> None:
        self.screen, self.ui = screen, make_ui(theme)

    def stepper(self, change: Callable[[Frame], None] = lambda frame: None) -> Step:
        ui, screen = self.ui, self.screen

        def step(frame: Frame) -> None:
            for event in frame.events:
                ui.handle_event(event)
            change(frame)
            ui.update(scenes.DT)
            ui.draw(screen)

        return step

    def window(self, window: Window, **options: Any) -> zui.Window:
        return put(self.ui.root, zui.Window, window, caption=window.title, **options)

    def build_menu(self, scene: scenes.MenuScene) -> Step:
        window = self.window(scene.window)
        for w in scene.buttons:
            put(window, zui.Button, w, caption=w.text)
        for w in scene.checkboxes:
            put(window, zui.Checkbox, w, caption=w.text, value=w.value)
        for w in scene.sliders:
            put(window, zui.Slider, w, value=w.value)
        return self.stepper()

    def build_shop(self, scene: scenes.ShopScene) -> Step:
        self.ui.sprites["item"] = list(scenes.sprites())
        window = self.window(scene.window)
        gold = label(window, scene.gold)
        for w in scene.items:
            put(window, zui.Button, w, caption=f"\x01 {w.text}", caption_ext=f"SPR,item,{w.sprite}")

        def change(frame: Frame) -> None:
            gold.caption = frame.gold

        return self.stepper(change)

    def build_hud(self, scene: scenes.HudScene) -> Step:
        labels = [label(self.ui.root, w) for w in scene.labels]
        bars = [put(self.ui.root, zui.Progress, w) for w in scene.bars]

        def change(frame: Frame) -> None:
            for node, text in zip(labels, frame.texts, strict=True):
                node.caption = text
            for bar, value in zip(bars, frame.values, strict=True):
                bar.value = value

        return self.stepper(change)

    def build_list(self, scene: scenes.ListScene) -> Step:
        view = zui.ListView(
            len(scene.rows),
            row_height=scene.row_height,
            padding=0,
            build=lambda row, index: row.add(zui.Button(scene.rows[index], size="grow")),
        )
        self.window(scene.window, **list_window_options(scene)).add(view)

        def change(frame: Frame) -> None:
            view.scroll = frame.scroll

        return self.stepper(change)

    def build_windows(self, scene: scenes.WindowsScene) -> Step:
        for dialog in scene.windows:
            window = self.window(dialog)
            label(window, dialog.label)
            for w in dialog.buttons:
                put(window, zui.Button, w, caption=w.text)

        def change(frame: Frame) -> None:
            window.pos = frame.position

        return self.stepper(change)

    def build_log(self, scene: scenes.LogScene) -> Step:
        lines = deque(scene.lines, len(scene.lines))
        self.window(scene.window, padding=scenes.INSET).add(zui.Log(lines))
        return self.stepper(lambda frame: lines.append(frame.line))
