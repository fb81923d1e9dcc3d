"""Widgets that watch the program's data let the UI sleep, and wake it when the data changes."""

import pytest

import zui
from zui.testing import Driver

BOX = {"size": (200, 120)}
WATCHERS = {
    "log": lambda words: zui.Log(words, **BOX),
    "table": lambda words: zui.Table(words, columns=[zui.TableColumn("Word", str)], **BOX),
    "tree": lambda words: zui.TreeView(items=words, **BOX),
}


@pytest.mark.parametrize("name", WATCHERS)
@pytest.mark.parametrize("hidden_first", [False, True])
def test_a_retained_view_sleeps_until_its_list_changes(name, hidden_first):
    driver, words = Driver(), ["Axe"]
    view = driver.ui.root.add(WATCHERS[name](words))
    for view.visible in (not hidden_first, True):
        driver.wait(0.5)
    assert not driver.ui.needs_redraw
    words.append("Bow")
    assert driver.ui.needs_redraw
    driver.frame()
    assert "Bow" in driver.texts()


def test_a_canvas_sleeps_until_its_kept_surface_is_drawn_on():
    surfaces = []
    driver = Driver(lambda ui: surfaces.append(ui.canvas((40, 40), pos=(0, 0))))
    driver.frame(2)
    assert not driver.ui.needs_redraw
    surfaces[0].fill("red")
    assert driver.ui.needs_redraw
    assert driver.ui.draw(driver.screen) and driver.screen.get_at((9, 9)) == (255, 0, 0)
    assert not driver.ui.needs_redraw


def test_an_open_dropdown_sleeps():
    driver = Driver(lambda ui: ui.dropdown("Level", "Easy", ["Easy", "Hard"]))
    driver.click("Level")
    driver.wait(1)
    assert "Hard" in driver.texts() and not driver.ui.needs_redraw
