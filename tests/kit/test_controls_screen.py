"""The controls screen, and prompts in text."""

import json

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import zui
import zui_widgets as kit
from zui.testing import DEVICES, Driver, events

JUMP = ("key:space", "pad:a")


def open_screen(actions=("jump", "fire", "pause"), size=(1280, 720), **options):
    ui = zui.UI()
    ui.actions.bind("jump", *JUMP)
    ui.actions.bind("fire", "key:x", "pad:x")
    ui.actions.bind("pause", "key:escape", "pad:start")
    driver = Driver(lambda ui: kit.controls_screen(ui, actions, **options), ui=ui, size=size)
    return driver, ui.actions.bindings


def test_keys_mouse_and_pad_are_bound_and_saved(tmp_path):
    driver, bindings = open_screen(path=tmp_path / "c.json")
    driver.key("return", "tab")
    driver.click("jump key 2")
    driver.click("listen", 3)
    driver.activate("jump pad 1", "gamepad")
    driver.pad("b")
    driver.activate("jump pad 2", "gamepad")
    driver.stick("righty", -1)
    assert set(bindings.inputs("jump")) == {"key:tab", "mouse:right", "pad:b", "pad:righty-"}
    assert driver.ui.focused.key == "jump pad 2"
    fresh = zui.Bindings()
    fresh.bind("jump")
    fresh.load(tmp_path / "c.json")
    assert fresh.inputs("jump") == bindings.inputs("jump")


def test_every_device_can_cancel():
    driver, bindings = open_screen()
    driver.key("return", "escape")
    driver.pad("a", "b")
    driver.click("jump key 1")
    driver.click("Cancel")
    driver.tap("jump key 1")
    driver.tap("listen")
    driver.tap("Cancel")
    driver.activate("jump pad 1", "gamepad")
    driver.frame(8, 1)
    assert bindings.inputs("jump") == JUMP and "Cancel" not in driver.texts()


@pytest.mark.parametrize("device", DEVICES)
def test_reset_asks_first(device):
    driver, bindings = open_screen()
    bindings.rebind("jump", "key:j")
    driver.activate("Reset", device)
    assert bindings.inputs("jump") == ("key:j",)
    driver.activate("yes", device)
    assert bindings.inputs("jump") == JUMP


def test_a_conflict_shows_on_both_rows_until_it_is_cleared():
    driver, bindings = open_screen()
    driver.key("return", "x")
    assert {"Also Fire", "Also Jump"} <= set(driver.texts())
    driver.key("delete")
    assert bindings.inputs("jump") == ("pad:a",) and "Also Fire" not in driver.texts()


@settings(max_examples=12)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["confirm", "down", "pause"]),
            st.sampled_from([1, 2]),
            st.sampled_from(["down", "return", "q", "mouse", None]),
        ),
        max_size=5,
    )
)
def test_a_player_cannot_lock_themselves_out(changes):
    driver, bindings = open_screen(("confirm", "down", "pause"), (640, 480))
    for action, place, name in changes:
        driver.click(f"{action} key {place}", 1 if name else 3)
        if name:
            driver.click("listen", 2) if name == "mouse" else driver.key(name)
    for action in ("confirm", "down", "pause"):
        assert any(name.startswith("key:") for name in bindings.inputs(action))
    assert not bindings.conflicts("confirm")


@pytest.mark.parametrize(
    ("text", "cause"), [("{", "damaged"), ('{"format": "zui-bindings", "version": 9}', "newer")]
)
def test_a_bad_file_is_explained_and_replaced_only_on_request(tmp_path, text, cause):
    (path := tmp_path / "c.json").write_text(text)
    driver, bindings = open_screen(path=path)
    assert cause in " ".join(driver.texts())
    driver.key("escape", "return", "j")
    assert "key:j" in bindings.inputs("jump") and path.read_text() == text
    driver.click("Not saved…")
    driver.click("Replace")
    assert "key:j" in path.read_text() and (tmp_path / "c.json.1.bak").read_text() == text


