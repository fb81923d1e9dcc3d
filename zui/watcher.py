"""How a tool follows a UI from outside its tree."""

import pygame


class Watcher:
    """While in `ui.watchers`, hears of each event, frame and draw."""

    busy = False
    """Whether it has more to draw."""
    wants_pointer = wants_keys = False

    def handle_event(self, event: pygame.Event) -> bool:
        """See an event before the UI does, and return True to keep it."""
        return False

    def before_frame(self) -> None:
        """A frame is about to open."""

    def after_frame(self) -> None:
        """A frame has been built and laid out."""

    def before_draw(self) -> None:
        """The UI is about to be drawn."""

    def after_draw(self, surface: pygame.Surface, changed: list[pygame.Rect]) -> None:
        """The UI has been drawn. Add to `changed` whatever is drawn over it."""
