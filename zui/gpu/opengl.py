"""The drawer for OpenGL, through moderngl."""

from typing import Any

import pygame
from pygame import Rect

from zui.base.geometry import Box
from zui.base.pixels import tint_color
from zui.gpu.drawer import Drawer
from zui.paint.quads import Quad
from zui.ui import UI

VERTEX = """#version 330
uniform vec2 corners[4];
uniform vec2 target;
out vec2 place;
out vec2 pixel;
void main() {
    place = vec2(gl_VertexID == 1 || gl_VertexID == 2, gl_VertexID >= 2);
    pixel = corners[gl_VertexID];
    gl_Position = vec4((pixel / target * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}"""
FRAGMENT = """#version 330
uniform sampler2D picture;
uniform vec4 tint;
uniform vec4 clip;
in vec2 place;
in vec2 pixel;
out vec4 color;
void main() {
    bool shows = all(greaterThanEqual(pixel, clip.xy)) && all(lessThan(pixel, clip.zw));
    color = texture(picture, place).bgra * tint * float(shows);
}"""


class GLDrawer(Drawer[Any]):
    """Draws a UI with a `moderngl.Context` of OpenGL 3.3 or later, within its viewport.

    It leaves blending on, in its usual form, and the depth test and face culling off.
    """

    def __init__(self, context: Any) -> None:
        super().__init__()
        self.context = context
        self._program = context.program(vertex_shader=VERTEX, fragment_shader=FRAGMENT)
        self._shape = context.vertex_array(self._program, [], mode=context.TRIANGLE_FAN)

    def size(self) -> tuple[int, int]:
        _, _, width, height = self.context.viewport
        return width, height

    def place(self, ui: UI) -> Box | None:
        (x, y, width, height), view = self.context.viewport, ui.view
        has_window = view.window is not None or pygame.display.get_surface() is not None
        if not ((x or y) and has_window) or self.context.fbo.glo:  # the window's own is number 0
            return None
        _, points = view.window.size if view.window else pygame.display.get_window_size()
        return x, points * view.density.pixels - y - height, width, height  # OpenGL counts upwards

    def create(self, quad: Quad) -> Any:
        gl = self.context
        texture = gl.texture(quad.picture.size, 4)
        texture.repeat_x = texture.repeat_y = False
        texture.filter = (gl.LINEAR if quad.smooth else gl.NEAREST,) * 2
        return texture

    def upload(self, texture: Any, quad: Quad, area: Rect) -> None:
        texture.write(quad.picture.subsurface(area).copy().get_buffer(), tuple(area))

    def show(self, quads: list[tuple[Any, Quad]], size: tuple[int, int]) -> None:
        gl, program = self.context, self._program
        gl.enable(gl.BLEND)
        gl.disable(gl.DEPTH_TEST | gl.CULL_FACE)
        gl.blend_func = gl.ONE, gl.ONE_MINUS_SRC_ALPHA
        program["target"].value = size
        for texture, quad in quads:
            clip = Rect((0, 0), size) if quad.clip is None else quad.clip
            program["corners"].value = quad.corners
            program["tint"].value = tuple(level / 255 for level in tint_color(quad.tint))
            program["clip"].value = *clip.topleft, *clip.bottomright
            texture.use()
            self._shape.render(vertices=4)
        gl.blend_func = gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA

    def destroy(self, texture: Any) -> None:
        texture.release()
