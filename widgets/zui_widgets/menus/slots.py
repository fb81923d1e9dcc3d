"""The screens on which the player picks a save slot."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import Surface

import zui
from zui_widgets.layout import THUMB, WIDE, is_small
from zui_widgets.menus.overlay import Overlay, RecordList, menu_button, screen
from zui_widgets.menus.saves import Saves, SaveSlot, state_of
from zui_widgets.menus.screens import confirm

STATES = {
    "empty": "Empty",
    "damaged": "Damaged save",
    "newer": "Saved by a newer version",
    "unreadable": "Unreadable now",
}
WIDTH, CROSS = 560, 18


class SaveList(RecordList):
    """The slots, and the question or message that is open about one of them."""

    saves: Saves | None = None
    overwriting: SaveSlot | None = None
    deleting: SaveSlot | None = None
    problem: tuple[str, str] | None = None  # a title that can be translated, and the cause


class SavePicture(zui.Image):
    """A slot's picture, or an empty frame."""

    role = "save_picture"
    look = {"fill": "sunken", "border": "line", "border_width": "border", "padding": "border"}


class DeleteButton(zui.Button):
    """The cross beside a slot. Its caption is only spoken."""

    role = "save_delete"
    look = {"like": "button"}
    spoken_role = "button"

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        painter.skin(style.skin)
        painter.icon(style, "close", ((self.width - CROSS) / 2, 0, CROSS, self.height))


def save_screen(
    ui: zui.UI,
    saves: Saves,
    data: Any,
    *,
    title: zui.Text = "",
    played: float = 0,
    picture: Surface | Callable[[], Surface] | None = None,
    deletable: bool = True,
) -> int | None:
    """Let the player save `data` in a slot, and return its number once it is written.

    `data` and `picture` may be functions, which are called only then. The player must confirm
    replacing or deleting a save. A damaged or newer one that is replaced is kept as a backup.
    """
    written = None
    with screen(ui, "Save game", width=WIDTH) as overlay:
        slots, slot = _slots(ui, saves, overlay, True, deletable)
        if slot is not None and (slot := _reread(saves, slot)).state != "empty":
            if slot.state == "unreadable":
                slots.problem = STATES[slot.state], slot.problem
            else:
                slots.overwriting = slot
            slot = None
        if (asked := slots.overwriting) is not None:
            answer = _ask(ui, saves, asked, _overwrite_question(asked), "Overwrite")
            slots.overwriting, slot = asked if answer is None else None, asked if answer else None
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


def load_screen(ui: zui.UI, saves: Saves, *, deletable: bool = True) -> Any:
    """Let the player pick a save, and return its data. A slot that cannot be loaded says why."""
    data = None
    with screen(ui, "Load game", width=WIDTH) as overlay:
        slots, slot = _slots(ui, saves, overlay, False, deletable)
        # A save that another copy of the game has put there is shown, and not loaded unseen.
        if slot is not None and ((now := _reread(saves, slot)).problem or _same(now, slot)):
            try:
                data = saves.load(slot.number)
            except zui.StorageError as error:
                slots.problem = STATES[state_of(error)], str(error)
            if data is not None:
                overlay.close()
        _explain(ui, slots)
    return data


def _slots(
    ui: zui.UI, saves: Saves, overlay: Overlay, saving: bool, deletable: bool
) -> tuple[SaveList, SaveSlot | None]:
    """Show the list, and return it with the slot that the player picked, as it was shown."""
    chosen = None
    with ui.declare(SaveList, "", {"key": saves.folder}) as slots:
        first = None
        if slots.saves is not saves:
            slots.saves = saves
            saves.refresh()
            first = None if saving else saves.latest
        for slot in map(saves.slot, saves.numbers):
            with ui.row(key=_identity(slot), size=WIDE, gap=6):
                if _slot(ui, slot, saving or slot.state != "empty", slot.number == first):
                    chosen = slot
                if deletable and slot.state not in ("empty", "unreadable"):
                    options = {"key": f"delete {slot.number}", "size": (THUMB, "grow")}
                    name = zui.markup("Delete slot {number}", number=slot.number)
                    if ui.declare(DeleteButton, name, options).deliver():
                        slots.deleting = slot
    slots.keep_focus()
    if menu_button(ui, "Back", size=WIDE):
        overlay.close()
    if slots.deleting is not None:
        _delete(ui, saves, slots, slots.deleting)
    return slots, chosen


def _slot(ui: zui.UI, slot: SaveSlot, enabled: bool, first: bool) -> bool:
    key = f"slot {slot.number}"
    chosen = ui.button(key=key, size=WIDE, padding=6, enabled=enabled, autofocus=first)
    with ui.last, ui.row(size=WIDE, gap=12, padding=(0, 0, 8, 0)):
        size = (82, 47) if is_small(ui) else (130, 74)
        picture = {"sprite": slot.picture} if slot.picture else {}
        ui.declare(SavePicture, "", {"size": size, **picture})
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


def _identity(slot: SaveSlot) -> SaveSlot:
    return slot._replace(picture=None)  # each reading makes a new Surface


def _same(one: SaveSlot, other: SaveSlot) -> bool:
    return _identity(one) == _identity(other)


def _reread(saves: Saves, slot: SaveSlot) -> SaveSlot:
    """Another copy of the game, or a sync client, may have written since."""
    saves.refresh(slot.number)
    return saves.slot(slot.number)


def _ask(ui: zui.UI, saves: Saves, slot: SaveSlot, question: zui.Text, yes: str) -> bool | None:
    """Ask about a save. The answer is no if its slot comes to hold anything else."""
    if slot.number not in saves.numbers or not _same(slot, saves.slot(slot.number)):
        return False
    answer = confirm(ui, question, yes=yes, no="Cancel", danger=True)
    return answer and _same(slot, _reread(saves, slot))


def _delete(ui: zui.UI, saves: Saves, slots: SaveList, slot: SaveSlot) -> None:
    question = zui.markup("Delete the save in slot {number}?", number=slot.number)
    answer = _ask(ui, saves, slot, question, "Delete")
    slots.deleting = slot if answer is None else None
    if answer:
        try:
            saves.delete(slot.number)
        except zui.StorageError as error:
            slots.problem = "Not deleted", str(error)


def _overwrite_question(slot: SaveSlot) -> zui.Text:
    if not slot.problem:
        return zui.markup("Overwrite the save in slot {number}?", number=slot.number)
    if slot.state == "newer":
        return "This save is from a newer version. Overwrite it? A backup will be kept."
    return "This save is damaged. Overwrite it? A backup will be kept."


def _explain(ui: zui.UI, slots: SaveList) -> None:
    if slots.problem is not None:
        title, cause = slots.problem
        if confirm(ui, zui.verbatim(cause), title=title, yes="OK", no=None) is not None:
            slots.problem = None
