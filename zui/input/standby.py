"""Stands in for the navigation until a key, a button, a pad, an action or a field needs it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from zui.input.events import SIGNAL_EVENTS, TEXT_EVENTS
from zui.input.gamepads import Gamepads

if TYPE_CHECKING:
    from zui.context import Context
    from zui.input.actions import Actions
    from zui.input.ime import Ime
    from zui.input.navigation import Navigation


class Standby:
    """A `Navigation` with nothing held. It gives way to the real one, which is slow to import."""

    hold = sticks = None
    repeats = 0

    def __init__(self, ui: Context) -> None:
        self.ui, self._gamepads = ui, Gamepads()

    @property
    def actions(self) -> Actions:
        """The UI's named actions."""
        return self._give_way().actions

    @actions.setter
    def actions(self, actions: Actions) -> None:
        self._give_way().actions = actions

    @property
    def ime(self) -> Ime:
        """The UI's side of text input."""
        return self._give_way().ime

    def handle_event(self, event: pygame.Event) -> bool:
        """Return whether the UI used an event."""
        if event.type in SIGNAL_EVENTS or (event.type in TEXT_EVENTS and self.ui.wants_keys):
            return self._give_way().handle_event(event)
        self._gamepads.handle_event(event)
        return False

    def handle_button(self, event: pygame.Event, used: bool) -> bool:
        """Take in a mouse button that the pointers have seen, and return whether the UI used it."""
        return self._give_way().handle_button(event, used)

    def tick(self, dt: float) -> None:
        """Do nothing, as nothing is held."""

    def _give_way(self) -> Navigation:
        # A press may have done so since its caller got hold of this object.
        if isinstance(navigation := self.ui.navigation, Standby):
            from zui.input.navigation import Navigation

            navigation = self.ui.navigation = Navigation(self.ui, self._gamepads)
        return navigation
