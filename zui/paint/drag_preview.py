"""The drag preview: a picture of the widget that the player is carrying."""

from pygame import Rect

from zui.base.blits import Blit, cropped, merged, moved
from zui.base.geometry import Point
from zui.base.pixels import faded
from zui.base.pose import Pose
from zui.input.gestures import Press
from zui.paint.cutout import Cutout, Placement
from zui.paint.display_list import DisplayList
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.node import Node
from zui.tree.options import Option
from zui.tree.sense import Sense

FINGER_CLEARANCE = 14  # or the finger would hide it
LIFT = 14  # how far it sits up and to the right of the focused widget


class DragPreview(Node):
    """Follows the pointer or the focus, with a badge that says whether it would be taken."""

    verdict: Option[str | None] = Option(None)

    role = "drag"
    floating = True
    findable = False
    sense = Sense()  # it hears only the release of the press that carries it
    defaults = {"depth": -2, "pos": (0, 0)}

    def __init__(self, source: Node) -> None:
        super().__init__(size=source.rect.size)
        self._side = source.rect.size
        self._scale = source.ui.view.scale
        self._picture = _picture(source, source.rect.topleft, self._scale, True)

    def follow(self, pos: Point, finger: bool) -> None:
        """Stand at a pointer."""
        width, height = self._side
        lift = height / 2 + FINGER_CLEARANCE if finger else 0
        self.pos = pos[0] - width // 2, pos[1] - height // 2 - lift

    def rest_on(self, node: Node) -> None:
        """Hover over a widget, and leave some of it in sight."""
        self.follow((node.drawn_rect.centerx + LIFT, node.drawn_rect.centery - LIFT), False)

    def paint(self, painter: Painter, style: Style) -> None:
        if painter.scale == self._scale:
            for image, (x, y) in self._picture:
                painter.blit(faded(image, style.opacity), x, y)
        if self.verdict is not None:
            badge = style.part(self.verdict).part("badge")
            left, side = self.width - badge.width * 0.8, badge.width
            painter.skin(badge.skin, (left, -side * 0.2, side, side))
            icon = "check" if self.verdict == "accept" else "close"
            painter.icon(badge, icon, (left + 1, 1 - side * 0.2, side - 2, side - 2))

    def on_release(self, press: Press) -> None:
        if self.tree is not None and self.ui.drag.payload is not None:
            self.ui.drag.release(press)


def _picture(node: Node, origin: Point, scale: float, whole: bool) -> list[Blit]:
    """Paint a node and all that it holds, in device pixels from `origin`."""
    box = Rect([round(side * scale) for side in node.rect.move(-origin[0], -origin[1])])
    painter = Painter(node, Rect((0, 0), box.size), scale * node.transform()[2])
    (node.paint_ghost if whole else node.paint)(painter, node.appearance)
    own = painter.blits
    if painter.backdrop is not None:
        own = [(painter.backdrop[0].convert_alpha(), painter.backdrop[1]), *own]
    inner = [
        blit for child in node.layout_state.order for blit in _picture(child, origin, scale, False)
    ]
    blits = moved(own, box.x, box.y) + (cropped(inner, box) if node.clips else inner)
    pose = node.motion and node.motion.pose
    return blits if whole or not (pose and blits) else _posed(node, pose, blits, box, scale)


def _posed(node: Node, pose: Pose, blits: list[Blit], box: Rect, scale: float) -> list[Blit]:
    """The widget is carried upright, but what it holds keeps its own pose."""
    state, cutout = node.layout_state, Cutout()
    cutout.outer, cutout.subject = DisplayList(), node
    cutout.picture, (left, top) = merged(blits)
    cutout.area = Rect((left - box.x, top - box.y), cutout.picture.size)
    x, y = pose.apply(0, 0, (state.width, state.height), state.zoom)
    scale *= node.transform()[2] / (state.zoom or 1)
    place = Placement(box.x + x * scale, box.y + y * scale, pose.rotation, pose.zoom, pose.tint)
    cutout.show(place.snapped())
    return cutout.blits() if cutout.extent else []
