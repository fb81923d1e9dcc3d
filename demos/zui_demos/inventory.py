"""An inventory and a hotbar, in one call of the kit each."""

from __future__ import annotations

import pygame

import zui
from zui_demos.art import interiors
from zui_demos.demo import Demo
from zui_demos.sounds import Sounds
from zui_demos.wares import EQUIPMENT, ITEMS
from zui_widgets import Inventory, Place, hotbar, inventory_screen

BAG = {
    **{"sword": 1, "apple": 7, "helmet": 1, "gold_ore": 26, "ring": 1, "potion": 4, "wood": 34},
    **{"bow": 1, "cheese": 3, "key": 1, "boots": 1, "map": 1, "lantern": 1, "wizard_hat": 1},
}
CHEST = {"gold_sword": 1, "elixir": 2, "armor": 1, "amulet": 1, "book": 1, "apple": 18, "staff": 1}
HINTS = {
    "mouse": "Drag to move  ·  Click for more  ·  Right-click to store or take  ·  1–6 to use",
    "touch": "Drag to move  ·  Tap for more",
    "keyboard": "X to pick up and place  ·  Enter for more  ·  1–6 to use  ·  Esc to close",
    "gamepad": "X to pick up and place  ·  A for more  ·  Y to store or take  ·  B to close",
}


class Vault(Demo):
    """An inventory with stacks, equipment, a chest and a hotbar, all by drag and drop."""

    still = True

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        self.bag, self.chest = Inventory(ITEMS, 48, BAG), Inventory(ITEMS, 24, CHEST)
        self.worn = Inventory(ITEMS, EQUIPMENT, ["dagger", "tunic", "wood_shield"])
        self.belt = Inventory(ITEMS, 6, {"potion": 3, "mana_potion": 2, "bread": 5})
        self.purse = {"coin": 250, "gem": 3}
        self.health, self.open = 35.0, True
        self.sounds = Sounds()
        self.backdrop = interiors.Backdrop(interiors.vault, ui.sprites)

    def load(self) -> None:
        super().load()
        self.sounds.preload()

    def build(self) -> None:
        ui = self.ui
        roomy = ui.root.width >= 1000 and ui.root.height >= 700
        if roomy or not self.open:
            health = f"{self.health:.0f} / 100"
            ui.progress(
                self.health / 100,
                health,
                style="danger",
                size=(260, 22),
                align="midtop",
                pos=(0, 24),
            )
        if self.open:
            window = inventory_screen(
                ui,
                "Inventory",
                self.bag,
                worn=self.worn,
                chest=self.chest,
                belt=self.belt,
                purse=self.purse,
                closable=True,
            )
            self.open = not window.close_requested
            self._use(window.used)
            if roomy:
                ui.label(HINTS[ui.device], style="hud", align="midbottom", pos=(0, -26))
        else:
            self._use(hotbar(ui, self.belt))
            self.open = ui.button(
                "Open the bag", style="primary", align="center", size=(200, 48), autofocus=True
            )

    def _use(self, place: Place | None) -> None:
        if place is not None and place.consume():
            self.health = min(self.health + place.item.stats["Health"], 100)
            self.sounds.play("heal")

    def draw(self, screen: pygame.Surface) -> None:
        self.backdrop.draw(screen, self.ui.pixel_ratio)


DEMO = Vault
