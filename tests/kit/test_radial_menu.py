"""The radial menu."""

from math import cos, radians, sin

import pytest

import zui_widgets as kit
from zui.testing import Driver, events

WAYS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]


class Wheel:
    def __init__(self, entries=WAYS, showing=True, **options):
        self.entries, self.showing, self.options, self.answers = entries, showing, options, []
        self.driver = Driver()
        self.ui = self.driver.ui
        self.ui.actions.bind("wheel", "key:q", "pad:lefttrigger", "pad:leftshoulder", "mouse:right")
        self.driver.build = self.build
        self.driver.frame(2)

    def build(self, ui):
        self.showing |= ui.actions.pressed("wheel")
        if self.showing:
            self.menu = kit.radial_menu(ui, self.entries, "Go", **self.options)
            if self.menu.close_requested:
                self.showing = False
                self.answers.append(self.menu.chosen)

    def lean(self, bearing, stick="left", push=1):
        x, y = push * sin(radians(bearing)), -push * cos(radians(bearing))
        self.driver.play([*events.axis(f"{stick}x", x), *events.axis(f"{stick}y", y)])


def at(bearing, distance=120):
    return 400 + distance * sin(radians(bearing)), 300 - distance * cos(radians(bearing))


@pytest.mark.parametrize("device", ["mouse", "touch", "left", "right"])
def test_a_pointer_or_a_stick_chooses_by_direction(device):
    wheel = Wheel()
    for index in range(8):
        wheel.showing, bearing = True, index * 45 + 15
        wheel.driver.frame(2)
        if device in ("mouse", "touch"):
            (wheel.driver.click if device == "mouse" else wheel.driver.tap)(at(bearing))
        else:
            wheel.lean(bearing, device)
            wheel.lean(bearing, device, 0)  # the choice outlasts the stick's springing back
            wheel.driver.pad("a")
    assert wheel.answers == WAYS


def test_a_finger_may_slide_from_the_hub_to_an_entry():
    wheel = Wheel()
    wheel.driver.swipe(at(0, 0), to=at(270))
    assert wheel.answers == ["W"] and not wheel.driver.leftovers


@pytest.mark.parametrize(
    ("keys", "chosen"),
    [
        ("left", "W"),
        ("up right", "NE"),
        ("up right right right", "E"),
        ("up down", "S"),
        ("tab tab", "NE"),
        ("shift+tab", "NW"),
    ],
)
def test_keys_step_towards_their_direction(keys, chosen):
    wheel = Wheel()
    wheel.driver.key(*keys.split(), "return")
    assert wheel.answers == [chosen]


@pytest.mark.parametrize("count", [1, 2, 3, 5, 7, 12, 16])
def test_the_d_pad_alone_reaches_every_entry(count):
    wheel, seen = Wheel([f"Item {n}" for n in range(count)]), set()
    for way in ("up", "right", "down", "left", "up"):
        for _ in range(count // 4 + 1):
            wheel.driver.pad(f"dp{way}")
            seen.add(wheel.menu.pointed)
    assert seen == set(wheel.entries)


@pytest.mark.parametrize("how", ["escape", "hub", "outside"])
def test_it_closes_with_no_choice(how):
    wheel = Wheel()
    wheel.driver.key("up")
    wheel.driver.key(how) if how == "escape" else wheel.driver.click(at(90, 390 * (how != "hub")))
    assert wheel.answers == [None]


def test_a_disabled_entry_is_passed_over():
    wheel = Wheel(disabled=["NE"])
    wheel.driver.click(at(45))
    wheel.driver.key("return")
    assert wheel.answers == []
    wheel.driver.key("up", "right", "return")
    assert wheel.answers == ["E"]


def test_letting_go_of_the_hold_chooses_with_a_stick_that_the_game_had():
    wheel = Wheel(showing=False, hold="wheel")
    wheel.lean(90)
    wheel.driver.play(events.pad("leftshoulder", True))
    assert wheel.menu.pointed is None
    wheel.lean(135)
    wheel.driver.play(events.pad("leftshoulder", False))
    assert wheel.answers == ["SE"]
    wheel.lean(0, push=0)
    assert wheel.ui.actions.vector() == (0, 0)


def test_a_held_mouse_button_flicks_to_an_entry():
    wheel = Wheel(showing=False, hold="wheel")
    wheel.driver.press(at(0, 0), 3)
    wheel.driver.hover(at(180, 280))
    wheel.driver.release(at(180, 280), 3)
    assert wheel.answers == ["S"]


@pytest.mark.parametrize(("seconds", "answers"), [(0, []), (0.5, [None])])
def test_a_tap_of_the_hold_leaves_it_open(seconds, answers):
    wheel = Wheel(showing=False, hold="wheel")
    wheel.driver.key("q", seconds=seconds)
    assert wheel.answers == answers and wheel.showing == (not answers)


def test_the_choice_follows_its_entry_or_ends_when_the_entries_change():
    wheel = Wheel(dict.fromkeys(WAYS))
    wheel.driver.key("right")
    wheel.entries = dict.fromkeys(reversed(WAYS))
    wheel.driver.frame()
    assert wheel.menu.pointed == "E" and wheel.ui.find("E").rect.centerx < 400
    del wheel.entries["E"]
    wheel.driver.send(events.key("return", True), events.key("return", False))
    wheel.driver.frame(3)
    wheel.driver.press(at(0))
    wheel.entries = WAYS
    wheel.driver.frame()
    wheel.driver.release(at(0))
    assert wheel.answers == []


def test_it_stays_on_a_small_screen_gives_focus_back_and_sleeps(driver):
    button = driver.ui.root.add(kit.MenuButton("Play", autofocus=True))
    driver.resize((300, 220))
    menu = driver.ui.root.add(kit.RadialMenu(entries=WAYS, center=(0, 999)))
    driver.wait(0.3)
    assert all(driver.ui.root.rect.contains(driver.find(way).rect) for way in WAYS)
    assert driver.ui.focused is menu and not driver.ui.needs_redraw
    menu.destroy()
    driver.frame()
    assert driver.ui.focused is button


@pytest.mark.parametrize("entries", ["Bow", range(17), {"Bow": print}])
def test_bad_entries_are_refused(entries):
    with pytest.raises(ValueError, match="entries"):
        kit.RadialMenu(entries=entries)
