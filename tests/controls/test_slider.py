"""The slider."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import zui
from zui.controls.parts.steps import Steps
from zui.testing import DEVICES, Driver


def slider(*arguments, caption="", **options):
    values, done = [arguments[0]], []

    def build(ui):
        values.append(
            ui.slider(caption, values[-1], *arguments[1:], key="s", autofocus=True, **options)
        )
        done.append(ui.last.committed)

    driver = Driver(build)
    driver.values, driver.done = values, done
    return driver


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize(
    ("low", "high", "step"), [(0, 10, 3), (-7, -2, None), (1, 2, 0.3), (4, 4, 1)]
)
def test_both_ends_are_reachable(device, low, high, step):
    driver = slider(low, low, high, step, caption="Level")
    for end in (high, low):
        driver.slide("s", end, device)
        assert driver.values[-1] == end


def test_steps_count_from_the_minimum_and_come_back_from_a_maximum_off_the_grid():
    driver = slider(1, 1, 9, 3)
    driver.key(*["right"] * 3, *["left"] * 3)
    assert [
        value for index, value in enumerate(driver.values) if value != driver.values[index - 1]
    ] == [4, 7, 9, 7, 4, 1]


def test_a_step_of_a_tenth_gives_exact_decimals():
    driver = slider(0.0, 0, 1, 0.1)
    driver.key("right", "right", "right")
    assert driver.values[-1] == 0.3
    driver.drag("s", by=(200, 0))
    driver.slide("s", 0.7)
    assert set(driver.values) <= {tenths / 10 for tenths in range(11)}


@pytest.mark.parametrize("value", [0.123456, 99, -5.5])
def test_an_untouched_value_comes_back_unchanged(value):
    driver = slider(value, 0, 1, 0.25)
    driver.hover("s")
    driver.wheel("s", 1)
    assert all(each is value for each in driver.values)


def test_a_press_on_the_track_moves_the_handle_and_letting_go_commits(driver, fired):
    node = zui.Slider(value=6, minimum=4, maximum=8, pos=(60, 170), size=(128, 16))
    driver.ui.root.add(node).callback = lambda _, value: fired.append(value)
    driver.frame()
    driver.press((186, 178))
    driver.release((62, 178))
    assert fired == [8, 4] and type(node.value) is int


def test_committed_is_true_once_when_let_go():
    driver = slider(0, 0, 100)
    driver.drag("s", by=(40, 0))
    assert (sum(driver.done), driver.done[-2]) == (1, True)
    driver.key("left", seconds=1)
    assert sum(driver.done) == 2


def test_a_held_key_speeds_up():
    driver = slider(0, 0, 1000, 1)
    driver.key("right", seconds=3)
    strides = [b - a for a, b in zip(driver.values, driver.values[1:], strict=False) if a != b]
    assert strides[0] == 1 and strides[-1] > 4


@given(st.integers(-999, 999), st.integers(0, 999), st.integers(1, 50), st.floats(0, 1))
def test_every_value_is_on_the_grid_or_the_maximum(low, span, step, fraction):
    value = Steps(low, low, low + span, step).at(fraction)
    assert low <= value <= low + span
    assert (value - low) % step == 0 or value == low + span
    assert abs(value - (low + span * fraction)) <= step / 2 + 1e-6
