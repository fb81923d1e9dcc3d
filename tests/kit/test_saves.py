"""The save store and its screens."""

import json
import os
from pathlib import Path

import platformdirs
import pygame
import pytest

import zui
import zui_widgets as kit
from zui.testing import DEVICES, Driver

BAD = {
    '{"format": "zui-save", "vers': "damaged",
    "": "damaged",
    '{"format": "zui-save", "version": 1, "data": {"silver": 1}}': "damaged",
    '{"format": "zui-save", "version": 1, "data": [1]}': "damaged",
    '{"format": "zui-save", "version": 3, "data": {"gold": 1}}': "newer",
}


@pytest.fixture
def saves(tmp_path):
    return kit.Saves("Quest", version=2, parse=lambda data, _: data["gold"], folder=tmp_path)


def test_the_folder_is_the_players_own():
    assert kit.Saves("Quest").folder == platformdirs.user_data_path("Quest", appauthor=False)
    with pytest.raises(ValueError, match="cannot name a folder"):
        kit.Saves("../Quest")


def test_a_save_comes_back_with_its_label(saves):
    assert (saves.latest, saves.load(1)) == (None, None)
    saves.save(3, {"gold": 1})
    saves.save(2, {"gold": 7}, title="마을", played=75, picture=pygame.Surface((640, 360), 0, 8))
    slot = saves.slot(2)
    assert (slot.state, slot.title, slot.played, slot.picture.size) == (
        "saved",
        "마을",
        75,
        (192, 108),
    )
    assert (saves.latest, saves.load(2)) == (2, 7)
    saves.delete(2)
    assert saves.latest == 3


def test_a_save_from_an_editor_or_an_older_version_loads(tmp_path):
    text = '{"Format": "ZUI-save",\r\n"Version": 1, "Data": 5, "played": "x", "picture": "!?"}'
    (tmp_path / "slot1.json").write_bytes(text.encode("utf-8-sig"))
    saves = kit.Saves("Quest", version=2, parse=lambda *given: given, folder=tmp_path)
    assert saves.load(1) == (5, 1) and saves.slot(1).state == "saved"


