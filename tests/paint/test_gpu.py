"""The drawers give the CPU's pixels, and upload only what was painted anew."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

import zui

needs_x = pytest.mark.skipif(not shutil.which("xvfb-run"), reason="It needs Xvfb.")
GL = [pytest.param(name, marks=[needs_x, pytest.mark.slow]) for name in ("opengl", "moderngl")]


def last_line(program, case):
    command = [sys.executable, str(Path(__file__).with_name(program)), case]
    environment = os.environ.copy()
    if case in ("opengl", "moderngl"):
        command, environment["SDL_VIDEODRIVER"] = ["xvfb-run", "-a", *command], "x11"
        probe = [*command[:3], "-c", "import moderngl; moderngl.create_context(standalone=True)"]
        if not importlib.util.find_spec("moderngl") or subprocess.run(probe).returncode:
            pytest.skip("It needs moderngl and an OpenGL driver, such as Mesa's.")
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()[-1]


@pytest.fixture(scope="module", params=["software", *GL])
def results(request):
    return json.loads(last_line("gpu_program.py", request.param))


@pytest.mark.parametrize("case", ["scaled", "moved", "both", GL[0]])
def test_a_button_is_hit_where_it_shows_in_a_viewport(case):
    assert last_line("placed_program.py", case) == "clicked"


@pytest.mark.parametrize(
    "scene", ["still", "dragged", "fading", "dimmed", "letterboxed", "inspected"]
)
def test_upright_pictures_differ_only_by_rounding(results, scene):
    assert results[scene]["worst"] <= 6


def test_turned_pictures_differ_only_along_edges(results):
    assert results["turning"]["share"] < 0.012
    assert results["covered"]["share"] == 0


@pytest.mark.parametrize("scene", ["dragged", "fading", "turning", "letterboxed"])
def test_motion_uploads_nothing(results, scene):
    assert results[scene]["uploads"][1:] == [0] * 29


def test_a_change_uploads_only_its_own_part(results):
    assert max(results["dimmed"]["uploads"][1:]) == 1
    assert all(0 < pixels < 220 * 200 for pixels in results["still"]["uploads"][1:])
    uploads = results["covered"]["uploads"]
    assert uploads[3] == uploads[24] == 0 < uploads[12]


def test_a_ui_can_go_from_quads_to_draw_and_back():
    ui, screen = zui.UI(), pygame.Surface((300, 200))
    ui.root.add(zui.Window("Bag")).add(zui.Button("Use", rotation=9))
    pictures = []
    for _ in range(2):
        ui.update(1 / 60)
        screen.fill("black")
        ui.draw(screen)
        pictures.append(pygame.image.tobytes(screen, "RGB"))
        quads = ui.quads(screen.size)
        assert [quad.changed for quad in quads] == [[quad.picture.get_rect()] for quad in quads]
        assert [quad.changed for quad in ui.quads(screen.size)] == [[], []]
    assert pictures[0] == pictures[1]
