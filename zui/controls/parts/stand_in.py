"""Decides when a view that is being zoomed shows its last picture in place of its widgets."""

from math import inf

from zui.paint.still import Still
from zui.tree.node import Node

SMOOTH_STEP = 0.1  # a zoom by less than this fraction is part of a longer one
REST_SECONDS = 0.12  # after a zoom, until the widgets are painted sharp again
LEAST_STRETCH, MOST_STRETCH = 0.6, 2.5  # beyond these they are painted again in mid-zoom


class StandIn:
    """Stretches a `still` while a zoom goes on. A single jump is painted sharp at once."""

    def __init__(self, view: Node, world: Node) -> None:
        self.still = Still()
        self._view, self._world = view, world
        self._zoomed_at = -inf

    def before_zoom(self, zoom: float) -> None:
        """Choose between the still and the widgets, just before the world takes a new scale."""
        view, world, time = self._view, self._world, self._view.ui.time
        is_smooth = 0 < abs(zoom / world.scale - 1) < SMOOTH_STEP
        goes_on, self._zoomed_at = is_smooth or time - self._zoomed_at < REST_SECONDS, time
        has_picture = not view.paints_children
        painter, content = view.paint_state, world.paint_state
        if goes_on and not has_picture and content and content.scale and painter.scroller.extent:
            self.still.take(painter, content)
            has_picture = True
        self.show(has_picture and LEAST_STRETCH < zoom / self.still.zoom < MOST_STRETCH)

    def tick(self) -> bool:
        """Bring the widgets back once the zoom has stopped, and return whether it still shows."""
        view = self._view
        if not view.paints_children and view.ui.time - self._zoomed_at >= REST_SECONDS:
            self.show(False)
        return not view.paints_children

    def show(self, is_on: bool) -> None:
        """Show the still, or the widgets."""
        view = self._view
        if is_on == view.paints_children and view.tree is not None:
            view.paints_children = view.cached = not is_on  # a layer would be one more copy
            view.tree.reordered[view] = view.tree.moved[view] = None
            view.keep_ticking()
        view.repaint()
