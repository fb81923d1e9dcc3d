"""The game changes its data in the middle of a gesture, which never passes to another item."""

import random
from dataclasses import replace

import pygame
import pytest

import zui
import zui_widgets as kit
from zui.testing import DEVICES, events
from zui_widgets import Inventory, Place, Stack

LARGE, LOW = (1280, 720), (480, 320)


def halves(driver, target, device, quick=False):
    """Aim at a target, and return the events that start and that finish activating it."""
    point = driver.point(driver.reach(target, device))
    if device == "mouse":
        button = 3 if quick else 1
        driver.hover(target)
        return events.mouse(point, True, button), events.mouse(point, False, button)
    if device == "touch":
        return [events.finger(kind, point) for kind in (pygame.FINGERDOWN, pygame.FINGERUP)]
    if device == "keyboard":
        return [events.key("menu" if quick else "return", down) for down in (True, False)]
    return [events.pad("y" if quick else "a", down) for down in (True, False)]


def interrupt(driver, dice, target, device, change, quick=False):
    """Activate a target, and change the data after the press but before it can have acted."""
    down, up = halves(driver, target, device, quick)
    driver.send(down)
    if device in ("mouse", "touch") and dice.random() < 0.7:
        driver.frame(dice.randrange(3))
        change()
        driver.frame(dice.randrange(3))
        driver.send(up)
    else:
        driver.send(up)
        change()
    driver.frame(3)


def swap(bag):
    bag[0], bag[1] = bag[1], bag[0]


# Slot 0 has the 6 apples that the player aims at. Each of these takes them out of that slot.
UPHEAVALS = [
    swap,
    lambda bag: bag.move(0, bag, 2),
    lambda bag: bag.sort(),
    lambda bag: bag.__setitem__(0, Stack("apple", 6, {"rotten": True})),
    lambda bag: bag.__setitem__(0, Stack("crown")),
    lambda bag: (bag.remove("apple", 6, 0), bag.move(1, bag, 0)),
]
RIPPLES = [
    lambda bag: bag.remove("apple", 1, 0),
    lambda bag: bag.add("apple"),
    lambda bag: bag.__setitem__(2, Stack("key")),
    lambda bag: bag.move(1, bag, 3),
]


def restock(game, driver):
    driver.build = None
    driver.frame(2)
    game.bag = game.belt = bag = Inventory(game.items, 4)
    bag[0], bag[1], bag[2] = Stack("apple", 6), Stack("apple", 10), Stack("sword")
    game.chest = Inventory(game.items, 4)
    game.used.clear()
    return bag


def show_chest(game):
    return lambda ui: kit.inventory_screen(ui, "Bag", game.bag, chest=game.chest)


def carry(driver, dice, device, change):
    """Take ("bag", 0) to ("chest", 0), with the change at any moment on the way."""
    start, end = driver.point(driver.reach(("bag", 0), device)), driver.point(("chest", 0))
    if device == "mouse":
        steps = [events.mouse(start, True), events.motion(end), events.mouse(end, False)]
    elif device == "touch":
        kinds = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
        steps = list(map(events.finger, kinds, (start, end, end)))
    else:
        send = events.key if device == "keyboard" else events.pad
        steps = [send("x", True), send("x", False)]
    moment = dice.randrange(2 * len(steps) - 1)
    for number, step in enumerate(steps):
        driver.send(step)
        if moment == 2 * number:
            change()
        driver.frame()
        if moment == 2 * number + 1:
            change()
        driver.frame(dice.randrange(2))
    if device not in ("mouse", "touch"):
        driver.activate(("chest", 0), device)
    driver.frame(2)


@pytest.mark.parametrize("gesture", ["carry", "click", "quick", "menu", "hotbar"])
@pytest.mark.parametrize("device", DEVICES)
def test_a_gesture_acts_on_the_stack_that_it_began_on_or_on_none(game, play, device, gesture):
    dice, driver = random.Random(f"{device} {gesture}"), play(None, (900, 500))
    quick = gesture == "quick" and device != "touch"
    for edit in (*UPHEAVALS, *RIPPLES) * 2:
        bag, after = restock(game, driver), []

        def change(edit=edit, bag=bag, after=after):
            edit(bag)
            after[:] = bag

        driver.build = game.hotbar if gesture == "hotbar" else show_chest(game)
        driver.frame(2)
        if gesture == "carry":
            carry(driver, dice, device, change)
        elif gesture == "hotbar" and device in ("keyboard", "gamepad"):
            pull = events.key("1", True) if device == "keyboard" else events.axis("righttrigger", 1)
            driver.send(pull)
            change()
            driver.play(events.key("1", False))
            driver.play(events.axis("righttrigger", 0))
        elif gesture == "hotbar":
            interrupt(driver, dice, ("hotbar", 0), device, change)
        elif gesture == "menu":
            driver.activate(("bag", 0), device)
            interrupt(driver, dice, "Store", device, change)
        else:
            interrupt(driver, dice, ("bag", 0), device, change, quick)
            if "Store" in driver.texts():
                driver.activate("Store", device)
        if edit in UPHEAVALS:
            assert (list(bag), game.chest.totals(), game.used) == (after, {}, [])
        elif gesture == "hotbar":
            assert list(bag) == [Stack("apple", after[0].amount - 1), *after[1:]]
        else:
            assert (list(bag), game.chest[0]) == ([None, *after[1:]], after[0])


