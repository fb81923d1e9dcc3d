"""Counts the lines of one shop and one settings screen, in zui and in pygame_gui.

Run `python benchmarks/lines/count.py`. Both sides go through the same `ruff format`. Blank lines,
comments and docstrings do not count. `play.py` shows that the screens do the same.
"""

import subprocess
import sys
from pathlib import Path

SCREENS = ("shop", "settings")
FORMAT = ("format", "--isolated", "--config", "format.skip-magic-trailing-comma=true")


def lines(name, width):
    source = Path(__file__).with_name(f"{name}.py").read_text(encoding="utf-8")
    command = [sys.executable, "-m", "ruff", *FORMAT, f"--line-length={width}", "-"]
    text = subprocess.run(command, input=source, capture_output=True, text=True, check=True).stdout
    code = filter(None, map(str.strip, text.splitlines()))
    return sum(not line.startswith(("#", '"""')) for line in code)


def main():
    print(f"{'width':<6}{'screen':<10}{'zui':>5}{'pygame_gui':>12}{'ratio':>7}")
    for width in (88, 100):  # ruff's default, and this project's
        rows = {s: (lines(f"{s}_zui", width), lines(f"{s}_pygame_gui", width)) for s in SCREENS}
        rows["both"] = tuple(map(sum, zip(*rows.values(), strict=True)))
        for screen, (ours, theirs) in rows.items():
            print(f"{width:<6}{screen:<10}{ours:>5}{theirs:>12}{ours / theirs:>7.2f}")


if __name__ == "__main__":
    main()
