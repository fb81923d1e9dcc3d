"""Pushing blocks and boxes."""

import random
from itertools import combinations

import pygame
import pytest

from zui.scene import Actor, Room, Stage
from zui_widgets.mechanics import PushBlock, Pusher, Solid, heading, push

TILE = (32, 32)
ARROWS = [pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN]


@pytest.fixture
def stage():
    return Stage((320, 320))


@pytest.fixture
def player(stage):
    return stage.room.add(Pusher(0, 0, size=TILE))


def hold(stage, keys, steps):
    for key in keys:
        stage.handle_event(pygame.Event(pygame.KEYDOWN, key=key))
    for _ in range(steps):
        stage.step()
    for key in keys:
        stage.handle_event(pygame.Event(pygame.KEYUP, key=key))


def test_the_player_moves_4_on_each_axis(stage, player):
    hold(stage, [pygame.K_RIGHT, pygame.K_UP], 3)
    assert player.pos == (12, -12)


def test_x_is_resolved_before_y(stage, player):
    stage.room.add(Solid(32, 32, size=TILE))
    hold(stage, [pygame.K_RIGHT, pygame.K_DOWN], 1)
    assert player.pos == (4, 0)


def test_the_player_ends_flush_against_a_wall_that_never_moves(stage, player):
    wall = stage.room.add(Solid(39, 0, size=TILE))
    hold(stage, [pygame.K_RIGHT], 5)
    assert (player.x, wall.x) == (7, 39)


def test_pushing_moves_both_at_half_speed(stage, player):
    block = stage.room.add(PushBlock(32, 0, size=TILE))
    hold(stage, [pygame.K_RIGHT], 5)
    assert (player.x, block.x) == (10, 42)


@pytest.mark.parametrize("kind", [Solid, PushBlock])
def test_a_block_stops_at_a_wall_or_another_block(stage, player, kind):
    block = stage.room.add(PushBlock(32, 0, size=TILE))
    beyond = stage.room.add(kind(69, 0, size=TILE))
    hold(stage, [pygame.K_RIGHT], 9)
    assert (player.x, block.x, beyond.x) == (5, 37, 69)


def test_two_blocks_pushed_abreast_stop_together(stage, player):
    blocks = [stage.room.add(PushBlock(32, y, size=TILE)) for y in (-16, 16)]
    stage.room.add(Solid(67, 16, size=TILE))
    hold(stage, [pygame.K_RIGHT], 9)
    assert [actor.x for actor in (player, *blocks)] == [3, 35, 35]


@pytest.mark.parametrize(
    ("start", "way", "side"),
    [
        ((71, 90), (1, 0), "left"),
        ((160, 90), (-1, 0), "right"),
        ((110, -25), (0, 1), "top"),
        ((110, 160), (0, -1), "bottom"),
    ],
)
def test_a_box_is_pushed_from_any_side_and_the_side_is_reported(stage, start, way, side):
    box = stage.room.add(PushBlock(100, 100, size=(60, 60)))
    walker = stage.room.add(Actor(*start, size=(29, 125)))
    assert not walker.place_meeting(*start, PushBlock)
    assert push(walker, *way, ratio=1) == [(box, side)]
    assert box.pos == (100 + way[0], 100 + way[1])


@pytest.mark.parametrize(("push_to", "way"), [(0.39, 0), (0.41, 1), (-0.41, -1)])
def test_a_stick_counts_past_four_tenths(stage, push_to, way):
    value = round(push_to * 32767)
    stage.handle_event(
        pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=0, value=value)
    )
    stage.step()
    assert heading(stage.actions) == (way, 0)


@pytest.mark.parametrize("speed", [4, 3, 7.3, 50])
def test_on_a_grid_a_tap_moves_one_tile(stage, player, speed):
    player.tile, player.speed = 32, speed
    block = stage.room.add(PushBlock(64, 0, size=TILE))
    for _ in range(2):
        hold(stage, [pygame.K_RIGHT], 0)
        hold(stage, [], 30)
    assert (player.rect.topleft, block.rect.topleft) == ((64, 0), (96, 0))


