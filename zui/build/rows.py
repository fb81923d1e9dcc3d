"""A widget's row: the nodes round it that a player could tell it by."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from zui.build.clues import has_serial, shown_by
from zui.build.reconciler import children_now
from zui.tree.node import Node

MOST_NEWS = 8  # so that a long log above a widget costs nothing
_ARROWS = tuple("<>‹›«»◀▶◄►←→")  # an arrow steps through the words beside it, and is not their item


class Surroundings(NamedTuple):
    """The nodes of a widget's row, by how surely they name it."""

    name: list[Node]  # itself, and the labels in line with it
    headings: list[Node]  # the labels above it in a card or modal, and the titles round it
    news: list[Node]  # labels that are as likely a status line, a chat or its readout
    before: list[Node]  # with `after`, all the branches beside it that are no look-alike's
    after: list[Node]


class Crowd:
    """Widgets that look alike by themselves. Where they stand shows how far each one's row goes."""

    def __init__(self, members: list[Node]) -> None:
        self.members = members
        self._branches: dict[Node, set[Node]] = {}  # the children that lead to a member
        self._shares: dict[Node, tuple[list[Node], list[Node]]] = {}
        for node in members:
            while (parent := node.parent) is not None and parent not in self._branches:
                self._branches[parent], node = {node}, parent
            if parent is not None:
                self._branches[parent].add(node)
        self._forks = {parent for parent, branches in self._branches.items() if len(branches) > 1}

    def row_of(self, node: Node) -> Surroundings:
        """Climb from a member until labels name it, and on until it has passed every look-alike."""
        row = Surroundings(own(node), [], [], [], [])
        branch, forks = node, len(self._forks.intersection(node.lineage()))
        keyed = node.key is not None and not forks  # a key that every row has tells nothing
        unnamed = _is_item(node) and not keyed and bool(forks or node.caption not in _ARROWS)
        while (parent := branch.parent) is not None and (forks or is_anonymous(branch)):
            is_fork = parent in self._forks
            if parent.key is not None and not is_fork:
                keyed, is_id = True, branch is node or _is_one_of_many(parent)
                unnamed = unnamed and not is_id
            if unnamed or forks:
                before, after = self._shares.get(branch) or self._share_out(parent, branch)
            if forks:
                row.before.extend(before)
                row.after.extend(after)
            if unnamed and is_fork:
                row.name.extend(_labels(before + after))
            unnamed = unnamed and not is_fork and not _name(node, branch, before, after, row)
            is_titled = parent.caption and parent.key is None and parent.immediate
            if is_titled and (forks or parent.is_modal or not keyed):
                row.headings.append(parent)
            branch, forks = parent, forks - is_fork
        return row

    def counters(self, node: Node, others: list[Node]) -> set[Node]:
        """Return those nodes of a member's row in whose place each other row has a serial too.

        Where words tell the rows apart, as in "Iron 30" and "Wood 12", such a number is an amount.
        """
        rows = [row.name + row.headings for row in map(self.row_of, (node, *others))]
        places = zip(*rows, strict=False) if others else ()
        return {at for at, *rest in places if at not in rest and all(map(has_serial, (at, *rest)))}

    def captions(self, node: Node) -> str:
        """Return the captions in a member's row, and perhaps more, far sooner than `row_of` can."""
        while node.parent is not None and node.parent not in self._forks:
            node = node.parent
        before, after = self._shares.get(node) or self._share_out(node.parent or node, node)
        nodes = [*before, node, *after]
        for each in nodes:
            if each.children:
                nodes += children_now(each)
        return "\n".join([str(caption) for each in nodes if (caption := each.caption)])

    def _share_out(self, parent: Node, branch: Node) -> tuple[list[Node], list[Node]]:
        """Divide a parent's children among its rows. Return those before and after one branch."""
        siblings = [each for each in children_now(parent) if each.visible and not each.floating]
        taken = [place for place, each in enumerate(siblings) if each in self._branches[parent]]
        gaps = [second - first - 1 for first, second in pairwise(taken)]
        lead = trail = most = max(gaps, default=len(siblings))
        if gaps:  # the first row shows how far rows reach back, and the last how far they go on
            lead, trail = min(taken[0], most), min(len(siblings) - 1 - taken[-1], most)
            if min(gaps) < most:
                lead, trail = lead and most, trail and most
            elif trail and type(siblings[taken[-1] + 1]) is not type(siblings[taken[0] + 1]):
                trail = 0  # a footer
            elif lead and trail:
                lead, trail = _without_header_or_footer(siblings, taken, lead, trail)
        columns = parent.__dict__.get("columns") if parent.flow.has_lines else None
        by_lines = isinstance(columns, int) and min(gaps, default=columns) + 1 >= columns
        bounds = [-1, *taken, len(siblings)]
        for last, at, following in zip(bounds, taken, bounds[2:], strict=False):
            if by_lines and columns:
                lead, trail = at % columns, columns - 1 - at % columns
            start, end = max(at - lead, last + 1), min(at + 1 + trail, following)
            self._shares[siblings[at]] = siblings[start:at], siblings[at + 1 : end]
        return self._shares.get(branch, ([], []))


