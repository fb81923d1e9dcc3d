"""The games of the rooms, patrol, depth, blocks and collide demos, played by key events."""

from collections import deque

import pygame
import pytest

from zui_demos.blocks.game import Blocks
from zui_demos.blocks.levels import LEVELS
from zui_demos.collide.game import STRIDE, Collide
from zui_demos.depth.game import Depth, Sheep
from zui_demos.patrol.game import Patrol
from zui_demos.rooms.game import Firefly, Rooms

LEFT, RIGHT, UP, DOWN = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN
ARROWS = {(-1, 0): LEFT, (1, 0): RIGHT, (0, -1): UP, (0, 1): DOWN}


def wait(game, steps):
    for _ in range(steps):
        game.update(1 / 60)


def hold(game, key, steps=1, until=None):
    game.handle_event(pygame.Event(pygame.KEYDOWN, key=key))
    for _ in range(steps):
        wait(game, 1)
        if until and until():
            break
    game.handle_event(pygame.Event(pygame.KEYUP, key=key))


def picture(game):
    surface = pygame.Surface(game.size)
    game.draw(surface)
    return surface


def solve(plan):
    """Find a shortest solution, by rules written here and not by the game's."""
    cells = {
        (x, y): mark
        for y, row in enumerate(plan.strip().splitlines())
        for x, mark in enumerate(row.strip())
    }

    def marked(marks):
        return frozenset(cell for cell, mark in cells.items() if mark in marks)

    walls, goals = marked("#"), marked(".*")
    start = min(marked("@")), marked("$*")
    seen, queue = {start}, deque([(*start, [])])
    while True:
        (x, y), crates, path = queue.popleft()
        if crates == goals:
            return path
        for (dx, dy), key in ARROWS.items():
            to, beyond, moved = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy), crates
            if to in crates and beyond not in walls | crates:
                moved = crates - {to} | {beyond}
            if to not in walls and to not in moved and (to, moved) not in seen:
                seen.add((to, moved))
                queue.append((to, moved, [*path, key]))


def test_the_fox_moves_4_a_step_and_crosses_three_rooms_and_back():
    game = Rooms()
    hold(game, RIGHT, 5)
    assert game.fox.pos == (170, 150)
    arrivals = []
    for key in (RIGHT, RIGHT, LEFT, LEFT):
        hold(game, key, 200, until=lambda: game.passage)
        assert game.passage.direction == game.fox.facing
        wait(game, 20)
        arrivals.append((game.room.name, game.room.size[0], game.fox.pos, game.passage))
    assert arrivals == [
        ("desert", 320, (0, 150), None),
        ("snowfield", 320, (0, 150), None),
        ("desert", 320, (300, 150), None),
        ("meadow", 320, (300, 150), None),
    ]
    hold(game, LEFT, 200)
    assert (game.room.name, game.fox.x) == ("meadow", 20)


def test_every_firefly_can_be_caught_and_stays_caught():
    game = Rooms()
    for name in game.rooms:
        game.goto(name)
        wait(game, 20)
        for firefly in game.room.all(Firefly):
            game.fox.pos = firefly.x - 10, firefly.y
            assert not game.fox.place_meeting(*game.fox.pos, game.fox.blocked_by)
            wait(game, 1)
    game.goto("meadow")
    wait(game, 20)
    assert (game.caught, game.room.all(Firefly)) == (9, [])
    wait(game, 180)
    assert (game.caught, len(game.room.all(Firefly))) == (0, 3)


def test_the_sentry_covers_its_hill_and_never_leaves_it():
    game = Patrol()
    boxes = []
    for _ in range(1500):
        wait(game, 1)
        boxes.append(game.sentry.rect.copy())
    assert (min(box.left for box in boxes), max(box.right for box in boxes)) == (98, 215)
    assert {box.bottom for box in boxes} == set(range(118, 133))


def test_the_scout_can_climb_to_the_sentry_and_scrap_it():
    game = Patrol()
    hold(game, RIGHT, 200, until=lambda: game.scout.x > 232)
    wait(game, 10)
    hold(game, pygame.K_SPACE)
    hold(game, RIGHT, 25)
    wait(game, 30)
    assert game.scout.y == 148
    first = game.sentry
    hold(game, LEFT, 1)
    for _ in range(400):
        game.scout.dazed = 2
        hold(game, pygame.K_SPACE)
        hold(game, pygame.K_x, 7)
        if not first.alive():
            break
    wait(game, 200)
    assert (first.hit_points, game.wins) == (0, 1)
    assert (game.sentry.hit_points, game.sentry.on_ground) == (30, True)


def test_the_shepherd_is_behind_the_tree_only_with_sorting_off():
    game = Depth()
    game.flock = 1
    hold(game, LEFT, 8)
    assert game.shepherd.pos == (42, 103)
    seen = picture(game)
    hat = pygame.Color("#ffd950")
    assert seen.get_at((164 + 43, 80)) == hat != seen.get_at((43, 80))


def test_the_flock_follows_its_figure_and_can_be_greeted():
    game = Depth()
    game.flock = 3
    wait(game, 1)
    for sheep in game.room.all(Sheep):
        game.shepherd.pos = sheep.pos
        wait(game, 1)
    assert game.greeted == len(game.room.all(Sheep)) == 3


def test_every_level_of_blocks_is_solved_in_turn():
    game = Blocks()
    assert len(LEVELS) >= 3
    for name, plan in LEVELS.items():
        assert game.room.name == name
        for key in solve(plan):
            assert not game.won
            hold(game, key)
            wait(game, 17)
        assert game.won
        wait(game, 120)
    assert game.solved == set(LEVELS)


def test_pushes_can_be_undone_one_by_one_and_the_level_retried():
    game = Blocks()
    start = game.room.places
    hold(game, RIGHT, 8 + 16 + 8)
    wait(game, 20)
    assert game.room.crates[0].x == 6 * 32
    hold(game, pygame.K_z)
    assert (game.room.worker.x, game.room.crates[0].x) == (4 * 32, 5 * 32)
    hold(game, pygame.K_r)
    wait(game, 20)
    assert game.room.places == start


def test_the_clown_and_the_box_have_the_original_figures():
    game = Collide()
    assert (game.size, game.clown.size, len(STRIDE.frames)) == ((300, 500), (29, 125), 11)
    assert game.present.rect == (100, 100, 60, 60)
    frames = set()
    hold(game, RIGHT, 50, until=lambda: frames.add(game.clown.image))
    assert (game.clown.x, len(frames)) == (100, 11)


@pytest.mark.parametrize(
    ("route", "side", "place"),
    [
        ([(UP, 150), (RIGHT, 26)], "left", (105, 100)),
        ([(RIGHT, 120), (UP, 150), (LEFT, 15)], "right", (95, 100)),
        ([(UP, 280), (RIGHT, 60), (DOWN, 10)], "top", (100, 105)),
        ([(RIGHT, 60), (UP, 95)], "bottom", (100, 95)),
    ],
)
def test_the_clown_can_walk_round_and_push_from_each_side(route, side, place):
    game = Collide()
    for key, steps in route:
        hold(game, key, steps)
    assert (game.present.side, game.present.pos) == (side, place)


def test_a_delivery_scores_and_the_present_stays_on_the_carpet():
    game = Collide()
    hold(game, UP, 150)
    hold(game, RIGHT, 300)
    assert game.delivered == 1
    assert game.present.rect.right <= 300 - 29
