"""What the benchmark scripts share: a headless display, a stopwatch, a player and a table.

Times are milliseconds of processor time, which a busy machine inflates
less than the clock's.
"""

import os
import sys
from time import process_time

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import pygame

SCREEN = (1280, 720)
DT = 1 / 60


def display(size=SCREEN):
    pygame.init()
    return pygame.display.set_mode(size)


def timed(work, *arguments):
    start = process_time()
    work(*arguments)
    return (process_time() - start) * 1000


def best(work, rounds=7):
    return min(timed(work) for _ in range(rounds))


def quietest(runs):
    """Return each step's least time, given several runs of the same steps."""
    return [min(times) for times in zip(*runs, strict=True)]


def play(ui, build, *events):
    """Run and draw one frame, and return the rectangles that changed."""
    for event in events:
        ui.handle_event(event)
    with ui.frame(DT):
        build()
    return ui.draw(pygame.display.get_surface())


def motion(x, y):
    return pygame.Event(pygame.MOUSEMOTION, pos=(x, y))


class Report:
    """Prints Markdown tables, and remembers whether a row missed its target."""

    def __init__(self):
        self.misses = 0

    def table(self, *headings):
        print(f"\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}")

    def row(self, name, *cells, met=True):
        self.misses += not met
        texts = [f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells]
        print(f"| {name}{'' if met else ' (**miss**)'} | {' | '.join(texts)} |", flush=True)

    def finish(self):
        sys.exit(1 if self.misses else 0)
