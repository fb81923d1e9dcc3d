"""A tiny synthesiser for retro effects. Without a mixer it is silent."""

import io
import math
import random
import wave
from array import array
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import Literal, NamedTuple

from pygame.mixer import Sound

import zui.scene

RATE = 22050
FADE = 0.003  # seconds at each end of a tone, so that it does not click
Shape = Literal["square", "pulse", "triangle", "saw", "sine", "noise"]

_NOISE = random.Random(0).randbytes(4096)
_SHAPES: dict[Shape, Callable[[float], float]] = {
    "square": lambda phase: 1 if phase % 1 < 0.5 else -1,
    "pulse": lambda phase: 1 if phase % 1 < 0.25 else -1 / 3,
    "triangle": lambda phase: 4 * abs(phase % 1 - 0.5) - 1,
    "saw": lambda phase: 2 * (phase % 1) - 1,
    "sine": lambda phase: math.sin(phase * math.tau),
    "noise": lambda phase: _NOISE[int(phase * 2) % len(_NOISE)] / 127.5 - 1,
}


class Tone(NamedTuple):
    """A note that dies away. `pitch` is in hertz, 0 for a rest, and slides to `to` if given."""

    pitch: float
    seconds: float
    shape: Shape = "square"
    to: float | None = None
    volume: float = 0.25


def tune(semitones: Sequence[int], seconds: float, shape: Shape = "pulse") -> list[Tone]:
    """Notes counted in semitones from middle C, of which the last one rings on."""
    *notes, last = (Tone(261.63 * 2 ** (step / 12), seconds, shape) for step in semitones)
    return [*notes, last._replace(seconds=seconds * 3)]


EFFECTS: dict[str, Sequence[Tone]] = {
    "blip": [Tone(880, 0.04, "pulse")],
    "coin": tune([23, 28], 0.06),
    "buy": tune([16, 19, 24, 28], 0.05),
    "deny": [Tone(160, 0.08, "saw"), Tone(120, 0.16, "saw")],
    "jump": [Tone(240, 0.16, "pulse", to=720)],
    "land": [Tone(140, 0.07, "triangle", to=60, volume=0.5)],
    "shoot": [Tone(1200, 0.08, "pulse", to=300, volume=0.15)],
    "swing": [Tone(2000, 0.11, "noise", to=7000, volume=0.15)],
    "hit": [Tone(2400, 0.04, "noise"), Tone(300, 0.08, to=110)],
    "hurt": [Tone(440, 0.22, "saw", to=90)],
    "explode": [Tone(1600, 0.45, "noise", to=120, volume=0.35)],
    "push": [Tone(260, 0.16, "noise", to=160)],
    "heal": tune([12, 16, 19, 24], 0.07, "triangle"),
    "open": tune([7, 11, 14, 18, 19, 26], 0.08),
    "win": tune([12, 16, 19, 24, 19, 24, 28], 0.12),
    "lose": tune([7, 3, 2, -5], 0.18, "triangle"),
}


def synthesize(tones: Sequence[Tone]) -> bytes:
    """A WAV file of the tones, one after another."""
    samples = array("h")
    for pitch, seconds, shape, to, volume in tones:
        count, phase = round(seconds * RATE), 0.0
        slide = 0 if to is None else to - pitch
        peak = 32767 * min(volume, 1) if pitch else 0
        for index in range(count):
            progress = index / count
            phase += (pitch + slide * progress) / RATE
            envelope = min(1 - 0.8 * progress, min(index, count - index) / (FADE * RATE))
            samples.append(int(_SHAPES[shape](phase) * envelope * peak))
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, samples.itemsize, RATE, 0, "NONE", ""))
        writer.writeframes(samples)
    return file.getvalue()


def sources(effects: Mapping[str, Sequence[Tone]] | None = None) -> dict[str, Callable[[], Sound]]:
    """Those in `EFFECTS` and your own, for `Stage(sounds=...)`. None is made yet."""
    return {name: partial(_sound, tones) for name, tones in {**EFFECTS, **(effects or {})}.items()}


def _sound(tones: Sequence[Tone]) -> Sound:
    return Sound(io.BytesIO(_kept(tuple(tones))))


_kept = cache(synthesize)  # the games share most of their effects


class Sounds(zui.scene.Sounds):
    """Plays the effects by name, where there is no stage to do it."""

    def __init__(self) -> None:
        super().__init__(sources())
