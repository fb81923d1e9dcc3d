"""The player's settings, and the Korean that one of them turns on."""

import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path

import zui
import zui_widgets as kit

from .assets import DATA

TEXT_SPEEDS = {"Slow": 20, "Normal": 45, "Fast": 90, "Instant": 0}
OLD_FILE = zui.FileFormat("The Fallen Star settings", 1, lambda fields, version: fields)


def restored(ui: zui.UI, folder: Path) -> kit.Preferences:
    """The settings, as the player left them. The game scales itself, and has no music."""
    settings = kit.Preferences(
        ui,
        folder,
        languages={"English": None, "한국어": lambda text: phrases().get(text)},
        defaults={"volume": 70, "text_speed": "Normal"},
        choices={"text_speed": TEXT_SPEEDS, "scale": (), "music": (), "effects": ()},
    )
    if settings.restore():
        kit.toast(ui, "The saved settings cannot be read", style="warning", seconds=6)
    if not settings.path.exists():
        with suppress(KeyError, ValueError):  # version 0.1.0 had a file of its own
            for name, value in (OLD_FILE.read(folder / "settings.json") or {}).items():
                settings[name.replace("less_", "reduced_")] = value
    return settings


@cache
def phrases() -> dict[str, str]:
    """The Korean for each English caption."""
    return tomllib.loads((DATA / "korean.toml").read_text(encoding="utf-8-sig"))
