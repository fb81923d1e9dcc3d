"""Shadows, light, drifting specks and the prompt. None of it touches the rules."""

import math
from functools import cache

import pygame
from pygame import Surface

from zui.scene import Camera
from zui_demos.art import PALETTE
from zui_demos.art.ground import shadow

from .assets import VIEW
from .things import AIR, FLOOR, Thing


class Shadows(Thing):
    """Draws every shadow, under all that stands."""

    layer = FLOOR

    def draw(self, surface: Surface, camera: Camera) -> None:
        for thing in self.room.all(Thing):
            if thing.shadow and thing.visible:
                patch = shadow(thing.shadow + 2, min(thing.shadow // 3 + 2, 10))
                place = camera.to_screen((thing.x, thing.y - 1))
                surface.blit(patch, patch.get_rect(center=place))


class Prompt(Thing):
    """Bobs over whatever the hero could use."""

    layer = AIR + 2

    def enter(self) -> None:
        self.show("prompt")
        self.visible = False

    def end_step(self) -> None:
        fixture = None if self.world.over else self.world.hero.nearby
        self.visible = fixture is not None
        if fixture:
            self.pos = fixture.pos
            self.z = fixture.headroom + self.stage.steps // 20 % 2


class Air(Thing):
    """Tints the room with its `light`, except around what glows, and lets specks drift in it."""

    layer = AIR + 1

    def __init__(self, light: str | None, specks: str) -> None:
        super().__init__()
        self.light, self.specks = light, specks
        self.tint = Surface(VIEW)

    def draw(self, surface: Surface, camera: Camera) -> None:
        time = self.stage.steps
        if self.light:
            self.tint.fill(self.light)
            for thing in self.room.all(Thing):
                if thing.glow:
                    halo = _halo(thing.glow + time // 12 % 2)
                    place = halo.get_rect(center=camera.to_screen((thing.x, thing.y - thing.z - 8)))
                    self.tint.blit(halo, place, special_flags=pygame.BLEND_RGB_MAX)
            surface.blit(self.tint, special_flags=pygame.BLEND_RGB_MULT)
        for index in range(14):
            x = index * 97 + time * (0.1 + index % 3 * 0.06) + 6 * math.sin(time / 50 + index)
            y = index * 53 + time * 0.12
            width = 1 + (time // 15 + index) % 2
            surface.fill(PALETTE[self.specks], (x % VIEW[0], y % VIEW[1], width, 1))


@cache
def _halo(radius: int) -> Surface:
    picture = Surface((radius * 2, radius * 2))
    for share, color in ((1, "#887ca4"), (0.85, "#b49cac"), (0.68, "#e0c0b8"), (0.5, "#ffe8c8")):
        pygame.draw.circle(picture, color, (radius, radius), radius * share)
    return picture