def is_anonymous(node: Node) -> bool:
    """Return whether a node may stand for another thing in the next frame."""
    return node.immediate or node.recycled


def asks(node: Node) -> bool:
    """Return whether a node asks a question before it acts."""
    return bool(node.__dict__.get("confirm"))


def has_value(node: Node) -> bool:
    """Return whether a node is a field, a slider or a choice."""
    return node.label_width is not None or "options" in node.option_table.by_name


def own(node: Node) -> list[Node]:
    """Return a node and, if the player takes it for one thing, all that it holds."""
    if node.key is not None:
        return []
    return contents([node]) if node.children and _is_item(node) and not has_value(node) else [node]


def contents(nodes: Iterable[Node]) -> list[Node]:
    """Return nodes and all that shows in them, but for windows and scrolling areas."""
    found = []
    for node in nodes:
        if node.visible and node.shift is None and not (node.floating or node.is_window):
            found += [node, *contents(children_now(node))] if node.children else [node]
    return found


def level_with(node: Node, twins: list[Node]) -> set[Node]:
    """Names may stand in a column of their own. Return those that have a label level with it."""
    if (twin := next((each for each in twins if each is not node), None)) is None:
        return set()
    box, axis = node.rect, node.rect.top != twin.rect.top
    labels = (each for each in (node.window or [*node.lineage()][-1]).walk() if each.stateless)
    level = (n for n in labels if box.topleft[axis] <= n.rect.center[axis] < box.bottomright[axis])
    return {each.parent for each in level if each.parent is not None}


def _name(
    node: Node, branch: Node, before: list[Node], after: list[Node], row: Surroundings
) -> bool:
    """Add the labels beside a branch to a row, and return whether to climb no further for more."""
    parent = branch.parent
    assert parent is not None
    across = parent.flow.axis == 0 or parent.flow.has_lines
    at_top = parent.parent is None or (parent.parent.parent is None and not across)
    is_place = at_top or parent.is_window or parent.shift is not None or branch.role == "panel"
    # Tabs may choose its item, but a button with a question of its own does not.
    row.news.extend(each for each in before[-1:] if not (each.stateless or asks(each)))
    if is_place and not parent.is_modal:  # what it holds may have nothing to do with each other
        row.news.extend(_labels(before[-MOST_NEWS:]))
        return True
    labels, beside = _labels(before), _labels(after) if across and branch is node else []
    is_chat = node.sense.focus_on_click and parent.role != "panel"
    (row.name if across else row.news if is_chat else row.headings).extend(labels)
    (row.news if has_value(node) else row.name).extend(beside)
    row.after.extend(beside)
    if across and not labels:  # a checkbox may hold the name
        row.name.extend(each for each in before[-1:] if type(each) is not type(node))
    return parent.is_modal or any(any(shown_by(each)) for each in labels + beside)


def _without_header_or_footer(
    siblings: list[Node], taken: list[int], lead: int, trail: int
) -> tuple[int, int]:
    """Labels at both ends of a flat list are its rows' own where the same calls made them."""

    def calls(start: int, end: int) -> list[object]:
        nodes = siblings[max(start, 0) : end]
        return [(type(each), each.immediate and each.build_state.line) for each in nodes]

    first, last, gap = taken[0], taken[-1], taken[1] - taken[0] - 1
    leads = calls(first - gap, first) == calls(first + 1, taken[1])
    trails = calls(last + 1, last + 1 + gap) == calls(last - gap, last)
    return lead if leads or not trails else 0, trail if trails or not leads else 0


def _labels(branches: list[Node]) -> list[Node]:
    """Return all that is in those branches that hold no control."""
    groups = [contents([each]) for each in branches]
    return [node for nodes in groups if not any(n.sense.click for n in nodes) for node in nodes]


def _is_one_of_many(node: Node) -> bool:
    """Return whether a keyed container has keyed siblings of its kind, so that its key is an id."""
    siblings = children_now(node.parent) if node.parent else ()
    return sum(type(each) is type(node) and each.key is not None for each in siblings) > 1


def _is_item(node: Node) -> bool:
    """Return whether a node stands for an item, and not for a place that holds items."""
    if node.is_window or node.shift is not None or node.sense.all_buttons:
        return False
    is_target = node.accepts is not None or node.context_menu is not None
    return node.sense.click or node.sense.target or node.recycled or is_target or has_value(node)
