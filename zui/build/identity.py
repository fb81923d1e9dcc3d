"""Identity: what the player is doing follows the thing that they aimed at, or ends.

A node may show another item from one frame to the next. So each node in use is bound to what it
shows, and when that turns up in another node, the two trade places.
"""

from collections.abc import Iterable

from zui.build.binding import Binding
from zui.build.calls import last_call, update
from zui.build.reconciler import Changes
from zui.build.rows import is_anonymous
from zui.tree.lifecycle import move_under
from zui.tree.node import Node
from zui.tree.tree import Tree


class Identity:
    """Holds a binding for each anonymous node that the player is acting on."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.changes = Changes()
        self.bindings: dict[Node, Binding] = {}
        self.focus_heirs: dict[Node, Node] = {}  # rows that show what the focused ones did

    def bind(self) -> None:
        """Bind the nodes in use while they show what the player saw, and let go of the rest."""
        tree, bound = self.tree, self.bindings
        if bound or tree.focused or tree.interactions or tree.queue or tree.notices:
            subjects = dict.fromkeys(filter(None, map(_subject, self._in_use())))
            self.bindings = {node: bound.get(node) or Binding(tree, node) for node in subjects}

    def is_same(self, node: Node) -> bool:
        """Return whether a node shows what it did, as far as this frame's calls have got."""
        binding = self._binding_of(node)
        if binding is None or binding.is_untouched(self.changes.parents):
            return True
        return binding.find() is binding.node

    def is_certain(self, node: Node) -> bool:
        """Return whether no later call of this frame can show that it is another thing."""
        binding = self._binding_of(node)
        return binding is None or (
            binding.is_certain and binding.is_untouched(self.changes.parents)
        )

    def verify(self) -> None:
        """Have each node in use follow its thing, and cancel its input if that has gone."""
        changes, touched = self.changes, []
        for node, binding in list(self.bindings.items()):
            if node.tree is not None and (node.changed or node.committed):
                binding.note_edit()
            if node.tree is None or binding.is_untouched(changes.parents):
                continue
            if not (users := [each for each in self._in_use() if _subject(each) is node]):
                continue
            touched.append(binding)
            found = node if not changes.removed and binding.takes_hint() else binding.find()
            if found is node:
                continue
            if found is not None and found.immediate and node.immediate:
                self._swap(node, found)
                continue
            if found is not None and node.focused:
                self.focus_heirs[node] = found
            for each in users:
                each.cancel_input()
            self.bindings.pop(node, None)  # a hook that sends events may have unbound it
        for binding in touched:
            if binding.node in self.bindings and binding.look_again():
                binding.node.forget_history()

    def _in_use(self) -> Iterable[Node]:
        tree = self.tree
        return *tree.focused, *tree.interactions, *tree.queue.nodes(), *(n for n, _ in tree.notices)

    def _binding_of(self, node: Node) -> Binding | None:
        subject = _subject(node)
        return None if subject is None else self.bindings.get(subject)

    def _swap(self, one: Node, other: Node) -> None:
        """Have two nodes trade their places, calls, values and declared children."""
        trade, parents = {one: other, other: one}, (other.parent, one.parent)
        states, values = (
            (other.build_state, one.build_state),
            (vars(other).copy(), vars(one).copy()),
        )
        calls, blocks = [last_call(other), last_call(one)], [state.block for state in states]
        for parent in set(parents):
            assert parent is not None
            for nodes in (parent.children, parent.build_state.block.nodes):
                nodes[:] = [trade.get(node, node) for node in nodes]
        self.changes.removed[:] = [trade.get(node, node) for node in self.changes.removed]
        declared = {child for block in blocks if block for child in block.nodes}
        for node, parent, call, block, value in zip(
            trade, parents, calls, blocks, values, strict=True
        ):
            assert parent is not None
            node.children = [child for child in node.children if child not in declared]
            node.build_state.block = block
            if block is not None:
                block.parent = node
                node.children += block.nodes
                for child in block.nodes:
                    move_under(node, child)
            move_under(parent, node)
            update(node, call, self.tree.time)
            if "value" in node.option_table.by_name:
                node.configure({"value": value["value"]})
        self.tree.wanting_focus.pop(other, None)
        self.tree.queue.keep_waiting()


def _subject(node: Node) -> Node | None:
    """Return the anonymous node that a node is, is a part of or opened from, if there is one."""
    each: Node | None = node
    while each is not None and each.tree is not None:
        if each.floating and each.owner is not None:
            each = each.owner
        elif is_anonymous(each):
            return each
        elif each.build_state is not None:  # the program holds it, and so it is itself
            return None
        else:
            each = each.parent
    return None
