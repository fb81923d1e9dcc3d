"""Unkeyed containers look alike, so when one comes or goes its siblings trade contents.

What the player was doing in them is put right at the end of such a frame.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from zui.core.calls import identity
from zui.core.node import Node

Trail = tuple[object, ...]


class Loss:
    """A node that went away while it held something of the player's."""

    def __init__(self, node: Node, state: Mapping[str, Any]) -> None:
        self.node, self.state = node, state
        self.trail, self.held = trail(node), node.held


def trail(node: Node) -> Trail:
    """Return the identities from just below the root down to a node, without occurrences."""
    return tuple(map(_mark, node.lineage()))[-2::-1]


def on_trail(root: Node, marks: Trail) -> list[Node]:
    """Return the nodes that have this trail."""
    nodes = [root]
    for mark in marks:
        nodes = [child for node in nodes for child in node.children if _mark(child) == mark]
    return nodes


def heir_of(root: Node, loss: Loss) -> Node | None:
    """Return the node that this frame made for the same call, in a look-alike container."""
    nodes = on_trail(root, loss.trail)
    return nodes[0] if len(nodes) == 1 and not (nodes[0]._arranged or nodes[0].width) else None


def shifted(root: Node, node: Node, before: Mapping[Node, Any]) -> bool:
    """Return whether a node's row now shows another item. `before` has the captions replaced."""
    rows = [each for each in node.lineage() if each._call and each.key is None and each.children]
    if not any(_traded(row, before) for row in rows):
        return False
    keyed = (each for each in node.lineage() if each.key is not None and rows[-1].holds(each))
    return all(is_repeated(root, each) for each in keyed)


def is_repeated(root: Node, node: Node) -> bool:
    """Return whether a look-alike container has such a node too, so that its key tells nothing."""
    return any(other is not node for other in on_trail(root, trail(node)))


def has_twin(node: Node) -> bool:
    """Return whether a sibling has the same identity."""
    if node.parent is None or node._call is None:
        return False
    own = identity(node._call)
    return any(
        other is not node and other._call is not None and identity(other._call) == own
        for other in node.parent.children
    )


def _mark(node: Node) -> object:
    return node if node._call is None else identity(node._call)


def _traded(row: Node, before: Mapping[Node, Any]) -> bool:
    """Return whether a row's words went to a sibling, or came from one."""
    if row.parent is None or not any(map(row.holds, before)):
        return False

    def words(rows: Iterable[Node], captions: Mapping[Node, Any]) -> dict[Node, list[Any]]:
        alike = (each for each in rows if type(each) is type(row) and each.key is None)
        return {each: [captions.get(node, node.caption) for node in each.walk()] for each in alike}

    then, now = words(row.parent._order, before), words(row.parent.children, {})
    old, new = then.pop(row, None), now.pop(row, None)
    if old is None or old == new:
        return False
    return any(
        then.get(other) != now.get(other) and (then.get(other) == new or now.get(other) == old)
        for other in {*then, *now}
    )
