"""A shop, in immediate calls."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import zui
from zui_demos.demo import Demo

if TYPE_CHECKING:
    from zui.testing import Driver

COIN = "SPR,coin,0"


@dataclass
class Item:
    """Something for sale. Its id is also its sprite's name."""

    id: str
    name: str
    category: str
    price: int
    stock: int
    about: str


def wares() -> list[Item]:
    """Return a fresh stock."""
    return [
        Item("dagger", "Dagger", "Arms", 15, 4, "Quick, and easy to hide."),
        Item("sword", "Sword", "Arms", 60, 2, "Plain steel that holds its edge."),
        Item("axe", "Axe", "Arms", 75, 1, "For trees, mostly."),
        Item("bow", "Bow", "Arms", 55, 0, "Yew, strung this morning."),
        Item("staff", "Staff", "Arms", 90, 1, "It hums when rain is near."),
        Item("gold_sword", "Sun blade", "Arms", 900, 1, "It has never been sold."),
        Item("helmet", "Helmet", "Armour", 40, 3, "Hardly dented."),
        Item("tunic", "Tunic", "Armour", 25, 5, "Warm, green and mended."),
        Item("armor", "Mail", "Armour", 320, 1, "Heavy, and worth it."),
        Item("shield", "Shield", "Armour", 70, 2, "Stops most things."),
        Item("boots", "Boots", "Armour", 30, 2, "Good for seven leagues."),
        Item("ring", "Ring", "Armour", 140, 1, "Only slightly cursed."),
        Item("potion", "Potion", "Goods", 12, 9, "Restores three hearts."),
        Item("mana_potion", "Ether", "Goods", 18, 6, "Tastes of thunder."),
        Item("apple", "Apple", "Goods", 2, 20, "Crisp."),
        Item("bread", "Bread", "Goods", 4, 12, "Baked at dawn."),
        Item("cheese", "Cheese", "Goods", 7, 5, "Older than the shop."),
        Item("lantern", "Lantern", "Goods", 25, 1, "For dark places."),
        Item("map", "Map", "Goods", 35, 0, "The cross is a coffee stain."),
        Item("bomb", "Bomb", "Goods", 22, 3, "Opens any door, once."),
    ]


class Shop(Demo):
    """A shop with categories, prices, stock, a purse and a confirmation."""

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        self.gold, self.stock, self.category = 250, wares(), "All"
        self.asking: Item | None = None
        self.news = "What will it be?"

    def build(self) -> None:
        ui, root = self.ui, self.ui.root
        size = min(640, root.width - 16), min(480, root.height - 16)
        with ui.window("General store", align="center", size=size):
            with ui.row(size=("grow", "fit")):
                ui.label(self.news, style="muted", size=("grow", "fit"))
                ui.label(f"{self.gold} \x01", caption_ext=COIN, style="heading", key="purse")
            self.category = ui.tabs(self.category, ("All", "Arms", "Armour", "Goods"))
            with (
                ui.scroll(key=self.category),
                ui.grid("auto", size=("grow", "fit"), autofocus=True),
            ):
                for item in self.stock:
                    if self.category in ("All", item.category):
                        self._offer(item)
        if self.asking is not None:
            self._confirm(self.asking)

    def _offer(self, item: Item) -> None:
        ui, affordable = self.ui, item.price <= self.gold
        can_buy = affordable and item.stock > 0
        if ui.button(key=item.id, enabled=can_buy, tooltip=item.about, padding=(10, 8)):
            self.asking = item
        with ui.last, ui.row(size=("grow", "fit"), gap=10):
            ui.image(f"{item.id}_large")
            with ui.column(gap=0, size=(96, "fit")):
                ui.label(item.name, style="bold")
                with ui.row(size=("grow", "fit")):
                    style = "warning" if affordable else "danger"
                    if item.stock:
                        ui.label(f"{item.price} \x01", caption_ext=COIN, style=style)
                        ui.spacer()
                    ui.label(f"×{item.stock}" if item.stock else "Sold out", style="muted")

    def _confirm(self, item: Item) -> None:
        ui = self.ui
        with ui.modal(f"Buy {item.name}?", closable=True, size=(300, "fit"), gap=14) as modal:
            with ui.row(gap=14):
                ui.image(f"{item.id}_large", size=64)
                with ui.column(gap=2):
                    ui.label(item.about)
                    ui.label(f"{item.price} \x01", caption_ext=COIN, style="heading")
            with ui.grid(2, size=("grow", "fit")):
                if ui.button("Cancel") or modal.close_requested:
                    self.asking = None
                if ui.button("Buy", style="primary", autofocus=True):
                    self.gold -= item.price
                    item.stock -= 1
                    self.asking, self.news = None, f"{item.name}: a fine choice."


def buy_something(driver: Driver, device: str) -> None:
    """Buy the sword, with one device."""
    driver.activate("sword", device)
    driver.activate("Buy", device)


DEMO = Shop
