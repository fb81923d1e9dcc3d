"""Focus, keys and pad."""

import pygame
import pytest

import zui
from zui.testing import Driver, events


def at(driver):
    return driver.ui.focused and driver.ui.focused.caption


@pytest.fixture
def state():
    return {"hidden": set(), "disabled": set(), "modal": False, "closed": False}


@pytest.fixture
def driver(fired, state):
    def button(ui, name, **options):
        shown = name not in state["hidden"]
        if shown and ui.button(name, key=name, enabled=name not in state["disabled"], **options):
            fired.append(name)
            state["modal"] = name == "Ask"

    def build(ui):
        if not state["closed"]:
            with ui.window("Left", pos=(0, 0), autofocus=True, closable=True) as window:
                with ui.grid(columns=3):
                    for name in "ABCDEFGH":
                        button(ui, name)
                with ui.row():
                    button(ui, "Ask")
                    button(ui, "More", repeat=True, shortcut=("ctrl+m", "pad:x"))
            state["closed"] = window.close_requested
        with ui.window("Right", pos=(400, 0)):
            button(ui, "X")
            button(ui, "Y")
        if state["modal"]:
            with ui.modal("Sure?") as modal, ui.row():
                button(ui, "Yes")
                button(ui, "No")
            state["modal"] &= not modal.close_requested

    return Driver(build)


def test_autofocus_takes_the_first_control_once(driver):
    assert at(driver) == "A"
    driver.ui.focus(None)
    driver.frame(2)
    assert at(driver) is None


def test_tab_goes_in_order_both_ways_and_skips_the_disabled(driver, state):
    state["disabled"].add("B")
    driver.frame()
    driver.key("tab")
    assert at(driver) == "C"
    driver.key("shift+tab", "shift+tab")
    assert at(driver) == "Y"


@pytest.mark.parametrize("device", ["keys", "d-pad", "stick"])
def test_directions_go_where_the_eye_expects(driver, device):
    route = [
        ("right", "B"), ("down", "E"), ("right", "F"), ("down", "H"), ("left", "G"),
        ("down", "Ask"), ("down", "Ask"), ("up", "G"), ("up", "D"), ("up", "A"), ("up", "A"),
        ("right", "B"), ("right", "C"), ("right", "X"), ("down", "Y"), ("left", "F"),
    ]  # fmt: skip
    for way, expected in route:
        if device == "stick":
            driver.stick(
                "leftx" if way in ("left", "right") else "lefty",
                1 if way in ("right", "down") else -1,
            )
        else:
            driver.key(way) if device == "keys" else driver.pad(f"dp{way}")
        assert at(driver) == expected
    assert driver.leftovers == []


def test_down_stays_in_its_column_and_skips_no_row():
    def build(ui):
        with ui.window(autofocus=True), ui.row(align_items="start"):
            with ui.column(size=(300, "fit"), gap=40):
                ui.button("Top")
                with ui.row(size=("grow", "fit"), justify="end"):
                    ui.button("Far right")
                ui.button("Bottom")
            with ui.column():
                for index in range(5):
                    ui.button(f"Side {index}")

    driver = Driver(build)
    for expected in ("Far right", "Bottom"):
        driver.key("down")
        assert at(driver) == expected


def test_confirm_acts_once_however_long_and_however_often_sdl_reports_it(driver, fired):
    driver.key("return", "space", seconds=1)
    driver.pad("a", seconds=1)
    assert fired == ["A"] * 3


def test_a_held_direction_moves_once_then_repeats_by_time_and_posts_nothing(driver):
    driver.send(events.axis("lefty", 1))
    driver.wait(0.35)
    assert at(driver) == "D"
    driver.wait(0.1)
    assert at(driver) == "G"
    assert pygame.event.get((pygame.KEYDOWN, pygame.USEREVENT)) == []


def test_a_stick_springing_back_or_pushed_diagonally_moves_once(driver):
    driver.play(events.axis("leftx", 1), events.axis("leftx", -0.6), events.axis("leftx", 0))
    assert at(driver) == "B"
    driver.wait(0.2)
    driver.play(events.axis("lefty", 0.8), events.axis("leftx", 0.6))
    assert at(driver) == "E"


def test_unplugging_ends_a_repeat(driver):
    driver.play(
        events.pad("dpdown", True), pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    )
    driver.wait(1)
    assert at(driver) == "D"


def test_a_repeat_resets_with_focus(driver, fired):
    driver.ui.focus("More")
    driver.send(events.key("return", True))
    driver.wait(0.5)
    assert fired == ["More"] * 3
    driver.ui.focus("A")
    driver.wait(1)
    assert fired == ["More"] * 3


@pytest.mark.parametrize("how", ["hidden", "disabled"])
def test_focus_moves_to_a_neighbour(driver, state, how):
    driver.ui.focus("E")
    driver.frame()
    state[how].add("E")
    driver.frame()
    assert at(driver) in ("F", "D", "B", "H")


