"""Times each built-in theme as a multiple of the default. Run: python benchmarks/themes.py"""

import pygame

import zui
from timing import display, timed
from zui.theme import BUILT_IN

WARM_UP, FRAMES = 40, 150
LINES = [f"Line {number} of the log" for number in range(WARM_UP + FRAMES)]


def menu(ui, frame):
    with ui.window("Menu", align="center"):
        for index in range(6):
            ui.button(f"Option {index}", size=(300, 40))
        ui.slider("Volume", frame % 100, 0, 100)


def shop(ui, frame):
    with ui.window("Shop", pos=(32, 65), size=(1216, 590)):
        ui.label(f"Gold {frame}")
        with ui.grid(columns=20, gap=2):
            for index in range(200):
                ui.button(f"It{index}", size=(56, 40))


def rows(ui, frame):
    with (
        ui.window("List", pos=(400, 50), size=(480, 620)),
        ui.list_view(10_000, row_height=28, size=("grow", "grow")) as view,
    ):
        view.scroll = frame * 7
        for index in view:
            ui.label(f"Row {index}")


def log(ui, frame):
    with ui.window("Log", pos=(400, 50), size=(480, 620)):
        ui.log(LINES[:frame], size=("grow", "grow"))


def hud(ui, frame):
    for index in range(10):
        ui.progress((frame * 3 + index * 7) % 100 / 100, size=(200, 16))
        ui.label(f"Score {frame * index}")


def windows(ui, frame):
    for index in range(8):
        pos = 50 + index * 120 + (0 if index else frame), 40 + index * 40
        with ui.window(f"Window {index}", pos=pos, size=(300, 240)):
            for number in range(4):
                ui.button(f"Button {number}")


def play(ui, build, frames):
    for frame in frames:
        pos = 500 + frame * 5 % 280, 200 + frame * 3 % 280
        ui.handle_event(pygame.event.Event(pygame.MOUSEMOTION, pos=pos))
        with ui.frame(1 / 60):
            build(ui, frame)
        ui.draw(pygame.display.get_surface())


def frame_time(build, theme):
    ui = zui.UI(theme=theme)
    play(ui, build, range(WARM_UP))
    return timed(play, ui, build, range(WARM_UP, WARM_UP + FRAMES)) / FRAMES


def opening_time(build, theme):
    return timed(lambda: play(zui.UI(theme=theme), build, range(1)))


def report(name, measure, build, repeats):
    runs = [[measure(build, theme) for theme in BUILT_IN] for _ in range(repeats)]
    default, *others = map(min, zip(*runs, strict=True))
    print(f"{name:8}{default * 1000:9.0f}", *(f"{other / default:8.2f}" for other in others))


if __name__ == "__main__":
    display((1280, 720))
    print(f"{'dark, µs':>17}", *(f"{theme:>8}" for theme in BUILT_IN[1:]))
    for screen in (menu, shop, rows, log, hud, windows):
        report(screen.__name__, frame_time, screen, 4)
    report("open", opening_time, shop, 20)
