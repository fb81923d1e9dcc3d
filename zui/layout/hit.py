"""Finding what lies under a point, in the tree as it was last laid out."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from math import dist, hypot
from typing import TYPE_CHECKING

from pygame import Rect

from zui.base.geometry import Point
from zui.base.pose import AT_REST, Motion, corners, hull
from zui.base.rects import bounded
from zui.layout.state import covers, local_vector, to_local, to_screen

if TYPE_CHECKING:
    from zui.tree.node import Node

    # A rectangle round all that can be hit of a node, the node, and what the test needs to know.
    _Entry = tuple[Rect, Node, float, float, float, float, float, bool, int, Motion | None]

FINGER_PIXELS = 44  # the least size of a finger's target, on the screen

_EVERYWHERE = Rect(-(2**29), -(2**29), 2**30, 2**30)
_UNREACHABLE = Rect(0, 0, 0, 0)
_NOWHERE, _INSIDE, _ANYWHERE = range(3)  # where a node's children may be hit


def frontmost(screen: Node, pos: Point) -> Node | None:
    """Return the frontmost, deepest node that takes pointer input at a point in UI units."""
    state, (x, y) = screen.layout_state, pos
    if not (0 <= x < state.width and 0 <= y < state.height):
        return None
    root_alone = len(state.order) == 1 and state.order[0].motion is None
    return _search(state.order[0] if root_alone else screen, x, y)


def hit(screen: Node, pos: Point) -> Node | None:
    """Return the node that a press at a point is for. A panel inside a button is part of it."""
    found = frontmost(screen, pos)
    node = found
    while node is not None and not (node.sense.target or node.is_window or node.floating):
        if node.sense.click:
            return found
        node = node.parent
    return node if node is not None and node.sense.target else found


def touch(screen: Node, pos: Point, pixel: float) -> Node | None:
    """Like `hit`, but a near miss goes to the nearest control in the same window."""
    exact = hit(screen, pos)
    if exact is not None and (exact.sense.target or exact.sense.all_buttons):
        return exact
    pane = exact and next((node for node in exact.lineage() if node.clips), exact.parent)
    least = FINGER_PIXELS * pixel
    nearest, distance = exact, least
    for node in _targets(pane or screen.layout_state.order[0], pos, least):
        rect = node.drawn_rect
        dx, dy = (max(rect[i] - pos[i], pos[i] - rect[i] - rect[i + 2] + 1, 0) for i in (0, 1))
        if dx * 2 <= max(least - rect.w, 0) and dy * 2 <= max(least - rect.h, 0):
            edge = _nearest_point(node, pos)
            if dist(edge, pos) < distance and hit(screen, edge) is node:
                nearest, distance = node, dist(edge, pos)
    return nearest


def deepest(node: Node, pos: Point, matters: Callable[[Node], object] | None = None) -> Node:
    """Return the innermost node at a point within `node`, whether it takes input or not.

    It looks through a branch in which no node there `matters`, as through a HUD over the screen.
    """
    for child in reversed(node.layout_state.order):
        if child.shown and not child.sense.pointer:
            found = deepest(child, pos, matters)
            if found is not child or ((matters is None or matters(child)) and covers(child, pos)):
                return found
    return node


def _nearest_point(node: Node, pos: Point) -> Point:
    """Return the point just inside a node's drawn box that is nearest to another."""
    x, y = to_local(node, pos)
    return to_screen(
        node, (min(max(x, 0.5), node.width - 0.5), min(max(y, 0.5), node.height - 0.5))
    )


def _targets(node: Node, pos: Point, reach: float) -> Iterator[Node]:
    """Yield the controls within a node that may be in reach of a point."""
    (x, y), (across, down) = to_local(node, pos), node.shift or (0, 0)
    radius = hypot(*local_vector(node, (reach, reach))) + 1
    near = bounded(x + across - radius, y + down - radius, 2 * radius, 2 * radius)
    rects, entries = node.layout_state.hit_index or _index(node)
    for index in reversed(near.collidelistall(rects)):
        if (child := entries[index][1]).sense.target and child.active:
            yield child
        elif not child.is_window:
            yield from _targets(child, pos, reach)


def _search(node: Node, x: float, y: float) -> Node | None:
    rects, entries = node.layout_state.hit_index or _index(node)
    if (shift := node.shift) is not None:
        x, y = x + shift[0], y + shift[1]
    for index in Rect(x, y, 1, 1).collidelistall(rects):
        reach, child, left, top, zoom, width, height, takes_pointer, look, motion = entries[index]
        if reach is _EVERYWHERE and shift is not None:
            left, top = left + shift[0], top + shift[1]
        if motion is None:
            across, down = (x - left) / zoom, (y - top) / zoom
        elif point := _unposed(child, motion, x - left, y - top):
            across, down = point
        else:
            continue
        if 0 <= across < width and 0 <= down < height:
            if look and (found := _search(child, across, down)):
                return found
            if takes_pointer and child.shown and child.hit_test((across, down)):
                return child
        elif look == _ANYWHERE and (found := _search(child, across, down)):
            return found
    return None


def _unposed(node: Node, motion: Motion, x: float, y: float) -> Point | None:
    """A theme's pose for hover or a press must not take the node from under the pointer."""
    size, zoom = (node.width, node.height), node.layout_state.zoom
    point = (motion.pose or AT_REST).undo(x, y, size, zoom)
    if point is not None and 0 <= point[0] < size[0] and 0 <= point[1] < size[1]:
        return point
    if motion.steady is not None and node.tree and (node.held or node.tree.hovered is node):
        return motion.steady.undo(x, y, size, zoom)
    return point


def _index(node: Node) -> tuple[list[Rect], list[_Entry]]:
    """List the children that can be hit, front first, with rectangles to narrow the search."""
    state = node.layout_state
    entries = [child.layout_state.hit_entry or _entry(child) for child in reversed(state.order)]
    state.hit_index = index = [entry[0] for entry in entries], entries
    return index


def _entry(node: Node) -> _Entry:
    state, takes_pointer = node.layout_state, node.sense.pointer
    left, top, right, bottom, zoom = 0.0, 0.0, state.width, state.height, state.zoom
    look = _INSIDE if state.order else _NOWHERE
    may_spill = state.spills and not node.clips
    if may_spill and (rects := [*filter(None, (state.hit_index or _index(node))[0])]):
        look, inner = _ANYWHERE, rects[0].unionall(rects)
        left, top = min(left, inner.left), min(top, inner.top)
        right, bottom = max(right, inner.right), max(bottom, inner.bottom)
    motion = node.motion
    if motion is not None and motion.pose is None and motion.steady is None:
        motion = None
    if not (zoom and (look or takes_pointer)):
        reach = _UNREACHABLE
    elif node.pinned:
        reach = _EVERYWHERE
    else:
        x, y, width, height = left * zoom, top * zoom, (right - left) * zoom, (bottom - top) * zoom
        if motion is not None:
            x, y, width, height = hull(
                pose.apply(*corner, (state.width, state.height), zoom)
                for pose in (motion.pose or AT_REST, motion.steady)
                if pose is not None
                for corner in corners((left, top, right - left, bottom - top))
            )
        # The border makes up for Rect's whole numbers.
        reach = bounded(state.x + x - 2, state.y + y - 2, width + 5, height + 5)
    box = state.x, state.y, zoom, state.width, state.height
    state.hit_entry = entry = reach, node, *box, takes_pointer, look, motion
    return entry
