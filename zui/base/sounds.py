"""Sounds by name, which are silent where there is no sound device."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from os import PathLike

import pygame
from pygame.mixer import Sound

from zui.base.spelling import hint
from zui.base.synth import Tone, synthesize

Source = str | PathLike[str] | Sound | Sequence[Tone] | Callable[[], Sound | None]


class Sounds:
    """Sounds by name. Each is a file's path, a `Sound`, a list of `Tone`s or a function.

    Each is loaded when it is first played, or by `preload`. `volume` runs from 0 to 1.
    """

    def __init__(self, sources: Mapping[str, Source] | None = None) -> None:
        self.volume = 1.0
        self._sources = dict(sources or {})
        self._loaded: dict[str, Sound | None] = {}
        self._format: tuple[int, int, int] | None = None

    def __setitem__(self, name: str, source: Source) -> None:
        self._sources[name] = source
        self._loaded.pop(name, None)

    def __iter__(self) -> Iterator[str]:
        return iter(self._sources)

    def play(self, name: str, volume: float = 1.0) -> None:
        """Start a sound. With no mixer this does nothing, but a wrong name still raises."""
        if name not in self._sources:
            raise LookupError(f"Unknown sound {name!r}. {hint(name, self._sources)}")
        volume *= self.volume
        if volume > 0 and (sound := self._sound(name)) and (channel := sound.play()):
            channel.set_volume(volume)

    def preload(self) -> None:
        """Read or make every sound now, so that none holds up the frame that first plays it."""
        for name in self._sources:
            self._sound(name)

    def _sound(self, name: str) -> Sound | None:
        mixer_format = pygame.mixer.get_init() if pygame.mixer else None
        if mixer_format != self._format:  # samples suit only the format they were loaded for
            self._format = mixer_format
            self._loaded.clear()
        if mixer_format and name not in self._loaded:
            self._loaded[name] = _load(self._sources[name], mixer_format)
        return self._loaded.get(name)


def _load(source: Source, mixer_format: tuple[int, int, int]) -> Sound | None:
    if isinstance(source, Sound):
        return source
    if isinstance(source, str | PathLike):
        return Sound(source)
    if callable(source):
        return source()
    samples = synthesize(tuple(source), *mixer_format)
    return Sound(buffer=samples) if samples else None
