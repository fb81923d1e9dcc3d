"""The rules of the controls screen: which change is allowed, and keeping the file in step."""

from __future__ import annotations

import os
from collections.abc import Iterable
from string import ascii_lowercase, digits
from typing import NamedTuple

import zui

KEYS, PAD = "Keyboard and mouse", "Gamepad"
PREFIXES = {KEYS: ("key:", "mouse:"), PAD: ("pad:",)}
_KEYS = (
    *("space", "return", "escape", "tab", "backspace"),
    *("lshift", "rshift", "lctrl", "rctrl", "lalt"),
    *("up", "down", "left", "right", *ascii_lowercase, *digits, *(f"f{n}" for n in range(1, 13))),
)
_BUTTONS = (
    *("a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger"),
    *("start", "back", "leftstick", "rightstick", "dpup", "dpdown", "dpleft", "dpright"),
    *(stick + way for stick in ("left", "right") for way in ("y-", "y+", "x-", "x+")),
)
OFFERED = {  # in a list, for a player who does not have that device in hand
    KEYS: (*(f"key:{key}" for key in _KEYS), "mouse:left", "mouse:right", "mouse:middle"),
    PAD: tuple(f"pad:{button}" for button in _BUTTONS),
}
LEAST_CELLS = 2
MENU_ESSENTIALS = ("up", "down", "left", "right", "confirm", "back")


class Cell(NamedTuple):
    """One of an action's inputs on one device. An empty cell's input is ""."""

    action: str
    device: str
    key: str
    input: str
    conflict: bool

    def takes(self, name: str) -> bool:
        """Return whether an input belongs in this cell."""
        return name.startswith(PREFIXES[self.device])


Row = tuple[str, list[Cell], list[str]]  # an action, its cells, and those that share its inputs


class Rebinder:
    """Makes the player's changes to some bindings, and saves each."""

    def __init__(
        self, bindings: zui.Bindings, path: str | os.PathLike[str] | None, required: Iterable[str]
    ) -> None:
        self.bindings, self.path = bindings, path
        self.required = {*required, *MENU_ESSENTIALS}
        self.refusal = ""  # the action for whose sake the last change was refused
        self.problem = ""  # why the file cannot be written
        self.explaining = False
        self._rows: tuple[object, list[Row]] = None, []
        try:
            if path is not None:
                zui.Bindings().load(path)
        except zui.StorageError as error:
            self.problem, self.explaining = str(error), True

    def rows(self, actions: tuple[str, ...], devices: tuple[str, ...]) -> list[Row]:
        """Return the table. Every row has as many cells as the fullest needs."""
        if self._rows[0] != (asked := (self.bindings.version, actions, devices)):
            counts = [len(self._on(action, device)) for action in actions for device in devices]
            count = max([LEAST_CELLS, *counts])
            self._rows = asked, [self._row(action, devices, count) for action in actions]
        return self._rows[1]

    def assign(self, cell: Cell, name: str | None) -> None:
        """Put an input in a cell, or with None empty it, unless that would lock the player out."""
        bindings, action = self.bindings, cell.action
        before = bindings.inputs(action)
        after = [name if each == cell.input else each for each in before] + [name]
        inputs = [each for each in after if each is not None]
        self.refusal = self._harmed(cell, name, inputs)
        if not self.refusal:
            bindings.rebind(action, *inputs)
            self.save()

    def reset(self) -> None:
        """Put every action back to its defaults."""
        self.bindings.reset()
        self.refusal = ""
        self.save()

    def save(self, force: bool = False) -> None:
        """Write the file, if there is one. A new failure is explained at once."""
        before, self.problem = self.problem, ""
        try:
            if self.path is not None:
                self.bindings.save(self.path, force=force)
        except zui.StorageError as error:
            self.problem, self.explaining = str(error), force or not before

    def _harmed(self, cell: Cell, name: str | None, inputs: list[str]) -> str:
        """Return the required action that a change would make unusable, or ""."""
        bindings, action = self.bindings, cell.action
        if action in self.required and cell.input:
            kind = "pad:" if cell.device == PAD else "key:"  # a mouse is no stand-in for a key
            if cell.input.startswith(kind) and not any(each.startswith(kind) for each in inputs):
                return action
        for other in bindings.actions_for(name) if name else ():
            # The menus act on one action of an input, so sharing there silences the other.
            if other != action and bindings.group(other) == bindings.group(action) == "menu":
                return other
        return ""

    def _on(self, action: str, device: str) -> list[str]:
        return [name for name in self.bindings.inputs(action) if name.startswith(PREFIXES[device])]

    def _row(self, action: str, devices: tuple[str, ...], count: int) -> Row:
        conflicts, cells = self.bindings.conflicts(action), []
        for device in devices:
            for place, name in enumerate((self._on(action, device) + [""] * count)[:count], 1):
                key = f"{action} {'pad' if device == PAD else 'key'} {place}"
                cells.append(Cell(action, device, key, name, name in conflicts))
        return action, cells, [other for cell in cells for other in conflicts.get(cell.input, ())]
