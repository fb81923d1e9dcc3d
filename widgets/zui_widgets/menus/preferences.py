"""The player's options: their values, their effects and their file."""

from __future__ import annotations

import math
import os
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import pygame

import zui
from zui_widgets.menus.display import MODES, Display, Resolution

Translate = Callable[[str], str | None]

VOLUMES = ("volume", "music", "effects")
DISPLAY = ("display", "resolution")
SCALES = (0.75, 1, 1.25, 1.5, 2)
_INVALID = object()


def _parse(fields: dict[str, Any], version: int) -> dict[str, Any]:
    if not isinstance(options := fields.get("options"), dict):
        raise ValueError('it needs "options", such as {"volume": 80}')
    return {_folded(name): value for name, value in options.items()}


FILE = zui.FileFormat("zui-options", 1, _parse, 1 << 20)


class Preferences(Mapping[str, Any]):
    """What `options_screen` sets, by name. Assigning to one puts it into effect.

    The files are options.json and controls.json in `folder`. `languages` maps each language's name
    to its function for `ui.translate`. `defaults` adds options of the game's own, and changes the
    built-in ones' defaults. `choices` lists the values that an option may take.
    `set_display(mode, resolution)` changes the window in place of `pygame.display.set_mode`.
    """

    def __init__(
        self,
        ui: zui.UI,
        folder: str | os.PathLike[str],
        *,
        languages: Mapping[str, Translate | None] | None = None,
        defaults: Mapping[str, Any] | None = None,
        choices: Mapping[str, Iterable[Any]] | None = None,
        set_display: Callable[[str, Resolution], object] | None = None,
    ) -> None:
        self.ui, self.languages = ui, dict(languages or {})
        self.path = Path(folder).expanduser() / "options.json"
        self.controls_path = self.path.with_name("controls.json")
        display = Display(ui.view.window)
        self._set_display, self._base_scale = set_display or display.set, ui.scale
        self._on_display = display.mode, display.resolution
        self.defaults: dict[str, Any] = {
            **{"display": display.mode, "resolution": display.resolution, "scale": 1},
            **{"volume": 100, "music": 100, "effects": round(100 * ui.volume)},
            **{"language": next(iter(self.languages), None), "reduced_motion": ui.reduced_motion},
            **(defaults or {}),
        }
        self.choices: dict[str, Sequence[Any]] = {
            "display": MODES if set_display else display.modes,
            "resolution": display.resolutions if set_display or display.is_plain else (),
            **{"scale": SCALES, "language": tuple(self.languages), "reduced_motion": (False, True)},
            **dict.fromkeys(VOLUMES, range(101)),
        }
        for name, values in (choices or {}).items():
            self.choices[self._check(name)] = values if isinstance(values, range) else tuple(values)
        self._values = dict(self.defaults)
        self._unsaved: dict[str, Any] = {}
        self._chosen: dict[str, Any] = {}  # all that the player has set, saved or not
        self._before_trial: dict[str, Any] | None = None

    def __getitem__(self, name: str) -> Any:
        return self._values[self._check(name)]

    def __setitem__(self, name: str, value: Any) -> None:
        if value == self[name]:
            return
        if (valid := self._valid(name, value)) is _INVALID:
            like = self.choices.get(name, f"one like {self.defaults[name]!r}")
            raise ValueError(f"The option {name!r} cannot be {value!r:.80}. Use {like!s:.200}.")
        self._put({name: valid})
        self._unsaved[name] = self._chosen[name] = valid

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    @property
    def unsaved(self) -> dict[str, Any]:
        """The options that have changed since the last `save`."""
        return dict(self._unsaved)

    def restore(self) -> list[zui.StorageError]:
        """At the start, read the options and the controls, and put them into effect.

        A stored value that is no longer valid gives way to its default. Returns an error for each
        file that cannot be read; the game then runs on the defaults.
        """
        errors, stored = [], {}
        try:
            stored = FILE.read(self.path) or {}
        except zui.StorageError as error:
            errors.append(error)
        try:
            self.ui.actions.bindings.load(self.controls_path)
        except zui.StorageError as error:
            errors.append(error)
        found = {name: self._valid(name, stored.get(_folded(name), _INVALID)) for name in self}
        self._chosen = {name: value for name, value in found.items() if value is not _INVALID}
        self._values, self._unsaved = self.defaults | self._chosen, {}
        self.apply()
        return errors

    def apply(self) -> None:
        """Put every option into effect. If the display cannot be changed, it stays as it is."""
        self._apply(self.keys() - DISPLAY)
        with suppress(pygame.error):
            self._apply(DISPLAY)
        self._values["display"], self._values["resolution"] = self._on_display

    def save(self, force: bool = False) -> None:
        """Write what has changed, and keep all else that the file holds. Raises StorageError.

        A damaged or newer file is replaced only with `force`, which keeps it as a backup.
        """
        try:
            stored, changes = FILE.read(self.path) or {}, self._unsaved
        except zui.StorageError as error:
            if error.unreadable or not force:
                raise
            stored, changes = {}, self._chosen
        stored |= {_folded(name): self._stored(name, value) for name, value in changes.items()}
        FILE.write(self.path, {"options": stored}, force=force)
        self._unsaved = {}

    def try_display(self, mode: str, resolution: Resolution) -> None:
        """Change the display, but do not store that until `end_trial(keep=True)`."""
        before = {name: self[name] for name in DISPLAY}
        self._put({"display": mode, "resolution": resolution})
        self._before_trial = self._before_trial or before

    def end_trial(self, keep: bool) -> None:
        """Keep the display that `try_display` set, or go back to the one before."""
        before, self._before_trial = self._before_trial, None
        if before is not None and keep:
            changes = {name: self[name] for name in DISPLAY if self[name] != before[name]}
            self._unsaved |= changes
            self._chosen |= changes
        elif before is not None:
            self._put(before)

    def _check(self, name: str) -> str:
        if name not in self.defaults:
            raise KeyError(f"There is no option {name!r}. {zui.hint(name, self.defaults)}")
        return name

    def _valid(self, name: str, value: Any) -> Any:
        """Return the allowed value that this one stands for, as stored or typed, or `_INVALID`."""
        default = self.defaults[name]
        if name in self.choices:
            choices = self.choices[name]
            if isinstance(choices, range):
                return int(value) if _is_number(value) and _is_in(value, choices) else _INVALID
            allowed = (*choices, default)
            same = (each for each in allowed if each == value and _alike(each, value))
            spelt = (each for each in allowed if _folded(each) == _folded(value))
            return next(same, next(spelt, _INVALID))
        return value if value is not _INVALID and _alike(value, default) else _INVALID

    def _stored(self, name: str, value: Any) -> Any:
        """One of a list of choices is stored as plain JSON, from which `_valid` finds it again."""
        if name not in self.choices or value is None or type(value) in (bool, int, float, str):
            return value
        return list(value) if name == "resolution" else str(value)

    def _put(self, changes: Mapping[str, Any]) -> None:
        before, self._values = self._values, self._values | dict(changes)
        try:
            self._apply(changes)
        except pygame.error:
            self._values = before
            raise

    def _apply(self, names: Iterable[str]) -> None:
        ui, names = self.ui, set(names)
        wanted = self["display"], self["resolution"]
        if names & set(DISPLAY) and wanted != self._on_display:
            try:
                self._set_display(*wanted)
            except pygame.error:
                self._set_display(*self._on_display)  # a failed attempt may have closed the window
                raise
            self._on_display = wanted
        if "scale" in names and self.choices["scale"]:
            ui.scale = self._base_scale * self["scale"]
        if names & set(VOLUMES):
            ui.volume = self["volume"] * self["effects"] / 100**2
            if pygame.mixer and pygame.mixer.get_init():
                pygame.mixer.music.set_volume(self["volume"] * self["music"] / 100**2)
        if "language" in names and self.languages:
            ui.translate = self.languages[self["language"]]
        if "reduced_motion" in names:
            ui.reduced_motion = self["reduced_motion"]


def _is_number(value: Any) -> bool:
    return type(value) is int or (type(value) is float and math.isfinite(value))


def _is_in(number: float, choices: range) -> bool:
    return number == int(number) and int(number) in choices


def _alike(value: Any, default: Any) -> bool:
    if _is_number(default):
        return _is_number(value)
    return default is None or isinstance(value, type(default))


def _folded(value: Any) -> str:
    text = str(tuple(value) if isinstance(value, list) else value)
    return unicodedata.normalize("NFC", text.strip().casefold())
