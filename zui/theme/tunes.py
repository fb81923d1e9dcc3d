"""Reads a theme's sounds: files, or short tunes that are synthesised when first played."""

import io
import math
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from zui.base.spelling import hint
from zui.theme.tables import TableReader
from zui.theme.values import SOUNDS, Reader, Scope, Table, choice, number, spelled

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

    def wav(self) -> bytes:
        """Return a WAV file, which the mixer converts to whatever format it runs in."""
        return _synthesise(self)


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
    import wave
    from array import array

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
