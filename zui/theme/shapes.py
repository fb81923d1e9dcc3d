"""Draws one rounded box, with its border, bevel and shadow, into a picture."""

from collections.abc import Hashable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from zui.base.cache import Cache, surface_bytes
from zui.base.limits import picture_size
from zui.base.pixels import CLEAR, RGBA, WHITE, blank, lay, multiply
from zui.base.rects import Edges, grown, shrunk
from zui.theme.colors import premultiplied
from zui.theme.skin import NO_EDGES

_DISCS: Cache[tuple[int, bool], Surface] = Cache(1 << 19)
_MASKS: Cache[Hashable, Surface] = Cache(1 << 20)  # boxes in other colours have the same ones


class BoxColors(NamedTuple):
    """The colours of a rounded box."""

    fill: RGBA = CLEAR
    gradient: RGBA = CLEAR  # the colour at the far end, which is `fill` for no gradient
    sideways: bool = False
    border: RGBA = CLEAR
    rim: RGBA = CLEAR
    highlight: RGBA = CLEAR
    lowlight: RGBA = CLEAR
    shadow: RGBA = CLEAR
    opacity: float = 1.0


class BoxShape(NamedTuple):
    """The lengths of a rounded box, in whole pixels."""

    radii: Edges  # clockwise from the top left
    border: Edges
    bevel: Edges
    blur: int
    offset: tuple[int, int]

    @property
    def margin(self) -> Edges:
        """How far the shadow reaches outside the box."""
        (x, y), blur = self.offset, self.blur
        return max(blur - x, 0), max(blur - y, 0), max(blur + x, 0), max(blur + y, 0)

    @property
    def lines(self) -> Edges:
        """The width of border and bevel together."""
        left, top, right, bottom = map(sum, zip(self.border, self.bevel, strict=True))
        return left, top, right, bottom

    @property
    def corners(self) -> Edges:
        """How far the corners reach into the box from each side."""
        a, b, c, d = self.radii
        left, top, right, bottom = self.lines
        return max(a, d, left), max(a, b, top), max(b, c, right), max(c, d, bottom)


def draw_box(size: tuple[int, int], paint: BoxColors, outline: BoxShape, smooth: bool) -> Surface:
    """Return the premultiplied picture of a box of `size`, with room for its shadow."""

    def inside(edges: Edges | None) -> Surface:
        key = size, outline.radii, edges, smooth
        if (mask := _MASKS.get(key)) is None:
            mask = _inside(*key)
            _MASKS.put(key, mask, surface_bytes(mask))
        return mask

    body = _body(size, paint)
    left, top, right, bottom = outline.border
    if any(outline.bevel):
        for color, edges in (
            (paint.rim, outline.lines),
            (paint.highlight, (left, outline.lines[1], right, bottom)),
            (paint.lowlight, (left, top, right, outline.lines[3])),
        ):
            if color[3]:
                _lay_band(body, inside(outline.border), inside(edges), color)
    if any(outline.border):
        _lay_band(body, inside(NO_EDGES), inside(outline.border), paint.border)
    shape = inside(None)
    body.blit(shape, (0, 0), None, pygame.BLEND_RGBA_MULT)
    if any(outline.margin):
        body = _over_shadow(body, shape, paint, outline)
    if paint.opacity < 1:
        multiply(body, (round(paint.opacity * 255),) * 4)
    return body


def _body(size: tuple[int, int], paint: BoxColors) -> Surface:
    if paint.gradient == paint.fill:
        body = blank(*size)
        body.fill(premultiplied(paint.fill))
        return body
    start, end = (pygame.Color(premultiplied(color)) for color in (paint.fill, paint.gradient))
    steps = size[0] if paint.sideways else size[1]
    strip = blank(steps, 1) if paint.sideways else blank(1, steps)
    for step in range(steps):
        position = (step, 0) if paint.sideways else (0, step)
        strip.set_at(position, start.lerp(end, step / max(steps - 1, 1)))
    return pygame.transform.scale(strip, size)


def _lay_band(body: Surface, outer: Surface, inner: Surface, color: RGBA) -> None:
    """Lay `color` over what the mask `outer` covers and the mask `inner` does not."""
    band = outer.copy()
    band.blit(inner, (0, 0), None, pygame.BLEND_RGBA_SUB)
    multiply(band, premultiplied(color))
    lay(body, band)


