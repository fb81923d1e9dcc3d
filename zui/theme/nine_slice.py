"""The skin that is cut from a picture in nine slices."""

from math import ceil
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from zui.base.cache import surface_bytes
from zui.base.pixels import CLEAR, RGBA, blank, lay, multiply
from zui.base.rects import Edges, grown, shrunk
from zui.theme.colors import premultiplied
from zui.theme.skin import NO_EDGES, Pictures, Skin, scaled
from zui.theme.slices import nine, repeat
from zui.theme.values import Sides

LEAST_TILE = 32  # smaller tiles are joined up front, to save blits


class SliceOptions(NamedTuple):
    """How a picture becomes a skin. `slice` and `frame` are in the picture's pixels."""

    image: Surface
    slice: Edges
    tile: bool
    smooth: bool
    zoom: float
    overhang: Sides
    inset: Sides
    dye: RGBA | None
    tint: RGBA
    opacity: float
    frame: Edges


class ScaledArt(NamedTuple):
    """A picture, recoloured and scaled for the screen."""

    image: Surface
    edges: Edges
    solid: Edges | None  # how far in from each side the see-through pixels end
    color: RGBA | None  # that of the middle slice, if it is one opaque colour


def middle_color(image: Surface, edges: Edges) -> RGBA:
    """Return the average colour of a picture's middle slice."""
    middle = image.subsurface(shrunk(image.get_rect(), edges))
    if middle.width * middle.height > 256 * 256:  # pygame's sums would overflow
        middle = pygame.transform.scale(middle, (256, 256))
    red, green, blue, _ = pygame.transform.average_color(middle, middle.get_rect(), True)
    return red, green, blue, pygame.transform.average_color(middle)[3]


