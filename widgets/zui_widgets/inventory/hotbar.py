"""The hotbar."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Unpack

import zui
from zui_widgets.inventory.cooldowns import cooldown_clock, start_use
from zui_widgets.inventory.inventory import Inventory, Place
from zui_widgets.inventory.slot import GAP, SIDE, SlotGrid
from zui_widgets.layout import THUMB

KEYS = "1234567890"
PAD = {
    "hotbar_previous": "pad:leftshoulder",
    "hotbar_next": "pad:rightshoulder",
    "hotbar_use": "pad:righttrigger",
}
EDGE = 8


class HotbarRow(SlotGrid, zui.Row):
    """A row of numbered slots, of which one is chosen."""

    _shown: Sequence[Place | None] = ()

    def run(
        self, ui: zui.UI, belt: Inventory, side: float, worn: Inventory | None, paused: bool
    ) -> Place | None:
        """Declare the slots, count down the cooldowns, and return what a key asks to use."""
        asked, (when, who) = None, belt.last_run or (None, None)
        # A hotbar may show on the HUD and in a window at once, and only the first reads the keys.
        if not paused and (when != ui.time or who == id(self)):
            belt.last_run = ui.time, id(self)
            asked = _read_actions(ui.actions, belt) if self.usable and len(belt) else None
        self.cooldowns = cooldown_clock(ui).for_hotbar(ui, belt, paused)
        places = []
        with self:
            self.begin(ui)
            for index in range(len(belt)):
                options: dict[str, Any] = {"key": ("hotbar", index), "size": side}
                options["selected"] = index == belt.chosen
                options["number"] = KEYS[index : index + 1]
                places.append(self.slot(ui, belt, index, options).payload)
            self.end(ui, worn)
        # A key means the stack that was on the screen when it was pressed.
        shown, self._shown = self._shown or places, places
        seen = shown[asked] if asked is not None and asked < len(shown) else None
        return belt.place(seen.slot) if seen and seen.inventory is belt and seen.current else None


def _read_actions(actions: zui.Actions, belt: Inventory) -> int | None:
    """Return the slot to use. An action that the game has not bound gets its default."""
    numbered = {f"hotbar_{n}": f"key:{key}" for n, key in enumerate(KEYS[: len(belt)], 1)}
    for name, input in (numbered | PAD).items():
        if name not in actions.bindings:
            actions.bind(name, input)
    if step := actions.pressed("hotbar_next") - actions.pressed("hotbar_previous"):
        belt.chosen = (belt.chosen + step) % len(belt)
    for index, name in enumerate(numbered):
        if actions.pressed(name):
            belt.chosen = index
            return index
    return belt.chosen % len(belt) if actions.pressed("hotbar_use") else None


def side_for(count: int, room: float, most: float = SIDE) -> float:
    """Return the side at which so many slots fill a row, up to `most`."""
    return max(min((room + GAP) // max(count, 1) - GAP, most), THUMB / 2)


def hotbar(
    ui: zui.UI, belt: Inventory, *, paused: bool = False, **options: Unpack[zui.Options]
) -> Place | None:
    """Show a hotbar at the bottom of the screen, and return what the player used in this frame.

    The game decides what that does, and calls `consume()` on it if it is used up. Cooldowns run
    while the hotbar shows, unless it is `paused`.
    """
    own: dict[str, Any] = {"key": "hotbar", "padding": EDGE}
    if "pos" not in options and "align" not in options:
        own |= {"align": "midbottom", "pos": (0, -max(EDGE, ui.safe_area[3]))}
    most = SIDE if min(ui.root.width, ui.root.height) >= 480 else 48
    with ui.panel(**{**own, **options}):
        bar = ui.declare(HotbarRow, "", {"gap": GAP})
        asked = bar.run(ui, belt, side_for(len(belt), ui.root.width - 4 * EDGE, most), None, paused)
    if (slot := bar.activated or bar.quick) is not None:
        asked, belt.chosen = slot.payload, slot.index
    return None if paused else start_use(asked, belt.cooldowns)
