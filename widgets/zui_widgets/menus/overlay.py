"""The parts that the kit's screens are built from."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Any

import zui
from zui_widgets.layout import THUMB, fit_screen


class Overlay(zui.Column):
    """Covers the screen and keeps input and focus inside. Back sets `close_requested`."""

    dim = zui.Option(False, "repaint", bool)

    role = "overlay"
    spoken_role = "screen"
    look = {"gap": "gap", "shade": {"text": "backdrop"}}
    sense = zui.Sense(pointer=True)
    floating = is_modal = is_window = True
    dims_with_parent = False
    defaults = {
        "size": ("grow", "grow"),
        "autofocus": True,
        "align_items": "center",
        "justify": "center",
    }
    close_on: tuple[str, ...] = ()
    """Actions that close it too, unless the focused control has a use for their input."""
    _began = -math.inf

    def close(self) -> None:
        """Set `close_requested` for this frame, so that `Screens` removes the screen."""
        self.flash("close_requested")

    def attached(self) -> None:
        others = (node for node in self.ui.root.walk() if node is not self)
        if self.dim and not any(isinstance(node, Overlay) and node.dim for node in others):
            self._began = self.ui.time  # from one screen to the next, the game stays dim

    def on_action(self, action: str) -> bool:
        if action == "back":
            self.notify(self.close)
        return action == "back"

    def on_signal(self, signal: zui.Signal) -> bool:
        bindings = self.ui.actions.bindings
        actions, focused = bindings.actions_for(signal.input), self.ui.focused
        if not (focused and set(actions) & set(self.close_on)):
            return False
        for_menus = focused.sense.keys or "menu" in map(bindings.group, actions)
        if for_menus and not isinstance(focused, zui.Scene):
            return False
        focused.notify(self.close)  # its own notice would be dropped, under a screen inside it
        return True

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        if self.dim:
            *color, alpha = style.part("shade").color
            painter.fill((*color, round(alpha * self.progress_since(self._began))))


class MenuButton(zui.Button):
    """A button that is high enough for a thumb."""

    role = "menu_button"
    look = {"like": "button", "height": THUMB}
    spoken_role = "button"

    def can_focus(self) -> bool:
        """A menu passes over a disabled one, unless it has a tooltip to say why."""
        return self.active or bool(self.tooltip)


def menu_button(ui: zui.UI, caption: Any, **options: Any) -> bool:
    """Show a button of a menu, and return True when the player activates it."""
    return ui.declare(MenuButton, caption, options).deliver()


class RecordList(zui.Scroll):
    """A list whose controls stand in containers that are keyed by the record that they show.

    When a record changes its controls are made anew, which ends any press on them.
    """

    _focus_holder: zui.Node | None = None

    def keep_focus(self) -> None:
        """Call after the list's block, to pass focus from a replaced control to its successor."""
        last, focused = self._focus_holder, self.ui.focused
        if not self.usable:
            return
        if last is not None and not last.shown:
            heirs = (node for node in self.walk() if node.key == last.key and node.usable)
            if (heir := next(heirs, None)) is not None:
                self.ui.focus(focused := heir)
        self._focus_holder = focused if self.holds(focused) else None


def spare_inputs(ui: zui.Context, action: str) -> tuple[str, ...]:
    """Return the inputs of a game's action, without those that the menus also use."""
    bindings = ui.actions.bindings
    return tuple(
        name
        for name in bindings.inputs(action)
        if name != "mouse:left"
        and all(bindings.group(other) != "menu" for other in bindings.actions_for(name))
    )


@contextmanager
def screen(
    ui: zui.UI, caption: Any = "", *, width: float = 420, key: Hashable = None
) -> Iterator[Overlay]:
    """Use with `with` for a screen of your own: a centred window over the dimmed game.

    It yields the overlay. Back sets its `close_requested`, and `close()` does the same.
    """
    width, padding = fit_screen(ui, width)
    with ui.declare(Overlay, "", {"dim": True, "key": key, "padding": padding}) as overlay:
        with ui.window(
            caption, size=(width, "fit"), draggable=False, transition="slide", key="window"
        ):
            yield overlay
    ui.last = overlay
