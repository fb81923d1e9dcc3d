"""The shop and inventory demos."""

import pytest

import zui
from zui.testing import DEVICES
from zui.theme import BUILT_IN
from zui_demos.demo import drive
from zui_demos.shop import buy_something
from zui_widgets import Stack

PHONES = [(380, 720), (480, 320)]
SIZES = [(1280, 720), *PHONES]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("device", DEVICES)
def test_each_device_alone_buys_the_sword(device, size):
    demo, driver = drive("shop", size, touch=device == "touch")
    buy_something(driver, device)
    assert (demo.purse["coin"], demo.store["sword"], demo.bag.count("sword")) == (190, 1, 1)
    driver.check_cache()


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("device", DEVICES)
def test_each_device_alone_loots_equips_drinks_and_closes(device, size):
    demo, driver = drive("inventory", size, touch=device == "touch")
    driver.carry(("chest", 0), ("bag", 0), device)
    for target in (("bag", 0), "Equip", ("hotbar", 0), "Drink"):
        driver.activate(target, device)
    assert (demo.worn[2], demo.chest[0]) == (Stack("gold_sword"), Stack("sword"))
    assert (demo.health, demo.belt.count("potion")) == (65, 2)
    if device in DEVICES[:2]:
        boxes = [node for node in driver.ui.root.walk() if isinstance(node, zui.CloseBox)]
        driver.activate(boxes[0] if boxes else "close", device)
    else:
        driver.key("escape") if device == "keyboard" else driver.pad("b")
    assert not demo.open
    driver.activate("Open the bag", device)
    assert demo.open


@pytest.mark.parametrize("theme", BUILT_IN)
@pytest.mark.parametrize("size", PHONES)
@pytest.mark.parametrize(("name", "target"), [("shop", "gold_sword"), ("inventory", ("bag", 1))])
def test_on_a_phone_everything_fits_and_suits_a_thumb(name, target, size, theme):
    _, driver = drive(name, size, theme, touch=True)
    driver.tap(target)
    screen = driver.screen.get_rect()
    nodes = [node for node in driver.ui.root.walk() if node.shown]
    assert sum(node.is_window for node in nodes) == 2
    for node in nodes:
        if node.is_window:
            assert screen.contains(node.rect), node
        elif node.sense.target and node.sense.focus:
            assert min(node.rect.size) >= 44, node
            scrolls = any(each.shift is not None for each in node.lineage())
            assert scrolls or node.window.rect.contains(node.rect), node


@pytest.mark.parametrize("theme", ["dark", "pixel", "fantasy"])
@pytest.mark.parametrize("size", [(900, 580), (1280, 720)])
def test_a_refusal_leaves_room_for_all_of_an_items_details(theme, size):
    _, driver = drive("shop", size, theme)
    driver.click("gold_sword")
    assert not driver.find("trade").enabled
    last_line = driver.find("Compared with Dagger")
    details = next(node for node in last_line.lineage() if isinstance(node, zui.Scroll))
    assert details.rect.contains(last_line.rect)


@pytest.mark.parametrize("reduced", [False, True])
def test_the_purse_bounces_after_a_trade_and_the_shop_then_sleeps(reduced):
    _, driver = drive("shop")
    driver.ui.reduced_motion = reduced
    for target in ("sword", "trade", "confirm"):
        driver.click(target)
    purse = driver.find("purse")
    assert (purse.drawn_rect.w > purse.rect.w + 2) != reduced
    driver.check_cache()
    driver.hover((1, 1))
    driver.wait(1)
    assert purse.drawn_rect == purse.rect and not driver.ui.needs_redraw
