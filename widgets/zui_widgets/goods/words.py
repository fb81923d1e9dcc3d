"""Every phrase of the shop and the inventory, for a game's table of translations."""

_SHOP = (
    *("All", "Buy", "Sell", "Cancel", "Close", "Quantity", "Total", "In stock", "In your bag"),
    *("Sold out", "No sale", "Choose an item", "Nothing in stock", "Nothing to sell"),
    *("Buy {amount} × {item}?", "Sell {amount} × {item}?"),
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

WORDS = (*_SHOP, *_REFUSALS, *_ITEMS, *_INVENTORY)
