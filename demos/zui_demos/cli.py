"""The `zui-demo` command."""

import argparse
import os
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

import zui
from zui import web
from zui.theme import BUILT_IN
from zui_demos import demo as demos
from zui_demos.launcher import BAR, Launcher
from zui_demos.player import Player

DESKTOP, PHONE = (1280, 720), (380, 720)
PICTURE = "zui-shop.png"
PAGE = """import zui
from {kind.__module__} import {kind.__name__}
from zui_demos.player import Player

player = Player({kind.__name__}, zui.GameWindow(), {theme!r}, {touch!r})
await player.play_in_page()
"""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a demo as the command line asks, and return the exit status."""
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.list:
        for name in demos.names():
            print(f"{name:<10} {demos.load(name).summary()}")
        return 0
    try:
        kind = Launcher if options.name is None else demos.load(options.name.lower())
        theme = zui.Theme.load(options.theme or kind.theme or "dark")
    except (LookupError, zui.ThemeError) as error:
        parser.error(str(error))
    if options.web:
        return _export(kind, options)
    _open_display()
    size = options.size or _usual_size(kind, options.touch)
    frames, picture, headless = options.frames, options.screenshot, demos.headless()
    if headless and frames is None and options.name is None:
        from zui_demos.shop import buy_something

        _, driver = demos.drive("shop", size, options.theme, options.touch)
        buy_something(driver, "touch" if options.touch else "mouse")
        driver.wait(0.3)
        print("There is no display, so the shop played a purchase by itself.")
        return _save(driver.screen, picture or Path(PICTURE))
    if frames is None and (headless or picture):
        frames, picture = 30, picture or Path(f"zui-{options.name}.png")
    window, shape = zui.GameWindow(size=size), None if options.size else partial(_usual_size, kind)
    Player(kind, window, theme, options.touch, shape).play(frames)
    return 0 if picture is None else _save(window.surface, picture)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="zui-demo", description="Run one of zui's demos.")
    add = parser.add_argument
    add("name", nargs="?", help="which demo, from --list; without one, a launcher shows them all")
    add("--list", action="store_true", help="print each demo's name and what it shows")
    add("--touch", action="store_true", help="a phone's shape, with the mouse as a finger")
    add("--size", type=_size, metavar="WxH", help="the window's size, such as 480x320")
    add("--theme", help="a built-in theme's name, or a theme file")
    add("--frames", type=_count, metavar="N", help="stop after this many frames")
    add("--screenshot", type=Path, metavar="FILE", help="save the last frame")
    add("--web", type=Path, metavar="FOLDER", help="write a folder that runs it in a browser")
    add("--pyodide", metavar="PLACE", help="with --web: Pyodide's folder to copy, or its URL")
    return parser


def _size(text: str) -> tuple[int, int]:
    width, _, height = text.lower().partition("x")
    if not all(side.isdecimal() and 100 <= int(side) <= 8000 for side in (width, height)):
        raise argparse.ArgumentTypeError("write it as 480x320, each side from 100 to 8000")
    return int(width), int(height)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number from 1")
    return int(text)


def _open_display() -> None:
    try:
        zui.GameWindow.init_display()
    except pygame.error:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
    if demos.headless():
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    pygame.init()


def _usual_size(kind: type[demos.Demo], touch: bool) -> tuple[int, int]:
    """The launcher's bar comes on top of a demo's room, if the desktop is high enough."""
    width, height = PHONE if touch else DESKTOP
    roomy = all(high >= height + 3 * BAR for _, high in pygame.display.get_desktop_sizes())
    return width, height + BAR * (kind is Launcher and roomy)


def _export(kind: type[demos.Demo], options: argparse.Namespace) -> int:
    theme = options.theme and options.theme.lower()
    if theme and theme not in BUILT_IN:
        print("A demo for the web takes only a built-in --theme.", file=sys.stderr)
        return 1
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "main.py")
        program = PAGE.format(kind=kind, theme=theme, touch=options.touch)
        script.write_text(program, encoding="utf-8")
        title = f"zui {options.name or 'demos'}".lower()
        try:
            place, whole = options.pyodide, kind is Launcher
            print(web.export(script, options.web, title=title, pyodide=place, everything=whole))
        except web.ExportError as error:
            print(error, file=sys.stderr)
            return 1
    return 0


def _save(screen: pygame.Surface, path: Path) -> int:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(screen, path)
    except (OSError, pygame.error) as error:
        print(f"Cannot save {path}: {error}. Choose another --screenshot.", file=sys.stderr)
        return 1
    print(f"Saved {path.resolve()}")
    return 0
