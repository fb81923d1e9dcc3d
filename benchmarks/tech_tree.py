"""Times a tech tree that is dragged and zoomed at 1080p: `python benchmarks/tech_tree.py`.

Each node is a button with a curve to its neighbour. The small tree just fills the view throughout
the gesture. A figure is the mean over a gesture of each frame's best time in several rounds.
It includes the dearest frame after the gesture, in which a zoomed tree is painted sharp again.
"""

from functools import partial
from itertools import count
from math import sin, tau
from statistics import mean

import pygame

import zui
from timing import Report, display, motion, play, quietest, timed

SCREEN, CENTRE = (1920, 1080), (960, 540)
NODE, STRIDE = (140, 48), (200, 100)
SMALL, LARGE = (11, 12), (40, 25)  # columns and rows
FRAMES, ROUNDS = 60, 4
MOST_RATIO, MOST_MS = 2, 1000 / 60 / 4
NOTCHES = count()


def tree(columns, rows):
    """Return each node's caption and place, and the curves between them."""
    places = [(x * STRIDE[0], y * STRIDE[1]) for x in range(columns) for y in range(rows)]
    curves = [
        ((x - 60, y + 124), (x - 30, y + 124), (x - 30, y + 24), (x, y + 24))
        for x, y in places[rows:]
    ]
    return {f"Technology {index}": place for index, place in enumerate(places)}, curves


def immediate(ui, nodes, curves):
    def build():
        with ui.pan_zoom():
            shapes = ui.drawing("grow")
            for curve in curves:
                shapes.bezier("muted", curve, 2)
            for caption, place in nodes.items():
                ui.button(caption, pos=place, size=NODE)

    return build


def retained(ui, nodes, curves):
    view = ui.root.add(zui.PanZoom())
    shapes = view.add(zui.Drawing("grow")).shapes
    for curve in curves:
        shapes.bezier("muted", curve, 2)
    for caption, place in nodes.items():
        view.add(zui.Button(caption, pos=place, size=NODE))
    return lambda: None


def pan(frame):
    """A drag round a loop, which ends where it began."""
    turn = (frame + 1) / FRAMES * tau
    events = [
        motion(round(CENTRE[0] - 240 * sin(turn / 2) ** 2), round(CENTRE[1] - 100 * sin(turn / 2)))
    ]
    if frame == 0:
        events.insert(0, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=CENTRE, button=1))
    if frame == FRAMES - 1:
        events.append(pygame.Event(pygame.MOUSEBUTTONUP, pos=CENTRE, button=1))
    return events


def zoom(frame):
    """A touchpad's smooth zoom in and out again, never twice at one scale."""
    notches = (0.1 + next(NOTCHES) * 1e-5) * (1 if frame < FRAMES / 2 else -1)
    return [motion(*CENTRE), pygame.Event(pygame.MOUSEWHEEL, x=0, y=0, precise_y=notches)]


def gesture_times(ui, build, gesture):
    for _ in range(30):  # it comes to rest
        play(ui, build)
    times = [timed(play, ui, build, *gesture(frame)) for frame in range(FRAMES)]
    return [*times, max(timed(play, ui, build) for _ in range(12))]


def main():
    display(SCREEN)
    report = Report()
    counts = [f"{columns * rows:,} nodes" for columns, rows in (SMALL, LARGE)]
    report.table("ms a frame", *counts, "ratio", "worst frame")
    for style in (retained, immediate):
        uis = zui.UI(), zui.UI()
        builds = [style(ui, *tree(*shape)) for ui, shape in zip(uis, (SMALL, LARGE), strict=True)]
        for gesture in (pan, zoom):
            runs = [
                partial(gesture_times, *pair, gesture) for pair in zip(uis, builds, strict=True)
            ]
            rounds = [[run() for run in runs] for _ in range(ROUNDS)]
            small, large = map(quietest, zip(*rounds, strict=True))
            ratio = mean(large) / mean(small)
            met = ratio <= MOST_RATIO and mean(large) <= MOST_MS
            name = f"{gesture.__name__}, {style.__name__}"
            report.row(name, mean(small), mean(large), ratio, max(large), met=met)
    report.finish()


if __name__ == "__main__":
    main()
