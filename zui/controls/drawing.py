"""The drawing: shapes that take part in the layout, and report the pointer in their own units."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import isfinite
from typing import TYPE_CHECKING, Any, Generic, Self, Unpack

from pygame import FRect, Rect, Surface

from zui.base import checks
from zui.base.geometry import Box, Point, Size
from zui.base.pose import corners, hull
from zui.build.calls import call_site
from zui.controls.bases.keywords import N
from zui.controls.parts.crosshair import Crosshair
from zui.controls.parts.shape_list import Shapes, bounds_of
from zui.input.gestures import Press
from zui.input.spatial import up_to_popup
from zui.layout.state import invalidate_hits
from zui.paint.mosaic import Mosaic
from zui.paint.painter import Painter
from zui.paint.raster import shape_blits
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.keywords import SizeLike, UnsizedOptions
from zui.tree.node import Node
from zui.tree.options import ConvertingOption, Option
from zui.tree.sense import CONTROL


class DrawingOptions(UnsizedOptions, Generic[N], total=False):
    """The options of every widget, and those of `Drawing`."""

    units: Sequence[float] | None
    callback: Callable[[N], object] | None


NATURAL_SIZE = 160, 120
LARGE = 512  # pixels; of what is longer, only the part near the view is painted
MARGIN = 0.15  # of the view, which is painted on each side of it so that scrolling need not repaint


def _edges(value: Any) -> Box:
    sides = [checks.number(each) for each in value]
    if len(sides) not in (2, 4):
        raise ValueError("Pass (width, height), or the (left, top, right, bottom) edges.")
    left, top, right, bottom = [0, 0, *sides][-4:]
    return left, top, right, bottom


def _is_large(pixels: Rect) -> bool:
    return max(pixels.size) > LARGE


class Drawing(Node):
    """Shows its `shapes`, sharp at any scale, and cut off at its edges.

    With `units` they stretch to fill it: (width, height), or the coordinates at its (left, top,
    right, bottom) edges. `callback(drawing)` hears of each press, move, release and wheel notch.
    """

    units = ConvertingOption[Box | None, Sequence[float]](None, "repaint", _edges)
    callback: Option[Callable[[Self], object] | None] = Option(None, "attached", checks.function)

    role = "drawing"
    positional = "size"
    watches_late = True

    if TYPE_CHECKING:

        def __init__(
            self, size: SizeLike = "fit", **options: Unpack[DrawingOptions[Self]]
        ) -> None: ...

    def __init__(self, first: Any = None, /, **options: Any) -> None:  # type: ignore[no-redef]
        super().__init__(first, **options)
        self.shapes = Shapes(self, self._ask)
        """What it shows. In retained code they stay until `shapes.clear()`."""
        self._asked: set[str] = set()
        self._crosshair = Crosshair(self, self._report)
        self._start: Point = (0, 0)
        self._held: Point | None = None
        self._painted = FRect()  # the part that has a picture, in its own UI units
        self._is_partial, self._mosaic = False, Mosaic()
        self._sized: Size = (0, 0)

    def _ask(self, name: str) -> Any:
        """Return one of the reports of `Shapes`, and take the input that it needs from now on."""
        if (tree := self.tree) is None:
            return None
        if name == "hover":
            pointer = self.ui.pointer if self.hovered else None
            return pointer and self.to_units(self.to_local(pointer))
        if name not in self._asked:
            self._listen(name)
        if name not in ("held", "dragged"):
            return tree.announced(self, name)
        point = self._held or tree.announced(self, "released")
        if point is None or name == "held":
            return point
        box = FRect(self._start, (point[0] - self._start[0], point[1] - self._start[1]))
        box.normalize()
        return box

    def to_units(self, local: Point) -> Point:
        """Convert a point from its top left, in UI units, to the units of its shapes."""
        x, y, across, down = self._mapping()
        return (local[0] - x) / across, (local[1] - y) / down

    def attached(self) -> None:
        self.keep_watching()
        if self.callback is not None:
            self._listen("held", "wheel")

    def measure(self, style: Style) -> Size:
        return NATURAL_SIZE

    def arranged(self) -> None:
        if self._sized != (size := (self.width, self.height)) and self.tree is not None:
            self._sized, self.tree.wake = size, True  # the program may draw by that size

    def watch(self) -> bool:
        self.shapes.trim()
        if self._is_partial and (shown := self._in_view(0)) and not self._painted.contains(shown):
            self.repaint()
        if self.focused:
            self._crosshair.enter(self._in_view(0))
        return True

    def paint(self, painter: Painter, style: Style) -> None:
        painter.skin(style.skin)
        whole = FRect(0, 0, self.width, self.height)
        self._painted = (self._in_view(MARGIN) if _is_large(painter.box) else whole).inflate(2, 2)
        self._is_partial = not self._painted.contains(whole)
        self._mosaic.start()
        area = painter.pixels(tuple(self._painted)).clip(painter.box)  # type: ignore[arg-type]
        shapes, sheet, scale = self.shapes, self.stylesheet, painter.scale
        x, y, across, down = self._mapping()
        mapping = x * scale, y * scale, across * scale, down * scale
        near = self._painted.inflate(2 * shapes.reach + 4, 2 * shapes.reach + 4)
        wanted = bounds_of([self.to_units(near.topleft), self.to_units(near.bottomright)])
        for index in wanted.collidelistall(shapes.bounds):
            item = shapes.items[index]
            if item[0] in ("sprite", "text"):
                self._paint_picture(painter, style, item, area)
            else:
                color = painter.ink(item[1])
                painter.blits += shape_blits(item, color, mapping, scale, area, sheet.pictures)
        painter.cut_to(painter.box)

    def paint_focus(self, painter: Painter, ring: Style) -> None:
        painter.skin(ring.skin)
        self._crosshair.paint(painter)
        painter.cut_to(painter.box)

    def on_press(self, press: Press) -> None:
        self._report("pressed", press.local)

    def wants_drag(self, press: Press) -> bool:
        return press.node is self and bool(self._asked - {"clicked", "wheel"})

    def on_drag(self, press: Press) -> None:
        self._report("held", press.local)

    def on_click(self, press: Press) -> None:
        self._report("clicked", press.local)

    def on_release(self, press: Press) -> None:
        self._report("cancelled" if press.cancelled else "released", press.local)

    def on_wheel(self, x: float, y: float) -> bool:
        if "wheel" in self._asked:
            self.post(lambda: self._announce("wheel", y + self.shapes.wheel))
        return "wheel" in self._asked

    def on_action(self, action: str) -> bool:
        return self.focused and self._crosshair.on_action(action)

    def on_focus(self, focused: bool) -> None:
        self._crosshair.lift()

    def _report(self, event: str, local: Point) -> None:
        """Queue a step of a press, at a point from the top left in UI units."""
        if event == "cancelled":
            self._held = None
            if self.tree is not None:
                self.tree.queue.discard(self)
        else:
            self.post(partial(self._arrive, event, self.to_units(local)))

    def _arrive(self, event: str, point: Point) -> None:
        if event == "pressed":
            self._start = point
        self._held = point if event in ("pressed", "held") else None
        self._announce(event, point)

    def _announce(self: Self, event: str, value: object) -> None:
        assert self.tree is not None
        self.tree.announce(self, event, value)
        if self.callback is not None:
            self.callback(self)

    def _listen(self, *names: str) -> None:
        self._asked.update(names)
        self.sense = CONTROL if self._asked != {"wheel"} else self.sense.but(pointer=True)
        invalidate_hits(self, True)

    def _mapping(self) -> Box:
        """Return where the origin of the shapes lies, and the length of a unit across and down."""
        x, y, width, height = self.content
        if self.units is None:
            return x, y, 1, 1
        left, top, right, bottom = self.units
        # A chart of one value has no range, and shows that value in its middle.
        left, right = (left, right) if left != right else (left - 1, right + 1)
        top, bottom = (top, bottom) if top != bottom else (top - 1, bottom + 1)
        across, down = (width or 1) / (right - left), (height or 1) / (bottom - top)
        return x - left * across, y - top * down, across, down

    def _in_view(self, margin: float) -> FRect:
        """Return the part that scrolling leaves in view, with a margin, in its own UI units."""
        shown = FRect(0, 0, self.width, self.height)
        for each in up_to_popup(self):
            if each.shift is not None:
                view = FRect(hull(map(self.to_local, corners(each.drawn_rect))))
                shown = shown.clip(view.scale_by(1 + 2 * margin))
        return shown

    def _paint_picture(self, painter: Painter, style: Style, item: Any, area: Rect) -> None:
        kind, subject, points, *how = item
        left, top, across, down = self._mapping()
        xs, ys = [left + x * across for x, _ in points], [top + y * down for _, y in points]
        if not all(isfinite(each) and abs(each) < checks.LARGEST for each in xs + ys):
            return
        x, y = min(xs), min(ys)
        box = x, y, max(xs) - x, max(ys) - y
        if kind == "sprite" and _is_large(pixels := painter.pixels(box)):
            is_raw = isinstance(subject, Surface)
            picture = subject if is_raw else self.ui.sprites.image(subject, how[0])
            painter.blits += self._mosaic.blits(picture, pixels, area, style.opacity, is_raw)
        elif kind == "sprite":
            painter.sprite(subject, box, how[0], style.opacity)
        else:
            block = self.styled("label", variant=how[1]).pen.layout(subject)
            width, height = block.width, block.full_height
            painter.text(block, (x - width * how[0][0], y - height * how[0][1], width, height))


def drawing(ui: Context, /, size: SizeLike, **options: Unpack[DrawingOptions[Drawing]]) -> Shapes:
    """Show an area of this size, and return the `Shapes` on which to draw this frame's picture."""
    node = ui.declare(Drawing, "", {**options, "size": size}, call_site())
    node.deliver()
    node.shapes.clear()
    return node.shapes
