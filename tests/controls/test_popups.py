"""Dropdowns, context menus, tooltips and the other choices."""

import pygame
import pytest

import zui
from zui.testing import DEVICES, Driver, events

COLOURS = ["Red", "Green", "Blue"]


def chooser(call, value, options=COLOURS, where=(20, 20), **extra):
    state = {"value": value, "shown": True}

    def build(ui):
        with ui.window("W", pos=where, size=(260, 150), autofocus=True, closable=True) as window:
            captions = [] if call == "tabs" else ["Pick"]
            if state["shown"]:
                state["value"] = getattr(ui, call)(
                    *captions, state["value"], options, key="c", **extra
                )
            ui.button("Below")
        state["closing"] = state.get("closing") or window.close_requested

    driver = Driver(build)
    driver.state = state
    return driver


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("call", ["dropdown", "radio", "tabs"])
def test_each_device_chooses(call, device):
    driver = chooser(call, "Red")
    if call == "dropdown":
        driver.activate("c", device)
    driver.activate("Blue", device)
    assert (driver.state["value"], driver.leftovers if device != "mouse" else []) == ("Blue", [])


@pytest.mark.parametrize("call", ["dropdown", "radio", "tabs", "stepper"])
@pytest.mark.parametrize("options", [COLOURS, []])
def test_a_value_that_is_not_an_option_is_shown_and_returned(call, options):
    pictures = set()
    for value in ("Mauve", "Ochre"):
        driver = chooser(call, value, options)
        assert driver.state["value"] == value
        pictures.add(pygame.image.tobytes(driver.screen, "RGB"))
    assert len(pictures) == 2


def test_an_empty_dropdown_opens_empty_and_closes():
    driver = chooser("dropdown", None, [])
    driver.key("return", "down", "return", "escape")
    assert (driver.state["value"], driver.find("c").open) == (None, False)
    assert driver.ui.focused is driver.find("c")


@pytest.mark.parametrize("where", [(20, 20), (700, 520)])
def test_a_list_escapes_its_window_fits_the_screen_and_is_hit_first(where):
    driver = chooser("dropdown", 0, range(5000), where, format="Item {}".format)
    driver.key("return")
    row = driver.find("Item 5").parent
    assert driver.ui.root.rect.contains(row.window.rect)
    assert not driver.find("W").rect.contains(row.window.rect)
    driver.click(row)
    assert driver.state["value"] == 5


def test_back_closes_the_popup_before_the_window():
    driver = chooser("dropdown", "Red")
    driver.pad("a", "dpdown", "b")
    assert (driver.state["value"], driver.state["closing"]) == ("Red", False)
    driver.pad("b")
    assert driver.state["closing"]


def test_a_press_outside_closes_a_popup_and_does_nothing_else():
    driver = chooser("dropdown", "Red")
    driver.click("c")
    driver.click((700, 500))
    assert (driver.find("c").open, driver.leftovers) == (False, [])


def test_a_popup_closes_with_its_owner():
    driver = chooser("dropdown", "Red")
    driver.click("c")
    driver.state["shown"] = False
    driver.frame()
    assert "Blue" not in driver.texts() and driver.ui.focused.caption == "Below"


def test_a_stepper_steps_by_either_half_and_stops_or_wraps():
    driver = chooser("stepper", "Green")
    rect = driver.find("c").rect
    for _ in range(2):
        driver.tap((rect.right - 10, rect.centery))
    assert driver.state["value"] == "Blue"
    driver.click((rect.x + driver.find("c").body[0] + 10, rect.centery))
    assert driver.state["value"] == "Green"
    driver = chooser("stepper", "Red", wrap=True)
    driver.pad("dpleft")
    assert driver.state["value"] == "Blue"


def test_shoulder_buttons_switch_tabs_from_anywhere_in_the_window():
    driver = chooser("tabs", "Red")
    driver.ui.focus("Below")
    driver.pad("rightshoulder")
    assert driver.state["value"] == "Green"
    driver.pad("leftshoulder", "leftshoulder")
    assert driver.state["value"] == "Blue"


