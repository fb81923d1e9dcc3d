"""The shooter's figures, played by key."""

import math
from itertools import pairwise

import pygame
import pytest

from zui_demos.shooter import art
from zui_demos.shooter.bosses import kind
from zui_demos.shooter.game import Figures, Shooter


def run(game, steps, *keys):
    for key in keys:
        game.handle_event(pygame.Event(pygame.KEYDOWN, key=key))
    for _ in range(steps):
        game.step()
    return game


def heard(game):
    sounds = []
    game.sounds.play = lambda name, volume=1: sounds.append(name)
    return sounds


@pytest.mark.parametrize(
    ("keys", "speed"),
    [((pygame.K_UP,), 4), ((pygame.K_UP, pygame.K_LEFT), 4), ((pygame.K_d, pygame.K_LSHIFT), 2)],
)
def test_speed_is_the_same_in_eight_directions_and_halved_by_focus(keys, speed):
    ship = run(Shooter(), 10, *keys).ship
    assert math.dist(ship.pos, (272, 316)) == pytest.approx(10 * speed)
    assert ship.image in art.ship(speed == 2, 255).frames


def test_the_ship_stays_24_inside_the_edges():
    assert run(Shooter(), 115, pygame.K_UP, pygame.K_LEFT).ship.pos == (24, 24)
    assert run(Shooter(), 115, pygame.K_DOWN, pygame.K_RIGHT).ship.pos == (520, 392)


def test_shots_go_up_at_8_every_12_steps():
    game = Shooter()
    sounds = heard(game)
    shots = run(game, 25, pygame.K_z).shots[kind("shot")]
    assert list(shots.y) == pytest.approx([316 - 8 * 24, 316 - 8 * 12, 316])
    assert sounds == ["shoot"] * 3


def test_a_hit_costs_a_life_and_gives_120_faint_steps():
    game = Shooter(Figures(pause=999))
    sounds = heard(game)
    game.bullets.fire(kind("ember"), [(272, 326, 0)], 0)
    assert run(game, 1).ship.lives == 5
    game.bullets.fire(kind("ember"), [(272, 325, 0)], 0)
    assert (run(game, 1).ship.lives, game.ship.image.get_alpha(), sounds) == (4, 100, ["hurt"])
    assert run(game, 120).ship.lives == 4
    assert run(game, 1).ship.lives == 3


@pytest.mark.parametrize(("dx", "dy", "lives"), [(19, 19, 4), (21, 0, 5), (0, 21, 5)])
def test_a_boss_hurts_only_within_20_of_its_centre(dx, dy, lives):
    game = run(Shooter(), 150)
    game.ship.pos = game.boss.x + dx, game.boss.y + 2 + dy
    assert run(game, 1).ship.lives == lives


def test_a_boss_arrives_descends_and_takes_shots_inside_its_radius():
    game = Shooter()
    assert run(game, 119).boss is None
    assert (run(game, 1).boss.pos, game.boss.health) == ((272, 0), 60)
    assert (run(game, 59).boss.y, len(game.bullets)) == (118, 0)
    sounds = heard(game)
    game.shots.fire(kind("shot"), [(272 + 47, 118, 0), (272 + 48, 118, 0)], 0)
    assert (run(game, 1).boss.y, game.boss.health, len(game.shots)) == (118, 59, 1)
    assert set(sounds) == {"volley", "damage"}


def volleys(boss):
    """Yield (age, count, speed, radius, bullets) for each volley in 240 steps of attack."""
    game = Shooter(Figures(invincible=True))
    game.skip_to(boss - 1)
    game.ship.pos = 100, 290  # down and to the left of the boss by 172 each, which is 135 degrees
    run(game, 179)
    for age in range(60, 300):
        game.bullets.clear()
        for each in run(game, 1).bullets:
            yield age, len(each), round(math.hypot(each.vx[0], each.vy[0])), each.kind.radius, each


def headings(bullets):
    return sorted(
        round(math.degrees(math.atan2(vy, vx)), 3) % 360
        for vx, vy in zip(bullets.vx, bullets.vy, strict=True)
    )


