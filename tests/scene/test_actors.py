"""Actors: places, boxes, queries, motion and pictures."""

import random

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from zui.scene import Actor, Animation, Room, Stage, approach


class Wall(Actor):
    size = (32, 32)


class Brick(Wall):
    pass


def square(color, size=(10, 10)):
    image = pygame.Surface(size)
    image.fill(color)
    return image


def picture(stage):
    surface = pygame.Surface(stage.size)
    stage.draw(surface)
    return surface


@pytest.fixture
def stage():
    return Stage((100, 100))


@pytest.fixture
def room(stage):
    return stage.room


def test_place_meeting_finds_subclasses_but_never_itself(room):
    wall = room.add(Wall(0, 0))
    assert not wall.place_meeting(0, 0, Wall)
    brick = room.add(Brick(100, 0))
    assert wall.instance_place(90, 0, Wall) is brick
    assert not brick.place_meeting(0, 0, Brick)
    assert wall.pos == (0, 0)


@pytest.mark.parametrize(("dx", "dy"), [(1, 0), (-1, 0), (0, 1), (0, -1)])
def test_touching_edges_do_not_overlap(room, dx, dy):
    room.add(Wall(0, 0))
    actor = room.add(Actor(size=(32, 32)))
    assert not actor.place_meeting(32 * dx, 32 * dy, Wall)
    assert actor.place_meeting(31.9 * dx, 31.9 * dy, Wall)


def test_queries_agree_with_checking_every_actor(room):
    chance = random.Random(1)

    def somewhere():
        return chance.uniform(-400, 400), chance.uniform(-400, 400)

    def some_size():
        return [chance.choice([1, 20, 64, 65, 300, 9000]) for _ in "wh"]

    actors = [room.add(Actor(*somewhere(), size=some_size())) for _ in range(60)]
    for _ in range(400):
        chance.choice(actors).pos = somewhere()
        actors.pop(chance.randrange(60)).kill()
        actors.append(room.add(Actor(*somewhere(), size=some_size())))
        area = pygame.FRect(somewhere(), some_size())
        assert room.overlapping(area) == [a for a in actors if a.rect.colliderect(area)]


@pytest.mark.parametrize(
    "edit",
    [
        lambda wall: setattr(wall.rect, "x", 500),
        lambda wall: setattr(wall.rect, "center", (516, 16)),
        lambda wall: wall.rect.move_ip(500, 0),
        lambda wall: wall.rect.clamp_ip((500, 0, 99, 99)),
        lambda wall: setattr(wall, "rect", wall.rect.move(500, 0)),
    ],
)
def test_editing_the_rect_moves_the_actor(room, edit):
    wall = room.add(Wall())
    assert room.overlapping((0, 0, 5, 5)) == [wall]
    edit(wall)
    assert wall.pos == (500, 0)
    assert room.overlapping((0, 0, 5, 5)) == []
    assert room.overlapping((500, 0, 5, 5)) == [wall]


def test_a_plain_sprite_class_works_with_only_its_base_changed(stage, room):
    class Ball(Actor):
        def __init__(self):
            super().__init__()
            self.image = square("red")
            self.rect = self.image.get_rect(center=(50, 50))

        def update(self):
            self.rect.x += 2

    ball, wall = room.add(Ball()), room.add(Wall(56, 40))
    group = pygame.sprite.Group(ball)
    stage.step()
    assert ball.rect.center == (52, 50)
    assert picture(stage).get_at((56, 50)) == pygame.Color("red")
    assert pygame.sprite.spritecollide(wall, group, True) == [ball]
    assert not ball.alive()
    assert room.all() == [wall]


@pytest.mark.parametrize("speed", [3, 40, 5000])
def test_a_fast_mover_ends_flush_against_a_thin_wall(stage, room, speed):
    bumps = []

    class Mover(Actor):
        blocked_by = Wall

        def bump(self, other, side):
            bumps.append((other, side))

    wall = room.add(Wall(30, 0, size=(1, 32)))
    mover = room.add(Mover(size=(4, 4)))
    mover.vx = speed
    for _ in range(10):
        stage.step()
    assert mover.x == 26
    assert set(bumps) == {(wall, "left")}


@pytest.mark.parametrize("listener", ["bullet", "target"])
@pytest.mark.parametrize(("y", "count"), [(0, 1), (2, 0)])
def test_a_fast_mover_collides_with_what_it_passes_through(stage, room, listener, y, count):
    hits = []

    class Listener(Actor):
        collides_with = Actor

        def collide(self, other):
            hits.append(other)

    bullet = room.add((Listener if listener == "bullet" else Actor)(0, y, size=(2, 2)))
    room.add((Listener if listener == "target" else Actor)(700, 0, size=(2, 2)))
    bullet.vx = 500
    for _ in range(4):
        stage.step()
    assert len(hits) == count


