"""The adventure's pictures and maps, read from the text files in data/."""

from pathlib import Path

from zui_demos import art

DATA = Path(__file__).parent / "data"
TILE = 16
VIEW = (320, 180)

Cell = tuple[int, int]

FRAMES = art.shared() | art.sheets(DATA)


def read_map(name: str) -> tuple[dict[Cell, str], dict[Cell, str]]:
    """A room's ground and what stands on it, which its file shows side by side."""
    lines = (DATA / f"{name}.map").read_text(encoding="utf-8-sig").strip().splitlines()
    ground, things = (
        {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        for rows in zip(*map(str.split, lines), strict=True)
    )
    return ground, things


def foot(cell: Cell) -> tuple[int, int]:
    """The middle of a cell's bottom edge, where things stand."""
    return cell[0] * TILE + TILE // 2, (cell[1] + 1) * TILE
