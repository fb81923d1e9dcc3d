"""Times the UI on every screen of the demo game: `python benchmarks/game_screens.py`.

At 1280 by 720, it counts the events, the immediate calls, layout, painting and blitting. The games'
own updating and drawing, the shooter's included, are taken off. The run fails if a screen's median,
at rest or while the player moves about in it, reaches a tenth of a 60 Hz frame.
"""

import os
import sys
from statistics import median
from time import perf_counter

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from zui.scene import Stage
from zui.testing import events
from zui_demos.demo import drive
from zui_demos.game.tour import tour

FRAME_MS = 1000 / 60
BUDGET_MS = FRAME_MS / 10
FRAMES, ROUNDS = 30, 5
games_seconds = 0.0


def set_aside(method):
    def timed(*arguments):
        global games_seconds
        start = perf_counter()
        method(*arguments)
        games_seconds += perf_counter() - start

    return timed


def frame_ms(game, screen, inputs):
    """Run one frame, and return the UI's part of it."""
    ui, health = game.ui, game.progress.health
    screen.fill("black")
    game.draw(screen)
    before, start = games_seconds, perf_counter()
    for event in inputs:
        ui.handle_event(event)
    with ui.frame(1 / 60):
        game.build()
    ui.draw(screen)
    spent = perf_counter() - start - (games_seconds - before)
    game.progress.health = health
    return spent * 1000


def measure(game, screen, moving):
    """Return the frames of the round with the least median, as others share the machine."""

    def inputs(frame):
        return [events.motion((440 + 13 * frame, 130 + 16 * frame))] if moving else []

    rounds = [[frame_ms(game, screen, inputs(n)) for n in range(FRAMES)] for _ in range(ROUNDS)]
    return min(rounds, key=median)


def main():
    pygame.init()
    Stage.update, Stage.draw = set_aside(Stage.update), set_aside(Stage.draw)
    game, driver = drive("game", (1280, 720))
    worst = 0.0
    print(f"{'screen':<10}{'at rest':>9}{'moving':>9}{'slowest':>9}  share of a frame")
    for name in tour(game, driver):
        still, moving = (measure(game, driver.screen, moving) for moving in (False, True))
        usual = max(median(still), median(moving))
        worst = max(worst, usual)
        figures = "".join(f"{ms:9.2f}" for ms in (median(still), median(moving), max(moving)))
        print(f"{name:<10}{figures}  {usual / FRAME_MS:.1%}")
    print(f"The worst screen takes {worst:.2f} ms, and the budget is {BUDGET_MS:.2f} ms.")
    return worst >= BUDGET_MS


if __name__ == "__main__":
    sys.exit(main())
