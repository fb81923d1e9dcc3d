"""Where focus goes: the order of Tab, and the neighbour in a direction."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from math import dist, inf
from typing import TYPE_CHECKING, Any

from pygame import Rect

from zui.layout.state import local_vector, transform, upright_rect

if TYPE_CHECKING:
    from zui.tree.node import Node

DIRECTIONS = {"left": (0, -1), "right": (0, 1), "up": (1, -1), "down": (1, 1)}  # axis and sign
DRIFT_COST = 3  # a step sideways counts as this many steps ahead
ROUNDING = 2  # by which rectangles may differ from the boxes that they are made of


class Spot:
    """Where focus was, in enough detail to find a neighbour once the node is gone."""

    def __init__(self, node: Node) -> None:
        self.lineage, self.rect = tuple(node.lineage()), node.drawn_rect

    def nearest(self, root: Node, allowed: Callable[[Node], bool]) -> Node | None:
        """Return the node that was here, else its nearest neighbour, else the front window's."""
        for node in self.lineage:
            target = None
            if is_open_to_focus(node) and node.tree is root.tree:
                is_same = node is self.lineage[0] and allowed(node)
                target = node if is_same else nearest(node, self.rect, allowed)
                if target is None and node.is_window and allowed(node):
                    target = node
            elif node.is_window:
                windows = [n for n in root.walk() if n.is_window and n.usable and allowed(n)]
                front = max(windows, key=lambda window: window.layout_state.raised, default=None)
                target = front and next(filter(allowed, focusables(front)), None)
            if target is not None:
                return target
        return None


def up_to_popup(node: Node | None) -> Iterator[Node]:
    """Yield a node and its ancestors, and stop at the popup or modal that holds it, if any."""
    while node is not None:
        yield node
        node = None if node.floating else node.parent


def menu_of(node: Node) -> Node | None:
    """Return the innermost container with `menu=True` that holds a node, short of a popup."""
    if node.tree is None or not node.tree.has_menus:
        return None
    return next((each for each in up_to_popup(node) if each.menu is True), None)


def is_open_to_focus(node: Node) -> bool:
    """Return whether a node shows and is enabled, or is a disabled line of an enabled menu."""
    return node.shown and (node.active or ((menu := menu_of(node)) is not None and menu.active))


def focusables(node: Node) -> Iterator[Node]:
    """Yield the nodes that can take focus, from `node` down in reading order, but no popups."""
    if node.shown and (node.active or is_open_to_focus(node)):
        if node.can_focus():
            yield node
        for child in node.children:
            if not child.floating:
                yield from focusables(child)


def nearest(scope: Node, rect: Rect, allowed: Callable[[Node], bool]) -> Node | None:
    """Return the focusable node in `scope` that is closest to `rect`, the later one on a tie."""
    inner = [node for node in focusables(scope) if node is not scope and allowed(node)]
    return min(reversed(inner), key=lambda node: _distance(rect, node.drawn_rect), default=None)


def destination(node: Node, direction: str, allowed: Callable[[Node], bool]) -> Node | None:
    """Return where a direction leads: as `neighbors` says, round a menu, or to the neighbour."""
    menu, axis = menu_of(node), DIRECTIONS[direction][0]
    for scope in up_to_popup(node):
        keys: Mapping[Any, object] = scope.neighbors or {}
        if direction in keys or scope is menu or scope.floating or scope.parent is None:
            found = neighbour(node, direction, allowed, scope)
            if found is None and direction in keys:
                found = node if keys[direction] is None else _named(node, keys[direction], allowed)
            if found is None and scope is menu and axis in _axes(scope):
                found = _far_end(scope, node, direction, allowed)
            if found is not None:
                return found
    return menu and _far_end(menu, node, direction, allowed)


def _axes(menu: Node) -> tuple[int, ...]:
    """Return the axes that a menu's lines run along. What is no row or grid counts as a column."""
    return (0, 1) if menu.flow.has_lines else (0,) if menu.flow.axis == 0 else (1,)


