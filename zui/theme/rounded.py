"""The skin that is drawn from colours and lengths alone."""

import math
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from zui.base.cache import surface_bytes
from zui.base.pixels import RGBA, blank
from zui.base.rects import Edges, grown, shrunk
from zui.theme.shapes import BoxColors, BoxShape, draw_box
from zui.theme.skin import Pictures, Skin, scaled
from zui.theme.slices import stretch
from zui.theme.values import Sides

THIN_BORDER = 4  # up to this width a border is a line, which a title bar may cover


class BoxLengths(NamedTuple):
    """The lengths of a rounded box, in UI units."""

    radius: Sides
    border: Sides
    bevel: Sides
    blur: float
    offset: tuple[float, float]
    inset: Sides
    pixel: float  # the size of one pixel of pixel art, or 0 for smooth edges


class ScaledBox(NamedTuple):
    """A rounded box at one scale. The outline is in dots, and the rest is in device pixels."""

    dot: int
    outline: BoxShape
    inset: Edges
    margin: Edges
    ends: Edges  # the bands inside the box in which rows, or columns, differ from the middle


def _times(edges: Edges, factor: int) -> Edges:
    return edges[0] * factor, edges[1] * factor, edges[2] * factor, edges[3] * factor


@lru_cache(512)
def _plan(lengths: BoxLengths, scale: float, shortest: float = math.inf) -> ScaledBox:
    """Return the plan for boxes whose shorter side is `shortest` device pixels."""
    dot = max(1, int(lengths.pixel * scale + 0.01))  # rounds down, as pixel fonts do
    per_unit = 1 / lengths.pixel if lengths.pixel else scale
    x, y = (round(length * per_unit) for length in lengths.offset)
    radii, border, bevel = (scaled(sides, per_unit) for sides in lengths[:3])
    a, b, c, d = (math.ceil(min(radius, shortest / dot / 2)) for radius in radii)
    blur = round(lengths.blur * per_unit)
    outline = BoxShape((a, b, c, d), border, bevel, blur, (x, y))
    # A shadow's corner is softer than the box's, and so reaches further along each side.
    left, top, right, bottom = outline.corners
    ends = (
        left + max(blur + x, 0),
        top + max(blur + y, 0),
        right + max(blur - x, 0),
        bottom + max(blur - y, 0),
    )
    inset, margin = scaled(lengths.inset, scale), _times(outline.margin, dot)
    return ScaledBox(dot, outline, inset, margin, _times(ends, dot))


class Rounded(Skin):
    """A box with round corners, a plain or gradient fill, a border, a bevel and a shadow."""

    def __init__(self, paint: BoxColors, lengths: BoxLengths, pictures: Pictures) -> None:
        super().__init__(pictures)
        self._paint, self._lengths = paint, lengths
        self.radius = max(lengths.radius)
        a, b, c, d = map(sum, zip(lengths.border, lengths.bevel, strict=True))
        if max(a, b, c, d) > THIN_BORDER:
            self.frame = a, b, c, d

    def rounding(self, scale: float) -> Hashable:
        return _plan(self._lengths, scale)

    def margin(self, scale: float) -> Edges:
        return _plan(self._lengths, scale).margin

    def ends(self, width: int, height: int, scale: float) -> tuple[float, float]:
        plan, paint = self._fit(Rect(0, 0, width, height), scale)[1], self._paint
        end = max(plan.ends) + max(plan.inset) + max(plan.margin) + plan.dot
        if paint.gradient == paint.fill:
            return end, end
        return (math.inf, end) if paint.sideways else (end, math.inf)

    def draw(self, surface: Surface, box: Rect, scale: float) -> None:
        box, plan = self._fit(box, scale)
        if box:
            source = self._source(box.w, box.h, plan)
            x, y = plan.ends[0] + plan.margin[0], plan.ends[1] + plan.margin[1]
            stretch(surface, source, grown(box, plan.margin), x, y)

    def solid_band(self, width: int, height: int, scale: float) -> Rect | None:
        paint = self._paint
        if paint.fill[3] < 255 or paint.gradient[3] < 255 or paint.opacity < 1:
            return None
        box, plan = self._fit(Rect(0, 0, width, height), scale)
        _, top, _, bottom = _times(plan.outline.corners, plan.dot)
        area = shrunk(box, (0, top, 0, bottom)) if any(plan.outline.radii) else box
        return area if min(area.size) >= plan.dot else None

    def solid(self, width: int, height: int, scale: float) -> list[Rect]:
        if (band := self.solid_band(width, height, scale)) is None:
            return []
        box, plan = self._fit(Rect(0, 0, width, height), scale)
        left, _, right, _ = _times(plan.outline.corners, plan.dot)
        between = shrunk(box, (left, 0, right, 0))
        caps = between.move_to(h=band.top - box.top), between.clip(box.move(0, band.bottom - box.y))
        return [band, *filter(None, caps)]

    def plain(self, width: int, height: int, scale: float) -> tuple[Rect, RGBA] | None:
        paint = self._paint
        if paint.fill[3] < 255 or paint.gradient != paint.fill or paint.opacity < 1:
            return None
        box, plan = self._fit(Rect(0, 0, width, height), scale)
        lines, corners = plan.outline.lines, plan.outline.corners
        area = shrunk(box, _times((lines[0], corners[1], lines[2], corners[3]), plan.dot))
        return (area, paint.fill) if min(area.size) >= plan.dot else None

    def _fit(self, box: Rect, scale: float) -> tuple[Rect, ScaledBox]:
        """Return the box that is painted, and its plan. No corner is wider than half of it."""
        plan = _plan(self._lengths, scale)
        box = shrunk(box, plan.inset)
        if min(box.size) < 2 * max(plan.outline.radii) * plan.dot:
            plan = _plan(self._lengths, scale, min(box.size))
        return box, plan

    def _source(self, width: int, height: int, plan: ScaledBox) -> Surface:
        """Return the smallest picture that gives this box when its middle is repeated."""
        left, top, right, bottom = plan.ends
        graded, sideways = self._paint.gradient != self._paint.fill, self._paint.sideways
        if not (graded and sideways):
            width = min(width, left + right + plan.dot)
        if not (graded and not sideways):
            height = min(height, top + bottom + plan.dot)
        key = (self, plan.dot, plan.outline, width, height)
        source: Surface | None = self._pictures.get(key)
        if source is None:
            source = self._render(width, height, plan)
            self._pictures.put(key, source, surface_bytes(source))
        return source

    def _render(self, width: int, height: int, plan: ScaledBox) -> Surface:
        dot = plan.dot
        size = max(width // dot, 1), max(height // dot, 1)
        picture = draw_box(size, self._paint, plan.outline, not self._lengths.pixel)
        if dot == 1:
            return picture
        # The pixels left over when a side is no whole number of dots go between its corners.
        coarse = pygame.transform.scale_by(picture, dot)
        exact = blank(*grown(Rect(0, 0, width, height), plan.margin).size)
        x, y = (plan.margin[i] + min(plan.outline.corners[i], size[i] - 1) * dot for i in (0, 1))
        stretch(exact, coarse, exact.get_rect(), x, y)
        return exact
