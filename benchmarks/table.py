"""Times a table's frame at 100 rows and at 100,000, and the sorting of the larger.

Run `python benchmarks/table.py`. The target for each ratio is at most 1.2.
"""

import random
from dataclasses import dataclass

import pygame

import zui
from timing import display, timed

SMALL, LARGE = 100, 100_000
FRAMES, ROUNDS = 60, 25


@dataclass
class Foe:
    name: str
    level: int
    gold: int
    home: str


class Bench:
    def __init__(self, count, sort_by, speed):
        dice = random.Random(0)
        names = [f"{kind} {rank}" for kind in ("Bat", "Wolf", "Ogre") for rank in "ABCDEFGH"]
        self.foes = [
            Foe(dice.choice(names), dice.randrange(99), dice.randrange(9999), dice.choice(names))
            for _ in range(count)
        ]
        self.ui, self.sort_by, self.speed = zui.UI(), sort_by, speed
        self.chosen = self.foes[count // 2]
        self.frame()

    def play(self):
        for _ in range(FRAMES):
            self.frame()

    def frame(self):
        ui = self.ui
        with ui.frame(1 / 60), ui.window("Foes", size=(600, 500)):
            columns = ["Name", "Level", "Gold", "Home"]
            self.chosen = ui.table(self.chosen, self.foes, columns, sort_by=self.sort_by)
            self.table = ui.last
            self.table.scroll = (self.table.scroll + self.speed) % 2400
        ui.draw(pygame.display.get_surface())


def main():
    display((800, 600))
    print(f"{'ms a frame':<22}{SMALL:>9,}{LARGE:>9,}    ratio")
    for sort_by in (None, "Gold"):
        for speed in (0, 40):
            benches = [Bench(count, sort_by, speed) for count in (SMALL, LARGE)]
            rounds = [[timed(each.play) / FRAMES for each in benches] for _ in range(ROUNDS)]
            small, large = map(min, zip(*rounds, strict=True))
            name = f"{'sorted' if sort_by else 'unsorted'}, {'scrolling' if speed else 'still'}"
            print(f"{name:<22}{small:>9.3f}{large:>9.3f}{large / small:>9.2f}")
    bench = Bench(LARGE, None, 0)
    for bench.sort_by in ("Gold", "Name"):
        print(f"Sorting {LARGE:,} rows by {bench.sort_by}: {timed(bench.frame):.0f} ms")
    bench.foes.append(Foe("Imp", 1, 1, "Cave"))
    print(f"Sorting again after a change: {timed(bench.frame):.0f} ms")


if __name__ == "__main__":
    main()
