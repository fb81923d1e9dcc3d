"""The wrapping row."""

import pytest

import zui
from zui.testing import DEVICES, Driver


def show(width, clicked=None, **options):
    def build(ui):
        with ui.panel(pos=(0, 0), padding=0, size=(width, "fit"), gap=0, autofocus=True):
            with ui.wrap_row(gap=10, **options):
                for name in "abcde":
                    if ui.button(name, size=(100, 30)):
                        clicked.append(name)
            ui.label("after")

    return Driver(build)


def places(driver):
    return [driver.find(name).rect.topleft for name in "abcde"]


def test_lines_break_when_full_and_push_down_what_follows():
    driver = show(320)
    assert places(driver) == [(0, 0), (110, 0), (220, 0), (0, 40), (110, 40)]
    assert driver.find("after").rect.top == 70
    assert places(show(319))[2] == (0, 40)


def test_each_line_is_justified():
    assert places(show(320, justify="end"))[3:] == [(110, 40), (220, 40)]


def test_a_child_wider_than_the_row_has_a_line_to_itself():
    assert places(show(50)) == [(0, 40 * line) for line in range(5)]


@pytest.mark.parametrize("device", DEVICES)
def test_each_device_reaches_every_child(device):
    driver = show(320, clicked := [])
    for name in "ecadb":
        driver.activate(name, device)
    assert clicked == list("ecadb")


def test_right_keeps_to_its_line():
    driver = show(320)
    driver.key("down", "right", "right")
    assert driver.ui.focused.caption == "e"


def test_a_retained_row_wraps_anew_when_the_screen_shrinks():
    driver = Driver()
    row = driver.ui.root.add(zui.WrapRow(gap=0))
    last = [row.add(zui.Button(size=(100, 30))) for _ in range(5)][-1]
    driver.frame()
    assert row.height == 30
    driver.resize((260, 600))
    assert (row.height, last.rect.x) == (90, row.rect.x)
