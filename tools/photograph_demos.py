"""Takes the launcher's pictures: `python tools/photograph_demos.py [NAME ...]`."""

import os
import sys

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
from PIL import Image, ImageOps

from zui.scene import fitted
from zui_demos import demo as demos
from zui_demos.cards import Cards
from zui_demos.game import Adventure
from zui_demos.launcher.cards import FEATURED, PICTURES
from zui_demos.workbench import Workbench

SECONDS = {"shooter": 6.5, "arcade": 6.5}  # by then there is something to see


def photograph(name: str, size: tuple[int, int]) -> None:
    """Run a demo for a moment, and save its screen at this size."""
    demo, driver = demos.drive(name)
    if isinstance(demo, Adventure):
        driver.activate("New game")
    driver.frame(round(SECONDS.get(name, 2.5) * 15), 1 / 15)
    if isinstance(demo, Cards):
        driver.click(demo.run.hand[1])
        driver.hover(demo.run.foes[0])
        driver.wait(0.4)
    picture = Image.frombytes("RGB", driver.screen.size, pygame.image.tobytes(driver.screen, "RGB"))
    if isinstance(demo, Workbench) and demo.scene:  # small, the game says more than its sliders
        area = fitted(demo.scene.game.size, demo.scene.rect, "crisp")
        picture = picture.crop((*area.topleft, *area.bottomright))
    small = ImageOps.fit(picture, size, Image.Resampling.LANCZOS, centering=(0.5, 0.4))
    small.save(PICTURES / f"{name}.jpg", quality=85, subsampling=0, optimize=True)


if __name__ == "__main__":
    pygame.init()
    for place, name in enumerate(demos.names()):
        if name in sys.argv[1:] or not sys.argv[1:]:
            photograph(name, (768, 432) if place < FEATURED else (320, 180))
