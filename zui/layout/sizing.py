"""Measuring, from the leaves up: first widths, then the heights that those widths need.

Results are in the parent's units, so after the node's `scale`, and are kept until it changes.
"""

from __future__ import annotations

from math import inf
from operator import attrgetter
from typing import TYPE_CHECKING

from zui.layout.rules import room_for, rule_of
from zui.layout.state import invalidate_hits, places_itself, spill

if TYPE_CHECKING:
    from zui.tree.node import Node

_is_ruled = attrgetter("layout_state.is_ruled")


def natural_width(node: Node) -> float:
    """Return the width that a node takes when it may have any."""
    state = node.layout_state
    if (width := state.natural) is None:
        width = _measure(node)
        if state.is_ruled:
            width = rule_of(node, 0, None).clamp(width * node.scale) / (node.scale or 1)
        state.natural = width
    return width * node.scale


def width_within(node: Node, room: float) -> float:
    """Return a node's width in this much room. Only a fixed width overflows it."""
    width, wish = natural_width(node), node.size[0]
    if wish == "grow" or (wish == "fit" and width > room):
        return room if room > 0 else 0
    return width


def height_at(node: Node, width: float) -> float:
    """Return the height that a node needs when it is this wide."""
    state, scale, wish = node.layout_state, node.scale, node.size[1]
    if state.natural is None:
        natural_width(node)
    if not isinstance(wish, str):
        return wish * scale
    if scale != 1:
        width = round(width / scale, 6) if scale else 0  # or each new scale would measure it again
    if (fitted := state.fitted) is None or fitted[0] != width:
        fitted = state.fitted = width, _height(node, width)
    return fitted[1] * scale


def _measure(node: Node) -> float:
    state = node.layout_state
    state.boxes = None
    if not state.is_sorted:
        _sort(node)
    style, (wide, high) = node.appearance, node.size
    left, top, right, bottom = state.insets = node.padding or style.padding
    state.elastic = high == "grow"
    if state.flowing:
        state.has_rules = any(map(_is_ruled, state.flowing))
    if state.loose:
        bars = sum(height_at(bar, natural_width(bar)) for bar in state.loose if bar.docked)
        state.insets = left, top + bars, right, bottom
    if wide.__class__ is not str and high.__class__ is not str and node.label_width is None:
        return wide  # type: ignore[return-value]
    width, _ = state.own_size = node.measure(style)
    if state.flowing:
        needed = node.flow.width(node, state.flowing)
        if state.has_rules:
            widths = [*map(natural_width, state.flowing)]
            needed = room_for(state.flowing, widths, 0, needed, node.flow.axis == 0)
        width = needed if needed > width else width
        for child in state.flowing if high == "fit" else ():
            state.elastic |= child.layout_state.elastic
    if not isinstance(wide, str):
        return wide
    if (width := width + left + right) < style.width and not node.sizes_itself:
        width = style.width
    for child in state.loose:
        margin = 0 if child.docked else right
        width = max(width, _reach(child, 0, natural_width(child)) + margin)
    return width


def _height(node: Node, width: float) -> float:
    state = node.layout_state
    left, top, right, bottom = state.insets
    style, inner = node.appearance, width - left - right if width > left + right else 0
    wanted, height = state.own_size
    if not -0.01 <= inner - wanted <= 0.01:
        height = node.height_for(style, inner)
    if state.flowing:
        boxes, needed = node.flow.boxes(node, state.flowing, inner, None), -inf
        for _, y, _, high in boxes:
            if y + high > needed:
                needed = y + high
        state.boxes = inner, needed, boxes
        if state.has_rules:
            heights, state.boxes = [box[3] for box in boxes], None
            needed = room_for(state.flowing, heights, 1, needed, node.flow.axis == 1)
        height = needed if needed > height else height
    if (height := height + top + bottom) < style.height and not node.sizes_itself:
        height = style.height
    for child in state.loose:
        high = height_at(child, width_within(child, width))
        high = rule_of(child, 1, None).clamp(high) if child.layout_state.is_ruled else high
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
    layered, flows, hides = False, not node.places_children, node.hides
    spills = not flows  # and so may leave a child where it was
    for child in node.children:
        own = child.layout_state
        if child.visible and own.host is node and not hides(child):
            order.append(child)
            if flows and not child.pinned:
                own.is_loose = places_itself(child)
                (loose if own.is_loose else flowing).append(child)
            layered = layered or child.depth != 0 or child.is_window
            spills = spills or (own.spills and not child.clips) or child.motion is not None
    if spills:
        spill(node)
    if layered:
        order = _layered(order)
    state = node.layout_state
    if order != state.order and (order or state.order):
        was_or_is_empty, state.order = not (order and state.order), order
        invalidate_hits(node, was_or_is_empty)
        node.tree.reordered[node] = None
    state.flowing, state.loose, state.is_sorted = flowing, loose, True


def _layered(children: list[Node]) -> list[Node]:
    """Sort by depth. Windows then go by their last press, and others stay above earlier windows."""
    keys, level = {}, 0
    for index, child in enumerate(children):
        level = max(level, child.layout_state.opened)
        keys[child] = -child.depth, child.layout_state.raised or level, index
    return sorted(children, key=keys.__getitem__)
