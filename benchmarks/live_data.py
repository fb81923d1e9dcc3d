"""Times tables and trees whose rows are made afresh in each frame, while their numbers tick.

Run `python benchmarks/live_data.py`. The rows are numbered look-alikes, the hardest to know again.
A figure is the median of 12 frames, without the making of the rows. "Deleted" is the one frame in
which the selected row goes. Ten times the rows should take at most 20 times as long.
"""

from statistics import median

import zui
from timing import Report, display, play, timed

COUNTS = 300, 3000
FRAMES = 12
COLUMNS = "Name", "Ping", "Map"


def table(ui, chosen, rooms, **options):
    return ui.table(chosen, rooms, COLUMNS, **options)


def rows(numbers, lag):
    return [(f"Room {number}", 40 + number % 50 + lag, "Cave") for number in numbers]


def tree(ui, chosen, rooms, **options):
    return ui.tree_view(chosen, rooms, **options)


def captions(numbers, lag):
    return [f"{name} ({ping} ms)" for name, ping, _ in rows(numbers, lag)]


def measure(call, make, selected, count):
    ui, values = zui.UI(), make(range(count), 0)
    values = [(each,) for each in values] if call is tree else values
    chosen, multiple = (values, True) if selected == "all" else (values[7], False)

    def frame(rooms):
        def build():
            with ui.window("Rooms", size=(600, 500)):
                call(ui, chosen, rooms, multiple=multiple)

        return timed(play, ui, build)

    ticking = median(frame(make(range(count), lag)) for lag in range(FRAMES))
    if selected == "deleted":
        return frame(make([number for number in range(count) if number != 7], FRAMES))
    return ticking


def main():
    display()
    report = Report()
    report.table("ms a frame", *(f"{count:,} rows" for count in COUNTS))
    for call, make in ((table, rows), (tree, captions)):
        for selected in ("one", "all", "deleted"):
            small, large = (measure(call, make, selected, count) for count in COUNTS)
            report.row(f"{call.__name__}, {selected}", small, large, met=large <= 20 * small)
    report.finish()


if __name__ == "__main__":
    main()
