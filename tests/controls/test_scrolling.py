"""Scroll areas, the virtual list and the log."""

from collections import deque

import pygame
import pytest
from pygame import FINGERDOWN, FINGERUP

import zui
from zui.testing import Driver, events


@pytest.fixture
def area(fired):
    def build(ui):
        with ui.window(pos=(0, 0), autofocus=True), ui.scroll(key="area", size=(200, 200), gap=0):
            for index in range(30):
                if ui.button(f"B{index}", size=("grow", 40)):
                    fired.append(index)

    return Driver(build)


def test_the_wheel_moves_once_a_notch_anywhere_in_the_view(area):
    view = area.find("area")
    area.wheel("B1", -1)
    notch = view.scroll
    area.wheel((view.rect.right - 3, view.rect.y + 5), -2)
    assert view.scroll == 3 * notch > 0
    area.wheel(view, -99)
    assert (view.scroll, area.leftovers) == (1000, [])


def test_what_is_clipped_is_neither_drawn_nor_hit(area, fired):
    below = area.find("B6").rect.center
    assert area.screen.get_at(below) == pygame.Color(*area.ui.stylesheet.color("background"))
    area.click(below)
    assert fired == []


def test_dragging_the_bar_reaches_both_ends(area):
    view = area.find("area")
    area.drag((view.rect.right - 4, view.rect.y + 10), by=(0, 400))
    assert view.scroll == 1000
    area.drag((view.rect.right - 4, view.rect.bottom - 10), by=(0, -400))
    assert view.scroll == 0


def test_a_swipe_on_a_button_scrolls_with_the_finger_and_does_not_click(area, fired):
    area.swipe("B3", (0, -30), fling=False)
    area.wait(0.5)
    assert (area.find("area").scroll, fired) == (pytest.approx(30, abs=1), [])


def test_a_fling_goes_on_slows_and_stops_under_a_finger_without_a_click(area, fired):
    view = area.find("area")
    area.swipe("B4", (0, -150))
    start = view.scroll
    area.frame(5)
    assert view.scroll > start > 150
    area.tap(view)
    stopped = view.scroll
    area.wait(0.5)
    assert (view.scroll, fired) == (stopped, [])


def test_focus_scrolls_into_view_but_does_not_fight_the_wheel(area):
    view = area.find("area")
    area.key(*["down"] * 9)
    assert view.rect.contains(area.find("B9").rect)
    area.wheel(view, 99)
    area.frame(5)
    assert view.scroll == 0


def test_page_keys_and_the_right_stick_scroll(area):
    view = area.find("area")
    area.stick("righty", 1, seconds=0.25)
    assert view.scroll > 100
    area.key("end")
    assert view.scroll == 1000
    area.key("pageup")
    assert 800 <= view.scroll < 1000


def test_keys_scroll_an_area_that_has_no_controls():
    def build(ui):
        with ui.window(autofocus=True), ui.scroll(key="area", size=(200, 100)):
            ui.label("line\n" * 40)

    driver = Driver(build)
    driver.pad("dpdown")
    assert driver.find("area").scroll > 0


@pytest.mark.parametrize("device", ["wheel", "finger"])
def test_nested_areas_hand_over_at_their_ends(device):
    def build(ui):
        with ui.scroll(key="outer", pos=(0, 0), size=(300, 300)):
            with ui.scroll(key="inner", size=(200, 200)):
                ui.spacer(230)
            ui.spacer(900)

    driver = Driver(build)
    if device == "wheel":
        driver.wheel((50, 50), -1)
        assert driver.find("outer").scroll == 0
        driver.wheel((50, 50), -1)
    else:
        driver.swipe((50, 150), (0, -90), fling=False)
    assert (driver.find("inner").scroll, driver.find("outer").scroll) == (30, pytest.approx(60))


def test_a_swipe_over_a_slider_scrolls_unless_it_goes_along_it():
    value = [5]

    def build(ui):
        with ui.scroll(key="area", size=(300, 200)):
            ui.spacer(100)
            value[0] = ui.slider("", value[0], 0, 10, key="s")
            ui.spacer(500)

    driver = Driver(build)
    rect = driver.find("s").rect
    driver.swipe((rect.x + 10, rect.centery), (0, -60), fling=False)
    assert value == [5] and driver.find("area").scroll > 0
    driver.swipe("s", (200, 0))
    assert value == [10]


def test_a_horizontal_area_scrolls_sideways():
    def build(ui):
        with ui.scroll(key="area", horizontal=True, size=(200, 80), autofocus=True), ui.row():
            for index in range(12):
                ui.button(f"B{index}")

    driver = Driver(build)
    driver.key(*["right"] * 11)
    assert driver.find("area").rect.contains(driver.find("B11").rect)


