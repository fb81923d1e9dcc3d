"""The adventure's world, played without its menus."""

import json
from collections import deque
from itertools import islice
from random import Random

import pygame
import pytest

from zui.input.signals import screen_event
from zui.scene import STEP
from zui_demos.art import PALETTE
from zui_demos.game import FULL_HEALTH, ITEMS, VIEW, Progress, World
from zui_demos.game.assets import foot
from zui_demos.game.enemies import King, Slime
from zui_demos.game.fixtures import Arcade, Stall
from zui_demos.game.puzzle import Bell, Block, Gate
from zui_demos.game.things import Bush, Pickup, Solid
from zui_demos.game.walkthrough import walkthrough
from zui_widgets import Inventory

ACTIONS = ("move_left", "move_right", "move_up", "move_down", "attack", "interact")
KEYS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_SPACE, pygame.K_e)
BUTTONS = ("DPAD_LEFT", "DPAD_RIGHT", "DPAD_UP", "DPAD_DOWN", "X", "A")


def keyboard(action, down):
    return pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, key=KEYS[ACTIONS.index(action)])


def gamepad(action, down):
    button = getattr(pygame, "CONTROLLER_BUTTON_" + BUTTONS[ACTIONS.index(action)])
    kind = pygame.CONTROLLERBUTTONDOWN if down else pygame.CONTROLLERBUTTONUP
    return pygame.Event(kind, instance_id=0, button=button)


def play(world, route, device=keyboard):
    """Hold each action of a route for a step, and yield what the world reports."""
    held = None
    for action in route:
        if action != held:
            for name, down in ((held, False), (action, True)):
                if name:
                    world.handle_event(device(name, down))
            held = action
        world.update(STEP)
        yield from world.reports()


def hold(world, action, steps=1):
    return list(play(world, [action] * steps + [None]))


def stand_below(world, kind):
    thing = world.room.first(kind)
    world.hero.pos = (thing.x, thing.y + 12)
    return thing


def carrying(bag=(), coins=0, **others):
    return Progress(bag=Inventory(ITEMS, 6, bag), purse={"coin": coins}, **others)


def ruins(**progress):
    world = World(carrying(room="ruins", **progress))
    for slime in world.room.all(Slime):
        slime.kill()
    return world


def late(route):
    """The route a step behind, as through on-screen controls."""
    queue = deque([None])
    for action in route:
        queue.append(action)
        yield queue.popleft()


@pytest.mark.parametrize(
    ("device", "pace"), [(keyboard, iter), (gamepad, iter), (screen_event, late)]
)
def test_the_game_is_played_from_start_to_ending(device, pace, screen):
    world, story = World(), []
    for report in play(world, islice(pace(walkthrough(world)), 5 * 60 * 60), device):
        world.draw(screen)
        if report.kind == "trade":
            world.progress.bag.add("lantern")
        elif report.kind == "died":
            world.load(world.progress)
        if report.kind in ("solved", "trade", "defeated", "won") and report.kind not in story:
            story.append(report.kind)
    assert story == ["solved", "trade", "defeated", "won"]
    assert world.progress.quest == "won"


def test_the_shopkeeper_tells_his_tale_once_and_the_cabinet_reports():
    world = World()
    assert hold(world, "interact") == []
    stand_below(world, Stall)
    assert hold(world, "interact") == [("talk", "welcome"), ("trade", "")]
    assert hold(world, "interact") == [("trade", "")]
    stand_below(world, Arcade)
    assert hold(world, "interact") == [("arcade", "")]


def test_the_shrine_needs_both_the_puzzle_and_the_lantern():
    for done, bag, room in [
        ([], ["lantern"], "ruins"),
        (["puzzle"], [], "ruins"),
        (["puzzle"], ["lantern"], "shrine"),
    ]:
        world = ruins(done=done, bag=bag)
        world.hero.pos = foot((9, 3))
        reports = hold(world, "move_up", 50)
        assert world.room.name == room
        assert (("talk", "too_dark") in reports) == (not bag)


