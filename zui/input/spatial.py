"""Where focus goes: the order of Tab, and the neighbour in a direction."""

from __future__ import annotations

from collections.abc import Iterator
from math import dist
from typing import TYPE_CHECKING

from pygame import Rect

from zui.layout.state import local_vector, upright_rect

if TYPE_CHECKING:
    from zui.tree.node import Node

DIRECTIONS = {"left": (0, -1), "right": (0, 1), "up": (1, -1), "down": (1, 1)}  # axis and sign
DRIFT_COST = 3  # a step sideways counts as this many steps ahead


def focusables(node: Node) -> Iterator[Node]:
    """Yield the nodes that can take focus, from `node` down in reading order, but no popups."""
    if node.shown and node.active:
        if node.can_focus():
            yield node
        for child in node.children:
            if not child.floating:
                yield from focusables(child)


def nearest(scope: Node, rect: Rect) -> Node | None:
    """Return the focusable node in `scope` that is closest to `rect`, the later one on a tie."""
    later_first = reversed([node for node in focusables(scope) if node is not scope])
    return min(later_first, key=lambda node: _distance(rect, node.drawn_rect), default=None)


def neighbour(node: Node, direction: str) -> Node | None:
    """Return where the eye expects focus to go. It is `node` itself if an area scrolled instead.

    The search widens one container at a time, so focus stays in its column, grid or window for as
    long as there is somewhere to go in it.
    """
    branch = node
    left_areas: list[Node] = []  # the scroll areas that the search has left
    while not branch.floating and (parent := branch.parent) is not None:
        way = _turned(direction, parent)
        (axis, sign), own = DIRECTIONS[way], upright_rect(branch, parent)
        rect = upright_rect(node, parent)
        for area in left_areas:
            rect = rect.clamp(upright_rect(area, parent))
        best, least = None, (0.0, 0.0, 0.0)
        for sibling in parent.children:
            if sibling is branch or sibling.floating:
                continue
            in_flow = not (
                sibling.layout_state.is_loose or branch.layout_state.is_loose or branch.pinned
            )
            along = in_flow and parent.flow.axis == axis
            if in_flow and parent.flow.axis == 1 - axis:
                continue
            # Along a row or column, the next child wins however far to the side its controls are.
            beside = upright_rect(sibling, parent)
            rank = _gap(rect, beside, axis, sign) if along else 0
            is_next = (beside.center[axis] - own.center[axis]) * sign > 0  # even if they overlap
            for candidate in focusables(sibling):
                other = beside if candidate is sibling else upright_rect(candidate, parent)
                ahead, drift = _gap(rect, other, axis, sign), _apart(rect, other, 1 - axis)
                behind = ahead < -min(rect[axis + 2], other[axis + 2]) / 2
                if behind and not (along and is_next):
                    continue
                if drift and in_flow and axis == 0 and parent.flow.has_lines:
                    continue
                off_centre = abs(rect.center[1 - axis] - other.center[1 - axis])
                cost = rank, abs(ahead) + DRIFT_COST * drift, off_centre
                if (best is None or cost < least) and _in_view(candidate, parent):
                    best, least = candidate, cost
        if best is not None:
            return best
        if parent.shift is not None and parent.on_action(f"scroll_{way}"):
            return node
        left_areas += [parent] if parent.shift is not None else []
        branch = parent
    return None


def _turned(direction: str, node: Node) -> str:
    """Return which of a node's own directions is drawn nearest to one on the screen."""
    axis, sign = DIRECTIONS[direction]
    own = local_vector(node, (0, sign) if axis else (sign, 0))
    ahead = {name: own[axis] * sign for name, (axis, sign) in DIRECTIONS.items()}
    return max(ahead, key=ahead.__getitem__) if any(own) else direction


def _gap(rect: Rect, other: Rect, axis: int, sign: int) -> float:
    first, second = (rect, other) if sign > 0 else (other, rect)
    return second[axis] - first[axis] - first[axis + 2]


def _apart(rect: Rect, other: Rect, axis: int) -> float:
    return max(_gap(rect, other, axis, 1) + 1, _gap(rect, other, axis, -1) + 1, 0)


def _distance(rect: Rect, other: Rect) -> tuple[float, float]:
    return _apart(rect, other, 0) + _apart(rect, other, 1), dist(rect.center, other.center)


def _in_view(node: Node, scope: Node) -> bool:
    """Focus enters a scrolled area on a control that shows, if the area shows any."""
    for each in node.lineage():
        if each is scope:
            break
        if each.shift is not None and not each.drawn_rect.colliderect(node.drawn_rect):
            return not any(
                each.drawn_rect.colliderect(other.drawn_rect) for other in focusables(each)
            )
    return True
