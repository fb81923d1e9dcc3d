"""Immediate calls find their nodes again, and a click never goes to the wrong one."""

import pygame
import pytest

import zui
from zui.testing import Driver, events


@pytest.fixture
def menu(fired):
    """A column of unkeyed buttons, whose captions a test changes."""
    captions = []

    def build(ui):
        with ui.window("Menu", pos=(0, 0), autofocus=True):
            for index, caption in enumerate(list(captions)):
                if ui.button(caption, size=(200, 30)):
                    fired.append((index, caption))

    driver = Driver(build)

    def show(*new):
        captions[:] = new
        driver.frame()

    driver.show, driver.captions = show, captions
    return driver


def button_at(driver, index):
    return [node for node in driver.ui.root.walk() if isinstance(node, zui.Button)][index]


@pytest.mark.parametrize("caption", ["Same", "", "\x01"])
def test_equal_blank_and_sprite_only_captions_work(menu, fired, caption):
    menu.show(caption, caption, caption)
    menu.click(button_at(menu, 1))
    assert fired == [(1, caption)]


def test_a_caption_whose_numbers_keep_changing_keeps_its_click(menu, fired):
    menu.show("Skip 10")
    spot = button_at(menu, 0).rect.center
    menu.send(events.mouse(spot, True))
    menu.show("Skip 9")
    menu.send(events.mouse(spot, False))
    for left in (8, 7, 6):
        menu.show(f"Skip {left}")
    assert len(fired) == 1


def test_another_word_keeps_focus_but_not_a_press(menu, fired):
    menu.show("Play", "Quit")
    menu.ui.focus("Play")
    menu.press("Play")
    menu.show("Pause", "Quit")
    menu.release("Pause")
    assert fired == []
    assert menu.ui.focused.caption == "Pause"


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize(
    ("before", "after", "allowed"),
    [
        (["A", "B"], ["New", "A", "B"], ["A"]),
        (["A", "B"], ["B"], []),
        (["A", "B"], ["B", "A"], ["A"]),
        (["A", "B"], ["C", "B"], []),
        (["Slot 1", "Slot 2"], ["Slot 0", "Slot 1", "Slot 2"], ["Slot 1"]),
        (["Slot 1", "Slot 2"], ["Slot 2"], []),
        (["Slot 1"], ["Slot 2", "Slot 3"], []),
    ],
)
def test_a_widget_that_comes_or_goes_never_takes_anothers_click(
    menu, fired, before, after, allowed, released
):
    menu.show(*before)
    spot = button_at(menu, 0).rect.center
    menu.send(events.mouse(spot, True))
    if released:
        menu.send(events.mouse(spot, False))
    menu.show(*after)
    if not released:
        menu.send(events.mouse(spot, False))
    menu.frame(3)
    assert [caption for _, caption in fired] == (allowed if released else [])


def test_focus_follows_its_button_when_one_is_put_before_it(menu):
    menu.show("A", "B")
    menu.ui.focus("A")
    menu.show("New", "A", "B")
    assert menu.ui.focused.caption == "A"


def test_a_second_click_on_a_row_that_went_does_not_buy_the_next(fired):
    names = ["Sword", "Shield", "Boots"]

    def build(ui):
        for name in list(names):
            with ui.row():
                ui.label(name, size=(80, 20))
                if ui.button("Buy"):
                    fired.append(name)
                    names.remove(name)

    driver = Driver(build)
    spot = button_at(driver, 0).rect.center
    driver.send(*(events.mouse(spot, down) for down in (True, False, True, False)))
    driver.frame(4)
    assert fired == ["Sword"]


def test_a_keyed_widget_always_keeps_its_click(fired):
    caption = ["One"]
    driver = Driver(lambda ui: ui.button(caption[0], key="k", size=(99, 30)) and fired.append(1))
    driver.press("k")
    caption[0] = "Quite another"
    driver.release("k")
    assert fired == [1]


def test_three_fast_clicks_with_gold_for_two_buy_two():
    gold = [20]

    def build(ui):
        if ui.button("Buy", enabled=gold[0] >= 10):
            gold[0] -= 10

    driver = Driver(build)
    spot = driver.point("Buy")
    driver.send(*(events.mouse(spot, down) for down in (True, False) * 3))
    driver.frame(5)
    assert gold == [0]
    gold[0] = 50
    driver.frame(3)
    assert gold == [50]


def test_the_callers_value_wins():
    driver = Driver(lambda ui: ui.checkbox("Locked", False))
    driver.click("Locked")
    assert driver.find("Locked").value is False


def test_an_option_that_is_left_out_returns_to_its_default():
    options = {"enabled": False, "size": (300, 50), "style": "danger"}
    driver = Driver(lambda ui: ui.button("A", **options))
    node = driver.find("A")
    options.clear()
    driver.frame()
    assert driver.find("A") is node
    assert (node.enabled, node.size, node.style) == (True, ("fit", "fit"), None)


def test_a_value_that_is_changed_in_place_is_noticed():
    pos = pygame.Vector2(10, 10)
    driver = Driver(lambda ui: ui.label("Name", pos=pos))
    pos.x = 90
    driver.frame()
    assert driver.find("Name").rect.topleft == (90, 10)


def test_a_windows_pos_applies_when_it_changes_and_a_keyed_one_remembers_its_place():
    state = {"pos": (50, 50), "open": True}

    def build(ui):
        if state["open"]:
            ui.window("W", key="w", pos=state["pos"], size=(200, 100))

    driver = Driver(build)
    driver.drag("w", by=(30, 40))
    for state["open"] in (False, True):
        driver.frame()
    assert driver.find("w").rect.topleft == (80, 90)
    state["pos"] = (5, 6)
    driver.frame()
    assert driver.find("w").rect.topleft == (5, 6)


