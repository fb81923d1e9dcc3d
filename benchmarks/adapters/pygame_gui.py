"""pygame_gui: retained mode, its own widgets, no shadows, no theme reloading."""

from collections import deque
from tempfile import TemporaryDirectory

import pygame
from pygame import Rect
from pygame_gui import UIManager, elements
from pygame_gui.core import ObjectID

import scenes
from scenes import Frame, Step, Widget, Window


def make_theme(folder: str) -> dict:
    size = str(scenes.FONT_SIZE)  # a number would be silently ignored
    font = {"name": "bench", "size": size, "regular_path": scenes.FONT_PATH}
    flat = {"shadow_width": "0", "border_width": "0"}
    names = "window button label check_box horizontal_slider status_bar"
    theme: dict = {
        name: {"font": font, "misc": flat.copy()}
        for name in [*names.split(), "selection_list", "text_box"]
    }
    theme["window"]["misc"]["title_bar_height"] = str(scenes.TITLE_HEIGHT)
    theme["check_box"]["misc"]["check_symbol"] = "x"
    theme["text_box"]["misc"]["line_spacing"] = "1.15"
    theme["label"]["misc"]["text_horiz_alignment"] = "left"
    for i, sprite in enumerate(scenes.sprites()):  # button images come from the theme
        path = f"{folder}/{i}.png"
        pygame.image.save(sprite, path)
        image = {"path": path, "position": [0.04, 0.5]}
        theme[f"@sprite{i}"] = {"images": {"normal_image": image}}
    return theme


def local(widget: Widget, window: Window) -> Rect:
    return widget.rect.move(-window.body.x, -window.body.y)


class Adapter:
    def __init__(self, screen: pygame.Surface) -> None:
        self.screen = screen
        with TemporaryDirectory() as folder:
            self.ui = UIManager(screen.size, make_theme(folder), enable_live_theme_updates=False)

    def update(self, frame: Frame) -> None:
        for event in frame.events:
            self.ui.process_events(event)
        self.ui.update(scenes.DT)
        self.ui.draw_ui(self.screen)

    def window(self, window: Window) -> elements.UIWindow:
        return elements.UIWindow(window.rect.copy(), self.ui, window.title)

    def build_menu(self, scene: scenes.MenuScene) -> Step:
        window = self.window(scene.window)
        for w in scene.buttons:
            elements.UIButton(local(w, scene.window), w.text, self.ui, window)
        for w in scene.checkboxes:
            rect = local(w, scene.window).move_to(w=w.rect.h)
            elements.UICheckBox(rect, w.text, self.ui, window, initial_state=w.value > 0)
        for w in scene.sliders:
            rect = local(w, scene.window)
            elements.UIHorizontalSlider(rect, w.value, (0.0, 1.0), self.ui, window)
        return self.update

    def build_shop(self, scene: scenes.ShopScene) -> Step:
        window = self.window(scene.window)
        rect = local(scene.gold, scene.window)
        gold = elements.UILabel(rect, scene.gold.text, self.ui, window)
        for w in scene.items:
            rect, look = local(w, scene.window), ObjectID(None, f"@sprite{w.sprite}")
            elements.UIButton(rect, w.text, self.ui, window, object_id=look)

        def step(frame: Frame) -> None:
            gold.set_text(frame.gold)
            self.update(frame)

        return step

    def build_hud(self, scene: scenes.HudScene) -> Step:
        labels = [elements.UILabel(w.rect, w.text, self.ui) for w in scene.labels]
        # UIProgressBar is this bar plus a caption, which the scene does not have.
        bars = [elements.UIStatusBar(w.rect, self.ui) for w in scene.bars]

        def step(frame: Frame) -> None:
            for label, text in zip(labels, frame.texts, strict=False):
                label.set_text(text)
            for bar, value in zip(bars, frame.values, strict=False):
                bar.percent_full = value
            self.update(frame)

        return step

    def build_list(self, scene: scenes.ListScene) -> Step:
        misc = {"list_item_height": str(scene.row_height)}
        self.ui.get_theme().update_single_element_theming("selection_list", {"misc": misc})
        if scene.see_through:
            ground = {"colours": {"dark_bg": pygame.Color(scenes.SEE_THROUGH).hex}}
            self.ui.get_theme().update_single_element_theming("window", ground)
        rect, window = local(Widget(scene.view), scene.window), self.window(scene.window)
        view = elements.UISelectionList(rect, list(scene.rows), self.ui, container=window)
        bar, total = view.scroll_bar, len(scene.rows) * scene.row_height

        def step(frame: Frame) -> None:
            bar.set_scroll_from_start_percentage(frame.scroll / total)
            # The bar rounds to 1/10,000, a whole row here. Undo that to move by pixels.
            view.total_height_of_list = (frame.scroll - 0.01) / bar.start_percentage
            self.update(frame)

        return step

    def build_windows(self, scene: scenes.WindowsScene) -> Step:
        for dialog in scene.windows:
            window, label = self.window(dialog), dialog.label
            elements.UILabel(local(label, dialog), label.text, self.ui, window)
            for w in dialog.buttons:
                elements.UIButton(local(w, dialog), w.text, self.ui, window)

        def step(frame: Frame) -> None:
            window.set_position(frame.position)
            self.update(frame)

        return step

    def build_log(self, scene: scenes.LogScene) -> Step:
        rect, window = local(Widget(scene.view), scene.window), self.window(scene.window)
        lines = deque(scene.lines, len(scene.lines))
        box = elements.UITextBox("", rect, self.ui, container=window)

        def step(frame: Frame) -> None:
            lines.append(frame.line)
            box.set_text("<br>".join(lines))  # a text box can append but not drop
            bar = box.scroll_bar
            bar.set_scroll_from_start_percentage(1 - bar.visible_percentage)
            self.update(frame)

        return step