@pytest.mark.parametrize("start", [0, 3, -3, 1000])
def test_fractional_motion_is_the_same_both_ways_and_across_zero(stage, room, start):
    left, right = room.add(Actor(start, size=(4, 4))), room.add(Actor(start, size=(4, 4)))
    left.vx, right.vx = -0.03, 0.03
    left.blocked_by = right.blocked_by = Wall
    for _ in range(200):
        stage.step()
    assert (left.x, right.x) == pytest.approx((start - 6, start + 6), abs=1e-9)


@given(st.lists(st.tuples(st.floats(-70, 70), st.floats(-70, 70)), max_size=30), st.floats(0, 1))
def test_no_move_enters_a_solid(moves, fraction):
    room = Stage((100, 100)).room
    for x, y in [(-45, 0), (45, 3), (0, 47), (5, -44)]:
        room.add(Wall(x + fraction, y - fraction, size=(31.7, 30.1), anchor=(0.3, 0.5)))
    mover = room.add(Actor(size=(10.3, 9.9), anchor=(0.5, 1)))
    for dx, dy in moves:
        mover.move(dx, dy, Wall)
        assert not mover.place_meeting(*mover.pos, Wall)


def test_a_mover_can_leave_a_solid_that_it_starts_in(room):
    room.add(Wall())
    mover = room.add(Actor(4, 4, size=(8, 8)))
    assert mover.move(50, 0, Wall) == []
    assert mover.x == 54


def test_approach_never_overshoots():
    assert [approach(0, 1, 0.4), approach(0.8, 1, 0.4), approach(1, -1, 5)] == [0.4, 1, -1]


def test_nearer_actors_cover_farther_ones_unless_sorting_is_off(stage, room):
    room.add(Actor(0, 5, square("red")))
    room.add(Actor(0, 0, square("blue")))
    assert picture(stage).get_at((5, 7)) == pygame.Color("red")
    room.y_sort = False
    assert picture(stage).get_at((5, 7)) == pygame.Color("blue")


def test_equal_y_keeps_creation_order_whatever_came_before(stage, room):
    first = room.add(Actor(0, 0, square("red")))
    room.add(Actor(0, 0, square("blue")))
    for y in (3, -3):
        first.y = y
        picture(stage)
        first.y = 0
        assert picture(stage).get_at((5, 5)) == pygame.Color("blue")


def test_layers_outrank_y_and_height_lifts_only_the_picture(stage, room):
    far = room.add(Actor(0, 20, square("red"), layer=1))
    near = room.add(Actor(0, 25, square("blue")))
    assert picture(stage).get_at((5, 27)) == pygame.Color("red")
    far.layer = 0
    near.z = 8
    assert picture(stage).get_at((5, 22)) == pygame.Color("blue")
    assert near.rect.top == 25
    near.visible = False
    assert picture(stage).get_at((5, 22)) == pygame.Color("red")


def test_an_actor_that_draws_itself_keeps_its_place_in_the_order(stage, room):
    class Painter(Actor):
        def draw(self, surface, camera):
            surface.fill("green", (camera.to_screen(self.pos), (10, 10)))

    room.add(Actor(0, 8, square("red")))
    room.add(Painter(0, 4))
    room.add(Actor(0, 0, square("blue")))
    seen = picture(stage)
    assert [seen.get_at((5, y)) for y in (2, 6, 9)] == [
        pygame.Color(name) for name in ("blue", "green", "red")
    ]


def test_the_camera_follows_its_target_and_stays_in_the_room():
    stage = Stage((100, 100), Room(size=(1000, 100)))
    hero = stage.camera.target = stage.room.add(Actor(500, 40, square("red")))
    stage.step()
    assert stage.camera.to_screen(hero.rect.center) == (50, 45)
    assert stage.camera.to_world((50, 45)) == (505, 45)
    assert picture(stage).get_at((50, 45)) == pygame.Color("red")
    hero.x = 990
    stage.step()
    assert stage.camera.rect.right == 1000


