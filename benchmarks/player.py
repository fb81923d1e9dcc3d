"""Plays rounds of workloads for screens.py: reads a job from each line, and answers in JSON."""

import gc
import json
import sys
from importlib import import_module
from pathlib import Path

import pygame

import zui
from timing import DT, best, display, timed
from workloads.bench import WORKLOADS, Bench


def play(name, screen, theme, seed, png):
    """Run one round, and return each timed frame's milliseconds."""
    function, warm, frames = WORKLOADS[name]
    b = Bench(screen, theme, seed)
    build, times = function(b), []

    def frame(n, events):
        for event in events:
            b.ui.handle_event(event)
        b.before(n)
        with b.ui.frame(DT):
            build(n)
        b.draw()

    gc.collect()
    for n in range(warm + frames):
        events = b.events(n)
        b.target.fill((n % 64, 110, 90, 0))  # the game
        times.append(timed(frame, n, events))
        if png and n == warm + frames // 4:
            pygame.image.save(b.target, png)
    return times[warm:]


def answer(screen, module, **job):
    import_module(module)
    times, picture = play(screen=screen, **job), screen.copy()
    return {"times": times, "blit": best(lambda: screen.blit(picture))}


def main(checkout, height):
    if not Path(zui.__file__).is_relative_to(checkout):
        sys.exit(f"zui was imported from {zui.__file__}, which is not in {checkout}")
    screen = display((height * 16 // 9, height))
    for line in sys.stdin:
        print(json.dumps(answer(screen, **json.loads(line))), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
