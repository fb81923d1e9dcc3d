"""Text files that hold many named pictures.

    # A heading gives the name and any options. Frames stand side by side.
    @spark outline size=8x8
    .y.  y.y
    yly  .l.
    .y.  y.y

    @blue_spark from=spark swap=yb,lc outline

`outline` and `mirror` are those of `pixels`. `size` centres each frame in a box, `from` borrows
the rows of an earlier picture, and `swap` replaces the first colour of each pair by the second.
"""

from collections.abc import Iterator
from pathlib import Path

import pygame

from zui_demos.art.pictures import centered, pixels

OPTIONS = ("outline", "mirror", "size", "from", "swap")


def sheet(path: str | Path) -> dict[str, list[pygame.Surface]]:
    """The frames of every picture in a file, by name."""
    drawings: dict[str, list[list[str]]] = {}
    pictures = {}
    for number, heading, rows in _entries(Path(path)):
        try:
            name, *words = heading.split()
            if name in pictures:
                raise ValueError("that name is taken: choose another")
            options = {key: value for key, _, value in (word.partition("=") for word in words)}
            if "from" in options:
                if options["from"] not in drawings:
                    raise ValueError("`from` must name an earlier picture")
                rows = drawings[options["from"]]
            drawings[name] = rows
            pictures[name] = _frames(rows, options)
        except ValueError as error:
            raise ValueError(f"{path}, line {number}, @{heading}: {error}") from None
    return pictures


def sheets(folder: Path) -> dict[str, list[pygame.Surface]]:
    """The frames of every picture in a folder's text files, by name."""
    paths = sorted(folder.glob("*.txt"))
    return {name: frames for path in paths for name, frames in sheet(path).items()}


def _entries(path: Path) -> Iterator[tuple[int, str, list[list[str]]]]:
    entry: tuple[int, str, list[list[str]]] | None = None
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        line = line.partition("#")[0].strip()
        if line.startswith("@"):
            if entry:
                yield entry
            entry = number, line[1:], []
        elif line and entry:
            entry[2].append(line.split())
        elif line:
            raise ValueError(f"{path}, line {number}: put a heading such as @coin before the rows")
    if entry:
        yield entry


def _frames(rows: list[list[str]], options: dict[str, str]) -> list[pygame.Surface]:
    if unknown := options.keys() - OPTIONS:
        raise ValueError(f"{min(unknown)!r} is no option: use {', '.join(OPTIONS)}")
    if len({len(row) for row in rows}) != 1:
        raise ValueError("a picture needs rows, each with the same number of frames")
    pairs = options.get("swap", "").replace(",", "")
    swaps = str.maketrans(pairs[::2], pairs[1::2])
    frames = [
        pixels(
            [line.translate(swaps) for line in lines],
            outline="outline" in options,
            mirror="mirror" in options,
        )
        for lines in zip(*rows, strict=True)
    ]
    if "size" in options:
        width, _, height = options["size"].partition("x")
        frames = [centered(frame, (int(width), int(height or width))) for frame in frames]
    return frames
