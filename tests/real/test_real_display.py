"""The options' display changes, on a real window."""

import sys

import pytest

pytestmark = pytest.mark.slow

PROGRAM = """
import pygame, zui, zui_widgets as kit
pygame.display.init()
screen = pygame.display.set_mode((640, 360), pygame.RESIZABLE)
preferences = kit.Preferences(zui.UI(), "~")
for mode in ("windowed", "borderless"):
    preferences.try_display(mode, (1280, 720))
    print(screen.size, pygame.display.is_fullscreen())
    preferences.end_trial(keep=False)
print(pygame.display.get_window_size(), bool(screen.get_flags() & pygame.RESIZABLE))
"""


def test_a_window_changes_its_size_and_mode_and_goes_back(rig):
    rig.start_x("Xvfb", "-screen", "0", "1600x900x24")
    lines = rig.run(sys.executable, "-c", PROGRAM).splitlines()
    assert lines == ["(1280, 720) False", "(1600, 900) True", "(640, 360) True"]
