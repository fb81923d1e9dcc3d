"""A fingerprint: the clues that set an item apart from its namesakes, and how far they may tick."""

from collections.abc import Iterable, Mapping, Set
from typing import Any

from zui.base.words import amount_of, drift_of, leeway_of
from zui.build.clues import COLORS, FIGURES, Clue, Kind, differences, doubt_of
from zui.build.rows import Surroundings
from zui.tree.node import Node

Namesakes = Mapping[Node, list[Clue]]


class Fingerprint:
    """Made from one look at a node and its namesakes. A clue is known by its index in the row."""

    def __init__(
        self, node: Node, namesakes: Namesakes, row: Surroundings, ticking: Set[int], also: Set[int]
    ) -> None:
        mine, near = namesakes[node], {*row.name, *row.headings}
        chosen = telling(node, namesakes, row, ticking) | also
        self.node, self.values = node, {i: mine[i].value for i in chosen}
        self.twins = _agreeing(namesakes, self.values)  # only their order tells these apart
        self._steady = {i: clue.value for i, clue in enumerate(mine) if i not in ticking}
        self._near = {i: v for i, v in self._steady.items() if i > COLORS and mine[i].node in near}
        leeway = {i: _leeway(namesakes, i, mine) for i in chosen if mine[i].kind in FIGURES}
        self._leeway = {i: leeway[i] for i in ticking & chosen if mine[i].kind is Kind.NUMBER}
        self._drift = {
            i: drift_of(amount_of(mine[i].value), leeway[i]) for i in leeway.keys() - ticking
        }
        figures = ({i: value} for i, value in self._near.items() if mine[i].kind in FIGURES)
        self._anchors = [each for each in figures if len(_agreeing(namesakes, each)) == 1]

    def follow_ticks(self, its: list[Clue]) -> bool:
        """Take the ticking numbers from the node's clues. Return False if one has jumped."""
        if is_near := self._is_within(self._leeway, its):
            self.values |= _values(self._leeway, its)
        return is_near

    def find(self, namesakes: Namesakes) -> Node | None:
        """Return the namesake that it fits, if there is no doubt."""
        found, its = _agreeing(namesakes, self.values), namesakes.get(self.node, [])
        is_anchored = not found and any(not differences(each, its) for each in self._anchors)
        if is_anchored and self._is_within(self._drift, its):  # a first tick: "Room 2, Ping 81"
            found = _agreeing(namesakes, self.values | _values(self._drift, its))
        for steady in (self._near, self._steady):
            if len(found) > len(self.twins) == 1:  # a look-alike has come, so more has to count
                found = _agreeing(namesakes, self.values | steady)
        return found[self.twins.index(self.node)] if len(found) == len(self.twins) else None

    def _is_within(self, leeways: Mapping[int, float], its: list[Clue]) -> bool:
        return all(
            i < len(its)
            and its[i].kind in FIGURES
            and abs(amount_of(its[i].value) - amount_of(self.values[i])) <= leeway
            for i, leeway in leeways.items()
        )


def telling(node: Node, namesakes: Namesakes, row: Surroundings, ticking: Set[int]) -> set[int]:
    """Return the clues that count: its pictures, and the surest that each namesake lacks."""
    mine, near = namesakes[node], {*row.name, *row.headings}
    chosen = {i for i, (_, kind, at) in enumerate(mine) if kind is Kind.PICTURE and at in near}
    chosen -= ticking
    doubt = [(doubt_of(kind, i in ticking), at not in near) for i, (_, kind, at) in enumerate(mine)]
    values = {i: clue.value for i, clue in enumerate(mine) if i != COLORS or i not in ticking}
    for differing in {tuple(differences(values, its)) for its in namesakes.values()} - {()}:
        least = min(doubt[i] for i in differing)
        chosen.update(i for i in differing if doubt[i] == least)
    return chosen


def asked_about(
    mine: list[Clue], row: Surroundings, ticking: Set[int], counters: Set[Node]
) -> set[int]:
    """Return the further clues that count for a question, which had better close than err."""
    near = {*row.name, *row.headings, *row.news}
    # Its first label names it, however lately the player went from "Save 1" to that.
    first = next((at for _, _, at in mine[COLORS + 1 :] if at.stateless and at in near), None)

    def counts(index: int, kind: Kind, at: Node) -> bool:
        if kind is Kind.SERIAL:
            return at not in counters and (at is first or index not in ticking)
        return kind in (Kind.WORDS, Kind.PICTURE) and index not in ticking

    return {i for i, (_, kind, at) in enumerate(mine) if at in near and counts(i, kind, at)}


def _values(indexes: Iterable[int], its: list[Clue]) -> dict[int, Any]:
    return {i: its[i].value for i in indexes}


def _agreeing(namesakes: Namesakes, wanted: Mapping[int, Any]) -> list[Node]:
    return [node for node, its in namesakes.items() if not differences(wanted, its)]


def _leeway(namesakes: Namesakes, index: int, mine: list[Clue]) -> float:
    theirs, own = (its[index] for its in namesakes.values() if index < len(its)), mine[index].value
    amounts = (amount_of(clue.value) for clue in theirs if clue.kind in FIGURES)
    return leeway_of(amount_of(own), amounts)