def test_a_strip_plays_frame_by_frame_and_flips(stage, room):
    sheet = square("red", (8, 2))
    sheet.fill("blue", (4, 0, 2, 2))
    walk = Animation.strip(sheet, 2, steps=3)
    actor = room.add(Actor())
    seen = []
    for _ in range(7):
        actor.play(walk)
        seen.append(walk.frames.index(actor.image))
        stage.step()
    assert seen == [0, 0, 0, 1, 1, 1, 0]
    assert walk.frame(3, flip=True).get_at((3, 0)) == pygame.Color("blue")
    assert Animation(walk.frames, 3, loop=False).frame(99) is walk.frames[1]
    with pytest.raises(ValueError, match="8 px wide does not divide into 3"):
        Animation.strip(sheet, 3)


def test_an_actor_outside_a_room_says_what_to_do():
    with pytest.raises(RuntimeError, match=r"room\.add"):
        Wall().place_meeting(0, 0, Wall)
    with pytest.raises(TypeError, match=r"actor\.add"):
        Wall(pygame.sprite.Group())


@pytest.mark.parametrize("speed", [float("nan"), float("inf")])
@pytest.mark.parametrize("blocked_by", [(), Wall])
def test_a_velocity_that_is_not_finite_is_refused_and_moves_nothing(speed, blocked_by):
    stage = Stage((100, 100))
    brick = stage.room.add(Brick(5, 6))
    brick.blocked_by, brick.vx, brick.vy = blocked_by, 1, speed
    with pytest.raises(ValueError, match=rf"Brick cannot go to \(6, {speed}\).*vx and vy"):
        stage.update(1 / 60)
    assert brick.pos == (5, 6)


@pytest.mark.parametrize("y_sort", [True, False, [1]])
def test_a_changing_crowd_moves_and_is_drawn_as_one_by_one(y_sort):
    class SelfDrawn(Actor):
        def draw(self, surface, camera):
            super().draw(surface, camera)

    chance, stage = random.Random(2), Stage((60, 60), Room(size=(200, 200), y_sort=y_sort))
    places = {}  # in the order of creation
    for _ in range(150):
        for _ in range(chance.randrange(4)):
            place = chance.randrange(-10, 70), chance.randrange(-2, 14) * 5
            image = square([chance.randrange(256) for _ in "rgb"], (21, 15))
            kind, layer = chance.choice([Actor, Actor, SelfDrawn]), chance.randrange(2)
            places[stage.room.add(kind(*place, image, anchor=(0.5, 1), layer=layer))] = place
        for actor in list(places):
            luck = chance.random()
            if luck < 0.08:
                actor.kill()
                assert actor.pos == places.pop(actor)
            elif luck < 0.3:
                actor.vx, actor.vy = chance.choice([0, 1, -0.3]), chance.choice([0, -1, 0.7])
            elif luck < 0.33:
                assert actor.rect.midbottom == pytest.approx(places[actor], abs=0.01)
            elif luck < 0.36:
                places[actor] = (x := chance.uniform(-9, 60)), places[actor][1]
                actor.x = x
        stage.camera.rect.topleft = view = chance.randrange(9), chance.randrange(9)
        stage.step()
        places = {actor: (x + actor.vx, y + actor.vy) for actor, (x, y) in places.items()}
        expected = pygame.Surface(stage.size)
        sorts = {0: y_sort is True, 1: bool(y_sort)}
        for actor in sorted(places, key=lambda a: (a.layer, places[a][1] * sorts[a.layer])):
            x, y = places[actor]
            expected.blit(actor.image, (x // 1 - 10 - view[0], y // 1 - 15 - view[1]))
        assert picture(stage).get_buffer().raw == expected.get_buffer().raw
    assert {actor: actor.pos for actor in places} == places


def test_a_whole_position_can_index_a_map_after_a_step(stage, room):
    actor = room.add(Actor(30, 0))
    actor.vx = 2
    stage.step()
    assert "ab"[actor.x // 32] + "ab"[actor.y] == "ba"


def test_a_solid_made_later_moves_later_from_the_first_step(stage, room):
    chaser, wall = room.add(Actor(0, 0, size=(8, 8))), room.add(Wall(8, 0))
    chaser.blocked_by, chaser.vx, wall.vx = Wall, 4, 4
    stage.step()
    assert (chaser.x, wall.x) == (0, 12)


def test_a_velocity_may_be_a_class_attribute_or_set_before_init(stage, room):
    class Declared(Actor):
        vx = 0

    class Early(Actor):
        def __init__(self):
            self.vx = 1
            super().__init__()

    actors = room.add(Declared()), room.add(Early())
    actors[0].vx = actors[1].vx = 3
    stage.step()
    assert [actor.x for actor in actors] == [3, 3]
