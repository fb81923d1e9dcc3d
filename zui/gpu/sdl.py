"""The drawer for SDL's renderer."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from zui.base.geometry import Box
from zui.base.pixels import straight, tint_color
from zui.gpu.drawer import Drawer
from zui.paint.quads import Quad
from zui.ui import UI

if TYPE_CHECKING:
    from pygame._sdl2.video import Renderer, Texture

ONE, ONE_MINUS_SOURCE_ALPHA, ADD = 2, 6, 1  # SDL's numbers for blend factors and operations


class SDLDrawer(Drawer["Texture"]):
    """Draws a UI with a `pygame._sdl2.video.Renderer`, within its viewport."""

    def __init__(self, renderer: Renderer) -> None:
        from pygame._sdl2.video import Texture  # not every build of pygame has it

        super().__init__()
        self.renderer, self._texture = renderer, Texture
        over = ONE, ONE_MINUS_SOURCE_ALPHA, ADD
        self._blend = renderer.compose_custom_blend_mode(over, over)
        try:
            Texture(renderer, (1, 1)).blend_mode = self._blend
        except RuntimeError:  # the software renderer blends only straight alpha
            self._blend = pygame.BLENDMODE_BLEND

    def size(self) -> tuple[int, int]:
        return self.renderer.get_viewport().size

    def place(self, ui: UI) -> Box | None:
        renderer = self.renderer
        (across, down), (x, y, width, height) = renderer.scale, renderer.get_viewport()
        is_moved = x or y or (across, down) != (1, 1)
        if not is_moved or any(renderer.logical_size) or renderer.target is not None:
            return None  # SDL converts the mouse to a logical size itself
        return x * across, y * down, width * across, height * down

    def create(self, quad: Quad) -> Texture:
        texture = self._texture(self.renderer, quad.picture.size, scale_quality=int(quad.smooth))
        texture.blend_mode = self._blend
        return texture

    def upload(self, texture: Texture, quad: Quad, area: Rect) -> None:
        part = quad.picture.subsurface(area)
        if self._blend == pygame.BLENDMODE_BLEND:
            part = straight(part)
        texture.update(part, tuple(area))  # pygame-ce 2.5.9 ignores the position of a Rect

    def show(self, quads: list[tuple[Texture, Quad]], size: tuple[int, int]) -> None:
        for texture, quad in quads:
            color = tint_color(quad.tint)
            is_straight = self._blend == pygame.BLENDMODE_BLEND
            texture.color = tint_color((*quad.tint[:3], 1)) if is_straight else color
            texture.alpha = color[3]
            if quad.clip is None:
                _draw(texture, quad, 0, 0)
            elif quad.clip:  # pygame has no clip for a renderer, but a viewport clips too
                whole = self.renderer.get_viewport()
                self.renderer.set_viewport(quad.clip.move(whole.topleft))
                _draw(texture, quad, *quad.clip.topleft)
                self.renderer.set_viewport(whole)


def _draw(texture: Texture, quad: Quad, left: int, top: int) -> None:
    first, second, third, fourth = [(x - left, y - top) for x, y in quad.corners]
    texture.draw_quad(first, second, third, fourth)
