"""The spatial index behind `place_meeting`."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING

from pygame import FRect

if TYPE_CHECKING:
    from zui.scene.actor import Actor

CELL = 128
REACH = 64  # a box up to this size is answered by the one cell under its top-left corner
MOST_CELLS = 1024  # a box that covers more, such as an endless floor, is kept out of the cells

Key = tuple[float, float]
Span = tuple[int, int, int, int]
Cell = tuple[list["Actor"], list[FRect]]

by_creation = attrgetter("_serial")


class Grid:
    """The actors of one kind in a room, filed by place.

    A move only notes the actor in `stale`. The filing waits for the next question.
    """

    def __init__(self) -> None:
        self.stale: dict[Actor, None] = {}
        self._spans: dict[Actor, Span] = {}
        self._cells: dict[Key, Cell] = {}
        self._huge: list[Actor] = []

    def overlapping(self, box: FRect) -> list[Actor]:
        """Return the actors that overlap `box`, oldest first."""
        if self.stale:
            self._refile()
        x, y, width, height = box.x, box.y, box.w, box.h
        if width <= REACH and height <= REACH:
            cell = self._cells.get((x // CELL, y // CELL))
            found = (
                [cell[0][i] for i in hits] if cell and (hits := box.collidelistall(cell[1])) else []
            )
        else:
            found = self._search(box)
        if self._huge:
            found += [a for a in self._huge if a not in found and box.colliderect(a._box)]
        if len(found) > 1:
            found.sort(key=by_creation)
        return found

    def discard(self, actor: Actor) -> None:
        """Forget an actor."""
        self.stale.pop(actor, None)
        span = self._spans.pop(actor, None)
        if span is None:
            return
        if _is_huge(span):
            self._huge.remove(actor)
            return
        for key in _keys(span):
            actors, boxes = self._cells[key]
            index = actors.index(actor)
            del actors[index], boxes[index]
            if not actors:
                del self._cells[key]

    def _search(self, box: FRect) -> list[Actor]:
        span = _span(box, 0)
        if _is_huge(span):
            return [actor for actor in self._spans if box.colliderect(actor._box)]
        cells = filter(None, map(self._cells.get, _keys(span)))
        return list({actors[i] for actors, boxes in cells for i in box.collidelistall(boxes)})

    def _refile(self) -> None:
        for actor in list(self.stale):
            span = _span(actor._box, REACH)
            if span == self._spans.get(actor):
                continue
            self.discard(actor)
            self._spans[actor] = span
            if _is_huge(span):
                self._huge.append(actor)
                continue
            for key in _keys(span):
                actors, boxes = self._cells.setdefault(key, ([], []))
                actors.append(actor)
                boxes.append(actor._box)
        self.stale.clear()


def _span(box: FRect, margin: int) -> Span:
    return (
        int((box.x - margin) // CELL),
        int((box.y - margin) // CELL),
        int(box.right // CELL) + 1,
        int(box.bottom // CELL) + 1,
    )


def _is_huge(span: Span) -> bool:
    return (span[2] - span[0]) * (span[3] - span[1]) > MOST_CELLS


def _keys(span: Span) -> list[Key]:
    return [(x, y) for x in range(span[0], span[2]) for y in range(span[1], span[3])]
