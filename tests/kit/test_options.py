"""The options screen, and the preferences that it sets."""

import enum
import json

import pygame
import pytest

import zui
import zui_widgets as kit
from zui.testing import DEVICES, Driver

LANGUAGES = {"English": None, "Français": {"Back": "Retour"}.get}
Mode = enum.Enum("Mode", "EASY HARD")


def start(folder, rows=None, **options):
    """Begin a game in a window of 800 by 600, with its options screen open."""
    driver = Driver()
    driver.ui.actions.bind("jump", "key:space")
    own = {"defaults": {"mode": Mode.EASY, "Name": "Ann"}, "choices": {"mode": Mode}}
    preferences = kit.Preferences(driver.ui, folder, languages=LANGUAGES, **own | options)
    preferences.restore()
    driver.build = lambda ui: kit.options_screen(ui, preferences, rows, actions=["jump"])
    driver.frame()
    return preferences, driver


def write(folder, **options):
    content = {"format": "zui-options", "version": 1, "options": options}
    (folder / "options.json").write_text(json.dumps(content))


def stored(folder):
    return json.loads((folder / "options.json").read_text())["options"]


@pytest.mark.parametrize("device", DEVICES)
def test_every_device_sets_options_that_are_back_after_a_restart(tmp_path, device):
    _, driver = start(tmp_path)
    driver.slide("Volume", 50, device)
    driver.slide("Music", 50, device)
    for target in ("Less motion", "Resolution", "1024 × 768", "Keep", "Interface size", "125%"):
        driver.activate(target, device)
    driver.activate("Language", device)
    for _ in range(2):
        ui = driver.ui
        assert (ui.volume, pygame.mixer.music.get_volume()) == (0.5, 0.25)
        assert (ui.reduced_motion, ui.scale, ui.translate("Back")) == (True, 1.25, "Retour")
        assert pygame.display.get_window_size() == driver.screen.size == (1024, 768)
        pygame.mixer.music.set_volume(1)
        _, driver = start(tmp_path)


def test_the_controls_open_from_it_and_are_restored(tmp_path):
    _, driver = start(tmp_path)
    driver.activate("Controls", "keyboard")
    driver.key("return", "j", "escape")
    assert driver.ui.focused.caption == "Controls"
    assert start(tmp_path)[1].ui.actions.bindings.inputs("jump") == ("key:j",)


@pytest.mark.parametrize("how", ["wait", "return", "escape", "close"])
def test_a_display_that_is_not_confirmed_goes_back_and_is_never_stored(tmp_path, how):
    preferences, driver = start(tmp_path)
    driver.activate("Display", "keyboard")
    driver.activate("Borderless", "keyboard")
    preferences["volume"] = 5
    driver.frame(9, 1)
    assert pygame.display.is_fullscreen() and driver.ui.needs_redraw
    assert stored(tmp_path) == {"volume": 5}
    if how == "close":
        driver.build = None
    driver.frame(2, 0.6) if how in ("wait", "close") else driver.key(how)
    assert not pygame.display.is_fullscreen() and driver.screen.size == (800, 600)
    assert (preferences["display"], stored(tmp_path)) == ("windowed", {"volume": 5})


def test_the_countdown_does_not_cost_a_slow_click(tmp_path):
    preferences, driver = start(tmp_path)
    driver.click("Display")
    driver.click("Full screen")
    preferences["music"] = 5
    driver.wait(0.3)
    driver.press("Keep")
    driver.frame(2, 1)
    driver.release("Keep")
    assert stored(tmp_path) == {"display": "fullscreen", "music": 5}


def test_a_display_that_fails_is_explained_and_the_old_one_stays(tmp_path):
    def set_display(mode, resolution):
        if mode != "windowed":
            raise pygame.error("No video mode large enough")

    write(tmp_path, display="fullscreen", volume=10)
    preferences, driver = start(tmp_path, set_display=set_display)
    assert (preferences["display"], preferences["volume"]) == ("windowed", 10)
    driver.click("Display")
    driver.click("Borderless")
    assert "No video mode large enough" in driver.texts() and preferences["display"] == "windowed"


