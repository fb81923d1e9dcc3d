"""A shop in zui."""

from model import CATEGORIES


class Shop:
    def __init__(self, store):
        self.store, self.tab = store, CATEGORIES[0]

    def build(self, ui):
        with ui.window("Shop", align="center", size=(520, 340), autofocus=True):
            ui.label(f"{self.store.gold} gold")
            self.tab = ui.tabs(self.tab, CATEGORIES)
            with ui.grid(columns=3):
                for item in self.store.shelf(self.tab):
                    text = f"{item.name} {item.price}g x{item.stock}"
                    ask = f"Buy the {item.name} for {item.price} gold?"
                    can = self.store.can_buy(item)
                    if ui.button(text, tooltip=item.about, enabled=can, confirm=ask):
                        self.store.buy(item)
