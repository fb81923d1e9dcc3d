"""What a player could tell a widget by: its own words and pictures, and those of its row."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from zui.base.words import numbers_in, without_numbers
from zui.build.reconciler import children_now
from zui.text import Markup
from zui.tree.node import Node

_ARROWS = set("<>‹›«»◀▶◄►←→")


class Clue(Enum):
    """The kinds of thing that can tell look-alikes apart."""

    WORDS = auto()
    NAMING_NUMBER = auto()  # as in "Save 2"
    NUMBER = auto()
    PICTURE = auto()


class Detail(NamedTuple):
    """One thing that a node shows."""

    value: Hashable
    clue: Clue
    node: Node


class Surroundings(NamedTuple):
    """The nodes that a widget is known by, itself included."""

    name: list[Node]  # their words always count
    headings: list[Node]  # above a lone field, where a status line or a chat stands as often
    titles: list[Node]  # the windows and sections round it
    around: list[Node]  # these count as far as they tell it from its look-alikes
    later: set[Node]  # those that are declared after it


def is_anonymous(node: Node) -> bool:
    """Return whether a node may stand for another thing in the next frame."""
    return node.immediate or node.recycled


def step_to(node: Node) -> tuple[type, Hashable, Hashable, Hashable]:
    """Return what a node has in common with the look-alikes among its siblings."""
    site = node.build_state.site if node.key is None and node.immediate else None
    return type(node), node.key, site, node.player


def value_of(node: Node) -> Any:
    """Return the value that a control shows, or None."""
    return node.__dict__.get("value")


def asks_first(node: Node) -> bool:
    """Return whether a node asks before it acts, and so had better lose a click than err."""
    return bool(node.__dict__.get("confirm"))


def is_chooser(node: Node) -> bool:
    """Return whether a node's value may say which item the widgets after it are for."""
    is_control = node.sense.click or bool(node.children)
    return is_control and not isinstance(value_of(node), bool | float | None)


def labels_in_line(node: Node, twin: Node) -> list[Node]:
    """Return the labels that are level with a node on screen, and not with its twin."""
    window = next(each for each in node.lineage() if each.is_window or each.parent is None)
    mine, other = node.rect, twin.rect

    def is_level(x: float, y: float) -> bool:
        if mine.top != other.top:
            return mine.top <= y < mine.bottom
        return mine.left <= x < mine.right

    return [each for each in window.walk() if each.stateless and is_level(*each.rect.center)]


def shown_by(node: Node) -> list[Any]:
    """Return the values that a node is named by."""
    return [getattr(node, name) for name in node.named_by]


def words_of(nodes: Iterable[Node]) -> list[Hashable]:
    """Return the words and named pictures of some nodes, without their numbers."""
    texts = (_text(value) for node in nodes for value in shown_by(node))
    return [without_numbers(text) for text in texts if text]


def details_of(nodes: Iterable[Node], subject: Node) -> list[Detail]:
    """Return all that some nodes show, but for the value of the `subject`."""
    details = []
    for node in nodes:
        for value in (*shown_by(node), None if node is subject else value_of(node)):
            if text := _text(value):
                details.append(Detail(without_numbers(text), Clue.WORDS, node))
                for number, names in numbers_in(text):
                    clue = Clue.NAMING_NUMBER if names else Clue.NUMBER
                    details.append(Detail(number, clue, node))
            elif isinstance(value, int | float):
                details.append(Detail(value, Clue.NUMBER, node))
            elif value is not None and text is None:
                details.append(Detail(value, Clue.PICTURE, node))
    return details


def own_nodes(node: Node) -> list[Node]:
    """Return a node and, if the player takes it for one thing, all that it holds."""
    if node.key is not None:
        return []
    return _contents([node]) if _is_thing(node) and not _has_value(node) else [node]


