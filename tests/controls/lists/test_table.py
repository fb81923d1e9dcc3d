"""The table."""

from dataclasses import dataclass
from types import SimpleNamespace

import numpy
import pytest

import zui
from zui.testing import DEVICES, Driver, events


@dataclass
class Foe:
    name: str
    hit_points: int


def foes():
    return [Foe("wolf", 30), Foe("Bat", 5), Foe("Ogre", 120), Foe("Imp", 30)]


def show(items, columns=("Name", "Hit points"), retained=False, **options):
    game = SimpleNamespace(items=items, chosen=None)

    def build(ui):
        with ui.window("Foes", size=(400, 300), autofocus=True):
            game.chosen = ui.table(game.chosen, game.items, columns, key="table", **options)

    driver = Driver(None if retained else build)
    if retained:
        window = driver.ui.root.add(zui.Window(size=(400, 300), autofocus=True))
        table = window.add(zui.Table(items, columns=columns, key="table", **options))
        table.callback = lambda _, item: setattr(game, "chosen", item)
    driver.frame()
    return game, driver


def names(driver):
    table = driver.find("table")
    return [str(row.caption) for row in table.rows.values()]


@pytest.mark.parametrize("retained", [False, True])
@pytest.mark.parametrize("device", DEVICES)
def test_each_device_sorts_and_selects(device, retained):
    game, driver = show(foes(), retained=retained)
    driver.activate("Hit points", device)
    assert names(driver) == ["Bat", "wolf", "Imp", "Ogre"]
    driver.activate("Hit points", device)
    assert names(driver) == ["Ogre", "wolf", "Imp", "Bat"]
    driver.activate("Imp", device)
    assert game.chosen is game.items[3]
    driver.activate("Name", device)
    assert names(driver) == ["Bat", "Imp", "Ogre", "wolf"]
    assert game.items == foes()
    driver.check_cache()


def test_the_selection_follows_its_item_through_sorting_and_removal():
    game, driver = show(foes())
    driver.click("Ogre")
    driver.click("Hit points")
    assert driver.find("table").selected == 3
    del game.items[1]
    driver.frame()
    assert (game.chosen.name, driver.find("table").selected) == ("Ogre", 2)
    game.items.remove(game.chosen)
    driver.frame()
    assert driver.find("table").selected is None


def test_the_callers_value_wins():
    game, driver = show(foes())
    driver.click("Ogre")
    game.chosen = game.items[1]
    driver.frame()
    assert driver.find("table").selected == 1


def test_equal_rows_are_told_apart():
    game, driver = show([Foe("Imp", 1), Foe("Imp", 1)], sort_by="Name")
    driver.click(driver.find("table").rows[1])
    game.items.append(Foe("Zombie", 2))
    driver.frame()
    assert game.chosen is game.items[1]
    assert driver.find("table").selected == 1


@pytest.mark.parametrize("retained", [False, True])
def test_a_change_in_place_shows_and_sorts_in_the_next_frame(retained):
    game, driver = show(foes(), retained=retained, sort_by="Hit points")
    game.items[1].hit_points, game.items[0].name = 999, "Warg"
    driver.frame()
    assert names(driver) == ["Warg", "Imp", "Ogre", "Bat"]
    driver.check_cache()


def test_a_change_far_out_of_view_is_noticed():
    game, driver = show([Foe(f"Imp {n}", n) for n in range(1000)], sort_by="Hit points")
    game.items[950].hit_points = -1
    driver.frame(10)
    assert names(driver)[0] == "Imp 950"


def test_a_frame_reads_as_much_of_a_long_table_as_of_a_short_one():
    def reads(count):
        seen = []
        column = zui.TableColumn("N", lambda row: seen.append(row) or row)
        _, driver = show(range(count), [column], sort_by="N")
        seen.clear()
        driver.frame(5)
        return len(seen)

    assert reads(100_000) == reads(100)


