"""A few items, a game that trades them, and a driver that has their sprites."""

from collections import Counter

import pygame
import pytest

import zui
import zui_widgets as kit
from zui.testing import Driver
from zui_widgets import Inventory, Item, Store, catalog

ITEMS = catalog(
    [
        Item("sword", "Sword", 60, "Arms", slot="hand", stats={"Attack": 9, "Speed": 5}),
        Item("dagger", "Dagger", 15, "Arms", slot="hand", stats={"Attack": 4, "Speed": 8}),
        Item("crown", "Crown", {"coin": 10, "gem": 2}, "Armour", slot="head", rarity="epic"),
        Item("apple", "Apple", 3, "Food", stack=10, use="Eat", cooldown=2, about="Crisp."),
        Item("arrow", "Arrow", 2, "Arms", stack=50, slot="quiver"),
        Item("key", "Key"),
    ]
)


def start(build, size=(1280, 720), **options):
    ui = zui.UI()
    for name in (*ITEMS, "coin", "gem"):
        picture = pygame.Surface((16, 16))
        picture.fill("white")
        ui.sprites[name] = picture
    return Driver(build, ui=ui, size=size, **options)


@pytest.fixture(scope="session")
def items():
    return ITEMS


@pytest.fixture(scope="session")
def play():
    return start


class Game:
    def __init__(self, items):
        self.items = items
        self.store = Store(
            items, {"sword": 2, "dagger": 0, "crown": 1, "apple": 30}, till={"coin": 50}
        )
        self.purse = {"coin": 100, "gem": 1}
        self.bag = Inventory(items, 8, {"apple": 6, "sword": 1, "key": 1})
        self.worn = Inventory(items, ["hand", "head"], ["dagger"])
        self.chest = Inventory(items, 4, {"apple": 7, "crown": 1})
        self.belt = Inventory(items, 3, {"apple": 2})
        self.trades, self.used, self.closed, self.options = [], [], False, {}

    def shop(self, ui):
        window = kit.shop_screen(
            ui,
            "Shop",
            self.store,
            self.purse,
            self.bag,
            worn=self.worn,
            closable=True,
            **self.options,
        )
        self.trades += [window.trade] * bool(window.trade)
        self.closed |= window.close_requested

    def inventory(self, ui):
        others = {"worn": self.worn, "chest": self.chest, "belt": self.belt, "purse": self.purse}
        window = kit.inventory_screen(ui, "Things", self.bag, closable=True, **others)
        self.used += [window.used] * bool(window.used)
        self.closed |= window.close_requested

    def bag_only(self, ui):
        used = kit.inventory_screen(ui, "Bag", self.bag).used
        self.used += [used] * bool(used)

    def hotbar(self, ui):
        if place := kit.hotbar(ui, self.belt):
            self.used.append(place)
            place.consume()

    def everything(self):
        holders = (self.bag, self.worn, self.chest, self.belt)
        parts = (self.store, self.store.till, self.purse, *(each.totals() for each in holders))
        return sum(map(Counter, parts), Counter())


@pytest.fixture
def game(items):
    return Game(dict(items))
