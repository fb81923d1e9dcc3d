"""The settings demo."""

import pytest

import zui
import zui_widgets as kit
from zui.testing import DEVICES
from zui_demos.demo import drive
from zui_demos.settings import CHOICES, DEFAULTS


@pytest.mark.parametrize("size", [(1280, 720), (380, 720), (480, 320)])
@pytest.mark.parametrize("device", DEVICES)
def test_one_device_alone_completes_the_settings(device, size):
    demo, driver = drive("settings", size, touch=device == "touch")
    used = set()
    driver.background = lambda _: used.add(driver.ui.device)
    driver.activate("Audio", device)
    used.clear()
    driver.slide("Music", 30, device)
    driver.activate("Surround", device)
    driver.activate("Profile", device)
    driver.enter("Name", "Mira 7", device)
    for target in ("Video", "Resolution", "800 × 600", "Keep", "Back"):
        driver.activate(target, device)
    stored = kit.Preferences(zui.UI(), demo.options.path.parent, defaults=DEFAULTS, choices=CHOICES)
    stored.restore()
    wanted = {"resolution": (800, 600), "music": 30, "speakers": "Surround", "name": "Mira 7"}
    assert stored == DEFAULTS | dict(demo.options) == dict(stored) | wanted
    assert used == {device} and demo.finished and driver.screen.size == (800, 600)
    driver.check_cache()
