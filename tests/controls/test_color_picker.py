"""The colour picker."""

from types import SimpleNamespace

import pytest
from pygame import Color

import zui
from zui.testing import DEVICES, Driver


def show(value, retained=False, size=(800, 600), **options):
    game = SimpleNamespace(color=value, commits=0)

    def build(ui):
        with ui.window(size=(300, "fit"), autofocus=True):
            game.color = ui.color_picker("Tint", game.color, **options)
            game.commits += ui.last.committed

    driver = Driver(None if retained else build, size=size)
    if retained:
        window = driver.ui.root.add(zui.Window(size=(300, "fit"), autofocus=True))
        picker = window.add(zui.ColorPicker("Tint", value=value, **options))
        picker.callback = lambda _, color: setattr(game, "color", color)
    driver.frame()
    return game, driver


@pytest.mark.parametrize("retained", [False, True])
@pytest.mark.parametrize("device", DEVICES)
def test_each_device_mixes_a_colour(device, retained):
    game, driver = show((255, 0, 0), retained)
    driver.activate("Tint", device)
    driver.slide("Hue", 30, device)
    driver.slide("Brightness", 80, device)
    assert game.color == pytest.approx((204, 102, 0), abs=4)
    driver.check_cache()


@pytest.mark.parametrize(
    ("red", "black"),
    [
        ("red", "#000000"),
        ("#F00", "#000000"),
        ((255, 0, 0), (0, 0, 0)),
        ([255, 0, 0, 9], [0, 0, 0, 9]),
        (Color("red"), Color("black")),
    ],
)
def test_a_new_value_is_of_the_old_ones_kind(red, black):
    game, driver = show(red)
    driver.click("Tint")
    assert game.color is red
    driver.reach("Brightness", "keyboard")
    driver.key("home")
    assert (game.color, type(game.color), game.commits) == (black, type(black), 1)


def test_black_keeps_its_hue():
    game, driver = show((0, 0, 255))
    driver.key("return", "down", "down", "home", "end")
    assert game.color == (0, 0, 255)


def test_dragging_past_the_corner_of_the_shades_gives_white():
    game, driver = show((0, 90, 0))
    driver.click("Tint")
    driver.drag(driver.find("Tint").mixer.children[0], (0, 0))
    assert (game.color, game.commits) == ((255, 255, 255), 1)


def test_a_colour_may_be_typed():
    game, driver = show((255, 0, 0))
    driver.click("Tint")
    driver.click("Hex")
    driver.key("ctrl+a")
    driver.type("00ff8")
    assert game.color == (255, 0, 0)
    driver.type("0")
    assert (game.color, driver.find("Hue").value) == ((0, 255, 128), 150)
    driver.key("backspace", "shift+tab")
    assert driver.find("Hex").value == "#00FF80"


def test_opacity():
    game, driver = show("#ff0000", alpha=True)
    driver.click("Tint")
    driver.slide("Opacity", 0)
    assert game.color == "#ff000000"


@pytest.mark.parametrize("button", ["a", "b"])
def test_confirm_and_back_close_the_mixer(button):
    _, driver = show("red")
    driver.pad("a", button)
    assert driver.ui.focused is driver.find("Tint")
    assert driver.ui.focused.mixer is None


def test_a_change_in_place_shows():
    game, driver = show(Color("red"))
    driver.key("return", "right")
    game.color.b = 255
    driver.frame()
    assert driver.find("Tint").color.b == 255


def test_the_mixer_fits_a_small_screen():
    _, driver = show("red", size=(480, 320), alpha=True)
    driver.tap("Tint")
    assert driver.ui.root.rect.contains(driver.find("Tint").mixer.rect)


def test_a_bad_colour_is_named():
    with pytest.raises(ValueError, match=r"ColorPicker cannot take value='gren'.*green"):
        show("gren")
