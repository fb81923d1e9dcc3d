"""Times ten cards that turn and zoom at 1920 by 1080, and a GPU's drawer against `ui.render`.

The cards' plain side is `rotozoom` and a blit of each card's finished picture. The GPU's rows need
moderngl and a display (`xvfb-run` will do). They time the frame, the uploads and the draw calls,
with a target of one pixel, so that a software driver's filling of the screen is not counted.
"""

import math
import os
from statistics import mean

import pygame

import zui
from timing import DT, Report, display, play, quietest, timed
from workloads.bench import Bench
from workloads.settings import modal_fade, window_drag

SCREEN, LOGICAL, CARD = (1920, 1080), (1280, 720), (120, 170)
FRAMES, ROUNDS = 48, 3


def pose(index, frame):
    sway = math.sin(frame / 9 + index)
    return 20 * sway + 0.1, 1 + sway / 10


def fan(ui, frame):
    for index in range(10):
        rotation, zoom = pose(index, frame)
        place = 40 + 120 * index, 400
        with ui.panel(key=index, style="card", pos=place, size=CARD, rotation=rotation, zoom=zoom):
            ui.label(f"Card {index}")
            ui.button("Play")


def cards(report):
    screen, ours, plain = display(SCREEN), [], []

    def bare(pictures, frame):
        for index, picture in enumerate(pictures):
            image = pygame.transform.rotozoom(picture, *pose(index, frame))
            place = image.get_rect(center=(150 + 180 * index, 727))
            screen.blit(image, place, None, pygame.BLEND_PREMULTIPLIED)

    for _ in range(ROUNDS):
        ui, card = zui.UI(LOGICAL), zui.UI(CARD)
        with card.frame(DT), card.panel(style="card", pos=(0, 0), size=CARD):
            card.label("Card")
            card.button("Play")
        pictures = [card.render((180, 255))[0].premul_alpha() for _ in range(10)]
        times = [
            (timed(play, ui, lambda ui=ui, n=n: fan(ui, n)), timed(bare, pictures, n))
            for n in range(FRAMES)
        ]
        ours.append([each for each, _ in times[1:]])
        plain.append([each for _, each in times[1:]])
    ours, plain = mean(quietest(ours)), mean(quietest(plain))
    report.table("Cards", "zui, ms", "Plain, ms", "Ratio")
    report.row("Ten, turning and zooming", ours, plain, ours / plain, met=ours / plain <= 1.3)
    changed = [play(ui, lambda: fan(ui, 0)) for _ in range(3)][-1]
    report.row("Rectangles that a still fan repaints", len(changed), "", "", met=not changed)


def turning(b):
    return lambda n: fan(b.ui, n)


def run(workload, draw):
    """Return the mean time of a workload's frames after the sixteenth."""
    rounds = []
    for _ in range(ROUNDS):
        b = Bench(pygame.display.get_surface(), "dark", 0)
        build, times = workload(b), []

        def frame(n, events, b=b, build=build):
            for event in events:
                b.ui.handle_event(event)
            with b.ui.frame(DT):
                build(n)
            draw(b.ui)

        for n in range(FRAMES):
            times.append(timed(frame, n, b.events(n)))
        rounds.append(times[16:])
    return mean(quietest(rounds))


def gpu(report):
    import moderngl

    from zui.gpu import GLDrawer

    gl = moderngl.create_context(standalone=True)
    gl.simple_framebuffer((1, 1)).use()
    drawer, whole, uploads = GLDrawer(gl), gl.texture(SCREEN, 4), []

    def by_drawer(ui):
        drawer.draw(ui, SCREEN)
        gl.finish()
        uploads.append(drawer.uploaded)

    def by_render(ui):
        picture, changed = ui.render(SCREEN)
        for rect in changed:
            whole.write(picture.subsurface(rect).copy().get_buffer(), tuple(rect))

    report.table("On a GPU", "Drawer, ms", "`ui.render`, ms", "Frames that upload")
    for workload, most in ((window_drag, 0), (modal_fade, 1), (turning, 0)):
        ours = run(workload, by_drawer)
        count = sum(map(bool, uploads[16 - FRAMES :]))
        report.row(workload.__name__, ours, run(workload, by_render), count, met=count <= most)


if __name__ == "__main__":
    report = Report()
    cards(report)
    if "DISPLAY" in os.environ:
        gpu(report)
    report.finish()
