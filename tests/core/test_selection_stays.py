"""The selection of a list, a table or a tree stays with its item, or clears."""

import pytest

from zui.testing import DEVICES, Driver


def listed(ui, rows, value, key=None):
    with ui.list_view(len(rows), size=(400, 200), key="view") as view:
        for index in view:
            for text in rows[index]:
                ui.label(text)
            if key:
                ui.button("Use", key=key)


def listed_with_one_key(ui, rows, value):
    listed(ui, rows, value, "use")


def tabled(ui, rows, value):
    fresh = [(*row,) for row in map(list, rows)]
    return ui.table(value, fresh, list("ABC"[: len(rows[0])]), size=(400, 200), key="view")


def rows_of(text):
    return [tuple(row.split("|")) for row in text.split(" / ")]


def play(show, before):
    rows, state = rows_of(before), {"value": None}

    def build(ui):
        with ui.window("Items", autofocus=True):
            state["value"] = show(ui, rows, state["value"])

    return Driver(build), rows, state


@pytest.mark.parametrize("show", [listed, listed_with_one_key, tabled])
@pytest.mark.parametrize(
    ("before", "after", "selected"),
    [
        ("Axe / Bow / Cap", "Bow / Cap", 0),
        ("Axe / Bow / Cap", "Axe / Dart / Cap", None),
        ("1|Ann|90 / 2|Bob|70 / 3|Cy|50", "1|Ann|90 / 2|Zed|81 / 3|Cy|50", None),
        ("1st|Ann / 2nd|Bob / 3rd|Cy", "1st|Ann / 2nd|Cy / 3rd|Di", None),
        ("1|Ann|90 / 2|Bob|70 / 3|Cy|50", "1|Bob|95 / 2|Ann|90 / 3|Cy|50", 0),
        ("Online|Ann / Online|Bob", "Online|Xen / Online|Yan", None),
        ("Food|Egg / Arms|Bow / Food|Fig", "Food|Egg / Arms|Mace / Food|Fig", None),
        ("7|Ann|idle / 9|Bob|idle", "7|Ann|idle / 9|Bob|busy", 1),
        ("Room 1, Ping 40 / Room 2, Ping 80", "Room 2, Ping 81 / Room 1, Ping 41", 0),
        ("Room 1, Ping 40 / Room 2, Ping 80", "Room 1, Ping 40 / Room 3, Ping 80", None),
        ("Room 101 / Room 205", "Room 101 / Room 207", None),
        ("Imp (50 hp) / Imp (30 hp)", "Imp (29 hp) / Imp (50 hp)", 0),
        ("Imp (31 hp) / Imp (30 hp)", "Imp (31 hp)", None),
    ],
)
def test_the_second_row_is_followed_or_let_go(show, before, after, selected):
    driver, rows, _ = play(show, before)
    view = driver.find("view")
    driver.click(view.rows[1].rect.move(6, 0).midleft)
    assert view.selected == 1
    rows[:] = rows_of(after)
    driver.frame(3)
    assert view.selected == selected


def test_a_look_alike_that_slides_in_out_of_view_is_not_selected():
    names = "Axe / Imp (30 hp) / Imp (90 hp) / " + " / ".join(f"Rat {n}" for n in range(99))
    driver, rows, _ = play(listed, names)
    driver.click("Imp (30 hp)")
    driver.find("view").scroll = 2000
    for change, selected in (lambda: rows.insert(0, ("Bow",)), 2), (lambda: rows.pop(2), None):
        driver.frame(2)
        change()
        driver.frame(2)
        assert driver.find("view").selected == selected


def branched(ui, rows, value):
    return ui.tree_view(value, [name for (name,) in rows], size=(400, 200))


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("show", [tabled, branched])
def test_choosing_the_selected_row_again_gives_its_item_as_it_is_now(show, device):
    driver, rows, state = play(show, "Axe / Apple x5")
    driver.activate("Apple x5", device)
    rows[1] = ("Apple x4",)
    driver.frame(2)
    assert state["value"] == ("Apple x5",)
    driver.activate("Apple x4", device)
    assert state["value"] == ("Apple x4",)


def test_a_grid_view_says_that_it_has_no_selection():
    with pytest.raises(ValueError, match="no selection"):
        Driver(lambda ui: ui.grid_view(9, 3, 40, multiple=True))
