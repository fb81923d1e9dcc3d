"""Touch mode: the mouse stands in for a finger, and shows as a dot."""

import pygame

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

    def convert(self, event: pygame.Event) -> list[pygame.Event]:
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
        return events.finger(KINDS[event.type], event.pos, emulated=True)

    def draw(self, screen: pygame.Surface) -> None:
        """Show where the finger is, more strongly while it touches."""
        if self.pos is not None:
            dot = pygame.Surface((2 * RADIUS + 2,) * 2, pygame.SRCALPHA)
            dot.fill((255, 255, 255, 0))
            pygame.draw.aacircle(dot, "white", dot.get_rect().center, RADIUS)
            dot.set_alpha(150 if self.down else 60)
            screen.blit(dot, dot.get_rect(center=self.pos))
