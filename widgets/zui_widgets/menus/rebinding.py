"""The rules of the controls screen: which change is allowed, and keeping the file in step."""

from __future__ import annotations

import os
from collections.abc import Iterable
from string import ascii_lowercase, digits
from typing import NamedTuple

import zui
from zui_widgets.menus.autosave import Autosave

KEYS, PAD = "Keyboard and mouse", "Gamepad"
PREFIXES = {KEYS: ("key:", "scan:", "mouse:"), PAD: ("pad:",)}
_KEYS = (
    *("space", "return", "escape", "tab", "backspace"),
    *("lshift", "rshift", "lctrl", "rctrl", "lalt"),
    *("up", "down", "left", "right", *ascii_lowercase, *digits, *(f"f{n}" for n in range(1, 13))),
)
_MOUSE = ("left", "right", "middle", "wheelup", "wheeldown")
_BUTTONS = (
    *("a", "b", "x", "y", "leftshoulder", "rightshoulder", "lefttrigger", "righttrigger"),
    *("start", "back", "leftstick", "rightstick", "dpup", "dpdown", "dpleft", "dpright"),
    *(stick + way for stick in ("left", "right") for way in ("y-", "y+", "x-", "x+")),
)
OFFERED = {  # in a list, for a player who does not have that device in hand
    KEYS: (*(f"key:{key}" for key in _KEYS), *(f"mouse:{button}" for button in _MOUSE)),
    PAD: tuple(f"pad:{button}" for button in _BUTTONS),
}
LEAST_CELLS = 2
MENU_ESSENTIALS = ("up", "down", "left", "right", "confirm", "back")


class BindingCell(NamedTuple):
    """One of an action's inputs on one device. An empty cell's input is ""."""

    action: str
    device: str
    key: str
    input: str
    conflict: bool

    def takes(self, name: str) -> bool:
        """Return whether an input belongs in this cell."""
        return name.startswith(PREFIXES[self.device])


# An action, its cells, and the actions that share its inputs.
ActionRow = tuple[str, list[BindingCell], list[str]]


class Rebinder:
    """Makes the player's changes to some bindings, and saves each."""

    def __init__(
        self, bindings: zui.Bindings, path: str | os.PathLike[str] | None, required: Iterable[str]
    ) -> None:
        self.bindings, self.path = bindings, path
        self.required = {*required, *MENU_ESSENTIALS}
        self.refusal = ""  # the action for whose sake the last change was refused
        self.waiting: BindingCell | None = None  # for the player to press its new input
        self.resetting = False
        self.autosave = Autosave(self._write)
        self._rows: tuple[object, list[ActionRow]] = None, []
        self._read()

    def rows(self, actions: tuple[str, ...], devices: tuple[str, ...]) -> list[ActionRow]:
        """Return the table. Every row has as many cells as the fullest needs."""
        if self._rows[0] != (asked := (self.bindings.version, actions, devices)):
            counts = [len(self._on(action, device)) for action in actions for device in devices]
            count = max([LEAST_CELLS, *counts])
            self._rows = asked, [self._row(action, devices, count) for action in actions]
        return self._rows[1]

    def assign(self, cell: BindingCell, name: str | None) -> None:
        """Put an input in a cell, or with None empty it, unless that would lock the player out."""
        bindings, action = self.bindings, cell.action
        self._read()
        before = bindings.inputs(action)
        after = [name if each == cell.input else each for each in before] + [name]
        # A key that the action has by its place is not added again by its letter.
        placed = {bindings.key_at(each): each for each in before}
        inputs = [placed.get(each, each) for each in after if each is not None]
        self.refusal = self._harmed(cell, name, inputs)
        if not self.refusal:
            bindings.rebind(action, *inputs)
            self.autosave.save()

    def reset(self) -> None:
        """Put every action back to its defaults."""
        self._read()
        self.bindings.reset()
        self.refusal = ""
        self.autosave.save()

    def _read(self) -> None:
        """Take in what the file holds now. The game may not have loaded it."""
        try:
            if self.path is not None:
                self.bindings.load(self.path, keep_changes=True)
        except zui.StorageError as error:
            self.autosave.report(error)

    def _write(self, force: bool) -> None:
        if self.path is not None:
            try:
                self.bindings.load(self.path, keep_changes=True)
            except zui.StorageError as error:
                if error.unreadable or not force:
                    raise
            self.bindings.save(self.path, force=force)

    def _harmed(self, cell: BindingCell, name: str | None, inputs: list[str]) -> str:
        """Return the required action that a change would make unusable, or ""."""
        bindings, action = self.bindings, cell.action
        if action in self.required and cell.input:
            kind = "pad:" if cell.device == PAD else ("key:", "scan:")  # a mouse is no stand-in
            if cell.input.startswith(kind) and not any(each.startswith(kind) for each in inputs):
                return action
        for other in bindings.actions_for(name) if name else ():
            # The menus act on one action of an input, so sharing there silences the other.
            if other != action and bindings.group(other) == bindings.group(action) == "menu":
                return other
        return ""

    def _on(self, action: str, device: str) -> list[str]:
        return [name for name in self.bindings.inputs(action) if name.startswith(PREFIXES[device])]

    def _row(self, action: str, devices: tuple[str, ...], count: int) -> ActionRow:
        conflicts, cells = self.bindings.conflicts(action), []
        for device in devices:
            for place, name in enumerate((self._on(action, device) + [""] * count)[:count], 1):
                key = f"{action} {'pad' if device == PAD else 'key'} {place}"
                cells.append(BindingCell(action, device, key, name, name in conflicts))
        return action, cells, [other for cell in cells for other in conflicts.get(cell.input, ())]
