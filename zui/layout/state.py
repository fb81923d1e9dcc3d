"""Layout's record of one node, and how a change marks it out of date."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from zui.base.geometry import Box, Size

if TYPE_CHECKING:
    from zui.tree.node import Node

NO_INSETS: Box = (0, 0, 0, 0)


@dataclass(slots=True, eq=False)
class LayoutState:
    """A node's box in its host's units, and what layout keeps so as not to work it out again."""

    host: Node | None = None  # the parent, or the screen for the root and for what floats
    level: int = 0  # how many ancestors it has
    x: float = 0.0
    y: float = 0.0
    width: float = 0.0  # in the node's own units, before `zoom`
    height: float = 0.0
    zoom: float = 1.0  # `scale` as last laid out
    insets: Box = NO_INSETS
    label_column: float = 0.0  # the width that the labels of its form share

    natural: float | None = None  # its width when it may have any
    fitted: Size | None = None  # a width, and the height that it needs at that width
    boxes: Any = None  # the room and the children's boxes at that size, until they are placed
    own_size: Size = (0, 0)  # from `measure`
    text: Any = None  # its caption as last laid out
    elastic: bool = False  # it holds something that can give up height
    is_loose: bool = False  # it places itself, and does not flow
    is_arranged: bool = False

    is_sorted: bool = True  # the next three are up to date
    order: Sequence[Node] = ()  # the visible children, back to front
    flowing: Sequence[Node] = ()
    loose: Sequence[Node] = ()
    opened: int = 0  # for a window, its place in the order of opening
    raised: int = 0  # the same, until a press raises it

    hit_index: Any = None  # the hit test's index of the children
    hit_entry: Any = None  # its own entry in its host's index


def places_itself(node: Node) -> bool:
    """Return whether a node's options take it out of the flow."""
    return node.pos is not None or node.align is not None or node.floating


def is_rigid(node: Node) -> bool:
    """Return whether a node has a fixed width and height."""
    width, height = node.size
    return width.__class__ is not str and height.__class__ is not str


def invalidate(node: Node, resized: bool) -> None:
    """Mark the branch above a node for layout, up to the first that keeps its size and place."""
    while (tree := node.tree) is not None:
        state = node.layout_state
        state.natural = state.fitted = None
        state.is_arranged = False
        host = state.host
        keeps_size = not resized and (
            node.places_children or (node.label_width is None and is_rigid(node))
        )
        if host is None or keeps_size or (state.is_loose and is_rigid(host)):
            tree.unplaced[node] = None
            return
        node, resized = host, False


def remeasure(node: Node) -> None:
    """Mark a node whose size may have changed, even if that is fixed."""
    invalidate(node, True)
    node.relayout()


def invalidate_order(node: Node) -> None:
    """Mark a node whose children, or their order, have changed."""
    node.layout_state.is_sorted = False
    invalidate(node, False)


def invalidate_place(node: Node) -> None:
    """Mark a node that may have to stand somewhere else."""
    state, tree = node.layout_state, node.tree
    if (host := state.host) is None or tree is None:
        return
    if state.is_loose != places_itself(node):
        host.reorder()
    elif state.is_loose and is_rigid(host):
        tree.unplaced[node] = None
    else:
        invalidate(host, False)


def invalidate_hits(node: Node, with_entry: bool = False) -> None:
    """Drop the hit test's index of a node's children, and the indexes that depend on it."""
    assert node.tree is not None
    node.tree.version += 1
    each: Node | None = node
    while each is not None:
        state = each.layout_state
        state.hit_index = None
        if each.clips and not with_entry:
            return
        state.hit_entry, each, with_entry = None, state.host, False


def host_in(node: Node, host: Node | None, level: int) -> None:
    """Start a node's record afresh, in a new place."""
    state = node.layout_state
    state.host, state.level = host, level
    state.natural = state.fitted = state.text = None
    state.is_arranged, state.is_sorted = False, not (node.children or state.order)


def release(node: Node) -> None:
    """Drop the links to other nodes, so that a removed branch needs no garbage collection."""
    state = node.layout_state
    state.host = state.hit_index = state.hit_entry = None
    state.order = state.flowing = state.loose = ()


def transform(node: Node) -> tuple[float, float, float]:
    """Return a node's top left on the screen, and the scale of its contents."""
    state = node.layout_state
    x, y, zoom = state.x, state.y, state.zoom
    while (host := state.host) is not None:
        if host.shift is not None and not node.pinned:
            x, y = x - host.shift[0], y - host.shift[1]
        node, state = host, host.layout_state
        x, y, zoom = state.x + x * state.zoom, state.y + y * state.zoom, zoom * state.zoom
    return x, y, zoom
