"""Keeps every connected gamepad open, because SDL sends events only for open ones."""

from collections.abc import Callable
from contextlib import suppress

import pygame

from zui.base import platform
from zui.input.events import JOY_EVENTS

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
        self._sensors: set[int] = set()  # the instance ids of joysticks that are no pads
        self._is_current: Callable[[], bool] = lambda: False  # whether the last scan still holds
        self._scan()

    def __len__(self) -> int:
        return len(self._open)

    def handle_event(self, event: pygame.Event) -> bool:
        """Follow pads as they come and go, and after pygame has been started anew.

        Return True for an event that is no input: a phone's accelerometer, opened by the game.
        """
        if event.type in _PLUG_EVENTS or not self._is_current():
            self._scan()
        return event.type in JOY_EVENTS and event.dict.get("instance_id") in self._sensors

    def _scan(self) -> None:
        if not pygame.display.get_init():
            return
        self._is_current = pygame.joystick.get_init
        opened: list[object] = []
        self._sensors.clear()
        with suppress(pygame.error):  # a system without joystick support has no pads
            pygame.joystick.init()
            for index in range(pygame.joystick.get_count()):
                with suppress(pygame.error):  # unplugged meanwhile, or not ours to open
                    stick = pygame.Joystick(index)
                    if platform.is_motion_sensor(stick.get_name()):
                        self._sensors.add(stick.get_instance_id())
                    else:
                        opened.append(self._as_controller(index) or stick)
        # pygame shares one object for each pad with the game, so ours are dropped, never closed.
        self._open = opened

    def _as_controller(self, index: int) -> object:
        """Open a pad with the standard layout, if SDL knows it and pygame has the module."""
        try:
            from pygame._sdl2 import controller  # experimental, and most players have no pad
        except ImportError:
            return None
        controller.init()
        self._is_current = controller.get_init
        return controller.Controller(index) if controller.is_controller(index) else None
