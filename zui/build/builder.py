"""The builder: turns a frame of immediate calls into edits of the tree."""

from collections.abc import Hashable, Iterator, Mapping
from math import inf
from operator import attrgetter
from typing import Any, NoReturn, TypeVar, cast

from zui.base import checks
from zui.build.calls import BuildState, Call, call_site, create, update
from zui.build.identity import Identity
from zui.build.memory import Memory
from zui.build.reconciler import CallBlock, Changes, Reconciler, children_now
from zui.build.rows import is_anonymous
from zui.build.spares import Spares
from zui.tree.lifecycle import orphan
from zui.tree.node import Node
from zui.tree.tree import Tree

K = TypeVar("K")
N = TypeVar("N", bound=Node)

_NO_NODES: Iterator[Node] = iter(())
_its_block = attrgetter("build_state.block")


class Builder:
    """Knows which block is open, and which node comes next in it.

    While calls come in the last frame's order, matching one is a single comparison.
    """

    def __init__(self, tree: Tree, spares: Spares) -> None:
        self.tree = tree
        self.last = tree.root
        self.identity = tree.queue.judge = Identity(tree)
        self.spares = spares
        self._memory = Memory()
        self._block: CallBlock | None = None
        self._outer: list[CallBlock] = []
        self._upcoming = _NO_NODES
        self._entered: dict[CallBlock, None] = {}  # in this frame, parents first
        self._expected: dict[CallBlock, None] = {}  # those that earlier frames have filled
        self._lasting: list[CallBlock] = []  # those entered that close when the frame ends
        self._looks: object = None  # what the nodes were laid out for as the frame began

    def declare(
        self, kind: type[N], caption: Any, options: Mapping[str, Any], site: Hashable = None
    ) -> N:
        """Return the node for an immediate call, made or changed as need be."""
        for node in self._upcoming:  # which takes just the next one, more quickly than `next`
            last = node.build_state
            try:
                if (
                    last.caption == caption
                    and last.options == options
                    and (last.site is site or last.site == site)
                    and type(node) is kind
                ):
                    self.last = node
                    return node
            except ValueError:  # an array has no plain answer
                pass
            return self._match(node, kind, caption, options, site)
        return self._match(None, kind, caption, options, site)

    def mount(self, node: N) -> N:
        """Show a retained node here for this frame. It keeps its state while it is not shown."""
        block = self._block or _refuse(type(node))
        if not self._is_elsewhere(node):
            expected = next(self._upcoming, None)
            if expected is not node or node.parent is not block.parent:
                self._reconciler(block, expected).mount(node)
        self.last = node
        return node

    def inside(self, node: N) -> N:
        """Return a node to declare children in, or a hidden stand-in if it has been destroyed."""
        if node.tree is None and hasattr(node, "stylesheet"):  # which it got in a tree
            return cast(N, self.declare(Node, "", {"visible": False}))
        return node

    def open_block(self, node: Node) -> None:
        """Have the calls that follow declare a node's children."""
        outer = self._block or _refuse(type(node))
        state = node.build_state or self._state_of(node)
        if node.tree is not self.tree:
            state.ui = self.tree.ui
            return self.open_block(self.declare(Node, "", {}))
        block = state.block or self._block_of(node)
        if block in self._entered:
            if not block.lasting:  # a second `with` adds to the first
                block.lasting = True
                self._lasting.append(block)
        else:
            block.upcoming, self._entered[block] = iter(block.nodes), None
            if block.lasting or state.options is None:
                block.lasting, state.ui = True, self.tree.ui
                self._lasting.append(block)
        self._outer.append(outer)
        self._block, self._upcoming = block, block.upcoming

    def close_block(self, failed: bool) -> None:
        """Close the open block and, unless it failed, remove what it did not declare."""
        block = self._block
        assert block is not None
        outer = self._block = self._outer.pop()
        self._upcoming = outer.upcoming
        if not block.lasting and ((left := next(block.upcoming, None)) or block.reconciler):
            self._finish(block, left, failed)
        if block.is_row:  # the loop over its list was left midway
            self.close_block(failed)

    def each_block(self, rows: Mapping[K, Node]) -> Iterator[K]:
        """Yield the key of each row of a list, with that row's block open."""
        outer = self._block or _refuse(Node)
        self._outer.append(outer)
        for key, row in rows.items():
            block = self._block = (row.build_state and row.build_state.block) or self._block_of(row)
            upcoming = self._upcoming = block.upcoming = iter(block.nodes)
            block.is_row, self._entered[block] = True, None
            yield key
            if (left := next(upcoming, None)) or block.reconciler:
                self._finish(block, left, False)
        self._block, self._upcoming = self._outer.pop(), outer.upcoming

    @property
    def open_node(self) -> Node | None:
        """The node whose children are being declared, or None outside a frame."""
        return None if self._block is None else self._block.parent

    def nodes(self) -> Iterator[Node]:
        """Yield every node, with those that this frame's calls have made so far."""
        waiting = [self.tree.root]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(children_now(node))

    def begin(self) -> None:
        """Open the root's block."""
        self.identity.bind()
        if self.spares.branches:
            self.spares.expire(self.tree)
        self._looks = self.tree.screen.stylesheet, self.tree.text_version
        block = self._block = self._block_of(self.tree.root)
        self._upcoming = block.upcoming = iter(block.nodes)
        block.lasting, self._entered, self._lasting = True, {block: None}, [block]

    def end(self, failed: bool) -> dict[Node, Node]:
        """Close the frame's blocks. Return the heir of each focused node that has one."""
        self._block, self._upcoming = None, _NO_NODES
        self._outer.clear()
        for block in self._lasting:
            if (left := next(block.upcoming, None)) or block.reconciler:
                self._finish(block, left, failed)
        if failed:
            self._entered = self._expected | self._entered
        elif not self._expected.keys() <= self._entered.keys():
            self._empty_skipped()
        self._expected = self._entered
        identity, heirs = self.identity, {}
        changes = identity.changes
        if changes.removed:
            heirs = self._memory.transfer(changes)
        if identity.bindings:
            identity.verify()
        if changes.parents:
            identity.changes = Changes()
            if changes.removed:
                self.spares.remove(self.tree, changes.removed, self._looks)
        if heirs or identity.focus_heirs:
            heirs = {old: new for old, new in heirs.items() if not old.tree} | identity.focus_heirs
            heirs = {old: new for old, new in heirs.items() if new.shown}
            identity.focus_heirs = {}
        return heirs

    def _match(
        self, node: Any, kind: type[N], caption: Any, options: Mapping[str, Any], site: Hashable
    ) -> N:
        """Return the node for a call that differs from the one that the next `node` had."""
        if caption.__class__ is not str:
            caption = checks.text(caption)  # which also shows a change that was made in place
        block, call = self._block or _refuse(kind), (kind, caption, options, site)
        if (
            type(node) is kind
            and (last := node.build_state).options is not None
            and (key := options.get("key")) == node.key
            and (
                kind.stateless
                or key is not None
                or (caption, site, options.get("player")) == (last.caption, last.site, node.player)
            )
        ):
            update(node, call, self.tree.time)
        elif node is None and block.reconciler is None and "key" not in options:
            block.nodes.append(node := self._make(block.parent, call))  # nothing is left to match
            block.parent.children.append(node)
        else:
            reconciler = block.reconciler or self._reconciler(block, node)
            if (node := reconciler.match(call)) is None:
                reconciler.nodes.append(node := self._make(block.parent, call))
        if kind.stateless:
            node.build_state.line = call_site(4)
        self.last = node
        return node  # type: ignore[no-any-return]

    def _make(self, parent: Node, call: Call) -> Node:
        """Return a new node under a parent, or a spare one. The caller lists it as a child."""
        changes, spares = self.identity.changes, self.spares
        changes.parents.add(parent)
        may_be_spare = spares.branches and call[0].interchangeable
        if may_be_spare and (nodes := spares.take(self.tree, parent, call)):
            if len(nodes) > 1:
                self._expected |= dict.fromkeys(filter(None, map(_its_block, nodes)))
            try:
                update(node := nodes[0], call, -inf)
            except Exception:
                orphan(node)
                raise
            return node
        node = create(call, parent, self.tree.ui)
        if node.remembered:
            changes.stateful.append(node)
            self._memory.recall(node)
        return node

    def _reconciler(self, block: CallBlock, expected: Node | None) -> Reconciler:
        """Stop expecting the last frame's order, from `expected` on."""
        if block.reconciler is None:
            rest, identity = [] if expected is None else [expected, *block.upcoming], self.identity
            block.reconciler = Reconciler(
                self.tree, block, rest, identity.changes, identity.bindings
            )
        return block.reconciler

    def _finish(self, block: CallBlock, expected: Node | None, failed: bool) -> None:
        reconciler, block.reconciler = self._reconciler(block, expected), None
        reconciler.finish(failed)

    def _empty_skipped(self) -> None:
        """Remove the children of each node whose block this frame left out, if the node stays."""
        gone = set(self.identity.changes.removed)
        for block in self._expected:
            if block not in self._entered:
                node = block.parent
                stays = node.tree is self.tree and node not in gone and node.parent not in gone
                if block.nodes and (stays or not is_anonymous(node)):
                    block.upcoming = iter(block.nodes)
                    self._finish(block, next(block.upcoming), False)
                gone.add(node)

    def _is_elsewhere(self, node: Node) -> bool:
        """A node that the player sees stays where it is while another runtime shows screens."""
        tree = node.tree if isinstance(node, Node) else None
        return tree is not None and tree is not self.tree and tree.ui is self.tree.ui

    def _state_of(self, node: Node) -> BuildState:
        state = node.build_state = node.build_state or BuildState(self.tree.ui)
        return state

    def _block_of(self, node: Node) -> CallBlock:
        state = node.build_state or self._state_of(node)
        block = state.block = state.block or CallBlock(node, [])
        return block


def _refuse(kind: type) -> NoReturn:
    raise RuntimeError(
        f"A {kind.__name__} was declared outside ui.frame. Put immediate calls inside "
        "`with ui.frame(dt):`, or add a retained node with ui.root.add(...)."
    )
