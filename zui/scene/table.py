"""The numbers of a room's actors in one array, so that numpy moves and sorts them all at once.

numpy is imported on first use, as a game with no actors does not need it.
"""

from __future__ import annotations

from array import array
from collections.abc import Collection, Iterable
from itertools import compress
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import Rect, Surface

T = TypeVar("T")

COLUMNS = 11
# LEFT and TOP lead from the position to the picture's corner. DX and DY are the last step's motion.
X, Y, VX, VY, DX, DY, LEFT, TOP, WIDTH, HEIGHT, LAYER = range(COLUMNS)
BLANK = Surface((0, 0))
_ZEROS = array("d", [0] * COLUMNS)


class ActorRow:
    """One actor's numbers, which are `numbers[start + X]` and so on, and the picture that it shows.

    In a room, both lists are the table's. Outside one, the row has its own.
    """

    __slots__ = ("numbers", "pictures", "start")

    def __init__(self) -> None:
        self.numbers, self.pictures, self.start = _ZEROS[:], [BLANK], 0

    @property
    def index(self) -> int:
        """Its place among the rows."""
        return self.start // COLUMNS

    def move_to(self, numbers: array[float], pictures: list[Surface]) -> None:
        """Copy itself to the end of other lists, and use those from now on."""
        numbers += self.numbers[self.start : self.start + COLUMNS]
        pictures.append(self.pictures[self.index])
        self.numbers, self.pictures, self.start = numbers, pictures, len(numbers) - COLUMNS


class DrawOrder(NamedTuple):
    """What to draw, from back to front, and where in that order the extra rows come."""

    pictures: list[Surface]
    xs: Iterable[int]
    ys: Iterable[int]
    extras: list[tuple[int, Any]]


class ActorTable(Generic[T]):
    """Rows in the order in which they were added, each with its owner."""

    def __init__(self) -> None:
        self._numbers = array("d")
        self._pictures: list[Surface] = []
        self._owners: list[T | None] = []  # None where a row was removed
        self._rows: dict[ActorRow, T] = {}

    def add(self, row: ActorRow, owner: T) -> None:
        """Take in a row."""
        row.move_to(self._numbers, self._pictures)
        row.numbers[row.start + DX] = row.numbers[row.start + DY] = 0
        self._owners.append(owner)
        self._rows[row] = owner

    def remove(self, row: ActorRow) -> None:
        """Let a row go. It leaves a gap of zeros, which neither moves nor shows."""
        index, start = row.index, row.start
        row.move_to(array("d"), [])
        del self._rows[row]
        self._numbers[start : start + COLUMNS] = _ZEROS
        self._pictures[index], self._owners[index] = BLANK, None
        if len(self._owners) > 2 * len(self._rows):
            self._numbers, self._pictures = array("d"), []
            self._owners = list(self._rows.values())
            for each in self._rows:
                each.move_to(self._numbers, self._pictures)

    def moving(self) -> list[Any]:
        """Return the owners of the rows that have a velocity."""
        table = self._view()
        return list(compress(self._owners, ((table[VX] != 0) | (table[VY] != 0)).data))

    def advance(self, but: Iterable[ActorRow]) -> list[Any]:
        """Add velocity to position, but for some rows. Return the owners that would overflow."""
        import numpy

        table = self._view()
        with numpy.errstate(all="ignore"):
            stuck = numpy.flatnonzero(~numpy.isfinite(table[X] + table[VX] + table[Y] + table[VY]))
        still = numpy.append(stuck, numpy.array([row.start for row in but], int) // COLUMNS)
        for position, velocity, motion in ((X, VX, DX), (Y, VY, DY)):
            table[motion] = table[velocity]
            table[motion, still] = 0
            table[position] += table[motion]
        return [self._owners[index] for index in stuck]

    def longest_move(self) -> float:
        """Return the most that any row moved in the last step, both axes added."""
        table = self._view()
        return float((abs(table[DX]) + abs(table[DY])).max(initial=0))

    def draw_order(
        self, view: Rect, y_sort: bool | Collection[int], extras: Iterable[ActorRow]
    ) -> DrawOrder:
        """Sort the pictures in a view by layer, y and age. `extras` count even when out of view."""
        import numpy

        sorted_layers = y_sort if isinstance(y_sort, bool) else list(y_sort or ())
        table = self._view()
        xs = numpy.floor(table[X]) + table[LEFT] - view.x
        ys = numpy.floor(table[Y]) + table[TOP] - view.y
        shown = (xs < view.w) & (ys < view.h) & (xs > -table[WIDTH]) & (ys > -table[HEIGHT])
        is_extra = numpy.zeros_like(shown)
        is_extra[[row.index for row in extras]] = True
        rows = numpy.flatnonzero(shown | is_extra)
        layers = table[LAYER, rows]
        by_y = sorted_layers if isinstance(y_sort, bool) else numpy.isin(layers, sorted_layers)
        rows = rows[numpy.lexsort((table[Y, rows] * by_y, layers))]
        # A memoryview makes each int only as it is read, which is quicker than a list of them.
        order, visible = rows.data, shown[rows]
        return DrawOrder(
            list(map(self._pictures.__getitem__, order)),
            (xs[rows] * visible).astype(int).data,
            (ys[rows] * visible).astype(int).data,
            [(at, self._owners[order[at]]) for at in numpy.flatnonzero(is_extra[rows]).tolist()],
        )

    def _view(self) -> Any:
        """Return the numbers by column. The array cannot grow while this is kept."""
        import numpy

        return numpy.frombuffer(self._numbers).reshape(-1, COLUMNS).T
