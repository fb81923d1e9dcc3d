"""What every screen shares: it covers the game, takes all input, and leaves on Back."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any

import zui

MARGIN = 8  # between a screen's window and the edge
SHORT, NARROW = 440, 600  # a phone on its side is lower, and upright is narrower
STRIP = 16  # the dimming repeats a strip this high, rather than keep a picture of the whole screen


class Overlay(zui.Column):
    """Covers the screen and keeps input and focus inside. Back sets `close_requested`."""

    dim = zui.Option(False, "repaint", bool)

    role = "overlay"
    look = {"gap": "gap", "shade": {"text": "backdrop"}}
    floating = is_modal = is_window = shields = True
    dims_with_parent = False
    defaults = {
        "size": ("grow", "grow"),
        "autofocus": True,
        "align_items": "center",
        "justify": "center",
        "padding": (MARGIN,) * 4,
    }
    close_requested = False
    on_close: Callable[[], object] | None = None

    def close(self) -> None:
        """Ask to be closed. As a screen of a stack, this is enough."""
        self.flash("close_requested")
        outer = self.parent and self.parent.window
        if isinstance(outer, Overlay) and outer.on_close and outer.front is self:
            outer.on_close()
        elif self.on_close:
            self.on_close()

    @property
    def front(self) -> Overlay | None:
        """The first overlay inside this one. Any later one is a question asked over it."""
        return next((n for n in self.walk() if isinstance(n, Overlay) and n is not self), None)

    def on_action(self, action: str) -> bool:
        if action == "back":
            self.notify(self.close)
        return action == "back"

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        if self.dim:
            box = painter.box
            painter.fill(style.part("shade").color, (0, 0, self.width, STRIP))
            for strip, _ in painter.blits[:1]:
                rows = range(box.y + strip.height, box.bottom, strip.height)
                painter.blits += [(strip, (box.x, y)) for y in rows]


class MenuButton(zui.Button):
    """A button that is high enough for a thumb."""

    role = "menu_button"
    look = {"like": "button", "height": 44}


def menu_button(ui: zui.UI, caption: Any, **options: Any) -> bool:
    """Show a button of a menu, and return True when the player activates it."""
    return ui.declare(MenuButton, caption, options).deliver()


class Menu(zui.Grid):
    """Buttons among which focus wraps round from the last to the first."""

    def on_action(self, action: str) -> bool:
        stops = [child for child in self.children if child.active and child.can_focus()]
        end = {"up": 0, "down": -1}.get(action)
        if end is None or len(stops) < 2 or not stops[end].focused:
            return False
        self.ui.focus(stops[~end])
        self.play("hover")
        return True


@contextmanager
def screen(
    ui: zui.UI, caption: Any = "", *, width: float = 420, key: Hashable = None
) -> Iterator[Overlay]:
    """Use with `with` for a screen of your own: a centred window over the dimmed game.

    It yields the overlay. Back sets its `close_requested`, and `close()` does the same.
    """
    size = min(width, max(ui.root.width - 2 * MARGIN, 0)), "fit"
    with ui.declare(Overlay, "", {"dim": True, "key": key}) as overlay:
        with ui.window(caption, size=size, draggable=False, transition="slide", key="window"):
            yield overlay
    ui.last = overlay
