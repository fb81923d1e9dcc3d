"""Builds pygame events as SDL sends them. Positions are in the window's pixels."""

import pygame
from pygame import Event

from zui.base.geometry import Point
from zui.input.names import PAD_BUTTONS, PAD_STICKS, PAD_TRIGGERS, input_name, key_code, place_codes
from zui.input.shortcuts import MODIFIERS, shortcuts


def motion(pos: Point, *, touch: bool = False) -> Event:
    """The mouse moves."""
    return Event(pygame.MOUSEMOTION, pos=_whole(pos), rel=(0, 0), buttons=(0, 0, 0), touch=touch)


def mouse(pos: Point, down: bool, button: int = 1, *, touch: bool = False) -> Event:
    """A mouse button goes down or up."""
    kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
    return Event(kind, pos=_whole(pos), button=button, touch=touch)


def wheel(pos: Point, y: int, x: int = 0) -> list[Event]:
    """The wheel turns by notches, y being up, with the old-style buttons that come first."""
    buttons = [mouse(pos, down, 4 if y > 0 else 5) for down in (True, False) if y]
    return [*buttons, Event(pygame.MOUSEWHEEL, x=x, y=y, precise_x=x, precise_y=y, flipped=False)]


def finger(kind: int, pos: Point, number: int = 0, *, emulated: bool = False) -> list[Event]:
    """A FINGERDOWN, FINGERMOTION or FINGERUP, after the mouse events that SDL `emulated` for it."""
    display = pygame.display.get_surface()
    width, height = display.size if display else (1, 1)
    x, y = pos[0] / width, pos[1] / height
    own = Event(kind, touch_id=1, finger_id=number, x=x, y=y, dx=0, dy=0, pressure=1.0)
    if not emulated:
        return [own]
    moves = [] if kind == pygame.FINGERUP else [motion(pos, touch=True)]
    down = kind == pygame.FINGERDOWN
    return [*moves, *([] if kind == pygame.FINGERMOTION else [mouse(pos, down, touch=True)]), own]


def key(name: str, down: bool, at: str = "") -> Event:
    """A key such as "return" or "ctrl+a" goes down or up. A French keyboard has "z" `at="w"`."""
    (chord,) = shortcuts(name)
    # Each modifier's left key is its lowest bit.
    mod = sum(MODIFIERS[each] & -MODIFIERS[each] for each in chord.modifiers)
    kind = pygame.KEYDOWN if down else pygame.KEYUP
    scancode = 0
    if at:
        scancode = {place: code for code, place in place_codes().items()}[input_name(f"scan:{at}")]
    return Event(kind, key=key_code(chord.input()), mod=mod, unicode="", scancode=scancode)


def text(characters: str) -> Event:
    """The system delivers typed text."""
    return Event(pygame.TEXTINPUT, text=characters)


def pad(button: str, down: bool, number: int = 0) -> list[Event]:
    """A pad's button such as "a" or "dpup" goes down or up. SDL reports it twice."""
    index = PAD_BUTTONS.index(input_name(f"pad:{button}").removeprefix("pad:"))
    kinds = (
        (pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN)
        if down
        else (pygame.CONTROLLERBUTTONUP, pygame.JOYBUTTONUP)
    )
    return [Event(kind, instance_id=number, button=index) for kind in kinds]


def axis(name: str, value: float, number: int = 0) -> list[Event]:
    """A pad's axis such as "leftx" moves to a value from -1 to 1. SDL reports it twice."""
    index = (PAD_STICKS + PAD_TRIGGERS).index(name)
    whole = round(value * 32767)
    return [
        Event(pygame.CONTROLLERAXISMOTION, instance_id=number, axis=index, value=whole),
        Event(pygame.JOYAXISMOTION, instance_id=number, axis=index, value=value),
    ]


def _whole(pos: Point) -> tuple[int, int]:
    return round(pos[0]), round(pos[1])
