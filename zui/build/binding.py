"""A binding: ties what the player is doing to the thing that they aimed at, and finds it again.

The thing is the node that has the same name, and every clue that set it apart from its namesakes.
"""

from collections.abc import Callable, Set
from math import inf
from operator import ne
from typing import Any

from zui.base.words import NUMBER_MARK, sieve_for
from zui.build.clues import (
    COLORS,
    OWN_VALUE,
    Kind,
    changed_at,
    clues,
    shown_by,
    value_of,
    words,
)
from zui.build.fingerprint import Fingerprint, Namesakes, asked_about, telling
from zui.build.reconciler import children_now
from zui.build.rows import (
    Crowd,
    Surroundings,
    asks,
    contents,
    has_value,
    is_anonymous,
    level_with,
    own,
)
from zui.tree.node import Node
from zui.tree.tree import Tree

STEADY_SECONDS = 1.5  # what has changed more lately than this is taken to be ticking
ECHO_FRAMES = 4  # in which the program shows its answer to the player's own input
NEAR = 8  # look-alikes on each side. The rest of a long list is only sifted for rivals.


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
        self._labels = words(each for each in row.news if each.stateless)
        self._controls = {each: words([each]) for each in row.news if not each.stateless}

        namesakes = self._rivals(crowd, row)
        mine, ticking = namesakes[node], self._ticking(namesakes, row)
        also = asked_about(mine, row, ticking, self._counters(kin, crowd)) if asks(node) else set()
        self._fingerprint = Fingerprint(node, namesakes, row, ticking, also)
        twins = self._fingerprint.twins
        self._columns = {each: words(each.children) for each in level_with(node, twins)}

        counted = {mine[i].node for i in self._fingerprint.values}
        is_early = {*row.name, *counted}.isdisjoint(contents(row.after + node.children))
        self.is_certain = not node.immediate or (is_early and len(twins) == 1)
        watched = {node, *row.name, *row.headings, *row.news, *contents(row.before + row.after)}
        watched.update(contents(self._columns))
        self._parents = {*node.lineage(), *watched}
        self._ticks = {mine[i].node for i in ticking} - counted
        self._watched = watched - self._ticks
        self._seen = self._glance()

    def look_again(self) -> bool:
        """Look, and return whether the words round it are new, other than by the player's edit."""
        title, labels, controls = (self._name, self._headings), self._labels, self._controls
        self.look()
        is_new = title != (self._name, self._headings) or _has_replacement(labels, self._labels)
        is_new = is_new or any(controls.get(each, it) != it for each, it in self._controls.items())
        return is_new and self.tree.frames - self._edited > 1

    def find(self) -> Node | None:
        """Return the node that shows the thing now, if there is one and no doubt about it."""
        crowd = self._crowd(kin := self._kin())
        namesakes = self._namesakes(crowd, self._sifted(crowd, [self.node]))
        if not self._fingerprint.follow_ticks(namesakes.get(self.node, [])):
            return None  # another row may have ticked to its number, so it cannot be followed
        found = self._fingerprint.find(namesakes)
        is_level = all(words(children_now(each)) == old for each, old in self._columns.items())
        if found is not None and is_level and not self._is_replaced(found, crowd):
            return found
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
        fingerprint = self._fingerprint
        if OWN_VALUE in fingerprint.values or len(fingerprint.twins) > 1:  # nothing else tells it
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
        near = _nearest(crowd.members, self.node)
        namesakes, self._sieve = self._namesakes(crowd, near), None
        if len(near) == len(crowd.members):
            return namesakes
        mine, text = namesakes[self.node], crowd.captions(self.node)
        ticking = self._ticking(namesakes, row)
        counting = {i for i in ticking if mine[i].kind is Kind.NUMBER}
        chosen = (mine[i] for i in telling(self.node, namesakes, row, ticking) - counting)
        wanted = [value for value, _, at in chosen if at.caption and str(at.caption) in text]
        self._sieve = sieve_for(text, [*self._name, *wanted])
        return self._namesakes(crowd, self._sifted(crowd, near))

    def _sifted(self, crowd: Crowd, near: list[Node]) -> list[Node]:
        if (sieve := self._sieve) is None:
            return crowd.members
        return [node for node in crowd.members if sieve(crowd.captions(node)) or node in near]

    def _counters(self, kin: list[Node], crowd: Crowd) -> set[Node]:
        """Return the nodes of its row whose serials are amounts, to judge by the nearest rows."""
        node = self.node
        if len(crowd.members) == 1:  # its own words may be what tells it from the other questions
            crowd = Crowd([node, *(each for each in kin if each is not node and asks(each))])
        name = words(crowd.row_of(node).name)
        others = [n for n in _nearest(crowd.members, node) if words(crowd.row_of(n).name) != name]
        return crowd.counters(node, others)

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


def _nearest(nodes: list[Node], node: Node) -> list[Node]:
    at = nodes.index(node)
    return nodes[max(at - NEAR, 0) : at + NEAR + 1]


def _headings(row: Surroundings) -> list[Any]:
    """Another modal asks another question, whatever its words."""
    return [*words(row.headings), *(each for each in row.headings if each.is_modal)]


def _has_replacement(old: list[Any], new: list[Any]) -> bool:
    """Return whether something has gone and another stands in its place. A log only moves up."""
    return any(a not in new and b not in old for a, b in zip(old, new, strict=False))
