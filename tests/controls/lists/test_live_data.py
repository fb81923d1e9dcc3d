"""Long tables and trees whose items are made afresh in each frame, with many of them selected."""

from types import SimpleNamespace

import pytest

import zui
from zui.testing import Driver


class Room:
    """Counts how often any room is read or compared."""

    looks = 0

    def __init__(self, number, ping):
        self.number, self.ping = number, ping

    @property
    def name(self):
        Room.looks += 1
        return f"Room {self.number}"

    def __eq__(self, other):
        Room.looks += 1
        return isinstance(other, Room) and vars(self) == vars(other)

    def __hash__(self):
        return hash((self.number, self.ping))

    def __str__(self):
        return f"{self.name} ({self.ping} ms)"


def table(ui, chosen, rooms):
    return ui.table(chosen, rooms, ["Name", "Ping"], multiple=True, key="rooms")


def sorted_table(ui, chosen, rooms):
    return ui.table(chosen, rooms, ["Name", "Ping"], multiple=True, key="rooms", sort_by="Ping")


def tree(ui, chosen, rooms):
    return ui.tree_view(chosen, rooms, multiple=True, key="rooms")


def show(call, count):
    """Show so many rooms, with the even ones selected."""
    game = SimpleNamespace(numbers=range(count), lag=0)

    def rooms():
        return [Room(number, 40 + number * 7 % 50 + game.lag) for number in game.numbers]

    def build(ui):
        with ui.window("Rooms", size=(400, 300)):
            game.chosen = call(ui, game.chosen, rooms())

    game.chosen = [(room,) if call is tree else room for room in rooms()[::2]]
    driver = Driver(build)
    driver.frame(2)
    return game, driver


def selected(driver):
    view = driver.find("rooms")
    items = [view.item_at(row) for row in view.selection]
    return {(item[0] if isinstance(item, tuple) else item).number for item in items}


CHANGES = {
    "nothing": lambda count: {},
    "ticks": lambda count: {"lag": 1},
    "ticks and turns round": lambda count: {"lag": 1, "numbers": range(count)[::-1]},
    "ticks and loses half": lambda count: {"lag": 1, "numbers": range(count // 2, count)},
    "ticks and is replaced": lambda count: {"lag": 1, "numbers": range(count, 2 * count)},
}


@pytest.mark.parametrize("call", [table, sorted_table, tree])
@pytest.mark.parametrize("change", CHANGES)
def test_the_selection_is_found_with_work_in_step_with_the_length(call, change):
    def looks(count):
        game, driver = show(call, count)
        vars(game).update(CHANGES[change](count))
        Room.looks = 0
        driver.frame(2)
        looks = Room.looks
        assert selected(driver) == set(range(0, count, 2)) & set(game.numbers)
        return looks

    assert looks(800) <= 4.5 * looks(200)


def test_selected_things_that_are_nothing_like_the_rows_stay_selected():
    strangers, rooms = [*"abcdefghijklmnop"], [SimpleNamespace(name="Hall")]
    seen = []
    driver = Driver(lambda ui: seen.append(ui.table(strangers, rooms, ["Name"], multiple=True)))
    driver.frame(2)
    assert seen[-1] == [*"abcdefghijklmnop"]


def test_deleting_the_selected_item_reads_few_rows():
    rooms, seen = [Room(number, 40) for number in range(500)], set()
    chosen, column = rooms[3], zui.TableColumn("Name", lambda room: seen.add(room) or room.name)
    driver = Driver(lambda ui: ui.table(chosen, rooms, [column], size=(300, 200), key="rooms"))
    driver.frame(2)
    del rooms[3]
    seen.clear()
    driver.frame()
    assert driver.find("rooms").selected is None
    assert len(seen) < 100  # the rows in view, and a sample for the columns' widths
