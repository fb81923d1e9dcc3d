"""Platform movement and the patrolling enemy."""

import pygame
import pytest

from zui.scene import Animation, Stage
from zui_widgets.mechanics import Patroller, Physics, Platformer, Shot, Solid, slope

BODY = {"size": (16, 16), "anchor": (0.5, 1)}


def world(kind, floor=(-5000, 100, 10000, 10), seed=0, **options):
    stage = Stage((400, 200), seed=seed)
    stage.room.add(Solid(*floor[:2], size=floor[2:]))
    return stage, stage.room.add(kind(200, 100, **BODY, **options))


def trace(stage, steps, read):
    values = []
    for _ in range(steps):
        stage.step()
        values.append(read())
    return values


class Runner(Platformer):
    direction = 0

    def step(self):
        self.run(self.direction)


@pytest.mark.parametrize(("y", "acceleration"), [(100, 0.03), (-900, 0.5)])
def test_acceleration_friction_and_top_speed(y, acceleration):
    stage, body = world(Runner)
    body.y, body.direction = y, 1
    speeds = trace(stage, 40, lambda: body.vx)
    assert (speeds[0], max(speeds)) == (acceleration, 1)
    body.direction = -1
    stage.step()
    assert body.vx == pytest.approx(1 - 0.05 - acceleration)


def test_gravity_and_top_falling_speed():
    stage, body = world(Runner)
    body.y = -900
    speeds = trace(stage, 40, lambda: body.vy)
    assert (speeds[:3], speeds[-1]) == ([0.25, 0.5, 0.75], 8)


def test_a_jump_starts_at_6_stops_at_a_ceiling_and_lands_flush():
    stage, body = world(Runner)
    stage.room.add(Solid(0, 50, size=(400, 1)))
    assert body.jump()
    assert body.vy == -6
    assert not body.jump()
    tops = trace(stage, 40, lambda: body.rect.top)
    assert (min(tops), body.y, body.on_ground) == (51, 100, True)


@pytest.mark.parametrize("direction", [-1, 1])
@pytest.mark.parametrize("start", [-2, 2, 200])
def test_fractions_carry_over_alike_in_both_directions(direction, start):
    stage, body = world(Platformer)
    body.x, body.vx = start, 0.1 * direction
    places = trace(stage, 50, lambda: body.x)
    assert places[9::10] == [start + direction * n for n in range(1, 6)]
    assert all(x == int(x) for x in places)


@pytest.mark.parametrize("speed", [1, 7])
def test_it_climbs_and_descends_slopes_without_leaving_the_ground(speed):
    stage, body = world(Runner, physics=Physics(top_speed=speed, ground_acceleration=1))
    for solid in (*slope((220, 80, 20, 20)), *slope((240, 80, 40, 20), rising=False)):
        stage.room.add(solid)
    body.direction = 1
    path = trace(stage, 120, lambda: (body.y, body.on_ground))
    assert min(path)[0] == 80
    assert all(grounded for _, grounded in path)
    assert (body.x > 290, body.y) == (True, 100)


def test_a_step_of_two_pixels_is_a_wall():
    stage, body = world(Runner)
    stage.room.add(Solid(220, 98, size=(9, 2)))
    body.direction = 1
    assert max(trace(stage, 60, lambda: body.rect.right)) == 220


def test_shots_fall_on_steps_11_124_and_237_at_speed_5_along_its_facing():
    stage, enemy = world(Patroller)
    stage.camera.target = enemy
    stage.room.size = (10000, 200)
    enemy.x = 2000
    shots = {}
    for step in range(1, 300):
        stage.step()
        for shot in stage.room.all(Shot):
            if shot not in shots:
                shots[shot] = step
                assert (shot.vx, enemy.vx) == (5 if enemy.facing == "right" else -5, 0)
    assert list(shots.values()) == [11, 124, 237]


