"""The top display list, which is drawn on the target in every frame."""

from pygame import Rect

from zui.paint.display_list import DisplayList
from zui.paint.layer import Layer
from zui.paint.stack import MergedLayers, mergeable

LEAST_LAYERS = 3
STILL_FRAMES = 12  # merging costs a few frames' worth, so it waits to see what keeps moving


class Top(DisplayList):
    """Layers, and the painters of the nodes that lie in no window."""

    is_top = True

    def __init__(self) -> None:
        super().__init__()
        self.layers: dict[Layer, None] = {}
        self.unflushed: dict[Layer, None] = {}
        self._stack: MergedLayers | None = None
        self._placings: dict[Layer, int] = {}
        self._frames = 0

    def collect(self) -> None:
        self._stack = None
        super().collect()

    def flush(self, area: Rect) -> None:
        """Bring the layers up to date, for this area of the target."""
        if self._stack is not None and not self._stack.intact():
            self.collect()
        while self.unflushed:
            layer, _ = self.unflushed.popitem()
            self.damaged += (changed := layer.flush())
            if self._stack is not None and layer in self._stack.layers:
                for part in changed:
                    self._stack.refresh(part)
        if len(self.layers) >= LEAST_LAYERS:
            self._merge(area)

    def _merge(self, screen: Rect) -> None:
        self._frames += 1
        if self._stack is not None or self._frames % STILL_FRAMES:
            return
        layers = mergeable(self.items, self._placings, LEAST_LAYERS)
        self._placings = {layer: layer.placings for layer in self.layers if layer.at_rest}
        if layers and screen.collidelist([layer.extent for layer in layers]) >= 0:
            stack = self._stack = MergedLayers(layers, screen)
            self.items[self.items.index(layers[0])] = stack
            self.items = [item for item in self.items if item not in stack.layers]
            self.extents = [item.extent for item in self.items]