SCHEDULES = {
    1: [(lambda age: age % 20 == 0, 18, 3, 10), (lambda age: age % 60 == 0, 15, 2, 10)],
    2: [(lambda age: age % 30 in (0, 15), 12, 3, 10), (lambda age: age % 60 == 0, 15, 2, 10)],
    3: [(lambda age: age % 60 in (0, 30), 18, 3, 8), (lambda age: age % 60 in (15, 45), 12, 2, 8)],
    4: [
        (lambda age: age % 5 == 0 and age % 120 >= 60, 11, 3, 5),
        (lambda age: age % 20 == 0, 1, 2, 10),
    ],
}


@pytest.mark.parametrize("boss", SCHEDULES)
def test_each_boss_keeps_its_schedule(boss):
    expected = [
        (age, *volley) for due, *volley in SCHEDULES[boss] for age in range(60, 300) if due(age)
    ]
    assert sorted(volley[:4] for volley in volleys(boss)) == sorted(expected)


@pytest.mark.parametrize("boss", [1, 2, 3])
def test_rings_are_even_and_either_aimed_or_at_a_random_whole_degree(boss):
    phases = set()
    for _, count, speed, _, bullets in volleys(boss):
        angles = headings(bullets)
        assert angles == [angles[0] + 360 // count * index for index in range(count)]
        if speed == 2:
            assert 135 in angles
        else:
            phases.add(angles[0])
        assert bullets.angle.any() == (boss == 2 and count == 12), "swords turn, and notes do not"
    assert len(phases) > 3 and all(phase.is_integer() for phase in phases)


def test_swords_start_45_out_and_twist_by_turns():
    for age, count, _, _, swords in volleys(2):
        if count == 12:
            out = pygame.Vector2(swords.x[0] - 272, swords.y[0] - 118)
            way = out.rotate(-30 if age % 30 else 30) / 45 * 3
            assert (swords.vx[0], swords.vy[0]) == pytest.approx(tuple(way))


def test_notes_come_from_150_either_side():
    for age, _, _, _, notes in volleys(3):
        assert notes.x[0] == 272 + {0: -150, 30: 150}.get(age % 60, 0)


def test_the_jester_aims_fans_and_single_bullets_from_the_top_edge():
    starts = set()
    for _, count, _, _, bullets in volleys(4):
        if count == 11:
            assert headings(bullets) == list(range(35, 236, 20))
        else:
            starts.add(x := bullets.x[0])
            assert bullets.y[0] == 0 and 0 <= x <= 544
            assert bullets.vx[0] * 290 == pytest.approx(bullets.vy[0] * (100 - x))
    assert len(starts) > 5


def test_four_bosses_then_victory_each_120_steps_after_the_last():
    game = run(Shooter(Figures(invincible=True)), 0, pygame.K_z)
    for name in ("Watcher", "Knight", "Siren", "Jester"):
        assert run(game, 119).boss is None
        assert run(game, 1).boss.name == name
        while game.boss:
            run(game, 1)
    assert not run(game, 119).over
    assert run(game, 1).flow.state == "victory"


def test_game_over_at_no_lives_and_a_new_game_even_without_sound(screen):
    pygame.mixer.quit()
    game = run(Shooter(), 1500)
    game.draw(screen)
    assert (game.flow.state, game.ship.lives) == ("game over", 0)
    assert (run(game, 1, pygame.K_z).flow.state, game.ship.lives) == ("waiting", 5)


def test_bullets_cover_the_ship_which_covers_shots_which_cover_lives():
    game = Shooter()

    def seen(place):
        picture = pygame.Surface((544, 416))
        game.draw(picture)
        return picture.get_at(place)

    place = 518, 398
    colors = [seen(place)]
    game.shots.fire(kind("aimed note"), [(place[0] + 3, place[1] - 5, 0)], 0)
    colors.append(seen(place))
    game.ship.pos = place
    colors.append(seen(place))
    game.bullets.fire(kind("frost"), [(place[0] + 8, place[1], 0)], 0)
    colors.append(seen(place))
    assert all(under != over for under, over in pairwise(colors))