class Crowd:
    """Widgets that look alike by themselves. Where they stand shows how far each one's row goes."""

    def __init__(self, members: Sequence[Node]) -> None:
        self.members = members
        self._branches: dict[Node, set[Node]] = {}  # the children that lead to a member
        for node in members:
            while (parent := node.parent) is not None and parent not in self._branches:
                self._branches[parent], node = {node}, parent
            if parent is not None:
                self._branches[parent].add(node)
        self._siblings: dict[Node, tuple[list[Node], dict[Node, int], list[int]]] = {}

    def describe(self, node: Node) -> Surroundings:
        """Return the nodes that a member is known by."""
        own = own_nodes(node)
        name, titles, around, later = own.copy(), [], own.copy(), set(own[1:])
        forks = sum(len(self._branches.get(each, ())) > 1 for each in node.lineage())
        keyed, unnamed = node.key is not None, _is_thing(node) and (node.key is None or forks > 0)
        if not forks and isinstance(node.caption, str) and node.caption in _ARROWS:
            unnamed = False  # it steps through the words beside it
        is_field = node.sense.keys and _has_value(node) and not forks
        headings: list[Node] = []
        branch = node
        while (parent := branch.parent) is not None and (forks or is_anonymous(branch)):
            is_fork = len(self._branches[parent]) > 1
            is_item = parent.key is not None and (branch is node or _has_keyed_twin(parent))
            is_place = _is_place(parent) or (branch.role == "panel" and not forks)
            unnamed = unnamed and (is_fork or not (is_item or (is_place and not asks_first(node))))
            if unnamed or forks:
                before, after = self._neighbours(branch, parent)
                if is_place and unnamed and not is_fork:
                    labels = _subject_before(before)
                else:
                    labels = _labels(node, before, after, is_fork) if unnamed else []
                (headings if is_field and not _lies_across(parent) else name).extend(labels)
                around += _contents([*before, *after]) if forks else labels
                later.update(_contents(after))
                unnamed = (
                    unnamed and not labels and not (is_fork or parent.is_modal or parent.is_window)
                )
            keyed = keyed or parent.key is not None
            if parent.caption and parent.immediate and parent.key is None:
                around.append(parent)
                titles += [parent] if parent.is_modal or not keyed else []
            branch, forks = parent, forks - is_fork
        return Surroundings(name, headings, titles, around, later)

    def _neighbours(self, branch: Node, parent: Node) -> tuple[list[Node], list[Node]]:
        """Return the siblings before and after a branch that belong to its row."""
        if parent not in self._siblings:
            shown = [each for each in children_now(parent) if each.visible and not each.floating]
            places = {each: place for place, each in enumerate(shown)}
            taken = sorted(places[each] for each in self._branches[parent] if each in places)
            self._siblings[parent] = shown, places, [b - a for a, b in pairwise(taken)]
        siblings, places, gaps = self._siblings[parent]
        if branch not in places or (gaps and max(gaps) == 1):
            return [], []
        at, start, end = places[branch], 0, len(siblings)
        columns = parent.__dict__.get("columns") if parent.flow.has_lines else None
        if isinstance(columns, int) and min(gaps, default=columns) >= columns:
            start = at - at % columns
            end = start + columns
        elif gaps:
            taken = sorted(places[each] for each in self._branches[parent] if each in places)
            turn, most = taken.index(at), max(gaps) - 1
            leading, trailing = min(taken[0], most), min(end - 1 - taken[-1], most)
            if min(gaps) <= most:  # rows of several lengths reach up to the next look-alike
                leading, trailing = leading and most, trailing and most
            elif trailing and type(siblings[taken[-1] + 1]) is not type(siblings[taken[0] + 1]):
                trailing = 0  # a footer, and not the end of the last row
            start = max(at - leading, taken[turn - 1] + 1 if turn else 0)
            end = min(at + trailing + 1, taken[turn + 1] if turn + 1 < len(taken) else end)
        return siblings[start:at], siblings[at + 1 : end]


def _labels(node: Node, before: list[Node], after: list[Node], is_fork: bool) -> list[Node]:
    """Return the neighbours that name a widget. What follows it is often a hint or a readout."""
    assert node.parent is not None
    in_line = _lies_across(node.parent) and all(
        each.parent is node.parent for each in before + after
    )
    both_sides = is_fork or (in_line and not _has_value(node))
    branches = (_contents([each]) for each in (before + after if both_sides else before))
    passive = (nodes for nodes in branches if not any(each.sense.click for each in nodes))
    labels = [each for nodes in passive for each in nodes if any(shown_by(each)) or each.stateless]
    if any(any(shown_by(each)) for each in labels):
        return labels
    if asks_first(node) and not (in_line or is_fork):
        return _subject_before(before)
    # With no label, a checkbox or a field may hold the name.
    return [
        each for each in before[:1] if in_line and each.sense.click and type(each) is not type(node)
    ]


def _subject_before(before: list[Node]) -> list[Node]:
    """Return the labels just before a widget or else, if it chooses an item, the control there."""
    labels = list(takewhile(lambda each: not each.sense.click and each.shift is None, before[::-1]))
    choosers = [each for each in before[-1:] if is_chooser(each)]
    return [each for each in _contents(labels[::-1]) if each.stateless] or choosers


def _contents(nodes: Iterable[Node]) -> list[Node]:
    return list(_walk(nodes))


def _walk(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        if node.visible and not node.floating and node.shift is None and not node.is_window:
            yield node
            yield from _walk(children_now(node))


def _is_thing(node: Node) -> bool:
    """Return whether a node stands for an item, and not for a place that holds items."""
    if node.is_window or node.shift is not None or node.sense.all_buttons:
        return False
    is_target = node.accepts is not None or node.context_menu is not None
    return node.sense.click or node.sense.target or node.recycled or is_target or _has_value(node)


def _is_place(node: Node) -> bool:
    """Return whether a container holds things that have nothing to do with each other."""
    if node.is_modal:
        return False
    at_top = node.parent is None or (node.parent.parent is None and not _lies_across(node))
    return at_top or node.is_window or node.shift is not None


def _lies_across(node: Node) -> bool:
    return node.flow.axis == 0 or node.flow.has_lines


def _has_value(node: Node) -> bool:
    return node.label_width is not None or node.option_table.by_name.get("options") is not None


def _has_keyed_twin(node: Node) -> bool:
    siblings = children_now(node.parent) if node.parent is not None and node.immediate else ()
    return any(
        each is not node
        and each.key is not None
        and type(each) is type(node)
        and each.immediate
        and each.build_state.site == node.build_state.site
        for each in siblings
    )


def _text(value: Any) -> str | None:
    """Return a value as text, or None for a number or a picture."""
    if isinstance(value, Markup):
        return str(value) + "".join(map(str, value.sprites))
    if isinstance(value, str):
        return value
    try:
        hash(value)
    except TypeError:
        return str(value)
    return None