def test_keys_reach_the_last_row_and_the_header_from_there():
    game, driver = show([Foe(f"Imp {n}", n) for n in range(100_000)])
    driver.key("end")
    assert game.chosen.name == "Imp 99999"
    table = driver.find("table")
    assert table.rect.contains(driver.ui.focused.rect)
    driver.pad("dpright", "dpright", "a", "a", "dpdown")
    assert names(driver)[0] == "Imp 99999"
    assert driver.ui.focused.rect.top >= driver.find("Name").rect.bottom


def test_a_row_under_the_header_does_not_take_its_click():
    game, driver = show([Foe(f"Imp {n}", n) for n in range(100)])
    driver.wheel("table", -3)
    driver.check_cache()
    driver.click("Name")
    assert (game.chosen, driver.find("table").sort_by) == (None, "Name")


def test_mixed_values_sort_as_people_read_them():
    values = ["Map 10", None, 7, "map 2", float("nan"), 1.5]
    _, driver = show([(value,) for value in values], ["Value"], sort_by="Value")
    assert names(driver) == ["1.5", "7", "map 2", "Map 10", "", "nan"]


@pytest.mark.parametrize("row", [("Imp", 3), {"name": "Imp", "Hit points": 3}, Foe("Imp", 3)])
def test_rows_may_be_tuples_dicts_or_objects(row):
    _, driver = show([row])
    assert driver.find("table").rows[0].cells == ["Imp", "3"]


def test_columns_made_anew_in_each_frame_keep_the_sorting():
    items = foes()
    driver = Driver(
        lambda ui: ui.table(
            None, items[:], ["Name", zui.TableColumn("HP", lambda foe: foe.hit_points)], key="table"
        )
    )
    driver.click("HP")
    driver.frame(3)
    assert names(driver) == ["Bat", "wolf", "Imp", "Ogre"]


def test_a_column_may_refuse_to_sort():
    _, driver = show(foes(), [zui.TableColumn("Name", sortable=False)])
    driver.click("Name")
    assert names(driver) == ["wolf", "Bat", "Ogre", "Imp"]


def test_a_table_may_empty_and_fill_while_it_is_used():
    game, driver = show([], sort_by="Name")
    game.items += foes()
    driver.frame()
    driver.press("Ogre")
    game.items.clear()
    driver.release((100, 150))
    driver.key("down", "right", "return")
    assert (game.chosen, names(driver)) == (None, [])


def test_mistakes_are_named():
    with pytest.raises(ValueError, match=r"no field 'Hit pionts'.*hit_points"):
        show(foes(), ["Hit pionts"])
    with pytest.raises(ValueError, match=r"no column 'Nmae'.*Name"):
        show(foes(), sort_by="Nmae")
    with pytest.raises(ValueError, match="text_align"):
        zui.TableColumn("Name", text_align="middle")
    with pytest.raises(ValueError, match="Pass a list"):
        show("wolf")


@pytest.mark.parametrize("kind", [set, lambda items: dict(enumerate(items)).values(), iter])
def test_any_collection_will_do(kind):
    _, driver = show(kind([("Imp", 3), ("Bat", 1)]), retained=True, sort_by="Name")
    assert names(driver) == ["Bat", "Imp"]


def test_an_array_will_do():
    game, driver = show(numpy.array([[3, 1], [2, 9]]), sort_by="Name")
    driver.click("3")
    assert (names(driver), game.chosen) == (["2", "3"], [3, 1])


def test_a_click_goes_to_the_item_that_the_player_saw():
    game, driver = show(foes())
    where = driver.point("Ogre")
    driver.send(events.mouse(where, True), events.mouse(where, False))
    del game.items[0]
    driver.frame()
    assert game.chosen.name == "Ogre"


def test_a_new_item_can_be_selected_at_once_and_scrolls_into_view():
    game, driver = show([Foe(f"Imp {n}", n) for n in range(500)], retained=True, sort_by="Name")
    table = driver.find("table")
    game.items.append(Foe("Wolf", 1))
    table.value = game.items[-1]
    driver.frame()
    assert table.selected == 500
    assert table.rect.contains(driver.find("Wolf").rect)