def test_a_game_killed_while_saving_keeps_its_last_save(saves, monkeypatch):
    saves.save(1, {"gold": 1})

    def die(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", die)
    with pytest.raises(KeyboardInterrupt):
        saves.save(1, {"gold": 2})
    assert saves.load(1) == 1


@pytest.mark.parametrize(("text", "state"), BAD.items())
def test_a_bad_save_shows_as_such_and_is_never_lost(saves, text, state):
    saves.path(1).write_text(text)
    with pytest.raises(zui.StorageError, match="not overwritten"):
        saves.save(1, {"gold": 1})
    driver = Driver(lambda ui: kit.load_screen(ui, saves))
    assert state in " ".join(driver.texts()).lower()
    driver.click("slot 1")
    assert saves.slot(1).problem in driver.texts()
    driver = Driver(lambda ui: kit.save_screen(ui, saves, {"gold": 9}))
    driver.key("return", "return")
    assert saves.path(1).read_text() == text
    driver.click("slot 1")
    driver.click("Overwrite")
    assert saves.load(1) == 9 and Path(f"{saves.path(1)}.1.bak").read_text() == text


@pytest.mark.parametrize("device", DEVICES)
def test_every_device_saves_and_loads(saves, device):
    results = set()
    driver = Driver(lambda ui: results.add(kit.save_screen(ui, saves, lambda: {"gold": 40})))
    driver.activate("slot 3", device)
    driver = Driver(lambda ui: results.add(kit.load_screen(ui, saves)))
    driver.activate("slot 3", device)
    assert results == {None, 3, 40}


def test_a_failed_write_is_explained_and_a_title_stays_text(saves):
    saves.save(1, {"gold": 1}, title="[b]{x}")
    driver = Driver(lambda ui: kit.save_screen(ui, saves, {"gold": {1, 2}}))
    assert "[b]{x}" in driver.texts()
    driver.click("slot 2")
    assert "Cannot write" in " ".join(driver.texts()) and not saves.path(2).exists()
    assert json.loads(saves.path(1).read_text())["version"] == 2


def test_saving_clears_away_the_old_drafts_of_killed_games(saves):
    saves.save(1, {"gold": 1})
    old, recent, foreign = (
        saves.folder / f".slot1.json.{name}.tmp" for name in ("0123abcd", "4567abcd", "notes")
    )
    for path in (old, recent, foreign):
        path.write_text("{")
    for path in (old, foreign):
        os.utime(path, (0, 0))
    saves.save(1, {"gold": 2})
    assert set(saves.folder.iterdir()) == {saves.path(1), recent, foreign}


def either_screen(saving, saves):
    return lambda ui: (
        kit.save_screen(ui, saves, {"gold": 9}) if saving else kit.load_screen(ui, saves)
    )


@pytest.mark.parametrize("saving", [True, False])
@pytest.mark.parametrize("device", DEVICES)
def test_every_device_deletes_a_slot_after_being_asked(saves, device, saving):
    saves.save(1, {"gold": 1})
    saves.save(2, {"gold": 2})
    driver = Driver(either_screen(saving, saves))
    driver.activate("delete 2", device)
    assert "Delete the save in slot 2?" in driver.texts()
    driver.activate("Cancel", device)
    assert saves.load(2) == 2
    driver.activate("delete 2", device)
    driver.activate("Delete", device)
    assert (saves.load(1), saves.load(2)) == (1, None) and driver.ui.focused.usable
    driver.check_cache()


def test_a_game_can_forbid_deleting(saves):
    saves.save(1, {"gold": 1})
    assert "Delete slot 1" in Driver(lambda ui: kit.load_screen(ui, saves)).texts()
    assert (
        "Delete slot 1"
        not in Driver(lambda ui: kit.load_screen(ui, saves, deletable=False)).texts()
    )


def test_the_load_screen_starts_on_the_last_save(saves):
    saves.save(2, {"gold": 1})
    saves.save(1, {"gold": 1})
    saves.save(3, {"gold": 1})
    assert Driver(either_screen(False, saves)).ui.focused.key == "slot 3"


@pytest.mark.parametrize("elsewhere", [True, False])
@pytest.mark.parametrize("target", ["slot 1", "delete 1"])
def test_a_yes_never_destroys_a_save_that_came_after_the_question(saves, target, elsewhere):
    saves.save(1, {"gold": 1})
    driver = Driver(either_screen(True, saves))
    driver.click(target)
    driver.wait(0.3)
    yes = driver.find("yes").rect.center
    (kit.Saves("Quest", version=2, folder=saves.folder) if elsewhere else saves).save(
        1, {"gold": 2}
    )
    driver.click(yes)
    assert saves.load(1) == 2


@pytest.mark.parametrize("elsewhere", [True, False])
def test_a_press_never_loads_a_save_that_took_the_slot_meanwhile(saves, elsewhere):
    saves.save(1, {"gold": 1})
    loaded = set()
    driver = Driver(lambda ui: loaded.add(kit.load_screen(ui, saves)))
    driver.press("slot 1")
    (kit.Saves("Quest", version=2, folder=saves.folder) if elsewhere else saves).save(
        1, {"gold": 2}
    )
    driver.frame()
    driver.release("slot 1")
    assert loaded == {None} and driver.ui.focused.key == "slot 1"
    driver.click("slot 1")
    assert loaded == {None, 2}


def test_a_question_ends_when_the_screen_is_given_another_players_saves(tmp_path):
    ann, bob = players = [kit.Saves("Quest", folder=tmp_path / name) for name in "ab"]
    ann.save(1, "ann")
    bob.save(1, "bob")
    driver = Driver(lambda ui: kit.save_screen(ui, players[0], "new"))
    driver.click("slot 1")
    players.reverse()
    driver.frame()
    assert "Overwrite" not in driver.texts()