def test_with_every_control_disabled_back_still_closes_the_window(driver, state):
    state["disabled"].update([*"ABCDEFGH", "Ask", "More"])
    driver.frame()
    driver.pad("b")
    assert state["closed"]


def test_the_ring_shows_from_the_start_and_then_only_under_keys_or_a_pad(driver):
    def picture():
        driver.wait(0.2)
        return pygame.image.tobytes(driver.screen.subsurface(driver.find("A").rect), "RGB")

    at_start = picture()
    driver.hover((700, 400))
    plain = picture()
    driver.key("up")
    assert picture() == at_start
    assert (driver.ui.device, picture() != plain) == ("keyboard", True)
    driver.pad("dpup")
    assert (driver.ui.device, picture() != plain) == ("gamepad", True)
    driver.hover((700, 500))
    assert (driver.ui.device, picture()) == ("mouse", plain)


def test_keys_that_the_ui_has_no_use_for_reach_the_game_and_its_actions(driver):
    actions = driver.ui.actions
    actions.bind("jump", "key:space", "key:j")
    driver.play(events.key("space", True))
    assert not actions.held("jump")
    driver.send(events.key("j", True))
    driver.frame()
    assert actions.pressed("jump") and len(driver.leftovers) == 1


def test_the_game_gets_the_release_of_what_it_saw_pressed(driver, state):
    driver.ui.focus(None)
    driver.play(events.key("right", True), events.axis("leftx", 1))
    state["modal"] = True
    driver.wait(1)
    driver.play(events.key("right", False), events.axis("leftx", 0))
    assert (len(driver.leftovers), at(driver)) == (6, "Yes")
    assert driver.ui.actions.vector() == (0, 0)


def test_a_modal_traps_focus_blocks_keys_and_gives_focus_back(driver, fired):
    driver.ui.focus("Ask")
    driver.key("return", seconds=1)
    assert (fired, at(driver)) == (["Ask"], "Yes")
    driver.key("tab", "tab", "left", "up", "f6", "q", "ctrl+m")
    driver.pad("start")
    driver.ui.focus("A")
    assert (fired, at(driver), driver.leftovers) == (["Ask"], "Yes", [])
    driver.key("escape")
    assert at(driver) == "Ask"


def test_focus_returns_to_a_neighbour_if_the_opener_was_disabled_meanwhile(driver, state):
    driver.activate("Ask", "gamepad")
    state["disabled"].add("Ask")
    driver.pad("a")
    assert at(driver) in ("More", "G")


def test_focus_goes_back_to_nothing_when_the_window_that_took_it_goes(driver):
    driver.key("escape")
    assert (at(driver), driver.ui.wants_keys) == (None, False)


def test_f6_and_select_move_among_windows(driver):
    driver.key("f6")
    assert at(driver) == "X"
    driver.pad("back")
    assert at(driver) == "A"


def test_a_click_moves_focus_only_within_the_window_that_has_it(driver):
    driver.click("E")
    driver.click("X")
    assert at(driver) == "E"


def test_shortcuts_need_no_focus_but_an_enabled_button(driver, fired, state):
    driver.ui.focus(None)
    driver.key("ctrl+m")
    driver.pad("x")
    assert (fired, driver.leftovers) == (["More", "More"], [])
    driver.key("m")
    state["disabled"].add("More")
    driver.frame()
    driver.key("ctrl+m")
    assert (len(fired), len(driver.leftovers)) == (2, 4)


def test_navigation_follows_rebound_actions(driver, fired):
    driver.ui.actions.bind("confirm", "key:z")
    driver.key("z")
    assert fired == ["A"]


def test_run_has_focus_on_and_stops_when_closed(fired):
    def build(ui):
        if ui.button("Go"):
            fired.append(1)
            pygame.event.post(pygame.Event(pygame.QUIT))
        elif ui.focused:
            pygame.event.post(events.key("return", True))

    zui.run(build, frames=20)
    assert fired[0] == 1


@pytest.mark.parametrize("before", [False, True])
def test_run_leaves_keep_focus_as_it_found_it(before, fired):
    ui = zui.UI()
    ui.keep_focus = before
    zui.run(lambda ui: fired.append(ui.keep_focus), ui=ui, frames=1)
    assert fired == [True] and ui.keep_focus is before
    with pytest.raises(ZeroDivisionError):
        zui.run(lambda ui: 1 / 0, ui=ui, frames=1)
    assert ui.keep_focus is before


def test_a_modal_that_replaces_another_starts_on_its_own_first_control():
    questions = ["Delete the save?", "Are you sure?"]

    def build(ui):
        with ui.modal(questions[0]):
            ui.button("No")
            if ui.button("Yes"):
                del questions[0]

    driver = Driver(build)
    driver.key("down")
    assert driver.ui.focused.caption == "Yes"
    driver.key("return")
    driver.frame()
    assert driver.ui.focused.window.caption == "Are you sure?"
    assert driver.ui.focused.caption == "No"
