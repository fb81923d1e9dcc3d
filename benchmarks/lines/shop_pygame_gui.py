"""A shop in pygame_gui."""

import pygame_gui as gui
from model import CATEGORIES
from pygame import Rect
from pygame_gui.elements import UIButton, UILabel, UITabContainer, UIWindow
from pygame_gui.windows import UIConfirmationDialog


class Shop:
    def __init__(self, store):
        self.store, self.items, self.asking = store, {}, None
        window = UIWindow(Rect(140, 130, 520, 340), window_display_title="Shop")
        self.purse = UILabel(Rect(10, 5, 100, 30), "", container=window)
        tabs = UITabContainer(Rect(10, 40, 495, 260), container=window)
        for category in CATEGORIES:
            page = tabs.get_tab_container(tabs.add_tab(category))
            for index, item in enumerate(store.shelf(category)):
                rect = Rect(5 + index % 3 * 160, 5 + index // 3 * 45, 155, 40)
                self.items[UIButton(rect, "", container=page, tool_tip_text=item.about)] = item
        self.refresh()

    def refresh(self):
        self.purse.set_text(f"{self.store.gold} gold")
        for button, item in self.items.items():
            button.set_text(f"{item.name} {item.price}g x{item.stock}")
            if self.store.can_buy(item):
                button.enable()
            else:
                button.disable()

    def handle_event(self, event):
        if event.type == gui.UI_BUTTON_PRESSED and event.ui_element in self.items:
            item = self.asking = self.items[event.ui_element]
            question = f"Buy the {item.name} for {item.price} gold?"
            UIConfirmationDialog(Rect(250, 200, 300, 200), question, window_title="Buy")
        elif event.type == gui.UI_CONFIRMATION_DIALOG_CONFIRMED:
            self.store.buy(self.asking)
            self.refresh()
