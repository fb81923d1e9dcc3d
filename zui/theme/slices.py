"""Nine-slice drawing, which every skin is built on."""

from collections.abc import Iterator

import pygame
from pygame import Rect, Surface

from zui.base.pixels import wipe
from zui.base.rects import Edges


def nine(source: Rect, target: Rect, edges: Edges) -> Iterator[tuple[Rect, Rect]]:
    """Yield each piece of `source` with its place in `target`. The corners keep their size."""
    left, top, right, bottom = edges
    columns = _spans(source.x, source.w, target.x, target.w, left, right)
    for y, height, to_y, to_height in _spans(source.y, source.h, target.y, target.h, top, bottom):
        for x, width, to_x, to_width in columns:
            yield Rect(x, y, width, height), Rect(to_x, to_y, to_width, to_height)


def _spans(start: int, length: int, to: int, room: int, first: int, last: int) -> list[Edges]:
    middle = (start + first, length - first - last)
    if first + last > room:  # too tight for both ends, so each gives up its inner part
        first = room * first // (first + last)
        last = room - first
    spans = [
        (start, first, to, first),
        (*middle, to + first, room - first - last),
        (start + length - last, last, to + room - last, last),
    ]
    return [span for span in spans if span[1] > 0 and span[3] > 0]


def stretch(surface: Surface, source: Surface, target: Rect, x: int, y: int) -> None:
    """Fill `target` on a cleared surface with `source`, by repeating its column x and its row y."""
    clip = surface.get_clip()
    left, right = (0, 0) if source.width == target.w else (x, source.width - x - 1)
    top, bottom = (0, 0) if source.height == target.h else (y, source.height - y - 1)
    for piece, place in nine(source.get_rect(), target, (left, top, right, bottom)):
        shown = place.clip(clip)
        if not shown:
            continue
        if piece.size == (1, 1):
            wipe(surface, tuple(source.get_at(piece.topleft)), shown)
            surface.set_clip(clip)
        elif piece.size == place.size:
            surface.blit(source, place, piece, pygame.BLEND_PREMULTIPLIED)
        else:  # a strip, which need only be as long as the part that shows
            if piece.w == place.w:
                piece.x, piece.w = piece.x + shown.x - place.x, shown.w
            if piece.h == place.h:
                piece.y, piece.h = piece.y + shown.y - place.y, shown.h
            pygame.transform.scale(source.subsurface(piece), shown.size, surface.subsurface(shown))


def repeat(surface: Surface, tile: Surface, place: Rect) -> None:
    """Cover `place` with copies of `tile`, touching only what is inside the surface's clip."""
    shown = place.clip(surface.get_clip())
    width, height = tile.size
    for y in range(shown.y - (shown.y - place.y) % height, shown.bottom, height):
        for x in range(shown.x - (shown.x - place.x) % width, shown.right, width):
            if part := shown.clip(x, y, width, height):
                surface.blit(tile, part, part.move(-x, -y), pygame.BLEND_PREMULTIPLIED)
