"""OpenGL through moderngl. The UI is a texture, uploaded only where it changed."""

import moderngl
import pygame
from garden import PETAL, SKY, Garden

import zui

VERTEX = """#version 330
out vec2 place;
void main() {  // one triangle that covers the window, with the picture's first row at the top
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(place.x * 2.0 - 1.0, 1.0 - place.y * 2.0, 0.0, 1.0);
}"""
FRAGMENT = """#version 330
uniform sampler2D picture;
in vec2 place;
out vec4 color;
void main() { color = texture(picture, place); }"""

pygame.init()
pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MAJOR_VERSION, 3)
pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MINOR_VERSION, 3)
pygame.display.gl_set_attribute(pygame.GL_CONTEXT_PROFILE_MASK, pygame.GL_CONTEXT_PROFILE_CORE)
pygame.display.set_mode((640, 400), pygame.OPENGL | pygame.DOUBLEBUF | pygame.RESIZABLE)
gl = moderngl.create_context()
gl.enable(moderngl.BLEND)
overlay = gl.vertex_array(gl.program(vertex_shader=VERTEX, fragment_shader=FRAGMENT), [])
ui, game, clock, texture = zui.UI(), Garden(), pygame.Clock(), gl.texture((1, 1), 4)

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif not ui.handle_event(event):
            game.handle_event(event)

    with ui.frame(clock.tick(60) / 1000):
        game.hud(ui)

    picture, changed = ui.render(pygame.display.get_window_size())
    if texture.size != picture.size:
        texture.release()
        texture = gl.texture(picture.size, 4)
        gl.viewport = 0, 0, *picture.size
    for rect in changed:  # all of it at first, and after a resize
        texture.write(pygame.image.tobytes(picture.subsurface(rect), "RGBA"), tuple(rect))

    gl.clear(*pygame.Color(SKY).normalized)
    for x, y in game.flowers:
        gl.clear(*pygame.Color(PETAL).normalized, viewport=(x - 5, picture.height - y - 5, 10, 10))
    texture.use()
    overlay.render(vertices=3)
    pygame.display.flip()
