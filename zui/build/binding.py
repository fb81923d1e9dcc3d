"""A binding: ties what the player is doing to the thing that they aimed at, and finds it again."""

from collections.abc import Callable, Hashable, Set
from math import inf
from typing import Any

from zui.build.description import (
    Clue,
    Crowd,
    Detail,
    asks_first,
    details_of,
    is_anonymous,
    is_chooser,
    labels_in_line,
    own_nodes,
    shown_by,
    step_to,
    value_of,
    words_of,
)
from zui.build.reconciler import children_now
from zui.tree.node import Node

STEADY_SECONDS = 1.5  # a number that has changed more lately than this is taken to be ticking
ECHO_SECONDS = 0.1  # in which the program shows what the player's own change brings about

# What to tell look-alikes apart by, surest first. Each is given a clue, and whether it is steady.
_TIERS: tuple[Callable[[Clue, bool], bool], ...] = (
    lambda clue, steady: clue is Clue.WORDS,
    lambda clue, steady: clue is Clue.WORDS or (steady and clue is not Clue.NUMBER),
    lambda clue, steady: clue is not Clue.NUMBER,
    lambda clue, steady: clue is Clue.WORDS or steady,
    lambda clue, steady: True,
)


class Binding:
    """Remembers what a node showed, and so which thing it was, when the player last saw it."""

    def __init__(self, node: Node, time: float) -> None:
        self.node, self.since = node, time
        path = []
        while is_anonymous(node) and node.parent is not None:
            path.append(step_to(node))
            node = node.parent
        self._anchor, self._path = node, path[::-1]
        self._changed_at = -inf  # when the player last changed its value
        self._name_unhinted: list[Hashable] | None = None
        self.look(time)

    def look(self, time: float) -> None:
        """Take the node as it is now for the thing."""
        node, kin = self.node, self._kin()
        self._own_words = words_of(own_nodes(node))
        crowd = self._crowd(kin if node in kin else [*kin, node])
        described = crowd.describe(node)
        self._name, self._titles = words_of(described.name), words_of(described.titles)
        self._headings = words_of(described.headings)
        self._details = details_of(described.around, node)
        self._values: tuple[Any, ...] = (value_of(node),)
        self._others_values = [value_of(each) for each in kin if each is not node]
        rivals = {each: found for each, found in self._namesakes(crowd).items() if each is not node}
        self._telling = self._choose_details(list(rivals.values()), described.name, time)
        alike = [each for each, details in rivals.items() if self._agrees(details)]
        twins = [each for each in alike if _same(value_of(each), value_of(node))]
        self._value_tells, self._twins = len(twins) < len(alike), len(twins)
        # Names may stand in a column of their own, level with controls that are all alike.
        columns = {each.parent for each in labels_in_line(node, twins[0])} if twins else set()
        self._columns = {each: words_of(children_now(each)) for each in columns if each}
        self._namesake_count, self._modal = len(rivals) + 1, _modal_of(node)
        self.is_alone = len(crowd.members) == 1
        counted = {*described.name, *(self._details[index].node for index in self._telling)}
        self.is_certain = not node.immediate or not (twins or counted & described.later)
        in_columns = (label for each in self._columns for label in children_now(each))
        self._watched = list({*described.name, *described.around, *in_columns, node})
        self._parents = {*node.lineage(), *self._watched, *self._columns}
        self._seen = self._glance()

    def note_change(self, time: float) -> None:
        """The player has changed the node's value, which the program may yet refuse."""
        self._values, self._changed_at = (value_of(self.node), self._values[0]), time

    def note_hint(self) -> None:
        """The words beside it have become a hint, and may change back."""
        if self._name_unhinted is None:
            self._name_unhinted = self._name

    def is_untouched(self, changed_parents: Set[Node]) -> bool:
        """Return quickly whether nothing that it is known by has changed at all."""
        try:
            return self._seen == self._glance() and changed_parents.isdisjoint(self._parents)
        except ValueError:  # an array has no plain answer
            return False

    def find(self, time: float) -> Node | None:
        """Return the node that shows the thing now, if there is one and no doubt about it."""
        kin = self._kin()
        namesakes = self._namesakes(crowd := self._crowd(kin))
        found = [
            node
            for node, details in namesakes.items()
            if self._agrees(details) and _modal_of(node) is self._modal
        ]
        if self._value_tells:
            holders = ([n for n in found if _same(value_of(n), each)] for each in self._values)
            found = next(filter(None, holders), [])
        if self._twins:  # only their order tells them apart, until one comes or goes
            same = all(words_of(children_now(each)) == old for each, old in self._columns.items())
            stays = same and self.node in found and len(found) == self._twins + 1
            return self.node if stays else None
        if len(found) > 1:  # a look-alike has come, so every number counts
            every = [detail.value for detail in self._details]
            exact = [n for n in found if [detail.value for detail in namesakes[n]] == every]
            stays = self.node in found and len(namesakes) == self._namesake_count
            found = exact if len(exact) == 1 else [self.node] if stays else []
        if found and self._headings and self._is_replaced(found[0], crowd, time):
            return None
        return found[0] if found else self._find_by_value(kin, crowd, time)

    def _is_replaced(self, field: Node, crowd: Crowd, time: float) -> bool:
        """Return whether a field has both other words above it and other text in it."""
        is_own = time - self._changed_at < ECHO_SECONDS or _same(value_of(field), self._values[0])
        return not is_own and words_of(crowd.describe(field).headings) != self._headings

    def _find_by_value(self, kin: list[Node], crowd: Crowd, time: float) -> Node | None:
        """The words round a control may change with its value, by which it is then known."""
        value = self._values[0]
        has_text = isinstance(value, str) and value != ""
        if self._changed_at == -inf:  # untouched text outlasts only a change of title
            named = (n for n in crowd.members if words_of(crowd.describe(n).name) == self._name)
            kin = list(named) if has_text and self.node.sense.keys and self.is_alone else []
        elif isinstance(value, bool) or not (has_text or time - self._changed_at < ECHO_SECONDS):
            return None
        holders = [node for node in kin if _same(value_of(node), value)]
        is_own = not any(_same(other, value) for other in self._others_values)
        if len(holders) != 1 or not is_own:
            return None
        # One draft may be handed from row to row, while a row that is being renamed shows it.
        holder, name = holders[0], words_of(crowd.describe(holders[0]).name)
        is_handed = has_text and holder is not self.node and len(kin) == 1
        is_other = name != self._name and str(value).casefold() not in str(name).casefold()
        return None if is_handed and is_other else holder

    def _kin(self) -> list[Node]:
        """Return the nodes that the same calls made, in any row."""
        nodes = [self._anchor]
        for step in self._path:
            children = (child for node in nodes for child in children_now(node))
            nodes = [each for each in children if type(each) is step[0] and step_to(each) == step]
        return [node for node in nodes if node.shown]

    def _crowd(self, kin: list[Node]) -> Crowd:
        return Crowd([node for node in kin if words_of(own_nodes(node)) == self._own_words])

    def _namesakes(self, crowd: Crowd) -> dict[Node, list[Detail]]:
        """Return the details of each member whose row has the same words."""
        found = {}
        for node in crowd.members:
            name, _, titles, around, _ = crowd.describe(node)
            is_named = words_of(name) in (self._name, self._name_unhinted)
            if is_named and words_of(titles) == self._titles:
                found[node] = details_of(around, node)
        return found

    def _choose_details(
        self, rivals: list[list[Detail]], name: list[Node], time: float
    ) -> list[int]:
        """Return the indexes of the surest details that tell it from its rivals."""
        details = self._details
        steady = [_changed_at(detail.node) < time - STEADY_SECONDS for detail in details]
        differences = [
            found
            for rival in rivals
            if (found := {i for i, mine in enumerate(details) if _value(rival, i) != mine.value})
        ]
        asks = asks_first(self.node)
        sure = (Clue.PICTURE, Clue.NAMING_NUMBER) if asks else (Clue.PICTURE,)
        always = {
            index
            for index, (_, clue, node) in enumerate(details)
            if node in name and ((clue in sure and steady[index]) or (asks and is_chooser(node)))
        }
        for takes in _TIERS:
            chosen = {i for i in set().union(*differences) if takes(details[i].clue, steady[i])}
            if all(chosen & each for each in differences):
                break
        return sorted(chosen | always)

    def _agrees(self, details: list[Detail]) -> bool:
        return all(_value(details, index) == self._details[index].value for index in self._telling)

    def _glance(self) -> list[Any]:
        return [(node.shown, shown_by(node), value_of(node)) for node in self._watched]


def _value(details: list[Detail], index: int) -> Hashable:
    return details[index].value if index < len(details) else None


def _same(one: Any, other: Any) -> bool:
    if isinstance(one, str) and isinstance(other, str):
        return one.casefold() == other.casefold()  # a program may change what is typed to capitals
    return one is other or (one == other) is True


def _changed_at(node: Node) -> float:
    return node.build_state.changed_at if node.immediate else -inf


def _modal_of(node: Node) -> Node | None:
    return next((each for each in node.lineage() if each.is_modal), None)
