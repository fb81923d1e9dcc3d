"""The stage: timing, phases, input, rooms, exits and transitions."""

import gc
import weakref

import pygame
import pytest

from zui.base.easing import EASINGS
from zui.scene import DIRECTIONS, Actor, Room, Stage, Transition

RED, BLUE, WHITE = map(pygame.Color, ("red", "blue", "white"))
DOOR = {"direction": "right", "target": "east", "arrive": (0, 150), "facing": "right"}


def key(code, kind=pygame.KEYDOWN):
    return pygame.Event(kind, key=code)


def picture(stage, size=None):
    surface = pygame.Surface(size or stage.size)
    stage.draw(surface)
    return surface


def run(stage, steps):
    for _ in range(steps):
        stage.update(1 / 60)


class Hero(Actor):
    persistent = True

    def __init__(self, x, y):
        super().__init__(x, y, pygame.Surface((20, 20)))
        self.image.fill(WHITE)

    def step(self):
        self.vx, self.vy = self.actions.vector("move") * 4


def two_rooms(transition=None, **door):
    """A hero who is one step short of the exit from a red room to a blue one."""

    def west(room):
        room.add_exit((470, 0, 10, 320), **DOOR | door)

    def east(room):
        room.add_exit(
            (0, 0, 10, 320), direction="left", target="west", arrive=(300, 150), facing="left"
        )

    rooms = {"west": Room(west, background=RED), "east": Room(east, background=BLUE)}
    stage = Stage((480, 320), rooms, lambda s: s.room.add(Hero(444, 40)), transition=transition)
    stage.handle_event(key(pygame.K_RIGHT))
    run(stage, 1)
    return stage, stage.room.first(Hero)


@pytest.mark.parametrize("rate", [24, 30, 60, 75, 144, 240])
def test_sixty_steps_a_second_at_any_frame_rate(rate):
    stage = Stage((10, 10))
    for _ in range(rate * 10):
        stage.update(1 / rate)
    assert stage.steps == 600


def test_catching_up_after_a_stall_is_capped():
    stage = Stage((10, 10))
    for dt in (30, -1, float("nan"), 0):
        stage.update(dt)
    assert stage.steps == 5
    run(stage, 1)
    assert stage.steps == 6


def test_each_phase_runs_for_all_actors_before_the_next():
    log = []

    class Logger(Actor):
        collides_with = Actor

        def begin_step(self):
            log.append(("begin", self.x))

        def step(self):
            log.append(("step", self.x))
            self.vx = 1

        def collide(self, other):
            log.append(("collide", self.x))

        def end_step(self):
            log.append(("end", self.x))

    stage = Stage((10, 10), Room(lambda room: [room.add(Logger(size=(5, 5))) for _ in "ab"]))
    stage.step()
    assert log[::2] == log[1::2] == [("begin", 0), ("step", 0), ("collide", 1), ("end", 1)]


def test_removals_and_room_changes_wait_for_the_end_of_the_phase():
    log = []

    class Witness(Actor):
        def begin_step(self):
            victim.kill()
            log.append(self.place_meeting(0, 0, Actor))

        def step(self):
            log.append(self.place_meeting(0, 0, Actor))
            self.stage.goto("b")
            log.append(self.stage.room.name)

    stage = Stage((10, 10), {"a": Room(), "b": Room()})
    stage.room.add(Witness(size=(5, 5)))
    victim = stage.room.add(Actor(size=(5, 5)))
    stage.step()
    assert log == [True, False, "a"]
    assert stage.room.name == "b"


def test_events_reach_handlers_in_order_each_with_its_own_key_or_position():
    seen = []

    class Listener(Actor):
        def on_event(self, event):
            seen.append(event.dict.get("key") or event.pos)

    stage = Stage((100, 100), Room(lambda room: room.add(Listener())))
    picture(stage, (400, 200))  # twice the size, with a bar of 100 on each side
    for event in (
        key(pygame.K_a),
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(120, 40), button=1),
        key(pygame.K_b),
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(298, 0), button=1),
    ):
        stage.handle_event(event)
    assert seen == []
    run(stage, 2)
    assert seen == [pygame.K_a, (10, 20), pygame.K_b, (99, 0)]


def test_the_same_seed_and_inputs_give_the_same_game_and_reset_replays_it():
    class Drunk(Hero):
        def end_step(self):
            self.y += self.stage.random.uniform(-1, 1)

    def play(stage):
        stage.handle_event(key(pygame.K_RIGHT))
        run(stage, 30)
        return stage.room.first(Drunk).pos

    def build(seed):
        return Stage((10, 10), setup=lambda stage: stage.room.add(Drunk(0, 0)), seed=seed)

    stage = build(1)
    result = play(stage)
    assert result == play(build(1)) != play(build(2))
    stage.reset()
    assert play(stage) == result
    assert len(stage.room.all()) == 1


def test_an_actor_may_reset_the_stage():
    class Doomed(Actor):
        def step(self):
            self.stage.reset()

    stage = Stage((10, 10), Room(lambda room: room.add(Doomed())))
    [before] = stage.room.all()
    stage.step()
    [after] = stage.room.all()
    assert (before.alive(), after.alive(), stage.steps) == (False, True, 0)


