"""The settings demo."""

from dataclasses import replace

import pytest

from zui.testing import DEVICES
from zui_demos.demo import drive
from zui_demos.settings import Choices


@pytest.mark.parametrize("size", [(1280, 720), (380, 720), (480, 320)])
@pytest.mark.parametrize("device", DEVICES)
def test_one_device_alone_completes_the_settings(device, size):
    demo, driver = drive("settings", size, touch=device == "touch")
    used = set()
    driver.background = lambda _: used.add(driver.ui.device)
    driver.activate("Resolution", device)
    used.clear()
    driver.activate("1920 × 1080", device)
    driver.activate("Full screen", device)
    driver.activate("Audio", device)
    driver.slide("Music", 30, device)
    driver.activate("Surround", device)
    driver.activate("Profile", device)
    driver.enter("Name", "Mira 7", device)
    assert demo.applied == Choices()
    driver.activate("Apply", device)
    wanted = {"fullscreen": True, "music": 30, "speakers": "Surround", "name": "Mira 7"}
    assert demo.applied == replace(Choices(), resolution=(1920, 1080), **wanted)
    driver.enter("Name", "x", device)
    driver.activate("Cancel", device)
    assert (demo.draft, driver.find("Name").value) == (demo.applied, "Mira 7")
    assert used == {device}
    driver.check_cache()


def test_a_blank_name_cannot_be_applied():
    demo, driver = drive("settings")
    driver.click("Profile")
    driver.enter("Name", "  ")
    driver.click("Apply")
    assert demo.applied.name == "Rowan"
    assert "Needs a name" in driver.texts()
