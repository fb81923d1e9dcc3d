"""The fan's four parts, and the flow of a game."""

import pygame
from pygame import K_1, K_2, K_3, K_4, K_ESCAPE, K_RETURN, K_p

from zui_demos.fan.appliance import Fan
from zui_demos.fan.flow import Flow


def press(game, *keys, wait=0):
    for key in keys:
        game.handle_event(pygame.Event(pygame.KEYDOWN, key=key))
        game.handle_event(pygame.Event(pygame.KEYUP, key=key))
        game.step()
    for _ in range(wait):
        game.step()
    game.draw(pygame.display.get_surface())


def test_the_fan_has_four_independent_parts_and_ten_states():
    fan = Fan()
    expected = {
        K_1: ("power", {"on", "off"}),
        K_2: ("swing", {"swinging", "fixed"}),
        K_3: ("wind", {"natural", "low", "medium", "high"}),
        K_4: ("timer", {"continuous", "timed"}),
    }
    for key, (part, states) in expected.items():
        before, seen = fan.parts.state, set()
        for _ in states:
            press(fan, key)
            seen.add(fan.parts[part].state)
            assert fan.parts.state | {part: before[part]} == before
        assert seen == states


def test_the_timer_runs_only_while_the_fan_does_and_then_turns_it_off():
    fan = Fan()
    fan.timer_seconds = 1
    press(fan, K_4, wait=100)
    press(fan, K_1, wait=58)
    assert fan.parts["power"].state == "on" and fan.breeze > 0
    press(fan, wait=1)
    assert (fan.parts["power"].state, fan.parts["timer"].state) == ("off", "continuous")


def test_a_game_flows_through_every_state_by_key():
    game = Flow()
    states = [game.machine.state]
    for keys, wait in (
        ((), 120),
        ((K_RETURN,), 0),
        ((K_p,), 500),
        ((K_p,), 0),
        ((), 600),
        ((K_RETURN,), 0),
        ((), 45),
        ((K_ESCAPE, K_ESCAPE), 0),
    ):
        press(game, *keys, wait=wait)
        states.append(game.machine.state)
        assert game.seconds_left
    assert states == [
        "intro",
        "menu",
        "play",
        "pause",
        "play",
        "game over",
        "retry",
        "play",
        "menu",
    ]


def test_running_out_of_time_is_a_game_over_too():
    game = Flow()
    game.time_limit = 1
    press(game, K_RETURN, K_RETURN, wait=59)
    assert game.machine.state == "play"
    press(game, wait=1)
    assert (game.machine.state, game.seconds_left) == ("game over", 0)