def _over_shadow(body: Surface, shape: Surface, paint: BoxColors, outline: BoxShape) -> Surface:
    left, top, _, _ = outline.margin
    picture = blank(*grown(body.get_rect(), outline.margin).size)
    lay(picture, shape, (left + outline.offset[0], top + outline.offset[1]))
    # Two box blurs come close to a Gaussian, at a fraction of its cost.
    for radius in (outline.blur // 2, outline.blur - outline.blur // 2):
        if radius:
            picture = pygame.transform.box_blur(picture, radius, False)
    if paint.fill[3] < 255 or paint.gradient[3] < 255:  # a shadow must not darken glass
        picture.blit(shape, (left, top), None, pygame.BLEND_RGBA_SUB)
    multiply(picture, premultiplied(paint.shadow))
    lay(picture, body, (left, top))
    return picture


def _inside(size: tuple[int, int], radii: Edges, edges: Edges | None, smooth: bool) -> Surface:
    """Return a mask of a box with its edges moved inwards or, with None, of the box itself."""
    box = Rect((0, 0), size)
    if edges is None:
        return _mask(size, box, list(radii), smooth)
    left, top, right, bottom = edges
    cuts = max(left, top), max(top, right), max(right, bottom), max(bottom, left)
    # An uncut corner stays square, or the line's colour would show in its soft edge.
    inner = [cut and max(radius - cut, 0) for radius, cut in zip(radii, cuts, strict=True)]
    return _mask(size, shrunk(box, edges), inner, smooth)


def _mask(size: tuple[int, int], box: Rect, radii: list[int], smooth: bool) -> Surface:
    """Return a picture whose four channels all hold the coverage of a rounded rectangle."""
    mask = blank(*size)
    if not box:
        return mask
    mask.fill(WHITE, box)
    if not any(radii):
        return mask
    # Corners that would overlap all shrink alike, as they do in CSS.
    pairs = zip(radii, radii[1:] + radii[:1], box.size * 2, strict=True)
    fit = min(side / max(first + second, side) for first, second, side in pairs)
    for radius, (right, low) in zip(radii, ((0, 0), (1, 0), (1, 1), (0, 1)), strict=True):
        if across := int(2 * radius * fit + 0.001):
            reach = min((across + 1) // 2, *box.size)
            place = box.x + right * (box.w - reach), box.y + low * (box.h - reach)
            quarter = right * (across - reach), low * (across - reach), reach, reach
            mask.blit(_disc(across, smooth), place, quarter, pygame.BLEND_RGBA_MIN)
    return mask


def _disc(across: int, smooth: bool) -> Surface:
    disc = _DISCS.get((across, smooth))
    if disc is None:
        half = across / 2
        disc = svg_mask(across, f'<circle cx="{half}" cy="{half}" r="{half}" fill="#fff"/>')
        for flips in ((True, False), (False, True)):  # the rasteriser is not quite symmetric
            disc.blit(pygame.transform.flip(disc, *flips), (0, 0), None, pygame.BLEND_RGBA_MAX)
        if not smooth:
            threshold = 128 if across > 2 else 254  # the least radius is a notch
            bits = pygame.mask.from_surface(disc, threshold)
            bits.to_surface(disc, setcolor=WHITE, unsetcolor=CLEAR)
        _DISCS.put((across, smooth), disc, surface_bytes(disc))
    return disc


def svg_mask(size: int | tuple[int, int], shapes: str) -> Surface:
    """Return the coverage of white SVG shapes in all four channels. One number makes a square."""
    width, height = size if isinstance(size, tuple) else (size, size)
    svg = f'<svg width="{width}" height="{height}">{shapes}</svg>'
    mask = blank(*picture_size((width, height), "A shape"))
    mask.blit(_rasterize(svg), (0, 0))
    return mask.premul_alpha()


def _rasterize(svg: str) -> Surface:
    try:
        return pygame.image.load(BytesIO(svg.encode()), "mask.svg")
    except RuntimeError:  # in a browser, pygame opens only paths
        with TemporaryDirectory() as folder:
            path = Path(folder, "mask.svg")
            path.write_bytes(svg.encode())
            return pygame.image.load(path)
