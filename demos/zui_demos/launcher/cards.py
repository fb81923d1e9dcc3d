"""A card with a picture and a line for each demo."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pygame

import zui
from zui_demos.demo import WIDE, Demo

PICTURES = Path(__file__).parent / "pictures"
FEATURED = 2  # how many of the first demos have large cards
LEAST_WIDTH, GAP, PADDING, SCROLLBAR = 210, 12, 8, 16


def cards(ui: zui.UI, kinds: Mapping[str, type[Demo]], focus: str, width: float) -> str | None:
    """Show the cards in this width, and return the name of the one that was pressed."""
    names, chosen, room = list(kinds), None, width - SCROLLBAR + GAP
    columns = max(int(room // (LEAST_WIDTH + GAP)), 1)
    groups = (names[:FEATURED], min(columns, FEATURED)), (names[FEATURED:], columns)
    with ui.scroll(gap=GAP, padding=(0, 4, 0, GAP), key="cards"):
        for group, count in groups:
            inside = room // count - GAP - 2 * PADDING
            with ui.grid(count, size=WIDE, gap=GAP):
                for name in group:
                    if _card(ui, name, kinds[name], inside, names.index(name), name == focus):
                        chosen = name
    return chosen


def _card(ui: zui.UI, name: str, kind: type[Demo], width: float, place: int, focus: bool) -> bool:
    featured = place < FEATURED
    pressed = ui.button(key=name, size="grow", padding=PADDING, autofocus=focus, selected=not place)
    beside = not featured and ui.root.width < 2 * LEAST_WIDTH
    width = max(width * 0.4 if beside else width, 0) // 1
    shape: dict[str, Any] = {"size": "grow", "align_items": "center" if beside else "start"}
    with ui.last, (ui.row if beside else ui.column)(**shape):
        ui.image(_picture(ui, name), size=(width, width * 9 // 16))
        with ui.column(size=WIDE, gap=0, padding=(4, 0)):
            ui.label(
                name.upper() if name == "hud" else name.title(),
                style="heading" if featured else "bold",
            )
            ui.label(kind.summary(), style="small", size=WIDE)
    return pressed


def _picture(ui: zui.UI, name: str) -> str:
    """The pictures are files, as starting every demo to draw one would hold up the first frame."""
    sprite, path = f"picture of {name}", PICTURES / f"{name}.jpg"
    if sprite not in ui.sprites:
        if not path.exists():
            return "star_large"
        ui.sprites[sprite] = pygame.image.load(path)
    return sprite
