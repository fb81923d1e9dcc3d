"""The adventure's village as a backdrop, which fills a screen of any shape."""

from math import ceil

import pygame
from pygame import FRect, Surface

from zui_demos.game import World


class Scenery:
    """Shows what fits of the world round the hero. `rect` is that part, as a camera's is."""

    def __init__(self) -> None:
        self.world = World()
        self.rect = FRect((0, 0), self.world.size)
        self._canvas = Surface(self.world.size)

    def draw(self, screen: Surface) -> None:
        """Cover the screen at a whole scale."""
        camera, canvas = self.world.camera.rect, self._canvas
        zoom = ceil(max(screen.width / canvas.width, screen.height / canvas.height))
        part = pygame.Rect(0, 0, ceil(screen.width / zoom), ceil(screen.height / zoom))
        part.center = self.world.camera.to_screen(self.world.hero.pos)
        part.clamp_ip(canvas.get_rect())
        self.rect = FRect(
            part.move(camera.topleft).topleft, (screen.width / zoom, screen.height / zoom)
        )
        self.world.draw(canvas)
        screen.blit(pygame.transform.scale_by(canvas.subsurface(part), zoom))
