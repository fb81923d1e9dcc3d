"""The widget kit's screens."""

import pygame

import zui_widgets as kit
from workloads.bench import icon_of, key, workload
from workloads.settings import form


def kit_goods(b, count):
    rarities = ("common", "uncommon", "rare", "epic", "legendary")
    items = kit.catalog(
        kit.Item(
            f"i{n}", name, 10 + n, ("Arms", "Goods", "Magic")[n % 3], about=b.sentence(12),
            icon=icon_of(name), stack=10, rarity=rarities[n % 5], stats={"Attack": n % 9},
        )
        for n, name in enumerate(b.names(count))
    )  # fmt: skip
    return items, kit.Inventory(items, 48, dict.fromkeys(list(items)[:30], 3))


@workload()
def kit_inventory_drag(b):
    _, bag = kit_goods(b, 60)
    b.drag(lambda: b.ui.find(("bag", 3)).rect.center, 120)
    return lambda n: kit.inventory_screen(b.ui, "Gear", bag)


@workload()
def kit_shop(b):
    """Browsing by keys: a step down every fourth frame."""
    items, bag = kit_goods(b, 120)
    store, purse = kit.Store(items), {"coin": 500}
    b.events = lambda n: [] if n % 4 else key(pygame.K_DOWN)
    return lambda n: kit.shop_screen(b.ui, "Store", store, purse, bag)


@workload()
def kit_dialogue(b):
    talk = kit.Conversation([("Smith", b.sentence(25)) for _ in range(20)], cast={"Smith": "axe"})
    b.events = lambda n: key(pygame.K_RETURN) if n % 16 == 15 else []
    return lambda n: kit.dialogue(b.ui, talk)


@workload(warm=16, frames=64)
def kit_screens(b):
    """Pause, into the options, back, and resume."""
    ui, screens, names, values = b.ui, kit.Screens(b.ui), b.names(9), {}

    def pause():
        kit.pause_screen(ui, ["Options", "Save", "Load", "Quit"])

    def options():
        with kit.screen(ui, "Options"):
            form(ui, names, values)

    moves = screens.pop, screens.opener(pause), screens.opener(options), screens.pop

    def build(n):
        if n and n % 16 == 0:
            moves[n // 16 % 4]()
        screens.show()

    return build


@workload(warm=0, frames=2)
def cold_shop(b):
    return kit_shop(b)
