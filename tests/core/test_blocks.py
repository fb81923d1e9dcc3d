"""A widget exists for as long as it is called, whichever `with` it is called in."""

import pytest

from zui.testing import Driver


def slots(ui, bag):
    if bag:
        with ui.window(), ui.grid(columns=3):
            for index, item in enumerate(bag):
                ui.button(key=index, size=56)
                if item:
                    with ui.last:
                        ui.label(item)


@pytest.mark.parametrize("closes", [False, True])
def test_a_block_that_a_frame_skips_loses_its_children(closes):
    bag = ["Axe", "Pie", None]
    driver = Driver(lambda ui: slots(ui, bag))
    if closes:
        bag.clear()
        driver.frame()
    bag[:] = None, "Pie", "Axe"
    driver.frame()
    assert driver.texts() == ["Pie", "Axe"]
    driver.check_cache()


def test_a_badge_does_not_pass_to_the_row_that_moves_up():
    names = ["Sword", "Axe"]

    def build(ui):
        for name in names:
            with ui.row():
                ui.label(name)
                ui.button("Equip")
                if name == "Sword":
                    with ui.last:
                        ui.label("New")

    driver = Driver(build)
    names.remove("Sword")
    driver.frame()
    assert driver.texts() == ["Axe", "Equip"]


@pytest.mark.parametrize(("count", "shown"), [(0, []), (1, ["Row 0"])])
def test_rows_that_a_loop_does_not_reach_are_empty(count, shown):
    reached = [3]

    def build(ui):
        with ui.list_view(3) as view:
            for _, index in zip(range(reached[0]), view, strict=False):
                ui.label(f"Row {index}")

    driver = Driver(build)
    reached[0] = count
    driver.frame()
    assert driver.texts() == shown


def test_a_block_that_an_exception_cut_off_is_emptied_only_by_a_whole_frame():
    bag, broken = ["Axe"], []

    def build(ui):
        if broken:
            raise KeyError
        slots(ui, bag)

    driver = Driver(build)
    broken.append(True)
    with pytest.raises(KeyError):
        driver.frame()
    assert driver.texts() == ["Axe"]
    bag[0], broken[:] = None, []
    driver.frame()
    assert driver.texts() == []


def test_a_second_block_on_a_node_adds_to_the_first(fired):
    again = [True]

    def build(ui):
        with ui.panel() as panel:
            fired.extend(["One"] * ui.button("One"))
        if again:
            with panel:
                fired.extend(["Two"] * ui.button("Two"))

    driver = Driver(build)
    assert driver.texts() == ["One", "Two"]
    driver.click("One")
    driver.click("Two")
    again.clear()
    driver.frame()
    assert (fired, driver.texts()) == (["One", "Two"], ["One"])
