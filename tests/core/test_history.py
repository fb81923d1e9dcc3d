"""What a widget showed before, or failed to show, leaves no trace on what it shows now."""

from dataclasses import dataclass

import pygame
import pytest

import zui
import zui_widgets as kit
from zui.testing import DEVICES, Driver


def pixels(driver):
    driver.wait(0.5)
    return pygame.image.tobytes(driver.screen, "RGB")


class Live:
    def __init__(self, text):
        self.text = text

    def __str__(self):
        return self.text + ""  # raises while it is None


SCREENS = {
    "log": lambda ui, live: ui.log(["first", live], size=200),
    "table": lambda ui, live: ui.table(
        None, [(1,), (2,)], [zui.TableColumn("N", 0, format=lambda n: f"{n}{live}")]
    ),
    "card's text": lambda ui, live: kit.card(ui, "Strike", text=live),
    "card's tag": lambda ui, live: kit.card(ui, "Strike", tag=live),
}


@pytest.mark.parametrize("before", [None, "1"])
@pytest.mark.parametrize("screen", SCREENS)
def test_a_widget_catches_up_with_an_object_that_changed_or_raised(screen, before):
    def build(ui):
        with ui.window("Notes", size=(300, 300)):
            SCREENS[screen](ui, live)

    live, used = Live(before), Driver()
    used.build = build
    if before is None:
        with pytest.raises(TypeError):
            used.frame()
    else:
        used.frame()
    live.text = "7"
    assert pixels(used) == pixels(Driver(build))


@pytest.mark.parametrize("row", [("Bo", 123_456_789_012), ("Bartholomew the Bold", 2)])
def test_a_column_widens_for_a_cell_that_it_would_cut(row):
    def build(ui):
        ui.table(None, rows, ["Name", "Gold"], size=(300, 140))

    rows = [("Bartholomew the Bold" if row[1] > 2 else "Al", 1), ("Bo", 2)]
    used = Driver(build)
    rows[1] = row
    assert pixels(used) == pixels(Driver(build))


def test_a_separator_whose_size_is_left_out_spans_its_column_again():
    options = {"size": 60}
    driver = Driver(lambda ui: ui.separator(key="line", **options))
    options.clear()
    driver.frame()
    assert driver.find("line").width == driver.ui.root.content[2]


def test_a_field_with_no_room_does_not_creep():
    def build(ui):
        ui.text_input("", "Ada", size=(width, 30))

    width = 10
    used = Driver(build)
    for _ in range(3):
        used.ui.invalidate()
        used.frame()
    assert pixels(used) == pixels(Driver(build))


@dataclass
class Folder:
    name: str


class Plain:
    def __init__(self, name):
        self.name = name


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("kind", [Folder, Plain])
def test_a_branch_of_objects_that_are_made_afresh_opens_and_closes(kind, device):
    kids, path = {"Arms": ["Sword"], "Food": ["Fruit"], "Fruit": ["Apple"]}, [None]

    def build(ui):
        path[0] = ui.tree_view(
            path[0],
            [kind("Arms"), kind("Food")],
            format=lambda each: each.name,
            children=lambda each: [*map(kind, kids.get(each.name, ()))],
            size=(300, 300),
            autofocus=True,
        )

    driver = Driver(build)
    for name in ("Food", "Fruit"):
        driver.activate(name, device)
    assert driver.texts() == ["Arms", "Food", "Fruit", "Apple"]
    driver.click((30, driver.point("Food")[1]))
    assert driver.texts() == ["Arms", "Food"]


def test_of_two_branches_with_one_name_only_the_chosen_one_opens():
    twins = [Plain("New"), Plain("New")]
    kids = {twins[0]: [Plain("A")], twins[1]: [Plain("B")]}
    driver = Driver(
        lambda ui: ui.tree_view(
            None, twins, format=lambda each: each.name, children=kids.get, key="tree"
        )
    )
    driver.click(driver.find("tree").rows[1])
    assert driver.texts() == ["New", "New", "B"]
