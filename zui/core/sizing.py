"""Measuring, from the leaves up: first widths, then the heights that those widths need.

Results are in the parent's units, so after the node's `scale`, and are kept until it changes.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from zui.core.node import Node


def grows(node: Node, axis: int) -> bool:
    """Return whether a node takes spare room along an axis (0 across, 1 down)."""
    return node.size[axis] == "grow"


def natural_width(node: Node) -> float:
    """Return the width that a node takes when it may have any."""
    if (width := node._natural) is None:
        width = node._natural = _measure(node)
    return width * node.scale


def width_within(node: Node, room: float) -> float:
    """Return a node's width in this much room. Only a fixed width overflows it."""
    width, wish = natural_width(node), node.size[0]
    return max(room, 0) if wish == "grow" or (wish == "fit" and width > room) else width


def height_at(node: Node, width: float) -> float:
    """Return the height that a node needs when it is this wide."""
    scale, wish = node.scale, node.size[1]
    if node._natural is None:
        natural_width(node)
    if not isinstance(wish, str):
        return wish * scale
    width = width / scale if scale else 0
    if (fitted := node._fitted) is None or fitted[0] != width:
        fitted = node._fitted = width, _height(node, width)
    return fitted[1] * scale


def _measure(node: Node) -> float:
    if not node._sorted:
        _sort(node)
    style, (wide, high) = node.appearance, node.size
    left, top, right, bottom = node.insets = node.padding or style.padding
    node._elastic = high == "grow"
    if node._order:
        bars = sum(height_at(bar, natural_width(bar)) for bar in node._loose if bar.docked)
        node.insets = left, top + bars, right, bottom
    if not (isinstance(wide, str) or isinstance(high, str) or node.label_width is not None):
        return wide
    node._own_size = node.measure(style)
    width = node._own_size[0]
    if node._flowing:
        width = max(width, node.flow.width(node, node._flowing))
        node._elastic |= high == "fit" and any(child._elastic for child in node._flowing)
    if not isinstance(wide, str):
        return wide
    width = max(width + left + right, style.width)
    for child in node._loose:
        margin = 0 if child.docked else right
        width = max(width, _reach(child, 0, natural_width(child)) + margin)
    return width


def _height(node: Node, width: float) -> float:
    left, top, right, bottom = node.insets
    style, inner = node.appearance, max(width - left - right, 0)
    wanted, height = node._own_size
    if abs(inner - wanted) > 0.01:
        height = node.height_for(style, inner)
    if node._flowing:
        boxes = node.flow.boxes(node, node._flowing, inner, None)
        height = max(height, *(y + high for _, y, _, high in boxes))
    height = max(height + top + bottom, style.height)
    for child in node._loose:
        high = height_at(child, width_within(child, width))
        height = max(height, _reach(child, 1, high) + bottom)
    return height


def _reach(child: Node, axis: int, length: float) -> float:
    """Return how large a parent must be to hold a child that places itself."""
    if child.align is not None or child.pos is None:
        return length
    return child.pos[axis] + length * (1 - (child.anchor or (0, 0))[axis])


def _sort(node: Node) -> None:
    """Work out which children show, which of them flow, and their order from back to front."""
    assert node.tree is not None
    order: list[Node] = []
    flowing: list[Node] = []
    loose: list[Node] = []
    layered = False
    for child in node.children:
        if child.visible and child._host is node and not node.hides(child):
            order.append(child)
            if not (node.places_children or child.pinned):
                child._was_loose = child._wants_loose()
                (loose if child._was_loose else flowing).append(child)
            layered = layered or child.depth != 0 or child.is_window
    if layered:
        order = _layered(order)
    if order != node._order and (order or node._order):
        renewed, node._order = not (order and node._order), order
        node._forget_reaches(renewed)
        node.tree.reordered[node] = None
    node._flowing, node._loose, node._sorted = flowing, loose, True


def _layered(children: list[Node]) -> list[Node]:
    """Sort by depth. Windows then go by their last press, and others stay above earlier windows."""
    keys, level = {}, 0
    for index, child in enumerate(children):
        level = max(level, child._born)
        keys[child] = -child.depth, child._stamp or level, index
    return sorted(children, key=keys.__getitem__)
