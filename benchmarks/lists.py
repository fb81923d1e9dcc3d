"""Times a list's and a log's frame at 100 rows and at 1,000,000: `python benchmarks/lists.py`."""

from collections import deque
from functools import partial
from itertools import count

import zui
from timing import Report, display, play, timed

SMALL, LARGE = 100, 1_000_000
FRAMES, ROUNDS = 200, 15
TARGET = 1.2


def scrolling_list(rows):
    frames = count()

    def build(ui):
        with ui.window("List", size=(400, 600)), ui.list_view(rows, 24) as view:
            view.scroll = (rows - SMALL) // 2 * 24 + next(frames) * 3 % 1500
            for index in view:
                ui.label(f"Row {index % 100}")

    return build


def growing_log(rows):
    lines, numbers = deque((f"Line {n}" for n in range(rows)), rows), count(LARGE)

    def build(ui):
        lines.append(f"Line {next(numbers)}")
        with ui.window("Log", size=(600, 400)):
            ui.log(lines)

    return build


def frames(ui, build):
    for _ in range(FRAMES):
        play(ui, partial(build, ui))


def main():
    display()
    report = Report()
    report.table("ms a frame", f"{SMALL:,} rows", f"{LARGE:,} rows", "ratio")
    for screen in (scrolling_list, growing_log):
        runs = [partial(frames, zui.UI(), screen(rows)) for rows in (SMALL, LARGE)]
        rounds = [[timed(run) / FRAMES for run in runs] for _ in range(ROUNDS)]
        small, large = map(min, zip(*rounds, strict=True))
        name = screen.__name__.replace("_", " ")
        report.row(name, small, large, large / small, met=large / small <= TARGET)
    report.finish()


if __name__ == "__main__":
    main()
