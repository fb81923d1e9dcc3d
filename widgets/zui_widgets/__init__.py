"""The game widget kit, built on the public names of zui."""

from zui_widgets.cards.card import Card, card
from zui_widgets.cards.choice import card_choice
from zui_widgets.cards.hand import CardHand, card_hand
from zui_widgets.currency import money
from zui_widgets.dialogue.box import dialogue
from zui_widgets.dialogue.conversation import Conversation
from zui_widgets.dialogue.ink import InkStory
from zui_widgets.dialogue.lines import Say
from zui_widgets.dialogue.script import load_script
from zui_widgets.hud.dials import Gauge, Hearts, gauge, hearts
from zui_widgets.hud.edges import hud
from zui_widgets.hud.meters import Counter, HealthBar, counter, health_bar
from zui_widgets.hud.overhead import Overhead
from zui_widgets.hud.toasts import toast
from zui_widgets.inventory.hotbar import hotbar
from zui_widgets.inventory.inventory import Inventory, Place
from zui_widgets.inventory.items import Item, Stack, catalog
from zui_widgets.inventory.screen import InventoryScreen, inventory_screen
from zui_widgets.inventory.slot import SlotGrid, slot_grid
from zui_widgets.layout import THUMB_THEME
from zui_widgets.menus.controls import controls_screen
from zui_widgets.menus.file_dialog import file_dialog
from zui_widgets.menus.options import options_screen
from zui_widgets.menus.overlay import MenuButton, Overlay, menu_button, screen
from zui_widgets.menus.preferences import Preferences
from zui_widgets.menus.radial import RadialMenu, radial_menu
from zui_widgets.menus.saves import Saves, SaveSlot
from zui_widgets.menus.screens import confirm, pause_screen, title_screen
from zui_widgets.menus.slots import load_screen, save_screen
from zui_widgets.menus.stack import Screens
from zui_widgets.prompts import input_label, keycap, prompt
from zui_widgets.shop.screen import ShopScreen, shop_screen
from zui_widgets.shop.store import Store, Trade
from zui_widgets.touch import TouchButton, TouchStick, touch_button, touch_controls, touch_stick
from zui_widgets.words import WORDS

__all__ = [
    "THUMB_THEME",
    "WORDS",
    "Card",
    "CardHand",
    "Conversation",
    "Counter",
    "Gauge",
    "HealthBar",
    "Hearts",
    "InkStory",
    "Inventory",
    "InventoryScreen",
    "Item",
    "MenuButton",
    "Overhead",
    "Overlay",
    "Place",
    "Preferences",
    "RadialMenu",
    "SaveSlot",
    "Saves",
    "Say",
    "Screens",
    "ShopScreen",
    "SlotGrid",
    "Stack",
    "Store",
    "TouchButton",
    "TouchStick",
    "Trade",
    "card",
    "card_choice",
    "card_hand",
    "catalog",
    "confirm",
    "controls_screen",
    "counter",
    "dialogue",
    "file_dialog",
    "gauge",
    "health_bar",
    "hearts",
    "hotbar",
    "hud",
    "input_label",
    "inventory_screen",
    "keycap",
    "load_screen",
    "load_script",
    "menu_button",
    "money",
    "options_screen",
    "pause_screen",
    "prompt",
    "radial_menu",
    "save_screen",
    "screen",
    "shop_screen",
    "slot_grid",
    "title_screen",
    "toast",
    "touch_button",
    "touch_controls",
    "touch_stick",
]