@pytest.mark.parametrize(("persistent", "x"), [(True, 7), (False, 1)])
def test_only_persistent_rooms_keep_their_state(persistent, x):
    rooms = {"a": Room(lambda room: room.add(Actor(1)), persistent=persistent), "b": Room()}
    stage = Stage((10, 10), rooms)
    stage.room.first(Actor).x = 7
    hero = stage.room.add(Hero(3, 3))
    stage.goto("b")
    assert stage.room.all() == [hero]
    stage.goto("a")
    assert [actor.x for actor in stage.room.all()] == [x, 3]


def test_the_slide_follows_ease_out_quad_for_20_steps():
    stage, hero = two_rooms()
    run(stage, 1)
    assert picture(stage).get_at((479, 0)) == RED  # the new room does not show early
    offsets = {}
    for step in range(1, 20):
        run(stage, 1)
        offsets[step] = stage.passage.offset
        seam = 480 - round(offsets[step])
        seen = picture(stage)
        assert (seen.get_at((seam - 1, 0)), seen.get_at((seam, 0))) == (RED, BLUE)
        assert seen.get_at((seam, 150)) == WHITE
    assert [offsets[n] for n in (1, 5, 10, 15)] == pytest.approx([46.8, 210, 360, 450])
    pictures = weakref.ref(stage.passage.old), weakref.ref(stage.passage.new)
    run(stage, 1)
    gc.collect()
    assert [ref() for ref in pictures] == [None, None]
    assert picture(stage).get_at((0, 0)) == BLUE
    assert (hero.pos, hero.facing) == ((0, 150), "right")


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_the_new_room_slides_in_from_the_side_walked_to(direction):
    stage, _ = two_rooms(Transition(easing="linear"), direction=direction)
    run(stage, 11)
    dx, dy = DIRECTIONS[direction]
    seen = picture(stage)
    assert seen.get_at((240 + dx * 50, 160 + dy * 50)) == BLUE
    assert seen.get_at((240 - dx * 50, 160 - dy * 50)) == RED


@pytest.mark.parametrize("style", ["slide", "fade"])
@pytest.mark.parametrize("easing", EASINGS)
def test_every_easing_starts_on_the_old_room_and_ends_on_the_new(style, easing):
    stage, _ = two_rooms(Transition(style, 4, easing))
    seen = []
    for _ in range(5):
        run(stage, 1)
        seen.append(picture(stage).get_at((240, 0)))
    assert (seen[0], seen[-1]) == (RED, BLUE)


def test_a_fade_passes_through_its_colour():
    stage, _ = two_rooms(Transition("fade", 20, "linear", "green"))
    run(stage, 11)
    assert picture(stage).get_at((240, 0)) == pygame.Color("green")


def test_an_exit_arms_only_once_the_player_is_clear_of_it():
    stage, hero = two_rooms(Transition("cut"))
    run(stage, 1)
    stage.handle_event(key(pygame.K_RIGHT, pygame.KEYUP))
    run(stage, 30)
    assert (stage.room.name, hero.x) == ("east", 0)
    hero.x = 10
    run(stage, 1)
    hero.x = 9
    run(stage, 1)
    assert (stage.room.name, hero.pos, hero.facing) == ("west", (300, 150), "left")


def test_a_fast_traveller_cannot_jump_over_an_exit():
    stage, hero = two_rooms(arrive=(0, None))
    hero.vx = 900
    hero.step = lambda: None
    run(stage, 1)
    assert (stage.room.name, hero.pos) == ("east", (0, 40))


@pytest.mark.parametrize(
    ("door", "message"),
    [
        ({"target": None}, "Missing target room.*east, west"),
        ({"target": "eats"}, "Did you mean 'east'"),
        ({"direction": None}, "Missing direction.*down, left, right, up"),
        ({"facing": "north"}, "Unknown facing 'north'.*down, left, right, up"),
        ({"arrive": None}, "needs an arrival point"),
    ],
)
def test_a_bad_exit_raises_when_it_is_built(door, message):
    with pytest.raises(ValueError, match=message):
        two_rooms(**door)


def test_a_bad_transition_raises_when_it_is_built():
    with pytest.raises(ValueError, match=r"Did you mean 'out_quad'.*in_back"):
        Transition(easing="outquad")
    with pytest.raises(ValueError, match="cut, fade, slide"):
        Transition("wipe")


def test_sounds_play_by_name_and_are_silent_without_a_device():
    made = []

    def beep():
        made.append(pygame.mixer.Sound(buffer=bytes(400_000)))
        return made[-1]

    stage = Stage((10, 10), sounds={"beep": beep})
    stage.sounds.play("beep")
    stage.sounds.play("beep")
    assert [sound.get_num_channels() for sound in made] == [2]
    pygame.mixer.quit()
    stage.sounds.play("beep")
    assert len(made) == 1
    with pytest.raises(LookupError, match="Did you mean 'beep'"):
        stage.sounds.play("bep")


def test_a_paused_stage_stands_still_and_forgets_presses():
    stage = Stage((64, 64))
    stage.actions.bind("jump", "key:space")
    stage.paused = True
    stage.handle_event(key(pygame.K_SPACE))
    run(stage, 3)
    stage.paused = False
    run(stage, 1)
    assert (stage.steps, stage.actions.pressed("jump")) == (1, False)


def test_a_resized_stage_shows_another_share_of_its_room():
    stage = Stage((320, 180))
    stage.camera.target = stage.room.add(Actor(300, 170))
    picture(stage, (640, 360))
    stage.resize((100, 80))
    assert (stage.camera.rect, stage.room.size) == ((220, 100, 100, 80), (320, 180))
    with pytest.raises(ValueError, match="at least 1"):
        stage.resize((0, 80))
