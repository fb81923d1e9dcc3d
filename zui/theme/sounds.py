"""Plays a theme's sounds."""

from __future__ import annotations

import warnings
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from zui.theme.values import Table

if TYPE_CHECKING:
    from zui.theme.tunes import Tune


class Speaker:
    """Plays a theme's sounds, and is silent where there is no mixer."""

    def __init__(self, sounds: Table) -> None:
        self._sounds = sounds
        self._format: object = None
        self._loaded: dict[str, pygame.mixer.Sound | None] = {}

    def play(self, name: str, volume: float = 1) -> None:
        """Play "hover", "confirm" or "back", if the theme has that sound."""
        source = self._sounds.get(name)
        if source is None or not pygame.mixer or not (current := pygame.mixer.get_init()):
            return
        if current != self._format:  # samples are stored in the format of the mixer that made them
            self._format, self._loaded = current, {}
        if name not in self._loaded:
            self._loaded[name] = self._load(source)
        if volume and (sound := self._loaded[name]) and (channel := sound.play()):
            channel.set_volume(volume)

    def _load(self, source: Tune | Path) -> pygame.mixer.Sound | None:
        file = source if isinstance(source, Path) else BytesIO(source.wav())
        try:
            sound = pygame.mixer.Sound(file)
        except (pygame.error, OSError) as problem:
            warnings.warn(f"Cannot play {source}: {problem}. Use a WAV or OGG file.", stacklevel=2)
            return None
        sound.set_volume(self._sounds.get("volume", 1))
        return sound
