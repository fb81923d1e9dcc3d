"""Sounds by name, which are silent where there is no sound device."""

from collections.abc import Callable, Mapping
from os import PathLike

import pygame
from pygame.mixer import Sound

from zui.core.spelling import hint

Source = str | PathLike[str] | Sound | Callable[[], Sound | None]


class Sounds:
    """A stage's sounds. Each is a file's path, a `Sound`, or a function that makes one.

    Files are read and functions called on first play. `volume` runs from 0 to 1.
    """

    def __init__(self, sources: Mapping[str, Source] | None = None) -> None:
        self.volume = 1.0
        self._sources = dict(sources or {})
        self._loaded: dict[str, Sound | None] = {}
        self._format: tuple[int, int, int] | None = None

    def __setitem__(self, name: str, source: Source) -> None:
        self._sources[name] = source
        self._loaded.pop(name, None)

    def play(self, name: str, volume: float = 1.0) -> None:
        """Start a sound. With no mixer this does nothing, but a wrong name still raises."""
        if name not in self._sources:
            raise LookupError(f"Unknown sound {name!r}. {hint(name, self._sources)}")
        mixer_format = pygame.mixer.get_init() if pygame.mixer else None
        if mixer_format != self._format:  # samples suit only the format they were loaded for
            self._format = mixer_format
            self._loaded.clear()
        volume *= self.volume
        if not mixer_format or volume <= 0:
            return
        if name not in self._loaded:
            self._loaded[name] = _load(self._sources[name])
        sound = self._loaded[name]
        if sound and (channel := sound.play()):
            channel.set_volume(volume)


def _load(source: Source) -> Sound | None:
    if isinstance(source, Sound):
        return source
    return source() if callable(source) else Sound(source)
