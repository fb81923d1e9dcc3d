"""Plain blits: one Surface.blit per window and widget, and no event handling.

A reference line, not a peer, and not the physical limit either: merging
surfaces or aligning the blits beats it.
"""

from collections import deque

import pygame
from pygame import Rect, Surface

import scenes
from scenes import Frame, Step, Widget, Window

PANEL, FACE, ACCENT = "gray20", "gray35", "steelblue"


class Adapter:
    visible_only = ("list", "log")

    def __init__(self, screen: Surface) -> None:
        self.screen = screen
        self.font = pygame.Font(scenes.FONT_PATH, scenes.FONT_SIZE)
        self.marker = self.tile(Rect(0, 0, 8, 8), "gold")

    def text(self, text: str) -> Surface:
        return self.font.render(text, True, "white")

    def tile(self, rect: Rect, color: str, text: str = "", indent: int = 6) -> Surface:
        image = Surface(rect.size)
        image.fill(color)
        if text:
            image.blit(self.text(text), (indent, 4))
        return image

    def window(self, window: Window, see_through: bool = False) -> tuple[Surface, Rect]:
        image = self.tile(window.rect, ACCENT, window.title)
        if see_through:
            image = image.convert_alpha()
        image.fill(
            scenes.SEE_THROUGH if see_through else PANEL,
            window.body.move(-window.rect.x, -window.rect.y),
        )
        return image, window.rect

    def widget(self, widget: Widget, color: str = FACE) -> tuple[Surface, Rect]:
        return self.tile(widget.rect, color, widget.text, 24), widget.rect

    def draw(self, layers: list[tuple[Surface, Rect]]) -> None:
        blit = self.screen.blit
        for image, rect in layers:
            blit(image, rect)

    def build_menu(self, scene: scenes.MenuScene) -> Step:
        layers = [self.window(scene.window), *map(self.widget, scene.buttons)]
        for box in scene.checkboxes:
            layers.append(self.widget(box, PANEL))
            layers[-1][0].fill(ACCENT if box.value else FACE, (4, 4, 16, 16))
        for slider in scene.sliders:
            layers.append(self.widget(slider))
            layers[-1][0].fill(ACCENT, (slider.value * slider.rect.w, 0, 16, 28))

        def step(frame: Frame) -> None:
            self.draw(layers)
            self.screen.blit(self.marker, frame.events[0].pos)  # stands in for hover

        return step

    def build_shop(self, scene: scenes.ShopScene) -> Step:
        layers = [self.window(scene.window), self.widget(scene.gold, PANEL)]
        for item in scene.items:
            layers.append(self.widget(item))
            layers[-1][0].blit(scenes.sprites()[item.sprite], (4, 4))
        gold = scene.gold.text

        def step(frame: Frame) -> None:
            nonlocal gold
            if gold != frame.gold:
                gold = frame.gold
                layers[1] = self.widget(Widget(scene.gold.rect, gold), PANEL)
            self.draw(layers)
            self.screen.blit(self.marker, frame.events[0].pos)  # stands in for hover

        return step

    def build_hud(self, scene: scenes.HudScene) -> Step:
        empty, full = (self.tile(scene.bars[0].rect, c) for c in (FACE, ACCENT))
        blit = self.screen.blit

        def step(frame: Frame) -> None:
            for label, text in zip(scene.labels, frame.texts, strict=False):
                blit(self.text(text), label.rect)
            for bar, value in zip(scene.bars, frame.values, strict=False):
                blit(empty, bar.rect)
                blit(full, bar.rect, (0, 0, value * bar.rect.w, bar.rect.h))

        return step

    def build_list(self, scene: scenes.ListScene) -> Step:
        window = self.window(scene.window, scene.see_through)
        body, height = scene.view, scene.row_height
        size = Rect(0, 0, body.w, height)
        tiles: dict[int, Surface] = {}

        def step(frame: Frame) -> None:
            self.screen.blit(*window)
            self.screen.set_clip(body)
            rows = scene.visible(frame.scroll)
            tiles.pop(rows.start - 1, None)
            for row in rows:
                if row not in tiles:
                    tiles[row] = self.tile(size, FACE, scene.rows[row])
                y = body.y + row * height - frame.scroll
                self.screen.blit(tiles[row], (body.x, y))
            self.screen.set_clip(None)

        return step

    def build_windows(self, scene: scenes.WindowsScene) -> Step:
        layers = []
        for dialog in scene.windows:
            layers += [self.window(dialog), self.widget(dialog.label, PANEL)]
            layers += map(self.widget, dialog.buttons)
        still, moving = layers[:-4], layers[-4:]
        home = scene.windows[-1].rect

        def step(frame: Frame) -> None:
            dx, dy = frame.position[0] - home.x, frame.position[1] - home.y
            self.draw(still)
            self.draw([(image, rect.move(dx, dy)) for image, rect in moving])

        return step

    def build_log(self, scene: scenes.LogScene) -> Step:
        window, slots = self.window(scene.window), scene.slots()
        shown = deque(map(self.text, scene.lines[-len(slots) :]), len(slots))

        def step(frame: Frame) -> None:
            shown.append(self.text(frame.line))
            self.draw([window, *zip(shown, slots, strict=False)])

        return step
