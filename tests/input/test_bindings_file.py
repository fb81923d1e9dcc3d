"""Bindings on disk, and through them the versioned files of zui.storage."""

import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zui.input.bindings import Bindings
from zui.storage import FileFormat, StorageError

CLEAN = '{\n"format": "zui-bindings",\n"version": 1,\n"actions": {"jump": ["key:j", "pad:x"]}\n}\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "bindings.json"


def game():
    bindings = Bindings()
    bindings.bind("jump", "key:space")
    return bindings


def test_choices_survive_a_restart_and_new_defaults_still_arrive(tmp_path):
    path = tmp_path / "new folder" / "bindings.json"
    first, second = game(), Bindings()
    assert not first.load(path)
    first.bind("dash", "key:x")
    first.rebind("jump", "key:é", "pad:leftx-")
    first.save(path)
    assert second.load(path)
    second.bind("jump", "key:space")
    second.bind("dash", "key:c")
    assert (second.inputs("jump"), second.inputs("dash")) == (("key:é", "pad:leftx-"), ("key:c",))


@pytest.mark.parametrize("text", ["\ufeff" + CLEAN, CLEAN.replace("\n", "\r\n"), CLEAN.upper()])
def test_a_file_from_another_editor_reads_like_a_clean_one(path, text):
    path.write_bytes(text.encode())
    bindings = game()
    bindings.load(path)
    assert bindings.inputs("jump") == ("key:j", "pad:x")


def test_decomposed_accents_read_like_composed(path):
    path.write_bytes(CLEAN.replace("jump", "tu\u0308r").replace(":j", ":e\u0301").encode())
    bindings = Bindings()
    bindings.bind("tür")
    bindings.load(path)
    assert bindings.inputs("tür") == ("key:é", "pad:x")


@pytest.mark.parametrize("loads", [True, False])
def test_unknown_actions_are_kept(path, loads):
    path.write_text(CLEAN)
    bindings = Bindings()
    if loads:
        bindings.load(path)
    bindings.reset()
    bindings.save(path)
    assert json.loads(path.read_text())["actions"] == {"jump": ["key:j", "pad:x"]}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (CLEAN[:50].encode(), "line 4"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        (CLEAN.replace("1", "2").encode(), "version 2, newer"),
        (CLEAN.replace("bindings", "save").encode(), "zui-bindings"),
        (CLEAN.replace("key:j", "key:spce").encode(), "'jump'.*Did you mean 'key:space'"),
        (CLEAN.replace('"jump"', '"jump": [], "jump"').encode(), "twice"),
        (b"[" * 100_000, "nested too deeply"),
        (b" " * 2_000_000, "larger than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_names_the_cause_and_is_never_lost(path, data, cause):
    path.write_bytes(data)
    bindings = game()
    for use in (bindings.load, bindings.save):
        with pytest.raises(StorageError, match=cause):
            use(path)
    assert (path.read_bytes(), bindings.inputs("jump")) == (data, ("key:space",))
    bindings.save(path, force=True)
    assert bindings.load(path)
    assert path.with_name("bindings.json.1.bak").read_bytes() == data


def test_a_failed_write_leaves_the_old_file_and_no_litter(path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    path.write_text(CLEAN)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageError, match="No space left"):
        game().save(path)
    assert [each.read_text() for each in path.parent.iterdir()] == [CLEAN]


def test_a_format_reads_older_versions_and_refuses_to_write_what_json_cannot_hold(path):
    FileFormat("save", 1, lambda fields, version: fields).write(path, {"name": "유나\ud800"})
    newer = FileFormat("save", 2, lambda fields, version: (fields, version))
    with pytest.raises(StorageError, match="set"):
        newer.write(path, {"name": {1}})
    assert newer.read(path) == ({"name": "유나\ud800"}, 1)


words = st.sampled_from(["jump", "BACK", "key:j", "pad:a", "key:", "key:İ"]) | st.text(max_size=6)
values = st.recursive(
    st.none() | st.integers() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=6,
)
files = st.one_of(
    st.builds(
        lambda actions: json.dumps({**json.loads(CLEAN), "actions": actions}).encode(),
        st.dictionaries(words, values, max_size=2) | values,
    ),
    st.builds(
        lambda at, junk: CLEAN.encode()[:at] + junk + CLEAN.encode()[at + 1 :],
        st.integers(0, len(CLEAN)),
        st.binary(max_size=3),
    ),
)


@given(data=files)
def test_any_file_loads_and_round_trips_or_is_refused_untouched(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "fuzzed.json"
    path.write_bytes(data)
    first, second = game(), game()
    try:
        first.load(path)
    except StorageError:
        with pytest.raises(StorageError):
            first.save(path)
        assert path.read_bytes() == data
    else:
        first.save(path)
        second.load(path)
    assert list(map(first.inputs, first)) == list(map(second.inputs, second))
