"""Times every widget and demo, in both styles and each theme, and lists the worst.

Run `python benchmarks/sweep.py`, or give the names of some widgets or demos. A row misses if a
frame takes over half of a 60 Hz frame, or a steady frame leaves cyclic garbage. Each run is played
several times, and each of its frames keeps its least time. `openings.py` has the method of the last
table, which opens every screen of the demos, and of the "launcher", for the first time.
"""

import gc
import json
import sys
from statistics import mean

import pygame

import zui
from openings import sweep_openings
from specimens import SPECIMENS
from timing import (
    HALF_A_FRAME,
    Report,
    best,
    display,
    in_new_process,
    motion,
    play,
    quietest,
    timed,
)
from zui.theme import BUILT_IN
from zui_demos import art, demo
from zui_demos.wares import ITEMS

ROUNDS, FRAMES, SETTLING, LISTED = 2, 10, 16, 12
WINDOW = pygame.Rect(40, 24, 480, 320)
STATES = ("first opened", "idle", "hovered", "changing", "resized", "fading", "scaled 2×")


def widget_run(specimen, theme, sprites):
    """Return the time of each frame in each state, for a widget in a window in a new UI."""
    ui, window, step, block = zui.UI(theme=theme), None, None, None
    for name, picture in sprites.items():
        ui.sprites.add(name, picture)
    play(ui, lambda: None)

    def build(n=0):
        nonlocal window, step, block
        if window is None:
            window = ui.root.add(zui.Window("Specimen", pos=WINDOW.topleft, size=WINDOW.size))
            step, block = specimen(ui, window)
        with block:
            step(n)

    def frames(each=lambda n: build(), events=lambda n: (), count=FRAMES):
        return [timed(play, ui, lambda n=n: each(n), *events(n)) for n in range(1, count + 1)]

    def setting(name, value):
        return lambda n: (setattr(window, name, value(n)), build())

    opened = frames(count=SETTLING)
    idle = frames()
    hovered = frames(events=lambda n: [motion(WINDOW.x + 20 + n % 4 * 90, WINDOW.y + 50 + n * 9)])
    changing = frames(build)
    resized = frames(setting("size", lambda n: (WINDOW.w + 3 * n, WINDOW.h + n)))
    fading = frames(setting("opacity", lambda n: n / FRAMES))
    ui.scale = 2
    return opened, idle, hovered, changing, resized, fading, frames(lambda n: build(FRAMES + n))


def plain_blits():
    """Return for each state the time to blit a finished picture of the window."""
    screen = pygame.display.get_surface()
    opaque, faint = pygame.Surface(WINDOW.size), pygame.Surface(WINDOW.size, pygame.SRCALPHA)
    doubled = pygame.transform.scale2x(opaque)
    faint.fill((40, 40, 40, 128))
    pictures = dict.fromkeys(STATES, opaque) | {"fading": faint, "scaled 2×": doubled}
    return {
        state: best(lambda picture=picture: screen.blit(picture, (48, 24)), 50)
        for state, picture in pictures.items()
    }


def sweep_widgets(report, names):
    art.load(bank := zui.SpriteBank())
    sprites = {name: bank.image(name) for name in ITEMS.keys() | {"coin"}}
    floors, rows = plain_blits(), []
    for (name, style), specimen in SPECIMENS.items():
        for theme in BUILT_IN if name in names else ():
            runs = [widget_run(specimen, theme, sprites) for _ in range(ROUNDS)]
            for state, times in zip(STATES, map(quietest, zip(*runs, strict=True)), strict=True):
                rows.append((mean(times), max(times), state, name, f"{style}, {theme}"))
    if not rows:
        return
    report.table("Every widget, ms", "plain blit", "mean", "worst frame", "worst is")
    for state in STATES:
        own = [row for row in rows if row[2] == state]
        _, worst, _, name, how = max(own, key=lambda row: row[1])
        usual = mean(row[0] for row in own)
        report.row(state, floors[state], usual, worst, f"{name}, {how}", met=worst <= HALF_A_FRAME)
    report.table("Farthest from a plain blit, ms", "plain blit", "mean", "worst frame", "in")
    farthest = {}
    for row in sorted(rows, key=lambda row: floors[row[2]] - row[0]):
        farthest.setdefault(f"{row[3]}, {row[2]}", row)
    for name, (usual, worst, state, _, how) in list(farthest.items())[:LISTED]:
        report.row(name, floors[state], usual, worst, how)


def demo_run(name, theme):
    """Return a demo's frames in use, its reopening, and its garbage when steady."""
    ui = zui.UI(theme=theme)
    play(ui, lambda: None)
    build = demo.load(name)(ui).build
    for _ in range(SETTLING):
        play(ui, build)
    gc.collect()  # the garbage of loading is not the screen's
    used = [timed(play, ui, build, motion(200 + 29 * n, 130 + 15 * n)) for n in range(3 * FRAMES)]
    for _ in range(SETTLING):
        play(ui, build)
    gc.collect()
    gc.disable()
    for _ in range(FRAMES):
        play(ui, build)
    garbage = gc.collect()
    gc.enable()
    for _ in range(SETTLING):
        play(ui, lambda: None)
    return used, [timed(play, ui, build), garbage]


def sweep_demos(report, names):
    """Nothing is preloaded here, and a game that is embedded in the UI counts as part of it."""
    headings = "reopened", "mean in use", "worst in use", "garbage"
    report.table("Demo, ms", *headings, "worst in use in any theme")
    for name in names:
        runs = [in_new_process(__file__, "--in-use", name) for _ in range(ROUNDS)]
        used, (again, garbage) = map(quietest, zip(*runs, strict=True))
        themed = {
            theme: max(quietest(demo_run(name, theme)[0] for _ in range(ROUNDS)))
            for theme in BUILT_IN
        }
        theme = max(themed, key=themed.get)
        met = max(*used, again, themed[theme]) <= HALF_A_FRAME and not garbage
        figures = again, mean(used), max(used), garbage
        report.row(name, *figures, f"{themed[theme]:.2f} {theme}", met=met)


def main(wanted):
    report = Report()
    sweep_widgets(report, wanted or {name for name, _ in SPECIMENS})
    if demos := [name for name in demo.names() if name in wanted or not wanted]:
        sweep_demos(report, demos)
    if routed := [name for name in (*demo.names(), "launcher") if name in wanted or not wanted]:
        sweep_openings(report, routed)
    report.finish()


if __name__ == "__main__":
    display()
    if sys.argv[1:2] == ["--in-use"]:
        print(json.dumps(demo_run(sys.argv[2], demo.load(sys.argv[2]).theme)))
    else:
        main(sys.argv[1:])
