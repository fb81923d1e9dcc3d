"""The phrases of the kit's screens, and helpers for translating captions."""

from __future__ import annotations

from typing import Any

import zui

_SHOP = (
    *("All", "Buy", "Sell", "Cancel", "Close", "Quantity", "Total", "In stock", "In your bag"),
    *("Sold out", "No sale", "Choose an item", "Nothing in stock", "Nothing to sell"),
    *("Buy {amount} × {item}?", "Sell {amount} × {item}?"),
    *("Used", "Second-hand", "{amount} second-hand", "The price has changed"),
)
_REFUSALS = (
    *("Only {amount} left", "You need {money} more", "No room in your bag"),
    *("You do not have that many", "The shop does not buy this", "The shop cannot afford it"),
)
_ITEMS = (
    *("Common", "Uncommon", "Rare", "Epic", "Legendary"),
    *("Compared with {item}", "An unknown item."),
)
_INVENTORY = (
    *("Bag", "Chest", "Equipment", "Worn", "Hotbar", "Empty", "Sort", "Take all"),
    *("Equip", "Unequip", "Store", "Take", "To hotbar", "Put in bag", "Move", "Split"),
)

_MENUS = ("Paused", "Resume", "Yes", "No", "OK", "Back", "History", "Skip")
_SAVES = (
    *("Save game", "Load game", "Slot {number}", "Damaged save", "Saved by a newer version"),
    *("Overwrite", "Overwrite the save in slot {number}?", "Unreadable now"),
    *("Delete", "Delete slot {number}", "Delete the save in slot {number}?", "Not deleted"),
    "This save is damaged. Overwrite it? A backup will be kept.",
    "This save is from a newer version. Overwrite it? A backup will be kept.",
)
_CONTROLS = (
    *("Controls", "Keyboard and mouse", "Keyboard", "Gamepad", "Reset", "Put every control back?"),
    *("Clear", "{key} Clear", "Also {action}", "{action} needs that input, to work the menus."),
    *("Press a key, or click here", "Press a pad button", "Or choose"),
    *("Not saved…", "Retry", "Replace", "Replace the file? A backup will be kept."),
)
_OPTIONS = (
    *("Options", "General", "Video", "Audio", "Language", "Less motion", "Interface size"),
    *("Volume", "Music", "Effects", "Display", "Resolution", "Window", "Borderless", "Full screen"),
    *("Keep this display? It goes back in {seconds} s.", "Keep", "Revert"),
    "That display cannot be used",
)
_FILES = (
    *("Open", "Save", "Choose", "Up", "Home", "Name", "Reading…", "Nothing here"),
    *("This folder cannot be read.", "There is no such file.", "There is no such folder."),
    *("That name cannot be used.", "This kind of file cannot be opened."),
    "{name} exists already. Overwrite it?",
)
WORDS = (
    *(*_SHOP, *_REFUSALS, *_ITEMS, *_INVENTORY),
    *(*_MENUS, *_SAVES, *_CONTROLS, *_OPTIONS, *_FILES),
)
"""Every phrase of the kit's screens, for a game's table of translations."""


def translated(ui: zui.Context, text: Any) -> Any:
    """Translate a string now, for use as a value in markup. Markup is returned unchanged."""
    return (ui.translate(text) or text) if text and ui.translate and isinstance(text, str) else text


def action_label(action: str) -> str:
    """Return an action's name as a caption: "Move up" for "move_up"."""
    return action.replace("_", " ").capitalize()
