"""The screens on which the player picks a save slot."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Surface

import zui
from zui_widgets.layout import (
    WIDE,
    is_small,
)
from zui_widgets.menus.overlay import Overlay, menu_button, screen
from zui_widgets.menus.saves import Saves, SaveSlot
from zui_widgets.menus.screens import confirm

STATES = {"empty": "Empty", "damaged": "Damaged save", "newer": "Saved by a newer version"}


class SlotList(zui.Scroll):
    """The slots, and the question that is open about one of them."""

    seen: Saves | None = None
    asking: int | None = None
    problem: tuple[str, str] | None = None  # a title that can be translated, and the cause


class Frame(zui.Image):
    """A slot's picture, or the hollow where one would be."""

    role = "save_picture"
    look = {"fill": "sunken", "border": "line", "border_width": "border", "padding": "border"}


def save_screen(
    ui: zui.UI,
    saves: Saves,
    data: Any,
    *,
    title: str = "",
    played: float = 0,
    picture: Surface | Callable[[], Surface] | None = None,
) -> int | None:
    """Let the player save `data` in a slot, and return its number once it is written.

    `data` and `picture` may be functions, which are called only then. Replacing a save takes a
    confirmation, and a damaged or newer one is kept as a backup.
    """
    written = None
    with screen(ui, "Save game", width=520) as overlay:
        slots, slot = _slots(ui, saves, overlay, saving=True)
        if slot is not None and slot.state != "empty":
            slots.asking, slot = slot.number, None
        if slots.asking is not None:
            asked = saves.slot(slots.asking)
            answer = confirm(ui, _question(asked), yes="Overwrite", no="Cancel", danger=True)
            slots.asking, slot = slots.asking if answer is None else None, asked if answer else None
        if slot is not None:
            data, shot = (each() if callable(each) else each for each in (data, picture))
            save = partial(saves.save, slot.number, data, title=title, played=played, picture=shot)
            try:
                save(force=bool(slot.problem))
            except zui.StorageError as error:
                slots.problem = "Not saved…", str(error)
            else:
                written = slot.number
                overlay.close()
        _explain(ui, slots)
    return written


def load_screen(ui: zui.UI, saves: Saves) -> Any:
    """Let the player pick a save, and return its data. A slot that cannot be loaded says why."""
    data = None
    with screen(ui, "Load game", width=520) as overlay:
        slots, slot = _slots(ui, saves, overlay, saving=False)
        if slot is not None:
            try:
                data = saves.load(slot.number)
            except zui.StorageError as error:
                slots.problem = STATES["newer" if error.newer else "damaged"], str(error)
            if data is not None:
                overlay.close()
        _explain(ui, slots)
    return data


def _slots(
    ui: zui.UI, saves: Saves, overlay: Overlay, saving: bool
) -> tuple[SlotList, SaveSlot | None]:
    chosen = None
    with ui.declare(SlotList, "", {}) as slots:
        if slots.seen is not saves:
            slots.seen = saves
            saves.refresh()
        first = None if saving else saves.latest
        for slot in map(saves.slot, saves.numbers):
            if _slot(ui, slot, saving or slot.state != "empty", slot.number == first):
                saves.refresh()  # another copy of the game may have written since
                chosen = saves.slot(slot.number)
    if menu_button(ui, "Back", size=WIDE):
        overlay.close()
    return slots, chosen


def _slot(ui: zui.UI, slot: SaveSlot, enabled: bool, first: bool) -> bool:
    key = f"slot {slot.number}"
    chosen = ui.button(key=key, size=WIDE, padding=6, enabled=enabled, autofocus=first)
    with ui.last, ui.row(size=WIDE, gap=12, padding=(0, 0, 8, 0)):
        size = (82, 47) if is_small(ui) else (130, 74)
        ui.declare(Frame, "", {"size": size} | ({"sprite": slot.picture} if slot.picture else {}))
        with ui.column(size=WIDE, gap=0):
            with ui.row(size=WIDE):
                name = zui.markup("Slot {number}", number=slot.number)
                ui.label(slot.title or name, style="bold", size=WIDE, overflow="ellipsis")
                if slot.played:
                    minutes, seconds = divmod(int(slot.played), 60)
                    ui.label(zui.verbatim(f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"))
            when = time.strftime("%Y-%m-%d  %H:%M", time.localtime(slot.saved_at))
            detail = STATES.get(slot.state) or zui.verbatim(when if slot.saved_at else "")
            style = "danger small" if slot.problem else "muted small"
            ui.label(detail, style=style, size=WIDE, overflow="ellipsis")
    return chosen


def _question(slot: SaveSlot) -> zui.Text:
    if not slot.problem:
        return zui.markup("Overwrite the save in slot {number}?", number=slot.number)
    if slot.state == "newer":
        return "This save is from a newer version. Overwrite it? A backup will be kept."
    return "This save is damaged. Overwrite it? A backup will be kept."


def _explain(ui: zui.UI, slots: SlotList) -> None:
    if slots.problem is not None:
        title, cause = slots.problem
        if confirm(ui, zui.verbatim(cause), title=title, yes="OK", no=None) is not None:
            slots.problem = None
