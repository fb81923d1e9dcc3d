"""The `zui-demo` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

import zui
from zui_demos import demo as demos
from zui_demos.finger import MouseFinger
from zui_demos.launcher import BAR, Launcher

DESKTOP, PHONE = (1280, 720), (380, 720)
PICTURE = "zui-shop.png"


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
    _open_window(size)
    demo = kind.launch(zui.UI(theme=theme), options.touch)
    screen = _play(demo, frames, reshape=options.size is None)
    return 0 if picture is None else _save(screen, picture)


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
        pygame.display.init()
    except pygame.error:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.init()
    if demos.headless():
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    pygame.init()
    pygame.display.set_caption("zui")


def _open_window(size: tuple[int, int]) -> pygame.Surface:
    return pygame.display.set_mode(size, pygame.RESIZABLE)


def _reshape(screen: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Resize the window about its middle, or a wider one would run off the desktop."""
    x, y = pygame.display.get_window_position()
    x = max(x + (screen.width - size[0]) // 2, min(x, 0))
    screen = _open_window(size)
    pygame.display.set_window_position((x, y))
    return screen


def _usual_size(kind: type[demos.Demo], touch: bool) -> tuple[int, int]:
    """The launcher's bar comes on top of a demo's room, if the desktop is high enough."""
    width, height = PHONE if touch else DESKTOP
    roomy = all(high >= height + 3 * BAR for _, high in pygame.display.get_desktop_sizes())
    return width, height + BAR * (kind is Launcher and roomy)


def _play(demo: demos.Demo, frames: int | None, reshape: bool) -> pygame.Surface:
    ui, clock, finger, count = demo.ui, pygame.Clock(), MouseFinger(), 0
    touch = demo.touch
    screen = pygame.display.get_surface()
    assert screen is not None
    while count != frames and not demo.finished:
        demos.tidy()
        for raw in pygame.event.get():
            demo.finished |= raw.type == pygame.QUIT
            for event in finger.convert(raw) if touch else [raw]:
                if not ui.handle_event(event):
                    demo.handle_event(event)
        loads = bool(demo.loading)
        with ui.frame(1 / 60 if frames else clock.tick(60) / 1000):
            demo.build()
        if loads:
            clock.tick()  # or the games would catch up on that time
        if demo.touch != touch:
            touch, finger = demo.touch, MouseFinger()
            if reshape:
                screen = _reshape(screen, _usual_size(type(demo), touch))
        screen.fill(ui.stylesheet.color("background"))
        demo.draw(screen)
        ui.draw(screen)
        finger.draw(screen)
        pygame.display.flip()
        count += 1
    return screen


def _save(screen: pygame.Surface, path: Path) -> int:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(screen, path)
    except (OSError, pygame.error) as error:
        print(f"Cannot save {path}: {error}. Choose another --screenshot.", file=sys.stderr)
        return 1
    print(f"Saved {path.resolve()}")
    return 0