@pytest.mark.parametrize("device", DEVICES)
def test_a_press_in_one_chest_takes_nothing_from_the_next(game, play, device):
    dice, driver = random.Random(device), play(show_chest(game))
    before = list(game.bag)

    def change():
        game.chest = Inventory(game.items, 4, {"apple": 7})

    for target in (("chest", 0), "Take all") * 3:
        interrupt(driver, dice, target, device, change, target != "Take all")
        assert (list(game.bag), "Take" in driver.texts()) == (before, False)


def test_a_drop_does_not_swap_with_a_stack_that_the_player_has_not_seen(game, play):
    driver = play(game.inventory)
    driver.press(("bag", 2))
    driver.hover(("chest", 3))
    driver.send(events.mouse(driver.point(("chest", 3)), False))
    game.chest[3] = Stack("sword")
    driver.frame(3)
    assert (game.bag[2], game.chest[3]) == (Stack("key"), Stack("sword"))


def test_a_bin_gets_no_stack_that_was_replaced_on_the_way(game, play):
    binned = []

    def build(ui):
        kit.slot_grid(ui, game.bag)
        ui.button("Bin", accepts=Place, on_drop=lambda _, place: binned.append(place))

    driver = play(build)
    driver.press(("slot", 0))
    driver.hover("Bin")
    game.bag[0] = Stack("crown")
    driver.frame()
    driver.release("Bin")
    assert binned == []


def reprice(game, price):
    game.items["sword"] = replace(game.items["sword"], price=price)


def enchant(game):
    game.bag[1] = Stack("sword", 1, {"fire": 3})


NEW_TERMS = {
    "Buy": [
        lambda game: reprice(game, 90),
        lambda game: reprice(game, None),
        lambda game: game.items.pop("sword"),
        lambda game: game.store.second_hand.append(Stack("sword", 1, {"wear": 95})),
        lambda game: setattr(game, "store", kit.Store([replace(game.items["sword"], price=70)])),
    ],
    "Sell": [
        lambda game: reprice(game, 2),
        lambda game: setattr(game.store, "buyback", 0.1),
        enchant,
    ],
}


@pytest.mark.parametrize(("size", "confirm"), [(LARGE, True), (LARGE, False), (LOW, True)])
@pytest.mark.parametrize("tab", NEW_TERMS)
@pytest.mark.parametrize("device", DEVICES)
def test_a_shop_trades_on_the_terms_that_the_player_saw_or_not_at_all(
    game, items, play, device, tab, size, confirm
):
    dice = random.Random(f"{device} {tab} {size} {confirm}")
    for edit in (*NEW_TERMS[tab], None):
        game.__init__(dict(items))
        game.options = {"confirm": confirm}
        driver = play(game.shop, size)
        if isinstance(driver.find("category"), zui.Dropdown):
            driver.click("category")
        driver.click("Sell" if tab == "Sell" else "Arms")
        driver.activate("sword", device)
        if confirm and size == LARGE:
            driver.activate("trade", device)

        def change(edit=edit):
            game.purse["coin"] += 1
            game.store["apple"] -= 1
            if edit:
                edit(game)

        interrupt(driver, dice, "confirm" if confirm else "trade", device, change)
        paid = 0 if edit else 60 if tab == "Buy" else -30
        assert (len(game.trades), game.purse["coin"]) == (not edit, 101 - paid)


@pytest.mark.parametrize("size", [LARGE, LOW])
def test_an_open_question_points_out_a_new_price_and_waits_a_moment(game, play, size):
    driver = play(game.shop, size)
    driver.click("trade" if size == LARGE else "sword")
    reprice(game, 90)
    driver.frame(2)
    driver.click("confirm")
    assert (game.trades, "The price has changed" in driver.texts()) == ([], True)
    driver.wait(0.5)
    driver.click("confirm")
    assert game.purse["coin"] == 10
