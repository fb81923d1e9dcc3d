"""Immediate calls: matching each to the node that it meant in the last frame.

A node's identity is its parent, class and key or, with no key, its parent, class, caption and
occurrence. While calls come in the last frame's order, matching one is a single comparison.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING

from zui.core.calls import Call, Identity, identity, is_menu, same_but_for_numbers, snapshot, update
from zui.core.carryover import bequeath, interrupt, note_losses
from zui.core.node import Node

if TYPE_CHECKING:
    from zui.core.builder import Builder


class Scope:
    """The children that immediate calls declared in one node."""

    __slots__ = ("builder", "lasting", "nodes", "parent", "revision", "upcoming")

    def __init__(self, builder: Builder, parent: Node) -> None:
        self.builder = builder
        self.parent = parent
        self.nodes: list[Node] = []
        self.upcoming: Iterator[Node] = iter(())
        self.lasting = False  # a retained node's block may be entered again until the frame ends
        self.revision: Revision | None = None  # made by the first call that is out of order

    def match(self, expected: Node | None, call: Call) -> Node:
        """Return the node for a call that differs from the one that `expected` had."""
        kind, caption, options = call
        if expected is not None and expected.__class__ is kind and (last := expected._call):
            key = options.get("key")
            if key == expected.key and (
                kind.stateless
                or key is not None
                or (caption == last[1] and (caption != "" or is_menu(call) == is_menu(last)))
            ):
                if kind.stateless and caption != last[1]:
                    self.builder._relabelled[expected] = last[1]
                update(expected, call)
                return expected
        return self.revise(expected).match(call)

    def revise(self, expected: Node | None) -> Revision:
        """Stop expecting the last frame's order, from `expected` on."""
        if self.revision is None:
            rest = [] if expected is None else [expected, *self.upcoming]
            self.revision = Revision(self, rest)
        return self.revision

    def finish(self, expected: Node | None, failed: bool) -> None:
        """End a block that differed from the last frame's. After an error, keep every node."""
        revision, self.revision = self.revise(expected), None
        revision.finish(failed)


class Revision:
    """One frame's changes to a scope."""

    def __init__(self, scope: Scope, rest: list[Node]) -> None:
        self.scope = scope
        self.before = scope.nodes
        self.nodes = scope.nodes[: len(scope.nodes) - len(rest)]
        self.unmatched = dict.fromkeys(node for node in rest if node.parent is scope.parent)
        self.by_identity: dict[Identity, deque[Node]] = {}
        for node in self.unmatched:
            if node._call is not None:
                self.by_identity.setdefault(identity(node._call), deque()).append(node)
        self.keys = {node.key for node in (*self.nodes, *self._retained()) if node.key is not None}
        self.taken_over: dict[Node, Call] = {}  # and the call that each had
        self.created: list[Node] = []

    def match(self, call: Call) -> Node:
        """Return the node for a call: its own, the unmatched one in its slot, or a new one."""
        kind, _, options = call
        if (key := options.get("key")) is not None:
            self._claim(key, kind)
        own = self.by_identity.get(identity(call)) if self.by_identity else None
        node = own.popleft() if own else None
        if node in self.taken_over:
            node = self._give_back(node)
        elif node is None and key is None and self.unmatched:
            node = self._take_over(call)
        if node is None:
            node = self._create(call)
            self.nodes.append(node)
        else:
            self.unmatched.pop(node, None)
            self.nodes.append(node)
            update(node, call)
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
            self.scope.parent._adopt(node)
        self.nodes.append(node)

    def finish(self, failed: bool) -> None:
        """Remove the nodes that no call asked for, and put the children in the calls' order."""
        scope, parent = self.scope, self.scope.parent
        retained = self._retained()
        if failed:
            self.nodes += self.unmatched
        came_or_went = bool(self.created or self.unmatched)
        for node, (_, caption, _) in self.taken_over.items():
            if came_or_went or not same_but_for_numbers(caption, node.caption):
                interrupt(node)
        if came_or_went and self.before and not failed:
            self._interrupt_twins()
            for node in self.unmatched:
                if node.parent is parent:
                    self._retire(node)
            retained = [node for node in retained if node.parent is parent]  # some go with those
        scope.nodes = [node for node in self.nodes if node.parent is parent]
        if (children := retained + scope.nodes) != parent.children:
            parent.children[:] = children
            parent.reorder()

    def _retained(self) -> list[Node]:
        declared = {*self.before, *self.nodes}
        return [child for child in self.scope.parent.children if child not in declared]

    def _claim(self, key: Hashable, kind: type[Node]) -> None:
        kind._options["key"].clean(kind, key)
        if key in self.keys:
            raise ValueError(
                f"Duplicate key {key!r} in {self.scope.parent!r}. Give each child its own key, "
                "such as the item's id, or put the two in different containers."
            )
        self.keys.add(key)

    def _create(self, call: Call) -> Node:
        kind, caption, options = call
        options = snapshot(options)
        node = kind(caption=caption, **options)
        node._call = kind, caption, options
        self.scope.parent._adopt(node)
        self.created.append(node)
        if kind.remembered and node.key is not None:
            self.scope.builder._memories.recall(node)
        return node

    def _take_over(self, call: Call) -> Node | None:
        """Lend a call the unmatched node in its slot, until that node's own call turns up."""
        slot = len(self.nodes)
        node = self.before[slot] if slot < len(self.before) else None
        if node not in self.unmatched or type(node) is not call[0] or node.key is not None:
            return None
        if node._call is None:
            return None
        # Its children would be lost to the borrower, so a container is lent only to its likeness.
        if node._scope is not None and not (
            same_but_for_numbers(node.caption, call[1]) and is_menu(call) == is_menu(node._call)
        ):
            return None
        self.taken_over[node] = node._call
        self.scope.builder._borrowed.add(node)
        self.scope.builder._relabelled[node] = node._call[1]
        return node

    def _give_back(self, node: Node) -> Node | None:
        """Return a lent node to its own call, and make a new one for the borrower."""
        if node._scope is not None or node._call is None:
            return None
        stand_in = self.nodes[self.nodes.index(node)] = self._create(node._call)
        if "value" in node._options:
            stand_in.configure({"value": node.__dict__["value"]})
        del self.taken_over[node]
        self.scope.builder._borrowed.discard(node)
        return node

    def _interrupt_twins(self) -> None:
        """When one of several look-alikes comes or goes, nobody can tell which it was."""
        changed = {identity(node._call) for node in (*self.created, *self.unmatched) if node._call}
        for node in self.nodes:
            if node._call is not None and identity(node._call) in changed:
                interrupt(node)

    def _retire(self, node: Node) -> None:
        builder = self.scope.builder
        if node.key is not None:
            builder._memories.remember(node)
        elif node._scope is not None and self.created and not node.is_modal:
            # Another modal asks another question, which must not open on the last one's "Yes".
            slot = self.before.index(node)
            heir = self.nodes[slot] if slot < len(self.nodes) else None
            if heir in self.created and type(heir) is type(node) and heir.key is None:
                bequeath(node, heir)
        if not node.stateless:
            note_losses(node, builder._losses)
        node._orphan()
