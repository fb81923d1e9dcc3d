"""The on-screen keyboard."""

import pytest

import zui
from zui.testing import DEVICES, Driver


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(
    ("call", "start", "text", "expected"),
    [
        ("text_input", "old", "Zoë 7!", "Zoë 7!"),
        ("password_input", "", "a_B", "a_B"),
        ("text_area", "x\ny", "a\nb", "a\nb"),
        ("number_input", 1.0, "-2.5", -2.5),
    ],
)
def test_each_device_enters_text_alone(form, device, call, start, text, expected):
    driver = form(start, call)
    driver.enter("Field", text, device)
    assert driver.heard == [("submit", expected)]
    assert (driver.ui.device, driver.field.screen_keyboard) == (device, None)
    driver.activate("After", device)
    assert driver.heard[-1] == ("After", expected)


def test_it_opens_on_a_tap_or_the_pads_confirm_and_not_in_passing(form):
    driver = form()
    driver.pad("dpdown", "dpup")
    driver.click("Field")
    assert driver.field.screen_keyboard is None
    driver.tap("Field")
    driver.tap("q")
    driver.tap("After")
    assert (driver.heard, driver.field.screen_keyboard) == ([("After", "q")], None)


def test_the_press_that_opens_it_types_nothing(form):
    driver = form()
    driver.pad("a", seconds=1)
    assert driver.field.screen_keyboard is not None
    driver.pad("b")
    assert (driver.value, driver.heard, driver.ui.focused) == ("", [], driver.field)


def test_the_pads_buttons_are_shortcuts(form):
    driver = form("abc")
    driver.pad("a", "x", "leftshoulder", "y", "leftstick", "a", "a", "rightshoulder", "y", "start")
    assert driver.heard == [("submit", "a Ggb ")]
    driver.pad("a")
    driver.pad("x", seconds=1)
    assert driver.value == ""


def test_the_pad_wraps_round_the_edges(form):
    driver = form()
    driver.pad("a", *["dpleft"] * 5, "a", *["dpdown"] * 4, "a")
    assert driver.value == "ll"


def test_a_real_keyboard_takes_over(form):
    driver = form()
    driver.pad("a", "a")
    driver.type("o")
    assert (driver.value, driver.field.screen_keyboard) == ("go", None)


def test_the_systems_own_keyboard_is_preferred(form, system, monkeypatch):
    monkeypatch.setattr("sys.platform", "android")
    driver, system["on"] = form(autofocus=False), False
    driver.swipe("Field", (0, 60))
    assert not system["on"]
    driver.tap("Field")
    assert (system["on"], driver.field.screen_keyboard) == (True, None)


def test_a_layout_is_data(form):
    runes = zui.KeyboardLayout("Runes", "th|TH o\r\n{Shift} {done}")
    driver = form(keyboard=runes)
    driver.pad("a", "leftstick", "a", "dpright", "a", "start")
    assert driver.heard == [("submit", "THo")]
    driver = form(keyboard=None)
    driver.tap("Field")
    assert driver.field.screen_keyboard is None


@pytest.mark.parametrize("text", ["한글", "닭갈비 왜", "값이 없어요", "달가 띄어"])
def test_korean_letters_join_into_syllables(form, text):
    driver = form(keyboard="korean")
    driver.enter("Field", text, "touch")
    assert driver.value == text


@pytest.mark.parametrize("screen", [(1280, 720), (480, 320), (320, 568), (320, 180)])
@pytest.mark.parametrize("place", ["midtop", "center", "midbottom"])
@pytest.mark.parametrize("scale", [1, 1.5])
def test_it_never_covers_the_field(screen, place, scale):
    driver = Driver(lambda ui: ui.text_input("Name", "", align=place), size=screen)
    driver.ui.scale = scale
    driver.frame()
    driver.tap("Name")
    field = driver.find("Name")
    assert not field.screen_keyboard.rect.colliderect(field.rect)
    assert driver.ui.root.rect.inflate(2, 2).contains(field.screen_keyboard.rect)
    driver.check_cache()


def test_a_text_area_that_fills_the_screen_makes_room(system):
    driver = Driver(lambda ui: ui.text_area("", "line\n" * 50, size="grow", key="notes"))
    driver.tap((400, 580))
    driver.frame()
    field = driver.find("notes")
    assert system["rect"].bottom <= field.rect.y + field.body[3] <= field.screen_keyboard.rect.top
