"""A shop in zui."""

from functools import partial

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
                    if ui.button(text, tooltip=item.about, enabled=self.store.can_buy(item)):
                        question = f"Buy the {item.name} for {item.price} gold?"
                        ui.popup(question, "Buy", on_confirm=partial(self.store.buy, item))
