"""pygame-menu: a Menu per window, floating widgets, rendering off while building."""

from collections import deque
from typing import TypeVar

import pygame
import pygame_menu as pm
from pygame import Rect

import scenes
from scenes import Frame, Step, Widget, Window

W = TypeVar("W", bound=pm.widgets.Widget)


class Adapter:
    visible_only = ("list", "log")  # pygame-menu has no virtual list

    def __init__(self, screen: pygame.Surface) -> None:
        self.screen = screen
        self.font = pygame.Font(scenes.FONT_PATH, scenes.FONT_SIZE)
        self.theme = pm.Theme(
            background_color=(50, 50, 50),
            title_bar_style=pm.widgets.MENUBAR_STYLE_SIMPLE,
            title_close_button=False,
            title_font=scenes.FONT_PATH,
            title_font_size=scenes.FONT_SIZE,
            widget_alignment=pm.locals.ALIGN_LEFT,
            widget_font=scenes.FONT_PATH,
            widget_font_color=(200, 200, 200),
            widget_font_size=scenes.FONT_SIZE,
            widget_padding=0,
            selection_color=(255, 215, 0),
            widget_selection_effect=pm.widgets.SimpleSelection(),
        )

    def menu(self, window: Window) -> pm.Menu:
        return pm.Menu(
            window.title,
            *window.rect.size,
            center_content=False,
            mouse_motion_selection=True,
            overflow=False,
            position=(*window.rect.topleft, False),
            theme=self.theme,
        ).disable_render()

    def place(self, widget: W, rect: Rect) -> W:
        menu = widget.get_menu()
        x, y = menu.get_position()
        y += menu.get_menubar().get_height()
        widget.set_float(origin_position=True).translate(rect.x - x, rect.y - y)
        return widget

    def label(self, menu: pm.Menu, spec: Widget) -> pm.widgets.Label:
        return self.place(menu.add.label(spec.text), spec.rect)

    def button(self, menu: pm.Menu, spec: Widget) -> pm.widgets.Button:
        width, height = self.font.size(spec.text)
        dx, dy = spec.rect.w - width, spec.rect.h - height
        padding = dy // 2, dx - dx // 2, dy - dy // 2, dx // 2
        button = menu.add.button(spec.text, padding=padding, background_color="gray35")
        return self.place(button, spec.rect)

    def updater(self, *menus: pm.Menu) -> Step:
        for menu in menus:
            menu.enable_render()

        def step(frame: Frame) -> None:
            for menu in menus:
                menu.update(frame.events)
                menu.draw(self.screen)

        return step

    def build_menu(self, scene: scenes.MenuScene) -> Step:
        menu = self.menu(scene.window)
        for w in scene.buttons:
            self.button(menu, w)
        for w in scene.checkboxes:  # the toggle switch is its checkbox
            self.place(menu.add.toggle_switch(w.text, w.value > 0, width=80), w.rect)
        bare = {"range_text_value_enabled": False, "slider_text_value_enabled": False}
        for w in scene.sliders:
            slider = menu.add.range_slider("", w.value, (0, 1), 0.1, width=290, **bare)
            slider.is_selectable = False  # once selected, it sleeps down to 60 fps
            self.place(slider, w.rect)
        return self.updater(menu)

    def build_shop(self, scene: scenes.ShopScene) -> Step:
        menu = self.menu(scene.window)
        gold = self.label(menu, scene.gold)
        for w in scene.items:
            sprite = scenes.sprites()[w.sprite]
            decorator = self.button(menu, w).get_decorator()
            decorator.add_surface(4 - w.rect.w // 2, -8, sprite, prev=False)
        update = self.updater(menu)

        def step(frame: Frame) -> None:
            if gold.get_title() != frame.gold:
                gold.set_title(frame.gold)
            update(frame)

        return step

    def build_hud(self, scene: scenes.HudScene) -> Step:
        self.theme.title, self.theme.background_color = False, (0, 0, 0, 0)
        area = scene.labels[0].rect.unionall([w.rect for w in scene.bars])
        menu = self.menu(Window(area, ""))
        labels = [self.label(menu, w) for w in scene.labels]
        bare = {"progress_text_enabled": False, "box_margin": (0, 0)}
        bars = [
            self.place(menu.add.progress_bar("", width=w.rect.w, **bare), w.rect)
            for w in scene.bars
        ]
        update = self.updater(menu)

        def step(frame: Frame) -> None:
            for label, text in zip(labels, frame.texts, strict=False):
                label.set_title(text)
            for bar, value in zip(bars, frame.values, strict=False):
                bar.set_value(value * 100)
            update(frame)

        return step

    def build_list(self, scene: scenes.ListScene) -> Step:
        # Its own scrolling needs one surface for all rows, so recycle a few buttons.
        if scene.see_through:
            self.theme.background_color = scenes.SEE_THROUGH
        menu = self.menu(scene.window)
        body, height = scene.view, scene.row_height
        blank = Widget(body.move_to(h=height), scene.rows[-1])
        pool = [self.button(menu, blank) for _ in range(body.h // height + 2)]
        left, top = pool[0].get_translate()
        update = self.updater(menu)

        def step(frame: Frame) -> None:
            first = frame.scroll // height
            for row in range(first, first + len(pool)):
                button = pool[row % len(pool)]
                if button.get_title() != scene.rows[row]:
                    button.set_title(scene.rows[row])
                button.translate(left, top + row * height - frame.scroll)
            update(frame)

        return step

    def build_windows(self, scene: scenes.WindowsScene) -> Step:
        menus = [self.menu(dialog) for dialog in scene.windows]
        for menu, dialog in zip(menus, scene.windows, strict=False):
            self.label(menu, dialog.label)
            for w in dialog.buttons:
                self.button(menu, w)
        update = self.updater(*menus)

        def step(frame: Frame) -> None:
            menus[-1].set_absolute_position(*frame.position)
            update(frame)

        return step

    def build_log(self, scene: scenes.LogScene) -> Step:
        menu, lines = self.menu(scene.window), deque(scene.lines, len(scene.lines))
        labels = [self.label(menu, Widget(rect)) for rect in scene.slots()]
        update = self.updater(menu)

        def step(frame: Frame) -> None:
            lines.append(frame.line)
            for i, label in enumerate(labels, -len(labels)):
                label.set_title(lines[i])
            update(frame)

        return step
