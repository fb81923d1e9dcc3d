"""A few items, and a driver that has their sprites."""

import pygame
import pytest

import zui
from zui.testing import Driver
from zui_widgets import Item, catalog

ITEMS = catalog(
    [
        Item("sword", "Sword", 60, "Arms", slot="hand", stats={"Attack": 9, "Speed": 5}),
        Item("dagger", "Dagger", 15, "Arms", slot="hand", stats={"Attack": 4, "Speed": 8}),
        Item("crown", "Crown", {"coin": 10, "gem": 2}, "Armour", slot="head", rarity="epic"),
        Item("apple", "Apple", 3, "Food", stack=10, use="Eat", cooldown=2, about="Crisp."),
        Item("arrow", "Arrow", 2, "Arms", stack=50, slot="quiver"),
        Item("key", "Key"),
    ]
)


def start(build, size=(1280, 720), **options):
    ui = zui.UI()
    for name in (*ITEMS, "coin", "gem"):
        picture = pygame.Surface((16, 16))
        picture.fill("white")
        ui.sprites[name] = picture
    return Driver(build, ui=ui, size=size, **options)


@pytest.fixture(scope="session")
def items():
    return ITEMS


@pytest.fixture(scope="session")
def play():
    return start
