"""Layout's record of one node, and how a change marks it out of date."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist
from typing import TYPE_CHECKING, Any

from pygame import Rect

from zui.base.geometry import Box, Point, Size
from zui.base.pose import corners, hull, turned
from zui.layout.rules import is_ruled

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
    is_ruled: bool = False  # it has a percentage, a weight or a bound
    has_rules: bool = False  # one of the children that flow is ruled
    is_loose: bool = False  # it places itself, and does not flow
    is_arranged: bool = False
    spills: bool = False  # something that it holds may have reached outside its box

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
    if (tree := node.tree) is None:
        return
    state = node.layout_state
    while True:
        state.natural = state.fitted = None
        state.is_arranged = False
        host = state.host
        keeps_size = not resized and (
            node.places_children or (is_rigid(node) and node.label_width is None)
        )
        if host is None or keeps_size or (state.is_loose and is_rigid(host)):
            tree.unplaced[node] = None
            return
        node, state, resized = host, host.layout_state, False
        if state.natural is None and not state.is_arranged:  # and so is the rest of the way
            return


def remeasure(node: Node) -> None:
    """Mark a node whose size may have changed, even if that is fixed."""
    node.layout_state.is_ruled = is_ruled(node)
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
        if not (with_entry or (state.spills and not each.clips)):
            return
        state.hit_entry, each, with_entry = None, state.host, False


def spill(host: Node | None) -> None:
    """Note that a child may reach outside its host. Until then, hits and culling look at boxes."""
    while host is not None and not host.layout_state.spills:
        host.layout_state.spills = True
        if host.clips:
            return
        invalidate_hits(host)
        host = host.layout_state.host


def host_in(node: Node, host: Node | None, level: int) -> None:
    """Start a node's record afresh, in a new place."""
    state = node.layout_state
    state.host, state.level, state.is_ruled = host, level, is_ruled(node)
    state.natural = state.fitted = state.text = None
    state.is_arranged, state.is_sorted = False, not (node.children or state.order)


def release(node: Node) -> None:
    """Drop the links to other nodes, so that a removed branch needs no garbage collection."""
    state = node.layout_state
    state.host = state.hit_index = state.hit_entry = None
    state.order = state.flowing = state.loose = ()


def transform(node: Node) -> tuple[float, float, float]:
    """Return where layout has a node's top left on the screen, and the scale of its contents."""
    state = node.layout_state
    x, y, zoom = state.x, state.y, state.zoom
    while (host := state.host) is not None:
        if host.shift is not None and not node.pinned:
            x, y = x - host.shift[0], y - host.shift[1]
        node, state = host, host.layout_state
        x, y, zoom = state.x + x * state.zoom, state.y + y * state.zoom, zoom * state.zoom
    return x, y, zoom


def to_screen(node: Node, pos: Point, holder: Node | None = None) -> Point:
    """Return where a point in a node's own units is drawn: in UI units, or in a holder's own."""
    x, y = pos
    while node is not holder:
        state, motion = node.layout_state, node.motion
        if motion is None or motion.pose is None:
            x, y = x * state.zoom, y * state.zoom
        else:
            x, y = motion.pose.apply(x, y, (state.width, state.height), state.zoom)
        x, y = x + state.x, y + state.y
        if (host := state.host) is None:
            return x, y
        if host.shift is not None and not node.pinned:
            x, y = x - host.shift[0], y - host.shift[1]
        node = host
    return x, y


def local_point(node: Node, pos: Point) -> Point | None:
    """Return the point of a node that is drawn at a point, or None if it is drawn with no area."""
    state, motion = node.layout_state, node.motion
    x, y = pos
    if (host := state.host) is not None:
        if (outer := local_point(host, pos)) is None:
            return None
        across, down = (0, 0) if node.pinned else host.shift or (0, 0)
        x, y = outer[0] + across, outer[1] + down
    x, y = x - state.x, y - state.y
    if motion is not None and motion.pose is not None:
        return motion.pose.undo(x, y, (state.width, state.height), state.zoom)
    return (x / state.zoom, y / state.zoom) if state.zoom else None


def to_local(node: Node, pos: Point) -> Point:
    """Convert a point in UI units to a node's own."""
    return local_point(node, pos) or (0, 0)


def local_vector(node: Node, vector: Point) -> Point:
    """Convert a movement in UI units to a node's own, as it is drawn."""
    state, motion = node.layout_state, node.motion
    x, y = vector if state.host is None else local_vector(state.host, vector)
    wide = high = state.zoom
    if motion is not None and (pose := motion.pose) is not None:
        (x, y), wide, high = turned(x, y, -pose.rotation), wide * pose.zoom[0], high * pose.zoom[1]
    return (x / wide, y / high) if wide and high else (0, 0)


def covers(node: Node, pos: Point) -> bool:
    """Return whether a node's box is drawn over a point in UI units."""
    state, local = node.layout_state, local_point(node, pos)
    return local is not None and 0 <= local[0] < state.width and 0 <= local[1] < state.height


def drawn_box(node: Node, box: Box) -> Rect:
    """Return the upright rectangle, in UI units, round where a box of a node is drawn."""
    if not _is_posed(node, None):
        x, y, zoom = transform(node)
        box = x + box[0] * zoom, y + box[1] * zoom, box[2] * zoom, box[3] * zoom
    else:
        box = hull(to_screen(node, corner) for corner in corners(box))
    return Rect(round(box[0]), round(box[1]), round(box[2]), round(box[3]))


def resting_rect(node: Node, holder: Node) -> Rect:
    """Return where a node would be drawn if nothing inside a holder of it had a pose."""
    (x, y, zoom), (left, top, outer) = transform(node), transform(holder)
    state, outer = node.layout_state, outer or 1
    x, y, zoom = (x - left) / outer, (y - top) / outer, zoom / outer
    return drawn_box(holder, (x, y, state.width * zoom, state.height * zoom))


def upright_rect(node: Node, holder: Node) -> Rect:
    """Return a node as drawn within a holder that had no pose, and stood upright on the spot.

    Unlike the rectangles round them, those of slanting neighbours do not overlap.
    """
    if not _is_posed(node, holder):
        return node.rect
    first, second, third, _ = (
        to_screen(node, corner, holder) for corner in corners((0, 0, node.width, node.height))
    )
    width, height = dist(first, second), dist(second, third)
    if abs(second[1] - first[1]) > abs(second[0] - first[0]):
        width, height = height, width
    x, y, zoom = transform(holder)
    left, top = (first[0] + third[0] - width) / 2, (first[1] + third[1] - height) / 2
    return Rect(
        [round(side) for side in (x + left * zoom, y + top * zoom, width * zoom, height * zoom)]
    )


def _is_posed(node: Node | None, holder: Node | None) -> bool:
    """Return whether a node, or anything round it within a holder, is drawn with a pose."""
    while node is not None and node is not holder:
        if node.motion is not None and node.motion.pose is not None:
            return True
        node = node.layout_state.host
    return False
