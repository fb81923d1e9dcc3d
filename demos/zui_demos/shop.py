"""A shop, in one call of the kit."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

import zui
from zui_demos.art import interiors
from zui_demos.demo import Demo
from zui_demos.sounds import Sounds
from zui_demos.wares import EQUIPMENT, ITEMS
from zui_widgets import Inventory, Store, shop_screen

if TYPE_CHECKING:
    from zui.testing import Driver

SCARCE = {"sword": 2, "bow": 0, "shield": 2, "potion": 9, "helmet": 3, "elixir": 4, "map": 0}


class Shop(Demo):
    """A shop with categories, two currencies, stock, comparison, selling and a confirmation."""

    still = True

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        stock = {id: None if item.stack > 1 else 1 for id, item in ITEMS.items() if item.cost}
        self.store = Store(ITEMS, stock | SCARCE)
        self.purse = {"coin": 250, "gem": 3}
        self.bag = Inventory(ITEMS, 12, {"apple": 4, "gold_ore": 6, "wood": 12, "key": 1})
        self.worn = Inventory(ITEMS, EQUIPMENT, ["dagger", "tunic", "wood_shield"])
        self.greeting: zui.Text = "Come in out of the rain, traveller!"
        self.sounds = Sounds()
        self.backdrop = interiors.Backdrop(interiors.store, ui.sprites)

    def load(self) -> None:
        super().load()
        self.sounds.preload()

    def build(self) -> None:
        window = shop_screen(
            self.ui,
            "General store",
            self.store,
            self.purse,
            self.bag,
            worn=self.worn,
            keeper="portrait_shopkeeper",
            greeting=self.greeting,
        )
        if trade := window.trade:
            thanks = "I can find a home for that." if trade.selling else "A fine choice."
            self.greeting = zui.markup("[b]{item}[/b]? " + thanks, item=trade.item.name)
            self.sounds.play("coin" if trade.selling else "buy")

    def draw(self, screen: pygame.Surface) -> None:
        self.backdrop.draw(screen, self.ui.pixel_ratio)


def buy_something(driver: Driver, device: str) -> None:
    """Buy the sword, with one device."""
    driver.activate("sword", device)
    if driver.ui.root.usable:  # a large screen has the details beside the shelf
        driver.activate("trade", device)
    driver.activate("confirm", device)


DEMO = Shop
