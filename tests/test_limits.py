"""The limits of docs/limits.md: what is within them works, and what is past them is refused."""

from contextlib import ExitStack

import pygame
import pytest

import zui
import zui_widgets as kit
from zui.scene import Room, Stage
from zui.testing import Driver

HUGE = (10**6, 10**6)


def nested(depth):
    def build(ui):
        with ExitStack() as stack:
            for _ in range(depth):
                stack.enter_context(ui.row())
            ui.button("Deep")

    return build


def from_the_top(ui):
    node = zui.Column()
    for _ in range(5000):
        node = node.add(zui.Column())


def from_the_bottom(ui):
    node = zui.Column()
    for _ in range(5000):
        node = zui.Column().add(node).parent


def stage(size=(64, 64)):
    return Stage(size, {"room": Room()})


TOO_MUCH = {
    "at most 100 deep": [nested(5000), from_the_top, from_the_bottom],
    "8,?192": [
        lambda ui: ui.canvas((9000, 9000)),
        lambda ui: ui.canvas((1000, 1000), scale=16),
        lambda ui: ui.image(pygame.Surface((8, 8)), size=HUGE),
        lambda ui: ui.scene(stage(), size=HUGE),
        lambda ui: ui.scene(stage(), resolution=HUGE),
        lambda ui: stage(HUGE),
        lambda ui: ui.render(HUGE),
        lambda ui: ui.progress(0.5, size=HUGE),
        lambda ui: kit.gauge(ui, 0.5, size=HUGE),
    ],
    "at most 1,000": [
        lambda ui: ui.radio("Pick", 0, range(10**6)),
        lambda ui: ui.tabs(0, range(10**6)),
        lambda ui: ui.context_menu(range(10**6)),
    ],
    "100,000,000": [
        lambda ui: ui.button(pos=(1e9, 0)),
        lambda ui: ui.list_view(10**9),
    ],
    "from 0 to 64": [lambda ui: ui.button(scale=100)],
}


@pytest.mark.parametrize(
    ("limit", "build"), [(limit, build) for limit in TOO_MUCH for build in TOO_MUCH[limit]]
)
def test_too_much_is_refused_by_name_and_the_next_frame_works(driver, limit, build):
    driver.build = build
    with pytest.raises(ValueError, match=limit):
        driver.frame()
    driver.build = lambda ui: ui.button("Fine")
    driver.frame()
    assert driver.texts() == ["Fine"]
    driver.check_cache()


def test_ninety_levels_work():
    driver = Driver(nested(90))
    driver.hover("Deep")
    assert driver.ui.hovered.caption == "Deep"


@pytest.mark.parametrize("opacity", [1, 0.5])
def test_a_skin_of_any_size_draws_its_visible_part(opacity):
    look = {"fill": "#ff0000", "shadow": "none"}
    driver = Driver(
        lambda ui: ui.panel(pos=(0, 0), size=(10**8, 10**8), style=look, opacity=opacity)
    )
    assert driver.screen.get_at((400, 300)).r > 120
