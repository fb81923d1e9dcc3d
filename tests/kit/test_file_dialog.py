"""The file dialog, on real folders."""

import os
import shutil
from types import SimpleNamespace

import pytest

import zui_widgets as kit
from zui.testing import DEVICES, Driver


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "maps").mkdir()
    for name in ("maps/deep.map", "level 10.map", "Level 2.MAP", "notes.txt", ".hidden.map"):
        (tmp_path / name).write_text("old")
    return tmp_path


def dialog(folder, *arguments, **options):
    def build(ui):
        if not driver.closed:
            driver.chosen = kit.file_dialog(ui, folder, *arguments, **options)
            driver.closed = ui.last.close_requested

    driver = Driver()
    driver.closed, driver.chosen, driver.build = False, None, build
    driver.wait(0.3)
    return driver


def open_entry(driver, name, device="mouse"):
    for _ in range(2 if device in DEVICES[:2] else 1):
        driver.activate(name, device)


def test_folders_come_first_and_numbers_sort_as_numbers(folder):
    texts = dialog(folder, extensions=["*.map"]).texts()
    shown = [text for text in texts if text in os.listdir(folder)]
    assert shown == ["maps", "Level 2.MAP", "level 10.map"]


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_opens_a_file_in_a_subfolder(folder, device):
    driver = dialog(folder)
    open_entry(driver, "maps", device)
    open_entry(driver, "deep.map", device)
    assert (driver.chosen, driver.closed) == (folder / "maps/deep.map", True)


def test_back_closes_it_with_no_file(folder):
    driver = dialog(folder)
    driver.click("notes.txt")
    driver.key("escape")
    assert (driver.chosen, driver.closed) == (None, True)


@pytest.mark.parametrize("typed", ["maps/deep.map", ' "{}/maps/deep.map" '])
def test_a_path_can_be_typed_or_pasted(folder, typed):
    driver = dialog(folder)
    driver.enter("name", typed.format(folder))
    assert driver.chosen == folder / "maps/deep.map"


def test_the_home_folder_shows_as_a_tilde_that_can_be_typed(folder, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    driver = dialog(folder)
    driver.enter("address", "~/maps")
    assert driver.find("address").value == os.path.join("~", "maps")
    assert "deep.map" in driver.texts()


def test_leaving_the_name_field_accepts_nothing(folder):
    driver = dialog(folder, "save")
    driver.click("name")
    driver.type("new")
    driver.key("tab")
    assert not driver.closed


def test_saving_adds_the_extension_and_keeps_the_name_between_folders(folder):
    driver = dialog(folder, "save", name="new", extensions=".map")
    open_entry(driver, "maps")
    driver.click("accept")
    assert driver.chosen == folder / "maps/new.map"


def test_it_asks_before_overwriting(folder):
    driver = dialog(folder, "save", name="level 10", extensions=["map"])
    driver.click("accept")
    assert "level 10.map exists already. Overwrite it?" in driver.texts()
    driver.key("return")  # focus starts on the safe answer
    assert not driver.closed
    driver.click("accept")
    driver.wait(0.3)
    driver.click("Overwrite")
    assert driver.chosen == folder / "level 10.map"


@pytest.mark.parametrize(
    ("name", "problem"),
    [("x" * 300, "That name cannot be used."), ("nowhere/x", "There is no such folder.")],
)
def test_a_name_that_cannot_be_saved_is_refused(folder, name, problem):
    driver = dialog(folder, "save", name=name)
    driver.click("accept")
    assert not driver.closed
    assert problem in driver.texts()


def test_a_folder_can_be_chosen(folder):
    driver = dialog(folder, "folder")
    assert "notes.txt" not in driver.texts()
    driver.click("maps")
    driver.click("accept")
    assert driver.chosen == folder / "maps"


def test_a_file_that_has_vanished_is_not_returned(folder):
    driver = dialog(folder)
    driver.click("notes.txt")
    (folder / "notes.txt").unlink()
    driver.click("accept")
    assert not driver.closed
    assert "There is no such file." in driver.texts()
    assert "notes.txt" not in driver.texts()


def test_an_unreadable_folder_says_so_and_can_be_left(folder):
    driver = dialog(folder)
    shutil.rmtree(folder / "maps")
    open_entry(driver, "maps")
    assert "This folder cannot be read." in driver.texts()
    driver.click("Up")
    assert "notes.txt" in driver.texts()


@pytest.mark.filterwarnings("ignore:No font has")
@pytest.mark.parametrize("name", ["[b]{x}\x01.map", " spaced ", "~", "caf\udce9.map"])
def test_an_odd_name_comes_back_exactly(tmp_path, name):
    try:
        (tmp_path / name).touch()
    except (OSError, UnicodeError):
        pytest.skip("This file system refuses the name.")
    if [each.name for each in tmp_path.iterdir()] != [name]:
        pytest.skip("This file system changes the name.")
    driver = dialog(tmp_path)
    driver.key("return")
    assert driver.chosen == tmp_path / name


def test_a_huge_folder_is_read_a_little_in_each_frame(tmp_path, monkeypatch):
    class Scan:
        read = 0

        def __enter__(self):
            for Scan.read in range(1, 100_001):
                yield SimpleNamespace(name=f"file {100_001 - Scan.read}", is_dir=bool)

        def __exit__(self, *_):
            pass

    monkeypatch.setattr(os, "scandir", lambda _: Scan())
    driver = dialog(tmp_path)
    before = Scan.read
    driver.frame()
    assert "Reading…" in driver.texts()
    assert 0 < Scan.read - before <= 2000
    driver.wait(1.5)
    driver.key("end")
    assert "file 100000" in driver.texts()
    assert len(driver.texts()) < 100
