"""The tree."""

from dataclasses import dataclass, field
from types import SimpleNamespace

import pytest

import zui
from zui.testing import DEVICES, Driver


def bag():
    return {"Arms": {"Swords": ["Short", "Long"], "Bow": None}, "Food": ["Apple"], "Map": None}


def show(items, retained=False, **options):
    game = SimpleNamespace(items=items, path=None)

    def build(ui):
        with ui.window(size=(300, 300), autofocus=True):
            game.path = ui.tree_view(game.path, game.items, key="tree", **options)

    driver = Driver(None if retained else build)
    if retained:
        window = driver.ui.root.add(zui.Window(size=(300, 300), autofocus=True))
        tree = window.add(zui.TreeView(items, key="tree", **options))
        tree.callback = lambda _, path: setattr(game, "path", path)
    driver.frame()
    return game, driver


@pytest.mark.parametrize("retained", [False, True])
@pytest.mark.parametrize("device", DEVICES)
def test_each_device_opens_selects_and_closes(device, retained):
    game, driver = show(bag(), retained)
    assert driver.texts() == ["Arms", "Food", "Map"]
    for name in ("Arms", "Swords", "Long"):
        driver.activate(name, device)
    assert game.path == ("Arms", "Swords", "Long")
    for _ in range(2 if device in ("mouse", "touch") else 1):  # a pointer selects it first
        driver.activate("Arms", device)
    assert driver.texts() == ["Arms", "Food", "Map"]
    driver.check_cache()


def test_left_and_right_walk_the_levels():
    game, driver = show(bag())
    driver.key("right", "right", "right", "right")
    assert game.path == ("Arms", "Swords", "Short")
    driver.key("left", "left")
    assert (game.path, "Short" in driver.texts()) == (("Arms", "Swords"), False)


def test_the_arrow_folds_without_selecting():
    game, driver = show(bag())
    rect = driver.find("Food").rect
    driver.click((rect.x + 12, rect.centery))
    assert (game.path, "Apple" in driver.texts()) == (None, True)


def test_a_path_from_the_caller_opens_and_shows():
    game, driver = show({"Numbers": range(5000)})
    game.path = ("Numbers", 4000)
    driver.frame()
    assert driver.find("tree").rect.contains(driver.find("4000").rect)
    assert len(driver.texts()) < 15


@pytest.mark.parametrize("retained", [False, True])
def test_changes_show_and_focus_stays_on_its_item(retained):
    game, driver = show(bag(), retained, open_levels=1)
    driver.activate("Apple", "keyboard")
    game.items["Food"].insert(0, "Bread")
    del game.items["Arms"]["Bow"]
    driver.frame()
    assert driver.texts() == ["Arms", "Swords", "Food", "Bread", "Apple", "Map"]
    assert (driver.ui.focused.caption, game.path) == ("Apple", ("Food", "Apple"))
    game.items.clear()
    driver.key("down", "return")
    assert driver.texts() == []


def test_a_new_dict_with_the_same_keys_shows():
    game, driver = show({"Food": ["Apple"]}, open_levels=1)
    game.items = {"Food": ["Pear"]}
    driver.frame()
    assert driver.texts() == ["Food", "Pear"]


@dataclass
class Room:
    name: str
    exits: list = field(default_factory=list)


def test_objects_may_be_unhashable_and_form_a_cycle():
    hall, cave = Room("Hall"), Room("Cave")
    hall.exits, cave.exits = [cave], [hall]
    game, driver = show([hall], children=lambda room: room.exits, format=lambda room: room.name)
    driver.key("right", "right", "right", "right")
    assert driver.texts() == ["Hall", "Cave", "Hall"]
    assert [room.name for room in game.path] == ["Hall", "Cave", "Hall"]


def test_equal_siblings_can_each_be_chosen():
    _, driver = show(["Apple", "Apple", "Pear"])
    tree = driver.find("tree")
    for index in (0, 1, 0):
        driver.click(tree.rows[index])
        assert tree.selected == index


def test_dicts_may_lie_in_lists():
    _, driver = show(["Map", {"Food": ["Apple"]}], open_levels=1)
    assert driver.texts() == ["Map", "Food", "Apple"]


def test_an_endless_tree_is_refused():
    with pytest.raises(ValueError, match="Open fewer levels"):
        show([0], children=lambda _: range(100_000), open_levels=50)
