"""`ui.scene` and `zui.Scene`."""

import gc
import weakref

import pygame
import pytest

import zui
from zui.scene import Actor, Room, Stage
from zui.testing import Driver, events
from zui_widgets import touch_controls

RED, BLUE = pygame.Color("red"), pygame.Color("blue")


class Recorder:
    """The least that a game can be. It draws red, with a blue pixel at (1, 1)."""

    def __init__(self):
        self.events, self.times, self.sizes = [], [], []

    def handle_event(self, event):
        self.events.append(event)

    def update(self, dt):
        self.times.append(dt)

    def draw(self, surface):
        self.sizes.append(surface.size)
        surface.fill(RED)
        surface.set_at((1, 1), BLUE)

    def seen(self, kind, field):
        return [getattr(event, field) for event in self.events if event.type == kind]


class Walker(Actor):
    def step(self):
        self.vx, self.vy = self.actions.vector("move")


def walking_stage():
    return Stage((100, 100), Room(lambda room: room.add(Walker())))


def shown(game, **options):
    """Return a driver of one scene. Edits of `driver.options` apply from the next frame."""
    options = {"key": "game", "pos": (100, 50), "size": (200, 100)} | options
    driver = Driver(lambda ui: ui.scene(game, **options))
    driver.options = options
    return driver


@pytest.fixture
def game():
    return Recorder()


def test_a_game_is_updated_and_drawn_once_a_frame_within_its_box(game):
    driver = shown(game)
    driver.frame(2, dt=0.02)
    assert (game.times[1:], game.sizes) == ([0.02, 0.02], [(200, 100)] * 3)
    assert pygame.mask.from_threshold(driver.screen, RED, (1, 1, 1)).get_bounding_rects() == [
        (100, 50, 200, 100)
    ]
    driver.check_cache()


def test_pixel_art_is_scaled_crisply_and_letterboxed(game):
    driver = shown(game, resolution=(20, 20))
    blue = pygame.mask.from_threshold(driver.screen, BLUE, (1, 1, 1))
    assert (game.sizes, blue.get_bounding_rects()) == ([(20, 20)], [(155, 55, 5, 5)])
    assert [driver.screen.get_at((x, 90)) == RED for x in (149, 150, 249, 250)] == [0, 1, 1, 0]


@pytest.mark.parametrize(
    ("size", "expected"), [("fit", (80, 40)), ((200, "fit"), (200, 100)), (("fit", 20), (40, 20))]
)
def test_an_axis_that_fits_keeps_the_shape(size, expected):
    assert shown(Stage((80, 40)), size=size).find("game").rect.size == expected


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("gesture", ["click", "tap"])
def test_pointer_events_come_in_the_games_own_coordinates(game, gesture, scale):
    driver = shown(game, resolution=(20, 20))
    driver.ui.scale = scale
    driver.frame()
    getattr(driver, gesture)((150 + 37, 50 + 12))
    assert game.seen(pygame.MOUSEBUTTONDOWN, "pos") == [(7, 2)]
    assert game.seen(pygame.MOUSEBUTTONUP, "pos") == [(7, 2)]
    assert game.seen(pygame.FINGERDOWN, "x") == ([7 / 20] if gesture == "tap" else [])
    getattr(driver, gesture)((110, 60))  # beside the picture
    assert len(game.seen(pygame.MOUSEBUTTONDOWN, "pos")) == 1
    assert driver.leftovers == []


def test_a_drag_is_followed_outside_and_the_wheel_and_other_buttons_arrive(game):
    driver = shown(game)
    driver.drag((110, 60), (400, 60))
    assert game.seen(pygame.MOUSEMOTION, "buttons")[-1] == (1, 0, 0)
    assert game.seen(pygame.MOUSEBUTTONUP, "pos") == [(300, 10)]
    driver.click("game", button=3)
    driver.wheel("game", -2)
    assert game.seen(pygame.MOUSEBUTTONDOWN, "button") == [1, 3]
    assert game.seen(pygame.MOUSEWHEEL, "y") == [-2]


def test_two_fingers_are_told_apart_and_only_the_first_is_the_mouse(game):
    driver = shown(game)
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        driver.play(events.finger(kind, (120, 60), 7), events.finger(kind, (200, 60), 8))
        assert game.seen(kind, "finger_id") == [0, 1]
    assert len(game.seen(pygame.MOUSEBUTTONDOWN, "pos")) == 1


def test_the_game_is_never_called_inside_handle_event(game):
    driver = shown(game, autofocus=True)
    driver.send(events.key("a", True))
    assert game.events == []


@pytest.fixture
def pair():
    games = Recorder(), Recorder()

    def build(ui):
        for index, game in enumerate(games):
            ui.scene(game, key=index, size=100)
        ui.button("Elsewhere")

    return Driver(build), *games


