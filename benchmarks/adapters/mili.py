"""mili: immediate mode, with its text and parent caches on and text growth off."""

from collections import deque
from collections.abc import Callable

import mili
import pygame
from pygame import SRCALPHA, Rect

import scenes
from scenes import Frame, Step, Widget, Window

PANEL, FACE, HOVER, ACCENT = (
    {"color": color} for color in ((50, 50, 50), (90, 90, 90), (130, 130, 130), (70, 130, 180))
)


def local(widget: Widget, window: Window) -> Rect:
    return widget.rect.move(-window.rect.x, -window.rect.y)


def text_style(align: str = "left") -> dict:
    return {"cache": mili.TextCache(), "align": align}


class Adapter:
    visible_only = ("list", "log")  # mili has no virtual list

    def __init__(self, screen: pygame.Surface) -> None:
        self.ui = mili.MILI(screen)
        self.ui.default_styles(
            element={"ignore_grid": True},
            rect={"border_radius": 0},
            text={"name": scenes.FONT_PATH, "size": scenes.FONT_SIZE, "growy": False},
        )

    def window(self, window: Window, cached: bool = True, see_through: bool = False) -> Callable:
        """Return a function that opens the window, for use in a `with`."""
        ui, title = self.ui, text_style()
        style = {"cache": mili.ParentCache(static=False)} if cached else {}
        bar = (0, 0, window.rect.w, scenes.TITLE_HEIGHT)
        if see_through:  # mili's rectangles are opaque
            glass, as_is = pygame.Surface(window.rect.size, SRCALPHA), {"ready": True}
            glass.fill(scenes.SEE_THROUGH)

        def begin(position: tuple[int, int] = window.rect.topleft) -> mili.Interaction:
            parent = ui.begin(window.rect.move_to(topleft=position), style)
            if see_through:
                ui.image(glass, as_is)
            else:
                ui.rect(PANEL)
            ui.element(bar)
            ui.rect(ACCENT).text(window.title, title)
            return parent

        return begin

    def button(self, rect: Rect, text: str, style: dict) -> None:
        hovered = self.ui.element(rect).hovered
        self.ui.rect(HOVER if hovered else FACE).text(text, style)

    def buttons(self, widgets: tuple[Widget, ...], window: Window) -> list[tuple]:
        return [(local(w, window), w.text, text_style("center")) for w in widgets]

    def build_menu(self, scene: scenes.MenuScene) -> Step:
        ui, window = self.ui, self.window(scene.window, cached=False)
        buttons = self.buttons(scene.buttons, scene.window)
        boxes = [
            (local(w, scene.window), w.text, text_style(), mili.Selectable(w.value > 0))
            for w in scene.checkboxes
        ]
        sliders = []
        for widget in scene.sliders:
            slider = mili.Slider.from_axis("x", {"handle_size": (16, widget.rect.h)})
            slider.valuex = widget.value
            sliders.append((local(widget, scene.window), slider))

        def step(frame: Frame) -> None:
            ui.start()
            with window():
                for button in buttons:
                    self.button(*button)
                for rect, text, style, state in boxes:
                    box = state.update(ui.element((rect.topleft, (rect.h, rect.h))))
                    ui.rect(HOVER if box.hovered else ACCENT if state.selected else FACE)
                    ui.text_element(text, style, rect.move(rect.h, 0))
                for rect, slider in sliders:
                    with ui.begin(rect, slider.area_style) as area:
                        slider.update_area(area)
                        ui.rect(FACE)
                        handle = ui.element(slider.handle_rect, slider.handle_style)
                        ui.rect(HOVER if slider.update_handle(handle).hovered else ACCENT)
            ui.update_draw()

        return step

    def build_shop(self, scene: scenes.ShopScene) -> Step:
        ui, window = self.ui, self.window(scene.window)
        gold, gold_style = local(scene.gold, scene.window), text_style()
        buttons = self.buttons(scene.items, scene.window)
        icons, as_is = [], {"ready": True}
        for sprite in scenes.sprites():  # padding is cheaper than a second element
            icons.append(pygame.Surface((scene.items[0].rect.w - 8, 16), SRCALPHA))
            icons[-1].blit(sprite)

        def step(frame: Frame) -> None:
            ui.start()
            with window():
                ui.text_element(frame.gold, gold_style, gold)
                for button, item in zip(buttons, scene.items, strict=False):
                    self.button(*button)
                    ui.image(icons[item.sprite], as_is)
            ui.update_draw()

        return step

    def build_hud(self, scene: scenes.HudScene) -> Step:
        ui, left = self.ui, {"align": "left"}  # a text cache would never hit
        style = {"cache": mili.ParentCache(static=False)}

        def step(frame: Frame) -> None:
            ui.start()
            with ui.begin(((0, 0), scenes.SCREEN_SIZE), style):
                for label, text in zip(scene.labels, frame.texts, strict=False):
                    ui.text_element(text, left, label.rect)
                for bar, value in zip(scene.bars, frame.values, strict=False):
                    filled = bar.rect.move_to(w=bar.rect.w * value)
                    ui.element(bar.rect)
                    ui.rect(FACE).rect(ACCENT | {"ready_rect": filled})
            ui.update_draw()

        return step

    def build_list(self, scene: scenes.ListScene) -> Step:
        ui, window = self.ui, self.window(scene.window, cached=False, see_through=scene.see_through)
        view = local(Widget(scene.view), scene.window)
        height = scene.row_height
        styles = [text_style() for _ in range(view.h // height + 2)]

        def step(frame: Frame) -> None:
            ui.start()
            with window(), ui.begin(view):
                for row in scene.visible(frame.scroll):
                    rect = Rect(0, row * height - frame.scroll, view.w, height)
                    self.button(rect, scene.rows[row], styles[row % len(styles)])
            ui.update_draw()

        return step

    def build_windows(self, scene: scenes.WindowsScene) -> Step:
        ui = self.ui
        dialogs = [
            (
                self.window(dialog, cached=dialog is not scene.windows[-1]),
                (dialog.label.text, text_style(), local(dialog.label, dialog)),
                self.buttons(dialog.buttons, dialog),
            )
            for dialog in scene.windows
        ]
        positions = [dialog.rect.topleft for dialog in scene.windows]

        def step(frame: Frame) -> None:
            positions[-1] = frame.position
            ui.start()
            for (window, label, buttons), position in zip(dialogs, positions, strict=False):
                with window(position):
                    ui.text_element(*label)
                    for button in buttons:
                        self.button(*button)
            ui.update_draw()

        return step

    def build_log(self, scene: scenes.LogScene) -> Step:
        ui, window = self.ui, self.window(scene.window)
        slots = [local(Widget(rect), scene.window) for rect in scene.slots()]
        lines = deque(((line, text_style()) for line in scene.lines), len(scene.lines))

        def step(frame: Frame) -> None:
            lines.append((frame.line, text_style()))
            ui.start()
            with window():
                for i, rect in enumerate(slots, -len(slots)):
                    ui.text_element(*lines[i], rect)
            ui.update_draw()

        return step
