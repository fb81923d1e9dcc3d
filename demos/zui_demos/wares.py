"""The items of the shop and inventory demos. Each id is also the name of a sprite."""

# ruff: noqa: E501 - the items read best as a table, one a line

from typing import Any

from zui_widgets import Item, catalog

EQUIPMENT = ("head", "neck", "weapon", "shield", "body", "ring", "feet", "ring")


def _gear(
    id: str, name: str, price: Any, slot: str, rarity: str, about: str, **stats: float
) -> Item:
    category = "Arms" if slot == "weapon" else "Armour"
    figures = {name.title(): value for name, value in stats.items()}
    return Item(id, name, price, category, about=about, slot=slot, rarity=rarity, stats=figures)


def _good(id: str, name: str, price: Any, about: str, stack: int = 20, **more: Any) -> Item:
    return Item(id, name, price, "Goods", about=about, stack=stack, **more)


def _food(id: str, name: str, price: int, about: str, health: int) -> Item:
    return _good(id, name, price, about, use="Eat", cooldown=1, stats={"Health": health})


def _drink(id: str, name: str, price: Any, rarity: str, about: str, health: int) -> Item:
    effect = {"use": "Drink", "cooldown": 6, "stats": {"Health": health}}
    return _good(id, name, price, about, 10, rarity=rarity, **effect)


# fmt: off
ITEMS = catalog([
    _gear("sword", "Sword", 60, "weapon", "uncommon", "Plain steel that holds its edge.", attack=9, speed=5),
    _gear("gold_sword", "Sun blade", {"coin": 900, "gem": 5}, "weapon", "legendary", "It has never been sold.", attack=24, speed=7),
    _gear("staff", "Rain staff", {"gem": 2}, "weapon", "epic", "It hums when a storm is near.", attack=6, speed=4, magic=14),
    _gear("shield", "Kite shield", 70, "shield", "rare", "Stops most things.", defence=7),
    _drink("potion", "Potion", 12, "common", "Tastes of cherries and iron.", 30),
    _gear("bow", "Yew bow", 55, "weapon", "common", "Strung this morning.", attack=7, speed=6),
    _gear("helmet", "Helmet", 40, "head", "uncommon", "Hardly dented.", defence=4),
    _gear("armor", "Plate mail", 320, "body", "rare", "Heavy, and worth it.", defence=12, speed=-2),
    _drink("elixir", "Elixir", {"gem": 1}, "epic", "A whole summer, bottled.", 100),
    _gear("ring", "Ruby ring", 140, "ring", "legendary", "Only slightly cursed.", attack=2, magic=5),
    _gear("axe", "Axe", 75, "weapon", "common", "For trees, mostly.", attack=12, speed=2),
    _gear("wizard_hat", "Starry hat", 95, "head", "rare", "The stars move when you look away.", defence=1, magic=6),
    _food("meat", "Drumstick", 9, "From a very large bird.", 20),
    _gear("amulet", "Amulet", {"coin": 80, "gem": 1}, "neck", "epic", "Cold, even in the sun.", magic=9),
    _gear("boots", "Boots", 30, "feet", "uncommon", "Good for seven leagues.", defence=1, speed=3),
    _gear("dagger", "Dagger", 15, "weapon", "common", "Quick, and easy to hide.", attack=4, speed=8),
    _gear("hammer", "War hammer", 110, "weapon", "rare", "Every problem is a nail.", attack=16, speed=1),
    _gear("tunic", "Tunic", 25, "body", "common", "Warm, green and mended.", defence=2),
    _gear("wood_shield", "Buckler", 18, "shield", "common", "It was a barrel once.", defence=3),
    _gear("crown", "Old crown", {"gem": 12}, "head", "legendary", "One careful owner.", defence=3, magic=10),
    _drink("mana_potion", "Tonic", 18, "uncommon", "Tastes of thunder.", 45),
    _food("apple", "Apple", 2, "Crisp.", 5),
    _food("bread", "Bread", 4, "Baked at dawn.", 10),
    _food("cheese", "Cheese", 7, "Older than the shop.", 15),
    _good("lantern", "Lantern", 25, "For dark places.", 1),
    _good("map", "Map", 35, "The cross is a coffee stain.", 1, rarity="uncommon"),
    _good("book", "Spell book", 180, "Most of it is the index.", 1, rarity="rare"),
    _good("gold_ore", "Gold ore", 24, "Heavier than it looks.", rarity="uncommon"),
    _good("wood", "Firewood", 2, "Dry.", 50),
    Item("key", "Iron key", about="It opens something, somewhere.", rarity="rare"),
])
# fmt: on
