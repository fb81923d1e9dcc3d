"""Times the shop and the inventory: huge ones against ones that just fill the view, and opening.

Run `python benchmarks/shop_and_inventory.py`. The target for each ratio is at most 1.2.
"""

from dataclasses import replace
from itertools import cycle, islice
from statistics import median

import pygame

import zui
import zui_widgets as kit
from timing import display, play, timed
from zui_demos import art
from zui_demos.demo import load
from zui_demos.wares import ITEMS

SIZE, FRAMES, ROUNDS = (1280, 720), 40, 30
FULL_SHELF, FULL_BAG = 20, 36  # as many as show at that size


def many_items(count):
    priced = cycle(item for item in ITEMS.values() if item.cost)
    return kit.catalog(
        replace(item, id=f"{item.id}{number}", icon=item.id)
        for number, item in enumerate(islice(priced, count))
    )


def shop(count):
    items = many_items(count)
    store, purse, bag = kit.Store(items), {"coin": 250}, kit.Inventory(items, 24)
    return lambda ui: kit.shop_screen(ui, "Shop", store, purse, bag)


def inventory(count):
    items = many_items(count)
    bag = kit.Inventory(items, count, items.keys())
    return lambda ui: kit.inventory_screen(ui, "Inventory", bag)


class Player:
    """Runs one screen, and times the UI's share of each frame."""

    def __init__(self, build):
        self.ui, self.build = zui.UI(), build
        art.load(self.ui.sprites)

    def frame(self, *events):
        return timed(play, self.ui, lambda: self.build(self.ui), *events)

    def still(self):
        return median(self.frame() for _ in range(FRAMES))

    def hovering(self):
        places = ((470 + 8 * step, 300) for step in range(FRAMES))
        return sum(self.frame(pygame.Event(pygame.MOUSEMOTION, pos=at)) for at in places) / FRAMES

    def scrolling(self):
        self.frame(pygame.Event(pygame.MOUSEMOTION, pos=(600, 300)))
        turn = pygame.Event(pygame.MOUSEWHEEL, x=0, y=0, precise_y=-0.2)
        return sum(self.frame(turn) for _ in range(FRAMES)) / FRAMES


def compare(name, make, few, many):
    """Take turns, so that a busy machine slows both alike."""
    players = Player(make(few)), Player(make(many))
    for work in (Player.still, Player.hovering):
        small, large = map(
            min, zip(*([work(p) for p in players] for _ in range(ROUNDS)), strict=True)
        )
        print(
            f"{name:<9} {work.__name__:<9} {few} in {small:.3f} ms, "
            f"{many:,} in {large:.3f} ms: {large / small:.2f}x"
        )
    scrolling = min(players[1].scrolling() for _ in range(ROUNDS // 3))
    print(f"{name:<9} scrolling {many:,} in {scrolling:.3f} ms")


def opening(name):
    """Time a demo's first frame in a UI that has shown nothing yet, and then its reopening."""
    firsts = []
    for _ in range(ROUNDS // 3):
        player = Player(lambda ui: None)
        demo = load(name)(player.ui)
        player.frame()
        player.build = lambda ui, demo=demo: demo.build()
        firsts.append(player.frame())
    agains, build = [], player.build
    for _ in range(ROUNDS):
        player.build = lambda ui: None
        player.frame()
        player.build = build
        agains.append(player.frame())
    steady = min(player.still() for _ in range(ROUNDS // 3))
    print(
        f"{name:<9} demo      opens in {min(firsts):.1f} ms with empty caches, "
        f"again in {min(agains):.1f} ms, then {steady:.2f} ms a frame"
    )


if __name__ == "__main__":
    display(SIZE)
    compare("shop", shop, FULL_SHELF, 10_000)
    compare("inventory", inventory, FULL_BAG, 2_000)
    opening("shop")
    opening("inventory")
