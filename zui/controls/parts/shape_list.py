"""The shapes of a drawing, kept from frame to frame so that only a change repaints."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from pygame import Color, FRect, Surface

from zui.base import checks
from zui.base.geometry import Point, Size
from zui.paint.raster import FARTHEST, check_shape
from zui.paint.shapes import Place, Shape, ShapeCalls
from zui.tree.node import Node

EVERYWHERE = FRect(-1e30, -1e30, 2e30, 2e30)


class Shapes(ShapeCalls):
    """What a drawing shows, and what the player does to it.

    Points are in the drawing's `units`. Widths and radii are always in UI units. A drawing starts
    to take presses, or the wheel, when the program first asks about them.
    """

    def __init__(self, drawing: Node, ask: Callable[[str], Any]) -> None:
        self.items: list[Any] = []
        self.bounds: list[FRect] = []  # round each item's points
        self.reach = 0.0  # how far from its points any of them paints, in UI units
        self._drawing, self._ask, self._count = drawing, ask, 0

    def clear(self) -> None:
        """Start again. Drawing the same shapes as before repaints nothing."""
        self._count = 0

    def trim(self) -> None:
        """Drop what has not been drawn again since `clear`."""
        if self._count < len(self.items):
            del self.items[self._count :], self.bounds[self._count :]
            self._drawing.repaint()

    def add_shape(self, shape: Shape) -> None:
        try:
            is_same = self.items[self._count] == shape
        except (IndexError, ValueError):  # an array has no plain answer
            is_same = False
        if not is_same:
            self._take(shape)
        self._count += 1

    def sprite(self, sprite: str | Surface, box: Iterable[float], frame: int = 0) -> None:
        """Draw a sprite, or a Surface that does not change, stretched to (x, y, width, height)."""
        x, y, width, height = box
        corners = (x, y), (x + width, y + height)
        self._add(("sprite", sprite, corners, frame), corners)

    def text(self, caption: Any, pos: Place, anchor: Any = "center", style: Any = None) -> None:
        """Write a caption with its `anchor` at a point, in a label's style."""
        self._add(("text", checks.text(caption), (tuple(pos),), checks.anchor(anchor), style), ())

    @property
    def size(self) -> Size:
        """The room inside the padding, in UI units, as of the last layout."""
        return self._drawing.content[2:]

    @property
    def hover(self) -> Point | None:
        """Where the pointer is, while it is over the drawing."""
        return self._ask("hover")  # type: ignore[no-any-return]

    @property
    def clicked(self) -> Point | None:
        """For one frame, where a click or a tap landed. Drags are left to what lies round it."""
        return self._ask("clicked")  # type: ignore[no-any-return]

    @property
    def pressed(self) -> Point | None:
        """For one frame, where a press began."""
        return self._ask("pressed")  # type: ignore[no-any-return]

    @property
    def held(self) -> Point | None:
        """Where the press is now, from its first frame to its last, even outside the drawing."""
        return self._ask("held")  # type: ignore[no-any-return]

    @property
    def dragged(self) -> FRect | None:
        """The box from where the press began to where it is now."""
        return self._ask("dragged")  # type: ignore[no-any-return]

    @property
    def released(self) -> Point | None:
        """For one frame, where the player let go."""
        return self._ask("released")  # type: ignore[no-any-return]

    @property
    def wheel(self) -> float:
        """The notches that the wheel has turned in this frame. Up is positive."""
        return self._ask("wheel") or 0

    def _take(self, shape: Shape) -> None:
        """Keep a copy of a shape, which no change in place can reach."""
        check_shape(shape)
        kind, color, points, width, numbers = shape
        color = tuple(color) if isinstance(color, list | Color) else color
        kept = kind, color, tuple(map(tuple, points)), width, numbers
        if self.items[self._count : self._count + 1] != [kept]:
            if self._drawing.tree is not None:
                self._drawing.stylesheet.color(color)
            self.reach = max(self.reach, min(float(width + sum(numbers[:1])), FARTHEST))
            self._replace(kept, EVERYWHERE if kind == "curve" else bounds_of(kept[2]))

    def _add(self, item: Any, points: Sequence[Point]) -> None:
        if self.items[self._count : self._count + 1] != [item]:
            self._replace(item, bounds_of(points))
        self._count += 1

    def _replace(self, item: Any, bounds: FRect) -> None:
        place = slice(self._count, self._count + 1)
        self.items[place], self.bounds[place] = [item], [bounds]
        self._drawing.repaint()


def bounds_of(points: Sequence[Sequence[float]]) -> FRect:
    """Return a rectangle that holds the points, with a rim for FRect's coarse numbers."""
    if not points:
        return EVERYWHERE
    across, down = zip(*points, strict=True)
    left, top, right, bottom = map(float, (min(across), min(down), max(across), max(down)))
    rim = (abs(left) + abs(top) + abs(right) + abs(bottom)) * 1e-6 + 1e-30
    box = FRect(left - rim, top - rim, right - left + 2 * rim, bottom - top + 2 * rim)
    return box if rim < 1e24 else EVERYWHERE
