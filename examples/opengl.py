"""OpenGL through moderngl."""

import moderngl
import pygame
from garden import PETAL, SKY, Garden

import zui
from zui.gpu import GLDrawer

pygame.init()
pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MAJOR_VERSION, 3)
pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MINOR_VERSION, 3)
pygame.display.gl_set_attribute(pygame.GL_CONTEXT_PROFILE_MASK, pygame.GL_CONTEXT_PROFILE_CORE)
pygame.display.set_mode((640, 400), pygame.OPENGL | pygame.DOUBLEBUF | pygame.RESIZABLE)
gl = moderngl.create_context()
ui, game, clock, drawer = zui.UI(), Garden(), pygame.Clock(), GLDrawer(gl)

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif not ui.handle_event(event):
            game.handle_event(event)

    with ui.frame(clock.tick(60) / 1000):
        game.hud(ui)

    width, height = pygame.display.get_window_size()
    gl.viewport = 0, 0, width, height
    gl.clear(*pygame.Color(SKY).normalized)
    for x, y in game.flowers:
        gl.clear(*pygame.Color(PETAL).normalized, viewport=(x - 5, height - y - 5, 10, 10))
    drawer.draw(ui)
    pygame.display.flip()
