"""Times zui on screens as users write them: auto layout, default options, things in motion.

    python benchmarks/screens.py
    python benchmarks/screens.py --only modal_fade,cards_filter --themes dark,pixel --heights 720
    python benchmarks/screens.py --against ../release --seed 7

The UI is `zui.UI(size=(1280, 720))`, scaled to the target. A frame is events, build and draw, in
milliseconds of processor time, without the game's own drawing. Every round replays the same frames
on a new UI, and each frame keeps its quickest round, which removes the machine's noise and leaves
the workload's spikes. A `cold_*` workload has a new process for each round, with its bytecode
already compiled. "Blits" is the mean over one opaque full-screen blit, timed in the same rounds.

With `--against`, the two checkouts take turns at each round of each workload, in processes of their
own. A gain is the other's time over this one's. The run fails if a gain misses its target.
"""

import argparse
import json
import os
import subprocess
import sys
from collections import defaultdict
from contextlib import ExitStack
from importlib import import_module
from itertools import product
from pathlib import Path
from pkgutil import iter_modules
from statistics import fmean, geometric_mean
from tempfile import TemporaryDirectory

import workloads
from timing import DT, Report, quietest
from workloads.bench import WORKLOADS

HERE = Path(__file__).resolve().parent
QUARTER_FRAME = 1000 * DT / 4
# Gains over the release 6ac8a1e at 1080p: of all the means together, and of single worst frames.
MEAN_TARGET = 2
WORST_TARGETS = {
    "cold_gc": 15,
    "scroll_500_open": 8,
    "render_modal": 6,
    "cards_filter": 4,
    "list_rich_thumb": 4,
    "cards_sort": 3,
    "render_list": 3,
    "srcalpha_list": 3,
    "cold_shop": 2.5,
    "cold_settings": 2.5,
    "window_scale_in": 2,
    "insert_top_unkeyed": 2,
    "cards_move_scale": 2,
    "modal_idle": 2,
    "modal_fade": 2,
    "kit_screens": 2,
}


