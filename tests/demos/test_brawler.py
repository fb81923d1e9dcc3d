"""The brawler's figures, played by key."""

import pygame
import pytest
from pygame import K_DOWN, K_LEFT, K_RIGHT, K_UP, K_c, K_x, K_z

from zui.testing import DEVICES, Monkey, events
from zui_demos.brawler.game import Brawler
from zui_demos.demo import drive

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


def together(driver, *inputs, frames=1):
    """Hold pads' buttons, as (id, name), and keys within the same frames."""
    for down in (True, False):
        for each in inputs:
            is_key = isinstance(each, str)
            driver.send(events.key(each, down) if is_key else events.pad(each[1], down, each[0]))
        driver.frame(frames if down else 2)


PAD = {"down": "dpdown", "left": "dpleft", "choose": "a", "kick": "b"}
SECOND_PLAYERS = {
    "a second pad": {name: (9, button) for name, button in PAD.items()},
    "the keyboard": {"down": "down", "left": "a", "choose": "return", "kick": "x"},
}


def versus(second):
    demo, driver = drive("brawler")
    together(driver, (4, "start"))
    together(driver, (4, "a"), second["choose"])  # which only joins
    together(driver, (4, "dpup"), second["down"])
    together(driver, (4, "a"), second["choose"])
    driver.frame(2)
    return demo, driver


@pytest.mark.parametrize("second", SECOND_PLAYERS.values(), ids=SECOND_PLAYERS)
def test_two_players_pick_at_the_same_time_and_fight(second):
    demo, driver = versus(second)
    game = demo.game
    one, two = game.player, game.partner
    assert (one.character.name, two.character.name) == ("Sensei", "Ox")
    together(driver, second["left"], frames=10)
    assert (one.x, two.x) == (180, 422 - 10 * 5 * 0.7)
    driver.wait(0.5)  # or the next press would be a dash
    together(driver, (4, "dpright"), second["left"], frames=20)
    together(driver, second["kick"], frames=20)
    assert (one.health, two.health) == (12 - 2, 16)
    while game.bout.state == "fight" and game.steps < 2000:
        if two.x - one.x > 50:
            together(driver, (4, "dpright"), frames=3)
        else:
            together(driver, (4, "b"), frames=14)
    assert (game.score, one.health) == ([1, 0], 10)


def test_a_bout_waits_for_an_unplugged_pad():
    demo, driver = versus(SECOND_PLAYERS["a second pad"])
    driver.play(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=9))
    together(driver, (4, "dpright"), frames=5)
    assert demo.game.player.x == 180
    together(driver, (10, "dpleft"), frames=5)
    assert demo.game.partner.x < 422 and demo.game.player.x == 180


@pytest.mark.parametrize("size", [(1280, 720), (380, 720), (480, 320)])
@pytest.mark.parametrize("device", DEVICES)
def test_one_player_chooses_a_fighter_and_spars(device, size):
    demo, driver = drive("brawler", size, touch=device == "touch")
    driver.key("return")
    first = next(node for node in driver.ui.root.walk() if node.player == 0)
    for caption in ("Ox", "Spar alone"):
        driver.activate(next(node for node in first.walk() if node.caption == caption), device)
    assert [each.name for each in demo.game.match] == ["Ox", "Sensei"]
    assert driver.ui.max_players == 1 and driver.ui.focused is demo.scene


@pytest.mark.filterwarnings("ignore:No font has")
def test_the_monkey_plays_the_character_select():
    _, driver = drive("brawler", (800, 600))
    driver.key("return")
    Monkey(driver, seed=2).play(500)
