"""Shortcuts, such as "ctrl+s", "pad:x" or an action's name."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

import pygame

from zui.base import platform
from zui.input.bindings import Bindings
from zui.input.names import input_name

MODIFIERS = {
    "ctrl": pygame.KMOD_CTRL,
    "shift": pygame.KMOD_SHIFT,
    "alt": pygame.KMOD_ALT,
    "meta": pygame.KMOD_GUI,
}
_PREFIX = re.compile(rf"({'|'.join(MODIFIERS)})\s*\+\s*(?=.)", re.IGNORECASE)


class Shortcut(NamedTuple):
    """An action or an input, with the modifier keys that must be down."""

    name: str
    modifiers: frozenset[str]

    def matches(self, bindings: Bindings, input: str, mod: int) -> bool:
        """Return whether a pressed input, with pygame's modifier bits, triggers this shortcut.

        On a Mac, Cmd does for "ctrl" too.
        """
        if self.name in bindings and not self.modifiers:
            return self.name in bindings.actions_for(input)
        down = {name for name, bits in MODIFIERS.items() if mod & bits}
        usual = {platform.command_modifier() if each == "ctrl" else each for each in self.modifiers}
        is_chord = down == self.modifiers or (down == usual and len(usual) == len(self.modifiers))
        return is_chord and bindings.key_at(self.input()) == input

    def input(self) -> str:
        """Return the name as an input's, in which a bare word is a key."""
        return input_name(self.name if ":" in self.name[:-1] else f"key:{self.name}")


def shortcuts(value: Any) -> tuple[Shortcut, ...]:
    """Check for one shortcut or several."""
    texts: Iterable[Any] = [value] if isinstance(value, str) else value or ()
    parsed = []
    for text in texts:
        modifiers = frozenset(name.lower() for name in _PREFIX.findall(text))
        parsed.append(Shortcut(_PREFIX.sub("", text).strip(), modifiers))
    return tuple(parsed)