def test_a_prompt_follows_the_binding_and_the_device():
    ui = zui.UI()
    ui.actions.bind("jump", *JUMP)
    driver = Driver(
        lambda ui: ui.label(kit.prompt(ui, "{who}: {jump}", who="{jump}"), key="p"), ui=ui
    )

    def words():
        driver.frame()
        return zui.describe(driver.find("p")).name

    assert words() == "{jump}: Space key"
    ui.actions.bindings.rebind("jump", "key:,", "pad:rightshoulder")
    assert words() == "{jump}: Comma key"
    driver.pad("x")
    assert words() == "{jump}: RB button"
    ui.sprites["pad:rightshoulder"] = pygame.Surface((8, 8))
    assert words() == "{jump}: pad:rightshoulder"
    driver.tap((400, 400))
    assert words() == "{jump}: Jump button"


def test_a_keycap_is_redrawn_for_the_scale_and_then_left_alone():
    driver = Driver(lambda ui: ui.label(kit.prompt(ui, "{confirm} {move}"), key="p"))
    small, rect = driver.ui.sprites["Enter key"].height, driver.find("p").rect
    driver.ui.scale = 2
    driver.frame(3)
    assert driver.ui.sprites["Enter key"].height == 2 * small and driver.find("p").rect == rect
    assert not driver.ui.needs_redraw


def write_choices(path, **actions):
    path.write_text(json.dumps({"format": "zui-bindings", "version": 1, "actions": actions}))


def test_choices_in_the_file_are_read_before_they_could_be_written_over(tmp_path):
    write_choices(path := tmp_path / "c.json", jump=["key:j"])
    driver, bindings = open_screen(path=path)
    assert "J" in driver.texts()
    bindings.rebind("pause", "key:p")  # by the game, and not yet saved
    driver.click("fire key 1")
    write_choices(path, jump=["key:k"])  # by another copy of the game
    driver.key("g")
    wanted = {"jump": ["key:k"], "fire": ["key:g", "pad:x"], "pause": ["key:p"]}
    assert json.loads(path.read_text())["actions"] == wanted
    driver.click("Reset")
    driver.click("yes")
    assert json.loads(path.read_text())["actions"] == {}


def test_a_file_that_was_out_of_reach_is_read_when_the_player_retries(tmp_path, link):
    link(path := tmp_path / "c.json", tmp_path / "drive" / "c.json")
    driver, _ = open_screen(path=path)
    assert "Replace" not in driver.texts()
    driver.key("escape", "return", "j")
    (tmp_path / "drive").mkdir()
    write_choices(path, fire=["key:g"])
    driver.click("Not saved…")
    driver.click("Retry")
    assert json.loads(path.read_text())["actions"] == {
        "fire": ["key:g"],
        "jump": ["key:j", "pad:a"],
    }


@pytest.mark.parametrize("button", [1, 3])
def test_a_press_never_acts_on_an_input_that_took_the_cell_meanwhile(button):
    driver, bindings = open_screen()
    bindings.rebind("jump", "key:j", "key:k")
    driver.frame()
    if button == 1:
        driver.press("jump key 1")
    else:
        driver.send(events.mouse(driver.point("jump key 1"), True, 3))
    bindings.rebind("jump", "key:k")
    driver.frame()
    driver.release("jump key 1", button)
    assert bindings.inputs("jump") == ("key:k",) and "Cancel" not in driver.texts()


def test_the_prompt_ends_when_its_input_or_its_action_goes():
    actions = ["jump", "fire"]
    driver, bindings = open_screen(actions)
    driver.click("jump key 1")
    bindings.rebind("jump", "key:k")
    driver.key("g")
    driver.click("fire key 1")
    actions.remove("fire")
    driver.key("g")
    assert (bindings.inputs("jump"), bindings.inputs("fire")) == (("key:k",), ("key:x", "pad:x"))


def test_the_prompt_binds_alt_alone_but_not_the_keys_for_full_screen():
    driver, bindings = open_screen()
    driver.click("jump key 1")
    driver.key("f11")
    driver.play(events.key("lalt", True))
    driver.key("alt+return")
    driver.play(events.key("lalt", False))
    assert bindings.inputs("jump") == JUMP
    driver.key("lalt")
    driver.click("jump key 2")
    driver.key("f5")
    assert set(bindings.inputs("jump")) == {"key:lalt", "key:f5", "pad:a"}


def test_a_translation_gets_prompts_that_its_source_lacks():
    ui = zui.UI()
    ui.translate = {"hint": "Press {confirm}"}.get
    driver = Driver(lambda ui: ui.label(kit.prompt(ui, "hint"), key="p"), ui=ui)
    assert zui.describe(driver.find("p")).name == "Press Enter key"
