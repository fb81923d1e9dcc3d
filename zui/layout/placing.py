"""Placing, from the root down, along the branches that changed."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING

from zui.base.geometry import ALIGNMENTS
from zui.layout.rules import rule_of
from zui.layout.sizing import height_at, natural_width, width_within
from zui.layout.state import invalidate, invalidate_hits, spill

if TYPE_CHECKING:
    from zui.tree.node import Node
    from zui.tree.tree import Tree

SLACK = 0.01  # for errors of rounding

_level = attrgetter("layout_state.level")


def lay_out(tree: Tree) -> None:
    """Lay out all that has changed."""
    try:
        while tree.unplaced:
            for node in sorted(tree.unplaced, key=_level):
                if tree.unplaced.pop(node, False) is None:
                    _lay_out_branch(node)
    except BaseException:
        for node in (tree.screen, *tree.root.walk()):  # nobody can tell how far it got
            invalidate(node, True)
        raise


def _lay_out_branch(node: Node) -> None:
    state = node.layout_state
    host = state.host
    if host is None or (host.layout_state.is_arranged and not state.is_loose):
        if not state.is_arranged:
            arrange(node)
    elif host.layout_state.is_arranged and node.visible and not host.hides(node):
        place_loose(host, node)


def place(node: Node, x: float, y: float, width: float, height: float) -> None:
    """Give a node its box in its parent's units, and arrange its children if that is needed."""
    state, scale = node.layout_state, node.scale
    assert state.host is not None
    room = state.host.layout_state
    x_room, y_room = room.width - width + SLACK, room.height - height + SLACK
    if scale != 1:
        width, height = (width / scale, height / scale) if scale else (0, 0)
        width, height = round(width, 6), round(height, 6)  # so that a new scale is no new size
    resized = width != state.width or height != state.height
    if changed := resized or scale != state.zoom:
        state.width, state.height, state.zoom = width, height, scale
    x, y = node.constrain(x, y, (room.width, room.height))
    if not (room.spills or (0 <= x <= x_room and 0 <= y <= y_room)):
        spill(state.host)
    if changed or x != state.x or y != state.y:
        state.x, state.y = x, y
        tree = node.tree
        assert tree is not None
        tree.moved[node] = None
        if state.order or node.sense.pointer:
            state.hit_entry = None
            if room.hit_index is not None:
                invalidate_hits(state.host)
            tree.version += 1
    if resized or not state.is_arranged:
        arrange(node)


def arrange(node: Node) -> None:
    """Place the children of a node that has its size."""
    state = node.layout_state
    if state.natural is None:  # whoever sized it had no need to ask
        natural_width(node)
    state.is_arranged = True
    if flowing := state.flowing:
        (left, top, width, height), flow = node.content, node.flow
        kept, state.boxes = state.boxes, None
        is_as_measured = kept and kept[0] == width and flow.keeps_boxes(kept[1], height)
        boxes = kept[2] if is_as_measured else flow.boxes(node, flowing, width, height)
        for index, (x, y, wide, high) in enumerate(boxes):
            place(flowing[index], left + x, top + y, wide, high)
    for child in state.loose:
        place_loose(node, child)
    node.arranged()


def place_loose(host: Node, child: Node) -> None:
    """Place a child by its own `pos`, `align` and `anchor`."""
    x, y = child.pos or (0, 0)
    align, anchor, (wide, high) = child.align, child.anchor, child.size
    part = child.tree.rooms.get(child) if child.floating and child.tree else None
    room = part or host.layout_state
    # What grows reaches from its position to the far edge. What fits may hang over that edge.
    from_corner = align is None and anchor is None
    width = width_within(child, room.width - x if from_corner and wide == "grow" else room.width)
    if is_ruled := child.layout_state.is_ruled:
        width = rule_of(child, 0, host.content[2]).apply(width)
    height = height_at(child, width)
    if high == "grow":
        height = max(room.height - (y if from_corner else 0), 0)
    elif child.layout_state.elastic and height > room.height:
        height = room.height
    if is_ruled:
        height = rule_of(child, 1, host.content[3]).apply(height)
    if not from_corner:
        across, down = (0, 0) if align is None else ALIGNMENTS[align]
        anchor_x, anchor_y = anchor or (across, down)
        x += room.width * across // 1 - width * anchor_x // 1
        y += room.height * down // 1 - height * anchor_y // 1
    if part:
        x, y = x + part.x, y + part.y
    place(child, x, y, width, height)
