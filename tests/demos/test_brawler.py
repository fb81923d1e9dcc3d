"""The brawler's figures, played by key."""

import pygame
import pytest
from pygame import K_DOWN, K_LEFT, K_RIGHT, K_UP, K_c, K_x, K_z

from zui_demos.brawler.game import Brawler

HEIGHTS = [
    10,
    19,
    27,
    34,
    40,
    45,
    49,
    52,
    54,
    55,
    56,
    56,
    56,
    55,
    53,
    50,
    46,
    41,
    35,
    28,
    20,
    12,
    3,
    0,
]


@pytest.fixture
def game():
    game = Brawler()
    game.fights_back = False
    return game


def hold(game, steps, *keys, watch="pose"):
    for key in keys:
        game.handle_event(pygame.Event(pygame.KEYDOWN, key=key))
    seen = []
    for _ in range(steps):
        game.step()
        seen.append(getattr(game.player, watch))
    for key in keys:
        game.handle_event(pygame.Event(pygame.KEYUP, key=key))
    return seen


def test_the_fighter_walks_5_a_step_and_stays_on_the_floor(game):
    x, y = game.player.pos
    assert game.player.size == (38, 58)
    assert hold(game, 2, K_LEFT, K_UP, watch="pos") == [(x - 5, y - 5), (x - 10, y - 10)]
    assert hold(game, 130, K_RIGHT, K_DOWN, watch="pos")[-1] == (602, 422)
    assert hold(game, 130, K_LEFT, K_UP, watch="pos")[-1] == (0, 125)


def test_the_walk_cycle(game):
    assert hold(game, 150, K_UP) == [
        f"walk {frame}" for frame in (2, 1, 3, 1, 2) for _ in range(30)
    ]


def test_punches_alternate_and_every_blow_lasts_10_steps(game):
    for key, pose in ((K_z, "punch 1"), (K_z, "punch 2"), (K_x, "kick"), (K_z, "punch 1")):
        poses = hold(game, 11, key)
        assert poses[:10] == [pose] * 10 and poses[10] != pose


@pytest.mark.parametrize("meanwhile", [(), (K_c,), (K_z,), (K_x,)])
def test_a_jump_has_its_heights_whatever_is_pressed_in_the_air(game, meanwhile):
    y = game.player.y
    assert hold(game, 12, K_c, watch="z") + hold(game, 13, *meanwhile, watch="z") == [*HEIGHTS, 0]
    assert game.player.y == y


def test_a_jumper_is_drawn_above_a_shadow_on_the_floor(game):
    picture, bare = pygame.Surface((640, 480)), game.room.background
    hold(game, 11, K_c)
    game.draw(picture)
    x, y = map(int, game.player.rect.midbottom)
    changed = [picture.get_at((x, y - up)) != bare.get_at((x, y - up)) for up in (2, 29, 29 + 56)]
    assert changed == [True, False, True]


@pytest.mark.parametrize(
    ("first", "apart", "speed"), [(K_RIGHT, 15, 10), (K_RIGHT, 16, 5), (K_LEFT, 5, 5)]
)
def test_a_double_tap_within_15_steps_dashes_until_let_go(game, first, apart, speed):
    hold(game, 1, first)
    hold(game, apart - 1)
    assert hold(game, 20, K_RIGHT, watch="vx") == [speed] * 20
    hold(game, 1)
    assert hold(game, 1, K_RIGHT, watch="vx") == [5]


def test_the_player_can_win_a_bout_and_another_begins(game):
    for _ in range(100):
        if game.bout.state == "knockout":
            break
        if game.partner.x - game.player.x > 50:
            hold(game, 3, K_RIGHT)
        hold(game, 16, K_x)
    assert game.score == [1, 0]
    hold(game, 150)
    assert game.partner.health == game.player.health > 0


def test_the_partner_waits_for_the_first_move_and_then_fights(screen):
    game = Brawler()
    full = game.player.health
    assert hold(game, 400, watch="health")[-1] == full
    hold(game, 2000, K_z)
    game.draw(screen)
    assert game.score == [0, 1]
