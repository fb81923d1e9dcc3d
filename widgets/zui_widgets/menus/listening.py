"""The prompt that waits for the key or button to bind."""

from __future__ import annotations

import math
from functools import partial
from typing import Any

import pygame

import zui
from zui_widgets.layout import WIDE
from zui_widgets.menus.overlay import menu_button, screen
from zui_widgets.menus.rebinding import OFFERED, PAD, BindingCell, Rebinder
from zui_widgets.prompts import PAD_LABELS, input_label

WAIT_SECONDS = 6
CHORD_KEYS = ("key:lalt", "key:ralt", "key:lgui", "key:rgui")
RESERVED_KEYS = ("key:f11", "key:ac_back")  # for full screen, and Android's Back
_LABELS = {kind: partial(input_label, pad_kind=kind) for kind in PAD_LABELS}


class InputListener(zui.Control):
    """Has focus while the prompt shows, and takes the next press as its `value`.

    F11, and keys pressed with Alt or the system key, are left to the game.
    """

    role = "binding_wait"
    look = {"like": "panel inset", "height": 64, "bold": True, "padding": 8}
    spoken_role = "prompt"
    cell: BindingCell
    escapes = True  # whether Escape cancels, rather than being the input
    began = math.inf
    _last_key = ""

    def on_signal(self, signal: zui.Signal) -> bool:
        name = signal.input
        if name.startswith("key:"):  # only the event, which comes next, says whether Alt is down
            self._last_key = name
            return False
        return (name != "mouse:left" or self.hovered) and self._take(name)

    def on_event(self, event: pygame.Event) -> bool:
        name, down = self._last_key, event.type == pygame.KEYDOWN
        if name in CHORD_KEYS:  # it is the input only if no other key joins it before it is let go
            return down or (event.type == pygame.KEYUP and self._take(name))
        if not down or getattr(event, "mod", 0) & (pygame.KMOD_ALT | pygame.KMOD_GUI):
            return False
        is_reserved = name in RESERVED_KEYS or (name == "key:escape" and self.escapes)
        return not is_reserved and self._take(name)

    def on_click(self, press: zui.Press) -> None:
        pass

    def on_action(self, action: str) -> bool:
        return False

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        painter.skin(style.skin)
        painter.text(self.typeset(style, self.content[2]), self.content, 0.5, 0.5, 0.5)

    def _take(self, name: str) -> bool:
        if fits := self.cell.takes(name):
            self.post(partial(self.change, name), alone=True)
        return fits


def listen(ui: zui.UI, rebinder: Rebinder, cell: BindingCell, name: Any) -> bool:
    """Show the prompt for a cell, and return whether it is still waiting."""
    with screen(ui, name, width=360, key="wait") as overlay:
        asking = "Press a pad button" if cell.device == PAD else "Press a key, or click here"
        options = {"size": WIDE, "autofocus": True, "key": "listen"}
        listener = ui.declare(InputListener, asking, options)
        listener.cell, listener.began = cell, min(listener.began, ui.time)
        listener.escapes = "key:escape" not in rebinder.bindings.defaults(cell.action)
        pressed: str | None = listener.exchange(None)
        now, label = rebinder.bindings.key_at(cell.input), _LABELS[ui.player.pad_kind]
        picked = ui.dropdown("Or choose", now, OFFERED[cell.device], format=label)
        pressed = pressed or (picked if picked != now else None)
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
