"""The game's own data, which both libraries' screens use and neither side counts."""

from dataclasses import dataclass, field

CATEGORIES = ["Arms", "Armour", "Goods"]
RESOLUTIONS = ["1280 x 720", "1920 x 1080", "2560 x 1440"]


@dataclass
class Item:
    name: str
    category: str
    price: int
    stock: int
    about: str


@dataclass
class Store:
    gold: int = 100
    items: list[Item] = field(
        default_factory=lambda: [
            Item("Dagger", "Arms", 15, 4, "Quick, and easy to hide."),
            Item("Sword", "Arms", 60, 2, "Plain steel that holds its edge."),
            Item("Axe", "Arms", 75, 1, "For trees, mostly."),
            Item("Bow", "Arms", 55, 0, "Yew, strung this morning."),
            Item("Helmet", "Armour", 40, 3, "Hardly dented."),
            Item("Mail", "Armour", 320, 1, "Heavy, and worth it."),
            Item("Potion", "Goods", 12, 1, "Restores three hearts."),
            Item("Apple", "Goods", 2, 20, "Crisp."),
        ]
    )

    def shelf(self, category):
        return [item for item in self.items if item.category == category]

    def can_buy(self, item):
        return item.stock > 0 and item.price <= self.gold

    def buy(self, item):
        self.gold -= item.price
        item.stock -= 1


@dataclass
class Config:
    resolution: str = RESOLUTIONS[0]
    fullscreen: bool = False
    brightness: int = 50
    music: int = 60
    effects: int = 100
    subtitles: bool = True
    name: str = "Rowan"
    password: str = ""