@pytest.fixture(params=["immediate", "retained"])
def item(request, fired):
    def build(ui):
        with ui.window(pos=(50, 50), autofocus=True):
            if ui.button("Sword"):
                fired.append("click")
            if (choice := ui.context_menu(["Equip", "Drop"])) is not None:
                fired.append(choice)
            if ui.button("Gem"):
                fired.append("click")
            with ui.tooltip():
                ui.label("Shiny")
                ui.progress(0.5)
            ui.button("Locked", enabled=False, tooltip="Too dear")
            ui.label("Note", tooltip="Small print")

    if request.param == "immediate":
        return Driver(build)
    driver = Driver()
    window = driver.ui.root.add(zui.Window(pos=(50, 50), autofocus=True))
    sword, gem = (
        window.add(zui.Button(name, callback=lambda _: fired.append("click")))
        for name in ("Sword", "Gem")
    )
    sword.add(zui.ContextMenu(["Equip", "Drop"], callback=lambda _, choice: fired.append(choice)))
    gem.add(zui.Tooltip()).add(zui.Label("Shiny"))
    window.add(zui.Button("Locked", enabled=False, tooltip="Too dear"))
    window.add(zui.Label("Note", tooltip="Small print"))
    driver.frame()
    return driver


@pytest.mark.parametrize("device", DEVICES)
def test_a_context_menu_opens_by_each_device_without_a_click(item, fired, device):
    for _ in range(2):
        {
            "mouse": lambda: item.click("Sword", 3),
            "touch": lambda: item.long_press("Sword"),
            "keyboard": lambda: item.key("menu"),
            "gamepad": lambda: item.pad("y"),
        }[device]()
        item.activate("Drop", device)
    assert fired == ["Drop", "Drop"] and "Equip" not in item.texts()


@pytest.mark.parametrize(
    ("owner", "tip"), [("Gem", "Shiny"), ("Locked", "Too dear"), ("Note", "Small print")]
)
def test_a_tooltip_shows_after_a_rest_and_goes_with_the_pointer(item, owner, tip):
    item.hover(owner)
    assert tip not in item.texts()
    item.wait(0.5)
    assert item.ui.root.rect.contains(item.find(tip).rect) and item.find(tip).active
    item.hover((700, 500))
    assert tip not in item.texts()


def test_a_tooltip_shows_on_focus(item):
    item.key("down")
    item.wait(0.5)
    assert "Shiny" in item.texts()


def test_a_long_press_shows_a_tooltip_and_does_not_click(item, fired):
    spot = item.point("Gem")
    item.send(events.finger(pygame.FINGERDOWN, spot))
    item.wait(0.6)
    assert "Shiny" in item.texts()
    item.play(events.finger(pygame.FINGERUP, spot))
    assert fired == [] and "Shiny" not in item.texts()


def test_a_slow_tap_on_a_plain_button_clicks_unless_context_clicks_are_read(fired):
    def build(ui):
        if ui.button("Plain"):
            fired.append("plain")
        if ui.button("Rich"):
            fired.append("rich")
        if ui.last.context_clicked:
            fired.append("context")

    driver = Driver(build)
    driver.long_press("Plain")
    driver.long_press("Rich")
    driver.click("Rich", 3)
    assert fired == ["plain", "context", "context"]


@pytest.mark.parametrize("device", DEVICES)
def test_a_section_folds_its_children_away(device):
    def build(ui):
        with ui.window(autofocus=True):
            with ui.section("More"):
                ui.button("Inside")
            ui.button("After")

    driver = Driver(build)
    closed = driver.find("After").rect.y
    assert "Inside" not in driver.texts()
    driver.activate("More", device)
    assert driver.find("After").rect.y > driver.find("Inside").rect.y >= closed
    driver.activate("More", device)
    assert driver.find("After").rect.y == closed


def test_a_tooltip_shows_through_a_layer_that_takes_no_input(driver):
    driver.ui.root.add(zui.Label("Gold", tooltip="For the shop"))
    driver.ui.root.add(zui.Column(pos=(0, 0), size="grow"))
    driver.frame()
    driver.hover("Gold")
    driver.wait(1)
    assert "For the shop" in driver.texts()
