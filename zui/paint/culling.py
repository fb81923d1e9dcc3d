"""Which children of a scroll area's content lie too far out of view to need a painter."""

from zui.paint.display_list import ScrollList
from zui.paint.frames import frames_of
from zui.paint.kept import KeptPainter
from zui.tree.node import Node

FEW = 6  # so few children are not worth looking through


def far_children(painter: KeptPainter) -> dict[Node, bool]:
    """Return the children to leave unpainted, as keys. Each is known to draw only near its box."""
    order, (area, x, y, scale, _, _) = painter.node.layout_state.order, frames_of(painter)[0]
    if not painter.node.paints_children:
        return dict.fromkeys(order, True)
    if len(order) <= FEW or not scale or not isinstance(area, ScrollList):
        return {}
    near, known = area.near, painter.far
    left, right = (near.left - x) / scale, (near.right - x) / scale
    top, bottom = (near.top - y) / scale, (near.bottom - y) / scale
    return {
        node: True
        for node in order
        if (
            (box := node.layout_state).y > bottom
            or box.y + box.height * box.zoom < top
            or box.x > right
            or box.x + box.width * box.zoom < left
        )
        and not node.pinned
        and (not (box.spills or node.motion) or known.get(node) or _stays_inside(node))
    }


def _stays_inside(node: Node) -> bool:
    """Return whether a node and all that it holds are drawn within its box."""
    if node.motion is not None and (
        node.glide or node.rotation or node.zoom != 1 or node.offset != (0, 0)
    ):
        return False
    state = node.layout_state
    width, height = state.width + 1, state.height + 1
    for child in state.order if state.spills and not node.clips else ():
        box = child.layout_state
        if not (
            -1 <= box.x <= width - box.width * box.zoom
            and -1 <= box.y <= height - box.height * box.zoom
        ) or ((box.order or child.motion is not None) and not _stays_inside(child)):
            return False
    return True
