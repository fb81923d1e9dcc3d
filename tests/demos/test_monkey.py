"""A monkey plays every demo. ZUI_MONKEY_EVENTS=1000000 makes it a long run."""

import os
from collections import defaultdict
from math import ceil

import pygame
import pytest

import zui
from zui.scene import Stage
from zui.testing import Driver, Monkey
from zui_demos import demo as demos

NAMES = demos.names()
LONGEST_PLAY = 2000  # events on one seed, which keeps a failure quick to replay
EACH = ceil(int(os.environ.get("ZUI_MONKEY_EVENTS", 8000)) / len(NAMES))
SIZES = [(800, 600), (380, 720), (480, 320), (1280, 720)]
RELEASES = {
    pygame.KEYUP: pygame.KEYDOWN,
    pygame.MOUSEBUTTONUP: pygame.MOUSEBUTTONDOWN,
    pygame.FINGERUP: pygame.FINGERDOWN,
    pygame.CONTROLLERBUTTONUP: pygame.CONTROLLERBUTTONDOWN,
}


@pytest.fixture
def held(monkeypatch):
    """What each stage has seen pressed and not yet released."""
    held, handle_event = defaultdict(set), Stage.handle_event

    def watch(stage, event):
        which = [event.dict.get(name) for name in ("key", "button", "finger_id")]
        if event.type in RELEASES:
            held[stage].discard((RELEASES[event.type], *which))
        elif event.type in RELEASES.values():
            held[stage].add((event.type, *which))
        return handle_event(stage, event)

    monkeypatch.setattr(Stage, "handle_event", watch)
    return held


@pytest.mark.filterwarnings("ignore:No font has")
@pytest.mark.parametrize("seed", range(ceil(EACH / LONGEST_PLAY)))
@pytest.mark.parametrize("name", NAMES)
def test_a_demo_survives_the_monkey(name, seed, held, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    turn = NAMES.index(name) + seed
    _, driver = demos.drive(name, SIZES[turn % len(SIZES)], touch=turn % 3 == 0)
    Monkey(driver, seed).play(min(EACH, LONGEST_PLAY))
    driver.frame(2)
    scenes = [node for node in driver.ui.root.walk() if isinstance(node, zui.Scene) and node.shown]
    assert [held[scene.game] for scene in scenes if held[scene.game]] == []


class Forgetful(zui.Node):
    """Changes its picture without calling `repaint`."""

    def paint(self, painter, style):
        painter.fill((int(self.ui.time * 600) % 256, 0, 0, 255))


def test_the_monkey_catches_a_stale_picture(driver):
    driver.ui.root.add(Forgetful(size=(200, 200)))
    with pytest.raises(AssertionError, match="differs from a repaint"):
        Monkey(driver).play(500)


def test_the_monkey_catches_half_a_gesture(driver):
    driver.ui.handle_event = lambda event: event.type == pygame.KEYUP
    with pytest.raises(AssertionError, match="only part of the gesture"):
        Monkey(driver).play(500)


def test_a_seed_plays_the_same_way_again():
    seen = [], [], []
    for seed, events in zip((1, 1, 2), seen, strict=True):
        Monkey(Driver(size=(200, 200), on_event=events.append), seed).play(100)
    assert seen[0] == seen[1] != seen[2]


@pytest.mark.parametrize("name", NAMES)
def test_a_demo_survives_a_window_of_any_size(name):
    for touch in (False, True):
        _, driver = demos.drive(name, (480, 320), touch=touch)
        for size in [(1, 1), (900, 1), (1, 700), (300, 50), (50, 300), (10, 14), (140, 130)]:
            driver.resize(size)
            Monkey(driver).play(1)


def test_sorting_the_bag_repaints_its_slots():
    _, driver = demos.drive("inventory")
    driver.click("Take all")
    driver.click("Sort")
    driver.check_cache()
