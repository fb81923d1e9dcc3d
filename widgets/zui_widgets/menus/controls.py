"""The controls screen, on which the player rebinds actions."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

import zui
from zui_widgets.layout import THUMB, WIDE, is_small
from zui_widgets.menus.listening import listen
from zui_widgets.menus.overlay import RecordList, menu_button, screen
from zui_widgets.menus.rebinding import KEYS, PAD, BindingCell, Rebinder
from zui_widgets.menus.screens import confirm
from zui_widgets.prompts import input_label, keycap
from zui_widgets.words import action_label, translated

CLEARS = {"keyboard": "key:delete", "gamepad": "context", "mouse": "mouse:right"}
WIDTH, LABEL_SHARE = 760, 0.27


class BindingTable(RecordList):
    """The rows of actions. On a small screen it shows the inputs of one `device`."""

    rebinder: Rebinder | None = None
    device = KEYS


class BindingButton(zui.Button):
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


def controls_screen(
    ui: zui.UI,
    actions: Iterable[str] | Mapping[str, Any] | None = None,
    *,
    bindings: zui.Bindings | None = None,
    path: str | os.PathLike[str] | None = None,
    required: Iterable[str] = ("pause", "menu"),
) -> bool:
    """Let the player rebind actions, and return True once they leave.

    `actions` lists names, or maps them to captions; by default it is all but the menus' own. The
    file at `path` is read as the screen opens, and written after each change. A `required` action
    cannot lose its last key or pad button.
    """
    bindings = ui.actions.bindings if bindings is None else bindings
    if actions is None:
        actions = [name for name in bindings if bindings.group(name) != "menu"]
    names = actions if isinstance(actions, Mapping) else {a: action_label(a) for a in actions}
    with screen(ui, "Controls", width=WIDTH) as overlay:
        rebinder = _table(ui, names, bindings, path, required)
        if rebinder.refusal:
            name = _name(ui, names, rebinder.refusal)
            refusal = zui.markup("{action} needs that input, to work the menus.", action=name)
            ui.label(refusal, style="danger small", size=WIDE)
        with ui.grid(3 if rebinder.autosave.error else 2, size=WIDE):
            rebinder.resetting |= menu_button(ui, "Reset")
            rebinder.autosave.button(ui)
            if menu_button(ui, "Back", style="primary"):
                overlay.close()
        _ask(ui, rebinder, names)
    return overlay.close_requested


def _table(
    ui: zui.UI,
    names: Mapping[str, Any],
    bindings: zui.Bindings,
    path: str | os.PathLike[str] | None,
    required: Iterable[str],
) -> Rebinder:
    small = is_small(ui)
    label: tuple[zui.Length, zui.Length] = min(WIDTH, ui.room[0]) * LABEL_SHARE // 1, "fit"
    heading = ui.row(size=WIDE, key="heading")
    table = ui.declare(BindingTable, "", {"gap": 4, "key": "table", "autofocus": True})
    if table.rebinder is None or (table.rebinder.bindings, table.rebinder.path) != (bindings, path):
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
                        with ui.column(key=(rebinder, cell.key, cell.input)):
                            _cell(ui, rebinder, cell, names[action], small)
    table.keep_focus()
    if waiting := rebinder.waiting:
        cells = [cell for action, cells, _ in rows if action == waiting.action for cell in cells]
        if (waiting.key, waiting.input) not in [(cell.key, cell.input) for cell in cells]:
            rebinder.waiting = None
    return rebinder


def _tab_name(device: str) -> str:
    return "Keyboard" if device == KEYS else device  # half of a phone's width holds no more


def _cell(ui: zui.UI, rebinder: Rebinder, cell: BindingCell, name: Any, small: bool) -> None:
    state = "conflict" if cell.conflict else "" if cell.input else "unbound"
    caption = input_label(rebinder.bindings.key_at(cell.input), ui.player.pad_kind)
    options: dict[str, Any] = {"key": cell.key, "size": WIDE, "style": f"{state} {'thumb' * small}"}
    options["overflow"] = "wrap" if small and " " in caption else "shrink"
    node = ui.declare(BindingButton, caption, options)
    node.action = name
    if node.deliver():
        rebinder.waiting, rebinder.refusal = cell, ""
    elif node.deleted or (ui.device != "touch" and node.context_clicked):  # a slow tap is a tap
        rebinder.assign(cell, None)


def _name(ui: zui.UI, names: Mapping[str, Any], action: str) -> Any:
    return translated(ui, names.get(action) or action_label(action))


def _ask(ui: zui.UI, rebinder: Rebinder, names: Mapping[str, Any]) -> None:
    if (cell := rebinder.waiting) is not None:
        if not listen(ui, rebinder, cell, names[cell.action]):
            rebinder.waiting = None
    elif rebinder.resetting:
        answer = confirm(ui, "Put every control back?", yes="Reset", no="Cancel", danger=True)
        rebinder.resetting = answer is None
        if answer:
            rebinder.reset()
    else:
        rebinder.autosave.explain(ui)
