"""The canvas."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Unpack

import pygame
from pygame import Surface, transform

from zui.base.limits import LARGEST_SIDE, picture_size
from zui.base.pixels import PixelWatch, blank, faded
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.keywords import UnsizedOptions
from zui.tree.node import Node


class Canvas(Node):
    """Shows `surface`, which is yours to draw on. It starts see-through and keeps what you draw."""

    role = "canvas"
    positional = "size"
    watches_late = True  # the user may draw on a surface that they have kept

    _surface: Surface | None = None
    _picture: Surface | None = None  # the last that was shown
    _shown_as: object = None  # the sizes and the opacity that it is right for
    _is_opaque = False

    if TYPE_CHECKING:

        def __init__(
            self, size: Sequence[float] = ..., **options: Unpack[UnsizedOptions]
        ) -> None: ...

    def __init__(self, first: Any = None, /, **options: Any) -> None:  # type: ignore[no-redef]
        super().__init__(first, **options)
        self._pixels = PixelWatch()

    def validate(self) -> None:
        if any(isinstance(side, str) or side > LARGEST_SIDE for side in self.size):
            raise ValueError(
                f"A Canvas needs a size in pixels, such as (200, 120), of at most {LARGEST_SIDE}."
            )

    @property
    def surface(self) -> Surface:
        """The surface to draw on, one pixel to a UI unit."""
        size = round(float(self.size[0])), round(float(self.size[1]))
        if self._surface is None or self._surface.size != size:
            self._surface = Surface(size, pygame.SRCALPHA, 32)
            self.repaint()
        return self._surface

    def attached(self) -> None:
        self.keep_watching()

    def watch(self) -> bool:
        if self._surface is not None and self._pixels.changed(self._surface):
            self._shown_as = None
            self.repaint()
        return True

    def paint(self, painter: Painter, style: Style) -> None:
        painter.skin(style.skin)
        surface, size = self._surface, painter.box.size
        if not (surface and painter.box and surface.width * surface.height):
            return
        look = surface.size, size, style.opacity, style.skin
        if self._picture is None or self._shown_as != look:
            self._shown_as = look
            self._picture = self._stretched(surface, picture_size(size, self), style)
        (painter.picture if self._is_opaque else painter.blit)(self._picture, 0, 0)

    def _stretched(self, surface: Surface, size: tuple[int, int], style: Style) -> Surface:
        """An opaque picture is copied and not blended, and its memory is used again."""
        scale = transform.smoothscale if size[0] % surface.width else transform.scale
        last = self._picture if self._is_opaque else None
        # Shrinking leaves opaque pixels a little transparent.
        fits = size[0] >= surface.width and size[1] >= surface.height
        is_bare = style.skin is None and style.opacity == 1 and fits
        self._is_opaque = is_bare and transform.average_color(surface)[3] == 255
        if not self._is_opaque:
            picture = surface.premul_alpha()
            return faded(picture if size == surface.size else scale(picture, size), style.opacity)
        picture = last if last is not None and last.size == size else blank(*size)
        picture.set_alpha(None)
        return scale(surface, size, picture)


def canvas(ui: Context, /, size: Sequence[float], **options: Unpack[UnsizedOptions]) -> Surface:
    """Show a surface of this size, and return it to draw on."""
    return ui.declare(Canvas, "", {**options, "size": size}).surface
