"""Nine-slice drawing, which every skin is built on."""

from collections.abc import Iterator

import pygame
from pygame import Rect, Surface

from zui.theme.skin import Edges, lay


def nine(source: Rect, target: Rect, edges: Edges) -> Iterator[tuple[Rect, Rect]]:
    """Yield each piece of `source` with its place in `target`. The corners keep their size."""
    left, top, right, bottom = edges
    columns = _spans(source.x, source.w, target.x, target.w, left, right)
    for y, height, to_y, to_height in _spans(source.y, source.h, target.y, target.h, top, bottom):
        for x, width, to_x, to_width in columns:
            yield Rect(x, y, width, height), Rect(to_x, to_y, to_width, to_height)


def _spans(start: int, length: int, to: int, room: int, first: int, last: int) -> list[Edges]:
    if length == room:
        return [(start, length, to, room)]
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


def repeat(surface: Surface, piece: Surface, place: Rect) -> None:
    """Cover `place` on a cleared surface with copies of `piece`, touching only what is in clip."""
    shown = place.clip(surface.get_clip())
    if not shown:
        return
    width, height = piece.size
    if width == height == 1:
        color = piece.get_at((0, 0))
        if color.a:
            surface.fill(color, shown)
        return
    if (width, height) == place.size:
        lay(surface, piece, place.topleft)
        return
    if width == 1 or height == 1:
        width, height = shown.w if width == 1 else width, shown.h if height == 1 else height
        place = Rect(
            place.x if piece.width > 1 else shown.x, place.y if piece.height > 1 else shown.y, 0, 0
        )
        piece = pygame.transform.scale(piece, (width, height))
    for y in range(shown.y - (shown.y - place.y) % height, shown.bottom, height):
        for x in range(shown.x - (shown.x - place.x) % width, shown.right, width):
            part = shown.clip(x, y, width, height)
            surface.blit(piece, part, part.move(-x, -y), pygame.BLEND_PREMULTIPLIED)
