"""What the player did to a node, carried over to the next one for its call, or else dropped."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import TYPE_CHECKING, Any

from zui.base.cache import Cache
from zui.core.calls import identity
from zui.core.lookalikes import Loss, heir_of, shifted
from zui.core.node import Node

if TYPE_CHECKING:
    from zui.context import Context

MEMORY_BYTES = 256 * 1024
_OPTIONS = ""  # in a node's state, the entry for the options of its call, which no attribute has


class Memories:
    """What the player did to the keyed nodes that are away."""

    def __init__(self) -> None:
        self._states: Cache[Hashable, dict[str, Any]] = Cache(MEMORY_BYTES)

    def remember(self, node: Node) -> None:
        """Keep the state of a keyed node that goes away, and of the keyed ones in it."""
        for each in node.walk() if node.children else (node,):
            if each.remembered and each.key is not None:
                self._states.put(_path(each), _state(each))

    def recall(self, node: Node) -> None:
        """Give a keyed node back what it had when it went away."""
        _restore(node, self._states.get(_path(node), {}))


def interrupt(node: Node) -> None:
    """Cancel the presses, and drop the waiting input, of a node whose identity is unsure."""
    if node.key is None and node.tree is not None:
        node._resets += 1
        if node.pending:
            node.tree.inbox.discard(node)
        for child in node.children:
            interrupt(child)


def bequeath(old: Node, new: Node) -> None:
    """Pass the player's state from a container to the one that took its slot."""
    if old.remembered:
        _restore(new, _state(old))
    if old.focused:
        new.ui.focus(new)
    heirs = {identity(child._call): child for child in reversed(new.children) if child._call}
    for child in old.children:
        if child._call and (heir := heirs.pop(identity(child._call), None)):
            bequeath(child, heir)


def note_losses(node: Node, losses: list[Loss]) -> None:
    """Note what the player has going in a node that goes, in case its call has only moved."""
    for each in node.walk():
        if each._call and (each.focused or each.held or each.remembered):
            losses.append(Loss(each, _state(each)))


def make_good(root: Node, loss: Loss) -> None:
    """Give the scrolling, focus and keyed press of a lost node to the one made for its call."""
    if (heir := heir_of(root, loss)) is None:
        return
    _restore(heir, loss.state)
    if heir.ui.focuser.node is loss.node:
        heir.ui.focuser.set(heir, reveal=False)
    if loss.held and heir.key is not None:
        for press in heir.ui.pointers.presses.values():
            if press.node is loss.node:
                press.pass_to(heir)


def cancel_shifted(ui: Context, before: Mapping[Node, Any]) -> None:
    """Cancel the presses, and drop the waiting input, in rows that now show another item."""
    if ui.pointers.presses or ui.tree.inbox.on_call:
        pressed = [press.node for press in ui.pointers.presses.values()]
        for node in {*pressed, *(letter.node for letter in ui.tree.inbox.on_call)}:
            if node._call and shifted(ui.root, node, before):
                node._resets += 1
                ui.tree.inbox.discard(node)


def _path(node: Node) -> Hashable:
    return type(node), *(each.key for each in node.lineage() if each.key is not None)


def _state(node: Node) -> dict[str, Any]:
    state = {name: getattr(node, name) for name in node.remembered}
    return state | {_OPTIONS: node._call[2] if node._call else {}}


def _restore(node: Node, state: Mapping[str, Any]) -> None:
    """Set remembered attributes, but not an option that the caller has changed since."""
    then, now = state.get(_OPTIONS, {}), node._call[2] if node._call else {}
    for name in node.remembered:
        if name in state and then.get(name) == now.get(name):
            setattr(node, name, state[name])
