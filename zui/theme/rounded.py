"""The skin that is drawn from colours and lengths alone."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from zui.core.cache import surface_bytes
from zui.theme.colors import RGBA
from zui.theme.shapes import Outline, Paint, draw_box
from zui.theme.skin import Edges, Pictures, Skin, grown, scaled, shrunk
from zui.theme.slices import nine, repeat
from zui.theme.values import Sides


class Lengths(NamedTuple):
    """The lengths of a rounded box, in UI units."""

    radius: Sides
    border: Sides
    bevel: Sides
    blur: float
    offset: tuple[float, float]
    inset: Sides
    pixel: float  # the size of one pixel of pixel art, or 0 for smooth edges


class Plan(NamedTuple):
    """A rounded box at one scale. The outline is in dots, and the rest is in device pixels."""

    dot: int
    outline: Outline
    inset: Edges
    margin: Edges
    ends: Edges  # the bands inside the box in which rows, or columns, differ from the middle


def _times(edges: Edges, factor: int) -> Edges:
    return edges[0] * factor, edges[1] * factor, edges[2] * factor, edges[3] * factor


def _plan(lengths: Lengths, scale: float) -> Plan:
    dot = max(1, int(lengths.pixel * scale + 0.4))
    per_unit = 1 / lengths.pixel if lengths.pixel else scale
    x, y = (round(length * per_unit) for length in lengths.offset)
    radii, border, bevel = (scaled(sides, per_unit) for sides in lengths[:3])
    outline = Outline(radii, border, bevel, round(lengths.blur * per_unit), (x, y))
    # A shadow's corner is softer than the box's, and so reaches further along each side.
    left, top, right, bottom = outline.corners
    blur = outline.blur
    ends = (
        left + max(blur + x, 0),
        top + max(blur + y, 0),
        right + max(blur - x, 0),
        bottom + max(blur - y, 0),
    )
    inset = scaled(lengths.inset, scale)
    return Plan(dot, outline, inset, _times(outline.margin, dot), _times(ends, dot))


class Rounded(Skin):
    """A box with round corners, a plain or gradient fill, a border, a bevel and a shadow."""

    def __init__(self, paint: Paint, lengths: Lengths, pictures: Pictures) -> None:
        super().__init__(pictures)
        self._paint, self._lengths = paint, lengths

    def margin(self, scale: float) -> Edges:
        return self._plan(scale).margin

    def draw(self, surface: Surface, box: Rect, scale: float) -> None:
        plan = self._plan(scale)
        box = shrunk(box, plan.inset)
        if not box:
            return
        source, edges = self._source(box.w, box.h, plan, scale)
        for piece, place in nine(source.get_rect(), grown(box, plan.margin), edges):
            repeat(surface, source.subsurface(piece), place)

    def opaque(self, width: int, height: int, scale: float) -> Rect | None:
        paint, plan = self._paint, self._plan(scale)
        if paint.fill[3] < 255 or paint.gradient[3] < 255 or paint.opacity < 1:
            return None
        a, b, c, d = _times(plan.outline.radii, plan.dot)
        box = shrunk(Rect(0, 0, width, height), plan.inset)
        return shrunk(box, (0, max(a, b), 0, max(c, d))) or None

    def plain(self, width: int, height: int, scale: float) -> tuple[Rect, RGBA] | None:
        paint, plan = self._paint, self._plan(scale)
        if paint.fill[3] < 255 or paint.gradient != paint.fill or paint.opacity < 1:
            return None
        lines, corners = plan.outline.lines, plan.outline.corners
        edges = _times((lines[0], corners[1], lines[2], corners[3]), plan.dot)
        area = shrunk(shrunk(Rect(0, 0, width, height), plan.inset), edges)
        return (area, paint.fill) if area else None

    def _plan(self, scale: float) -> Plan:
        key = (self, scale)
        plan: Plan = self._pictures.get(key) or self._pictures.put(
            key, _plan(self._lengths, scale), 600
        )
        return plan

    def _source(self, width: int, height: int, plan: Plan, scale: float) -> tuple[Surface, Edges]:
        """Return the smallest picture that gives this box when its middle is repeated."""
        paint, dot = self._paint, plan.dot
        # No corner is wider than half the box, however large its radius.
        most = max(min(width, height) // 2 + 1, *_times(plan.outline.lines, dot))
        spare = _times(plan.outline.corners, dot)
        left, top, right, bottom = (
            end - max(corner - most, 0) for end, corner in zip(plan.ends, spare, strict=True)
        )
        graded = paint.gradient != paint.fill
        if not (graded and paint.sideways):
            width = min(width, left + right + 2 * dot)
        if not (graded and not paint.sideways):
            height = min(height, top + bottom + 2 * dot)
        key = (self, "source", width, height, scale)
        source: Surface | None = self._pictures.get(key)
        if source is None:
            source = self._render(width, height, plan)
            self._pictures.put(key, source, surface_bytes(source))
        x, y = left + plan.margin[0], top + plan.margin[1]
        return source, (x, y, source.width - x - 1, source.height - y - 1)

    def _render(self, width: int, height: int, plan: Plan) -> Surface:
        dot = plan.dot
        size = max(width // dot, 1), max(height // dot, 1)
        picture = draw_box(size, self._paint, plan.outline, not self._lengths.pixel)
        if dot == 1:
            return picture
        # The pixels left over when a side is no whole number of dots go to its middle.
        coarse = pygame.transform.scale_by(picture, dot)
        exact = Surface(grown(Rect(0, 0, width, height), plan.margin).size, pygame.SRCALPHA)
        x, y = plan.margin[0] + size[0] * dot // 2, plan.margin[1] + size[1] * dot // 2
        edges = (x, y, coarse.width - x - 1, coarse.height - y - 1)
        for piece, place in nine(coarse.get_rect(), exact.get_rect(), edges):
            repeat(exact, coarse.subsurface(piece), place)
        return exact
