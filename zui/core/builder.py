"""The bookkeeping of a frame of immediate calls: which block is open, and what comes next in it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar, cast

from zui.core.carryover import Memories, cancel_shifted, make_good
from zui.core.identity import Scope
from zui.core.lookalikes import Loss, has_twin, is_repeated
from zui.core.node import Node

K = TypeVar("K")
N = TypeVar("N", bound=Node)

_NO_NODES: Iterator[Node] = iter(())


class Builder:
    """Turns immediate calls into edits of the tree. Nodes open and close its blocks."""

    root: Node
    """The top of the tree. Add retained nodes to it."""
    # All of a UI's state is in slots. Once its `__dict__` is read, each of its calls takes longer.
    __slots__ = (
        *("__dict__", "__weakref__", "last", "preloading", "root"),
        *("_borrowed", "_losses", "_memories", "_outer", "_relabelled", "_scope", "_upcoming"),
        "_visited",
    )

    def __init__(self) -> None:
        self.last: Any = None
        """The node just declared, for what a plain value cannot say."""
        self.preloading = False
        """Whether the present frame is a rehearsal by `preload`, which nobody sees."""
        self._relabelled: dict[Node, Any] = {}  # the captions that this frame replaced
        self._losses: list[Loss] = []
        self._borrowed: set[Node] = set()  # nodes that another caption took over in this frame
        self._scope: Scope | None = None
        self._outer: list[Scope] = []
        self._upcoming = _NO_NODES
        self._visited: dict[Node, Scope] = {}  # retained nodes that hold immediate ones
        self._memories = Memories()

    def declare(self, kind: type[N], caption: Any, options: Mapping[str, Any]) -> N:
        """Return the node for an immediate call, made or changed as need be."""
        node = next(self._upcoming, None)
        if node is not None and (call := node._call) is not None:
            try:
                if call[1] == caption and call[2] == options and call[0] is kind:
                    self.last = node
                    return node  # type: ignore[return-value]
            except ValueError:  # an array has no plain answer
                pass
        node = self.last = (self._scope or self._refuse(kind)).match(node, (kind, caption, options))
        return node  # type: ignore[return-value]

    def mount(self, node: N) -> N:
        """Show a retained node here for this frame. It keeps its state while it is not shown."""
        scope = self._scope or self._refuse(type(node))
        # In a rehearsal, a node that the player sees stays where it is.
        if not (self.preloading and getattr(node, "tree", None) not in (None, self.root.tree)):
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

    def _enter(self, node: Node) -> None:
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

    def _leave(self, failed: bool) -> None:
        """Close the open block, and unless it failed, remove what it did not declare."""
        scope = self._scope
        assert scope is not None
        outer = self._scope = self._outer.pop()
        self._upcoming = outer.upcoming
        if not scope.lasting and ((left := next(scope.upcoming, None)) or scope.revision):
            scope.finish(left, failed)

    def _each(self, nodes: Mapping[K, Node]) -> Iterator[K]:
        """Yield each key with its node's block open. End the outer block with `_leave_to`."""
        outer = self._scope or self._refuse(Node)
        self._outer.append(outer)
        for key, node in nodes.items():
            scope = self._scope = node._scope = node._scope or Scope(self, node)
            upcoming = self._upcoming = scope.upcoming = iter(scope.nodes)
            yield key
            if (left := next(upcoming, None)) or scope.revision:
                scope.finish(left, False)
        self._scope, self._upcoming = self._outer.pop(), outer.upcoming

    def _leave_to(self, node: Node, failed: bool) -> None:
        """Close a node's block, and any within it that a loop over `_each` left midway."""
        while self._scope is not None and self._scope.parent is not node:
            self._leave(failed)
        self._leave(failed)

    def _in_doubt(self, node: Node) -> bool:
        """Return whether this frame's call for a node may turn out to be another widget's."""
        for each in node.lineage():
            if each in self._borrowed:
                return True
            if each.key is not None and not (self._relabelled and is_repeated(self.root, each)):
                return False
            if self._relabelled and has_twin(each):
                return True
        return False

    def _begin(self) -> None:
        scope = self._scope = self.root._scope = self.root._scope or Scope(self, self.root)
        self._upcoming = scope.upcoming = iter(scope.nodes)
        scope.lasting = True
        if self._borrowed:
            self._borrowed.clear()

    def _end(self, failed: bool) -> None:
        root, self._scope, self._upcoming = self.root._scope, None, _NO_NODES
        assert root is not None
        if (left := next(root.upcoming, None)) or root.revision:
            root.finish(left, failed)
        if self._visited:
            self._end_visits(failed)
        while self._losses:
            make_good(self.root, self._losses.pop())
        if self._relabelled:
            before, self._relabelled = self._relabelled, {}
            cancel_shifted(self.root.ui, before)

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
