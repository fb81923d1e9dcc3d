"""What can be done with a stack, and the menu that offers it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import zui
from zui_widgets.inventory.facts import facts
from zui_widgets.inventory.hotbar import start_use
from zui_widgets.inventory.inventory import Inventory, Place
from zui_widgets.inventory.slot import GAP, Slot
from zui_widgets.layout import (
    THUMB_WIDE,
    WIDE,
)


class Deed(NamedTuple):
    """One line of the menu. `do` returns a place if that was used."""

    verb: str
    possible: bool
    do: Callable[[], object]


class Belongings(NamedTuple):
    """The inventories on one screen."""

    bag: Inventory
    worn: Inventory | None
    chest: Inventory | None
    belt: Inventory | None

    def deeds(self, place: Place) -> list[Deed]:
        """Return what can be done with a stack, the likeliest first."""
        (home, index, stack), item, (bag, worn, chest, belt) = place, place.item, self

        def send(verb: str, to: Inventory) -> Deed:
            return Deed(verb, to.takes_some(stack), lambda: home.transfer(index, to))

        deeds = []
        if home is not bag:
            deeds.append(
                send("Unequip" if home is worn else "Take" if home is chest else "Put in bag", bag)
            )
        elif chest is not None:
            deeds.append(send("Store", chest))
        if item.use and home is not chest:
            ready = belt is None or item.id not in belt.cooldowns
            deeds.append(Deed(item.use, ready, lambda: start_use(place, belt)))
        if worn is not None and home is not worn and (slot := worn.slot_for(item)) is not None:
            possible = home.can_move(index, worn, slot)
            deeds.append(Deed("Equip", possible, lambda: home.move(index, worn, slot)))
        if belt is not None and home is bag and item.use:
            deeds.append(send("To hotbar", belt))
        return deeds


class ItemMenu(zui.Popup):
    """A stack's details, and a button for each thing that can be done with it."""

    defaults = {"visible": False}  # until `open`, which puts it in front of its underlay
    amount = 1

    def attached(self) -> None:
        super().attached()
        self.open()


def item_menu(ui: zui.UI, slot: Slot, things: Belongings) -> tuple[bool, object]:
    """Show the menu of a slot. Return whether it stays open, and what the chosen deed returned."""
    place: Place = slot.payload
    low, result = ui.root.height < 420, None
    shape: dict[str, Any] = {"key": ("menu", slot.key), "padding": 12, "gap": 10}
    shape["size"] = min(450 if low else 272, ui.root.width), "fit"
    with ui.declare(ItemMenu, "", shape) as menu:
        if menu.owner is None:
            menu.owner, menu.amount = slot, max(place.stack.amount // 2, 1)
        with (ui.row if low else ui.column)(size=WIDE, gap=12, align_items="start"):
            with ui.scroll(size="grow"):
                facts(ui, place.item, None if place.inventory is things.worn else things.worn)
            with ui.column(size=(232, "fit") if low else WIDE, gap=GAP, autofocus=True):
                deeds = [*things.deeds(place), Deed("Move", True, lambda: ui.drag.pick_up(slot))]
                for first in range(0, len(deeds), 2):
                    with ui.grid(len(pair := deeds[first : first + 2]), size=WIDE, gap=GAP):
                        for deed in pair:
                            if _chosen(ui, menu, deed.verb, deed.possible, deed is deeds[0]):
                                result = deed.do()
                if place.stack.amount > 1:
                    _split(ui, menu, place)
    return menu.visible, result


def _split(ui: zui.UI, menu: ItemMenu, place: Place) -> None:
    parts, room = range(1, place.stack.amount), None in place.inventory
    with ui.grid(2, size=WIDE, gap=GAP):
        amount = min(menu.amount, parts[-1])
        menu.amount = ui.stepper("", amount, parts, key="part", size=THUMB_WIDE, enabled=room)
        if _chosen(ui, menu, "Split", room):
            place.inventory.split(place.slot, menu.amount)


def _chosen(ui: zui.UI, menu: ItemMenu, verb: str, possible: bool, main: bool = False) -> bool:
    """Show a button that closes the menu, so that only the first of two quick presses counts."""
    style = "primary" if main else None
    if chosen := ui.button(verb, size=THUMB_WIDE, enabled=possible, style=style) and menu.visible:
        menu.dismiss()
    return chosen
