"""The demos' retro sound effects."""

from collections.abc import Mapping, Sequence

import zui.scene
from zui.scene import Tone, Wave

__all__ = ["EFFECTS", "Sounds", "Tone", "sources", "tune"]


def tune(semitones: Sequence[int], seconds: float, wave: Wave = "pulse") -> list[Tone]:
    """Notes counted in semitones from middle C, of which the last one rings on."""
    *notes, last = (Tone(261.63 * 2 ** (step / 12), seconds, wave) for step in semitones)
    return [*notes, last._replace(seconds=seconds * 3)]


EFFECTS: dict[str, Sequence[Tone]] = {
    "blip": [Tone(880, 0.04, "pulse")],
    "coin": tune([23, 28], 0.06),
    "buy": tune([16, 19, 24, 28], 0.05),
    "deny": [Tone(160, 0.08, "saw"), Tone(120, 0.16, "saw")],
    "jump": [Tone(240, 0.16, "pulse", to=720)],
    "land": [Tone(140, 0.07, "triangle", to=60, volume=0.7)],
    "shoot": [Tone(1200, 0.08, "pulse", to=300, volume=0.2)],
    "swing": [Tone(2000, 0.11, "noise", to=7000, volume=0.2)],
    "hit": [Tone(2400, 0.04, "noise"), Tone(300, 0.08, to=110)],
    "hurt": [Tone(440, 0.22, "saw", to=90)],
    "explode": [Tone(1600, 0.45, "noise", to=120, volume=0.5)],
    "push": [Tone(260, 0.16, "noise", to=160)],
    "heal": tune([12, 16, 19, 24], 0.07, "triangle"),
    "open": tune([7, 11, 14, 18, 19, 26], 0.08),
    "win": tune([12, 16, 19, 24, 19, 24, 28], 0.12),
    "lose": tune([7, 3, 2, -5], 0.18, "triangle"),
}


def sources(effects: Mapping[str, Sequence[Tone]] | None = None) -> dict[str, Sequence[Tone]]:
    """Those in `EFFECTS` and your own, for `Stage(sounds=...)`."""
    return {**EFFECTS, **(effects or {})}


class Sounds(zui.scene.Sounds):
    """Plays the effects by name, where there is no stage to do it."""

    def __init__(self) -> None:
        super().__init__(sources())
