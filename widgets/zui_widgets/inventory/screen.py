"""The inventory screen."""

from __future__ import annotations

from math import ceil
from typing import Any, NamedTuple, Unpack

import zui
from zui_widgets.currency import Purse, money
from zui_widgets.inventory.cell import BoundButton
from zui_widgets.inventory.cooldowns import cooldown_clock, start_use
from zui_widgets.inventory.details import value_row
from zui_widgets.inventory.hotbar import HotbarRow, side_for
from zui_widgets.inventory.inventory import Inventory, Place
from zui_widgets.inventory.item_menu import Inventories, item_menu
from zui_widgets.inventory.items import describe
from zui_widgets.inventory.slot import GAP, SIDE, Slot, SlotGrid, slot_grid
from zui_widgets.inventory.window import CloseButton, ItemWindow, fitted, is_compact, open_window
from zui_widgets.layout import THUMB, WIDE

TITLES = {"worn": "Equipment", "bag": "Bag", "chest": "Chest"}
COLUMNS = {"worn": 2, "bag": 6, "chest": 4}
MOST_ROWS = 6
BETWEEN = 24  # panes
BAR = 14  # room for a scrollbar


class InventoryScreen(ItemWindow):
    """What `inventory_screen` returns. `used` is the `Place` whose item was used in this frame."""

    used: Place | None = None
    menu_for: tuple[Slot, Place] | None = None
    beside = "chest"
    """On a small screen, which of "chest" and "worn" shows next to the bag."""


class Pane(NamedTuple):
    """One inventory's share of the window."""

    name: str
    columns: int
    rows: int
    side: float


