"""The screens that benchmarks/lines counts do work, and zui's take at most half the lines."""

import runpy
from pathlib import Path

import pytest

from zui.testing import Driver

FOLDER = Path(__file__).parents[1] / "benchmarks" / "lines"


def test_the_zui_screens_work(monkeypatch, capsys):
    monkeypatch.syspath_prepend(FOLDER)
    play = runpy.run_path(str(FOLDER / "play.py"))
    play["main"]([play["ZuiPlayer"]])
    assert capsys.readouterr().out == "shop_zui works\nsettings_zui works\n"


@pytest.mark.parametrize("name", ["shop", "settings"])
@pytest.mark.parametrize("width", [88, 100])
def test_they_take_at_most_half_the_lines(name, width):
    pytest.importorskip("ruff")
    lines = runpy.run_path(str(FOLDER / "count.py"))["lines"]
    assert 2 * lines(f"{name}_zui", width) <= lines(f"{name}_pygame_gui", width)


@pytest.mark.parametrize(("keys", "calls"), [("return", 1), ("escape", 0), ("left return", 0)])
def test_a_popup_can_ask(keys, calls):
    driver, heard = Driver(), []
    driver.ui.popup("Buy it?", on_confirm=lambda: heard.append("yes"))
    driver.frame()
    driver.key(*keys.split())
    assert (len(heard), driver.texts()) == (calls, [])
