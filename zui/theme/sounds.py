"""Reads a theme's [sounds]: files, or a few notes to synthesise."""

import warnings
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from zui.base.sounds import Sounds, Source
from zui.base.spelling import hint
from zui.base.synth import WAVES, Tone
from zui.theme.definitions import refuse_misspelt
from zui.theme.reader import TableReader
from zui.theme.values import (
    NO_VARIABLES,
    SOUNDS,
    Reader,
    Table,
    Variables,
    canonical,
    choice,
    number,
)

MOST_NOTES = 8


def _notes(value: Any, scope: Variables) -> tuple[float, ...]:
    notes = value if isinstance(value, list | tuple) else [value]
    if not 0 < len(notes) <= MOST_NOTES:
        raise ValueError(f"Give from 1 to {MOST_NOTES} notes, in hertz.")
    return tuple(number(20, 10_000)(note, scope) for note in notes)


_FIELDS: dict[str, Reader] = {
    "notes": _notes,
    "wave": choice(*WAVES),
    "length": number(0.005, 0.5),
    "volume": number(0, 1),
}


def read_sounds(table: Any, reader: TableReader) -> dict[str, Any]:
    """Return a checked [sounds] table: its volume, and a source for each sound."""
    sounds = reader.entries(table, "sounds")
    refuse_misspelt("sounds", sounds, (*SOUNDS, "volume"), reader, 0.85)
    for name, value in sounds.items():
        with reader.at(f"sounds.{name}"):
            if name == "volume":
                sounds[name] = _FIELDS[name](value, NO_VARIABLES)
            else:
                sounds[name] = _source(value, f"sounds.{name}", reader)
    return sounds


def check_sound(value: Any) -> Any:
    """Check a widget's `sound=`."""
    if isinstance(value, str | pygame.mixer.Sound):
        return value
    raise ValueError("Pass the name of one of the theme's sounds, or a pygame.mixer.Sound.")


def make_sounds(table: Table) -> Sounds:
    """Return the sounds of a checked [sounds] table, at its volume."""
    sources = dict.fromkeys((*SOUNDS, "none"), ()) | dict(table)
    volume = table.get("volume", 1)
    sources.pop("volume", None)
    return Sounds({name: _at_volume(source, volume) for name, source in sources.items()})


def _at_volume(source: Path | tuple[Tone, ...], volume: float) -> Source:
    if isinstance(source, Path):
        return partial(_load, source, volume)
    return [tone._replace(volume=tone.volume * volume) for tone in source]


def _source(value: Any, key: str, reader: TableReader) -> Path | tuple[Tone, ...]:
    if isinstance(value, Mapping):
        return _tones(value, key, reader)
    return () if canonical(value) == "none" else reader.files.find(value)


def _tones(table: Table, key: str, reader: TableReader) -> tuple[Tone, ...]:
    tune: dict[str, Any] = {"notes": (660,), "wave": "sine", "length": 0.05, "volume": 1}
    for name, value in reader.entries(table, key).items():
        with reader.at(f"{key}.{name}"):
            if name not in _FIELDS:
                raise ValueError(f"Unknown property. {hint(name, _FIELDS)}")
            tune[name] = _FIELDS[name](value, NO_VARIABLES)
    return tuple(
        Tone(note, tune["length"], tune["wave"], volume=tune["volume"]) for note in tune["notes"]
    )


def _load(path: Path, volume: float) -> pygame.mixer.Sound | None:
    """A file can only be tried once there is a mixer, which is too late to refuse the theme."""
    try:
        sound = pygame.mixer.Sound(path)
    except (pygame.error, OSError) as problem:
        warnings.warn(f"Cannot play {path}: {problem}. Use a WAV or OGG file.", stacklevel=2)
        return None
    sound.set_volume(volume)
    return sound
