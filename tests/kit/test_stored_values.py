"""What is saved is what is loaded, and a file that exists is never taken for a missing one."""

import collections
import io
import json
import math
import os
import shutil
import time
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import zui
import zui_widgets as kit
from zui.testing import Driver

RELEASED = Path(__file__).with_name("released")  # files that 0.1.0 wrote
FIELDS = zui.FileFormat("test", 3, lambda fields, version: (dict(fields), version))

names = st.sampled_from(["$tuple", "$dict", "$fields", "$x", "version", "Format", "a", "A", " a"])
texts = names | st.text(st.characters(exclude_categories=()), max_size=4)
atoms = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | texts
atoms |= st.builds(zui.verbatim, texts) | st.builds(zui.markup, texts, n=st.integers() | texts)
atoms |= st.builds(zui.npgettext, texts, texts, texts, st.integers(0, 99))
keys = atoms | st.tuples(atoms, atoms)


def nested(leaves):
    return st.recursive(
        leaves,
        lambda inner: (
            st.lists(inner, max_size=3)
            | st.lists(inner, max_size=3).map(tuple)
            | st.dictionaries(texts | keys, inner, max_size=3)
        ),
        max_leaves=8,
    )


@pytest.fixture
def saves(tmp_path):
    return kit.Saves("Quest", folder=tmp_path)


@pytest.fixture
def locked(monkeypatch):
    """Maps a file's name to how many more times opening or replacing it is refused."""
    counts = collections.Counter()

    def guarded(real, argument):
        def call(*given, **options):
            if counts[name := os.path.basename(str(given[argument]))] > 0:
                counts[name] -= 1
                raise PermissionError(13, "It is being used by another process")
            return real(*given, **options)

        return call

    monkeypatch.setattr(io, "open", guarded(io.open, 0))
    monkeypatch.setattr(os, "replace", guarded(os.replace, 1))
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    return counts


@settings(max_examples=150)
@given(data=nested(atoms | st.sampled_from([math.nan, b"x", frozenset()])))
@example(data="\ud83d\ude00")
@example(data={1: "a", "1": "b", (1,): {"$tuple": [1]}})
def test_any_value_that_save_accepts_loads_equal(tmp_path_factory, data):
    saves = kit.Saves("Quest", folder=tmp_path_factory.getbasetemp() / "values")
    saves.save(1, "before")
    try:
        saves.save(1, data)
    except zui.StorageError:
        assert saves.load(1) == "before"
    else:
        assert saves.load(1) == data and repr(saves.load(1)) == repr(data)


@given(fields=st.dictionaries(names | st.integers(), nested(st.integers() | names), max_size=4))
def test_fields_of_any_name_come_back_and_leave_the_header_alone(tmp_path_factory, fields):
    path = tmp_path_factory.getbasetemp() / "fields.json"
    FIELDS.write(path, fields)
    assert FIELDS.read(path) == (fields, 3)


def test_keys_and_tuples_come_back_and_plain_data_stays_plain_json(saves):
    data = {"chests": {17: "opened", (2, 5): None}, "pos": (3, 4), "who": zui.verbatim("Back")}
    saves.save(1, data)
    saves.save(2, {"gold": [1, 2]})
    assert saves.load(1) == data
    assert json.loads(saves.path(2).read_text())["data"] == {"gold": [1, 2]}


def test_what_cannot_come_back_is_refused_with_its_path(saves):
    loop = []
    loop.append(loop)
    faults = [({1}, " is of type set"), (math.nan, " is NaN"), (loop, ".*itself")]
    for value, fault in [*faults, (1 << 20_000, " is an integer of more")]:
        with pytest.raises(zui.StorageError, match=rf"data\['bag'\]\[1\]{fault}"):
            saves.save(1, {"bag": [0, value]})
    assert not saves.path(1).exists()


def test_parse_finds_a_field_in_any_case(tmp_path):
    def parse(fields, version):
        return fields["highscore"], fields.get("highScore"), "HIGHSCORE" in fields

    scores = zui.FileFormat("scores", 1, parse)
    scores.write(tmp_path / "s.json", {"highScore": 1200})
    assert scores.read(tmp_path / "s.json") == (1200, 1200, True)
    assert scores.read(RELEASED / "scores.json") == (1200, 1200, True)


