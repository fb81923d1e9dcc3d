"""A binding: ties what the player is doing to the thing that they aimed at, and finds it again.

The thing is the node that has the same name, and every clue that set it apart from its namesakes.
"""

from collections.abc import Callable, Mapping, Set
from math import inf
from operator import ne
from typing import Any

from zui.base.words import NUMBER_MARK, sieve_for
from zui.build.clues import (
    COLORS,
    DOUBT,
    OWN_VALUE,
    Clue,
    Kind,
    amount_of,
    changed_at,
    clues,
    differences,
    shown_by,
    value_of,
    words,
)
from zui.build.reconciler import children_now
from zui.build.rows import Crowd, Surroundings, contents, has_value, is_anonymous, level_with, own
from zui.tree.node import Node
from zui.tree.tree import Tree

STEADY_SECONDS = 1.5  # what has changed more lately than this is taken to be ticking
ECHO_FRAMES = 4  # in which the program shows its answer to the player's own input
NEAR = 8  # look-alikes on each side. The rest of a long list is only sifted for rivals.

Namesakes = Mapping[Node, list[Clue]]


class Binding:
    """Remembers what a node showed, and so which thing it was, when the player last saw it."""

    def __init__(self, tree: Tree, node: Node) -> None:
        self.tree, self.node, self._began, self._edited = tree, node, tree.frames, -inf
        self._path: list[tuple[object, ...]] = []
        while is_anonymous(node) and node.parent is not None:
            self._path.insert(0, _step(node))
            node = node.parent
        self._anchor = node
        self._unhinted: list[str] | None = None
        self._answer: Any = None
        self._sieve: Callable[[str], object] | None = None
        self.look()

    def look(self) -> None:
        """Take the node as it is now for the thing."""
        node, kin = self.node, self._kin()
        self._own, self._value = words(own(node)), value_of(node)
        self._others_values = [value_of(each) for each in kin if each is not node]
        crowd = self._crowd(kin if node in kin else [*kin, node])
        row, self._is_alone = crowd.row_of(node), len(crowd.members) == 1
        self._name, self._headings, self._news = words(row.name), _headings(row), words(row.news)

        namesakes = self._rivals(crowd, row)
        mine, ticking = namesakes[node], self._ticking(namesakes, row)
        self._steady = {i: clue.value for i, clue in enumerate(mine) if i not in ticking}
        self._telling = {i: mine[i].value for i in self._choose(namesakes, row, ticking)}
        twins = _agreeing(namesakes, self._telling)  # only their order tells these apart
        self._order = twins.index(node), len(twins)
        self._leeway = {
            i: _leeway(namesakes, i, mine[i].value)
            for i in ticking & self._telling.keys()
            if mine[i].kind is Kind.NUMBER
        }
        self._columns = {each: words(each.children) for each in level_with(node, twins)}

        counted = {mine[i].node for i in self._telling}
        is_early = {*row.name, *counted}.isdisjoint(contents(row.after + node.children))
        self.is_certain = not node.immediate or (is_early and len(twins) == 1)
        watched = {node, *row.name, *row.headings, *row.news, *contents(row.before + row.after)}
        watched.update(contents(self._columns))
        self._parents = {*node.lineage(), *watched}
        self._ticks = {mine[i].node for i in ticking} - counted
        self._watched = watched - self._ticks
        self._seen = self._glance()

    def find(self) -> Node | None:
        """Return the node that shows the thing now, if there is one and no doubt about it."""
        crowd = self._crowd(kin := self._kin())
        namesakes = self._namesakes(crowd, self._sifted(crowd, []))
        if self._leeway:  # another row may have ticked to its number, so it cannot be followed
            if (its := namesakes.get(self.node)) is None or not self._has_only_ticked(its):
                return None
            self._telling |= {i: its[i].value for i in self._leeway}
        found, (place, count) = _agreeing(namesakes, self._telling), self._order
        if len(found) > count == 1:  # a look-alike has come, so all that is steady counts
            found = _agreeing(namesakes, self._telling | self._steady)
        is_level = all(words(children_now(each)) == old for each, old in self._columns.items())
        if len(found) == count and is_level and not self._is_replaced(found[place], crowd):
            return found[place]
        return self._holder(kin, crowd)

    def is_untouched(self, changed_parents: Set[Node]) -> bool:
        """Return quickly whether nothing that it is known by has changed, but for what ticks."""
        try:
            is_same = self._seen == self._glance() and self._value == value_of(self.node)
        except ValueError:  # an array has no plain answer
            return False
        return is_same and changed_parents.isdisjoint(self._parents)

    def note_edit(self) -> None:
        """The player has changed the node's value."""
        value, self._edited = value_of(self.node), self.tree.frames
        # The program may clear what was sent, and put back what was there before.
        self._value, self._answer = value, "" if self.node.committed else self._value or value
        if OWN_VALUE in self._telling or self._order[1] > 1:  # that is all that tells it
            self.look()

    def takes_hint(self) -> bool:
        """Return whether new words are the program's answer to the hover that came with a press."""
        tree = self.tree
        is_new = self._is_alone and tree.frames - self._began <= ECHO_FRAMES
        if is_hint := is_new and tree.hover_was_read and tree.hovered is self.node:
            self._unhinted = self._unhinted or self._name  # it is back when the finger lifts
        return is_hint

    def _rivals(self, crowd: Crowd, row: Surroundings) -> Namesakes:
        """Return it with the namesakes that are near, and any that what tells those would not."""
        at = crowd.members.index(self.node)
        near = crowd.members[max(at - NEAR, 0) : at + NEAR + 1]
        namesakes, self._sieve = self._namesakes(crowd, near), None
        if len(near) == len(crowd.members):
            return namesakes
        mine, text = namesakes[self.node], crowd.captions(self.node)
        ticking = self._ticking(namesakes, row)
        counting = {i for i in ticking if mine[i].kind is Kind.NUMBER}
        telling = (mine[i] for i in self._choose(namesakes, row, ticking) - counting)
        wanted = [value for value, _, at in telling if at.caption and str(at.caption) in text]
        self._sieve = sieve_for(text, [*self._name, *wanted])
        return self._namesakes(crowd, self._sifted(crowd, near))

    def _sifted(self, crowd: Crowd, near: list[Node]) -> list[Node]:
        if (sieve := self._sieve) is None:
            return crowd.members
        return [node for node in crowd.members if sieve(crowd.captions(node)) or node in near]

    def _choose(self, namesakes: Namesakes, row: Surroundings, ticking: Set[int]) -> set[int]:
        """Return the clues that count: its pictures, and the surest that each namesake lacks."""
        mine, near, kinds = namesakes[self.node], {*row.name, *row.headings}, {Kind.PICTURE}
        if asks := self.node.__dict__.get("confirm"):  # a question had better close than err
            near, kinds = {*near, *row.news}, {Kind.WORDS, Kind.PICTURE, Kind.SERIAL}
        chosen = {i for i, (_, kind, at) in enumerate(mine) if kind in kinds and at in near}
        chosen -= ticking
        if asks:  # its first label names it, however lately the player went from "Save 1" to that
            first = next(
                (at for _, _, at in mine[COLORS + 1 :] if at.stateless and at in near), None
            )
            chosen.update(
                i for i, (_, kind, at) in enumerate(mine) if at is first and kind is Kind.SERIAL
            )
        doubt = [
            (DOUBT[kind], i in ticking, at not in near) for i, (_, kind, at) in enumerate(mine)
        ]
        values = {i: clue.value for i, clue in enumerate(mine) if i != COLORS or i not in ticking}
        for differing in {tuple(differences(values, its)) for its in namesakes.values()} - {()}:
            least = min(doubt[i] for i in differing)
            chosen.update(i for i in differing if doubt[i] == least)
        return chosen

    def _ticking(self, namesakes: Namesakes, row: Surroundings) -> set[int]:
        """Return the clues that have been seen to change while the item stayed."""
        mine, is_told_by_name = namesakes[self.node], len(namesakes) == 1 and not self._is_alone
        figures = {i: clue for i, clue in enumerate(mine) if i and clue.kind is not Kind.WORDS}
        labels = set(row.name).difference(clue.node for i, clue in figures.items() if i != COLORS)
        named = max(map(changed_at, labels), default=inf) if is_told_by_name else inf
        lately = self.tree.time - STEADY_SECONDS
        return {
            i
            for i, (value, kind, node) in figures.items()
            if (kind is Kind.PICTURE and changed_at(node) > named)
            or (changed_at(node) > lately and not (kind is Kind.PICTURE and type(value) is str))
        }

    def _has_only_ticked(self, its: list[Clue]) -> bool:
        return all(
            i < len(its)
            and its[i].kind is Kind.NUMBER
            and abs(amount_of(its[i].value) - amount_of(self._telling[i])) <= leeway
            for i, leeway in self._leeway.items()
        )

    def _is_replaced(self, node: Node, crowd: Crowd) -> bool:
        """Return whether it has another heading, or both other news and another value."""
        row, value = crowd.row_of(node), value_of(node)
        is_echo = self.tree.frames - self._edited <= ECHO_FRAMES
        is_kept = value == self._value or (value == self._answer and is_echo)
        differs = _has_replacement if node.sense.focus_on_click else ne  # a chat may stand above
        is_other_record = not is_kept and differs(self._news, words(row.news))
        return is_other_record or differs(self._headings, _headings(row))

    def _holder(self, kin: list[Node], crowd: Crowd) -> Node | None:
        """A value that it alone holds tells it when the words round it have changed."""
        holders = [each for each in kin if value_of(each) == self._value]
        if len(holders) != 1 or self._value in self._others_values or not has_value(self.node):
            return None
        node, holder = self.node, holders[0]
        if self._value and node.sense.keys and words(crowd.row_of(holder).name) == self._name:
            return holder  # text outlasts a heading
        # Its name may follow the player's edit. But one draft may be handed from row to row.
        is_handed = len(kin) == 1 and holder is not node and holder.window is node.window
        return holder if self.tree.frames - self._edited <= 1 and not is_handed else None

    def _kin(self) -> list[Node]:
        """Return the nodes that the same calls made, in any row."""
        nodes = [self._anchor]
        for step in self._path:
            nodes = [each for node in nodes for each in children_now(node) if type(each) is step[0]]
            nodes = [each for each in nodes if _step(each) == step]
        return [node for node in nodes if node.shown]

    def _crowd(self, kin: list[Node]) -> Crowd:
        return Crowd([node for node in kin if words(own(node)) == self._own])

    def _namesakes(self, crowd: Crowd, members: list[Node]) -> Namesakes:
        """Return the clues of each of these members that has the same name."""
        found = {}
        for node in members:
            name, headings, news, before, after = crowd.row_of(node)
            if self._is_name(words(name)):
                nodes = dict.fromkeys((*name, *headings, *news, *contents(before + after)))
                found[node] = clues(node, nodes)
        return found

    def _is_name(self, new: list[str]) -> bool:
        """Beside a label with words, a bare number may turn to words, as a timer to "Ready"."""
        if new in (old := self._name, self._unhinted):
            return True
        is_worded = len(old) == len(new) and {*old[len(self._own) :]} > {NUMBER_MARK}
        return is_worded and all(
            was in (now, NUMBER_MARK) for was, now in zip(old, new, strict=True)
        )

    def _glance(self) -> list[Any]:
        seen = [
            (n.shown, shown_by(n), n is self.node or (n.__dict__.get("value"), n.style, n.modulate))
            for n in self._watched
        ]
        if not self._ticks:
            return seen
        lately = self.tree.time - STEADY_SECONDS  # what has stopped ticking counts again
        return [seen, words(self._ticks), [changed_at(each) > lately for each in self._ticks]]


def _step(node: Node) -> tuple[object, ...]:
    """Return what a node has in common with the look-alikes among its siblings."""
    state = node.build_state
    return type(node), node.key, state.site if state and node.key is None else None, node.player


def _agreeing(namesakes: Namesakes, wanted: Mapping[int, Any]) -> list[Node]:
    return [node for node, its in namesakes.items() if not differences(wanted, its)]


def _leeway(namesakes: Namesakes, index: int, value: Any) -> float:
    """Return how far a number may tick and still be much nearer to itself than to a namesake's."""
    theirs = (its[index] for its in namesakes.values() if index < len(its))
    amounts = (amount_of(clue.value) for clue in theirs if clue.kind is Kind.NUMBER)
    return min(filter(None, (abs(each - amount_of(value)) for each in amounts)), default=0) / 3


def _headings(row: Surroundings) -> list[Any]:
    """Another modal asks another question, whatever its words."""
    return [*words(row.headings), *(each for each in row.headings if each.is_modal)]


def _has_replacement(old: list[Any], new: list[Any]) -> bool:
    """Return whether something has gone and another stands in its place. A log only moves up."""
    return any(a not in new and b not in old for a, b in zip(old, new, strict=False))
