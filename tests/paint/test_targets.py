"""Odd displays, large pictures, and errors in `paint`."""

import os
import shutil
import subprocess
import sys

import pygame
import pytest

import zui
from zui.testing import Driver

from .test_poses import pixels, stage

SIXTEEN_BITS = """
import pygame, zui
pygame.display.init()
screen = pygame.display.set_mode((400, 300))
assert screen.get_bitsize() == 16
ui = zui.UI()
for _ in range(20):
    with ui.frame(1 / 60), ui.modal("Hi", transition="scale", style={"fill": "#ff0000"}) as box:
        ui.button("OK", rotation=5)
        ui.progress(0.5)
        ui.canvas((20, 20))
        ui.label(zui.markup("[u]a[/u] [wave]b[/wave]"))
    ui.draw(screen)
assert screen.get_at((box.rect.right - 6, box.rect.bottom - 20))[:3] == (255, 0, 0)
"""


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="It needs Xvfb.")
def test_a_16_bit_display_draws():
    command = ["xvfb-run", "-a", "-s", "-screen 0 800x480x16", sys.executable, "-c", SIXTEEN_BITS]
    settings = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("part", [False, True])
def test_a_surface_whose_alpha_is_never_blended_gets_the_pixels_of_a_plain_one(part):
    pictures = []
    for flags in (0, pygame.SRCALPHA):
        ui, whole = zui.UI(), pygame.Surface((300, 200), flags, 32)
        whole.set_alpha(None)  # as every plain surface is on an ARGB display
        whole.fill((70, 130, 180))
        ui.root.add(zui.Window("Bag", opacity=0.6)).add(zui.Button("Use"))
        ui.root.add(zui.Label("Score"))
        ui.update(1 / 60)
        ui.draw(whole.subsurface(4, 4, 290, 190) if part else whole)
        pictures.append(pygame.image.tobytes(whole, "RGB"))
    assert pictures[0] == pictures[1]


def test_the_backdrops_of_a_pile_of_popups_keep_no_large_picture():
    ui = zui.UI()
    for number in range(64):
        ui.popup(f"Message {number}")
    ui.update(1)
    kept = sum(quad.picture.width * quad.picture.height for quad in ui.quads((1920, 1080)))
    assert kept < 3 * 1920 * 1080


@pytest.mark.parametrize("scale", [1, 64])
@pytest.mark.parametrize("kind", [zui.Button, zui.Panel, zui.Window, zui.Scroll])
def test_a_widget_of_the_greatest_size_can_be_used(kind, scale):
    driver = Driver(size=(400, 300))
    node = driver.ui.root.add(kind(pos=(0, 0), size=100_000_000, scale=scale))
    driver.frame()
    driver.click((30, 30))
    assert node.holds(driver.ui.hovered)


class Faulty(zui.Node):
    fails = False

    def paint(self, painter, style):
        painter.fill((255, 0, 0))
        if Faulty.fails:
            raise KeyError("no such sprite")


@pytest.mark.parametrize("holder", ["column", "window", "scroll"])
@pytest.mark.parametrize("options", [{}, {"rotation": 10, "transition": "fade"}])
@pytest.mark.parametrize("cure", ["mended", "removed"])
def test_after_an_error_in_paint_the_next_frame_without_its_cause_works(holder, options, cure):
    shown = cure == "mended"

    def build(ui):
        with getattr(ui, holder)(**options):
            ui.button("Before")
            if shown:
                ui.declare(Faulty, "", {"size": (30, 20 + Faulty.fails)})
            ui.button("After")

    driver = stage(build)
    driver.wait(0.5)
    expected = pixels(driver)
    shown = Faulty.fails = True
    for _ in range(2):
        with pytest.raises(KeyError):
            driver.frame()
    shown, Faulty.fails = cure == "mended", False
    driver.frame()
    assert pixels(driver) == expected
