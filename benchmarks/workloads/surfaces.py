"""Screens that are drawn on something other than the display."""

import pygame

from workloads.bench import workload
from workloads.lists import list_rich
from workloads.settings import modal_fade, window_drag


def uploading(b, build):
    """Use `ui.render`. Copying the changed pixels to bytes stands in for the upload."""

    def draw():
        picture, changed = b.ui.render(b.screen.size)
        for rect in changed:
            picture.subsurface(rect).copy().get_buffer()

    b.draw = draw
    return build


@workload(frames=24)
def render_list(b):
    return uploading(b, list_rich(b))


@workload(frames=24)
def render_drag(b):
    return uploading(b, window_drag(b))


@workload(warm=16, frames=32)
def render_modal(b):
    return uploading(b, modal_fade(b))


@workload(frames=24)
def srcalpha_list(b):
    b.target = pygame.Surface(b.screen.size, pygame.SRCALPHA)
    return list_rich(b)


@workload()
def subsurface_list(b):
    b.target = b.screen.subsurface(b.screen.get_rect().inflate(-6, -2))
    return list_rich(b)
