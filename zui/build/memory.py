"""What the player did to a node, such as scrolling it, kept for the next node of its call."""

from collections.abc import Hashable, Iterator, Mapping
from typing import Any

from zui.base.cache import Cache
from zui.build.calls import last_call, signature
from zui.build.reconciler import Changes
from zui.tree.node import Node

MEMORY_BYTES = 256 * 1024

State = tuple[
    dict[str, Any], Mapping[str, Any]
]  # its remembered attributes, and its call's options


class Memory:
    """Keeps the state of a keyed node while it is away, and of another until the frame ends."""

    def __init__(self) -> None:
        self._away: Cache[Hashable, State] = Cache(MEMORY_BYTES)

    def recall(self, node: Node) -> None:
        """Give a new keyed node what it had when it went away."""
        if node.key is not None and (state := self._away.get(_keys(node))):
            _restore(node, state)

    def transfer(self, changes: Changes) -> dict[Node, Node]:
        """Pass the state of removed nodes to those that replace them. Return the heirs of focus."""
        moved: dict[Hashable, State] = {}
        removed = changes.removed.copy()
        for node in removed:
            for child in node.children:
                if (child.children or child.remembered) and (child.immediate or child.recycled):
                    removed.append(child)
            if node.remembered and node.immediate:
                state = moved[_signatures(node)] = _state(node)
                if node.key is not None:
                    self._away.put(_keys(node), state)
        for node in changes.stateful if moved else ():
            if node.tree is not None and (found := moved.get(_signatures(node))):
                _restore(node, found)
        return dict(pair for old, new in changes.heirs for pair in _pass_on(old, new))


def _pass_on(old: Node, new: Node) -> Iterator[tuple[Node, Node]]:
    """Transfer state between two branches, and yield each focused node with its match."""
    if old.is_modal or not new.immediate:  # another question must not open on the last one's "Yes"
        return
    if old.player != new.player:
        return
    if old.remembered:
        _restore(new, _state(old))
    if old.focused:
        yield old, new
    calls = {_signature(child): child for child in reversed(new.children)}
    for child in old.children:
        if child.immediate and (match := calls.pop(_signature(child), None)):
            yield from _pass_on(child, match)


def _signature(node: Node) -> Hashable:
    """The site is left out, so that one screen can be declared from two places."""
    if not node.immediate:
        return node
    kind, caption, options, _ = last_call(node)
    return signature((kind, caption, options, None))


def _signatures(node: Node) -> Hashable:
    return tuple(map(_signature, node.lineage()))


def _keys(node: Node) -> Hashable:
    return type(node), *(each.key for each in node.lineage() if each.key is not None)


def _state(node: Node) -> State:
    return {name: getattr(node, name) for name in node.remembered}, node.build_state.options


def _restore(node: Node, state: State) -> None:
    """Set remembered attributes, but not an option that the caller has changed since."""
    (values, then), now = state, node.build_state.options
    for name, value in values.items():
        if then.get(name) == now.get(name):
            setattr(node, name, value)
