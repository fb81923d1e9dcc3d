"""Checks that time grows no faster than the work, that memory stays flat, and that idle is free.

Run `python benchmarks/growth.py`, or give the names of some workloads. Each workload runs at its
usual size and at ten times that. It may take up to 15 times as long, since the larger outgrows
the processor's caches. A quadratic one takes up to 100 times as long.
"""

import gc
import random
import sys
import tracemalloc
import warnings

import pygame

import zui
import zui_widgets as kit
from specimens import SPECIMENS
from timing import DT, Report, display, motion, play, timed
from zui_demos import art

ROUNDS, MOST_GROWTH = 3, 15
LONG_RUN, HOUR, MOST_DRIFT = 100_000, 3600, 1.1
WORKLOADS = {}


def workload(usual):
    """Register a generator of a UI and a count. What follows its `yield` is timed."""
    return lambda function: WORKLOADS.setdefault(function.__name__, (function, usual))


def show(ui, frames=1):
    for _ in range(frames):
        play(ui, lambda: None)


def buttons(ui, captions, **options):
    with ui.window("Shelf", size=(1200, 700)), ui.scroll(), ui.grid(20):
        for caption in captions:
            ui.button(caption, **{name: make(caption) for name, make in options.items()})


def changing(ui, before, after, **options):
    """Show some buttons, and then others."""
    play(ui, lambda: buttons(ui, before, **options))
    yield
    play(ui, lambda: buttons(ui, after, **options))


def names(count, word="Item"):
    return [f"{word} {index}" for index in range(count)]


@workload(200)
def steady_widgets(ui, count):
    captions = names(count)
    for _ in range(20):
        play(ui, lambda: buttons(ui, captions))
    yield
    for step in range(20):
        play(ui, lambda: buttons(ui, captions), motion(40 + 50 * step, 100))


@workload(200)
def widgets_added(ui, count):
    return changing(ui, [], names(count))


@workload(200)
def widgets_removed(ui, count):
    return changing(ui, names(count), names(count)[::2])


@workload(200)
def widgets_renamed(ui, count):
    return changing(ui, names(count), names(count, "Ware"))


@workload(200)
def widgets_reversed(ui, count):
    return changing(ui, names(count), names(count)[::-1], key=str)


@workload(200)
def twins_shifted(ui, count):
    return changing(ui, ["Buy"] * count, ["Sell", *["Buy"] * count, "Buy"])


@workload(200)
def retained_added(ui, count):
    grid = ui.root.add(zui.Panel()).add(zui.Grid(20))
    yield
    for caption in names(count):
        grid.add(zui.Button(caption, key=caption))
    show(ui)


@workload(200)
def retained_destroyed(ui, count):
    grid = ui.root.add(zui.Panel()).add(zui.Grid(20))
    nodes = [grid.add(zui.Button(caption)) for caption in names(count)]
    show(ui)
    yield
    for node in reversed(nodes):
        node.destroy()
    show(ui)


@workload(200)
def loose_labels_changing(ui, count):
    def build(step):
        for index in range(count):
            ui.label(f"{(index + step) % 100}", pos=(index * 37 % 1200, index * 53 % 700))

    play(ui, lambda: build(0))
    yield
    for step in range(1, 4):
        play(ui, lambda step=step: build(step))


@workload(200)
def focus_moves(ui, count):
    captions, ui.keep_focus = names(count), True
    play(ui, lambda: buttons(ui, captions))
    yield
    for key in (pygame.K_DOWN, pygame.K_RIGHT, pygame.K_TAB) * 2:
        events = (pygame.Event(kind, key=key) for kind in (pygame.KEYDOWN, pygame.KEYUP))
        play(ui, lambda: buttons(ui, captions), *events)


@workload(100)
def tooltips(ui, count):
    def build():
        with ui.panel(), ui.grid(20):
            for caption in names(count):
                ui.button(caption, tooltip=caption)
                with ui.tooltip():
                    ui.label(caption)

    yield
    for step in range(4):
        play(ui, build, motion(40 + 50 * step, 30))


@workload(50)
def dropdowns(ui, count):
    def build():
        with ui.panel(), ui.grid(5):
            for caption in names(count):
                ui.dropdown(caption, "Easy", ["Easy", "Hard"])

    yield
    for step in range(4):
        play(ui, build, motion(40 + 50 * step, 30))


@workload(10)
def windows(ui, count):
    def build(step):
        for index, caption in enumerate(names(count)):
            pos = index * 97 % 1000 + (0 if index else step), index * 61 % 560
            with ui.window(caption, pos=pos, size=(240, 140)):
                ui.button("OK")

    yield
    for step in range(30):
        play(ui, lambda step=step: build(step), motion(30 * step, 300))


@workload(9)
def nesting(ui, count):
    def build(depth, step):
        with (ui.row if depth % 2 else ui.column)(size=("grow", "fit")):
            ui.label("Level")
            build(depth - 1, step) if depth > 1 else ui.label("Leaf " * step)

    yield
    for step in range(5):
        play(ui, lambda step=step: build(count, step))


@workload(100)
def events_in_a_frame(ui, count):
    captions, events = names(200), []
    for index in range(count):
        pos = 40 + index * 31 % 1100, 60 + index * 17 % 300
        kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        events += (pygame.Event(kind, pos=pos, button=1) for kind in kinds)
    play(ui, lambda: buttons(ui, captions))
    yield
    play(ui, lambda: buttons(ui, captions), *events)


