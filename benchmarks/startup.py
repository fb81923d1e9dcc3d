"""Times a new process from its import of the toolkit to its first frame, beside pygame_gui.

Run `python benchmarks/startup.py` where benchmarks/requirements.txt is installed. Both sides run
from compiled bytecode, with pygame imported and the display open before the clock starts. The last
row is of runs in which both sides also handle the events that a new window sends.
"""

import json
import os
import sys
from time import process_time

import pygame

from timing import DT, SCREEN, Report, display, in_new_process, motion, quietest

ROUNDS = 15
TARGET = 0.5
CAPTIONS = ("Continue", "New game", "Options", "Quit")
FIRST_EVENTS = (
    pygame.Event(pygame.WINDOWSHOWN),
    pygame.Event(pygame.WINDOWFOCUSGAINED),
    pygame.Event(pygame.TEXTEDITING, text="", start=0, length=0),
    pygame.Event(pygame.WINDOWEXPOSED),
    pygame.Event(pygame.WINDOWENTER),
    motion(200, 200),
)


def with_zui(screen, events=()):
    import zui

    yield
    ui = zui.UI()
    yield
    for event in events:
        ui.handle_event(event)
    with ui.frame(DT), ui.window("Menu", pos=(100, 100), size=(320, 400)):
        ui.label("Welcome back")
        for caption in CAPTIONS:
            ui.button(caption)
        ui.slider("", 70, 0, 100)
    ui.draw(screen)
    yield


def with_pygame_gui(screen, events=()):
    from pygame import Rect
    from pygame_gui import UIManager, elements

    yield
    ui = UIManager(SCREEN)
    yield
    window = elements.UIWindow(Rect(100, 100, 320, 400), window_display_title="Menu")
    elements.UILabel(Rect(10, 10, 260, 30), "Welcome back", container=window)
    for row, caption in enumerate(CAPTIONS):
        elements.UIButton(Rect(10, 50 + 44 * row, 260, 36), caption, container=window)
    elements.UIHorizontalSlider(Rect(10, 230, 260, 30), 70, (0, 100), container=window)
    for event in events:
        ui.process_events(event)
    ui.update(DT)
    ui.draw_ui(screen)
    yield


SIDES = {"zui": with_zui, "pygame_gui": with_pygame_gui}


def stages(side, eventful=""):
    """Return the milliseconds from the start to the end of each stage."""
    events = FIRST_EVENTS if eventful else ()
    screen, start = display(), process_time()
    return [(process_time() - start) * 1000 for _ in SIDES[side](screen, events)]


def measure(*options):
    """Return each side's stages."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    rounds = [
        [in_new_process(__file__, side, *options, env=env) for side in SIDES] for _ in range(ROUNDS)
    ]
    return map(quietest, zip(*rounds, strict=True))


def main():
    ours, theirs = measure()
    report = Report()
    report.table("Milliseconds until", *SIDES, "ratio", "target")
    for name, mine, peers in zip(("imported", "UI made"), ours, theirs, strict=False):
        report.row(name, mine, peers, mine / peers, "")
    for name, (mine, peers) in (
        ("first frame drawn", (ours[-1], theirs[-1])),
        ("the same, after the first events", (side[-1] for side in measure("events"))),
    ):
        report.row(name, mine, peers, mine / peers, TARGET, met=mine / peers <= TARGET)
    report.finish()


if __name__ == "__main__":
    print(json.dumps(stages(*sys.argv[1:]))) if sys.argv[1:] else main()