def test_a_window_keeps_its_place_and_focus_when_retitled_or_another_comes_first():
    titles = ["Bag"]

    def build(ui):
        for title in titles:
            with ui.window(title, pos=(50, 50), size=(200, 150)):
                ui.button("One")
                ui.button("Two")

    driver = Driver(build)
    driver.drag("Bag", by=(300, 40))
    driver.ui.focus("Two")
    for titles[:] in (["Bag (full)"], ["Map", "Bag (full)"]):
        driver.frame()
        window = driver.find("Bag (full)")
        assert window.rect.topleft == (350, 90)
        assert driver.ui.focused.caption == "Two" and driver.ui.focused.window is window


def test_the_two_styles_mix(fired):
    kept, showing = zui.Checkbox("Kept"), [True]
    driver = Driver()
    holder = driver.ui.root.add(zui.Window("Holder", pos=(300, 0)))

    def build(ui):
        if showing:
            with ui.window("Immediate", pos=(0, 0)):
                ui.mount(kept)
            with ui.inside(holder):
                if ui.button("Inner"):
                    fired.append(1)

    driver.build = build
    driver.frame()
    driver.click("Kept")
    driver.click("Inner")
    showing.clear()
    driver.frame()
    assert (fired, driver.texts()) == ([1], ["Holder"])
    showing.append(True)
    driver.frame()
    assert driver.find("Kept").value is True


def test_an_exception_prunes_nothing_and_the_next_frame_works(fired):
    broken = []

    def build(ui):
        with ui.window("W"), ui.list_view(3) as view:
            for index in view:
                if broken:
                    raise KeyError
                if ui.button(f"Row {index}"):
                    fired.append(index)

    driver = Driver(build)
    row = driver.find("Row 2")
    broken.append(True)
    with pytest.raises(KeyError):
        driver.frame()
    assert driver.find("Row 2") is row
    broken.clear()
    driver.click("Row 2")
    assert fired == [2]


NAN = float("nan")


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda ui: ui.button("A", enabeld=True), TypeError, "Did you mean 'enabled'"),
        (lambda ui: ui.button("A", align="centre"), ValueError, "Did you mean 'center'"),
        (lambda ui: ui.button("A", style="dangre"), ValueError, "danger"),
        (lambda ui: ui.button("A", pos=(NAN, 0)), ValueError, "finite number"),
        (lambda ui: ui.button("A", size=(NAN, 0)), ValueError, "finite number"),
        (lambda ui: ui.button("A", size=("fill", 9)), ValueError, '"grow"'),
        (lambda ui: ui.button("A", key=[1]), ValueError, "string, a number or a tuple"),
        (lambda ui: ui.button("A", shortcut="ctrl+spcae"), ValueError, "space"),
        (lambda ui: ui.button("\x01", caption_ext="coin"), ValueError, "'coin'"),
        (lambda ui: ui.button("\x01", caption_ext="coin", size=(9, 9)), ValueError, "'coin'"),
        (lambda ui: [ui.button("A", key=1), ui.label("B", key=1)], ValueError, "Duplicate key 1"),
        (lambda ui: ui.slider("S", NAN, 0, 1), ValueError, "finite number"),
        (lambda ui: ui.slider("S", 0, 5, 1), ValueError, "Swap"),
        (lambda ui: ui.slider("S", 0, 0, 1, step=0), ValueError, "above 0"),
        (lambda ui: ui.progress(NAN), ValueError, "finite number"),
        (lambda ui: ui.grid(columns=0), ValueError, "from 1"),
        (lambda ui: ui.image(7), ValueError, "Surface"),
        (lambda ui: ui.frame(0).__enter__(), RuntimeError, "already open"),
        (lambda ui: ui.frame(NAN), ValueError, "finite number"),
    ],
)
def test_a_bad_call_says_how_to_fix_it_each_time_and_the_next_frame_works(
    fired, call, error, words
):
    def good(ui):
        if ui.button("A"):
            fired.append(1)

    driver = Driver(good)
    for _ in range(2):
        with pytest.raises(error, match=words), driver.ui.frame(0):
            call(driver.ui)
        driver.ui.draw(driver.screen)
    driver.frame()
    driver.click("A")
    assert fired == [1]


def test_a_call_outside_a_frame_says_so():
    with pytest.raises(RuntimeError, match=r"with ui\.frame"):
        zui.UI().button("A")


def test_nesting_past_the_limit_is_refused():
    node = zui.UI().root
    with pytest.raises(ValueError, match="at most 100 deep"):
        for _ in range(101):
            node = node.add(zui.Column())


def test_find_prefers_keys_then_controls_and_names_the_candidates():
    def build(ui):
        ui.label("Go")
        ui.button("Go")
        ui.button("Twin")
        ui.button("Twin")
        ui.button("Hidden", visible=False)
        ui.label("Keyed", key="Stop")
        ui.button("Stop")

    ui = Driver(build).ui
    assert isinstance(ui.find("Go"), zui.Button)
    assert ui.find("Stop").caption == "Keyed"
    with pytest.raises(LookupError, match="matches 2 nodes"):
        ui.find("Twin")
    with pytest.raises(LookupError, match="Twin"):
        ui.find("Hidden")


def test_a_keyed_area_is_still_scrolled_when_its_keyed_window_comes_back():
    def build(ui):
        with ui.window(key="journal", size=(200, 200)), ui.scroll(key="quests"):
            for number in range(30):
                ui.label(number)

    driver = Driver(build)
    driver.wheel("quests", -2)
    before = driver.find("quests").scroll
    driver.build = None
    driver.frame()
    driver.build = build
    driver.frame()
    assert driver.find("quests").scroll == before > 0
