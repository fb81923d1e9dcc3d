"""The bookkeeping of a frame of immediate calls: which block is open, and what comes next in it."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from typing import Any, TypeVar, cast

from zui.core.cache import Cache
from zui.core.identity import Scope, identity
from zui.core.lookalikes import Loss, heir_of, is_repeated, shifted, trail
from zui.core.node import Node

K = TypeVar("K")
N = TypeVar("N", bound=Node)

MEMORY_BYTES = 256 * 1024
_NO_NODES: Iterator[Any] = iter(())


class Builder:
    """Turns immediate calls into edits of the tree."""

    root: Node
    """The top of the tree. Add retained nodes to it."""
    __slots__ = (
        "__dict__",
        "__weakref__",
        "_outer",
        "_scope",
        "_upcoming",
        "last",
        "relabelled",
        "root",
    )

    def __init__(self) -> None:
        self.last: Any = None
        """The node just declared, for what a plain value cannot say."""
        self.relabelled: dict[Node, Any] = {}  # the captions that this frame replaced
        self._losses: list[Loss] = []
        self.borrowed: set[Node] = set()  # nodes that another caption took over in this frame
        self._scope: Scope | None = None
        self._outer: list[Scope] = []
        self._upcoming = _NO_NODES
        self._visited: dict[Node, Scope] = {}  # retained nodes that hold immediate ones
        self._memories: Cache[Hashable, dict[str, Any]] = Cache(MEMORY_BYTES)

    def declare(self, kind: type[N], caption: Any, options: Mapping[str, Any]) -> N:
        """Return the node for an immediate call, made or changed as need be."""
        node = next(self._upcoming, None)
        call = kind, caption, options
        try:
            if node is not None and node._call == call:
                self.last = node
                return node  # type: ignore[no-any-return]
        except ValueError:  # an array has no plain answer
            pass
        node = self.last = (self._scope or self._refuse(kind)).match(node, call)
        return node  # type: ignore[return-value]

    def mount(self, node: N) -> N:
        """Show a retained node here for this frame. It keeps its state while it is not shown."""
        scope = self._scope or self._refuse(type(node))
        expected = next(self._upcoming, None)
        if expected is not node or node.parent is not scope.parent:
            scope.revise(expected).mount(node)
        self.last = node
        return node

    def inside(self, node: N) -> N:
        """Use as `with ui.inside(node):` to declare children of a retained node.

        Once that node is destroyed, as when the player closes a window, they do not show.
        """
        if node.tree is None and node._resets:
            return cast(N, self.declare(Node, "", {"visible": False}))
        return node

    def enter(self, node: Node) -> None:
        """Open a node's block: the calls that follow declare its children."""
        outer = self._scope or self._refuse(type(node))
        if (scope := node._scope) is None or scope.builder is not self:
            scope = node._scope = Scope(self, node)
        if node._call is not None:
            scope.upcoming = iter(scope.nodes)
        elif not scope.lasting:
            scope.upcoming, scope.lasting = iter(scope.nodes), True
            self._visited[node] = scope
        self._outer.append(outer)
        self._scope, self._upcoming = scope, scope.upcoming

    def leave(self, failed: bool) -> None:
        """Close the open block, and unless it failed, remove what it did not declare."""
        scope = self._scope
        assert scope is not None
        outer = self._scope = self._outer.pop()
        self._upcoming = outer.upcoming
        if not scope.lasting and ((left := next(scope.upcoming, None)) or scope.revision):
            scope.finish(left, failed)

    def each(self, nodes: Mapping[K, Node]) -> Iterator[K]:
        """Yield each key with its node's block open. End the outer block with `leave_to`."""
        outer = self._scope or self._refuse(Node)
        self._outer.append(outer)
        for key, node in nodes.items():
            scope = self._scope = node._scope = node._scope or Scope(self, node)
            upcoming = self._upcoming = scope.upcoming = iter(scope.nodes)
            yield key
            if (left := next(upcoming, None)) or scope.revision:
                scope.finish(left, False)
        self._scope, self._upcoming = self._outer.pop(), outer.upcoming

    def leave_to(self, node: Node, failed: bool) -> None:
        """Close a node's block, and any within it that a loop over `each` left midway."""
        while self._scope is not None and self._scope.parent is not node:
            self.leave(failed)
        self.leave(failed)

    def in_doubt(self, node: Node) -> bool:
        """Return whether this frame's call for a node may turn out to be another widget's."""
        for each in node.lineage():
            if each in self.borrowed:
                return True
            if each.key is not None and not (self.relabelled and is_repeated(self.root, each)):
                return False
            if self.relabelled and _has_twin(each):
                return True
        return False

    def interrupt(self, node: Node) -> None:
        """Cancel the presses, and drop the waiting input, of a node whose identity is unsure."""
        if node.key is None and node.tree is not None:
            node._resets += 1
            if node.pending:
                node.tree.inbox.discard(node)
            for child in node.children:
                self.interrupt(child)

    def remember(self, node: Node) -> None:
        """Keep what the player did to a keyed node that goes away, and to the keyed ones in it."""
        for each in node.walk() if node.children else (node,):
            if each.remembered and each.key is not None:
                self._memories.put(_path(each), _state(each))

    def note_losses(self, node: Node) -> None:
        """Note what the player has going in a node that goes, in case its call has only moved."""
        for each in node.walk():
            if each._call and (each.focused or each.held or each.remembered):
                self._losses.append(Loss(each, trail(each), _state(each), each.held))

    def recall(self, node: Node) -> None:
        """Give a keyed node back what it had when it went away."""
        _restore(node, self._memories.get(_path(node), {}))

    def bequeath(self, old: Node, new: Node) -> None:
        """Pass the player's state from a container to the one that took its slot."""
        if old.remembered:
            _restore(new, _state(old))
        if old.focused:
            new.ui.focus(new)
        heirs = {identity(child._call): child for child in reversed(new.children) if child._call}
        for child in old.children:
            if child._call and (heir := heirs.pop(identity(child._call), None)):
                self.bequeath(child, heir)

    def _begin(self) -> None:
        scope = self._scope = self.root._scope = self.root._scope or Scope(self, self.root)
        self._upcoming = scope.upcoming = iter(scope.nodes)
        scope.lasting = True
        if self.borrowed:
            self.borrowed.clear()

    def _end(self, failed: bool) -> None:
        root, self._scope, self._upcoming = self.root._scope, None, _NO_NODES
        assert root is not None
        if (left := next(root.upcoming, None)) or root.revision:
            root.finish(left, failed)
        if self._visited:
            self._end_visits(failed)
        while self._losses:
            self._make_good(self._losses.pop())
        if self.relabelled:
            self._cancel_shifted()

    def _make_good(self, loss: Loss) -> None:
        """Give the scrolling, focus and keyed press of a lost node to the one made for its call."""
        if (heir := heir_of(self.root, loss)) is None:
            return
        _restore(heir, loss.state)
        if heir.ui.focuser.node is loss.node:
            heir.ui.focuser.set(heir, reveal=False)
        if loss.held and heir.key is not None:
            for press in heir.ui.pointers.presses.values():
                if press.node is loss.node:
                    press.pass_to(heir)

    def _cancel_shifted(self) -> None:
        """Cancel the presses, and drop the waiting input, in rows that now show another item."""
        before, self.relabelled, ui = self.relabelled, {}, self.root.ui
        if ui.pointers.presses or ui.tree.inbox.on_call:
            pressed = [press.node for press in ui.pointers.presses.values()]
            for node in {*pressed, *(letter.node for letter in ui.tree.inbox.on_call)}:
                if node._call and shifted(self.root, node, before):
                    node._resets += 1
                    ui.tree.inbox.discard(node)

    def _end_visits(self, failed: bool) -> None:
        """Close the blocks of retained nodes. One that this frame left out loses its children."""
        for node, scope in list(self._visited.items()):
            if not (scope.lasting or failed):
                scope.upcoming = iter(scope.nodes)
                del self._visited[node]
            scope.lasting = False
            if (left := next(scope.upcoming, None)) or scope.revision:
                scope.finish(left, failed)

    def _refuse(self, kind: type) -> Scope:
        raise RuntimeError(
            f"A {kind.__name__} was declared outside ui.frame. Put immediate calls inside "
            "`with ui.frame(dt):`, or add a retained node with ui.root.add(...)."
        )


def _has_twin(node: Node) -> bool:
    if node.parent is None or node._call is None:
        return False
    own = identity(node._call)
    return any(
        other is not node and other._call is not None and identity(other._call) == own
        for other in node.parent.children
    )


def _path(node: Node) -> Hashable:
    return type(node), *(each.key for each in node.lineage() if each.key is not None)


def _state(node: Node) -> dict[str, Any]:
    state = {name: getattr(node, name) for name in node.remembered}
    return state | {"": node._call[2] if node._call else {}}


def _restore(node: Node, state: Mapping[str, Any]) -> None:
    """Set remembered attributes, but not an option that the caller has changed since."""
    then, now = state.get("", {}), node._call[2] if node._call else {}
    for name in node.remembered:
        if name in state and then.get(name) == now.get(name):
            setattr(node, name, state[name])