def test_on_a_grid_a_tap_during_a_move_is_kept(stage, player):
    player.tile = 32
    hold(stage, [pygame.K_RIGHT], 2)
    hold(stage, [pygame.K_DOWN], 1)
    hold(stage, [], 30)
    assert player.pos == (32, 32)


@pytest.mark.parametrize(("speed", "tile"), [(4, None), (4, 32), (6.7, None), (90, None)])
def test_no_solids_overlap_after_any_step_of_random_play(stage, speed, tile):
    chance = random.Random(5)
    for i in range(7):
        for x, y in ((i, 0), (7, i), (i + 1, 7), (0, i + 1)):
            stage.room.add(Solid(x * 32, y * 32, size=TILE))
    cells = chance.sample([(x * 32, y * 32) for x in range(2, 6) for y in range(2, 6)], 7)
    player = stage.room.add(Pusher(*cells[0], size=TILE))
    player.speed, player.tile = speed, tile
    blocks = [stage.room.add(PushBlock(*cell, size=TILE)) for cell in cells[1:]]
    keys = []
    for _ in range(800):
        if chance.random() < 0.1:
            keys = chance.sample(ARROWS, chance.randint(1, 2))
        hold(stage, keys, 1)
        boxes = [actor.rect for actor in stage.room.all()]
        assert not any(a.colliderect(b) for a, b in combinations(boxes, 2))
    assert [block.pos for block in blocks] != cells[1:]


def test_on_a_grid_a_slanted_stick_goes_the_way_it_leans_most(stage, player):
    player.tile = 32
    for axis, value in ((0, 0.55), (1, 0.83)):
        stage.handle_event(
            pygame.Event(pygame.JOYAXISMOTION, instance_id=0, axis=axis, value=value)
        )
    hold(stage, [], 16)
    assert player.pos == (0, 64)


CUTS = {
    "killed": lambda stage, player: player.kill(),
    "removed": lambda stage, player: stage.room.remove(player),
    "stopped": lambda stage, player: player.stop(),
    "off the grid": lambda stage, player: setattr(player, "tile", None),
    "into another room": lambda stage, player: stage.goto("yard"),
    "put elsewhere": lambda stage, player: setattr(player, "pos", (0, 96)),
    "by a door": lambda stage, player: None,
}


@pytest.mark.parametrize("steps", [1, 5, 11])
@pytest.mark.parametrize(
    ("cut", "door"), [(cut, door) for cut in CUTS for door in (False, True)], ids=str
)
def test_a_grid_push_that_is_cut_short_leaves_the_block_on_a_free_cell(cut, door, steps):
    cellar = Room(persistent=True)
    stage = Stage((320, 180), {"cellar": cellar, "yard": Room()})
    player, block = cellar.add(Pusher(0, 0, size=TILE)), cellar.add(PushBlock(32, 0, size=TILE))
    player.tile, player.persistent = 32, True
    hold(stage, [pygame.K_RIGHT], steps)
    if door:
        cellar.add(Solid(90, 0, size=(6, 32)))
    CUTS[cut](stage, player)
    hold(stage, [], 60)
    assert block.pos == (32 if door else 64, 0)
    assert not any(a.rect.colliderect(b.rect) for a, b in combinations(cellar.all(), 2))


def test_a_level_that_is_reset_in_mid_push_stays_as_the_game_put_it(stage, player):
    block, player.tile = stage.room.add(PushBlock(32, 0, size=TILE)), 32
    hold(stage, [pygame.K_RIGHT], 5)
    player.pos, block.pos = (0, 0), (32, 0)
    hold(stage, [], 30)
    assert (player.pos, block.pos) == ((0, 0), (32, 0))
