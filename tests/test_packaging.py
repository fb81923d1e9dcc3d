"""A built wheel works outside the checkout, and so does a game frozen from it."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pygame
import pytest

from zui.theme import BUILT_IN

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
GAME = """
import sys

import pygame
import zui
import zui_widgets
from zui_widgets import mechanics

for package in (zui, zui_widgets, mechanics):  # some names load their module on first use
    for name in package.__all__:
        getattr(package, name)


def site():
    return zui.call_site()


first = site()
assert site() != first, "Containers on two lines cannot be told apart."
pygame.init()
screen = pygame.display.set_mode((200, 120))
for theme in sys.argv[1:]:
    ui = zui.UI(theme=theme)
    with ui.frame(1), ui.window("상점"):
        ui.label(zui.markup("[b]Bold[/b] and plain"))
        zui_widgets.hearts(ui, 3, 6)
        ui.text_input("", "Name")
    screen.fill("gray")
    ui.draw(screen)
    pygame.image.save(screen, f"{theme}.png")
print(zui.__file__)
"""


def run(*command, cwd, path=""):
    environment = os.environ | {"PYTHONPATH": str(path), "PYTHONWARNINGS": "error::UserWarning"}
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-3000:]
    return result.stdout


def pictures(folder):
    return [
        pygame.image.tobytes(pygame.image.load(folder / f"{name}.png"), "RGB") for name in BUILT_IN
    ]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    pytest.importorskip("hatchling")
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def site(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture
def game(site, tmp_path):
    """The game's folder, with the pictures that it draws when run from the wheel."""
    (tmp_path / "game.py").write_text(GAME, encoding="utf-8")
    assert str(site) in run(sys.executable, "game.py", *BUILT_IN, cwd=tmp_path, path=site)
    return tmp_path


def test_the_wheel_is_under_five_megabytes(wheel):
    assert wheel.stat().st_size < 5_000_000


def test_every_theme_is_in_the_wheel(game):
    assert len(set(pictures(game))) == len(BUILT_IN)


def test_every_demo_runs_from_the_wheel(site, tmp_path):
    program = "import zui_demos.demo as d; print(d.__file__, [d.drive(n) for n in d.names()])"
    assert str(site) in run(sys.executable, "-c", program, cwd=tmp_path, path=site)


def test_pyinstaller_needs_no_flags(site, game, tmp_path_factory):
    pytest.importorskip("PyInstaller")
    run(sys.executable, "-m", "PyInstaller", "game.py", cwd=game, path=site)
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    assert str(game / "dist") in run(game / "dist/game/game", *BUILT_IN, cwd=elsewhere)
    assert pictures(elsewhere) == pictures(game)


@pytest.mark.skipif(os.environ.get("ZUI_NUITKA") != "1", reason="set ZUI_NUITKA=1; it takes long")
def test_nuitka_needs_only_the_flags_in_the_manual(site, game, tmp_path_factory, monkeypatch):
    pytest.importorskip("nuitka")
    manual = (ROOT / "docs/platforms.md").read_text(encoding="utf-8")
    command = re.search(r"python (-m nuitka .*)", manual)[1].split()
    monkeypatch.setenv("CFLAGS", "-O0")  # this and the next only save time
    quick = [f"--noinclude-custom-mode={name}:bytecode" for name in ("numpy", "PIL", "pygame")]
    run(
        sys.executable,
        *command[:-1],
        *quick,
        "--lto=no",
        "--jobs=1",
        "game.py",
        cwd=game,
        path=site,
    )
    elsewhere, built = tmp_path_factory.mktemp("elsewhere"), game / "game.dist"
    program = built / ("game.exe" if os.name == "nt" else "game.bin")
    assert str(built) in run(program, *BUILT_IN, cwd=elsewhere)
    assert pictures(elsewhere) == pictures(game)
