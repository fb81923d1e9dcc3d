"""The screens of the rooms, patrol, depth, blocks and collide demos."""

import pygame
import pytest

from zui.testing import DEVICES
from zui_demos.demo import drive

PLAYERS = {
    "rooms": lambda game: game.fox,
    "patrol": lambda game: game.scout,
    "depth": lambda game: game.shepherd,
    "blocks": lambda game: game.room.worker,
    "collide": lambda game: game.clown,
}
SIZES = [(1280, 720), (480, 320), (360, 720)]


def leave_the_game(driver, device):
    if device == "keyboard":
        driver.key("f6")
    elif device == "gamepad":
        driver.pad("back")


@pytest.mark.parametrize("name", PLAYERS)
def test_each_is_playable_at_once_by_keyboard_gamepad_and_stick(name):
    demo, driver = drive(name, (360, 720), touch=True)
    for push_right in (
        lambda: driver.swipe("stick:move", (50, 0), fling=False),
        lambda: driver.key("right", seconds=0.1),
        lambda: driver.stick("leftx", 1, 0.1),
    ):
        demo.game.reset()
        start = PLAYERS[name](demo.game).x
        push_right()
        assert PLAYERS[name](demo.game).x > start


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", PLAYERS)
def test_each_fits_the_screen_and_no_two_controls_overlap(name, size):
    _, driver = drive(name, size, touch=True)
    for page in ("State", "Figures", None) if size != SIZES[0] else (None,):
        nodes = [node for node in driver.ui.root.walk() if node.shown and node.sense.target]
        fixed = [n.rect for n in nodes if all(each.shift is None for each in n.lineage())]
        screen = pygame.Rect((0, 0), size)
        assert all(screen.contains(rect) for rect in (*fixed, driver.find("game").rect))
        assert all(len(rect.collidelistall(fixed)) == 1 for rect in fixed)
        assert all(0 <= node.rect.left < node.rect.right <= size[0] for node in nodes)
        if page:
            driver.tap(page)
    driver.check_cache()


@pytest.mark.parametrize("device", DEVICES)
def test_pause_step_slow_reset_and_a_figure_work_with_each_device(device):
    demo, driver = drive("collide", (900, 600), touch=device == "touch")
    game = demo.game
    leave_the_game(driver, device)
    driver.activate("Pause", device)
    steps = game.steps
    driver.activate("Step", device)
    assert game.steps == steps + 1
    driver.activate("Reset", device)
    driver.activate("Slow", device)
    assert game.steps == 0
    driver.activate("Play", device)
    steps = game.steps
    driver.frame(10)
    assert game.steps == steps + 2
    driver.slide("Speed", 4, device)
    assert game.speed == 4


def test_the_game_keeps_the_keys_while_the_mouse_tunes_it():
    demo, driver = drive("rooms", (900, 600))
    driver.slide("Speed", 10)
    driver.click("Direction")
    driver.click("Up")
    driver.click("Easing")
    driver.click("Out sine")
    driver.key("right", seconds=0.3)
    passage = demo.game.passage
    assert (passage.direction, passage.transition.easing) == ("up", "out_sine")


def test_the_buttons_of_patrol_command_the_sentry_and_light_its_diagram():
    demo, driver = drive("patrol", (900, 600))
    diagram = next(node for node in driver.ui.root.walk() if node.role == "diagram")
    for button, state in (("Stay", "stay"), ("Leap", "jump")):
        driver.click(button)
        assert demo.game.sentry.machine.state == diagram.lit == state
    driver.click("Hurt")
    assert "27 of 30 hit points" in driver.texts()


def test_collide_lists_events_in_order_with_their_own_keys_and_positions():
    demo, driver = drive("collide")
    driver.key("left", "up")
    driver.click("game")
    lines = [line.split(maxsplit=1)[1] for line in driver.find("queue").lines]
    assert lines == [
        *("KeyDown  left", "KeyUp  left", "KeyDown  up", "KeyUp  up"),
        *("MouseButtonDown  1 (150, 250)", "MouseButtonUp  1 (150, 250)"),
    ]
    assert demo.game.clown.pos == (49, 249)