@workload(100)
def letters_in_a_frame(ui, count):
    ui.root.add(zui.TextArea("Notes", value="", autofocus=True))
    show(ui, 2)
    yield
    play(
        ui, lambda: None, *(pygame.Event(pygame.TEXTINPUT, text=c) for c in "word " * (count // 5))
    )


def label(ui, caption):
    yield
    ui.root.add(zui.Panel(size=(600, 600))).add(zui.Scroll()).add(zui.Label(caption))
    show(ui)
    play(ui, lambda: None, motion(100, 100))


@workload(1000)
def words(ui, count):
    return label(ui, " ".join(names(count // 2)))


@workload(500)
def links(ui, count):
    return label(ui, zui.markup(" ".join(f"[link=to{n}]go[/link]" for n in range(count))))


@workload(1000)
def code_points(ui, count):
    dice = random.Random(0)
    return label(ui, "".join(chr(dice.randrange(32, 0x30000)) for _ in range(count)))


@workload(1000)
def log_lines(ui, count):
    lines = names(count)
    yield
    for _ in range(3):
        lines.append("One more")
        play(ui, lambda: ui.log(lines, size=(400, 400)))


@workload(10_000)
def table_rows(ui, count):
    rows = [(name, index * 7919 % 5000) for index, name in enumerate(names(count))]
    yield
    play(ui, lambda: ui.table(None, rows, ["Name", "Gold"], sort_by="Gold", size=(400, 400)))


@workload(20)
def toasts(ui, count):
    yield
    play(ui, lambda: [kit.toast(ui, caption) for caption in names(count)])
    show(ui, 10)


def started(function, count):
    run = function(zui.UI(), count)
    next(run)
    gc.collect()
    return run


def peak_kilobytes(run):
    tracemalloc.start()
    next(run, None)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1024


def check_growth(report, wanted):
    report.table("Workload", "usual", "ms", "ms at 10×", "time", "Python's peak memory")
    for name in wanted:
        function, usual = WORKLOADS[name]
        sizes = usual, 10 * usual
        rounds = [[timed(next, started(function, n), None) for n in sizes] for _ in range(ROUNDS)]
        small, large = map(min, zip(*rounds, strict=True))
        few, many = (peak_kilobytes(started(function, size)) for size in sizes)
        ratios = large / small, many / few
        cells = f"{usual:,}", small, large, *(f"{ratio:.1f}×" for ratio in ratios)
        report.row(name.replace("_", " "), *cells, met=max(ratios) <= MOST_GROWTH)


def check_idle(report):
    """Each widget is left alone in a window. Only a scene, which runs a game, may stay awake."""
    restless = []
    for (name, style), specimen in SPECIMENS.items():
        ui = zui.UI()
        art.load(ui.sprites)
        step, block = specimen(ui, ui.root.add(zui.Window("Idle", size=(480, 320))))
        for _ in range(4):
            with ui.frame(30 * DT), block:
                step(0)
            awake = ui.needs_redraw
            awake |= bool(ui.draw(pygame.display.get_surface())) or ui.needs_redraw
        if awake and name != "Scene":
            restless.append(f"{name} ({style})")
    report.table("Idle", "repaint, or ask for a redraw")
    report.row(f"{len(SPECIMENS)} specimens", ", ".join(restless) or "none", met=not restless)


def changing_text(ui, step):
    with ui.panel(size=(300, 60)):
        ui.label(f"Score {step * 7919}")


def three_hours(ui, step):
    """Screens come and go with new words in them, at two frames a second."""
    ui.handle_event(motion(step * 37 % 400, step * 23 % 300))
    if step % 20 == 0:
        kit.toast(ui, f"Found {step} coins")
    with ui.window(f"Chest {step // 6}", key=step // 6, size=(300 + step // 6 % 90, 260)):
        ui.text_input("Name", f"Hero {step}")
        ui.slider("Volume", step % 100, 0, 100)
        for index in range(step % 4):
            ui.button(zui.markup("[b]{n}[/b] gold", n=step * index), tooltip=f"Tip {step}")


def check_memory(report):
    """Caches fill in the first third of a run, so compare the most held in the other two."""
    report.table("Python's memory blocks", "frames", "first third", "second", "last", "ratio")
    for build, frames, dt in ((changing_text, LONG_RUN, DT), (three_hours, 6 * HOUR, 0.5)):
        ui, held = zui.UI(), [0, 0, 0]
        gc.collect()
        start = sys.getallocatedblocks()
        for step in range(frames):
            with ui.frame(dt):
                build(ui, step)
            ui.draw(pygame.display.get_surface())
            if step % 50 == 0:
                third = 3 * step // frames
                held[third] = max(held[third], sys.getallocatedblocks() - start)
        name, drift = build.__name__.replace("_", " "), held[2] / held[1]
        report.row(name, *(f"{n:,}" for n in (frames, *held)), drift, met=drift <= MOST_DRIFT)


def main(wanted):
    display()
    warnings.filterwarnings("ignore", "No font has|Right-to-left")
    report = Report()
    check_growth(report, wanted or WORKLOADS)
    if not wanted:
        check_idle(report)
        check_memory(report)
    report.finish()


if __name__ == "__main__":
    main(sys.argv[1:])
