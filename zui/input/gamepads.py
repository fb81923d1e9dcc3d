"""Keeps every connected gamepad open, because SDL sends events only for open ones."""

from collections.abc import Callable
from contextlib import suppress

import pygame

_PLUG_EVENTS = frozenset(
    (
        pygame.JOYDEVICEADDED,
        pygame.JOYDEVICEREMOVED,
        pygame.CONTROLLERDEVICEADDED,
        pygame.CONTROLLERDEVICEREMOVED,
    )
)


class Gamepads:
    """Opens the pads that are present now, and those that come later. `len` counts them."""

    def __init__(self) -> None:
        self._open: list[object] = []
        self._is_current: Callable[[], bool] = lambda: False  # whether the last scan still holds
        self._scan()

    def __len__(self) -> int:
        return len(self._open)

    def handle_event(self, event: pygame.Event) -> None:
        """Follow pads as they come and go, and after pygame has been started anew."""
        if event.type in _PLUG_EVENTS or not self._is_current():
            self._scan()

    def _scan(self) -> None:
        if not pygame.display.get_init():
            return
        self._is_current = pygame.joystick.get_init
        opened: list[object] = []
        with suppress(pygame.error):  # a system without joystick support has no pads
            pygame.joystick.init()
            for index in range(pygame.joystick.get_count()):
                with suppress(pygame.error):  # unplugged meanwhile, or not ours to open
                    opened.append(self._opened(index))
        # pygame shares one object for each pad with the game, so ours are dropped, never closed.
        self._open = opened

    def _opened(self, index: int) -> object:
        from pygame._sdl2 import controller  # experimental, and most players have no pad

        controller.init()
        self._is_current = controller.get_init
        kind = controller.Controller if controller.is_controller(index) else pygame.Joystick
        return kind(index)
