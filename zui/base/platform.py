"""What differs from one platform to another. No other module of zui asks which one it is on."""

import os
import sys
from importlib import import_module
from typing import Literal

import pygame

System = Literal["windows", "macos", "linux", "android", "ios"]

_SYSTEMS: dict[str, System] = {"win32": "windows", "darwin": "macos", "ios": "ios"}
# What a browser's user agent says of its system. Android's also says Linux, and an iPhone's Mac.
_AGENTS: dict[str, System] = {
    "Android": "android",
    "iPhone": "ios",
    "Mac": "macos",
    "Windows": "windows",
}

BACK_KEY = pygame.K_AC_BACK
"""The code of Android's Back key."""

HIGH_DPI_HINTS = ("SDL_WINDOWS_DPI_SCALING",)
"""Set as SDL starts, these have Windows give real pixels, and not stretch a blurred window."""


def in_browser() -> bool:
    """Return whether this is Python compiled to WebAssembly, in a web page."""
    return sys.platform == "emscripten"


def system() -> System:
    """Return the player's system, whose customs apply in a browser too."""
    if in_browser():
        agent = import_module("js").navigator.userAgent
        return next((name for word, name in _AGENTS.items() if word in agent), "linux")
    if sys.platform == "android" or hasattr(sys, "getandroidapilevel"):
        return "android"
    return _SYSTEMS.get(sys.platform, "linux")


def command_modifier() -> Literal["ctrl", "meta"]:
    """Return the modifier of shortcuts such as Save: Cmd on Apple's keyboards, and else Ctrl."""
    return "meta" if system() in ("macos", "ios") else "ctrl"


def high_dpi_needs_window() -> bool:
    """Return whether only `pygame.Window` gets a dense screen's pixels, and `set_mode` does not."""
    return pygame.display.get_driver() in ("cocoa", "wayland", "uikit")


def has_freetype() -> bool:
    """Return whether `pygame.freetype` can open a font. In WebAssembly builds it cannot."""
    return not in_browser()


def has_screen_keyboard() -> bool:
    """Return whether starting text input brings up the system's own on-screen keyboard."""
    if in_browser():
        return False  # a phone's browser has none for a canvas
    # Only SDL's X11 driver opens Steam's keyboard, so a Windows build under Proton gets none.
    on_deck = os.environ.get("SteamDeck") == "1"  # noqa: SIM112
    on_x11 = on_deck and pygame.display.get_init() and pygame.display.get_driver() == "x11"
    return on_x11 or system() in ("android", "ios")


def erases_code_points() -> bool:
    """Return whether the keyboard erases a letter with one Backspace for each code point."""
    return system() == "android" and not in_browser()


def ime_passes_keys() -> bool:
    """Return whether the keys that choose among an IME's candidates also reach the program."""
    return system() == "macos"


def is_motion_sensor(joystick_name: str) -> bool:
    """Return whether a joystick is a phone's accelerometer, which SDL lists among them."""
    return joystick_name in ("Android Accelerometer", "iOS Accelerometer")
