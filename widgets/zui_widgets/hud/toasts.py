"""Short messages that come and go by themselves."""

from __future__ import annotations

from collections import deque
from typing import Any

from pygame import Rect

import zui
from zui_widgets.hud.edges import Hud, hud_margin, items_alignment
from zui_widgets.layout import WIDE
from zui_widgets.words import translated

GAP = 6
MOST_SHOWN, MOST_WAITING = 3, 100


class Toast(zui.Panel):
    """One message. Clicks pass through it."""

    role = "toast"
    look = {
        "like": "popup",
        "padding": [14, 8],
        "styles": {name: {"border": name} for name in ("success", "warning", "danger")},
    }
    sense = zui.Sense()
    defaults = {"transition": "fade"}

    def __init__(self, text: Any, sprite: Any, seconds: float, style: Any) -> None:
        super().__init__(style=style)
        self.message = text, sprite, style
        self.seconds = self.left = seconds
        self.count = 1
        row = self.add(zui.Row())
        if sprite is not None:
            row.add(zui.Image(sprite))
        row.add(zui.Label(text, size=WIDE))
        self._times = row.add(zui.Label(style="bold accent", visible=False))

    def again(self) -> None:
        """Count a repeat of the message, and restart its timer."""
        self.count, self.left = self.count + 1, self.seconds
        self._times.configure({"caption": f"×{self.count}", "visible": True})


class Toasts(zui.Column):
    """Shows a few toasts in front of everything, while the rest wait their turn."""

    floating = True
    dims_with_parent = False

    def __init__(self, align: zui.Alignment) -> None:
        super().__init__(align=align, align_items=items_alignment(align), depth=-1, gap=GAP)
        self.waiting: deque[Toast] = deque(maxlen=MOST_WAITING)
        self._avoided: list[Any] = []

    def constrain(self, x: float, y: float, room: zui.Size) -> zui.Point:
        """Move in from the top or bottom edge, past any part of the HUD that is in the way."""
        (left, top, right, bottom), edge = self.insets, str(self.align)
        area = Rect(x + left, y + top, self.width - left - right, self.height - top - bottom)
        self._avoided = self._hud_parts()
        for other in sorted(self._avoided, key=lambda rect: rect.y, reverse="bottom" in edge):
            if area.colliderect(other) and "top" in edge:
                area.top = other.bottom + GAP
            elif area.colliderect(other) and "bottom" in edge:
                area.bottom = other.top - GAP
        return x, area.y - top

    def tick(self, dt: float) -> bool:
        for child in list(self.children):
            assert isinstance(child, Toast)
            child.left -= dt
            if child.left <= 0:
                child.destroy()
        if self._hud_parts() != self._avoided:
            self.relayout()
        self.fill()
        if not self.children:
            self.destroy()
        return bool(self.children)

    def fill(self) -> None:
        """Show as many of the waiting toasts as there is room for."""
        self.padding = hud_margin(self.ui)
        while self.waiting and len(self.children) < MOST_SHOWN:
            shown = self.add(self.waiting.popleft())
            if isinstance(self.ui, zui.UI) and self.ui.voice is not None:
                self.ui.voice(str(translated(self.ui, shown.message[0])))
        self.keep_ticking()

    def _hud_parts(self) -> list[Any]:
        huds = (node for node in self.ui.root.children if isinstance(node, Hud) and node.shown)
        return [part.rect.copy() for node in huds for part in node.children if part.shown]


def toast(
    ui: zui.UI,
    text: Any,
    sprite: Any = None,
    *,
    seconds: float = 2.5,
    style: Any = None,
    align: zui.Alignment = "midtop",
) -> None:
    """Show a message for a while. Call it once, in or outside a frame. Repeats are counted."""
    if not (isinstance(seconds, int | float) and 0 < seconds < 1e6):
        raise ValueError(f"A toast shows for a positive number of seconds, not {seconds!r:.80}.")
    stacks = (node for node in ui.root.children if isinstance(node, Toasts))
    stack = next((node for node in stacks if node.align == align), None)
    stack = stack or ui.root.add(Toasts(align))
    for other in (*stack.children, *stack.waiting):
        if isinstance(other, Toast) and other.message == (text, sprite, style):
            return other.again()
    stack.waiting.append(Toast(text, sprite, seconds, style))
    stack.fill()