def test_keys_and_pad_go_to_the_focused_panel_only(pair):
    driver, first, second = pair
    driver.key("a")
    assert len(driver.leftovers) == 2
    driver.click(1)
    driver.key("tab", "escape", "return")
    driver.pad("b")
    driver.type("é")
    assert first.events == []
    assert second.seen(pygame.KEYDOWN, "key") == [pygame.K_TAB, pygame.K_ESCAPE, pygame.K_RETURN]
    assert second.seen(pygame.CONTROLLERBUTTONUP, "button") == [pygame.CONTROLLER_BUTTON_B]
    assert second.seen(pygame.TEXTINPUT, "text") == ["é"]
    assert len(first.times) == len(second.times)
    driver.click((700, 500))
    assert driver.ui.focused is None


def test_f6_and_select_move_among_scenes_and_are_kept_from_them(pair):
    driver, first, second = pair
    driver.ui.focus(0)
    driver.key("f6")
    assert driver.ui.focused.key == 1
    driver.pad("back")
    assert driver.ui.focused.caption == "Elsewhere"
    assert first.events == second.events == []


LOSSES = {
    "a click elsewhere": lambda driver: driver.click((700, 500)),
    "the window's focus": lambda driver: driver.play(pygame.Event(pygame.WINDOWFOCUSLOST)),
    "hiding": lambda driver: driver.options.update(visible=False),
    "disabling": lambda driver: driver.options.update(enabled=False),
    "removal": lambda driver: setattr(driver, "build", None),
    "a modal": lambda driver: driver.ui.popup("Hello"),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_losing_focus_releases_what_was_held_once(game, loss):
    driver = shown(game, autofocus=True)
    driver.play(events.key("a", True), events.pad("a", True), events.axis("leftx", 1))
    LOSSES[loss](driver)
    driver.frame(3)
    for _ in range(2):
        assert game.seen(pygame.KEYUP, "key") == [pygame.K_a]
        assert game.seen(pygame.CONTROLLERBUTTONUP, "button") == [0]
        assert game.seen(pygame.CONTROLLERAXISMOTION, "value") == [32767, 0]
        driver.play(events.key("a", False), events.pad("a", False), events.axis("leftx", 0))


def test_unplugging_a_pad_releases_it_but_not_the_keys(game):
    driver = shown(game, autofocus=True)
    driver.play(events.key("a", True), events.pad("a", True, 3))
    driver.play(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=3))
    assert game.seen(pygame.CONTROLLERBUTTONUP, "instance_id") == [3]
    assert game.seen(pygame.KEYUP, "key") == []


def test_pause_step_slow_and_reset():
    stage = walking_stage()
    driver = shown(stage, paused=True, autofocus=True)
    driver.key("left")
    driver.play(events.key("right", True))
    assert stage.steps == 0
    driver.find("game").step()
    driver.frame(5)
    assert (stage.steps, stage.room.first(Walker).x) == (1, 1)
    driver.options.update(paused=False, speed=0.25)
    driver.frame(40)
    assert stage.steps == 11
    driver.find("game").reset()
    assert (stage.steps, stage.room.first(Walker).x) == (0, 0)


def test_what_is_pressed_and_released_during_a_pause_is_dropped(game):
    driver = shown(game, autofocus=True)
    driver.play(events.key("a", True))
    driver.options["paused"] = True
    driver.frame()
    driver.key("b")
    driver.click("game")
    driver.play(events.key("a", False), events.key("c", True))
    driver.options["paused"] = False
    driver.frame()
    assert [(event.type, event.key) for event in game.events] == [
        (pygame.KEYDOWN, pygame.K_a),
        (pygame.KEYUP, pygame.K_a),
        (pygame.KEYDOWN, pygame.K_c),
    ]


@pytest.mark.parametrize("hidden", [{"visible": False}, {"pos": (900, 0)}])
def test_a_hidden_scene_costs_nothing(game, hidden):
    driver = shown(game)
    usual = dict(driver.options)
    driver.options.update(hidden)
    driver.frame(2)
    counts = len(game.times), len(game.sizes)
    driver.frame(5)
    assert (len(game.times), len(game.sizes)) == counts
    driver.options.update(usual, visible=True)
    driver.frame(2)
    assert len(game.times) > counts[0]


def test_a_scene_in_a_scroll_area_is_clipped_and_rests_out_of_view(game):
    def build(ui):
        with ui.scroll(key="area", pos=(0, 0), size=(300, 60)):
            ui.scene(game, size=(100, 100))
            ui.spacer(500)

    driver = Driver(build)
    assert (driver.screen.get_at((50, 55)), driver.screen.get_at((50, 65)) == RED) == (RED, False)
    driver.find("area").scroll = 300
    game.times.clear()
    driver.frame(3)
    assert game.times == []


