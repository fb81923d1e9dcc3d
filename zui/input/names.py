"""The names of inputs, such as "key:space", "scan:w", "mouse:left", "pad:a" and "screen:jump"."""

import re
import unicodedata
from functools import cache

import pygame

from zui.base.spelling import hint

MOUSE_BUTTONS = {1: "left", 2: "middle", 3: "right", 6: "back", 7: "forward"}
WHEEL_UP, WHEEL_DOWN = "mouse:wheelup", "mouse:wheeldown"

# SDL's standard layout, in the order of its numbers.
PAD_BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick"),
    *("leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright"),
    *("misc1", "paddle1", "paddle2", "paddle3", "paddle4", "touchpad"),
)
PAD_STICKS = ("leftx", "lefty", "rightx", "righty")
PAD_TRIGGERS = ("lefttrigger", "righttrigger")

# pygame has no constant for the key that opens context menus on PC keyboards.
_APPLICATION_KEY = 0x40000065
_PREFERRED_KEYS = ("lgui", "rgui", "numlock", "pause", "printscreen", "scrolllock", "euro")
_PLACE_ALIASES = {"quote": "apostrophe", "backquote": "grave"}  # as pygame's KSCAN_ names them
_FIRST_NON_LATIN, _LAST_CHARACTER = 0x370, 0x10FFFF
_NUMBERED = r"key:code\d{1,10}|pad:button\d{1,3}|pad:axis\d{1,3}[+-]"


@cache
def _key_codes() -> dict[str, int]:
    # pygame.key.name needs a display, and its names vary between versions.
    codes = {name[2:].lower(): code for name, code in vars(pygame).items() if name[:2] == "K_"}
    return codes | {"application": _APPLICATION_KEY, "enter": pygame.K_RETURN}


@cache
def _key_inputs() -> dict[int, str]:
    codes = _key_codes()
    # Of the names that share a code the last wins: "kp_0" over "kp0", "return" over "enter".
    return {codes[name]: f"key:{name}" for name in (*sorted(codes), *_PREFERRED_KEYS)}


@cache
def _scancodes() -> dict[str, int]:
    """Return the place of each key, by all of its names."""
    named = {name: f"KSCAN_{_PLACE_ALIASES.get(name, name).upper()}" for name in _key_codes()}
    codes = {name: vars(pygame).get(constant, 0) for name, constant in named.items()}
    return {name: code for name, code in codes.items() if code}


@cache
def place_codes() -> dict[int, str]:
    """Return the name of each place on the keyboard, such as "scan:w", by its scancode."""
    keys = {code: _key_inputs()[_key_codes()[name]] for name, code in _scancodes().items()}
    return {code: key.replace("key:", "scan:") for code, key in keys.items()}


def us_key(name: str) -> str:
    """Return the key that a US keyboard has at a place, and any other input as it is."""
    return f"key:{name.removeprefix('scan:')}" if name.startswith("scan:") else name


@cache
def _spellings() -> dict[str, str]:
    pad = (*PAD_BUTTONS, *PAD_TRIGGERS, *(stick + sign for stick in PAD_STICKS for sign in "-+"))
    plain = [f"pad:{name}" for name in pad] + [f"mouse:{name}" for name in MOUSE_BUTTONS.values()]
    keys = {f"key:{name}": _key_inputs()[code] for name, code in _key_codes().items()}
    aliases = _PLACE_ALIASES | {"return": "enter"}
    codes = _scancodes() | {alias: _scancodes()[name] for name, alias in aliases.items()}
    places = {f"scan:{name}": place_codes()[code] for name, code in codes.items()}
    return keys | places | {name: name for name in (*plain, WHEEL_UP, WHEEL_DOWN)}


def key_input(code: int, scancode: int = 0) -> str:
    """Return the name of the key with this pygame key code."""
    if code in _key_inputs():
        return _key_inputs()[code]
    if 0 < code <= _LAST_CHARACTER:
        if code >= _FIRST_NON_LATIN and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
            # Cyrillic, Greek and like keyboards also print a Latin letter, which games ask for.
            return _key_inputs()[pygame.K_a + scancode - pygame.KSCAN_A]
        if chr(code).isprintable() and len(chr(code).lower()) == 1:
            return f"key:{chr(code).lower()}"
    return f"key:code{code}"


def key_code(name: str) -> int:
    """Return the pygame key code of an input such as "key:space"."""
    key = us_key(input_name(name)).removeprefix("key:")
    return ord(key) if len(key) == 1 else _key_codes().get(key) or int(key.removeprefix("code"))


def input_name(name: str) -> str:
    """Return the standard spelling of an input's name, or raise ValueError with the nearest."""
    if not isinstance(name, str):
        raise TypeError(f"An input is named by a string such as 'key:space', not by {name!r}.")
    device, _, rest = (part.strip() for part in unicodedata.normalize("NFC", name).partition(":"))
    device = device.lower()
    if device == "screen" and rest:
        return f"screen:{rest}"
    if device == "key" and len(rest) == 1:
        return key_input(ord(rest.lower()[0]))
    if device == "scan" and len(rest) == 1:
        rest = key_input(ord(rest.lower()[0])).removeprefix("key:")
    clean = f"{device}:{rest.lower()}"
    if clean in _spellings():
        return _spellings()[clean]
    if re.fullmatch(_NUMBERED, clean):
        return clean
    known = set(_spellings().values())
    alike = [each for each in known if each.startswith(f"{device}:")]
    if not alike:
        known = set(map(us_key, known))
        alike = [each for each in known if each.endswith(f":{device}")] or list(known)
    raise ValueError(f"Unknown input {name[:80]!r}. {hint(clean, alike)}")


def input_names(*inputs: str) -> tuple[str, ...]:
    """Return the standard spellings of these names, each once."""
    return tuple(dict.fromkeys(map(input_name, inputs)))
