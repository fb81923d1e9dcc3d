"""Everything that the hero can own. An id is also the name of an icon."""

from zui_widgets import Item, catalog

SLOTS = ("hand", "arm", "feet")

ITEMS = catalog(
    [
        Item("lantern", "Lantern", 25, about="The shrine is too dark without it.", rarity="rare"),
        Item("apple", "Apple", 2, about="Crisp.", stack=9, use="Eat", stats={"Hearts": 1}),
        Item(
            "potion",
            "Potion",
            6,
            about="Tastes of cherries and pond.",
            stack=9,
            use="Drink",
            stats={"Hearts": 4},
        ),
        Item(
            "boots",
            "Swift boots",
            12,
            about="Their last owner is far away by now.",
            rarity="uncommon",
            slot="feet",
            stats={"Speed": 2},
        ),
        Item(
            "shield",
            "Kite shield",
            16,
            about="Softens a king's blows.",
            rarity="uncommon",
            slot="arm",
            stats={"Defence": 1},
        ),
        Item(
            "gold_sword",
            "Sun blade",
            30,
            about="Still warm from the forge.",
            rarity="legendary",
            slot="hand",
            stats={"Attack": 2},
        ),
        Item("sword", "Old sword", about="Good for bushes.", slot="hand", stats={"Attack": 1}),
    ]
)
