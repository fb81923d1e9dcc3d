"""The spatial index behind `place_meeting`."""

from __future__ import annotations

from collections.abc import Iterable
from math import floor
from operator import attrgetter
from typing import TYPE_CHECKING

from pygame import FRect

from zui.scene.geometry import Kind

if TYPE_CHECKING:
    from zui.scene.actor import Actor

CELL = 128
REACH = 64  # a box up to this size is answered by the one cell under its top-left corner
MOST_CELLS = 1024  # a box that covers more, such as an endless floor, is filed under this key:
EVERYWHERE = ()

Key = tuple[int, ...]
Span = tuple[int, int, int, int]
Cell = tuple[list["Actor"], list[FRect]]

_EMPTY: Cell = [], []
by_creation = attrgetter("_serial")


class SpatialHash:
    """The actors of one kind in a room, filed by place.

    A move only notes the actor in `stale`. The filing waits for the next question.
    """

    def __init__(self) -> None:
        self.stale: dict[Actor, None] = {}
        self._filed: dict[Actor, tuple[Span, FRect]] = {}
        self._huge: Cell = [], []
        self._cells: dict[Key, Cell] = {EVERYWHERE: self._huge}
        self._probe = FRect()  # quicker to fill than to make

    def overlapping(self, x: float, y: float, width: float, height: float) -> list[Actor]:
        """Return the actors that overlap a box, oldest first."""
        if self.stale:
            self.refile()
        box = self._probe
        box.update(x, y, width, height)
        if width > REACH or height > REACH:
            cells = (*self._cells_under(box), self._huge)
        else:
            cell = self._cells.get((floor(x) // CELL, floor(y) // CELL), _EMPTY)
            if not self._huge[0] and box.collidelist(cell[1]) < 0:  # the usual answer
                return []
            cells = cell, self._huge
        found = []
        for actors, boxes in cells:
            for hit in box.collidelistall(boxes):
                found.append(actors[hit])
        return sorted(set(found), key=by_creation) if len(found) > 1 else found

    def add(self, actor: Actor) -> None:
        """Follow an actor from now on."""
        actor._grids.append(self)
        self.stale[actor] = None

    def discard(self, actor: Actor) -> None:
        """Forget an actor."""
        self.stale.pop(actor, None)
        self._unfile(actor)

    def _cells_under(self, box: FRect) -> Iterable[Cell]:
        keys = _keys(_span(box, 0))
        if keys == [EVERYWHERE]:
            return self._cells.values()
        return filter(None, map(self._cells.get, keys))

    def refile(self) -> None:
        """File the actors that have moved."""
        for actor in self.stale:
            box = FRect(actor.rect)  # pygame tests a plain FRect thirty times as fast as a subclass
            span = _span(box, REACH)
            filed = self._filed.get(actor)
            if filed and filed[0] == span:
                filed[1].update(box)
                continue
            self._unfile(actor)
            self._filed[actor] = span, box
            for key in _keys(span):
                actors, boxes = self._cells.setdefault(key, ([], []))
                actors.append(actor)
                boxes.append(box)
        self.stale.clear()

    def _unfile(self, actor: Actor) -> None:
        filed = self._filed.pop(actor, None)
        for key in _keys(filed[0]) if filed else ():
            actors, boxes = self._cells[key]
            index = actors.index(actor)
            del actors[index], boxes[index]
            if not actors and key != EVERYWHERE:
                del self._cells[key]


class SpatialHashes(dict[Kind, SpatialHash]):
    """An index for each kind that has been asked about, so that the other kinds move for free."""

    def __init__(self, actors: Iterable[Actor]) -> None:
        self._actors = actors

    def __missing__(self, kind: Kind) -> SpatialHash:
        members = [actor for actor in self._actors if isinstance(actor, kind)]
        grid = self[kind] = SpatialHash()
        for actor in members:
            grid.add(actor)
        return grid

    def add(self, actor: Actor) -> None:
        """Enter a new actor in every index of its kind."""
        for kind, grid in self.items():
            if isinstance(actor, kind):
                grid.add(actor)


def _span(box: FRect, margin: int) -> Span:
    return (
        int((box.x - margin) // CELL),
        int((box.y - margin) // CELL),
        int(box.right // CELL) + 1,
        int(box.bottom // CELL) + 1,
    )


def _keys(span: Span) -> list[Key]:
    left, top, right, bottom = span
    if (right - left) * (bottom - top) > MOST_CELLS:
        return [EVERYWHERE]
    return [(x, y) for x in range(left, right) for y in range(top, bottom)]
