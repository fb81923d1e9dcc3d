"""Runs each embedding example as it stands: headless, and in a real window with a real mouse."""

import importlib.util
import os
import runpy
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest
from PIL import Image, ImageChops, ImageGrab

from zui.testing import Driver, events
from zui.testing.snapshots import to_image

EXAMPLES = Path(__file__).parents[1] / "examples"
GARDEN = runpy.run_path(str(EXAMPLES / "garden.py"))
# The size of each example's UI, and the theme in each of its windows from the left.
EMBEDDINGS = {
    "plain_display": ((640, 400), ["dark"]),
    "scaled_display": ((400, 250), ["dark"]),
    "resizable_window": ((640, 400), ["dark"]),
    "low_resolution": ((640, 400), ["dark"]),
    "scaled_canvas": ((320, 200), ["dark"]),
    "asyncio_loop": ((640, 400), ["dark"]),
    "two_windows": ((400, 250), ["dark", "light"]),
    "sdl_renderer": ((640, 400), ["dark"]),
    "opengl": ((640, 400), ["dark"]),
}
RESIZABLE = ("resizable_window", "sdl_renderer", "opengl")
PATIENCE = 30  # seconds


def reference(size, theme, flowers):
    """Return the garden's panel on a plain surface, its area, and the middle of its button."""
    garden = GARDEN["Garden"]()
    garden.flowers = [(0, 0)] * flowers
    driver = Driver(garden.hud, size=size, theme=theme, background=garden.draw)
    driver.wait(0.5)
    button = driver.find("Clear")
    area = button.parent.rect.inflate(24, 24)
    return to_image(driver.screen.subsurface(area)), area, button.rect.center


@pytest.mark.filterwarnings("ignore:no fast renderer")
@pytest.mark.parametrize("name", sorted(EMBEDDINGS.keys() - {"opengl"}))
def test_headless_the_game_and_the_ui_each_get_their_click(name, monkeypatch):
    size, zoom = EMBEDDINGS[name][0], 2 if name == "scaled_canvas" else 1
    x, y = reference(size, "dark", 1)[2]
    clicks = {2: (60, 150), 3: (90, 150), 6: (x * zoom, y * zoom)}
    flowers = []

    def get():
        program = sys._getframe(1).f_locals
        game = next(iter(program["views"].values()))[1] if "views" in program else program["game"]
        flowers.append(len(game.flowers))
        if pos := clicks.get(len(flowers)):
            return [events.mouse(pos, True), events.mouse(pos, False)]
        return [pygame.Event(pygame.QUIT)] * (len(flowers) > 7)

    pygame.display.quit()
    monkeypatch.syspath_prepend(EXAMPLES)
    monkeypatch.setattr(pygame.event, "get", get)
    runpy.run_path(str(EXAMPLES / f"{name}.py"))
    pygame.display.quit()
    assert flowers == [0, 0, 1, 2, 2, 2, 0, 0]


class Desktop:
    """A private X server."""

    def __init__(self, display):
        self.display = display
        self.environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}

    def run(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def windows(self):
        """Return each window's id and rectangle, from the left."""
        found = {}
        for window in self.run("search", "--onlyvisible", "--class", ".").split():
            words = self.run("getwindowgeometry", "--shell", window).split()
            if facts := dict(word.split("=") for word in words):
                found[window] = pygame.Rect([int(facts[k]) for k in ("X", "Y", "WIDTH", "HEIGHT")])
        return sorted(found.items(), key=lambda item: item[1].x)

    def click(self, window, size, pos):
        """Click a point of a UI that fills a window, and move the mouse off it."""
        name, rect = window
        x, y = rect.x + pos[0] * rect.w // size[0], rect.y + pos[1] * rect.h // size[1]
        self.run("windowfocus", name, "mousemove", x, y, "sleep", 0.1, "click", 1)
        self.run("mousemove", rect.x + 2, rect.bottom - 2)

    def shows(self, index, size, theme, flowers):
        """Wait until a window's panel looks as on a plain surface, and return the window."""
        expected, area, _ = reference(size, theme, flowers)
        deadline, error = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            for name, rect in self.windows()[index : index + 1]:
                whole = ImageGrab.grab((*rect.topleft, *rect.bottomright), xdisplay=self.display)
                whole = whole.convert("RGB").resize(size, Image.Resampling.NEAREST)
                seen = whole.crop((*area.topleft, *area.bottomright))
                error = max(most for _, most in ImageChops.difference(seen, expected).getextrema())
                if error <= 4:
                    return name, rect
            time.sleep(0.05)
        raise AssertionError(f"The panel with {flowers} flowers is wrong by {error} levels.")


@pytest.fixture(scope="module")
def desktop():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("A real window needs Xvfb and xdotool.")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        yield Desktop(f":{int(server.stdout.readline())}")
        server.terminate()


@pytest.mark.slow
@pytest.mark.parametrize("name", EMBEDDINGS)
def test_in_a_real_window_it_looks_and_works_the_same(name, desktop):
    if name == "opengl":
        probe = [sys.executable, "-c", "import moderngl; moderngl.create_context(standalone=True)"]
        if not importlib.util.find_spec("moderngl"):
            pytest.skip("It needs moderngl.")
        if subprocess.run(probe, env=desktop.environment, capture_output=True).returncode:
            pytest.skip("It needs an OpenGL driver, such as Mesa's.")
    size, themes = EMBEDDINGS[name]
    command = [sys.executable, EXAMPLES / f"{name}.py"]
    with subprocess.Popen(command, env=desktop.environment) as program:
        try:
            for index, theme in enumerate(themes):
                window = desktop.shows(index, size, theme, 0)
                desktop.click(window, size, (60, 150))
                desktop.shows(index, size, theme, 1)
            if name in RESIZABLE:
                size = 500, 300
                desktop.run("windowsize", window[0], *size)
            for index, theme in enumerate(themes):
                window = desktop.shows(index, size, theme, 1)
                desktop.click(window, size, reference(size, theme, 1)[2])
                desktop.shows(index, size, theme, 0)
            program.terminate()  # which SDL turns into pygame.QUIT
            assert program.wait(PATIENCE) == 0
        finally:
            program.kill()
