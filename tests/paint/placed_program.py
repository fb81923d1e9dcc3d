"""Draws a red button in a moved or scaled viewport, clicks where it shows, and prints what fired.

Its argument names the case. It runs in a process of its own, as it may need a real window.
"""

import sys

import pygame
from pygame._sdl2.video import Renderer

import zui
from zui.gpu import GLDrawer, SDLDrawer
from zui.testing import events

SIZE = 480, 320


def sdl(scale, viewport):
    renderer = Renderer(pygame.Window("zui", SIZE))
    drawer = SDLDrawer(renderer)

    def draw(ui):
        renderer.scale = scale
        renderer.set_viewport(viewport)
        drawer.draw(ui)
        renderer.scale = 1, 1
        renderer.set_viewport(None)
        return renderer.to_surface()

    return draw


def opengl():
    import moderngl

    pygame.display.set_mode(SIZE, pygame.OPENGL | pygame.DOUBLEBUF)
    gl = moderngl.create_context()
    drawer = GLDrawer(gl)

    def draw(ui):
        gl.clear()
        gl.viewport = 100, 30, 300, 200
        drawer.draw(ui)
        return pygame.image.frombytes(gl.screen.read((0, 0, *SIZE)), SIZE, "RGB", True)

    return draw


CASES = {
    "scaled": lambda: sdl((2, 2), None),
    "moved": lambda: sdl((1, 1), (100, 90, 300, 200)),
    "both": lambda: sdl((1.5, 1.5), (60, 40, 200, 150)),
    "opengl": opengl,
}

if __name__ == "__main__":
    pygame.display.init()
    draw, ui, picture = CASES[sys.argv[1]](), zui.UI(), pygame.Surface((20, 20))
    picture.fill("red")

    def frame(*batch):
        for event in batch:
            ui.handle_event(event)
        with ui.frame(1 / 60):
            if ui.image_button(picture, pos=(70, 60)):
                print("clicked")
        return draw(ui)

    frame()
    spot = pygame.mask.from_threshold(frame(), "red", (9, 9, 9)).centroid()
    frame(events.motion(spot), events.mouse(spot, True), events.mouse(spot, False))
