"""The number field."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zui.testing import Driver, events


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2,5", 2.5),
        (" 1 234,5 ", 1234.5),
        ("1\u202f234", 1234),
        ("1,234.5", 1234.5),
        ("1.234,5", 1234.5),
        ("1,234", 1.234),
        ("−,5", -0.5),
        ("１２．５", 12.5),
        ("+3.", 3),
        ("99999", 5000),
        ("-1,000,000", -10),
        *((text, 7.5) for text in ("", "-", ".", "nan", "inf", "1e999", "1_0", "1,2,3", "seven")),
    ],
)
def test_what_a_text_means(form, text, expected):
    driver = form(7.5, "number_input", minimum=-10, maximum=5000)
    driver.key("ctrl+a", "backspace")
    driver.play(events.text(text))
    assert (driver.value, type(driver.value)) == (expected, float)


def test_typing_is_left_alone_until_enter_or_leaving(form):
    driver = form(50, "number_input", minimum=10, maximum=99)
    driver.key("ctrl+a")
    driver.type("2")
    assert (driver.value, driver.field.editor.text, driver.field.invalid) == (10, "2", True)
    driver.type("4,6")
    driver.key("return")
    assert (driver.heard, driver.field.editor.text) == ([("submit", 25)], "25")
    driver.type("x")
    driver.key("tab")
    assert (driver.value, driver.field.editor.text, driver.field.invalid) == (25, "25", False)
    assert type(driver.value) is int


def test_the_pad_steps_exactly_and_within_bounds(form):
    driver = form(0.0, "number_input", minimum=0, maximum=0.35, step=0.1)
    driver.pad("dpleft", "dpright", "dpright", "dpright")
    assert (driver.value, driver.field.editor.text) == (0.3, "0.3")
    driver.key("pageup")
    assert driver.value == 0.35


def test_the_callers_value_is_shown_and_kept_in_range():
    state = {"value": 500, "maximum": 100}

    def build(ui):
        state["value"] = ui.number_input("N", state["value"], 0, state["maximum"])

    driver = Driver(build)
    for change, expected in (({}, 100), ({"value": 7}, 7), ({"maximum": 5}, 5)):
        state |= change
        driver.frame()
        assert (state["value"], driver.find("N").editor.text) == (expected, str(expected))


@pytest.mark.filterwarnings("ignore:No font has")
@given(st.text("0123456789.,-+ e٣²½", max_size=45))
def test_no_text_gives_nan_or_leaves_the_range(text):
    values = [1.0]
    driver = Driver(
        lambda ui: values.append(ui.number_input("", values[-1], -5, 5, autofocus=True)),
        size=(200, 50),
    )
    driver.key("backspace")
    driver.play(events.text(text))
    assert all(math.isfinite(value) and -5 <= value <= 5 for value in values)