@pytest.fixture
def listing(fired):
    state = {"count": 1_000_000, "buttons": False, "built": []}

    def build(ui):
        with ui.window(pos=(0, 0), autofocus=True):
            with ui.list_view(state["count"], row_height=20, key="list", size=(240, 200)) as view:
                state["built"] = []
                for index in view:
                    state["built"].append(index)
                    ui.label(f"Row {index}")
                    for name in ("Use", "Drop") * state["buttons"]:
                        if ui.button(name, size=(60, 18)):
                            fired.append((name, index))
            if view.activated is not None:
                fired.append(view.activated)
            ui.button("After")

    driver = Driver(build)
    driver.state, driver.view = state, driver.find("list")
    return driver


@pytest.mark.parametrize("scroll", [0, 7, 5000, 19_999_800])
def test_a_list_builds_the_visible_rows_and_little_else(listing, scroll):
    listing.ui.focus(None)
    listing.view.scroll = scroll
    listing.frame()
    first, last = scroll // 20, (scroll + 199) // 20
    assert (
        set(range(first, last + 1))
        <= set(listing.state["built"])
        <= set(range(first - 1, last + 2))
    )
    assert listing.find(f"Row {first}").parent.rect.y == listing.view.rect.y - scroll % 20
    listing.check_cache()


def test_a_click_selects_and_activates_a_row(listing, fired):
    listing.click("Row 3")
    assert (listing.view.selected, fired) == (3, [3])


def test_focus_walks_through_rows_that_are_not_built_yet(listing, fired):
    for _ in range(40):
        listing.send(events.key("down", True), events.key("down", False))
    listing.key("return", "end", "return", "home", "pagedown")
    assert fired == [40, 999_999] and listing.view.selected == 9
    listing.key("tab")
    assert listing.ui.focused.caption == "After"


def test_focus_keeps_its_column_down_rows_of_buttons(listing, fired):
    listing.state["buttons"] = True
    listing.frame()
    listing.pad("dpright", *["dpdown"] * 15, "a")
    assert fired == [("Drop", 15)]


def test_the_focused_row_survives_being_scrolled_away(listing):
    listing.key("down")
    listing.wheel("list", -50)
    listing.key("down")
    assert (listing.view.selected, listing.view.scroll <= 40) == (2, True)


@pytest.mark.parametrize("count", [50, 4, 0])
def test_a_list_that_shrinks_shows_its_new_end_at_once(listing, count):
    listing.key("end")
    listing.state["count"] = count
    listing.frame()
    assert listing.view.scroll == max(count * 20 - 200, 0)
    assert set(range(max(count - 10, 0), count)) <= set(listing.state["built"]) <= set(range(count))
    assert listing.ui.focused is not None
    listing.check_cache()


def test_a_retained_list_builds_rows_as_they_come_into_view(driver, fired):
    view = driver.ui.root.add(
        zui.ListView(
            500,
            row_height=20,
            size=(200, 100),
            build=lambda row, index: row.add(zui.Label(f"Row {index}")),
            callback=lambda _, index: fired.append(index),
        )
    )
    driver.frame()
    view.scroll = 4000
    driver.frame()
    driver.click("Row 202")
    assert fired == [202] and len(driver.texts()) <= 8


def shown_lines(driver):
    log = driver.find("log")
    lines = [node for node in log.children if node.caption and log.rect.contains(node.rect)]
    return [node.caption for node in sorted(lines, key=lambda node: node.rect.y)]


@pytest.mark.parametrize("lines", [[], deque(maxlen=60)])
@pytest.mark.parametrize("retained", [False, True])
def test_a_log_follows_its_end_unless_scrolled_back(lines, retained):
    lines = lines.copy()
    options = {"key": "log", "size": (300, 120)}
    driver = Driver(None if retained else lambda ui: ui.log(lines, **options))
    if retained:
        driver.ui.root.add(zui.Log(lines, **options))

    def add(numbers):
        for number in numbers:
            lines.append(f"line {number}")
            driver.frame()

    add(range(3))
    assert shown_lines(driver) == ["line 0", "line 1", "line 2"]
    add(range(3, 100))
    assert shown_lines(driver)[-1] == "line 99"
    driver.wheel("log", 3)
    reading = shown_lines(driver)
    add(range(100, 110))
    assert shown_lines(driver) == reading and "line 99" not in reading
    driver.wheel("log", -99)
    add([110])
    assert shown_lines(driver)[-1] == "line 110"
    driver.wheel("log", 999)
    assert shown_lines(driver)[0] == lines[0]
    lines.clear()
    driver.frame()
    assert shown_lines(driver) == []
    driver.check_cache()


def test_a_log_wraps_long_lines_and_shows_an_edited_one():
    lines = ["short"] * 50 + ["a long line " * 9, "Loading 1%"]
    driver = Driver(lambda ui: ui.log(lines, key="log", size=(300, 200)))
    lines[-1] = "Loading 2%"
    driver.frame()
    assert shown_lines(driver)[-2:] == lines[-2:]
    assert driver.find(lines[-2]).rect.height >= 3 * driver.find(lines[-1]).rect.height


def test_a_tap_in_a_scroll_area_still_clicks(area, fired):
    spot = area.point("B2")
    area.play(events.finger(FINGERDOWN, spot), events.finger(FINGERUP, (spot[0] + 3, spot[1] + 5)))
    assert fired == [2]