def test_files_from_the_first_release_open_whole(saves):
    shutil.copytree(RELEASED, saves.folder, dirs_exist_ok=True)
    data = {"chests": {"17": "opened"}, "pos": [3, 4], "odd": {"$tuple": [1]}, "Name": "유나"}
    slot = saves.slot(2)
    assert (saves.latest, saves.load(2), saves.load(3)) == (2, data, [1, 2])
    assert (slot.title, slot.played, slot.picture.size) == ("The ruins", 754, (4, 2))
    saves.save(1, saves.load(2))
    assert (saves.latest, saves.load(1)) == (1, data)
    scores = zui.FileFormat("scores", 1, lambda fields, version: fields)
    assert scores.read(RELEASED / "scores.json") == {"highscore": 1200, "last": {"$dict": [[1, 2]]}}
    bindings = zui.Bindings()
    bindings.bind("jump")
    assert bindings.load(RELEASED / "controls.json")
    assert bindings.inputs("jump") == ("key:j", "pad:x")


def test_a_kind_of_value_from_a_later_release_makes_the_save_newer(saves):
    saves.save(1, (1, 2))
    saves.path(1).write_text(saves.path(1).read_text().replace("$tuple", "$set"))
    assert saves.slot(1).state == "newer"


@pytest.mark.parametrize("error", [FileNotFoundError, PermissionError, AssertionError, LookupError])
def test_whatever_parse_raises_the_slot_is_damaged_and_kept(saves, error):
    def parse(data, version):
        if data == "cave":
            raise error("cave.map")
        return data

    saves.save(1, "cave")
    saves = kit.Saves("Quest", parse=parse, folder=saves.folder)
    assert saves.slot(1).state == "damaged" and "cave.map" in saves.slot(1).problem
    with pytest.raises(zui.StorageError, match="not overwritten"):
        saves.save(1, "town")
    saves.save(1, "town", force=True)
    assert "cave" in (saves.folder / "slot1.json.1.bak").read_text()


def test_a_brief_lock_is_waited_out(saves, locked):
    saves.save(1, 1)
    locked["slot1.json"] = 3
    saves.save(1, 2)
    locked["slot1.json"] = 3
    assert (saves.slot(1).state, saves.load(1)) == ("saved", 2)


def test_a_locked_save_is_unreadable_for_now_and_cannot_be_replaced(saves, locked):
    saves.save(1, 1)
    locked["slot1.json"] = math.inf
    with pytest.raises(zui.StorageError) as caught:
        saves.save(1, 2, force=True)
    driver = Driver(lambda ui: kit.save_screen(ui, saves, 3))
    assert caught.value.unreadable and "Unreadable now" in driver.texts()
    driver.click("slot 1")
    assert "Overwrite" not in driver.texts()
    driver.click("OK")
    locked.clear()
    driver.frame()
    assert "Unreadable now" not in driver.texts() and saves.load(1) == 1


def test_a_link_to_a_drive_that_is_away_is_not_an_empty_slot(saves, link):
    link(saves.path(1), saves.folder / "drive" / "slot1.json")
    assert saves.slot(1).state == "unreadable"


def test_a_forced_write_that_fails_leaves_the_old_file_in_its_place(saves, monkeypatch):
    def refuse(*paths):
        raise OSError(5, "Input/output error")

    saves.path(1).write_text("{")
    monkeypatch.setattr(os, "replace", refuse)
    with pytest.raises(zui.StorageError):
        saves.save(1, 1, force=True)
    assert list(saves.folder.iterdir()) == [saves.path(1)] and saves.path(1).read_text() == "{"


def test_continue_picks_the_last_save_made_whatever_the_clock_did(saves, monkeypatch):
    other = kit.Saves("Quest", folder=saves.folder)
    for game, number, now in [(saves, 1, 9e9), (other, 3, 5), (saves, 2, 5), (other, 1, 0)]:
        monkeypatch.setattr(time, "time", lambda now=now: now)
        game.save(number, 0)
        assert game.latest == kit.Saves("Quest", folder=saves.folder).latest == number
        saves.refresh()
        other.refresh()


@pytest.mark.parametrize("name", ["CON", "nul.txt", "Com1", "LPT²", "aux .x", "Q.", "Q ", "a\tb"])
def test_a_name_that_windows_reserves_is_refused(name):
    with pytest.raises(ValueError, match="cannot name a folder"):
        kit.Saves(name)
    assert kit.Saves(f"The {name.strip()} Console".expandtabs())


def test_a_title_keeps_its_kind(saves):
    titles = ["The ruins", zui.verbatim("Mallory"), zui.markup("{who} wins", who="Trent")]
    for number, title in enumerate(titles, 1):
        saves.save(number, 0, title=title)
    ui, asked = zui.UI(), []
    ui.translate = asked.append
    Driver(lambda ui: kit.load_screen(ui, saves), ui=ui)
    assert [saves.slot(number).title for number in saves.numbers] == titles
    assert {"The ruins", "{who} wins"} <= set(asked)
    assert not [text for text in asked if "Mallory" in text or "Trent" in text]
