"""Keys by place, the wheel, unknown pads' triggers, and the keys of other platforms."""

import sys
from pathlib import Path

import pygame
import pytest

import zui
import zui_widgets as kit
from zui.testing import Driver, events

WAYS = {"w": (0, -1), "a": (-1, 0), "s": (0, 1), "d": (1, 0)}


def after(actions, *batch):
    for event in batch:
        actions.handle_event(event)
    actions.advance()
    return actions


def axis(value, number=5):
    return pygame.Event(pygame.JOYAXISMOTION, instance_id=3, axis=number, value=value)


@pytest.mark.parametrize("keys", ["wasd", "zqsd", ",aoe", "цфыв", "'שדג"])
def test_the_keys_in_wasds_places_move_on_any_layout(keys):
    actions = zui.Actions()
    for key, (place, way) in zip(keys, WAYS.items(), strict=True):
        fields = {"key": ord(key), "scancode": getattr(pygame, f"KSCAN_{place.upper()}")}
        assert after(actions, pygame.Event(pygame.KEYDOWN, fields)).vector() == way
        assert after(actions, pygame.Event(pygame.KEYUP, fields)).vector() == (0, 0)


def test_a_letter_in_another_place_does_not_move_but_keeps_its_own_binding():
    actions = zui.Actions()
    actions.bind("wave", "key:w")
    after(actions, events.key("w", True, at="z"))
    assert actions.held("wave") and actions.vector() == (0, 0)
    assert actions.bindings.conflicts("wave") == {}
    actions.bind("zoom", "key:z")
    assert actions.bindings.conflicts("zoom") == {"key:z": ("move_up",)}


def test_places_have_one_spelling_and_unbind_by_letter():
    spellings = "SCAN:W", "scan:;", "scan:enter", "scan:grave"
    standard = ["scan:w", "scan:semicolon", "scan:return", "scan:backquote"]
    assert list(map(zui.input_name, spellings)) == standard
    with pytest.raises(ValueError, match="scan:space"):
        zui.input_name("scan:spcae")
    bindings = zui.Bindings()
    bindings.unbind("move_up", "key:w")
    assert bindings.inputs("move_up") == ("key:up", "pad:dpup", "pad:lefty-")


def test_prompts_and_shortcuts_go_by_the_players_own_key():
    fired = []
    driver = Driver(lambda ui: ui.button("Use", shortcut="scan:q") and fired.append(1))
    driver.ui.actions.bind("dash", "scan:q")
    driver.play(events.key("a", True, at="q"), events.key("a", False, at="q"))
    assert fired == [1]
    assert kit.prompt(driver.ui, "{dash}").sprites == ("A key",)


def test_a_file_that_the_release_wrote_means_what_it_did(tmp_path):
    actions = zui.Actions()
    actions.bind("jump", "key:space")
    actions.bind("fire", "pad:a")
    bindings = actions.bindings
    assert bindings.load(Path(__file__).parent / "released/bindings.json")
    after(actions, events.key("z", True, at="w"), events.key("q", True, at="a"), axis(-1), axis(1))
    after(actions, events.key("é", True, at="2"), events.key("backspace", True))
    assert all(map(actions.held, ("move_up", "move_left", "fire", "jump", "back")))
    bindings.rebind("jump", "scan:e", "mouse:wheelup")
    bindings.save(tmp_path / "new.json")
    bindings.reset()
    bindings.load(tmp_path / "new.json")
    assert bindings.inputs("jump") == ("scan:e", "mouse:wheelup")
    assert bindings.inputs("move_up") == ("key:z", "key:up", "pad:dpup")


def test_the_wheel_is_an_input_where_the_ui_leaves_it():
    turns = []

    def build(ui):
        with ui.panel(size=(100, 100), key="panel"):
            turns.extend(name for name in ("in", "out") if ui.actions.pressed(name))
            assert not ui.actions.held("in")

    ui = zui.UI()
    ui.actions.bind("in", "mouse:wheelup")
    ui.actions.bind("out", "mouse:wheeldown")
    driver = Driver(build, ui=ui)
    for target, notches in (((400, 400), 1), ("panel", 1), ((400, 400), -2), ((400, 400), 0)):
        driver.wheel(target, notches)
    assert turns == ["in", "out"]


@pytest.mark.parametrize(
    ("cell", "gesture", "bound"),
    [
        ("fire key 1", events.wheel((400, 300), -1), "mouse:wheeldown"),
        ("fire pad 1", [axis(v) for v in (-0.95, -0.4, 0.3, 1, 0.3, -1)], "pad:axis5+"),
        ("fire pad 1", [axis(v) for v in (0, -0.4, -1, 0)], "pad:axis5-"),
    ],
)
def test_the_controls_screen_binds_the_wheel_and_a_triggers_pulled_side(cell, gesture, bound):
    ui = zui.UI()
    ui.actions.bind("fire")
    driver = Driver(lambda ui: kit.controls_screen(ui, ["fire"]), ui=ui)
    driver.click(cell)
    driver.wait(0.3)
    driver.play(*gesture)
    assert ui.actions.bindings.inputs("fire") == (bound,)


def test_a_stick_that_was_met_at_its_end_is_not_taken_for_a_trigger_for_long():
    actions = zui.Actions()
    actions.bind("look", "pad:axis5-")
    assert after(actions, axis(-1), axis(0), axis(-1)).held("look")


def test_androids_back_key_is_back_whatever_is_bound():
    driver = Driver(lambda ui: ui.dropdown("Level", "Easy", ["Easy", "Hard"]))
    driver.ui.actions.bindings.rebind("back", "key:q")
    driver.tap("Level")
    driver.key("ac_back")
    assert "Hard" not in driver.texts() and not driver.leftovers


@pytest.mark.parametrize(
    ("system", "fires"), [("darwin", ["meta+s", "ctrl+s"]), ("win32", ["ctrl+s"])]
)
def test_ctrl_in_a_shortcut_is_cmd_on_a_mac(monkeypatch, system, fires):
    fired = []
    driver = Driver(lambda ui: ui.button("Save", shortcut="ctrl+s") and fired.append(chord))
    monkeypatch.setattr(sys, "platform", system)
    for chord in ("meta+s", "ctrl+s", "s", "ctrl+meta+s"):
        driver.key(chord)
    assert fired == fires
