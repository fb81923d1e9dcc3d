"""The reconciler: matches a block's calls to its nodes in a frame in which they differ."""

from __future__ import annotations

from collections import deque
from collections.abc import Container, Hashable, Iterator
from dataclasses import dataclass, field

from zui.base.words import without_numbers
from zui.build.calls import BuildState, Call, last_call, signature, update
from zui.tree.lifecycle import adopt, orphan
from zui.tree.node import Node
from zui.tree.tree import Tree

_NO_NODES: Iterator[Node] = iter(())


@dataclass(slots=True, eq=False)
class CallBlock:
    """The children that immediate calls declared in one node."""

    parent: Node
    nodes: list[Node]
    upcoming: Iterator[Node] = _NO_NODES  # those that this frame has yet to reach
    lasting: bool = False  # it may be entered again, and so closes only when the frame ends
    is_row: bool = False  # it was opened by a loop over a list
    reconciler: Reconciler | None = None  # made by the first call that is out of order


@dataclass
class Changes:
    """What one frame's calls did to the tree. Removed nodes stay attached until it ends."""

    parents: set[Node] = field(default_factory=set)  # whose calls were out of order
    removed: list[Node] = field(default_factory=list)
    stateful: list[Node] = field(default_factory=list)  # new nodes with something to remember
    heirs: list[tuple[Node, Node]] = field(default_factory=list)  # each took the first one's slot


def children_now(node: Node) -> list[Node]:
    """Return a node's children, with those that this frame's calls have made so far."""
    block = node.build_state and node.build_state.block
    if block is None or (reconciler := block.reconciler) is None:
        return node.children
    return [*reconciler.retained(), *reconciler.nodes, *reconciler.unmatched]


class Reconciler:
    """One frame's changes to a block. The nodes `in_use` are those that the player is acting on."""

    def __init__(
        self,
        tree: Tree,
        block: CallBlock,
        rest: list[Node],
        changes: Changes,
        in_use: Container[Node],
    ) -> None:
        self.tree, self.block, self.changes, self.in_use = tree, block, changes, in_use
        self.before = before = block.nodes
        self.nodes = before[: len(before) - len(rest)]
        self.unmatched = {node: None for node in rest if node.parent is block.parent}
        self.by_key: dict[Hashable, Node] = {}
        self.by_signature: dict[Hashable, deque[Node]] = {}
        self.keys: set[Hashable] | None = None
        for node in self.unmatched:
            if (options := node.build_state.options) is None:
                continue
            if (key := options.get("key")) is not None:
                self.by_key[key] = node
            else:
                self.by_signature.setdefault(signature(last_call(node)), deque()).append(node)
        changes.parents.add(block.parent)

    def match(self, call: Call) -> Node | None:
        """Return the node for a call: its own, the unmatched one in its slot, or none."""
        if (key := call[2].get("key")) is not None:
            node = self._claim(key, call[0])
        else:
            node = self._unmatched_for(call) if self.unmatched else None
        if node is not None:
            del self.unmatched[node]
            self.nodes.append(node)
            update(node, call, self.tree.time)
        return node

    def mount(self, node: Node) -> None:
        """Put a retained node next in the order."""
        if not isinstance(node, Node):
            raise TypeError(f"mount() takes a node such as zui.Button('OK'), not {node!r:.80}.")
        if node in self.nodes:
            raise ValueError(f"{node!r} is mounted twice. Mount a node once a frame.")
        if node in self.unmatched:
            del self.unmatched[node]
        else:
            adopt(self.block.parent, node)
            node.build_state = node.build_state or BuildState(self.tree.ui)
        self.nodes.append(node)

    def finish(self, failed: bool) -> None:
        """Take out the nodes that no call asked for, and put the children in the calls' order."""
        parent, retained = self.block.parent, self.retained()
        if failed:
            self.nodes += self.unmatched
        elif self.unmatched:
            self._remove_unmatched()
        nodes = self.block.nodes = [node for node in self.nodes if node.parent is parent]
        if (children := retained + nodes) != parent.children:
            parent.children[:] = children
            parent.reorder()

    def retained(self) -> list[Node]:
        """Return the children that no call declared."""
        if not (children := self.block.parent.children):
            return []
        declared = {*self.before, *self.nodes}
        return [child for child in children if child not in declared]

    def _unmatched_for(self, call: Call) -> Node | None:
        own = self.by_signature.get(signature(call))
        if own is not None:
            while own and own[0] not in self.unmatched:  # another call has reused it
                own.popleft()
            return own.popleft() if own else None
        slot = len(self.nodes)
        node = self.before[slot] if slot < len(self.before) else None
        return node if node in self.unmatched and self._can_reuse(node, call) else None

    def _can_reuse(self, node: Node, call: Call) -> bool:
        """Return whether a call with another caption may have a node, which saves making one."""
        last = last_call(node)
        if (
            not node.immediate
            or last[0] is not call[0]
            or last[3] != call[3]
            or node.key is not None
        ):
            return False
        if last[2].get("player") != call[2].get("player"):
            return False
        if node.build_state.block is None and node not in self.in_use and not node.remembered:
            return True
        if node.is_modal and node.holds(self.tree.queue.answered):
            return False  # a title that changes on the player's answer is the next question
        return without_numbers(str(last[1])) == without_numbers(str(call[1]))

    def _claim(self, key: Hashable, kind: type[Node]) -> Node | None:
        """Take a key for a call, and return the node that had it."""
        if key.__class__ is not str and key.__class__ is not int:
            kind.option_table.by_name["key"].clean(kind, key)
        if self.keys is None:
            self.keys = {node.key for node in (*self.nodes, *self.retained())}
        if key in self.keys:
            raise ValueError(
                f"Duplicate key {key!r} in {self.block.parent!r}. Give each child its own key, "
                "such as the item's id, or put the two in different containers."
            )
        self.keys.add(key)
        node = self.by_key.get(key)
        return node if type(node) is kind else None

    def _remove_unmatched(self) -> None:
        before = set(self.before)
        for slot, node in enumerate(self.before):
            if node not in self.unmatched or node.parent is not self.block.parent:
                continue
            if not node.immediate:
                orphan(node)
                continue
            self.changes.removed.append(node)
            heir = self.nodes[slot] if slot < len(self.nodes) else node
            if heir not in before and type(heir) is type(node) and heir.key is node.key is None:
                self.changes.heirs.append((node, heir))
