"""Showing a widget changes nothing of the caller's."""

import pygame
from hypothesis import given, settings
from hypothesis import strategies as st

import zui
import zui_widgets as kit
from zui.scene import Actor
from zui_widgets import Inventory, Stack, Store

ids = st.sampled_from(["sword", "dagger", "crown", "apple", "arrow", "key", "retired"])
extras = st.sampled_from([None, {}, {"wear": [3]}])
stacks = st.builds(Stack, ids, st.integers(1, 5000), extras)
slots = st.lists(st.none() | stacks, max_size=5)
purses = st.dictionaries(st.sampled_from(["coin", "gem"]), st.integers(-50, 10**12))
stocks = st.dictionaries(ids, st.none() | st.integers(0, 5000))
sizes = st.sampled_from([(1280, 720), (380, 720), (480, 320)])


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.tuples(*[slots] * 4), stocks, st.lists(stacks), purses, purses, st.integers(-9, 9), sizes)
def test_no_widget_changes_the_games_data_without_input(
    items, play, contents, stock, second_hand, purse, till, number, size
):
    bag, worn, chest, belt = holders = [
        Inventory(items, ["head"] * len(each) if place == 1 else len(each))
        for place, each in enumerate(contents)
    ]
    for holder, each in zip(holders, contents, strict=True):
        for index, stack in enumerate(each):
            holder[index] = stack
        holder.chosen = number
    store = Store(items, stock, till=till, second_hand=second_hand)
    actor, view, buttons = Actor(1.5, number, size=(8, 8)), pygame.Rect(0, 0, 99, 99), {"jump": "A"}

    def hud(ui):
        with kit.hud(ui):
            kit.health_bar(ui, number, 5)
            kit.hearts(ui, number, 4)
            kit.gauge(ui, number)
            kit.counter(ui, number, "coin")
        ui.mount(overhead).plate(actor, "Slime", number)
        overhead.say(actor, "Hello")
        overhead.number(actor, number)
        kit.toast(ui, "Hello")
        kit.touch_controls(ui, buttons)

    def state():
        held = [(list(each), each.chosen, each.cooldowns) for each in holders]
        shop = dict(store), store.second_hand, till, purse
        return repr((held, shop, actor.pos, view, buttons, items))

    driver, overhead, before = play(None, size), kit.Overhead(view), state()
    for driver.build in (
        lambda ui: kit.shop_screen(ui, "Shop", store, purse, bag, worn=worn),
        lambda ui: kit.inventory_screen(
            ui, "A", bag, worn=worn, chest=chest, belt=belt, purse=purse
        ),
        lambda ui: kit.slot_grid(ui, chest),
        lambda ui: kit.hotbar(ui, belt),
        hud,
    ):
        driver.frame(3, dt=0.5)
        assert state() == before


def test_a_step_down_the_shelf_makes_no_card_that_goes_again_at_once():
    store = kit.Store([kit.Item(f"i{n}", f"Ware {n}", 5, icon="") for n in range(120)])
    ui = zui.UI(size=(1280, 720))
    ui.sprites["coin"] = pygame.Surface((8, 8))

    def cards_after_a_frame():
        with ui.frame(0.1):
            window = kit.shop_screen(ui, "Store", store, {"coin": 9})
        return {node.key for node in window.walk() if node.role == "offer"}

    cards_after_a_frame()
    for _ in range(8):
        cards_after_a_frame()
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            ui.handle_event(pygame.Event(kind, key=pygame.K_DOWN, mod=0, unicode="", scancode=0))
        assert cards_after_a_frame() == cards_after_a_frame()
