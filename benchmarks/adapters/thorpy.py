"""thorpy: retained mode, classic theme (flat, no shadows), no automatic re-layout."""

from collections import deque
from typing import TypeVar

import pygame
import thorpy as tp
from pygame import Rect
from thorpy.canonical import Element

import scenes
from scenes import Frame, Step, Widget, Window

E = TypeVar("E", bound=Element)


def place(element: E, rect: Rect) -> E:
    element.set_topleft(*rect.topleft)
    return element


def sized(element: E, rect: Rect) -> E:
    element.set_size(rect.size, adapt_parent=False)
    return place(element, rect)


def button(widget: Widget) -> tp.Button:
    return sized(tp.Button(widget.text, generate_surfaces=False), widget.rect)


def label(widget: Widget) -> tp.Text:
    return place(tp.Text(widget.text), widget.rect)


def relabel(element: tp.Button, text: str, position: tuple[int, int]) -> None:
    element.set_text(text, adapt_parent=False)  # does nothing if the text is the same
    element.set_topleft(*position)


def window(spec: Window, children: list[Element]) -> tp.TitleBox:
    box = tp.TitleBox(spec.title, [], sort_immediately=False)
    box.stop_resize_if_too_small = False
    sized(box, spec.rect).add_children(children)
    return box


def updater(*elements: Element) -> Step:
    loop = tp.Group(list(elements), mode=None).get_updater()

    def step(frame: Frame) -> None:
        loop.update(events=frame.events, mouse_rel=frame.events[0].rel)

    return step


class Adapter:
    visible_only = ("list", "log")  # thorpy has no virtual list

    def __init__(self, screen: pygame.Surface) -> None:
        tp.set_default_font(scenes.FONT_PATH, scenes.FONT_SIZE)
        tp.init(screen, tp.theme_classic)
        tp.set_style_attr("margins", (0, 0), only_to_cls=tp.Text)

    def build_menu(self, scene: scenes.MenuScene) -> Step:
        children: list[Element] = [button(w) for w in scene.buttons]
        for w in scene.checkboxes:
            children.append(place(tp.Labelled(w.text, tp.Checkbox(w.value > 0)), w.rect))
        for w in scene.sliders:
            slider = tp.Slider("h", w.rect.w)
            slider.set_relative_value(w.value)
            slider.set_center(*w.rect.center)
            children.append(slider)
        return updater(window(scene.window, children))

    def build_shop(self, scene: scenes.ShopScene) -> Step:
        items = []
        for w in scene.items:  # one element each; a TextAndImageButton would be three
            face = pygame.Surface(w.rect.size)
            face.fill("gray55")
            face.blit(scenes.sprites()[w.sprite], (4, 4))
            items.append(place(tp.ImageButton(w.text, face), w.rect))
        gold = label(scene.gold)
        update = updater(window(scene.window, [gold, *items]))

        def step(frame: Frame) -> None:
            relabel(gold, frame.gold, scene.gold.rect.topleft)
            update(frame)

        return step

    def build_hud(self, scene: scenes.HudScene) -> Step:
        labels = [label(w) for w in scene.labels]
        bars = [
            place(tp.Lifebar("", w.rect.w, (70, 130, 180), w.rect.h), w.rect) for w in scene.bars
        ]
        update = updater(*labels, *bars)

        def step(frame: Frame) -> None:
            for element, widget, text in zip(labels, scene.labels, frame.texts, strict=False):
                relabel(element, text, widget.rect.topleft)
            for bar, value in zip(bars, frame.values, strict=False):
                bar.set_value(value)
            update(frame)

        return step

    def build_list(self, scene: scenes.ListScene) -> Step:
        body, height = scene.view, scene.row_height
        blank = Widget(body.move_to(h=height))
        pool = [button(blank) for _ in range(body.h // height + 2)]
        view = tp.Group(pool, mode=None)
        view.rect = body
        for element in pool:
            element.cannot_draw_outside = True
        box = window(scene.window, [view])
        if scene.see_through:
            box.set_bck_color(scenes.SEE_THROUGH)
        update = updater(box)

        def step(frame: Frame) -> None:
            first = frame.scroll // height
            for row in range(first, first + len(pool)):
                y = body.y + row * height - frame.scroll
                relabel(pool[row % len(pool)], scene.rows[row], (body.x, y))
            update(frame)

        return step

    def build_windows(self, scene: scenes.WindowsScene) -> Step:
        boxes = [window(w, [label(w.label), *map(button, w.buttons)]) for w in scene.windows]
        update = updater(*boxes)

        def step(frame: Frame) -> None:
            boxes[-1].set_topleft(*frame.position)
            update(frame)

        return step

    def build_log(self, scene: scenes.LogScene) -> Step:
        slots, lines = scene.slots(), deque(scene.lines, len(scene.lines))
        pool = deque(label(Widget(rect)) for rect in slots)
        update = updater(window(scene.window, list(pool)))

        def step(frame: Frame) -> None:
            lines.append(frame.line)
            pool.rotate(-1)  # only the recycled label needs rendering
            for i, (element, rect) in enumerate(zip(pool, slots, strict=False), -len(slots)):
                relabel(element, lines[i], rect.topleft)
            update(frame)

        return step
