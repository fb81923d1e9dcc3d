"""Mistakes in a widget's class are refused as the class is made."""

import pytest

import zui


def test_a_misspelt_effect_is_refused_with_the_nearest_method():
    with pytest.raises(TypeError, match=r"'stars' of Rating .*'repiant'.*Did you mean 'repaint'"):

        class Rating(zui.Control):
            stars = zui.Option(0, "repiant")


@pytest.mark.parametrize("name", ["_target", "_move", "_level", "_options", "_show", "_resize"])
def test_a_widget_may_have_private_names_of_its_own(driver, name):
    badge = driver.ui.root.add(type("Badge", (zui.Control,), {name: None})(size=20))
    badge.pos, badge.size, badge.visible = (30, 40), 50, True
    driver.frame()
    assert badge.rect == (30, 40, 50, 50)


@pytest.mark.parametrize(
    ("flag", "cure"),
    [
        ("focusable", r"sense\.but\(focus=True\)"),
        ("takes_keys", r"sense\.but\(keys=True\)"),
        ("adjusts", r"sense\.but\(adjusts=True\)"),
        ("first_choice", "is_first_choice"),
    ],
)
def test_an_input_flag_of_the_first_release_is_refused_with_its_cure(flag, cure):
    with pytest.raises(TypeError, match=f"Knob sets {flag}.*{cure}"):
        type("Knob", (zui.Control,), {flag: True})


def test_an_option_may_have_the_name_of_such_a_flag():
    class Ship(zui.Node):
        shields = zui.Option(100)

    assert Ship(shields=40).shields == 40