def inventory_screen(
    ui: zui.UI,
    title: zui.Text,
    bag: Inventory,
    *,
    worn: Inventory | None = None,
    chest: Inventory | None = None,
    belt: Inventory | None = None,
    purse: Purse | None = None,
    **options: Unpack[zui.WindowOptions],
) -> InventoryScreen:
    """Show a bag and, if given, what is `worn`, an open `chest`, a hotbar's `belt`, a `purse`."""
    for each in (bag, worn, chest, belt):
        if not isinstance(each, Inventory) and (each is not None or each is bag):
            raise TypeError(f"inventory_screen() takes Inventory(items, slots), not {each!r:.60}.")
    clock = cooldown_clock(ui)
    cooldowns = clock.for_bag(ui, bag) if belt is None else clock.for_hotbar(ui, belt, False)
    inventories = Inventories(bag, worn, chest, belt, cooldowns)
    held = {name: each for name in TITLES if (each := getattr(inventories, name)) is not None}
    room = fitted(ui, (ui.root.width, ui.root.height), options)
    wanted = sum(COLUMNS[name] * (SIDE + GAP) + BETWEEN + BAR for name in held) + 12
    small = room[0] < wanted or is_compact((ui.root.width, room[1]))
    upright = small and room[0] < room[1]
    contents = bag if chest is None else chest
    window: InventoryScreen = open_window(
        ui, InventoryScreen, title, contents, "fit", small, options
    )
    inner = room[0] - window.total_padding, room[1] - window.total_padding
    others: list[str] = [name for name in ("chest", "worn") if name in held]
    if others and window.beside not in others:
        window.beside = others[0]
    if small:
        names = [window.beside, "bag"] if others else ["bag"]
        panes = _small_panes(held, names, inner, upright, belt is not None)
    else:
        rows = int(min((room[1] - (220 if belt is not None else 140)) // (SIDE + GAP), MOST_ROWS))
        # What is worn has a row more, for its stats.
        needed = (ceil(len(held[name]) / COLUMNS[name]) + (name == "worn") for name in held)
        rows = min(rows, max(needed))
        panes = [Pane(name, COLUMNS[name], rows, SIDE) for name in held]
    grids: list[SlotGrid] = []
    asked = None
    with window:
        if upright:
            with ui.row(size=WIDE):
                ui.label(title, style="heading", size=WIDE, overflow="ellipsis")
                _corner(ui, window, purse)
        with (ui.column if upright else ui.row)(
            gap=4 if upright else GAP if small else BETWEEN, align_items="start"
        ):
            for pane in panes:
                with _column(ui, pane, small):
                    with ui.row(size=("grow", THUMB if small else 34), gap=GAP):
                        _heading(ui, window, pane.name, inventories, others if small else [])
                        if small and not upright and pane is panes[-1]:
                            _corner(ui, window, None)
                    grids.append(_grid(ui, pane, inventories))
                    if pane.name == "worn" and worn is not None and not small:
                        _total_stats(ui, worn, pane)
        if belt is not None or (purse is not None and not upright):
            with ui.row(size=WIDE, gap=GAP):
                if belt is not None:
                    if worn is not None and not small:  # so that it lies under the bag
                        indent = COLUMNS["worn"] * (SIDE + GAP) - 2 * GAP + BETWEEN
                        ui.label("Hotbar", style="bold", size=(indent, "fit"), overflow="ellipsis")
                    grids.append(bar := ui.declare(HotbarRow, "", {"gap": GAP}))
                    side = side_for(len(belt), inner[0], panes[-1].side)
                    asked = start_use(bar.run(ui, belt, side, worn, False), cooldowns)
                if purse is not None and not upright:
                    _purse(ui, purse, WIDE)
        window.used = _act(ui, window, grids, inventories) or asked
    ui.last = window
    return window


def _small_panes(
    held: dict[str, Inventory], names: list[str], room: zui.Size, upright: bool, belt: bool
) -> list[Pane]:
    """Share a phone's screen between the bag and the pane beside or above it."""
    side = SIDE if min(room) >= 440 else THUMB + 4 * upright
    pitch, beside = side + GAP, len(names) - 1
    height = room[1] - belt * pitch - (THUMB + GAP) * (1 + upright * len(names))
    rows = max(int(height // pitch), 1)
    largest = max((len(each) for name, each in held.items() if name != "bag"), default=0)
    if upright:
        columns = min(max(int((room[0] + GAP - BAR) // pitch), 1), 8)
        top = max(min(ceil(largest / columns), rows * 2 // 5), 1) * beside
        shapes = [(columns, top), (columns, max(rows - top, 1))]
    else:
        columns = max(int((room[0] + GAP - BAR * len(names)) // pitch), len(names))
        left = max(min(columns * 3 // 8, COLUMNS["chest"], max(largest, 3)), 1) * beside
        needed = max(ceil(largest / max(left, 1)), 1)
        shapes = [(left, min(rows, needed)), (min(columns - left, COLUMNS["bag"]), rows)]
    return [
        Pane(name, *shape, side) for name, shape in zip(names, shapes[-len(names) :], strict=True)
    ]


def _column(ui: zui.UI, pane: Pane, small: bool) -> zui.Node:
    """The pane beside the bag keeps its size, so that nothing moves when its tab changes."""
    if not small or pane.name == "bag":
        return ui.column(key=pane.name, gap=GAP)
    pitch = pane.side + GAP
    size = pane.columns * pitch - GAP + BAR, pane.rows * pitch + THUMB + GAP
    return ui.column(key="beside", gap=GAP, size=size)


def _corner(ui: zui.UI, window: InventoryScreen, purse: Purse | None) -> None:
    if purse is not None:
        _purse(ui, purse, "fit")
    if window.can_close:
        ui.declare(CloseButton, "", {})


def _purse(ui: zui.UI, purse: Purse, size: Any) -> None:
    look: dict[str, Any] = {"style": "bold", "sprite_align": "center", "overflow": "shrink"}
    ui.label(money(purse), key="purse", size=size, text_align="right", **look)


def _heading(
    ui: zui.UI, window: InventoryScreen, name: str, inventories: Inventories, others: list[str]
) -> None:
    # Side by side, the tabs fill their pane, so "Take all" goes over the bag.
    crowded = len(others) > 1 and ui.root.width > ui.root.height
    if name != "bag" and len(others) > 1:
        window.beside = ui.tabs(window.beside, others, _short_title, size=WIDE)
    else:
        ui.label(TITLES[name], style="bold", size=WIDE, overflow="ellipsis")
    takes = name == "bag" and window.beside == "chest" if crowded else name == "chest"
    if takes and inventories.chest is not None and _button(ui, "Take all", inventories.chest):
        for index in range(len(inventories.chest)):
            inventories.chest.transfer(index, inventories.bag)
    if name == "bag" and _button(ui, "Sort", inventories.bag):
        inventories.bag.sort()


def _button(ui: zui.UI, caption: str, inventory: Inventory) -> bool:
    button = ui.declare(BoundButton, caption, {})
    button.bind(inventory)
    return button.was_activated()


def _short_title(name: str) -> str:
    return "Worn" if name == "worn" else TITLES[name]


def _grid(ui: zui.UI, pane: Pane, inventories: Inventories) -> SlotGrid:
    return slot_grid(
        ui,
        getattr(inventories, pane.name),
        pane.columns,
        pane.rows,
        name=pane.name,
        side=pane.side,
        worn=inventories.worn,
        cooldowns=inventories.cooldowns,
        autofocus=pane.name == "bag" and (ui.last.window or ui.root).autofocus,
    )


def _total_stats(ui: zui.UI, worn: Inventory, pane: Pane) -> None:
    """Add up the stats of all that is worn, in what room is left under it."""
    sums: dict[zui.Text, float] = {}
    for id, amount in worn.totals().items():
        for name, value in describe(worn.catalog, id).stats.items():
            sums[name] = sums.get(name, 0) + value * amount
    spare = (pane.rows - ceil(len(worn) / pane.columns)) * (SIDE + GAP) - GAP
    if spare > 0 and sums:
        with ui.scroll(size=(pane.columns * (SIDE + GAP) - GAP, spare), gap=4):
            for name in sorted(sums, key=str):
                value_row(ui, name, zui.verbatim(f"{sums[name]:,.10g}"), "bold")


def _act(
    ui: zui.UI, window: InventoryScreen, grids: list[SlotGrid], inventories: Inventories
) -> Place | None:
    """Act on a right click or show a slot's menu, and return the place that was used."""
    result = None
    for grid in grids:
        if grid.activated is not None:
            window.menu_for = grid.activated, grid.activated.payload
        elif (
            grid.quick is not None
            and grid.quick.payload.current
            and (actions := inventories.actions(grid.quick.payload))
        ):
            grid.play("confirm" if actions[0].possible else "back")
            result = actions[0].do()
    if window.menu_for is not None:
        slot, place = window.menu_for
        stays = slot.usable and slot.inventory is place.inventory and place.current
        if stays:
            stays, result = item_menu(ui, slot, inventories)
        window.menu_for = window.menu_for if stays else None
    return result if isinstance(result, Place) else None
