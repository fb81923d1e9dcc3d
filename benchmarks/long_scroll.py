"""Times what `screens.py` leaves out for its scroll area of 500 unkeyed rows, at 1080p.

That script reopens the screen, so its nodes are spares. Here each round opens it on a new UI, and
then clicks a button and moves focus. Each figure is the worst frame of its step, in the best round.
"""

import gc

import pygame

from timing import DT, Report, display, timed
from workloads.bench import Bench, key
from workloads.lists import plain_scroll

ROUNDS = 5


def play(screen):
    b = Bench(screen, "dark", 0)
    ui, build = b.ui, plain_scroll(b, False)

    def frame(events):
        for event in events:
            ui.handle_event(event)
        with ui.frame(DT):
            build(0)
        b.draw()

    def worst(*frames):
        gc.collect()
        return max(timed(frame, events) for events in (*frames, [], []))

    times = {"The first opening": worst([]), "Standing still": worst([])}
    button = [node for node in ui.root.walk() if node.caption == "Use"][3]
    at = {"pos": b.at(*button.rect.center), "button": 1}
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    times["A click"] = worst(*([pygame.Event(kind, at)] for kind in kinds))
    ui.focus(button)
    worst([])
    times["An arrow key"] = worst(key(pygame.K_DOWN))
    return times


def main():
    screen, report = display((1920, 1080)), Report()
    rounds = [play(screen) for _ in range(ROUNDS)]
    report.table("Step", "worst frame, ms")
    for step in rounds[0]:
        report.row(step, min(times[step] for times in rounds))
    report.finish()


if __name__ == "__main__":
    main()
