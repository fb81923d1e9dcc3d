"""The player's cooldowns, which are the same on every screen of a UI.

The hotbar's inventory holds them. In a game that has shown no hotbar, the bag does.
"""

from __future__ import annotations

from weakref import WeakKeyDictionary

import zui
from zui_widgets.inventory.inventory import Inventory, Place

Cooldowns = dict[str, float]


class CooldownClock:
    """Knows which inventory holds one UI's cooldowns, and counts them down."""

    def __init__(self) -> None:
        self._belt: Inventory | None = None
        self._bag: Inventory | None = None
        self._paused_at: float | None = None

    def for_hotbar(self, ui: zui.UI, belt: Inventory, paused: bool) -> Cooldowns:
        """Count down the cooldowns of a hotbar that shows in this frame, and return them."""
        self._belt, self._paused_at = belt, ui.time if paused else None
        if not paused:
            _count_down(ui, belt, False)
        if (bag := self._bag) is not None and bag is not belt:
            for id, left in self.for_grid(ui, bag).items():
                belt.cooldowns[id] = max(left, belt.cooldowns.get(id, 0))
            bag.cooldowns.clear()
        self._bag = None
        return belt.cooldowns

    def for_bag(self, ui: zui.UI, bag: Inventory) -> Cooldowns:
        """Do the same for a screen that was given no hotbar."""
        if self._belt is None:
            self._bag = bag
            return self.for_grid(ui, bag)
        # The hotbar may come later in the frame, so the last frame's pause still counts.
        if self._paused_at is None or ui.time - self._paused_at > ui.dt + 1e-6:
            _count_down(ui, self._belt, False)
        return self._belt.cooldowns

    def for_grid(self, ui: zui.UI, inventory: Inventory) -> Cooldowns:
        """Return an inventory's own cooldowns. A bag's have run on while it was closed."""
        if inventory is self._bag:
            _count_down(ui, inventory, True)
        return inventory.cooldowns


_clocks: WeakKeyDictionary[zui.UI, CooldownClock] = WeakKeyDictionary()


def cooldown_clock(ui: zui.UI) -> CooldownClock:
    """Return a UI's clock, which lives as long as the UI does."""
    return _clocks.get(ui) or _clocks.setdefault(ui, CooldownClock())


def start_use(place: Place | None, cooldowns: Cooldowns) -> Place | None:
    """Return a place if its item can be used now, and start the item's cooldown."""
    if place is None or not place.current or not place.item.use:
        return None
    if place.item.cooldown:
        if place.item.id in cooldowns:
            return None
        cooldowns[place.item.id] = place.item.cooldown
    return place


def _count_down(ui: zui.UI, holder: Inventory, while_hidden: bool) -> None:
    before, holder.cooled_at = holder.cooled_at, ui.time
    if before == ui.time:
        return
    passed = max(ui.time - before, ui.dt) if while_hidden and before is not None else ui.dt
    for id, left in list(holder.cooldowns.items()):
        holder.cooldowns[id] = left - passed
        if left <= passed:
            del holder.cooldowns[id]
