"""Ghosts: the last pictures of a widget that has left the tree, on their way out."""

from collections.abc import Iterator
from itertools import groupby

from pygame import Rect

from zui.base.geometry import Point
from zui.base.pixels import blank
from zui.base.pose import Pose, TransitionName, multiplied
from zui.paint.cutout import Cutout, Placement
from zui.paint.display_list import Drawable, Frame
from zui.paint.kept import KeptPainter
from zui.paint.picture import BORDER
from zui.paint.transitions import pose_at


class Ghost:
    """Stands among its parent's children where the widget stood. It is no node, so takes no input.

    Points are in pixels from the origin of the frame that the widget had.
    """

    def __init__(
        self,
        painter: KeptPainter,
        frame: Frame,
        view: Rect,
        transition: TransitionName,
        ends: float,
        seconds: float,
    ) -> None:
        """Take pictures of the part of a widget that lies in `view`."""
        display_list, x, y, self._scale, _, _ = frame
        self.transition, self.ends, self.seconds = transition, ends, seconds
        self.index = 0  # how many of its parent's children lie behind it
        self.pieces = list(_pieces(display_list.gathered([painter]), view))
        self._places = [
            piece.placement._replace(x=piece.placement.x - x, y=piece.placement.y - y)
            for piece in self.pieces
        ]
        across, down = _middle(painter, view)
        self._middle = across - x, down - y
        for piece in self.pieces:
            piece.outer, piece.subject = display_list, painter.node

    def show(self, frame: Frame, time: float) -> None:
        """Take the pose for a time, in the frame that the parent now gives its children."""
        pose = pose_at(self.transition, (self.ends - time) / self.seconds)
        for piece, place in zip(self.pieces, self._places, strict=True):
            piece.outer = frame[0]
            piece.show(self._placed(place, pose, frame))

    def _placed(self, place: Placement, pose: Pose, frame: Frame) -> Placement:
        _, left, top, scale, clip, _ = frame
        grown, zoom, (x, y) = scale / (self._scale or 1), pose.zoom[0], self._middle
        return Placement(
            left + (x + (place.x - x) * zoom) * grown + pose.offset[0] * scale,
            top + (y + (place.y - y) * zoom) * grown + pose.offset[1] * scale,
            place.rotation,
            (place.zoom[0] * zoom * grown, place.zoom[1] * zoom * grown),
            multiplied(place.tint, pose.tint),
            clip,
        ).snapped()


def _middle(painter: KeptPainter, view: Rect) -> Point:
    """Return where the middle of what shows of a widget lies, in its outer display list."""
    box = painter.box if painter.layer else painter.placed.clip(view)
    x, y = box.x + box.w / 2, box.y + box.h / 2
    return (x, y) if painter.layer is None else painter.layer.placement.point(x, y)


def _pieces(items: list[Drawable], view: Rect) -> Iterator[Cutout]:
    """Keep the pictures that there are, and draw each run of items between them on a new one."""
    shown = (item for item in items if item.extent.colliderect(view))
    for kept, run in groupby(shown, lambda item: item if isinstance(item, Cutout) else None):
        piece = Cutout()
        if isinstance(kept, Cutout):
            kept.flatten()
            piece.picture, piece.area, piece.crisp = kept.picture, kept.area, kept.crisp
            piece.placement, piece.key, piece.repainted = kept.placement, kept.key, kept.repainted
        else:
            drawn = list(run)
            area = drawn[0].extent.unionall([item.extent for item in drawn]).clip(view)
            piece.area = area.inflate(2 * BORDER, 2 * BORDER)
            piece.picture = blank(*piece.area.size)
            for item in drawn:
                item.draw(piece.picture, area, -piece.area.x, -piece.area.y)
        yield piece
