"""Shows the world on a screen of any shape, and lets a mouse lead the hero about in it."""

import pygame
from pygame import Rect, Surface, Vector2

import zui
from zui.scene import DIRECTIONS

from .assets import VIEW
from .world import World

UPRIGHT_WIDTH = 180  # how much of a room's width shows on an upright screen
ARRIVED = 3


class View:
    """Scales by a whole number. Where the room does not fit, the camera follows the hero."""

    def __init__(self, world: World) -> None:
        self.world, self.area, self.zoom = world, Rect((0, 0), VIEW), 1
        self._pointer: tuple[int, int] | None = None  # while the left button is down
        self._heading = Vector2()

    def draw(self, screen: Surface) -> None:
        """Draw the world. An upright screen keeps its lower part for the thumbs."""
        width, height = screen.size
        upright = height > width
        wanted = width / UPRIGHT_WIDTH if upright else max(width / VIEW[0], height / VIEW[1])
        zoom = self.zoom = max(round(wanted), 1)
        size = min(width // zoom, VIEW[0]), min(height // zoom, VIEW[1])
        if not all(size):
            return
        self.world.resize(size)
        area = Rect(0, 0, size[0] * zoom, size[1] * zoom)
        area.topleft = (width - area.w) // 2, (height - area.h) // (3 if upright else 2)
        self.area = area
        self.world.draw(screen.subsurface(area))

    def handle_event(self, event: pygame.Event) -> None:
        """Follow the mouse while its left button is down."""
        left = event.dict.get("button") == pygame.BUTTON_LEFT and not event.dict.get("touch")
        pressed = event.type == pygame.MOUSEBUTTONDOWN and left
        if event.type == pygame.WINDOWFOCUSLOST or (event.type == pygame.MOUSEBUTTONUP and left):
            self._pointer = None
        elif pressed or (event.type == pygame.MOUSEMOTION and self._pointer):
            self._pointer = event.pos

    def steer(self, ui: zui.UI) -> None:
        """Push the "move" actions towards that pointer, as a stick would."""
        heading = Vector2()
        if self._pointer:
            hero = self.world.camera.to_screen(self.world.hero.rect.center)
            gap = (Vector2(ui.view.to_target(self._pointer)) - self.area.topleft) / self.zoom - hero
            heading = gap.normalize() if gap.length() > ARRIVED else heading
        if heading != self._heading:
            self._heading = heading
            for name, way in DIRECTIONS.items():
                self.world.handle_event(zui.screen_event(f"move_{name}", max(heading.dot(way), 0)))
