"""What each key means in a text field, by the customs of the player's system."""

from typing import NamedTuple

import pygame

from zui.base import platform
from zui.input.names import key_input
from zui.input.shortcuts import MODIFIERS

MOTIONS = frozenset(
    (
        *("left", "right", "word_left", "word_right", "next_word", "row_start", "row_end"),
        *("up", "down", "page_up", "page_down", "start", "end"),
    )
)

_EVERYWHERE = {
    **{name: name for name in ("left", "right", "up", "down")},
    "pageup": "page_up",
    "pagedown": "page_down",
    "home": "row_start",
    "end": "row_end",
    "backspace": "erase left",
    "delete": "erase right",
    "return": "enter",
    "ctrl+return": "submit",
}
_LETTERS = {
    "a": "select_all",
    "c": "copy",
    "x": "cut",
    "v": "paste",
    "z": "undo",
    "shift+z": "redo",
}
_LINUX = _EVERYWHERE | {
    **{f"ctrl+{chord}": name for chord, name in _LETTERS.items()},
    "ctrl+y": "redo",
    "ctrl+insert": "copy",
    "shift+insert": "paste",
    "shift+delete": "cut",
    "ctrl+left": "word_left",
    "ctrl+right": "word_right",
    "ctrl+home": "start",
    "ctrl+end": "end",
    "ctrl+backspace": "erase word_left",
    "ctrl+delete": "erase word_right",
}
_WINDOWS = _LINUX | {"ctrl+right": "next_word", "ctrl+delete": "erase next_word"}
_APPLE = _EVERYWHERE | {
    **{f"meta+{chord}": name for chord, name in _LETTERS.items()},
    "meta+return": "submit",
    "alt+left": "word_left",
    "alt+right": "word_right",
    "meta+left": "row_start",
    "meta+right": "row_end",
    "meta+up": "start",
    "meta+down": "end",
    "ctrl+a": "row_start",
    "ctrl+e": "row_end",
    "ctrl+k": "erase row_end",
    "alt+backspace": "erase word_left",
    "alt+delete": "erase word_right",
    "meta+backspace": "erase row_start",
}
_SYSTEMS = {"macos": _APPLE, "ios": _APPLE, "windows": _WINDOWS}
_SCANNED_LETTERS = dict(enumerate("abcdefghijklmnopqrstuvwxyz", pygame.KSCAN_A))
_NO_CHARACTER = 1 << 30  # SDL sets this bit in the codes of keys such as F1


class Command(NamedTuple):
    """A name from the tables above, and whether Shift extends the selection."""

    name: str
    extend: bool = False


def command_for(event: pygame.Event) -> Command | None:
    """Return what a KEYDOWN asks of a field, if anything."""
    key, scancode = getattr(event, "key", 0), getattr(event, "scancode", 0)
    name = key_input(key, scancode).removeprefix("key:").replace("kp_enter", "return")
    if 127 < key < _NO_CHARACTER:  # on a Cyrillic keyboard too, Ctrl+C is where the C would be
        name = _SCANNED_LETTERS.get(scancode, name)
    table, held = _SYSTEMS.get(platform.system(), _LINUX), _modifiers(event)
    chord = "".join(f"{each}+" for each in held if each != "shift")
    if "shift" in held and (found := table.get(f"{chord}shift+{name}")):
        return Command(found)
    found = table.get(chord + name)
    return Command(found, "shift" in held) if found else None


def types_text(event: pygame.Event) -> bool:
    """Return whether a KEYDOWN is one whose character follows as text."""
    key, held = getattr(event, "key", 0), _modifiers(event)
    on_keypad = pygame.K_KP_DIVIDE <= key <= pygame.K_KP_PERIOD and key != pygame.K_KP_ENTER
    has_character = on_keypad or (32 <= key < _NO_CHARACTER and key != pygame.K_DELETE)
    return has_character and "ctrl" not in held and "meta" not in held


def is_modifier(event: pygame.Event) -> bool:
    """Return whether a key event is of Shift, Ctrl or the like."""
    key = getattr(event, "key", 0)
    return pygame.K_LCTRL <= key <= pygame.K_RGUI or key in (pygame.K_MODE, pygame.K_CAPSLOCK)


def toggles_full_screen(event: pygame.Event) -> bool:
    """Return whether a key event is F11 or Alt+Enter, which a game should get on any screen."""
    key = getattr(event, "key", 0)
    is_enter = key in (pygame.K_RETURN, pygame.K_KP_ENTER)
    return key == pygame.K_F11 or (is_enter and "alt" in _modifiers(event))


def _modifiers(event: pygame.Event) -> list[str]:
    mod = getattr(event, "mod", 0)
    if mod & pygame.KMOD_MODE or (mod & pygame.KMOD_CTRL and mod & pygame.KMOD_ALT):
        mod &= pygame.KMOD_SHIFT  # AltGr, which Windows reports as Ctrl and Alt, picks a character
    return [name for name, bits in MODIFIERS.items() if mod & bits]
