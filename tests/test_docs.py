"""Runs every Python block of the manual. The blocks of a page share their variables."""

import re
import textwrap
from functools import partial
from pathlib import Path

import pygame
import pytest

import zui

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^( *)```python\b.*?\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")))
    if BLOCK.search(page.read_text(encoding="utf-8"))
]
FRAMES = 3


def blocks(page):
    """Yield each block, compiled so that a traceback gives its line of the page."""
    text = page.read_text(encoding="utf-8")
    for match in BLOCK.finditer(text):
        above = "\n" * text.count("\n", 0, match.start(2))
        yield compile(above + textwrap.dedent(match[2]), str(page), "exec")


def closing_soon(get):
    """Return an `event.get` whose player closes the window after a few frames."""
    calls = 0

    def get_events(*arguments, **options):
        nonlocal calls
        calls += 1
        assert calls < 100 * FRAMES, "This block's loop does not end on pygame.QUIT."
        return get(*arguments, **options) + [pygame.Event(pygame.QUIT)] * (calls > FRAMES)

    return get_events


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_block_of_a_page_runs(page, screen, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(zui, "run", partial(zui.run, frames=FRAMES))
    variables = {"__name__": "__main__", "pygame": pygame, "zui": zui}
    variables |= {"screen": screen, "ui": zui.UI()}
    get = pygame.event.get
    for block in blocks(page):
        monkeypatch.setattr(pygame.event, "get", closing_soon(get))
        exec(block, variables)
        if isinstance(ui := variables["ui"], zui.UI) and pygame.display.get_init():
            ui.draw(pygame.Surface((800, 600)))


def test_the_manual_has_blocks_to_run():
    assert {"text.md", "themes.md", "scenes.md"} <= {page.name for page in PAGES}