def _named(node: Node, key: object, allowed: Callable[[Node], bool]) -> Node | None:
    """Return the control for the nearest node that is, or has, this key or else this caption."""
    for scope in up_to_popup(node):
        named = [each for each in scope.walk() if each is key or each.key == key]
        named = named or [each for each in scope.walk() if each.caption == key]
        controls = (control for each in named for control in focusables(each))
        if (found := next(filter(allowed, controls), None)) is not None:
            return found
    return None


def _far_end(
    menu: Node, node: Node, direction: str, allowed: Callable[[Node], bool]
) -> Node | None:
    """Return the line at the other end of a menu. In a grid it is in the same row or column."""
    (axis, sign), rect = DIRECTIONS[_turned(direction, menu)], upright_rect(node, menu)
    is_along = _axes(menu) == (axis,)
    costs = {
        each: (-back, drift)
        for each in filter(allowed, focusables(menu))
        if (back := _gap(rect, upright_rect(each, menu), axis, -sign)) > -rect[axis + 2] / 2
        if not (drift := _apart(rect, upright_rect(each, menu), 1 - axis)) or is_along
    }
    end = min(costs, key=costs.__getitem__, default=None)
    for each in up_to_popup(end) if axis else ():  # a list has yet to build the row at its end
        is_list = each.places_children and each.shift is not None and menu.holds(each)
        if is_list and each.on_action("first_row" if sign > 0 else "last_row"):
            return each.focus_manager.usable
    return end


def neighbour(
    node: Node, direction: str, allowed: Callable[[Node], bool], within: Node
) -> Node | None:
    """Return where the eye expects focus to go. It is `node` itself if an area scrolled instead.

    The search widens one container at a time, so focus stays in its column, grid or window for as
    long as there is somewhere to go in it.
    """
    branch = node
    left_areas: list[Node] = []  # the scroll areas that the search has left
    while branch is not within and (parent := branch.parent) is not None:
        way = _turned(direction, parent)
        (axis, sign), own = DIRECTIONS[way], upright_rect(branch, parent)
        rect = upright_rect(node, parent)
        for area in left_areas:
            rect = rect.clamp(upright_rect(area, parent))
        best, least = None, (inf, inf, inf, 0)
        for distance, place, sibling in _ahead_of(rect, parent, axis, sign):
            if sibling is branch or sibling.floating:
                continue
            in_flow = not (
                sibling.layout_state.is_loose or branch.layout_state.is_loose or branch.pinned
            )
            along = in_flow and parent.flow.axis == axis
            if in_flow and parent.flow.axis == 1 - axis:
                continue
            if ((distance, 0) if along else (0, distance)) > least:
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
                cost = rank, abs(ahead) + DRIFT_COST * drift, off_centre, place
                if cost < least and allowed(candidate) and _in_view(candidate, parent):
                    best, least = candidate, cost
        if best is not None:
            return best
        if parent.shift is not None and parent.on_action(f"scroll_{way}"):
            return node
        left_areas += [parent] if parent.shift is not None else []
        branch = parent
    return None


def _ahead_of(rect: Rect, parent: Node, axis: int, sign: int) -> list[tuple[float, int, Node]]:
    """Return how near each child may be, its place and the child, but for those wholly behind."""
    *corner, zoom = transform(parent)
    origin, found = corner[axis] - (parent.shift or (0, 0))[axis] * zoom, []
    low, high = rect[axis] - origin, rect[axis] + rect[axis + 2] - origin
    for place, child in enumerate(parent.children):
        box = child.layout_state
        start, length = (box.y, box.height) if axis else (box.x, box.width)
        start, end = start * zoom, (start + length * box.zoom) * zoom
        if child.motion is not None or child.pinned or (box.spills and not child.clips):
            found.append((-inf, place, child))
        elif end > low if sign > 0 else start < high:
            found.append(((start - high if sign > 0 else low - end) - ROUNDING, place, child))
    return sorted(found)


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
