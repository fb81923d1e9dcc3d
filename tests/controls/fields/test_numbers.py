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
        ("1.234", 1.234),
        ("0,234", 0.234),
        ("1,234", 7.5),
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


def test_the_callers_value_is_shown_as_it_is_and_flagged_out_of_range():
    state = {"value": 500, "maximum": 100}

    def build(ui):
        state["value"] = ui.number_input("N", state["value"], 0, state["maximum"])

    driver = Driver(build)
    for change, expected, flagged in (({}, 500, 1), ({"value": 7}, 7, 0), ({"maximum": 5}, 7, 1)):
        state |= change
        driver.frame()
        assert (state["value"], driver.find("N").editor.text) == (expected, str(expected))
        assert driver.find("N").invalid == flagged


@pytest.mark.parametrize("text", ["25,000", "25 000", "25,000.0"])
def test_a_whole_number_may_have_its_thousands_marked(form, text):
    driver = form(7, "number_input")
    driver.key("ctrl+a")
    driver.type(text)
    assert (driver.value, driver.field.invalid) == (25_000, False)


@pytest.mark.parametrize(("value", "text"), [(7, "25.000"), (7, "1.500"), (7.5, "1,234")])
def test_a_text_that_could_mean_two_numbers_is_flagged_and_not_submitted(form, value, text):
    driver = form(value, "number_input")
    driver.key("ctrl+a")
    driver.type(text)
    driver.key("return")
    assert (driver.value, driver.field.invalid, driver.heard) == (value, True, [])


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
