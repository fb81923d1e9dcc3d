"""Plays the same frames on the CPU and with a drawer, and prints how far they differ, as JSON.

Its argument names the drawer. It runs in a process of its own, as it may need a real window.
"""

import json
import sys

import pygame
from pygame._sdl2.video import Renderer, get_drivers

import zui
import zui_widgets as kit
from zui.gpu import GLDrawer, SDLDrawer
from zui.testing import events

SIZE, SKY = (480, 320), (70, 130, 180)


def sdl(driver):
    index = [each.name for each in get_drivers()].index(driver)
    renderer = Renderer(pygame.Window("zui", SIZE), index)
    drawer = SDLDrawer(renderer)

    def draw(ui):
        renderer.draw_color = SKY
        renderer.clear()
        drawer.draw(ui)
        return renderer.to_surface()

    return drawer, draw


def opengl():
    import moderngl

    gl = moderngl.create_context(standalone=True)
    target = gl.simple_framebuffer(SIZE)
    target.use()
    drawer = GLDrawer(gl)

    def draw(ui):
        target.clear(*pygame.Color(SKY).normalized)
        drawer.draw(ui)
        return pygame.image.frombytes(target.read(), SIZE, "RGB", True)

    return drawer, draw


def still(ui, n):
    ui.label(f"Score {n * 99}")
    ui.progress(n / 30, size=(150, "fit"))
    with ui.window("Bag", pos=(170, 20), size=(220, 200)), ui.scroll() as area:
        area.scroll = n * 5
        for index in range(40):
            ui.button(f"Item {index}")
    with ui.panel(pos=(100, 150), size=(140, 90), opacity=0.7, modulate="gold"):
        ui.label("Tinted")


def dragged(ui, n):
    with ui.window("Bag", pos=(9 * n, 20), size=(220, 200)):
        ui.button("Use")


def fading(ui, n):
    dragged(ui, 0)
    if n < 15:
        with ui.modal("Sure?", transition="fade"):
            ui.button("Yes")


def dimmed(ui, n):
    with kit.screen(ui, "Paused"):
        ui.button("Resume")


def turning(ui, n):
    with ui.panel(pos=(20, 20), size=(90, 120), rotation=n * 4 + 1, zoom=1 + n / 90):
        ui.label("Strike")
    with ui.window("Hand", pos=(200, 20), size=(200, 150)):
        ui.button("Guard", pos=(120, 90), rotation=n * 5 + 1, offset=(n, 0))


def covered(ui, n):
    """A posed widget passes under another, in a window that then fades away."""
    if n < 26:
        with ui.window("Hand", pos=(20, 20), size=(400, 150), transition="fade" if n else None):
            ui.button("Guard", pos=(10, 60), offset=(n * 14 + 1, 0), modulate="red")
            ui.button("Cover", pos=(170, 66))


def letterboxed(ui, n):
    with ui.window("Bag", pos=(-9 * n, 20), size=(220, 200)):
        ui.button("Use")


def inspected(ui, n):
    dragged(ui, 0)
    if n == 0:
        ui.runtime.watchers += (Marker(),)


class Marker(zui.watcher.Watcher):
    def after_draw(self, surface, changed):
        surface.fill("red", (5, 5, 20, 20))


def compare(scene, drawer, draw):
    """Return the worst difference, the worst share of pixels far off, and each frame's upload."""
    logical = (320, 320) if scene is letterboxed else None
    on_cpu, on_gpu, screen = zui.UI(logical), zui.UI(logical), pygame.Surface(SIZE, 0, 32)
    worst, share, uploads = 0, 0, []
    for n in range(30):
        for ui in (on_cpu, on_gpu):
            ui.handle_event(events.motion((470, 310)))
            with ui.frame(1 / 60):
                scene(ui, n)
        screen.fill(SKY)
        on_cpu.draw(screen)
        ours, theirs = pygame.surfarray.array3d(screen), pygame.surfarray.array3d(draw(on_gpu))
        error = abs(ours.astype(int) - theirs).max(axis=2)
        worst, share = max(worst, int(error.max())), max(share, float((error > 48).mean()))
        uploads.append(drawer.uploaded)
    return {"worst": worst, "share": share, "uploads": uploads}


if __name__ == "__main__":
    pygame.display.init()
    drawer, draw = opengl() if sys.argv[1] == "moderngl" else sdl(sys.argv[1])
    scenes = still, dragged, fading, dimmed, turning, covered, letterboxed, inspected
    print(json.dumps({scene.__name__: compare(scene, drawer, draw) for scene in scenes}))
