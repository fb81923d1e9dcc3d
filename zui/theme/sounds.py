"""A theme's sounds: files, or short tunes that are synthesised when first played."""

import io
import math
import warnings
from array import array
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from zui.core.spelling import hint
from zui.theme.tables import TableReader
from zui.theme.values import Reader, Scope, Table, choice, number, spelled

SOUNDS = ("hover", "confirm", "back")
RATE = 22_050
MOST_NOTES = 8

_WAVES: dict[str, Callable[[float], float]] = {
    "sine": lambda phase: math.sin(phase * math.tau),
    "square": lambda phase: 0.6 if phase % 1 < 0.5 else -0.6,
    "triangle": lambda phase: abs(phase % 1 * 4 - 2) - 1,
    "pluck": lambda phase: (
        0.7 * math.sin(phase * math.tau) + 0.3 * math.sin(phase * math.tau * 3) / (1 + phase / 12)
    ),
}


class Tune(NamedTuple):
    """Notes in hertz, played one after another, each for `length` seconds."""

    notes: tuple[float, ...] = (660,)
    wave: str = "sine"
    length: float = 0.05
    volume: float = 1.0


def _notes(value: Any, scope: Scope) -> tuple[float, ...]:
    notes = value if isinstance(value, list | tuple) else [value]
    if not 0 < len(notes) <= MOST_NOTES:
        raise ValueError(f"Give from 1 to {MOST_NOTES} notes, in hertz.")
    return tuple(number(20, 10_000)(note, scope) for note in notes)


_FIELDS: dict[str, Reader] = {
    "notes": _notes,
    "wave": choice(*_WAVES),
    "length": number(0.005, 0.5),
    "volume": number(0, 1),
}


def read_sounds(table: Any, reader: TableReader) -> dict[str, Any]:
    """Return a checked [sounds] table."""
    sounds = reader.entries(table, "sounds")
    for name, value in sounds.items():
        with reader.at(f"sounds.{name}"):
            if name == "volume":
                sounds[name] = _FIELDS[name](value, Scope({}, {}))
            elif name not in SOUNDS:
                raise ValueError(f"Unknown sound. {hint(name, (*SOUNDS, 'volume'))}")
            elif isinstance(value, Mapping):
                sounds[name] = _tune(value, f"sounds.{name}", reader)
            else:
                sounds[name] = None if spelled(value) == "none" else reader.files.find(value)
    return sounds


def _tune(table: Table, key: str, reader: TableReader) -> Tune:
    fields = reader.entries(table, key)
    for name, value in fields.items():
        with reader.at(f"{key}.{name}"):
            if name not in _FIELDS:
                raise ValueError(f"Unknown property. {hint(name, _FIELDS)}")
            fields[name] = _FIELDS[name](value, Scope({}, {}))
    return Tune(**fields)


@lru_cache(8)  # of at most 180 kB each
def _synthesise(tune: Tune) -> bytes:
    """Return a WAV file, which the mixer converts to whatever format it runs in."""
    import wave

    shape, count = _WAVES[tune.wave], round(tune.length * RATE)
    # A ramp at each end of a note keeps it from clicking.
    loudness = [32_000 * tune.volume * min(1, i / 40) * (1 - i / count) ** 2 for i in range(count)]
    samples = array(
        "h",
        (round(shape(i * note / RATE) * loudness[i]) for note in tune.notes for i in range(count)),
    )
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes(samples)
    return file.getvalue()


class Speaker:
    """Plays a theme's sounds, and is silent where there is no mixer."""

    def __init__(self, sounds: Table) -> None:
        self._sounds = sounds
        self._format: object = None
        self._loaded: dict[str, pygame.mixer.Sound | None] = {}

    def play(self, name: str, volume: float = 1) -> None:
        """Play "hover", "confirm" or "back", if the theme has that sound."""
        if name not in SOUNDS:
            raise ValueError(f"Unknown sound {name!r}. {hint(name, SOUNDS)}")
        source = self._sounds.get(name)
        if source is None or not pygame.mixer or not (current := pygame.mixer.get_init()):
            return
        if current != self._format:  # samples are stored in the format of the mixer that made them
            self._format, self._loaded = current, {}
        if name not in self._loaded:
            self._loaded[name] = self._load(source)
        if volume and (sound := self._loaded[name]) and (channel := sound.play()):
            channel.set_volume(volume)

    def _load(self, source: Tune | Path) -> "pygame.mixer.Sound | None":
        file = io.BytesIO(_synthesise(source)) if isinstance(source, Tune) else source
        try:
            sound = pygame.mixer.Sound(file)
        except (pygame.error, OSError) as problem:
            warnings.warn(f"Cannot play {source}: {problem}. Use a WAV or OGG file.", stacklevel=2)
            return None
        sound.set_volume(self._sounds.get("volume", 1))
        return sound
