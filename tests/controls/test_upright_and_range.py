"""Vertical sliders and bars, the range slider, and the bar that waits."""

import pygame
import pytest

import zui
from zui.testing import DEVICES, Driver

RED = {"fill": "black", "border": "none", "radius": 0, "padding": 0, "bar": {
    "fill": "red", "gradient": "fill", "highlight": "none", "radius": 0
}}  # fmt: skip


def form(driver, control):
    panel = driver.ui.root.add(zui.Panel(autofocus=True))
    for node in (zui.Button("Above"), control, zui.Button("Below")):
        panel.add(node)
    driver.frame(2)
    return control


@pytest.mark.parametrize("device", DEVICES)
def test_up_is_more_and_focus_can_leave(driver, device):
    slider = form(driver, zui.Slider("Volume", value=2, maximum=10, vertical=True))
    assert slider.rect.h > 2 * slider.rect.w
    assert slider.point_at(10)[1] < slider.point_at(0)[1]
    driver.slide(slider, 8, device)
    driver.activate("Below", device)
    assert slider.value == 8
    driver.check_cache()


@pytest.mark.parametrize("vertical", [False, True])
@pytest.mark.parametrize(
    ("value", "start", "end", "result"),
    [
        ((20, 60), 60, 90, (20, 90)),
        ((20, 60), 30, 10, (10, 60)),
        ((20, 60), 20, 90, (60, 60)),
        ((50, 50), 50, 70, (50, 70)),
        ((100, 100), 100, 40, (40, 100)),
    ],
)
def test_a_drag_moves_the_nearer_handle(driver, vertical, value, start, end, result):
    slider = form(
        driver, zui.RangeSlider("Level", value=value, maximum=100, step=10, vertical=vertical)
    )
    driver.drag(*(slider.to_screen(slider.point_at(each)) for each in (start, end)))
    assert slider.value == result
    driver.check_cache()


def test_confirm_switches_handles(fired):
    def build(ui):
        fired.append(ui.range_slider("Level", fired[-1], 0, 10, autofocus=True))

    fired.append([7, 2])
    driver = Driver(build)
    driver.pad("dpleft", "a", "dpright", "dpright")
    assert fired[-1] == (1, 9)
    assert zui.describe(driver.find("Level")).value == "1 – 9"


@pytest.mark.parametrize("value", [5, (1, 2, 3), (1, float("nan"))])
def test_a_range_is_two_numbers(value):
    with pytest.raises(ValueError, match="cannot take value="):
        zui.RangeSlider(value=value)


def red_area(driver):
    (area,) = pygame.mask.from_threshold(driver.screen, "red", (1, 1, 1)).get_bounding_rects()
    return area


def test_a_vertical_bar_fills_upwards():
    driver = Driver(lambda ui: ui.progress(0.25, vertical=True, style=RED, pos=(0, 0)))
    assert red_area(driver) == (0, 120, 14, 40)


@pytest.mark.parametrize("vertical", [False, True])
def test_a_waiting_bar_sweeps_unless_motion_is_reduced(vertical):
    driver = Driver(lambda ui: ui.progress(None, style=RED, vertical=vertical))
    before = red_area(driver)
    driver.wait(0.5)
    assert red_area(driver).size == before.size
    assert red_area(driver) != before
    driver.ui.reduced_motion = True
    driver.frame(3)
    assert not driver.ui.needs_redraw
