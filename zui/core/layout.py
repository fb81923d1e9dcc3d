"""Placing, from the root down, along the branches that changed."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING

from zui.base.geometry import ALIGNMENTS
from zui.core.sizing import height_at, natural_width, width_within

if TYPE_CHECKING:
    from zui.core.node import Node
    from zui.core.tree import Tree

_level = attrgetter("_level")


def settle(tree: Tree) -> None:
    """Lay out all that has changed."""
    while tree.unplaced:
        for node in sorted(tree.unplaced, key=_level):
            host = node._host
            if tree.unplaced.pop(node, False) is False:
                continue
            if host is None or (host._arranged and not node._was_loose):
                if not node._arranged:
                    natural_width(node)
                    arrange(node)
            elif host._arranged and node.visible and not host.hides(node):
                place_loose(host, node)


def place(node: Node, x: float, y: float, width: float, height: float) -> None:
    """Give a node its box in its parent's units, and arrange its children if that is needed."""
    scale, tree, host = node.scale, node.tree, node._host
    assert tree is not None and host is not None
    if scale != 1:
        width, height = (width / scale, height / scale) if scale else (0, 0)
    resized = width != node.width or height != node.height or scale != node._zoom
    if resized:
        node.width, node.height, node._zoom = width, height, scale
    x, y = node.constrain(x, y, (host.width, host.height))
    if resized or x != node.x or y != node.y:
        node.x, node.y = x, y
        tree.moved[node] = None
        if node.shields or node._order:
            node._hit_entry = None
            if host._reaches is not None:
                host._forget_reaches()
            tree.version += 1
    if resized or not node._arranged:
        arrange(node)


def arrange(node: Node) -> None:
    """Place the children of a node that has been measured and has its size."""
    node._arranged = True
    if node._flowing:
        left, top, width, height = node.content
        boxes = node.flow.boxes(node, node._flowing, width, height)
        for child, (x, y, wide, high) in zip(node._flowing, boxes, strict=True):
            place(child, left + x, top + y, wide, high)
    for child in node._loose:
        place_loose(node, child)
    node.arranged()


def place_loose(host: Node, child: Node) -> None:
    """Place a child by its own `pos`, `align` and `anchor`."""
    x, y = child.pos or (0, 0)
    align, anchor, (wide, high) = child.align, child.anchor, child.size
    # What grows reaches from its position to the far edge. What fits may hang over that edge.
    from_corner = align is None and anchor is None
    width = width_within(child, host.width - x if from_corner and wide == "grow" else host.width)
    height = height_at(child, width)
    if high == "grow":
        height = max(host.height - (y if from_corner else 0), 0)
    elif child._elastic and height > host.height:
        height = host.height
    if not from_corner:
        across, down = (0, 0) if align is None else ALIGNMENTS[align]
        anchor_x, anchor_y = anchor or (across, down)
        x += host.width * across // 1 - width * anchor_x // 1
        y += host.height * down // 1 - height * anchor_y // 1
    place(child, x, y, width, height)
