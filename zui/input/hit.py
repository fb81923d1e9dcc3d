"""Finding what lies under a point, in the tree as it was last laid out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import hypot

from pygame import Rect

from zui.core.node import Node
from zui.core.options import Point

FINGER_PIXELS = 44  # the least size of a finger's target, on the screen

_EVERYWHERE = Rect(-(2**29), -(2**29), 2**30, 2**30)


def hit(screen: Node, pos: Point) -> Node | None:
    """Return the frontmost, deepest node that takes pointer input at a point in UI units."""
    x, y = pos
    return _shield(screen, x, y) if 0 <= x < screen.width and 0 <= y < screen.height else None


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
    rects, children = node._reaches or _index(node)
    shift = node.shift
    scrolled = (x, y) if shift is None else (x + shift[0], y + shift[1])
    for index in reversed(Rect(scrolled, (1, 1)).collidelistall(rects)):
        child = children[index]
        if child.shown and (zoom := child._zoom):
            across, down = (x, y) if shift is not None and child.pinned else scrolled
            across, down = (across - child.x) / zoom, (down - child.y) / zoom
            inside = 0 <= across < child.width and 0 <= down < child.height
            look_within = child._order and (inside or not child.clips)
            if look_within and (found := _shield(child, across, down)) is not None:
                return found
            if inside and child.shields:
                return child
    return None


def _index(node: Node) -> tuple[list[Rect], Sequence[Node]]:
    """List the children that can be hit, with a rectangle that holds all that each can reach."""
    children = [child for child in node._order if child.shields or child._order]
    node._reaches = index = list(map(_reach, children)), children
    return index


def _reach(node: Node) -> Rect:
    if node.pinned:
        return _EVERYWHERE
    left, top, right, bottom, zoom = 0.0, 0.0, node.width, node.height, node._zoom
    if node._order and not node.clips and (rects := (node._reaches or _index(node))[0]):
        inner = rects[0].unionall(rects)
        left, top = min(left, inner.left), min(top, inner.top)
        right, bottom = max(right, inner.right), max(bottom, inner.bottom)
    # The border makes up for Rect's whole numbers.
    x, y = node.x + left * zoom - 2, node.y + top * zoom - 2
    return Rect(x, y, (right - left) * zoom + 5, (bottom - top) * zoom + 5)
