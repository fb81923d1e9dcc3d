"""Self-voicing."""

import queue
import re
import runpy
import sys
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

import zui
from zui.testing import Driver
from zui_demos.demo import drive
from zui_demos.gallery.pages import PAGES


@pytest.fixture
def menu():
    game = SimpleNamespace(music=True, volume=50, level="Easy", asking=False, said=[])

    def build(ui):
        with ui.window("Options", autofocus=True):
            game.music = ui.checkbox("Music", game.music)
            game.volume = ui.slider("Volume", game.volume, 0, 100)
            game.level = ui.stepper("Level", game.level, ["Easy", "Hard"])
            game.asking |= ui.button("Quit", tooltip="Saves first")
            ui.button("Load", enabled=False)
        if game.asking:
            with ui.modal("Sure?"):
                ui.label("The boss will heal.")
                ui.button("Yes")

    game.driver = Driver(build)
    game.driver.ui.voice = game.said.append
    game.driver.frame()
    return game


def test_focus_and_values_are_spoken_once_each(menu):
    menu.driver.pad("a", "dpdown", "dpright", "dpright", "dpdown", "dpright", "dpdown", "a")
    menu.driver.wait(1)
    assert menu.said == [
        "Options. Music, checkbox, checked",
        "not checked",
        "Volume, slider, 50",
        "51",
        "52",
        "Level, stepper, Easy",
        "Hard",
        "Quit, button. Saves first",
        "Sure? The boss will heal. Yes, button",
    ]


def test_the_pointer_is_followed(menu):
    menu.driver.hover("Load")
    menu.driver.hover((700, 500))
    menu.driver.tap("Music")
    assert menu.said[1:] == ["Load, button, unavailable", "Music, checkbox, checked", "not checked"]


def test_a_drag_is_not_read_at_every_step_but_its_end_is(menu):
    menu.driver.slide("Volume", 100)
    menu.driver.wait(0.5)
    assert len(menu.said) <= 4
    assert menu.said[-1] == "100"


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_a_password_is_never_spoken(device):
    driver, said = Driver(), []
    field = driver.ui.root.add(zui.PasswordInput("Code", value="zq", autofocus=True))
    driver.ui.voice = said.append
    driver.frame()
    driver.type("zq") if device == "keyboard" else driver.pad("a", "a", "dpright", "a", "dpdown")
    driver.wait(1)
    assert len(field.value) == 4
    assert said[0] == "Code, password field"
    assert set(re.findall(r"\w+", " ".join(said))) <= {"Code", "password", "field", "key"}


def test_typing_is_echoed_without_the_rest_of_the_text():
    driver, said = Driver(), []
    driver.ui.root.add(zui.TextInput("Name", value="Ada", autofocus=True))
    driver.ui.voice = said.append
    driver.key("end")
    driver.type(" B")
    driver.key("backspace")
    assert said == ["Name, text field, Ada", "space", "B", "B, deleted"]


def test_words_are_translated(menu):
    words = {"Volume": "음량", "slider": "슬라이더"}
    menu.driver.ui.translate = lambda text: words.get(text, text)
    menu.driver.key("down")
    assert menu.said[-1] == "음량, 슬라이더, 50"


def test_without_a_hook_nothing_is_watched(menu):
    ui = menu.driver.ui
    ui.voice = None
    menu.driver.key("down")
    assert (len(menu.said), ui.runtime.watchers) == (1, ())
    with pytest.raises(ValueError, match="function"):
        ui.voice = "loud"


def test_setting_the_hook_in_each_frame_repeats_nothing(menu):
    for _ in range(3):
        menu.driver.ui.voice = menu.said.append
        menu.driver.frame()
    assert len(menu.said) == 1


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: zui.Button("Axe\n5 \x01", caption_ext="SPR,coin,0"), "Axe, 5 coin, button"),
        (lambda: zui.Button(zui.markup("[b]{n}[/b] [sprite=coin]", n="[i]")), "[i] coin, button"),
        (lambda: zui.Button(tooltip="Map"), "Map, button"),
        (lambda: zui.Progress(0.25, caption="Health"), "Health, progress, 25%"),
        (lambda: zui.Switch("Rumble", value=True), "Rumble, switch, on"),
        (lambda: zui.ColorPicker("Tint", value="red"), "Tint, colour picker, #FF0000"),
        (lambda: zui.Image("coin"), "coin, image"),
        (zui.CloseBox, "Close, button"),
        (lambda: zui.Control("Code", value="hunter2"), "Code, box"),
    ],
)
def test_descriptions(make, words):
    ui = zui.UI()
    ui.sprites["coin"] = pygame.Surface((8, 8))
    assert str(zui.describe(ui.root.add(make()))) == words


def test_every_control_in_the_gallery_has_a_name_and_a_role():
    gallery, driver = drive("gallery")
    for gallery.page in PAGES:
        driver.frame()
        for node in driver.ui.root.walk():
            name, role, _ = zui.describe(node)
            assert role
            assert name or not (node.shown and node.can_focus()), node


def test_the_example_speaks_through_its_library(monkeypatch):
    heard = queue.SimpleQueue()
    engine = SimpleNamespace(say=heard.put, runAndWait=lambda: None)
    monkeypatch.setitem(sys.modules, "pyttsx3", SimpleNamespace(init=lambda: engine))
    monkeypatch.setattr(zui, "run", partial(zui.run, frames=2))
    runpy.run_path(str(Path(__file__).parents[2] / "examples/self_voicing.py"), run_name="__main__")
    assert heard.get(timeout=10) == "Options. Music, checkbox, checked"