def flat_margins(image: Surface, edges: Edges) -> Edges:
    """Return how far from each side a middle slice of one colour ends, or 0 if it has several."""
    box = image.get_rect()
    middle = shrunk(box, edges)
    pixels = pygame.image.tobytes(image.subsurface(middle), "RGBA")
    if pixels != pixels[:4] * (len(pixels) // 4):
        return NO_EDGES
    (x, y), color = middle.center, image.get_at(middle.center)
    lines = (
        [(i, y) for i in range(middle.x)],
        [(x, i) for i in range(middle.y)],
        [(box.w - 1 - i, y) for i in range(edges[2])],
        [(x, box.h - 1 - i) for i in range(edges[3])],
    )
    left, top, right, bottom = (
        max((i + 1 for i, point in enumerate(line) if image.get_at(point) != color), default=0)
        for line in lines
    )
    return left, top, right, bottom


def _dyed(image: Surface, edges: Edges, color: RGBA) -> Surface:
    """Return the picture's light and shade, moved so that its middle averages `color`."""
    result = pygame.transform.grayscale(image)
    level = middle_color(result, edges)[0]
    result.fill([max(channel - level, 0) for channel in color[:3]], None, pygame.BLEND_RGB_ADD)
    result.fill([max(level - channel, 0) for channel in color[:3]], None, pygame.BLEND_RGB_SUB)
    multiply(result, (255, 255, 255, color[3]))
    return result


def _colored(cut: SliceOptions) -> Surface:
    image = _dyed(cut.image, cut.slice, cut.dye) if cut.dye else cut.image.copy()
    if cut.tint != CLEAR:
        image.fill((255 - cut.tint[3],) * 3, None, pygame.BLEND_RGB_MULT)
        image.fill(premultiplied(cut.tint), None, pygame.BLEND_RGB_ADD)
    if cut.opacity < 1:
        multiply(image, (255, 255, 255, round(cut.opacity * 255)))
    return image.premul_alpha()


def _resized(piece: Surface, size: tuple[int, int], smooth: bool) -> Surface:
    if piece.size == size:
        return piece
    if not smooth:
        return pygame.transform.scale(piece, size)
    result = pygame.transform.smoothscale(piece, size)
    # smoothscale rounds down, which would leave an opaque picture faintly see-through.
    lost = result.copy()
    multiply(lost, (0, 0, 0, 4))
    result.blit(lost, (0, 0), None, pygame.BLEND_RGBA_ADD)
    return result


def _prepared(cut: SliceOptions, scale: float) -> ScaledArt:
    source, zoom = _colored(cut), cut.zoom * scale
    left, top, right, bottom = edges = scaled(cut.slice, zoom)
    middle = shrunk(source.get_rect(), cut.slice)
    width, height = max(round(middle.w * zoom), 1), max(round(middle.h * zoom), 1)
    image = blank(left + width + right, top + height + bottom)
    color = _one_color(source.subsurface(middle))
    # Slices are scaled one by one, so that none bleeds into its neighbour.
    pieces = _grid(source.get_rect(), cut.slice)
    for piece, place in zip(pieces, _grid(image.get_rect(), edges), strict=True):
        if color and piece == middle:
            image.fill(color, place)
        elif piece:
            lay(image, _resized(source.subsurface(piece), place.size, cut.smooth), place.topleft)
    return ScaledArt(image, edges, _solid(image, edges), color)


def _one_color(piece: Surface) -> RGBA | None:
    pixels = pygame.image.tobytes(piece, "RGBA")
    red, green, blue, alpha = first = pixels[:4]
    is_plain = alpha == 255 and pixels == first * (len(pixels) // 4)
    return (red, green, blue, 255) if is_plain else None


def _grid(box: Rect, edges: Edges) -> list[Rect]:
    middle = shrunk(box, edges)
    columns = ((0, middle.x), (middle.x, middle.w), (middle.right, edges[2]))
    rows = ((0, middle.y), (middle.y, middle.h), (middle.bottom, edges[3]))
    return [Rect(x, y, width, height) for y, height in rows for x, width in columns]


def _solid(image: Surface, edges: Edges) -> Edges | None:
    """Return the edges of the widest opaque band between the top and bottom slices."""
    band = pygame.mask.from_surface(
        image.subsurface(shrunk(image.get_rect(), (0, edges[1], 0, edges[3]))), 254
    )
    band.invert()
    left = right = 0
    for hole in band.get_bounding_rects():
        if hole.right <= edges[0]:
            left = max(left, hole.right)
        elif hole.left >= image.width - edges[2]:
            right = max(right, image.width - hole.left)
        else:
            return None
    return left, edges[1], right, edges[3]


class NineSlice(Skin):
    """A picture whose corners keep their size while its sides and middle stretch or tile."""

    def __init__(self, cut: SliceOptions, border: Skin | None, pictures: Pictures) -> None:
        super().__init__(pictures)
        self._cut, self._border = cut, border
        left, top, right, bottom = (a - b for a, b in zip(cut.inset, cut.overhang, strict=True))
        width, height = (side * cut.zoom for side in cut.image.size)
        self.size = max(width + left + right, 0), max(height + top + bottom, 0)
        sides = zip(cut.frame, (left, top, right, bottom), strict=True)
        a, b, c, d = (max(side * cut.zoom + shift, 0) if side else 0 for side, shift in sides)
        self.frame = a, b, c, d

    def margin(self, scale: float) -> Edges:
        return scaled(self._cut.overhang, scale)

    def draw(self, surface: Surface, box: Rect, scale: float) -> None:
        target = self._target(box, scale)
        if not target:
            return
        art, clip = self._prepared(scale), surface.get_clip()
        middle = shrunk(art.image.get_rect(), art.edges)
        for piece, place in nine(art.image.get_rect(), target, art.edges):
            if not place.colliderect(clip):
                continue
            if art.color and piece == middle:
                surface.fill(art.color, place.clip(clip))
            else:
                repeat(surface, self._fitted(art.image, piece, place, scale), place)
        if self._border:
            lay(surface, self._border.image(box.w, box.h, scale), box.topleft)

    def solid_band(self, width: int, height: int, scale: float) -> Rect | None:
        box, art = Rect(0, 0, width, height), self._prepared(scale)
        target = self._target(box, scale)
        if art.solid is None or not shrunk(target, art.edges):
            return None
        return shrunk(target, art.solid).clip(box) or None

    def plain(self, width: int, height: int, scale: float) -> tuple[Rect, RGBA] | None:
        box, art = Rect(0, 0, width, height), self._prepared(scale)
        area = shrunk(self._target(box, scale), art.edges).clip(box)
        return (area, art.color) if area and art.color and not self._border else None

    def _target(self, box: Rect, scale: float) -> Rect:
        box = shrunk(box, scaled(self._cut.inset, scale))
        return grown(box, self.margin(scale)) if box else box

    def _prepared(self, scale: float) -> ScaledArt:
        art: ScaledArt | None = self._pictures.get((self, scale))
        if art is None:
            art = _prepared(self._cut, scale)
            self._pictures.put((self, scale), art, surface_bytes(art.image))
        return art

    def _fitted(self, image: Surface, piece: Rect, place: Rect, scale: float) -> Surface:
        """Return the picture to repeat over `place`: a tile, or the piece stretched to fit."""
        source, tile = image.subsurface(piece), self._cut.tile
        size = place.size
        if tile:
            size = _tile_length(piece.w, place.w), _tile_length(piece.h, place.h)
        if size == piece.size:
            return source
        key = (self, "piece", *piece, size, scale)
        fitted: Surface | None = self._pictures.get(key)
        if fitted is None:
            fitted = blank(*size) if tile else _resized(source, size, self._cut.smooth)
            if tile:
                repeat(fitted, source, fitted.get_rect())
            self._pictures.put(key, fitted, surface_bytes(fitted))
        return fitted


def _tile_length(length: int, room: int) -> int:
    return length if room <= length else length * ceil(LEAST_TILE / length)
