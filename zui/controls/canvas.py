"""The canvas."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Unpack

import pygame
from pygame import Surface

from zui.base.limits import LARGEST_SIDE, picture_size
from zui.base.pixels import PixelWatch, faded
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
    _shown: tuple[object, Surface] | None = None  # what the picture was made from, and the picture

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
            self._shown = None
            self.repaint()
        return True

    def paint(self, painter: Painter, style: Style) -> None:
        painter.skin(style.skin)
        if not (self._surface and painter.box and self._surface.width * self._surface.height):
            return
        source = self._surface.size, painter.box.size, style.opacity
        if self._shown is None or self._shown[0] != source:
            picture = self._surface.premul_alpha()
            if picture.size != painter.box.size:
                whole = painter.box.w % picture.width == 0
                scale = pygame.transform.scale if whole else pygame.transform.smoothscale
                picture = scale(picture, picture_size(painter.box.size, self))
            self._shown = source, faded(picture, style.opacity)
        painter.blit(self._shown[1], *painter.box.topleft)


def canvas(ui: Context, /, size: Sequence[float], **options: Unpack[UnsizedOptions]) -> Surface:
    """Show a surface of this size, and return it to draw on."""
    return ui.declare(Canvas, "", {**options, "size": size}).surface