class Player(subprocess.Popen):
    """A process that plays rounds with one checkout's zui, widgets and fonts."""

    def __init__(self, checkout, height, bytecode):
        self.checkout = checkout
        env = os.environ | {
            "PYTHONPATH": os.pathsep.join(str(checkout / sub) for sub in ("", "widgets", "fonts")),
            "PYTHONPYCACHEPREFIX": bytecode,  # a read-only checkout could not keep its own
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONHASHSEED": "0",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        }
        command = [sys.executable, HERE / "player.py", checkout, str(height)]
        super().__init__(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=env)

    def play(self, name, **job):
        job |= {"name": name, "module": WORKLOADS[name][0].__module__}
        print(json.dumps(job), file=self.stdin, flush=True)
        if not (answer := self.stdout.readline()):
            sys.exit(f"{name} failed in {self.checkout}")
        return json.loads(answer)


def measure(checkouts, height, bytecode, args):
    """Return a row of figures for each workload and theme, and the time of a full-screen blit."""
    cells, rounds = list(product(args.only, args.themes)), defaultdict(list)

    def play_cold(side, name, **job):
        with Player(checkouts[side], height, bytecode) as player:
            return player.play(name, **job)

    for side, (name, theme) in product(checkouts, cells):
        if name.startswith("cold_"):  # untimed, to compile whatever its frames import
            play_cold(side, name, theme=theme, seed=args.seed, png=None)
    with ExitStack() as stack:
        players = {
            side: stack.enter_context(Player(checkout, height, bytecode))
            for side, checkout in checkouts.items()
        }
        for turn, (name, theme) in product(range(args.rounds), cells):
            for side in sorted(checkouts, reverse=turn % 2 == 1):
                job = {"theme": theme, "seed": args.seed, "png": None}
                if args.png and not turn:
                    job["png"] = str(args.png / f"{name}-{theme}-{height}-{side}.png")
                cold = name.startswith("cold_")
                answer = play_cold(side, name, **job) if cold else players[side].play(name, **job)
                rounds[name, theme, side].append(answer)
    rows = [
        {"workload": name, "theme": theme, "height": height}
        | {side: summarise(rounds[name, theme, side]) for side in checkouts}
        for name, theme in cells
    ]
    return rows, min(answer["blit"] for answers in rounds.values() for answer in answers)


def summarise(answers):
    times = quietest(answer["times"] for answer in answers)
    return {"mean": fmean(times), "worst": max(times)}


def show_times(report, rows, blit):
    report.table("Workload", "theme", "mean", "worst", "blits")
    for row in rows:
        mean, worst = row["this"]["mean"], row["this"]["worst"]
        report.row(row["workload"], row["theme"], f"{mean:.3f}", worst, mean / blit)


def show_gains(report, rows):
    def gain(row, figure):
        return row["other"][figure] / row["this"][figure]

    headings = "other's mean", "mean", "gain", "other's worst", "worst", "gain", "target"
    report.table("Workload", "theme", *headings)
    for row in rows:
        cells, target = [], WORST_TARGETS.get(row["workload"], 0)
        for figure in ("mean", "worst"):
            cells += [f"{row[side][figure]:.3f}" for side in ("other", "this")]
            cells.append(f"{gain(row, figure):.2f}×")
        met = gain(row, "worst") >= target
        report.row(row["workload"], row["theme"], *cells, f"{target}×" if target else "", met=met)
    overall = geometric_mean(gain(row, "mean") for row in rows)
    target = MEAN_TARGET if {row["workload"] for row in rows} == set(WORKLOADS) else 0
    cells = "", "", "", f"{overall:.2f}×", "", "", "", f"{target}×" if target else ""
    report.row(f"Geometric mean of {len(rows)}", *cells, met=overall >= target)


def parse_args():
    def words(text):
        return text.split(",")

    def heights(text):
        return [int(word) for word in words(text)]

    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("--only", type=words, default=list(WORKLOADS), help=", ".join(WORKLOADS))
    add("--themes", type=words, default="dark", help="default: dark")
    add("--heights", type=heights, default="1080", help="of the display; default: 1080")
    add("--seed", type=int, default=0, help="varies counts and texts; 0 is nominal")
    add("--rounds", type=int, default=3, help="default: 3")
    add("--against", type=Path, metavar="FOLDER", help="compare with the checkout in this folder")
    add("--json", type=Path, metavar="FILE", help="also write the results here")
    add("--png", type=Path, metavar="DIR", help="save one frame of each workload here")
    args = parser.parse_args()
    if unknown := set(args.only) - set(WORKLOADS):
        parser.error(f"no such workload: {', '.join(sorted(unknown))}")
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    if args.against and not (args.against / "zui" / "__init__.py").is_file():
        parser.error(f"{args.against} has no zui package: give the top folder of a checkout")
    return args


def main():
    for module in iter_modules(workloads.__path__, "workloads."):
        import_module(module.name)
    args, report, results = parse_args(), Report(), []
    checkouts = {"this": HERE.parent} | ({"other": args.against.resolve()} if args.against else {})
    if args.png:
        args.png.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as bytecode:
        for height in args.heights:
            rows, blit = measure(checkouts, height, bytecode, args)
            rows.sort(key=lambda row: -row["this"]["worst"])
            print(f"\n{height}p, seed {args.seed}: one opaque blit takes {blit:.3f} ms")
            if args.against:
                show_gains(report, rows)
            else:
                show_times(report, rows, blit)
            slow = sum(row["this"]["worst"] > QUARTER_FRAME for row in rows)
            print(f"\n{slow} of {len(rows)} have a frame over {QUARTER_FRAME:.2f} ms.")
            results += rows
    if args.json:
        args.json.write_text(json.dumps(results, indent=2) + "\n")
    report.finish()


if __name__ == "__main__":
    main()
