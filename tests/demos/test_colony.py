"""The colony."""

import inspect

import pytest

from zui.testing import DEVICES
from zui_demos import colony
from zui_demos.demo import drive


@pytest.mark.parametrize("size", [(1280, 720), (380, 720)])
@pytest.mark.parametrize("device", DEVICES)
def test_each_device_alone_researches_a_technology(device, size):
    demo, driver = drive("colony", size, touch=device == "touch")
    driver.activate("Research", device)
    driver.activate("Robotics", device)  # which is out of reach
    driver.activate("Mirrors", device)
    assert demo.world.known == {"Survey", "Mirrors"}
    assert driver.texts().count("Researched") == 2
    driver.check_cache()


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_alone_builds(device):
    demo, driver = drive("colony")
    before, ore = len(demo.world.buildings), demo.world.stores["ore"]
    driver.activate("Solar", device)
    if device in DEVICES[:2]:
        (driver.click if device == "mouse" else driver.tap)(demo.view.rect.center)
    else:
        driver.key("return", "return") if device == "keyboard" else driver.pad("a", "a")
    assert (len(demo.world.buildings), demo.world.stores["ore"]) == (before + 1, ore - 30)


def test_a_drag_selects_colonists_and_a_click_sends_them():
    demo, driver = drive("colony")
    driver.frame(2)
    room = demo.view.rect.inflate(-8, -8)
    driver.drag(room.topleft, room.bottomright)
    driver.click(room.topleft)
    goal = demo.view.to_world(room.topleft)
    assert all(each.goal.distance_to(goal) < 30 for each in demo.world.colonists)


def test_the_minimap_and_a_link_in_the_log_move_the_map():
    demo, driver = drive("colony")
    driver.frame(2)
    x, y = driver.find("Minimap").rect.topleft
    driver.click((x + 2, y + 2))
    assert demo.view.pan == (0, 0)
    driver.click("Research")
    driver.click(next(node for node in driver.find("events").walk() if node.caption == "Habitat"))
    driver.frame(2)
    assert demo.page == "Map"
    assert demo.view.area.center == pytest.approx((15.5 * 64, 8.5 * 64))


def test_its_ui_takes_at_most_200_lines():
    assert len(inspect.getsource(colony).splitlines()) <= 200
