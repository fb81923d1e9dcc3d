"""Multiple selection, read-only fields, and dropdowns and tabs that have little room."""

from types import SimpleNamespace

import pygame
import pytest

import zui
from zui.input import clipboard
from zui.testing import DEVICES, Driver

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed"]


def holding(value, call):
    state = SimpleNamespace(value=value)

    def build(ui):
        with ui.panel(size=(400, 400), autofocus=True):
            state.value = call(ui, state.value)

    return Driver(build), state


def marked(driver):
    rows = (node for node in driver.ui.root.walk() if isinstance(node, zui.ListRow))
    return [str(row.caption) for row in rows if "selected" in row.state()]


def listed(ui, _):
    with ui.list_view(len(NAMES), multiple=True) as view:
        for index in view:
            ui.label(NAMES[index])
    return [NAMES[index] for index in view.selection]


def table(items):
    column = zui.TableColumn("Name", lambda item: item if isinstance(item, str) else item[0])
    return lambda ui, value: ui.table(value, items(), [column], multiple=True)


CALLS = {
    "list": listed,
    "table": table(lambda: NAMES),
    "tree": lambda ui, value: ui.tree_view(value, NAMES, multiple=True),
    "dropdown": lambda ui, value: ui.dropdown("Crew", value, NAMES, multiple=True),
}


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("kind", CALLS)
def test_each_device_selects_several(kind, device):
    driver, state = holding([], CALLS[kind])
    for name in ["Crew"] * (kind == "dropdown") + ["Bo", "Di", "Ed", "Di"]:
        driver.activate(name, device)
    assert list(state.value) == ([("Bo",), ("Ed",)] if kind == "tree" else ["Bo", "Ed"])
    driver.check_cache()


@pytest.mark.parametrize("kind", ["list", "table"])
def test_shift_takes_in_a_range(kind, monkeypatch):
    driver, state = holding([], CALLS[kind])
    driver.click("Ada")
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LSHIFT)
    driver.click("Cy")
    assert state.value == NAMES[:3]
    driver.key("down")
    assert state.value == NAMES[:4]


def test_a_selection_stays_with_its_items():
    names, age = NAMES.copy(), SimpleNamespace(years=1)
    driver, state = holding([], table(lambda: [[name, age.years] for name in names]))
    driver.click("Bo")
    driver.click("Di")
    names[:], age.years = ["Al", "Di", "Ada", "Bo"], 2
    driver.frame(2)
    assert marked(driver) == ["Di", "Bo"]
    driver.click("Name")
    assert marked(driver) == ["Bo", "Di"]
    driver.click("Bo")
    assert [row[0] for row in state.value] == ["Di"]


def test_the_value_keeps_its_kind_and_may_change_in_place():
    names = NAMES.copy()
    driver, state = holding({"Cy"}, table(lambda: names))
    state.value.add("Ada")
    names.reverse()
    driver.frame()
    assert marked(driver) == ["Cy", "Ada"]
    names.remove("Cy")  # as a search box would
    driver.frame()
    driver.click("Ed")
    assert state.value == {"Ada", "Cy", "Ed"}


@pytest.mark.parametrize("kind", ["table", "dropdown"])
def test_a_single_value_is_refused_with_the_cure(kind):
    with pytest.raises(ValueError, match=r"such as \['Bo'\]"):
        holding("Bo", CALLS[kind])


def test_a_dropdown_names_its_choices_or_its_placeholder():
    driver, state = holding(
        [], lambda ui, value: ui.dropdown("Crew", value, NAMES, multiple=True, placeholder="Nobody")
    )
    assert zui.describe(driver.find("Crew")).value == "Nobody"
    state.value += ["Bo", "[b]Ed"]
    driver.frame()
    assert zui.describe(driver.find("Crew")).value == "Bo, [b]Ed"


def test_a_dropdowns_list_fits_its_options_and_the_screen():
    options = ["Off", "Borderless window on the second screen", "Far too long " * 20]
    for count, fits in ((2, True), (3, False)):
        driver = Driver(lambda ui, n=count: ui.dropdown("", "Off", options[:n], size=90, key="k"))
        driver.click("k")
        label = driver.find(options[count - 1])
        assert (label.typeset(label.appearance).width <= label.width) == fits
        assert driver.ui.root.rect.contains(label.window.rect)


@pytest.mark.parametrize("call", ["text_input", "text_area", "number_input"])
def test_read_only_text_can_be_copied_but_not_changed(call, monkeypatch):
    copied, value = [], 1234 if call == "number_input" else "1234"
    monkeypatch.setattr(clipboard, "write", lambda text: copied.append(text) or True)
    monkeypatch.setattr(clipboard, "read", lambda: "9")
    driver, state = holding(value, lambda ui, v: getattr(ui, call)("Seed", v, read_only=True))
    driver.click("Seed")
    driver.key("ctrl+a", "ctrl+c", "ctrl+x", "backspace", "ctrl+v", "return", "pageup")
    driver.type("7")
    driver.tap("Seed")
    driver.pad("a", "dpright")
    assert (state.value, copied) == (value, ["1234"])
    assert driver.find("Seed").screen_keyboard is None


PAGES = [f"Chapter {letter}" for letter in "ABCDEFGHIJKL"]


@pytest.mark.parametrize("device", DEVICES)
def test_tabs_scroll_and_keep_their_captions_whole(device):
    driver, state = holding(PAGES[0], lambda ui, value: ui.tabs(value, PAGES))
    driver.activate(PAGES[-1], device)
    tab = driver.find(PAGES[-1])
    assert state.value == PAGES[-1]
    assert tab.content[2] >= tab.typeset(tab.appearance).width
    assert tab.rect.right <= 414
    state.value = PAGES[0]
    driver.frame()
    assert driver.find(PAGES[0]).rect.left >= 14
    driver.check_cache()


def test_tabs_have_arrows_only_while_they_need_them():
    driver = Driver(lambda ui: ui.tabs(PAGES[0], PAGES[:5], size=("grow", "fit"), key="bar"))
    tab, bar = driver.find(PAGES[4]), driver.find("bar")
    place = tab.rect
    driver.ui.focus(PAGES[0])
    driver.resize((300, 200))
    assert driver.ui.focused is driver.find(PAGES[0])
    before = tab.rect.x
    driver.click((bar.rect.right - 10, bar.rect.centery))
    assert tab.rect.x < before - 100
    driver.resize((800, 600))
    assert (tab.rect, len(bar.children)) == (place, 5)
    driver.check_cache()


def test_a_stepper_may_go_over_a_range_too_long_to_search():
    driver = Driver(lambda ui: ui.stepper("Seed", 5, range(10**15), key="seed"))
    assert driver.find("seed").index() == 5
