"""Buttons that ask before they act."""

from contextlib import nullcontext

import pytest

import zui
from zui.testing import DEVICES, Driver, events


class Saves:
    def __init__(self):
        self.names, self.enabled, self.size, self.deleted = ["Cave", "Town"], True, 1, []

    def build(self, ui):
        with ui.window("Saves", autofocus=True):
            for name in self.names:
                if ui.button(name, enabled=self.enabled, confirm=f"Delete {self.size} MB?"):
                    self.deleted.append(name)


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(("answer", "deleted"), [("OK", ["Town"]), ("Cancel", [])])
def test_it_acts_once_and_only_if_the_player_agrees(device, answer, deleted):
    saves = Saves()
    driver = Driver(saves.build)
    driver.activate("Town", device)
    assert (saves.deleted, "Delete 1 MB?" in driver.texts()) == ([], True)
    driver.activate(answer, device)
    driver.frame(3)
    assert (saves.deleted, driver.texts()) == (deleted, ["Saves", "Cave", "Town"])


def test_two_clicks_in_a_frame_ask_once():
    driver = Driver(Saves().build)
    point = driver.point("Town")
    driver.send(*[events.mouse(point, down) for down in (True, False, True, False)])
    driver.frame(3)
    assert driver.texts().count("Delete 1 MB?") == 1


@pytest.mark.parametrize("change", [{"enabled": False}, {"names": ["Cave", "Port"]}])
def test_the_question_closes_when_its_button_is_disabled_or_becomes_another(change):
    saves = Saves()
    driver = Driver(saves.build)
    driver.click("Town")
    vars(saves).update(change)
    driver.frame(2)
    assert ("OK" in driver.texts(), saves.deleted) == (False, [])


def test_the_question_stays_current_and_goes_with_its_button():
    saves = Saves()
    driver = Driver(saves.build)
    driver.click("Town")
    saves.size = 2
    driver.frame()
    assert "Delete 2 MB?" in driver.texts()
    saves.names.pop()
    driver.frame(2)
    assert driver.texts() == ["Saves", "Cave"]


def test_a_retained_button_asks_too():
    driver, heard = Driver(), []
    button = driver.ui.root.add(zui.Button("Quit", confirm="Really?", callback=heard.append))
    driver.frame()
    driver.click("Quit")
    assert heard == []
    driver.click("OK")
    assert heard == [button]


def test_true_is_not_a_question():
    with pytest.raises(ValueError, match="Pass the question"):
        zui.Button("Quit", confirm=True)


@pytest.mark.parametrize("in_window", [True, False])
def test_the_question_goes_with_the_whole_screen(in_window):
    shown = [True]

    def build(ui):
        if shown:
            with ui.window("Menu") if in_window else nullcontext():
                ui.button("Quit", confirm="Really?")

    driver = Driver(build)
    driver.click("Quit")
    shown.clear()
    driver.wait(0.5)
    assert (driver.texts(), driver.ui.root.children) == ([], [])
    driver.check_cache()