def test_the_cycle_is_fire_11_wait_11_walk_91_and_keeps_its_way():
    first_walks = set()
    for seed in range(6):
        stage, enemy = world(Patroller, seed=seed)
        states = ["fire", *trace(stage, 225, lambda e=enemy: e.machine.state)]
        assert states == (["fire"] * 11 + ["fire wait"] * 11 + [states[22]] * 91) * 2
        first_walks.add(states[22])
    assert first_walks == {"walk left", "walk right"}


@pytest.mark.parametrize("speed", [1, 3, 40])
def test_it_turns_one_pixel_before_a_ledge_at_any_speed(speed):
    physics = Physics(top_speed=speed, ground_acceleration=0.03 * speed)
    stage, enemy = world(Patroller, floor=(170, 100, 60, 10), physics=physics)
    boxes = trace(stage, 600, lambda: enemy.rect.copy())
    assert (min(box.left for box in boxes), max(box.right for box in boxes)) == (171, 229)
    assert {box.bottom for box in boxes} == {100}


def test_it_turns_at_walls_and_follows_a_slope_down_and_up():
    stage, enemy = world(Patroller, floor=(180, 100, 40, 40))
    ground = Solid(180, 130, size=(200, 9))
    walls = Solid(170, 0, size=(10, 140)), Solid(280, 0, size=(10, 140))
    for solid in (ground, *walls, *slope((220, 100, 30, 30), rising=False)):
        stage.room.add(solid)
    boxes = trace(stage, 700, lambda: enemy.rect.copy())
    assert (min(box.left for box in boxes), max(box.right for box in boxes)) == (180, 280)
    assert {box.bottom for box in boxes} == set(range(100, 131))


def test_stay_lasts_31_steps_and_then_it_walks_or_fires():
    endings = set()
    for seed in range(12):
        stage, enemy = world(Patroller, seed=seed)
        enemy.machine.send("stay")
        *staying, ending = trace(stage, 31, lambda e=enemy: e.machine.state)
        assert staying == ["stay"] * 30
        endings.add(ending)
    assert endings == {"walk left", "walk right", "fire"}


def test_a_jump_lasts_until_it_lands():
    stage, enemy = world(Patroller)
    enemy.machine.send("jump")
    path = trace(stage, 55, lambda: (enemy.machine.state, enemy.y))
    assert all(state == "jump" for state, y in path if y < 100)
    assert min(y for _, y in path) < 40
    assert path[-1][0] in ("walk left", "walk right", "fire")


def test_a_fall_lasts_121_steps_at_most():
    stage, enemy = world(Patroller, floor=(0, 0, 1, 1))
    enemy.machine.enter("fall")
    assert trace(stage, 121, lambda: enemy.machine.state == "fall") == [True] * 120 + [False]


def test_bullets_that_leave_the_view_are_removed():
    stage, _ = world(Patroller)
    counts = trace(stage, 60, lambda: len(stage.room.all(Shot)))
    assert (counts[10], counts[45], counts[-1]) == (1, 1, 0)


def test_it_idles_and_runs_flipped_by_facing():
    stage, enemy = world(Patroller)
    picture = pygame.Surface((16, 16))
    picture.set_at((15, 0), "red")
    enemy.idle_animation, enemy.run_animation = Animation([picture]), Animation([picture])
    stage.step()
    assert (enemy.animation, enemy.image.get_at((15, 0)).r) == (enemy.idle_animation, 255)
    enemy.machine.enter("walk left")
    stage.step()
    assert (enemy.animation, enemy.image.get_at((0, 0)).r) == (enemy.run_animation, 255)


def test_a_health_bar_shows_once_it_is_hurt_and_turns_from_green_to_red():
    stage, enemy = world(Patroller)
    surface = pygame.Surface(stage.size)

    def bar_after(damage):
        enemy.hurt(damage)
        stage.draw(surface)
        return surface.get_at((188, 77))

    assert (enemy.hit_points, bar_after(0)) == (30, pygame.Color("black"))
    healthy, dying = bar_after(1), bar_after(28)
    assert healthy.g > 200 > 50 > healthy.r
    assert dying.r > 200 > 50 > dying.g
    enemy.hurt(1)
    assert not enemy.alive()
