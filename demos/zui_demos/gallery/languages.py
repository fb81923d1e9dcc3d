"""The gallery's translations. A real game would pass `gettext` to `ui.translate`."""

import tomllib
import warnings
from collections.abc import Callable
from importlib.resources import files

import pygame

import zui

NAMES = ("한국어", "Русский", "日本語", "العربية")  # in the order of each phrase's translations


def translators(ui: zui.UI) -> dict[str, Callable[[str], str] | None]:
    """Return a function for each language that this machine can show, by the language's name."""
    phrases = tomllib.loads(files(__package__).joinpath("phrases.toml").read_text("utf-8"))

    def translator(place: int) -> Callable[[str], str]:
        return lambda text: phrases[text][place] if text in phrases else text

    found = {name: translator(place) for place, name in enumerate(NAMES) if _can_show(ui, name)}
    return {"English": None, **found}


def _can_show(ui: zui.UI, text: str) -> bool:
    """Drawing warns of a character that no font has, and of Arabic without the rtl extra."""
    with warnings.catch_warnings(record=True) as complaints:
        warnings.simplefilter("always")
        ui.draw_text(pygame.Surface((1, 1)), text, (0, 0))
    return not complaints
