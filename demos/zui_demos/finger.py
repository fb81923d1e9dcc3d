"""Touch mode: the mouse stands in for a finger, and shows as a dot."""

import pygame

import zui
from zui.testing import events

KINDS = {
    pygame.MOUSEBUTTONDOWN: pygame.FINGERDOWN,
    pygame.MOUSEMOTION: pygame.FINGERMOTION,
    pygame.MOUSEBUTTONUP: pygame.FINGERUP,
}
RADIUS = 18


class MouseFinger:
    """Turns the left button into a finger, and drops hover, other buttons and the wheel."""

    def __init__(self) -> None:
        self.pos: tuple[int, int] | None = None
        self.down = False

    def convert(self, event: pygame.Event, ui: zui.UI) -> list[pygame.Event]:
        """Return the events that a touch screen would send instead."""
        if event.type == pygame.WINDOWLEAVE:
            self.pos = None
        if event.type not in KINDS or getattr(event, "touch", False):
            return [] if event.type == pygame.MOUSEWHEEL else [event]
        self.pos = event.pos
        if event.type == pygame.MOUSEMOTION:
            if not self.down:
                return []
        elif event.button == pygame.BUTTON_LEFT:
            self.down = event.type == pygame.MOUSEBUTTONDOWN
        else:
            return []
        *twins, finger = events.finger(KINDS[event.type], event.pos, emulated=True)
        finger.x, finger.y = event.pos[0] / ui.viewport.w, event.pos[1] / ui.viewport.h
        return [*twins, finger]

    def draw(self, screen: pygame.Surface, ui: zui.UI) -> None:
        """Show where the finger is, more strongly while it touches."""
        if self.pos is not None:
            radius = round(RADIUS * ui.pixel_ratio)
            dot = pygame.Surface((2 * radius + 2,) * 2, pygame.SRCALPHA)
            dot.fill((255, 255, 255, 0))
            pygame.draw.aacircle(dot, "white", dot.get_rect().center, radius)
            dot.set_alpha(150 if self.down else 60)
            screen.blit(dot, dot.get_rect(center=ui.view.to_target(self.pos)))
