"""Fixtures for testing themes apart from the text engine."""

from functools import cache
from types import SimpleNamespace

import pygame
import pytest

from zui.theme import Stylesheet, Theme


@pytest.fixture(scope="session")
def sheet_of():
    """Makes stylesheets whose pens are the bare TextStyle, so that tests can read them."""
    return lambda theme=None: Stylesheet(
        Theme.load(theme), SimpleNamespace(pen=cache(lambda style: style))
    )


@pytest.fixture
def sheet(sheet_of):
    return sheet_of()


@pytest.fixture
def save(tmp_path):
    """Writes text, bytes or a picture into a scratch folder, and returns its path."""

    def write(content, name="game.toml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        if isinstance(content, pygame.Surface):
            pygame.image.save(content, path)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