def test_the_star_waits_for_the_king_to_fall():
    world = World(Progress(room="shrine"))
    world.hero.pos = (VIEW[0] / 2, 78)
    assert hold(world, "interact") == []
    world.load(Progress(room="shrine", done=["king"]))
    assert not world.room.all(King)
    world.hero.pos = (VIEW[0] / 2, 78)
    assert hold(world, "interact") == [("won", "")]


def test_blocks_stay_in_the_court_and_the_bell_puts_them_back():
    world = ruins()
    before = [block.pos for block in world.room.all(Block)]
    world.hero.pos = foot((9, 6))
    hold(world, "move_down", 120)
    assert foot((9, 8)) in [block.pos for block in world.room.all(Block)]
    stand_below(world, Bell)
    hold(world, "interact")
    assert [block.pos for block in world.room.all(Block)] == before
    assert world.room.all(Gate)


def test_a_cut_bush_pays_and_grows_back():
    world = World()
    bushes, coins = len(world.room.all(Bush)), len(world.room.all(Pickup))
    world.hero.pos = foot((17, 5))
    world.hero.facing = "up"
    hold(world, "attack")
    assert (len(world.room.all(Bush)), len(world.room.all(Pickup))) == (bushes - 1, coins + 1)
    hold(world, None, 21 * 60)
    assert len(world.room.all(Bush)) == bushes


def test_a_hero_who_stands_still_dies_and_loses_nothing():
    world = World(carrying(room="shrine", coins=7, bag=["lantern"]))
    kinds = [report.kind for report in hold(world, None, 60 * 60)]
    assert kinds[0] == "hurt"
    assert kinds[-1] == "died"
    assert kinds.count("died") == 1
    world.load(world.progress)
    assert world.hero.visible
    assert (world.progress.health, world.progress.coins) == (FULL_HEALTH, 7)


def test_a_press_while_paused_is_forgotten():
    world = World()
    stand_below(world, Stall)
    world.paused = True
    assert hold(world, "interact") == []
    world.paused = False
    assert hold(world, None, 5) == []


def test_a_save_keeps_the_room_and_what_was_taken():
    world = ruins(bag=["potion"])
    coins = world.room.all(Pickup)
    world.hero.pos = coins[0].pos
    assert hold(world, None) == [("picked_up", "coin")]
    loaded = World(Progress.from_data(json.loads(json.dumps(world.progress.to_data()))))
    assert loaded.progress.to_data() == world.progress.to_data()
    assert loaded.room.name == "ruins"
    assert len(loaded.room.all(Pickup)) == len(coins) - 1


@pytest.mark.parametrize(
    ("name", "value"),
    [("room", "moon"), ("health", 99), ("coins", -1), ("coins", True), ("bag", ["?"]), ("done", 3)],
)
def test_a_damaged_save_names_the_field(name, value):
    with pytest.raises(ValueError, match=name):
        Progress.from_data(Progress().to_data() | {name: value})


def test_the_ruins_show_their_grass():
    picture = pygame.Surface(VIEW)
    ruins().draw(picture)
    grass = pygame.mask.from_threshold(picture, PALETTE["g"], (1, 1, 1))
    assert grass.count() > VIEW[0] * VIEW[1] / 5


@pytest.mark.parametrize("room", ["village", "ruins", "shrine"])
def test_random_play_never_leaves_the_view_or_enters_a_wall(room):
    done = ["puzzle"] if room == "shrine" else []  # as it must be, to have got there
    world, random = World(carrying(room=room, bag=["lantern"], done=done)), Random(room)
    for _ in range(150):
        if ("died", "") in hold(world, random.choice(ACTIONS), random.randint(1, 50)):
            world.load(world.progress)
        assert pygame.FRect((0, 0), VIEW).inflate(8, 8).contains(world.hero.rect)
        assert not world.hero.place_meeting(*world.hero.pos, Solid)
