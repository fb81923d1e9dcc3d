"""What can be done with a stack, and the menu that offers it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

import zui
from zui_widgets.inventory.cell import BoundButton
from zui_widgets.inventory.cooldowns import Cooldowns, start_use
from zui_widgets.inventory.details import item_details
from zui_widgets.inventory.inventory import Inventory, Place
from zui_widgets.inventory.slot import GAP, Slot
from zui_widgets.layout import THUMB_WIDE, WIDE


class ItemAction(NamedTuple):
    """One button of the menu. `do` returns a place if that was used."""

    verb: zui.Text
    possible: bool
    do: Callable[[], object]
    target: object = None
    """Where the stack goes."""


class Inventories(NamedTuple):
    """The inventories on one screen, and the player's cooldowns."""

    bag: Inventory
    worn: Inventory | None
    chest: Inventory | None
    belt: Inventory | None
    cooldowns: Cooldowns

    def actions(self, place: Place) -> list[ItemAction]:
        """Return what can be done with a stack, the likeliest first."""
        (home, index, stack, _), item, (bag, worn, chest, belt, cooldowns) = place, place.item, self

        def send(verb: str, to: Inventory) -> ItemAction:
            return ItemAction(verb, to.takes_some(stack), lambda: home.transfer(index, to), to)

        actions = []
        if home is not bag:
            actions.append(
                send("Unequip" if home is worn else "Take" if home is chest else "Put in bag", bag)
            )
        elif chest is not None:
            actions.append(send("Store", chest))
        if item.use and home is not chest:
            ready = item.id not in cooldowns
            actions.append(ItemAction(item.use, ready, lambda: start_use(place, cooldowns)))
        if worn is not None and home is not worn and (slot := worn.slot_for(item)) is not None:
            possible = home.can_move(index, worn, slot)
            actions.append(
                ItemAction("Equip", possible, lambda: home.move(index, worn, slot), worn)
            )
        if belt is not None and home is bag and item.use:
            actions.append(send("To hotbar", belt))
        return actions


class ItemMenu(zui.Popup):
    """A stack's details, and a button for each thing that can be done with it."""

    defaults = {"visible": False}  # until `open`, which puts it in front of its underlay
    amount = 1

    def attached(self) -> None:
        super().attached()
        self.open()


def item_menu(ui: zui.UI, slot: Slot, inventories: Inventories) -> tuple[bool, object]:
    """Show a slot's menu. Return whether it stays open, and what the chosen action returned."""
    place: Place = slot.payload
    low, result = ui.root.height < 420, None
    shape: dict[str, Any] = {"key": ("menu", slot.key, place.serial), "padding": 12, "gap": 10}
    shape["size"] = min(450 if low else 272, ui.root.width), "fit"
    with ui.declare(ItemMenu, "", shape) as menu:
        if menu.owner is None:
            menu.owner, menu.amount = slot, max(place.stack.amount // 2, 1)
        with (ui.row if low else ui.column)(size=WIDE, gap=12, align_items="start"):
            with ui.scroll(size="grow"):
                item_details(
                    ui,
                    place.item,
                    None if place.inventory is inventories.worn else inventories.worn,
                )
            with ui.column(size=(232, "fit") if low else WIDE, gap=GAP, autofocus=True):
                actions = [
                    *inventories.actions(place),
                    ItemAction("Move", True, lambda: ui.drag.pick_up(slot)),
                ]
                for first in range(0, len(actions), 2):
                    with ui.grid(len(pair := actions[first : first + 2]), size=WIDE, gap=GAP):
                        for action in pair:
                            if _button(ui, menu, slot, action, main=action is actions[0]):
                                result = action.do()
                if place.stack.amount > 1:
                    _split(ui, menu, slot)
    return menu.visible, result


def _split(ui: zui.UI, menu: ItemMenu, slot: Slot) -> None:
    place: Place = slot.payload
    parts, room = range(1, place.stack.amount), None in place.inventory
    with ui.grid(2, size=WIDE, gap=GAP):
        amount = min(menu.amount, parts[-1])
        menu.amount = ui.stepper("", amount, parts, key="part", size=THUMB_WIDE, enabled=room)
        split = ItemAction("Split", room, lambda: place.inventory.split(place.slot, menu.amount))
        if _button(ui, menu, slot, split):
            split.do()


def _button(ui: zui.UI, menu: ItemMenu, slot: Slot, action: ItemAction, main: bool = False) -> bool:
    """Show a button that closes the menu, so that only the first of two quick presses counts."""
    look = {"size": THUMB_WIDE, "enabled": action.possible, "style": "primary" if main else None}
    button = ui.declare(BoundButton, action.verb, look)
    button.bind((slot.subject, action.verb, action.target))
    if chosen := button.was_activated() and menu.visible:
        menu.dismiss()
    return chosen
