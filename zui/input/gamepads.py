"""The connected gamepads: keeping them open, and telling their make."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

import pygame

from zui.base import platform
from zui.input.events import JOY_EVENTS, UNPLUG_EVENTS

PadKind = Literal["xbox", "playstation", "nintendo"]

# A GUID holds the maker's USB id from its ninth digit on, low byte first.
_MAKERS: dict[str, PadKind] = {"4c05": "playstation", "7e05": "nintendo", "5e04": "xbox"}
_WORDS: dict[PadKind, tuple[str, ...]] = {
    "playstation": ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}
_PLUG_EVENTS = frozenset((pygame.JOYDEVICEADDED, pygame.CONTROLLERDEVICEADDED, *UNPLUG_EVENTS))


class PadModel(NamedTuple):
    """A pad's family of button names, and SDL's id of its model."""

    kind: PadKind = "xbox"
    guid: str = ""


def pad_model(instance_id: int) -> PadModel:
    """Return the model of a connected pad. One that says nothing of itself counts as an Xbox's."""
    with suppress(pygame.error):  # no joystick support, or it was unplugged meanwhile
        for stick in map(pygame.Joystick, range(pygame.joystick.get_count())):
            if stick.get_instance_id() == instance_id:
                guid, name = stick.get_guid(), stick.get_name().lower()
                named = (kind for kind, words in _WORDS.items() if any(w in name for w in words))
                return PadModel(_MAKERS.get(guid[8:12]) or next(named, "xbox"), guid)
    return PadModel()


class Gamepads:
    """Keeps every pad open, because SDL sends events only for those. `len` counts them."""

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
