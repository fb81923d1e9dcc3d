"""The easing curves, against Robert Penner's equations."""

import pytest

import zui

# Each curve's "in" form at 0.2, 0.5 and 0.8, and then its "in_out" form at 0.4.
TEXTBOOK = {
    "sine": (0.048943, 0.292893, 0.690983, 0.345492),
    "quad": (0.04, 0.25, 0.64, 0.32),
    "cubic": (0.008, 0.125, 0.512, 0.256),
    "quart": (0.0016, 0.0625, 0.4096, 0.2048),
    "quint": (0.00032, 0.03125, 0.32768, 0.16384),
    "expo": (0.003906, 0.03125, 0.25, 0.125),
    "circ": (0.020204, 0.133975, 0.4, 0.2),
    "back": (-0.046451, -0.087698, 0.294198, 0.089926),
    "elastic": (-0.001953, -0.015625, -0.125, -0.117462),
    "bounce": (0.06, 0.234375, 0.6975, 0.34875),
}


@pytest.mark.parametrize("name", TEXTBOOK)
def test_each_curve_has_its_textbook_values(name):
    *values, both = TEXTBOOK[name]
    ease_in, ease_out, in_out = (zui.easing(f"{way}_{name}") for way in ("in", "out", "in_out"))
    assert [ease_in(time) for time in (0.2, 0.5, 0.8)] == pytest.approx(values, abs=1e-6)
    assert [1 - ease_out(time) for time in (0.8, 0.5, 0.2)] == pytest.approx(values, abs=1e-6)
    assert [in_out(0.4), in_out(0.5), 1 - in_out(0.6)] == pytest.approx([both, 0.5, both], abs=1e-6)


def test_all_31_curves_run_from_0_to_1_without_a_jump():
    assert len(zui.EASINGS) == 31
    for ease in zui.EASINGS.values():
        values = [ease(step / 1000) for step in range(1001)]
        assert (values[0], values[-1]) == (0, 1)
        assert max(abs(values[step + 1] - values[step]) for step in range(1000)) < 0.05
