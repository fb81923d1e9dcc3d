"""The top display list, which is drawn on the target in every frame."""

from operator import attrgetter

from pygame import Rect

from zui.paint.display_list import DisplayList
from zui.paint.layer import Layer
from zui.paint.picture import Medium
from zui.paint.stack import MergedLayers, mergeable

LEAST_LAYERS = 3
STILL_FRAMES = 12  # merging costs a few frames' worth, so it waits to see what keeps moving

_level = attrgetter("level")


class Top(DisplayList):
    """Layers, and the painters of the nodes that lie in no window."""

    is_top = True

    def __init__(self) -> None:
        super().__init__()
        self.layers: dict[Layer, None] = {}
        self.exposed: list[Rect] = []  # where only kept pictures have changed
        self.inked: list[Rect] = []  # where the other items changed, in the last update
        self.for_gpu = False
        self._stack: MergedLayers | None = None
        self._placings: dict[Layer, int] = {}
        self._frames = 0

    def clear(self) -> None:
        """Forget all that it holds."""
        self.owner, self.items, self.extents, self._stack, self._placings = None, [], [], None, {}
        self.layers.clear()
        self.cropped.clear()
        self.unflushed.clear()

    def suit(self, medium: Medium) -> None:
        """Get ready for another kind of target."""
        self.medium = medium
        for layer in self.layers:
            layer.uncut()
        if self._stack is not None:
            self.collect()

    def solid(self) -> list[Rect]:
        """Return areas in which nothing behind the UI shows."""
        return [area for layer in self.layers if layer.can_merge for area in layer.solid()]

    def damage(self, area: Rect) -> None:
        if area:
            self.damaged.append(area)

    def expose(self, area: Rect) -> None:
        if area:
            self.exposed.append(area)

    def collect(self) -> None:
        self._stack = None
        super().collect()
        if flying := sorted((layer for layer in self.layers if layer.flying), key=_stacking):
            self.items += flying
            self.extents += [layer.extent for layer in flying]

    def refresh(self, area: Rect) -> None:
        """Bring the layers up to date, the innermost first, for this area of the target."""
        while self.unflushed:
            level = max(map(_level, self.unflushed))
            for layer in [each for each in self.unflushed if each.level == level]:
                changed = layer.flush()
                del self.unflushed[layer]
                for part in changed:
                    layer.outer.expose(part)
                    if self._stack is not None and layer in self._stack.layers:
                        self._stack.outdated.append(part)
        if self._stack is not None and not self._stack.catch_up():
            self.collect()
        if len(self.layers) >= LEAST_LAYERS and not self.for_gpu:
            self._merge(area)

    def _merge(self, screen: Rect) -> None:
        self._frames += 1
        if self._stack is not None or self._frames % STILL_FRAMES:
            return
        layers = mergeable(self.items, self._placings, LEAST_LAYERS)
        self._placings = {layer: layer.placings for layer in self.layers if layer.can_merge}
        if layers and screen.collidelist([layer.extent for layer in layers]) >= 0:
            stack = self._stack = MergedLayers(layers, screen, self.medium)
            self.items[self.items.index(layers[0])] = stack
            self.items = [item for item in self.items if item not in stack.layers]
            self.extents = [item.extent for item in self.items]


def _stacking(layer: Layer) -> list[int]:
    """Return a layer's place in the tree's order, which a repaint finds the same."""
    assert layer.owner is not None
    node, places = layer.owner.node, list[int]()
    while (host := node.layout_state.host) is not None:
        places.insert(0, host.layout_state.order.index(node))
        node = host
    return places
