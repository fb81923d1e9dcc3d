"""The player's settings, and their file."""

import tomllib
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Any

import zui

from .assets import DATA

LANGUAGES = ("English", "한국어")
TEXT_SPEEDS = {"Slow": 20, "Normal": 45, "Fast": 90, "Instant": 0}
CHOICES: dict[str, Any] = {
    "language": LANGUAGES,
    "volume": range(101),
    "text_speed": tuple(TEXT_SPEEDS),
    "less_motion": (False, True),
}


@dataclass(frozen=True)
class Settings:
    """What the settings screen changes."""

    language: str = "English"
    volume: int = 70
    text_speed: str = "Normal"
    less_motion: bool = False

    def apply(self, ui: zui.UI) -> None:
        """Put them into effect."""
        ui.translate = None if self.language == "English" else korean
        ui.volume, ui.reduced_motion = self.volume / 100, self.less_motion


def korean(text: str) -> str:
    """Translate a caption."""
    return phrases().get(text, text)


@cache
def phrases() -> dict[str, str]:
    """The Korean for each English caption."""
    return tomllib.loads((DATA / "korean.toml").read_text(encoding="utf-8-sig"))


def _parse(fields: dict[str, Any], version: int) -> Settings:
    values = {}
    for name in CHOICES.keys() & fields.keys():
        known = {str(choice).casefold(): choice for choice in CHOICES[name]}
        written = unicodedata.normalize("NFC", str(fields[name]).strip().casefold())
        if written not in known:
            cure = "Use 0 to 100." if name == "volume" else zui.hint(written, known)
            raise ValueError(f"its {name} cannot be {fields[name]!r:.40}. {cure}")
        values[name] = known[written]
    return Settings(**values)


FILE = zui.FileFormat("The Fallen Star settings", 1, _parse)
