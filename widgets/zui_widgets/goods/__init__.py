"""Items, and the screens that trade and arrange them."""

from zui_widgets.goods.belt import hotbar
from zui_widgets.goods.inventory_screen import InventoryWindow, inventory
from zui_widgets.goods.items import Item, Stack, catalog
from zui_widgets.goods.shop_screen import ShopWindow, shop
from zui_widgets.goods.slot import Place, SlotGrid, slots
from zui_widgets.goods.stacks import Inventory
from zui_widgets.goods.store import Store, Trade, money
from zui_widgets.goods.words import WORDS

__all__ = [
    "WORDS",
    "Inventory",
    "InventoryWindow",
    "Item",
    "Place",
    "ShopWindow",
    "SlotGrid",
    "Stack",
    "Store",
    "Trade",
    "catalog",
    "hotbar",
    "inventory",
    "money",
    "shop",
    "slots",
]
