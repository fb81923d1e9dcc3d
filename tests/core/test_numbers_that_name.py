"""A number after a word may be a name, as in "Save 2", or an amount, as in "Wood 120"."""

import pytest

from zui.testing import Driver


def acted_on(before, after, asks, declare):
    """Press the second item's button, or open its question, then change the rows and finish."""
    rows, acted, nodes = list(before), [], []

    def button(ui, caption, row):
        if ui.button(caption, size=(200, 30), confirm="Sure?" if asks else None):
            acted.append(row)
        nodes.append(ui.last)

    def build(ui):
        nodes.clear()
        with ui.window("Stores", size=(500, 560)):
            declare(ui, rows, button)

    driver = Driver(build)
    point = driver.point(nodes[1])
    driver.click(point) if asks else driver.press(point)
    rows[:] = after
    driver.frame(2)
    if not asks:
        driver.release(point)
    elif "OK" in driver.texts():
        driver.click("OK")
    return acted


def in_rows(ui, rows, button):
    for row in rows:
        with ui.row():
            *labels, caption = row.split("|")
            for text in labels:
                ui.label(text, size=(100, 22))
            button(ui, caption, row)


def in_captions(ui, rows, button):
    for row in rows:
        button(ui, row.replace("|", ": "), row)


@pytest.mark.parametrize("declare", [in_rows, in_captions])
@pytest.mark.parametrize("asks", [False, True])
@pytest.mark.parametrize(
    ("first", "before", "after", "acts"),
    [
        ("Iron 300|Sell", "Wood 120|Sell", "Wood 135|Sell", True),
        ("Iron x3|Sell", "Wood x1|Sell", "Wood x2|Sell", True),
        ("Sword|Buy 900", "Axe|Buy 600", "Axe|Buy 599", True),
        ("Mine 1|Buy 900", "Mine 2|Buy 600", "Mine 2|Buy 599", True),
        ("Lv 10 axe|Buy 900", "Lv 20 axe|Buy 600", "Lv 20 axe|Buy 599", True),
        ("Room 1|Ping 30|Join", "Room 2|Ping 80|Join", "Room 2|Ping 81|Join", True),
        ("Room 1|Ping 30|Join", "Room 2|Ping 80|Join", "Room 3|Ping 80|Join", False),
        ("Room 1|Ping 30|Join", "Room 2|Ping 80|Join", "Room 3|Ping 81|Join", False),
        ("#1|Player 7|Kick", "#2|Player 9|Kick", "#2|Player 8|Kick", False),
        ("Save 10|9 gold|Wipe", "Save 2|500 gold|Wipe", "Save 3|500 gold|Wipe", False),
        ("Save 40|Wipe", "Save 90|Wipe", "Save 91|Wipe", False),
    ],
)
def test_an_amount_may_tick_and_a_name_may_not(first, before, after, acts, asks, declare):
    assert acted_on([first, before], [first, after], asks, declare) == [after] * acts


@pytest.mark.parametrize("declare", [in_rows, in_captions])
def test_a_question_closes_with_the_one_row_that_has_a_serial(declare):
    before, after = ["Autosave|Wipe", "Save 2|Wipe"], ["Autosave|Wipe", "Save 3|Wipe"]
    assert acted_on(before, after, True, declare) == []


@pytest.mark.parametrize("declare", [in_rows, in_captions])
@pytest.mark.parametrize("asks", [False, True])
def test_a_first_look_alike_ends_nothing(asks, declare):
    rows = ["Axe|Use", "Sword +1|Use"]
    assert acted_on(rows, [*rows, "Sword +2|Use"], asks, declare) == ["Sword +1|Use"]


@pytest.mark.parametrize("asks", [False, True])
@pytest.mark.parametrize("replaced", range(3))
@pytest.mark.parametrize("name_first", [False, True])
@pytest.mark.parametrize("ends", [("header",), ("footer",), ("header", "footer")])
def test_a_flat_list_between_labels_knows_which_are_its_names(ends, name_first, replaced, asks):
    def flat(ui, rows, button):
        if "header" in ends:
            ui.label("Your goods")
        for row in rows:
            if name_first:
                ui.label(row)
            button(ui, "Sell", row)
            if not name_first:
                ui.label(row)
        if "footer" in ends:
            ui.label("Thank you")

    before = ["Sword", "Axe", "Bow"]
    after = [*before[:replaced], "Hammer", *before[replaced + 1 :]]
    assert acted_on(before, after, asks, flat) == ["Axe"] * (replaced != 1)


def test_a_question_follows_its_save_when_a_near_one_takes_its_place():
    first, old, new = "Save 10|9 gold|Wipe", "Save 90|500 gold|Wipe", "Save 91|500 gold|Wipe"
    assert acted_on([first, old], [first, new, old], True, in_rows) == [old]
