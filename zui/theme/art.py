"""The pictures that a theme names: files, nine-patches, sprites and regions of an atlas."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

import pygame
from pygame import Rect, Surface

from zui.base.cache import Cache, surface_bytes
from zui.base.pixels import BLACK, CLEAR, RGBA, blank, straight
from zui.base.rects import Edges, shrunk
from zui.text import Typesetter

_NOTHING = blank(16, 16)


class Art(NamedTuple):
    """A picture with straight alpha, and what its source says about it. Edges are in pixels."""

    surface: Surface
    name: str  # for messages
    slice: Edges | None = None
    frame: Edges | None = None
    density: float = 1  # pixels to a UI unit
    stand_in: Callable[[], object] | None = None  # for a missing sprite: call it to warn

    def cut(self, region: tuple[int, ...] | None, color_key: RGBA = CLEAR) -> "Art":
        """Return a region of the picture, in which one colour is see-through."""
        art = self
        if region is not None:
            if not self.surface.get_rect().contains(region):
                raise ValueError(
                    f"The region {list(region)} is outside {self.name}, which is "
                    f"{self.surface.width} by {self.surface.height} pixels. "
                    "A region is [x, y, width, height]."
                )
            art = Art(self.surface.subsurface(region).copy(), self.name, density=self.density)
        if color_key[3]:
            art = art._replace(surface=art.surface.copy())
            with pygame.PixelArray(art.surface) as pixels:
                pixels.replace(color_key, CLEAR)
        return art


class ArtLibrary:
    """Gives the art for a style's `image`, `region` and `color_key`, and caches it."""

    def __init__(
        self, typesetter: Typesetter, pictures: Cache[Hashable, Any], on_change: Callable[[], None]
    ) -> None:
        self._typesetter, self._pictures = typesetter, pictures
        self.sprites_changed = on_change  # the sprite bank calls it

    def get(self, image: Art | str, region: tuple[int, ...] | None, color_key: RGBA) -> Art:
        """Return the art. A string is the name of a sprite, whose first frame is used."""
        if isinstance(image, str):
            image = self._sprite(image)
        if image.stand_in or (region is None and not color_key[3]):
            return image
        return self._cached((image, region, color_key), lambda: image.cut(region, color_key))

    def _sprite(self, name: str) -> Art:
        bank = self._typesetter.sprites
        bank.watchers.add(self)
        if (sprite := bank.find(name)) is None:
            return Art(_NOTHING, name, stand_in=partial(bank.art, name))
        label, first = f"the sprite {name!r}", sprite.frames[0]
        return self._cached(
            sprite, lambda: Art(straight(first), label, sprite.slice, None, sprite.density)
        )

    def _cached(self, key: Hashable, make: Callable[[], Art]) -> Art:
        art: Art | None = self._pictures.get(key)
        if art is None:
            art = make()
            self._pictures.put(key, art, surface_bytes(art.surface))
        return art


def nine_patch(picture: Surface, name: str) -> Art:
    """Read Android's `.9.png`, whose border of one pixel is marked in black.

    The marks at the top and left show what stretches, and the others where the contents go.
    """
    inner = shrunk(picture.get_rect(), (1, 1, 1, 1))
    across = [Rect(1, y, inner.w, 1) for y in (0, picture.height - 1)]
    down = [Rect(x, 1, 1, inner.h) for x in (0, picture.width - 1)]
    top, bottom, left, right = (_unmarked_ends(picture, line) for line in across + down)
    if not (inner and top and left):
        raise ValueError(
            f"{name} has no black marks along its top and left edges. Mark what stretches, or "
            "take the .9 out of its name."
        )
    x, y = bottom or top, right or left
    edges, frame = (top[0], left[0], top[1], left[1]), (x[0], y[0], x[1], y[1])
    return Art(picture.subsurface(inner).copy(), name, edges, frame)


def _unmarked_ends(picture: Surface, line: Rect) -> tuple[int, int] | None:
    """Return how many pixels of a line come before its first mark, and after its last."""
    points = [(x, y) for x in range(line.x, line.right) for y in range(line.y, line.bottom)]
    marks = [index for index, point in enumerate(points) if tuple(picture.get_at(point)) == BLACK]
    return (marks[0], len(points) - 1 - marks[-1]) if marks else None
