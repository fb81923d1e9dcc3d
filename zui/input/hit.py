"""Finding what lies under a point, in the tree as it was last laid out."""

from __future__ import annotations

from collections.abc import Iterator
from math import hypot

from pygame import Rect

from zui.base.geometry import Point
from zui.core.node import Node

FINGER_PIXELS = 44  # the least size of a finger's target, on the screen

_EVERYWHERE = Rect(-(2**29), -(2**29), 2**30, 2**30)
_UNREACHABLE = Rect(0, 0, 0, 0)
_NOWHERE, _INSIDE, _ANYWHERE = range(3)  # where a node's children may be hit

# A rectangle round all that can be hit of a node, the node, and what the test needs to know of it.
_Entry = tuple[Rect, Node, float, float, float, float, float, bool, int]


def hit(screen: Node, pos: Point) -> Node | None:
    """Return the frontmost, deepest node that takes pointer input at a point in UI units."""
    x, y = pos
    if not (0 <= x < screen.width and 0 <= y < screen.height):
        return None
    layers = screen._order
    return _shield(layers[0] if len(layers) == 1 else screen, x, y)


def touch(screen: Node, pos: Point, pixel: float) -> Node | None:
    """Like `hit`, but a near miss goes to the nearest control in the same window."""
    exact = hit(screen, pos)
    if exact is not None and (exact.touch_target or exact.any_button):
        return exact
    pane = exact and next((node for node in exact.lineage() if node.clips), exact.parent)
    least = FINGER_PIXELS * pixel
    nearest, distance = exact, least
    for node in _targets(pane or screen._order[0]):
        rect = node.rect
        dx, dy = (max(rect[i] - pos[i], pos[i] - rect[i] - rect[i + 2] + 1, 0) for i in (0, 1))
        if dx * 2 <= max(least - rect.w, 0) and dy * 2 <= max(least - rect.h, 0):
            edge = Rect(pos, (1, 1)).clamp(rect).topleft
            if hypot(dx, dy) < distance and hit(screen, (edge[0] + 0.5, edge[1] + 0.5)) is node:
                nearest, distance = node, hypot(dx, dy)
    return nearest


def deepest(node: Node, pos: Point) -> Node:
    """Return the innermost node at a point within `node`, whether it takes input or not."""
    for child in reversed(node._order):
        if child.shown and not child.shields:
            found = deepest(child, pos)
            if found is not child or child.rect.collidepoint(pos):
                return found
    return node


def _targets(node: Node) -> Iterator[Node]:
    for child in node._order:
        if child.touch_target and child.active:
            yield child
        elif not child.is_window:
            yield from _targets(child)


def _shield(node: Node, x: float, y: float) -> Node | None:
    rects, entries = node._reaches or _index(node)
    if (shift := node.shift) is not None:
        x, y = x + shift[0], y + shift[1]
    for index in Rect(x, y, 1, 1).collidelistall(rects):
        reach, child, left, top, zoom, width, height, shields, look = entries[index]
        if reach is _EVERYWHERE and shift is not None:
            left, top = left + shift[0], top + shift[1]
        across, down = (x - left) / zoom, (y - top) / zoom
        if 0 <= across < width and 0 <= down < height:
            if look and (found := _shield(child, across, down)):
                return found
            if shields and child.shown:
                return child
        elif look == _ANYWHERE and (found := _shield(child, across, down)):
            return found
    return None


def _index(node: Node) -> tuple[list[Rect], list[_Entry]]:
    """List the children that can be hit, front first, with rectangles to narrow the search."""
    entries = [child._hit_entry or _entry(child) for child in reversed(node._order)]
    node._reaches = index = [entry[0] for entry in entries], entries
    return index


def _entry(node: Node) -> _Entry:
    left, top, right, bottom, zoom = 0.0, 0.0, node.width, node.height, node._zoom
    look = _INSIDE if node._order and node.clips else _NOWHERE
    if node._order and not look and (rects := [*filter(None, (node._reaches or _index(node))[0])]):
        look, inner = _ANYWHERE, rects[0].unionall(rects)
        left, top = min(left, inner.left), min(top, inner.top)
        right, bottom = max(right, inner.right), max(bottom, inner.bottom)
    if not (zoom and (look or node.shields)):
        reach = _UNREACHABLE
    elif node.pinned:
        reach = _EVERYWHERE
    else:  # the border makes up for Rect's whole numbers
        x, y = node.x + left * zoom - 2, node.y + top * zoom - 2
        reach = Rect(x, y, (right - left) * zoom + 5, (bottom - top) * zoom + 5)
    entry = reach, node, node.x, node.y, zoom, node.width, node.height, node.shields, look
    node._hit_entry = entry
    return entry