def test_a_retained_scene_runs_while_it_is_shown(game):
    ui = zui.UI()
    scene = ui.root.add(zui.Scene(game, size=(50, 50)))
    for scene.visible in (True, False, True):
        ui.update(0.5)
    assert game.times == [0.5, 0.5]
    scene.destroy()
    gone = weakref.ref(scene)
    del scene
    ui.update(0.5)
    ui.draw(pygame.Surface((10, 10)))
    gc.collect()
    assert (len(game.times), gone()) == (2, None)


def test_another_game_in_the_same_place_takes_over_and_the_old_one_is_released():
    games = [Recorder(), Recorder()]
    driver = Driver(lambda ui: ui.scene(games[0], autofocus=True))
    driver.play(events.key("a", True))
    old = games.pop(0)
    driver.play(events.key("a", False))
    assert [event.type for event in old.events] == [pygame.KEYDOWN, pygame.KEYUP]
    assert (games[0].events, len(games[0].times)) == ([], 2)


def test_a_stage_follows_the_uis_bindings():
    stage = walking_stage()
    stage.actions.bind("jump", "key:space")
    driver = shown(stage, autofocus=True)
    bindings = driver.ui.actions.bindings
    bindings.rebind("move_right", "key:l")
    bindings.rebind("jump", "key:j")
    bindings.bind("map", "key:m")
    driver.key("right", "l")
    assert stage.room.first(Walker).x == 1
    driver.play(events.key("j", True), events.key("m", True))
    assert stage.actions.held("jump")
    assert stage.actions.held("map")
    bindings.reset()
    driver.key("right", "l")
    assert stage.room.first(Walker).x == 2


def test_two_stages_keep_their_own_keys_for_one_action():
    stages = walking_stage(), walking_stage()
    stages[0].actions.bind("jump", "key:z")
    stages[1].actions.bind("jump", "key:c")
    Driver(lambda ui: [ui.scene(stage) for stage in stages]).frame()
    assert [stage.actions.bindings.inputs("jump") for stage in stages] == [("key:z",), ("key:c",)]


def test_the_on_screen_stick_and_buttons_reach_the_focused_panel():
    stages = walking_stage(), walking_stage()

    def build(ui):
        for index, stage in enumerate(stages):
            ui.scene(stage, key=index)
        touch_controls(ui, ["jump"])

    driver = Driver(build)
    driver.tap(1)
    driver.swipe("stick:move", (60, 0), fling=False)
    assert stages[0].room.first(Walker).x == 0 < stages[1].room.first(Walker).x
    driver.play(events.finger(pygame.FINGERDOWN, driver.point("Jump")))
    assert [stage.actions.held("jump") for stage in stages] == [False, True]


def test_a_stage_runs_full_screen_under_a_ui():
    stage = walking_stage()
    stage.room.background = RED

    def build(ui):
        stage.update(ui.dt)
        ui.button("Menu")

    driver = Driver(build, on_event=stage.handle_event, background=stage.draw)
    driver.click("Menu")
    driver.key("down", seconds=0.5)
    assert stage.room.first(Walker).y == 30
    assert [driver.screen.get_at((x, 300)) == RED for x in (99, 100, 699, 700)] == [0, 1, 1, 0]


@pytest.mark.parametrize(
    ("make", "error", "message"),
    [
        (lambda: zui.Scene(object()), TypeError, "lacks handle_event, update, draw"),
        (lambda: zui.Scene(Recorder), TypeError, r"Pass Recorder\(\)"),
        (lambda: zui.Scene(Recorder(), resolution=(0, 5)), ValueError, "resolution"),
        (lambda: zui.Scene(Recorder(), speed=-1), ValueError, "speed"),
        (lambda: zui.Scene(Recorder(), scaling="crispy"), ValueError, "Did you mean 'crisp'"),
        (lambda: zui.Scene(Recorder()).reset(), TypeError, r"has no reset\(\)"),
    ],
)
def test_bad_input_names_the_cause(make, error, message):
    with pytest.raises(error, match=message):
        make()


def test_a_scene_in_a_folded_section_rests(game):
    def build(ui):
        with ui.section("Game"):
            ui.scene(game)

    driver = Driver(build)
    for _ in range(3):
        driver.click("Game")
        count = len(game.times)
        driver.frame()
        assert len(game.times) - count == driver.ui.root.children[0].open


@pytest.mark.parametrize("size", [(0, 0), (1, 300), (3, 2)])
def test_no_size_is_too_small(size):
    stage = walking_stage()
    stage.draw(pygame.Surface(size))
    driver = shown(stage, size=size)
    driver.click((100, 50))
    assert driver.find("game").rect.size == size
