"""The bullet field and its patterns."""

import math
from random import Random

import pygame
import pytest

from zui_widgets.mechanics import BulletField, BulletKind, aim, fan, random_phase, ring


def kind(radius=10, **options):
    return BulletKind(pygame.Surface((4, 4)), radius, **options)


def field_with(bullet, volley, speed=0):
    field = BulletField((544, 416))
    field.fire(bullet, volley, speed)
    return field


def test_a_ring_fires_each_bullet_once_and_a_fan_is_centred():
    assert [muzzle.heading for muzzle in ring((0, 0), 18, 7)] == list(range(7, 360, 20))
    assert [muzzle.heading for muzzle in fan((0, 0), 11, 90, 20)] == list(range(-10, 191, 20))
    assert ring((10, 10), 4, offset=45, twist=30)[1] == pytest.approx((10, 55, 120))
    assert aim((5, 5), (5, 50)) == 90
    random = Random(1)
    assert {random_phase(18, random) for _ in range(500)} == set(range(20))


@pytest.mark.parametrize(("heading", "way"), [(0, 544), (90, 416), (180, 0), (270, 0)])
def test_a_bullet_goes_once_it_is_50_pixels_outside(heading, way):
    start = (544 if way == 544 else 0.0, 416 if way == 416 else 0.0)
    field = field_with(kind(), [(*start, heading)], 1)
    for _ in range(50):
        field.step()
    assert len(field) == 1
    field.step()
    assert len(field) == 0


def test_a_hit_is_closer_than_the_radius():
    field = field_with(kind(10), [(100, 100, 0)])
    assert [field.hits(point) for point in ((109.9, 100), (110, 100), (108, 108))] == [1, 0, 0]
    assert field.hits((157, 100), 48) == 1


def test_damage_removes_a_bullet_at_zero_hit_points():
    field = field_with(kind(hit_points=2), [(100, 100, 0), (300, 100, 0)])
    assert [field.hits((100, 100), damage=1) for _ in range(3)] == [1, 1, 0]
    assert len(field) == 1


@pytest.mark.parametrize("speed", [23, 170, 5000])
def test_a_fast_bullet_does_not_tunnel(speed):
    field = field_with(kind(5), [(0, 100, 0)], speed)
    hit = missed = 0
    while len(field):
        hit += field.hits((300, 104))
        missed += field.hits((300, 106)) + field.hits((-20, 100))
        field.step()
    assert hit and not missed


def test_a_behaviour_steers_and_the_image_follows():
    def dive(bullets):
        late = bullets.age >= 2
        bullets.vx[late], bullets.vy[late] = 0, 3

    diver = kind(behaviour=dive)
    field = field_with(diver, [(0, 0, 0)], 3)
    for _ in range(4):
        field.step()
    assert (field[diver].x[0], field[diver].y[0], field[diver].angle[0]) == (6, 6, 90)


@pytest.mark.parametrize("alpha", [255, 200])
@pytest.mark.parametrize(("turns", "area"), [(True, (48, 40, 4, 20)), (False, (40, 48, 20, 4))])
def test_an_image_is_centred_and_turned_to_its_heading(alpha, turns, area):
    image = pygame.Surface((24, 8), pygame.SRCALPHA)
    image.fill((0, 0, 0, alpha), (2, 2, 20, 4))
    image.fill((255, 0, 0, alpha), (18, 2, 4, 4))
    canvas = pygame.Surface((100, 100), pygame.SRCALPHA)
    field_with(BulletKind(image, 5, turns=turns), [(40, 50, 90)]).draw(canvas, (10, 0))
    assert canvas.get_bounding_rect() == area
    assert canvas.get_at((50, 58) if turns else (58, 50)).r >= alpha


def test_a_turned_image_keeps_its_clear_corners():
    image = pygame.Surface((20, 20))
    canvas = pygame.Surface((100, 100))
    canvas.fill("white")
    field_with(BulletKind(image, 5), [(50, 50, 45)]).draw(canvas)
    assert (canvas.get_at((50, 50)).r, canvas.get_at((39, 39)).r) == (0, 255)


@pytest.mark.parametrize("volley", [[(1, 2)], [(1, 2, math.nan)], (1, 2, 3)])
def test_a_bad_volley_is_refused(volley):
    with pytest.raises(ValueError, match="x, y, heading"):
        field_with(kind(), volley)
