"""Runs every test headless, with a display to draw on."""

import os
from contextlib import suppress

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
import pytest
from hypothesis import settings

from zui.testing import Driver

settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def screen():
    pygame.init()
    surface = pygame.display.set_mode((800, 600))
    pygame.event.clear()
    return surface


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    """Tests see the same fonts on every machine: those that zui bundles."""
    monkeypatch.setattr(pygame.font, "get_fonts", list)


@pytest.fixture
def driver():
    """A driver with no build function, for retained trees."""
    return Driver()


@pytest.fixture
def fired():
    """A list for what a test's screen reports."""
    return []


@pytest.fixture
def link():
    """Makes a symbolic link. Windows may refuse, and Wine only pretends."""

    def link(path, target):
        with suppress(OSError):
            path.symlink_to(target)
        if not path.is_symlink():
            pytest.skip("This system makes no symbolic links.")

    return link
