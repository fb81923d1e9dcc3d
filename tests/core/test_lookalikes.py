"""Unkeyed containers that trade contents neither misdirect nor lose the player's input."""

from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from zui.testing import Driver, events

CHANGES = {
    "inserted": [9, 0, 1, 2, 3],
    "removed above": [1, 2, 3],
    "itself removed": [0, 1, 3],
    "rotated": [1, 2, 3, 4],
    "sorted": [3, 2, 1, 0],
}


def rows(fired, virtual, key=None):
    """Return a driver with a row for each of its `items`, and the point of item 2's button."""
    state = SimpleNamespace(items=[0, 1, 2, 3], ticks=0)

    def fill(ui, item):
        ui.label(f"Item {item}", size=(80, 20))
        ui.label(state.ticks, size=(80, 20))
        if ui.button("Delete", key=key):
            fired.append(item)

    def build(ui):
        with ui.window("Saves", size=(400, 400)):
            if virtual:
                with ui.list_view(len(state.items), row_height=40) as view:
                    for index in view:
                        fill(ui, state.items[index])
            else:
                for item in state.items:
                    with ui.row():
                        fill(ui, item)

    driver = Driver(build)
    return driver, state, driver.find("Item 2").parent.children[2].rect.center


@pytest.mark.parametrize("key", [None, "delete"])
@pytest.mark.parametrize("virtual", [False, True])
@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("quick", [False, True])
def test_a_click_never_goes_to_the_item_that_took_the_row(fired, change, virtual, key, quick):
    driver, state, spot = rows(fired, virtual, key)
    driver.send(events.mouse(spot, True))
    state.items = CHANGES[change]
    driver.frame(0 if quick else 1)
    driver.send(events.mouse(spot, False))
    driver.frame(3)
    # A click that was over before the rows moved follows its item.
    assert fired == ([2] if quick and 2 in state.items else [])


@pytest.mark.parametrize("virtual", [False, True])
def test_rows_whose_figures_change_keep_their_clicks(fired, virtual):
    driver, state, spot = rows(fired, virtual)
    for down in (True, False):
        driver.send(events.mouse(spot, down))
        for _ in range(3):
            state.ticks += 1
            driver.frame()
    assert fired == [2]


@pytest.mark.parametrize("shown", [False, True])
def test_a_panel_that_comes_or_goes_leaves_the_next_one_as_it_was(fired, shown):
    def build(ui):
        if shown:
            with ui.panel(align="topright"):
                ui.label("Saved")
        with ui.panel(pos=(0, 0)):
            if ui.button("Fire", key="fire"):
                fired.append("fire")
            with ui.scroll(size=(120, 100)):
                for number in range(20):
                    ui.button(f"Spell {number}")

    driver = Driver(build)
    driver.ui.focus("Spell 2")
    driver.frame()
    driver.find("Spell 2").parent.scroll = 100
    shown = not shown
    driver.frame()
    assert driver.ui.focused is driver.find("Spell 2")
    assert driver.ui.focused.parent.scroll == 100
    driver.press("fire")
    shown = not shown
    driver.frame()
    driver.release("fire")
    assert fired == ["fire"]


def test_a_slider_in_one_of_several_rows_keeps_up_with_the_mouse():
    volumes = {"Music": 0, "Voice": 0}

    def build(ui):
        ui.label(ui.time)
        for name, volume in volumes.items():
            with ui.row():
                volumes[name] = ui.slider(name, volume, 0, 100, size=(300, 24))

    driver = Driver(build)
    rect = driver.find("Voice").rect
    driver.press(rect.center)
    for x in range(rect.centerx, rect.right + 10, 10):
        driver.play([events.motion((x + step, rect.centery)) for step in range(10)])
    driver.frame()
    assert volumes == {"Music": 0, "Voice": 100}


@pytest.mark.parametrize("flat", [False, True])
@pytest.mark.parametrize("others", ["Ring", "Sword"])
@pytest.mark.parametrize(
    "change", ["takes its place", "trade places", "timers tick", "far one goes"]
)
def test_a_namesake_far_down_a_long_list_gets_no_click_and_costs_none(flat, others, change):
    mine, far = ("Sword 2", "30 gold"), ("Sword 2", "50 gold")
    items = [mine, *((f"{others} {number}", "30 gold") for number in range(3, 60)), far]
    seconds, used = [9], []

    def build(ui):
        with ui.window("Bag", size=(500, 400)), ui.scroll():
            for item in items:
                with nullcontext() if flat else ui.row():
                    for text in (*item, f"{seconds[0]} s left"):
                        ui.label(text)
                    used.extend([item] * ui.button("Use"))

    driver = Driver(build)
    point = next(node for node in driver.ui.root.walk() if node.caption == "Use").rect.center
    driver.press(point)
    if change == "timers tick":
        seconds[0] = 8
    elif change == "trade places":
        items[0], items[-1] = far, mine
    elif items.pop() and change == "takes its place":
        items[0] = far
    driver.frame(2)
    driver.release(point)
    assert used == ([mine] if change in ("timers tick", "far one goes") else [])
