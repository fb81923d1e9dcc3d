"""Overlapping windows that stand still, merged so that each pixel is put on the target once."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from pygame import BLEND_PREMULTIPLIED, SRCALPHA, Rect, Surface

from zui.base.blits import cropped
from zui.base.rects import joined, without
from zui.paint.display_list import Drawable
from zui.paint.layer import Layer
from zui.paint.picture import ALIGN, Medium, aligned, narrowed, widened

_placings_of = attrgetter("placings")


class MergedLayers:
    """Holds the pixels that some layer covers wholly, and so are the same over any background.

    Round those the layers are blended as ever, which makes the result exact.
    """

    is_even = False

    def __init__(self, layers: Sequence[Layer], screen: Rect, medium: Medium) -> None:
        self.layers, skew = layers, medium.skew % ALIGN
        self._placings = [*map(_placings_of, layers)]
        self._extents = [layer.extent for layer in layers]
        self.extent = self._extents[0].unionall(self._extents).clip(screen)
        covered: list[Rect] = []
        for layer in layers:
            covered += without(map(screen.clip, layer.solid()), covered)
        in_memory = joined([area.move(skew, 0) for area in covered])
        if shadowed := any(layer.cut()[1] for layer in layers):
            in_memory = joined(narrowed(in_memory))
        covered = [area.move(-skew, 0) for area in in_memory]
        # It starts at the target's corner, so that the layers draw on it unchanged.
        size = screen.right // ALIGN * ALIGN + 2 * ALIGN, self.extent.bottom
        memory = Surface(size, SRCALPHA if medium.has_alpha else 0, 32)
        self._picture = memory.subsurface(skew, 0, screen.right, memory.height)
        self._copies = [
            (memory.subsurface(area), (area.x - skew, area.y)) for area in aligned(in_memory)
        ]
        for piece, _ in self._copies:
            piece.set_alpha(None)  # so that a blit does not blend
        self._edges = [
            piece
            for layer in layers
            for area in without(
                [(widened(layer.extent) if shadowed else layer.extent).clip(screen)], covered
            )
            for piece in cropped([layer.live()], area)
        ]
        self._edge_areas = [Rect(at, image.size) for image, at in self._edges]
        # A thin view of a wide picture is slow to read, so each edge is blended from a copy.
        self._blends = self._edges.copy()
        self.outdated: list[Rect] = []  # where a layer has been repainted since
        self._refresh(self.extent)

    def catch_up(self) -> bool:
        """Merge anew what is outdated. Return False if a layer has moved or changed shape."""
        if [*map(_placings_of, self.layers)] != self._placings:
            return False
        while self.outdated:
            self._refresh(self.outdated.pop())
        return True

    def _refresh(self, area: Rect) -> None:
        self._picture.set_clip(area)
        for index in area.collidelistall(self._extents):
            self.layers[index].draw(self._picture, area, 0, 0)
        for index in area.collidelistall(self._edge_areas):
            image, at = self._edges[index]
            self._blends[index] = image.copy(), at

    def draw(self, surface: Surface, area: Rect, dx: int, dy: int) -> None:
        """Put every layer on the target."""
        surface.fblits(self._copies)
        surface.fblits(self._blends, BLEND_PREMULTIPLIED)


def mergeable(items: Sequence[Drawable], placings: dict[Layer, int], least: int) -> list[Layer]:
    """Return the longest run of layers that have kept these `placings`, if `least` overlap."""
    shown = [item for item in items if item.extent]
    runs = groupby(
        shown, lambda item: isinstance(item, Layer) and placings.get(item) == item.placings
    )
    longest = max((list(run) for still, run in runs if still), key=len, default=[])
    layers = [layer for layer in longest if isinstance(layer, Layer)]
    extents = [layer.extent for layer in layers]
    overlapping = sum(len(extent.collidelistall(extents)) > 1 for extent in extents)
    return layers if overlapping >= least else []
