"""The controls screen, on which the player rebinds actions."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

import zui
from zui_widgets.layout import (
    THUMB,
    WIDE,
    is_small,
)
from zui_widgets.menus.overlay import menu_button, screen
from zui_widgets.menus.rebinding import KEYS, OFFERED, PAD, Cell, Rebinder
from zui_widgets.menus.screens import confirm
from zui_widgets.prompts import input_label, keycap
from zui_widgets.words import action_label, translated

WAIT_SECONDS = 6
CLEARS = {"keyboard": "key:delete", "gamepad": "context", "mouse": "mouse:right"}
WIDTH, LABEL_SHARE = 760, 0.27


class Table(zui.Scroll):
    """The rows of actions, and what the screen is in the middle of."""

    rebinder: Rebinder | None = None
    device = KEYS
    waiting: Cell | None = None
    resetting = False


class Binding(zui.Button):
    """One input of one action."""

    role = "binding"
    look = {
        "like": "button",
        "height": 36,
        "padding": [4, 4],
        "styles": {
            "thumb": {"height": THUMB},
            "unbound": {"text": "muted", "opacity": 0.6},
            "conflict": {"border": "danger", "border_width": 2, "text": "readable(danger, fill)"},
        },
    }
    spoken_role = "button"
    action: Any = ""
    deleted = False

    def spoken_name(self) -> Any:
        return self.action

    def spoken_value(self) -> Any:
        style = str(self.style)
        return [
            "unbound" if "unbound" in style else self.caption,
            "conflict" * ("conflict" in style),
        ]

    def on_signal(self, signal: zui.Signal) -> bool:
        if deletes := signal.input in ("key:delete", "key:backspace"):
            self.notify(partial(self.flash, "deleted"))
        return deletes


class Listener(zui.Control):
    """Has focus while the screen waits, and takes the next press as its `value`."""

    role = "binding_wait"
    look = {"like": "panel inset", "height": 64, "bold": True, "padding": 8}
    spoken_role = "prompt"
    cell: Cell
    escapes = True  # whether Escape cancels, rather than being the input
    began = math.inf

    def on_signal(self, signal: zui.Signal) -> bool:
        name = signal.input
        if name == "key:escape" and self.escapes:
            return False
        if not self.cell.takes(name) or (name == "mouse:left" and not self.hovered):
            return False
        self.post(partial(self.change, name), alone=True)
        return True

    def on_click(self, press: zui.Press) -> None:
        pass

    def on_action(self, action: str) -> bool:
        return False

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        painter.skin(style.skin)
        painter.text(self.typeset(style, self.content[2]), self.content, 0.5, 0.5, 0.5)


def controls_screen(
    ui: zui.UI,
    actions: Iterable[str] | Mapping[str, Any] | None = None,
    *,
    bindings: zui.Bindings | None = None,
    path: str | os.PathLike[str] | None = None,
    required: Iterable[str] = ("pause", "menu"),
) -> bool:
    """Let the player rebind actions, and return True once they leave.

    `actions` lists names, or maps them to captions; by default it is all but the menus' own. Each
    change is saved to `path`. A `required` action cannot lose its last key or pad button.
    """
    bindings = ui.actions.bindings if bindings is None else bindings
    if actions is None:
        actions = [name for name in bindings if bindings.group(name) != "menu"]
    names = actions if isinstance(actions, Mapping) else {a: action_label(a) for a in actions}
    with screen(ui, "Controls", width=WIDTH) as overlay:
        table = _table(ui, names, bindings, path, required)
        rebinder = table.rebinder
        assert rebinder is not None
        if rebinder.refusal:
            name = _name(ui, names, rebinder.refusal)
            refusal = zui.markup("{action} needs that input, to work the menus.", action=name)
            ui.label(refusal, style="danger small", size=WIDE)
        with ui.grid(3 if rebinder.problem else 2, size=WIDE):
            table.resetting |= menu_button(ui, "Reset")
            if rebinder.problem and menu_button(ui, "Not saved…", style="danger"):
                rebinder.explaining = True
            if menu_button(ui, "Back", style="primary"):
                overlay.close()
        _ask(ui, table, rebinder, names)
    return overlay.close_requested


def _table(
    ui: zui.UI,
    names: Mapping[str, Any],
    bindings: zui.Bindings,
    path: str | os.PathLike[str] | None,
    required: Iterable[str],
) -> Table:
    small = is_small(ui)
    label = min(WIDTH, ui.root.width) * LABEL_SHARE // 1, "fit"
    heading = ui.row(size=WIDE, key="heading")
    table = ui.declare(Table, "", {"gap": 4, "key": "table", "autofocus": True})
    if table.rebinder is None or table.rebinder.bindings is not bindings:
        table.rebinder = Rebinder(bindings, path, required)
        table.device = PAD if ui.device == "gamepad" else KEYS
    rebinder, devices = table.rebinder, (KEYS, PAD)
    with heading:
        if small:
            table.device = ui.tabs(table.device, devices, _tab_name, size=WIDE)
        else:
            clears = CLEARS.get(ui.device)
            ui.label(
                zui.markup("{key} Clear", key=keycap(ui, clears)) if clears else "",
                size=label,
                style="muted",
            )
            with ui.grid(2, size=WIDE):
                for device in devices:
                    ui.label(device, style="muted bold", text_align="center", size=WIDE)
    rows = rebinder.rows(tuple(names), (table.device,) if small else devices)
    with table:
        for action, cells, rivals in rows:
            with ui.row(size=WIDE, key=action):
                with ui.column(size=label, gap=0):
                    ui.label(names[action], size=WIDE)
                    for rival in rivals[:1]:
                        clash = zui.markup("Also {action}", action=_name(ui, names, rival))
                        ui.label(clash, style="danger small", size=WIDE)
                with ui.grid(len(cells), size=WIDE, gap=4):
                    for cell in cells:
                        _cell(ui, table, rebinder, cell, names[action], small)
    return table


def _tab_name(device: str) -> str:
    return "Keyboard" if device == KEYS else device  # half of a phone's width holds no more


def _cell(ui: zui.UI, table: Table, rebinder: Rebinder, cell: Cell, name: Any, small: bool) -> None:
    state = "conflict" if cell.conflict else "" if cell.input else "unbound"
    caption = input_label(cell.input)
    options = {"key": cell.key, "style": f"{state} {'thumb' * small}"}
    options["overflow"] = "wrap" if small and " " in caption else "shrink"
    node = ui.declare(Binding, caption, options)
    node.action = name
    if node.deliver():
        table.waiting, rebinder.refusal = cell, ""
    elif node.deleted or (ui.device != "touch" and node.context_clicked):  # a slow tap is a tap
        rebinder.assign(cell, None)


def _name(ui: zui.UI, names: Mapping[str, Any], action: str) -> Any:
    return translated(ui, names.get(action) or action_label(action))


def _ask(ui: zui.UI, table: Table, rebinder: Rebinder, names: Mapping[str, Any]) -> None:
    if table.waiting is not None:
        if not _wait(ui, rebinder, table.waiting, names.get(table.waiting.action, "")):
            table.waiting = None
    elif table.resetting:
        answer = confirm(ui, "Put every control back?", yes="Reset", no="Cancel", danger=True)
        table.resetting = answer is None
        if answer:
            rebinder.reset()
    elif rebinder.explaining:
        offer = translated(ui, "Replace the file? A backup will be kept.")
        question = zui.verbatim(f"{rebinder.problem}\n\n{offer}")
        answer = confirm(ui, question, yes="Replace", no="Cancel", danger=True)
        rebinder.explaining = answer is None
        if answer:
            rebinder.save(force=True)


def _wait(ui: zui.UI, rebinder: Rebinder, cell: Cell, name: Any) -> bool:
    """Wait for a press, and return whether the wait goes on."""
    with screen(ui, name, width=360, key="wait") as overlay:
        asking = "Press a pad button" if cell.device == PAD else "Press a key, or click here"
        listener = ui.declare(Listener, asking, {"size": WIDE, "autofocus": True, "key": "listen"})
        listener.cell, listener.began = cell, min(listener.began, ui.time)
        listener.escapes = "key:escape" not in rebinder.bindings.defaults(cell.action)
        pressed: str | None = listener.exchange(None)
        picked = ui.dropdown("Or choose", cell.input, OFFERED[cell.device], format=input_label)
        pressed = pressed or (picked if picked != cell.input else None)
        # Every pad button can be bound, so a pad cancels by waiting.
        if not (cell.device == PAD and ui.device == "gamepad"):
            listener.began = ui.time
        else:
            ui.progress(1 - (ui.time - listener.began) / WAIT_SECONDS)
            listener.repaint_next_frame()
        with ui.grid(2, size=WIDE):
            cleared = menu_button(ui, "Clear", enabled=bool(cell.input))
            cancelled = menu_button(ui, "Cancel")
    if pressed or cleared:
        rebinder.assign(cell, pressed)
    late = ui.time - listener.began >= WAIT_SECONDS
    return not (pressed or cleared or cancelled or late or overlay.close_requested)
