"""Keeps every connected gamepad open, because SDL sends events only for open ones."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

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
        self._scanned = False
        self._scan()

    def __len__(self) -> int:
        return len(self._open)

    def handle_event(self, event: pygame.Event) -> None:
        """Follow pads as they come and go, and after pygame has been started anew."""
        if event.type in _PLUG_EVENTS or not (self._scanned and controller.get_init()):
            self._scan()

    def _scan(self) -> None:
        if not pygame.display.get_init():
            return
        self._scanned = True
        opened: list[object] = []
        with suppress(pygame.error):  # a system without joystick support has no pads
            pygame.joystick.init()
            controller.init()
            for index in range(pygame.joystick.get_count()):
                with suppress(pygame.error):  # unplugged meanwhile, or not ours to open
                    known = controller.is_controller(index)
                    opened.append((controller.Controller if known else pygame.Joystick)(index))
        # pygame shares one object for each pad with the game, so ours are dropped, never closed.
        self._open = opened
