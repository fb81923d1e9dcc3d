"""Carries input to an embedded game, and sees that every press gets its release."""

from collections import deque
from collections.abc import Callable, Hashable
from typing import Any

import pygame
from pygame import Event

from zui.input.bindings import Bindings
from zui.input.events import SCREEN_INPUT
from zui.input.signals import DEAD_ZONE, level_of

_UP = {
    pygame.KEYDOWN: pygame.KEYUP,
    pygame.MOUSEBUTTONDOWN: pygame.MOUSEBUTTONUP,
    pygame.FINGERDOWN: pygame.FINGERUP,
    pygame.JOYBUTTONDOWN: pygame.JOYBUTTONUP,
    pygame.CONTROLLERBUTTONDOWN: pygame.CONTROLLERBUTTONUP,
}
_REST: dict[int, Any] = {
    pygame.JOYAXISMOTION: 0.0,
    pygame.CONTROLLERAXISMOTION: 0,
    pygame.JOYHATMOTION: (0, 0),
    SCREEN_INPUT: 0.0,
}
_NAMING = ("instance_id", "key", "button", "axis", "hat", "name", "finger_id")


class Relay:
    """Queues events for a game. While `paused`, only what is still held later gets through."""

    def __init__(self) -> None:
        self.paused = False
        self._queue: deque[Event] = deque()
        self._releases: dict[Hashable, Event] = {}  # for what the game has seen pressed
        self._waiting: dict[Hashable, Event] = {}

    def send(self, event: Event) -> None:
        """Queue any event."""
        release = _release(event)
        if release is None:
            if not self.paused:
                self._queue.append(event)
            return
        source = release.type, *map(event.dict.get, _NAMING)
        if event.type in _UP.values() or _at_rest(event):
            self._waiting.pop(source, None)
            if self._releases.pop(source, None):
                self._queue.append(release)
        elif self.paused:
            self._waiting[source] = event
        else:
            self._releases[source] = release
            self._queue.append(event)

    def release(self, which: Callable[[Event], bool] = lambda release: True) -> None:
        """Let go of everything that is held, or of what `which` picks by its release event."""
        held = [*self._releases.values(), *filter(None, map(_release, self._waiting.values()))]
        for release in filter(which, held):
            self.send(release)

    def resume(self) -> None:
        """End a pause, and queue the presses that it kept back."""
        waiting, self._waiting, self.paused = self._waiting, {}, False
        for event in waiting.values():
            self.send(event)

    def flush(self, handle_event: Callable[[Event], object]) -> None:
        """Hand over the queued events, in order."""
        while self._queue:
            handle_event(self._queue.popleft())


def _release(event: Event) -> Event | None:
    """Return the event that ends this one, or None if it holds nothing down."""
    if event.type in _UP.values():
        return event
    if event.type in _UP:
        return Event(_UP[event.type], dict(event.dict))
    if event.type in _REST:
        return Event(event.type, event.dict | {"value": _REST[event.type]})
    return None


def _at_rest(event: Event) -> bool:
    if event.type == pygame.JOYHATMOTION:
        return not any(event.dict.get("value", ()))
    return event.type in _REST and abs(level_of(event)) < DEAD_ZONE


class SharedBindings:
    """Keeps a stage's bindings in step with a UI's.

    Each learns the actions that it lacks, and whatever is changed on the UI holds for the stage.
    They stay two tables, so that two games can each have their own keys for "jump".
    """

    def __init__(self, ui: Bindings, stage: Bindings, group: str) -> None:
        self.ui, self.stage, self._group = ui, stage, group
        self._stock = Bindings()
        self._borrowed: set[str] = set()
        self._followed: set[str] = set()
        self._versions = (-1, -1)

    def sync(self) -> None:
        """Catch up with any change."""
        ui, stage = self.ui, self.stage
        if ui is stage or self._versions == (ui.version, stage.version):
            return
        for action in stage:
            if action not in ui or (action not in self._stock and not ui.defaults(action)):
                ui.bind(action, *stage.defaults(action), group=self._group)
        for action in ui:
            if action not in stage:
                stage.bind(action)
                self._borrowed.add(action)
            usual = (self._stock if action in self._stock else ui).defaults(action)
            if ui.inputs(action) != usual or action in self._borrowed:
                stage.rebind(action, *ui.inputs(action))
                self._followed.add(action)
            elif action in self._followed:
                stage.reset(action)
                self._followed.remove(action)
        self._versions = ui.version, stage.version