@pytest.mark.filterwarnings("ignore:no fast renderer")
def test_a_scaled_window_keeps_its_resolution(tmp_path):
    pygame.display.quit()
    pygame.display.set_mode((320, 180), pygame.SCALED)
    write(tmp_path, resolution=[800, 600])
    preferences = kit.Preferences(zui.UI(), tmp_path)
    preferences.restore()
    assert not preferences.choices["resolution"] and pygame.display.get_surface().size == (320, 180)
    pygame.display.quit()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("resolution", [7680, 4320]), ("resolution", "big"), ("display", 3), ("scale", 50)],
        *[("music", 101), ("music", True), ("music", 1e999), ("language", "Klingon")],
        *[("reduced_motion", None), ("mode", "Mode.GONE"), ("Name", 7)],
    ],
)
def test_a_stored_option_that_is_no_longer_valid_costs_only_itself(tmp_path, name, value):
    write(tmp_path, **{name.lower(): value}, volume=30, unknown=1)
    preferences, driver = start(tmp_path)
    assert preferences == preferences.defaults | {"volume": 30}
    driver.slide("Effects", 95, "keyboard")
    assert stored(tmp_path) == {name.lower(): value, "volume": 30, "unknown": 1, "effects": 95}


def test_a_file_typed_by_hand_reads_like_a_clean_one(tmp_path):
    write(tmp_path, Language=" FRANC\u0327AIS", VOLUME=40.0, reduced_motion="True")
    preferences, _ = start(tmp_path)
    wanted = {"language": "Français", "volume": 40, "reduced_motion": True}
    assert preferences == preferences.defaults | wanted


@pytest.mark.parametrize("text", ["{", '{"format": "zui-options", "version": 2}'])
def test_a_bad_file_is_reported_and_replaced_only_on_request(tmp_path, text):
    (path := tmp_path / "options.json").write_text(text)
    preferences, driver = start(tmp_path)
    assert [str(error) in " ".join(driver.texts()) for error in preferences.restore()] == [True]
    driver.click("Cancel")
    driver.click("Less motion")
    assert path.read_text() == text and driver.ui.reduced_motion
    driver.click("Not saved…")
    driver.click("Replace")
    assert stored(tmp_path) == {"reduced_motion": True}
    assert (tmp_path / "options.json.1.bak").read_text() == text


@pytest.mark.parametrize("tabs", [False, True])
def test_the_games_own_rows_are_stored_too(tmp_path, tabs):
    games = []

    def rows():
        for preferences, driver in games:
            preferences["mode"] = driver.ui.stepper("Mode", preferences["mode"], Mode)
            preferences["Name"] = driver.ui.text_input("Name", preferences["Name"])

    games.append(start(tmp_path, {"Game": rows} if tabs else rows))
    driver = games[0][1]
    driver.click("Game") if tabs else driver.frame()
    driver.activate("Mode", "keyboard")
    driver.enter("Name", "Bo")
    preferences, _ = start(tmp_path)
    assert (preferences["mode"], preferences["Name"]) == (Mode.HARD, "Bo")


def test_a_drag_is_stored_once_it_ends_and_showing_stores_nothing(tmp_path):
    preferences, driver = start(tmp_path, defaults={"volume": 33}, choices={})
    assert not list(tmp_path.iterdir()) and preferences["volume"] == 33
    driver.press("Volume")
    assert not list(tmp_path.iterdir()) and preferences["volume"] != 33
    driver.release("Volume")
    assert stored(tmp_path) == {"volume": preferences["volume"]}


def test_mistakes_are_named(tmp_path):
    preferences, _ = start(tmp_path)
    with pytest.raises(KeyError, match="Did you mean 'volume'"):
        preferences["volum"]
    with pytest.raises(ValueError, match="'volume' cannot be 200"):
        preferences["volume"] = 200
