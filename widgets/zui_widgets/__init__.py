"""The game widget kit, built on the public names of zui."""

from zui_widgets.goods import (
    Inventory,
    InventoryWindow,
    Item,
    Place,
    ShopWindow,
    SlotGrid,
    Stack,
    Store,
    Trade,
    catalog,
    hotbar,
    inventory,
    money,
    shop,
    slots,
)
from zui_widgets.heads_up.edges import hud
from zui_widgets.heads_up.meters import (
    Counter,
    Gauge,
    HealthBar,
    Hearts,
    counter,
    gauge,
    health_bar,
    hearts,
)
from zui_widgets.heads_up.overhead import Overhead
from zui_widgets.heads_up.toasts import toast
from zui_widgets.menus.controls import controls_screen
from zui_widgets.menus.overlay import MenuButton, Overlay, menu_button, screen
from zui_widgets.menus.saves import Saves, SaveSlot
from zui_widgets.menus.screens import confirm, pause_screen, title_screen
from zui_widgets.menus.slots import load_screen, save_screen
from zui_widgets.menus.stack import Screens
from zui_widgets.prompts import input_label, keycap, prompt
from zui_widgets.talk.box import dialogue
from zui_widgets.talk.conversation import Conversation, Say
from zui_widgets.touch import (
    THUMB_THEME,
    TouchButton,
    TouchStick,
    touch_button,
    touch_controls,
    touch_stick,
)

__all__ = [
    "THUMB_THEME",
    "Conversation",
    "Counter",
    "Gauge",
    "HealthBar",
    "Hearts",
    "Inventory",
    "InventoryWindow",
    "Item",
    "MenuButton",
    "Overhead",
    "Overlay",
    "Place",
    "SaveSlot",
    "Saves",
    "Say",
    "Screens",
    "ShopWindow",
    "SlotGrid",
    "Stack",
    "Store",
    "TouchButton",
    "TouchStick",
    "Trade",
    "catalog",
    "confirm",
    "controls_screen",
    "counter",
    "dialogue",
    "gauge",
    "health_bar",
    "hearts",
    "hotbar",
    "hud",
    "input_label",
    "inventory",
    "keycap",
    "load_screen",
    "menu_button",
    "money",
    "pause_screen",
    "prompt",
    "save_screen",
    "screen",
    "shop",
    "slots",
    "title_screen",
    "toast",
    "touch_button",
    "touch_controls",
    "touch_stick",
]
