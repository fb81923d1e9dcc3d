"""A small synthesiser, for the themes' clicks and a game's retro effects."""

import math
import random
from array import array
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from zui.base.spelling import checked

Wave = Literal["sine", "square", "pulse", "triangle", "saw", "pluck", "noise"]

LEAST_RATE = 22_050  # a faster mixer gets each sample several times, which is quicker to make
ATTACK = 0.002  # seconds, so that a tone does not start with a click

_NOISE = random.Random(0).randbytes(4096)
# Each takes the number of cycles so far.
WAVES: dict[Wave, Callable[[float], float]] = {
    "sine": lambda phase: math.sin(phase * math.tau),
    "square": lambda phase: 0.6 if phase % 1 < 0.5 else -0.6,
    "pulse": lambda phase: 1 if phase % 1 < 0.25 else -1 / 3,
    "triangle": lambda phase: abs(phase % 1 * 4 - 2) - 1,
    "saw": lambda phase: phase % 1 * 2 - 1,
    "pluck": lambda phase: (
        0.7 * math.sin(phase * math.tau) + 0.3 * math.sin(phase * math.tau * 3) / (1 + phase / 12)
    ),
    "noise": lambda phase: _NOISE[int(phase * 2) % len(_NOISE)] / 127.5 - 1,
}
# The array type, peak and silence for each sample size that `pygame.mixer.get_init` reports.
_ENCODINGS = {
    8: ("B", 127, 128),
    -8: ("b", 127, 0),
    16: ("H", 32_000, 32_768),
    -16: ("h", 32_000, 0),
}


class Tone(NamedTuple):
    """A note that dies away. `pitch` is in hertz, or 0 for a rest, and slides to `to` if given."""

    pitch: float
    seconds: float
    wave: Wave = "square"
    to: float | None = None
    volume: float = 0.35


@lru_cache(32)
def synthesize(tones: tuple[Tone, ...], rate: int, size: int, channels: int) -> bytes:
    """Return the samples of tones played one after another, in the mixer's format."""
    hold = max(rate // LEAST_RATE, 1)
    levels = (level for tone in tones for level in _levels(tone, rate / hold))
    mono: array[Any]
    if size in _ENCODINGS:
        code, peak, silence = _ENCODINGS[size]
        mono = array(code, (round(level * peak) + silence for level in levels))
    else:
        mono = array("f", levels)
    copies = hold * channels
    samples = mono * copies
    for copy in range(copies):
        samples[copy::copies] = mono
    return samples.tobytes()


def _levels(tone: Tone, rate: float) -> Iterator[float]:
    wave = WAVES[checked("wave", tone.wave, WAVES)]
    count, phase = round(tone.seconds * rate), 0.0
    slide = 0 if tone.to is None else tone.to - tone.pitch
    volume, attack = min(max(tone.volume, 0), 1) if tone.pitch else 0, ATTACK * rate
    for index in range(count):
        done = index / count
        yield wave(phase) * volume * min(1, index / attack) * (1 - done) ** 2
        phase += (tone.pitch + slide * done) / rate
