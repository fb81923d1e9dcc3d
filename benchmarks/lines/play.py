"""Plays the counted screens with the mouse in both libraries, and checks that they end alike.

Run `python benchmarks/lines/play.py [FOLDER]`. With a folder, it saves a picture of each screen.
"""

import os
import sys
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame
from model import Config, Store

from zui.testing import Driver, events


class ZuiPlayer:
    library = "zui"

    def open(self, kind, model):
        screen = kind(model)
        self.driver = Driver(screen.build)
        self.click, self.type = self.driver.click, self.driver.type
        return screen

    def pick(self, caption, option):
        self.click(caption)
        self.click(option)

    def to_minimum(self, caption):
        self.driver.slide(caption, 0)

    def focus(self, caption):
        self.click(caption)
        self.driver.key("end")


class PygameGuiPlayer:
    library = "pygame_gui"

    def open(self, kind, model):
        import pygame_gui

        self.surface, self.pos = pygame.display.set_mode((800, 600)), (0, 0)
        self.manager = pygame_gui.UIManager((800, 600))
        pygame_gui.core.utility.set_default_manager(self.manager)
        self.screen = kind(model)
        self.play()
        return self.screen

    def play(self, *steps):
        for step in (*steps, None, None, None):
            self.pos = getattr(step, "pos", self.pos)
            with patch("pygame.mouse.get_pos", lambda: self.pos):  # it polls the mouse
                for event in [step] * bool(step) + pygame.event.get():
                    self.manager.process_events(event)
                    self.screen.handle_event(event)
                self.manager.update(0.1)
            self.surface.fill("#12151d")
            self.manager.draw_ui(self.surface)

    def find(self, text):
        shown = (each for each in self.manager.get_sprite_group().sprites() if each.visible)
        texts = (text, f"pygame-gui.{text}")
        return next(each for each in shown if getattr(each, "text", None) in texts)

    def control(self, caption):
        return next(each for each, name in self.screen.names.items() if name == caption.lower())

    def press(self, start, end=None):
        end = end or start
        down, up = events.mouse(start, True), events.mouse(end, False)
        self.play(events.motion(start), down, events.motion(end), None, up)

    def click(self, text):
        self.press(self.find(text).rect.center)

    def type(self, text):
        self.play(*map(events.text, text))

    def pick(self, caption, option):
        self.press(self.control(caption).rect.center)
        self.click(option)

    def to_minimum(self, caption):
        slider = self.control(caption)
        self.press(slider.sliding_button.rect.center, slider.rect.midleft)

    def focus(self, caption):
        self.press(self.control(caption).rect.center)


def shop(player, kind):
    store = player.open(kind, Store()).store
    for caption in (
        *("Sword 60g x2", "OK", "Axe 75g x1"),  # by then the axe is too dear
        *("Dagger 15g x4", "Cancel", "Goods", "Potion 12g x1", "OK", "Potion 12g x0", "Arms"),
    ):
        player.click(caption)
    assert (store.gold, [item.stock for item in store.items]) == (28, [4, 1, 1, 0, 3, 1, 0, 20])


def settings(player, kind):
    screen = player.open(kind, Config())
    player.to_minimum("Brightness")
    player.click("Cancel")
    player.pick("Resolution", "1920 x 1080")
    player.click("Full screen")
    player.click("Audio")
    player.to_minimum("Music")
    player.click("Profile")
    player.focus("Name")
    player.type(" of the Long Road")
    assert screen.config == Config()
    player.click("Apply")
    player.click("Video")
    wanted = Config("1920 x 1080", True, music=0, name="Rowan of the Lon")
    assert screen.config == wanted, screen.config


def main(players=(ZuiPlayer, PygameGuiPlayer), folder=None):
    pygame.init()
    for player in players:
        for script in (shop, settings):
            name = f"{script.__name__}_{player.library}"
            script(player(), getattr(import_module(name), script.__name__.title()))
            if folder is not None:
                pygame.image.save(pygame.display.get_surface(), Path(folder, f"{name}.png"))
            print(f"{name} works")


if __name__ == "__main__":
    main(folder=next(iter(sys.argv[1:]), None))
