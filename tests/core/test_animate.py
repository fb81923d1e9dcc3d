"""`ui.animate` and `ui.animating`."""

from collections import namedtuple
from itertools import pairwise
from math import nan

import pygame
import pytest

from zui.testing import Driver

Pose = namedtuple("Pose", "x y")


class Run:
    """Calls `animate` in each frame while `on`, with arguments that a test may change."""

    def __init__(self, target, seconds=1, easing="linear", **more):
        self.on, self.arguments = True, dict(target=target, seconds=seconds, easing=easing, **more)
        self.driver = Driver(self.build, size=(40, 40))
        self.ui = self.driver.ui

    def build(self, ui):
        if self.on:
            self.value = ui.animate("it", **self.arguments)

    def after(self, seconds):
        self.driver.frame(1, seconds)
        return self.value


def test_a_delay_holds_the_start_and_keeps_the_ui_awake():
    run = Run(8, start=0, delay=0.5)
    assert run.after(0.25) == 0 and run.ui.needs_redraw and run.ui.animating("it")
    assert [run.after(0.5) for _ in range(3)] == pytest.approx([2, 6, 8])
    assert not run.ui.animating("it") and not run.ui.needs_redraw


@pytest.mark.parametrize(
    ("more", "expected", "goes_on"),
    [
        ({"repeat": 1}, [6, 4, 8, 8], False),
        ({"repeat": 1, "yoyo": True}, [6, 4, 0, 0], False),
        ({"repeat": 2, "yoyo": True}, [6, 4, 2, 8], False),
        ({"repeat": True}, [6, 4, 2, 0.8], True),
        ({"repeat": True, "yoyo": True}, [6, 4, 2, 7.2], True),
    ],
)
def test_repeats(more, expected, goes_on):
    run = Run(8, start=0, **more)
    assert [run.after(dt) for dt in (0.75, 0.75, 0.75, 0.85)] == pytest.approx(expected)
    assert run.ui.animating("it") == run.ui.needs_redraw == goes_on


@pytest.mark.parametrize(
    ("more", "end"),
    [({"delay": 9}, 8), ({"repeat": True, "yoyo": True}, 8), ({"repeat": 1, "yoyo": True}, 0)],
)
def test_reduced_motion_goes_straight_to_the_end_and_sleeps(more, end):
    run = Run(8, start=0, **more)
    run.ui.reduced_motion = True
    assert run.after(0.1) == end
    assert not run.ui.animating("it") and not run.ui.needs_redraw


def test_a_spring_overshoots_by_a_tenth_and_ends_on_time():
    run = Run(100, easing="spring", start=0)
    values = [run.after(0.01) for _ in range(101)]
    assert 108 < max(values) < 111 and values[-1] == 100
    assert max(abs(b - a) for a, b in pairwise(values[80:])) < 0.2
    assert not run.ui.needs_redraw


def test_a_spring_keeps_its_speed_when_the_target_changes():
    run = Run(100, easing="spring", start=0)
    before = run.after(0.099)
    run.arguments["target"] = 0
    turn = run.after(0.001)
    assert run.after(0.001) - turn == pytest.approx(turn - before, rel=0.05)
    assert turn > before and run.after(1) == 0


def test_a_key_that_a_frame_leaves_out_plays_again():
    run = Run(8, start=0)
    assert run.after(2.5) == 8
    run.on = False
    run.after(0)
    run.on = True
    assert [run.after(0.25), run.after(0.25)] == pytest.approx([0, 2])


def test_a_frame_that_raises_forgets_nothing():
    run = Run(8, start=0)
    with pytest.raises(KeyError), run.ui.frame(0.25):
        raise KeyError
    assert run.after(0.25) == pytest.approx(4)


@pytest.mark.parametrize(
    ("start", "target", "middle"),
    [
        (Pose(0, 2), Pose(4, 4), Pose(2, 3)),
        ((0, 2), (4, 4), (2, 3)),
        ([0, 2], [4, 4], [2, 3]),
        ((0, 2), pygame.Vector2(4, 4), pygame.Vector2(2, 3)),
        ("black", pygame.Color(200, 100, 0), pygame.Color(100, 50, 0)),
    ],
)
def test_the_value_has_the_targets_type(start, target, middle):
    value = Run(target, start=start).after(0.5)
    assert type(value) is type(target) and tuple(value) == pytest.approx(tuple(middle))


def test_a_colour_that_overshoots_stays_a_colour():
    run = Run(pygame.Color("white"), easing="spring", start=pygame.Color("black"))
    assert run.after(0.35) == pygame.Color("white")


@pytest.mark.parametrize(
    "bad", [{"delay": nan}, {"delay": -1}, {"repeat": -1}, {"start": nan}, {"start": (1, 2)}]
)
def test_bad_arguments_name_the_key(bad):
    with pytest.raises(ValueError, match="Cannot animate 'it'"):
        Run(8, **bad)


@pytest.mark.parametrize("frames_before", range(8))
def test_a_motion_never_jumps_back_to_its_start_as_it_ends(frames_before):
    seen, driver = [], Driver()
    driver.frame(frames_before)
    driver.build = lambda ui: seen.append(ui.animate("x", 1.0, 0.7, "linear", start=0.0))
    driver.frame(10, dt=0.1)
    assert seen == sorted(seen) and seen[-1] == 1
