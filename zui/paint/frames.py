"""Where on the target each painter draws, and which of them keep a picture of their own."""

from math import floor

from pygame import Rect

from zui.base.geometry import Point
from zui.base.limits import picture_size
from zui.base.pose import AT_REST, UNTINTED, multiplied
from zui.base.rects import FURTHEST, bounded
from zui.layout.state import LayoutState, to_screen, transform
from zui.paint.cutout import Placement
from zui.paint.display_list import DisplayList, Frame
from zui.paint.kept import KeptPainter
from zui.paint.motions import Sighting, sighted
from zui.paint.picture import LONGEST_LAYER
from zui.tree.node import Node

MOST_ROUNDING = 1.5  # pixels by which a parent falls short, once it has been kept inside its own


def wants_layer(node: Node, frame: Frame, screen: Rect) -> bool:
    """Return whether a node is drawn on a picture of its own.

    The outermost cached node is, and so is one with a pose, or one that fades its children.
    A huge one is only if it has to be.
    """
    display_list, _, _, scale, clip, _ = frame
    state, motion = node.layout_state, node.motion
    if motion is not None and (motion.flying or (motion.pose or AT_REST).needs_picture):
        return True
    is_outermost = node.cached and display_list.is_top and clip is None
    if not (is_outermost or (motion and motion.pose) or (node.opacity != 1 and state.order)):
        return False
    width, height = state.width * scale * state.zoom, state.height * scale * state.zoom
    is_small = width * height < screen.w * screen.h / 2
    return width <= LONGEST_LAYER >= height and (is_outermost or is_small)


def place(painter: KeptPainter, frame: Frame) -> None:
    """Give a painter its device pixels."""
    node, layer = painter.node, painter.layer
    state, motion = node.layout_state, node.motion
    _, x, y, outer_scale, clip, opacity = frame
    # Rounding each offset alone keeps a picture the same wherever its parent goes.
    left, top = floor(state.x * outer_scale + 0.5), floor(state.y * outer_scale + 0.5)
    x, y = x + left, y + top
    scale, opacity = outer_scale * state.zoom, opacity * node.opacity
    if layer is not None:
        tint = UNTINTED if opacity == 1 else (1, 1, 1, opacity)
        placement = Placement(x, y, 0, (1, 1), tint, clip)
        if motion is not None:
            placement, scale = _posed(node, placement, outer_scale), outer_scale * motion.painted_at
        layer.scale = state.zoom
        layer.move(placement)
        x, y, clip, opacity = 0, 0, None, 1
    elif motion is not None and (pose := motion.pose) is not None:
        x, y = x + round(pose.offset[0] * outer_scale), y + round(pose.offset[1] * outer_scale)
        opacity *= pose.tint[3] * all(pose.zoom)
    width, height = floor(state.width * scale + 0.5), floor(state.height * scale + 0.5)
    if scale % 1 and scale == outer_scale and not (state.is_loose or node.stateless):
        width, height = _kept_inside(state, (left, top, width, height))
    if layer is not None:
        picture_size((width, height), node)
    if not (-FURTHEST < x < FURTHEST > width and -FURTHEST < y < FURTHEST > height):
        x, y, width, height = bounded(x, y, width, height)
    if not painter.place(x, y, (width, height), scale, clip, opacity):
        node.tree.stale[node] = None  # type: ignore[union-attr]
    if painter.scroller is not None:
        view, inner = painter.pixels(node.view).move(painter.x, painter.y), frames_of(painter)[1][4]
        scroll(painter, view if inner is None else view.clip(inner))


def _kept_inside(state: LayoutState, box: tuple[int, int, int, int]) -> tuple[int, int]:
    """Return a size that rounding has not pushed past its parent's edge, where a clip may be."""
    left, top, width, height = box
    if (host := state.host) is not None:
        outer = host.paint_state
        right, bottom = outer.box.size
        if host.shift is not None:
            right, bottom = outer.pixels(host.view).right, FURTHEST
        if left + width > right > (state.x + state.width) * outer.scale - MOST_ROUNDING:
            width = max(right - left, 0)
        if top + height > bottom > (state.y + state.height) * outer.scale - MOST_ROUNDING:
            height = max(bottom - top, 0)
    return width, height


def frames_of(painter: KeptPainter) -> tuple[Frame, Frame]:
    """Return where a node's children are drawn: those that scroll, and the pinned ones."""
    if painter.frames is None:
        x, y, scale, clip = painter.x, painter.y, painter.scale, painter.clip
        if painter.node.clips and painter.node.parent is not None:  # the target clips the screen
            clip = painter.placed if clip is None else painter.placed.clip(clip)
        fixed = painter.display_list, x, y, scale, clip, painter.opacity
        scrolled = painter.scroller and (painter.scroller, 0, 0, scale, None, painter.opacity)
        painter.frames = scrolled or fixed, fixed
    return painter.frames


def scroll(painter: KeptPainter, view: Rect) -> None:
    """Show a scroll area's children through a view, as far along as it has scrolled."""
    assert painter.scroller is not None and painter.node.shift is not None
    (across, down), box, scale = painter.node.shift, painter.placed, painter.scale
    area, tree = painter.scroller, painter.node.tree
    if area.show(view, box.x - round(across * scale), box.y - round(down * scale), scale):
        assert tree is not None
        while area.cropped:
            other = area.cropped.popitem()[0]
            if other.node.paint_state is other:
                tree.reordered[other.node] = tree.stale[other.node] = None


def flight_frame(node: Node, screen: Frame) -> Frame:
    """Return a frame that lies where a node's own does, but unclipped and on the target."""
    (top, left, above, scale, _, _), host = screen, node.layout_state.host
    assert host is not None
    across, down = (0, 0) if node.pinned else host.shift or (0, 0)
    x, y = to_screen(host, (-across, -down))
    x, y = left + floor(x * scale + 0.5), above + floor(y * scale + 0.5)
    return top, x, y, scale * transform(host)[2], None, 1


def sighting(painter: KeptPainter, screen: Frame, frame: int) -> Sighting:
    """Return how a node was last drawn. It may have left the tree since."""
    _, left, top, scale, _, _ = screen
    box, sides = painter.placed, []
    for side in (box.left, box.right):
        x, y = _on_target(painter.display_list, (side, box.y + box.h / 2))
        sides.append(((x - left) / scale, (y - top) / scale))
    return sighted(sides[0], sides[1], frame)


def _on_target(display_list: DisplayList, point: Point) -> Point:
    while not display_list.is_top:
        point, display_list = display_list.to_outer(point), display_list.outer
    return point


def _posed(node: Node, at_rest: Placement, scale: float) -> Placement:
    state, motion = node.layout_state, node.motion
    assert motion is not None
    pose, painted_at = motion.pose or AT_REST, motion.painted_at
    x, y = pose.apply(0, 0, (state.width, state.height), state.zoom)
    return Placement(
        at_rest.x + x * scale,
        at_rest.y + y * scale,
        pose.rotation,
        (pose.zoom[0] * state.zoom / painted_at, pose.zoom[1] * state.zoom / painted_at),
        multiplied(at_rest.tint, pose.tint),
        at_rest.clip,
    ).snapped()
