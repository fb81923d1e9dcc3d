"""Pictures, cards and colours in motion."""

import math

import pygame

from workloads.bench import ICONS, icon_of, workload


@workload()
def sprites_100(b):
    ui, count = b.ui, b.about(100)

    def build(n):
        with ui.window("Bag", align="center"), ui.grid(columns=14):
            for index in range(count):
                ui.button(key=index, padding=8)
                with ui.last:
                    ui.image(ICONS[index % 10], playing=True, size=32)

    return build


def hand(b, scaling):
    ui, names = b.ui, b.names(20)

    def build(n):
        spread = n // 16 % 2
        for index, name in enumerate(names):
            on_table = 20 + index % 8 * 150, 20 + index // 8 * 220
            goal = on_table if spread else (60 + index * 44, 480)
            pos = ui.animate(("pos", index), goal, 0.3)
            scale = ui.animate(("scale", index), 1.2 if spread else 0.9, 0.3) if scaling else 1
            with ui.panel(key=index, style="card", pos=pos, scale=scale, size=(120, 170)):
                ui.image(icon_of(name), size=64)
                ui.label(name)

    return build


@workload(warm=16, frames=32)
def cards_move(b):
    return hand(b, False)


@workload(warm=16, frames=32)
def cards_move_scale(b):
    return hand(b, True)


@workload()
def buttons_tint(b):
    """Twenty buttons whose colours pulse, each out of step with the others."""
    ui, names = b.ui, b.names(20)

    def build(n):
        with ui.window("Skills", align="center"), ui.grid(columns=4):
            for index, name in enumerate(names):
                glow = 0.5 + 0.5 * math.sin(n / 9 + index)
                ui.button(name, style={"fill": pygame.Color("navy").lerp("orange", glow)})

    return build


@workload()
def grid_fade(b):
    """The `opacity` of a grid of 60 buttons, inside a window, changes in every frame."""
    ui, names = b.ui, b.names(60)

    def build(n):
        with ui.window("Bag", align="center"), ui.grid(columns=6, opacity=0.2 + n % 16 / 20):
            for name in names:
                ui.button(name)

    return build


@workload(frames=24)
def canvas(b):
    """A 640 by 360 chart. Drawing it, a fill and one line, is timed too."""

    def build(n):
        with b.ui.window("Chart", align="center"):
            surface = b.ui.canvas((640, 360))
            surface.fill("midnightblue")
            wave = [(x, 180 + 120 * math.sin(x / 40 + n / 5)) for x in range(0, 640, 8)]
            pygame.draw.lines(surface, "gold", False, wave)

    return build
