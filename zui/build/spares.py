"""Branches that calls have stopped declaring, kept with their layout for when the calls return.

A screen that reopens, or a filter that is rubbed out, then makes and measures next to nothing.
"""

from collections import deque
from collections.abc import Container, Hashable
from math import inf
from operator import attrgetter

from zui.build.calls import Call, last_call, signature
from zui.layout import state as layout
from zui.tree.lifecycle import orphan
from zui.tree.node import Node
from zui.tree.tree import Tree

MOST_SPARES = 5000  # nodes, of about 2 kB each

_is_as_called = attrgetter("build_state.is_as_called")


class Spares:
    """Takes removed nodes out of the tree, and keeps those that are nothing but their calls.

    The runtimes of a UI share one, so that a preloaded screen's nodes serve its first opening.
    """

    def __init__(self) -> None:
        # The branches for each call and kind of place, oldest first. A branch lists its top first.
        self.branches: dict[Hashable, deque[list[Node]]] = {}
        self._count = 0
        self._looks: object = None

    def take(self, tree: Tree, parent: Node, call: Call) -> list[Node] | None:
        """Put the oldest spare branch for a call under a parent, and return it."""
        self.expire(tree)
        if (key := _key(parent, call)) not in self.branches or not parent.shown:
            return None
        nodes = self._pop(key)
        if parent.hides(top := nodes[0]) or not all(map(_is_as_called, nodes)):
            _unlink(nodes)
            return None
        top.parent = top.layout_state.host = parent
        for node in nodes:
            node.tree, node.shown, node.build_state.changed_at = tree, True, -inf
            if not node.layout_state.is_arranged:
                layout.invalidate(node, True)
        if parent.layout_state.is_sorted:
            parent.reorder()
        return nodes

    def remove(self, tree: Tree, tops: list[Node], looks: object) -> None:
        """Take out branches that were laid out for some `looks`, and unlink those not kept."""
        self.expire(tree)
        gone, kept = list[Node](), list[Node]()
        in_use = {tree.hovered, *tree.easing, *tree.interactions, *tree.queue.nodes()}
        waiting = deque(tops)
        while waiting:
            node = waiting.popleft()
            parent = node.parent if looks == self._looks else None
            if parent is not None and _is_in_step(node, parent) and _is_spare(node, in_use):
                kept += (nodes := self._lift(node, in_use, waiting))
                self.branches.setdefault(_key(parent, last_call(node)), deque()).append(nodes)
            else:
                gone.append(node)
                waiting += [child for child in node.children if child.immediate or child.recycled]
        for node in kept:
            node.tree = node.paint_state = None
            node.shown = False
        tree.forget({*kept})
        for node in gone:
            if node.tree is not None:
                orphan(node)
        for node in tops:
            node.parent = node.layout_state.host = None
        _unlink(gone)
        self._count += len(kept)
        while self._count > MOST_SPARES:
            _unlink(self._pop(next(iter(self.branches))))

    def expire(self, tree: Tree) -> None:
        """Drop every branch if the theme, the language, a font or a sprite has changed."""
        if (looks := (tree.screen.stylesheet, tree.ui.typesetter.version)) != self._looks:
            self._looks = looks
            for key, branches in list(self.branches.items()):
                while branches:
                    _unlink(self._pop(key))

    def _lift(self, top: Node, in_use: Container[Node | None], others: deque[Node]) -> list[Node]:
        """Return the spare nodes of a branch, and cut the `others` out of it."""
        nodes = [top]
        for node in nodes:
            if node.children:
                nodes += (spare := [each for each in node.children if _is_spare(each, in_use)])
                if len(spare) < len(node.children):
                    others += _cut(node, spare)
        return nodes

    def _pop(self, key: Hashable) -> list[Node]:
        branches = self.branches[key]
        nodes = branches.popleft()
        if not branches:
            del self.branches[key]
        self._count -= len(nodes)
        return nodes


def _key(parent: Node, call: Call) -> Hashable:
    """A branch suits any parent from which it would inherit the same."""
    return signature(call), parent.stylesheet, parent.active, parent.flow, parent.layout_state.level


def _is_in_step(node: Node, parent: Node) -> bool:
    """A node that was removed early in a frame has missed what its parent inherited since."""
    is_alike = node.stylesheet is parent.stylesheet and node.active == parent.active
    return is_alike and parent.tree is not None


def _is_spare(node: Node, in_use: Container[Node | None]) -> bool:
    """An attribute that is no option is some state, such as focus, a pose or the program's own."""
    state = node.build_state
    return (
        state is not None
        and state.is_as_called
        and node.shown
        and len(node.__dict__) == len(node.option_table.defaults)
        and node not in in_use
    )


def _cut(node: Node, staying: list[Node]) -> list[Node]:
    """Leave a node with only some of its children, and return those that calls had declared."""
    kept = set(staying)
    leaving = [child for child in node.children if child not in kept]
    node.children, node.build_state.block.nodes = staying, staying.copy()
    node.reorder()
    for child in leaving:
        if not child.immediate:
            orphan(child)
    return [child for child in leaving if child.immediate]


def _unlink(nodes: list[Node]) -> None:
    for node in nodes:
        for child in node.children:
            child.parent = child.layout_state.host = None
        node.children = []
        layout.release(node)
        if (state := node.build_state) is not None:
            state.block = None
