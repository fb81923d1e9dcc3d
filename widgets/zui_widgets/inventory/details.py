"""What the player is told about an item, in tooltips, menus and the shop."""

from __future__ import annotations

import zui
from zui_widgets.inventory.icons import RARITY_COLORS, ItemIcon
from zui_widgets.inventory.inventory import Inventory
from zui_widgets.inventory.items import Item
from zui_widgets.layout import WIDE
from zui_widgets.words import translated

_RARITY_STYLES = {
    rarity: {"text": f"readable({color}, title_bar)"} for rarity, color in RARITY_COLORS.items()
}


def item_details(ui: zui.UI, item: Item, worn: Inventory | None, icon: float = 44) -> None:
    """Show an item's name, rarity, description and stats, against what it would replace."""
    with ui.row(size=WIDE, gap=12):
        ui.declare(ItemIcon, "", {"item": item, "size": icon, "style": item.rarity})
        with ui.column(size=WIDE, gap=0):
            ui.label(item.name, style="heading", size=WIDE)
            ui.label(item.rarity.title(), style=_RARITY_STYLES.get(item.rarity, "muted"))
    if item.about:
        ui.label(item.about, style="muted", size=WIDE)
    slot = None if worn is None else worn.slot_for(item)
    compared = None if worn is None or slot is None else worn.item(slot)
    theirs = compared.stats if compared else {}
    if not (item.stats or theirs):
        return
    with ui.column(size=WIDE, gap=2):
        for name in {**item.stats, **theirs}:
            value = item.stats.get(name, 0)
            with ui.row(size=WIDE):
                ui.label(name, size=WIDE, overflow="ellipsis")
                ui.label(zui.verbatim(f"{value:,.10g}"), style="bold")
                if slot is not None:
                    _change(ui, round(value - theirs.get(name, 0), 6))
        if compared is not None:
            against = zui.markup("Compared with {item}", item=translated(ui, compared.name))
            ui.label(against, style="small muted", size=WIDE)


def _change(ui: zui.UI, change: float) -> None:
    sign, style = ("▲", "success") if change > 0 else ("▼", "danger")
    text = zui.verbatim(f"{sign} {abs(change):,.10g}" if change else "")
    ui.label(text, style=style, size=(48, "fit"), text_align="right", overflow="shrink")


def value_row(ui: zui.UI, name: zui.Text, value: zui.Text, style: str) -> None:
    """Show a name at the left and its value at the right."""
    with ui.row(size=WIDE):
        ui.label(name, style="muted", size=WIDE, overflow="ellipsis")
        ui.label(value, style=style, sprite_align="center", overflow="shrink")


class ItemTip(zui.Tooltip):
    """One tooltip for all the cells of a grid."""

    defaults = {"size": (240, "fit"), "padding": (12, 12, 12, 12), "gap": 8}


def shared_tip(
    ui: zui.UI, owner: zui.Node | None, item: Item | None, worn: Inventory | None
) -> ItemTip:
    """Declare a grid's tooltip, which describes the cell that the player points at."""
    with ui.declare(ItemTip, "", {}) as tip:
        tip.owner = owner
        if tip.open and item is not None:
            item_details(ui, item, worn)
        elif tip.open:
            tip.dismiss()
    return tip


def tooltip_target(ui: zui.UI) -> zui.Node | None:
    """Return the widget that a tooltip would describe."""
    return ui.focused if ui.keys_in_use else ui.hovered
