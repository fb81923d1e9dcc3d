"""Several players on one screen."""

import pygame
import pytest

import zui
import zui_widgets as kit
from zui.testing import Driver, Monkey, events

HEROES = "Knight", "Witch", "Thief"


class Select:
    """A menu for each player, and what the tests add to it."""

    def __init__(self, count=2):
        self.picks, self.paused, self.start, self.confirm = [], False, False, None
        self.shown, self.heroes = list(range(count)), [list(HEROES) for _ in range(count)]
        ui = zui.UI()
        ui.max_players = count
        ui.actions.bind("punch", "key:z", "pad:x")
        self.ui, self.driver = ui, Driver(self.build, ui=ui)

    def build(self, ui):
        with ui.row(size=("grow", 400), gap=0):
            for number in self.shown:
                with ui.panel(player=number, menu=True, size="grow", neighbors={"down": "Start"}):
                    for hero in self.heroes[number]:
                        if ui.button(hero, confirm=self.confirm):
                            self.picks.append((number, hero))
        if self.start and ui.button("Start"):
            self.picks.append("start")
        if self.paused:
            with ui.modal("Paused", menu=True):
                self.paused = not ui.button("Resume")
                if ui.button("Quit"):
                    self.picks.append("quit")

    def join(self, *devices):
        assert [self.driver.join(each) for each in devices] == list(range(len(devices)))
        return self

    def press(self, *presses):
        """Press several pads' buttons, or keys, within one frame."""
        self.driver.play(
            *(
                [
                    event
                    for pad, name in presses
                    for event in (
                        [events.key(name, down)] if pad == "keys" else events.pad(name, down, pad)
                    )
                ]
                for down in (True, False)
            )
        )

    def focus(self):
        return [player.focused and player.focused.caption for player in self.ui.players]

    def node(self, number, hero):
        panel = next(each for each in self.ui.root.walk() if each.player == number)
        return next(each for each in panel.walk() if each.caption == hero)


@pytest.fixture
def game():
    return Select().join("gamepad", "gamepad")


def test_devices_take_seats_in_the_order_of_their_first_press():
    game = Select()
    assert [player.joined for player in game.ui.players] == [False, False]
    game.press((7, "a"))
    game.press(("keys", "down"))
    assert game.picks == []  # the press that joins picks nothing
    assert game.focus() == ["Knight", "Witch"]
    assert [player.device for player in game.ui.players] == ["gamepad", "keyboard"]
    game.press((3, "dpdown"), (3, "a"))  # there is no seat for it
    assert (game.focus(), game.picks) == (["Knight", "Witch"], [])
    game.press((7, "dpup"))
    game.ui.players[0].leave()
    game.driver.frame()
    assert game.focus() == ["Knight", "Witch"]  # the next player starts afresh
    game.press((3, "dpdown"))
    assert game.focus() == ["Witch", "Witch"]


def test_two_pads_pick_at_the_same_time(game):
    game.press((0, "dpdown"), (1, "dpup"))
    game.press((0, "dpright"), (1, "dpleft"))  # neither leaves their own part
    game.press((1, "a"), (0, "a"))
    assert sorted(game.picks) == [(0, "Witch"), (1, "Thief")]


def test_each_held_direction_repeats_by_itself(game):
    game.heroes = [[f"Hero {n}" for n in range(9)] for _ in range(2)]
    game.driver.frame()
    game.driver.send(events.pad("dpdown", True, 0))
    game.driver.frame(10)
    game.driver.send(events.pad("dpdown", True, 1))
    game.driver.frame(26)  # one move at once, one after 0.4 s, and one more in each 0.08 s
    assert game.focus() == ["Hero 4", "Hero 2"]


def test_each_has_their_own_actions_and_bindings(game):
    first, second = (player.actions for player in game.ui.players)
    game.ui.actions.bind("taunt", "pad:start")
    second.bindings.rebind("punch", "pad:lefttrigger", "pad:guide")
    second.bindings.rebind("confirm", "pad:x")
    game.driver.play(events.pad("x", True, 0), events.pad("start", True, 1))
    assert [first.held("punch"), first.held("taunt")] == [True, False]
    assert [second.held("punch"), second.held("taunt")] == [False, True]
    assert game.ui.actions.held("punch") and game.ui.actions.held("taunt")
    game.press((1, "x"))
    assert game.picks == [(1, "Knight")]
    first.bind("taunt", "pad:y")
    game.ui.actions.bindings.unbind("taunt", "pad:start")
    assert [each.bindings.inputs("taunt") for each in (first, second)] == [("pad:y",), ()]


def test_each_has_a_ring_in_their_own_colour(game):
    colors = [player.color for player in game.ui.players]
    rects = [game.node(number, "Knight").rect for number in range(2)]
    assert colors[0] != colors[1]
    assert [tuple(game.driver.screen.get_at((r.centerx, r.top + 1))) for r in rects] == colors


def test_an_unplugged_pad_gets_its_seat_back():
    game = Select(3).join("gamepad", "gamepad")
    game.driver.play(events.pad("x", True, 0))
    game.driver.play(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=0))
    first = game.ui.players[0]
    assert (first.joined, first.unplugged, first.actions.held("punch")) == (True, True, False)
    game.press((9, "dpdown"))
    assert (first.unplugged, game.focus()) == (False, ["Witch", "Knight", "Knight"])
    assert not game.ui.players[2].joined


def test_a_shared_menu_takes_everyone_and_gives_them_back(game):
    game.press((0, "dpdown"), (1, "dpup"))
    game.paused = True
    game.driver.frame()
    game.press((0, "dpdown"))
    game.press((1, "a"))
    assert (game.picks, game.focus()) == (["quit"], ["Quit", "Quit"])
    game.press((1, "dpup"))
    game.press((0, "a"))
    assert (game.picks, game.focus()) == (["quit"], ["Witch", "Thief"])


def test_a_player_steps_to_a_shared_button_and_back(game):
    game.start = True
    for _ in range(3):
        game.press((1, "dpdown"))
    assert game.focus() == ["Knight", "Start"]
    game.press((1, "a"), (0, "a"))
    game.press((1, "dpup"))
    assert game.picks == ["start", (0, "Knight")]
    assert game.ui.players[1].focused is game.node(1, "Thief")
    game.press((1, "dpdown"))
    game.start = False
    game.driver.frame()
    assert game.ui.players[1].focused is game.node(1, "Thief")


def test_a_question_blocks_only_its_players_part():
    game = Select().join("gamepad", "keyboard")
    game.confirm, driver = "Sure?", game.driver
    driver.frame()
    beside = driver.screen.get_at((700, 300))
    game.press((0, "a"))
    driver.wait(0.5)
    part = game.node(0, "Knight").parent.rect
    assert part.contains(driver.find("Sure?").window.rect)
    assert driver.screen.get_at((700, 300)) == beside != driver.screen.get_at((20, 380))
    game.press(("keys", "down"), (0, "x"))
    assert game.focus() == ["OK", "Witch"]
    driver.click(game.node(1, "Thief"))  # now each has a question
    assert game.focus() == ["OK", "OK"]
    game.press((0, "a"), ("keys", "escape"))
    assert (game.picks, game.focus()) == ([(0, "Knight")], ["Knight", "Thief"])


def test_a_question_goes_with_the_player_who_leaves(game):
    game.confirm = "Sure?"
    game.driver.frame()
    game.press((1, "dpdown"))
    game.press((1, "a"))
    game.ui.players[1].leave()
    game.driver.frame()
    assert "Sure?" not in game.driver.texts()
    assert (game.focus(), game.picks) == (["Knight", "Knight"], [])


def test_a_question_keeps_only_its_players_input_from_the_game(game):
    game.driver.play(events.pad("x", True, 0), events.pad("x", True, 1))
    game.ui.popup("Level up!", player=1)
    game.driver.frame(2)
    assert [player.actions.held("punch") for player in game.ui.players] == [True, False]
    assert not game.driver.send(events.pad("start", True, 0))
    assert game.driver.send(events.pad("start", True, 1))


def test_the_mouse_is_the_keyboard_players_and_a_finger_is_anyones():
    game = Select().join("gamepad", "keyboard")
    game.driver.click(game.node(0, "Thief"))
    game.driver.click(game.node(1, "Witch"))
    assert (game.picks, game.focus()) == ([(1, "Witch")], ["Knight", "Witch"])
    game.driver.tap(game.node(0, "Thief"))
    assert game.picks[1:] == [(0, "Thief")]


def test_a_click_takes_a_seat_only_in_a_players_part():
    game = Select()
    game.start = True
    game.driver.frame()
    game.driver.click("Start")
    assert not any(player.joined for player in game.ui.players)
    game.driver.click(game.node(1, "Witch"))
    assert [player.joined for player in game.ui.players] == [False, True]


def test_a_shortcut_is_its_players_own():
    fired = []

    def build(ui):
        ui.max_players = 2
        for number in range(2):
            with ui.column(player=number):
                if ui.button("Ready", shortcut="pad:start"):
                    fired.append(number)

    driver = Driver(build)
    driver.join(), driver.join()
    with driver.playing(1):
        driver.pad("start")
    assert fired == [1]


def test_focus_and_a_press_stay_with_their_player_when_a_part_goes(game):
    game.press((1, "dpdown"))
    game.driver.send(events.pad("a", True, 0), events.pad("a", False, 0))
    game.shown = [1]
    game.driver.frame(3)
    assert (game.picks, game.focus()) == ([], [None, "Witch"])


def test_each_players_focus_follows_its_item():
    rows, sold = [["Axe", "Bow", "Cap"], ["Axe", "Bow", "Cap"]], []

    def build(ui):
        ui.max_players = 2
        for number, names in enumerate(rows):
            with ui.column(player=number, autofocus=True):
                for name in names:
                    with ui.row():
                        ui.label(name)
                        if ui.button("Sell"):
                            sold.append((number, name))

    driver = Driver(build)
    driver.join(), driver.join()
    driver.play(events.pad("dpdown", True, 1), events.pad("dpdown", False, 1))
    rows[:] = ["Cap", "Bow", "Axe"], ["Bow", "Cap"]
    driver.frame(2)
    driver.play([*events.pad("a", True, 0), *events.pad("a", True, 1)])
    assert sorted(sold) == [(0, "Axe"), (1, "Bow")]


def test_the_driver_plays_any_player_with_any_control():
    state = [{"Name": "", "Level": 1, "Class": "Monk"} for _ in range(2)]

    def build(ui):
        ui.max_players = 2
        with ui.row():
            for number, own in enumerate(state):
                with ui.panel(player=number, autofocus=True, size=(380, "fit")):
                    own["Level"] = ui.slider("Level", own["Level"], 1, 9, 1)
                    own["Class"] = ui.dropdown("Class", own["Class"], ["Monk", "Bard"])
                    own["Name"] = ui.text_input("Name", own["Name"])

    driver = Driver(build)
    assert (driver.join("keyboard"), driver.join("gamepad")) == (0, 1)
    for number, device, name in ((1, "gamepad", "bo"), (0, "keyboard", "al")):
        with driver.playing(number):
            driver.slide("Level", 3 + number, device)
            driver.enter("Name", name, device)
    with driver.playing(1):
        driver.activate("Class", "gamepad")
        driver.activate("Bard", "gamepad")
    assert state == [
        {"Name": "al", "Level": 3, "Class": "Monk"},
        {"Name": "bo", "Level": 4, "Class": "Bard"},
    ]
    with pytest.raises(AssertionError, match="No seat is free"):
        driver.join()


def test_a_pad_player_leaves_the_keyboard_players_typing_alone():
    names = ["", ""]

    def build(ui):
        ui.max_players = 2
        for number in range(2):
            with ui.column(player=number, autofocus=True):
                ui.button("Ready")
                names[number] = ui.text_input("Name", names[number])

    driver = Driver(build)
    driver.join("keyboard"), driver.join("gamepad")
    driver.key("down")
    driver.play(pygame.Event(pygame.TEXTEDITING, text="하", start=1, length=0))
    with driver.playing(1):
        driver.enter("Name", "bo", "gamepad")
    driver.type("한")
    assert names == ["한", "bo"]


def test_a_player_rebinds_in_their_own_part_while_the_other_plays(game):
    def build(ui):
        with ui.row(size="grow", gap=0):
            with ui.panel(player=0, size="grow", key="left"):
                kit.controls_screen(ui, ["punch"])
            ui.panel(player=1, size="grow")

    driver = game.driver
    driver.build = build
    driver.wait(0.5)
    assert driver.find("left").rect.contains(driver.find("Reset").window.rect)
    with driver.playing(0):
        driver.activate("punch pad 1", "gamepad")
    driver.play(events.pad("x", True, 1))
    game.press((0, "rightshoulder"))
    first, second = (player.actions for player in game.ui.players)
    assert first.bindings.inputs("punch") == ("key:z", "pad:rightshoulder")
    assert second.bindings.inputs("punch") == ("key:z", "pad:x") and second.held("punch")


@pytest.mark.parametrize("key", [None, "turn"])
def test_a_menu_passes_to_the_player_whose_turn_it_is(game, key):
    turns = []

    def build(ui):
        with ui.column(player=len(turns) % 2, menu=True, key=key):
            if ui.button("End turn"):
                turns.append(ui.player.number)

    game.driver.build = build
    game.driver.frame()
    for pad in (1, 0, 0, 1, 1):
        game.press((pad, "a"))
    assert turns == [0, 1]


def test_only_the_carrier_puts_a_thing_down(game):
    drops = []

    def build(ui):
        for number in range(2):
            with ui.row(player=number, autofocus=True):
                ui.button("Gem", payload=number)
                ui.button("Bag", accepts=int, on_drop=lambda _, gem: drops.append(gem))

    game.driver.build = build
    game.driver.frame()
    game.press((1, "x"))
    for button in ("x", "b", "dpright", "a"):
        game.press((0, button))
    assert (drops, game.ui.drag.payload) == ([], 1)
    game.press((1, "dpright"))
    game.press((1, "a"))
    assert drops == [1]


@pytest.mark.parametrize("how", ["confirm", "click", "right click", "drag"])
def test_no_other_player_takes_over_what_is_carried(how):
    def build(ui):
        ui.max_players = 2
        for number in range(2):
            with ui.row(player=number, autofocus=True):
                if ui.button("Gem", key=f"gem {number}", payload=number):
                    ui.drag.pick_up(ui.last)
                ui.button("Bag", key=f"bag {number}", accepts=int)

    driver = Driver(build)
    driver.join("gamepad"), driver.join("keyboard")
    driver.pad("a")
    if how == "confirm":
        driver.key("return")
    elif how == "drag":
        driver.drag("gem 1", "bag 1")
    else:
        driver.click("gem 1", 3 if how == "right click" else 1)
    assert (driver.ui.drag.payload, driver.ui.drag.targets()) == (0, [driver.find("bag 0")])
    driver.ui.players[0].leave()
    assert driver.ui.drag.payload is None


def test_the_voice_follows_whoever_acted_last(game):
    said = []
    game.ui.voice = said.append
    game.press((0, "dpdown"))
    game.press((1, "dpup"))
    assert [text.partition(",")[0] for text in said[-2:]] == ["Witch", "Thief"]


def test_inside_a_part_the_ui_speaks_of_its_player():
    seen = {}

    def build(ui):
        ui.max_players = 2
        for number in range(2):
            with ui.column(player=number, menu=True):
                ui.button("Go")
                seen[number] = ui.player.number, ui.device, ui.focused is ui.find("Go")

    driver = Driver(build)
    driver.join("gamepad"), driver.join("keyboard")
    assert seen == {0: (0, "gamepad", True), 1: (1, "keyboard", True)}


def test_seats_last_through_a_nested_loop_and_a_preload(game):
    ui = game.ui
    game.press((1, "dpdown"))
    ui.preload(lambda: game.build(ui))
    with ui.nested():
        game.driver.frame()
        game.press((1, "dpup"))
        assert game.focus() == ["Knight", "Thief"]
    game.press((0, "dpup"))
    assert game.focus() == ["Thief", "Witch"]


def test_with_one_player_every_device_is_theirs_and_parts_mean_nothing(game):
    game.ui.max_players = 1
    (player,) = game.ui.players
    assert player.actions is game.ui.actions and player.joined
    game.press((4, "dpdown"))
    game.press(("keys", "right"))
    game.press((5, "a"))
    assert game.picks == [(1, "Witch")]
    with pytest.raises(IndexError, match="max_players"):
        game.ui.players[1]
    with pytest.raises(ValueError, match="max_players"):
        game.ui.max_players = 0


@pytest.mark.filterwarnings("ignore:No font has")
@pytest.mark.parametrize("seed", range(3))
def test_the_monkey_plays_with_several_players(seed):
    game = Select(3)
    game.start, game.confirm = True, "Sure?" if seed else None

    def build(ui):
        game.paused |= ui.actions.pressed("punch")
        game.build(ui)

    game.driver.build = build
    Monkey(game.driver, seed).play(900)
    assert all(player.joined for player in game.ui.players)


def test_a_list_a_log_and_a_context_menu_can_be_one_players():
    def build(ui):
        ui.max_players = 2
        with ui.list_view(50, key="list", size=(200, 150), player=0, menu=True) as view:
            for index in view:
                ui.label(f"Row {index}")
        lines = [zui.markup("[link=gate]The gate[/link]")]
        ui.log(lines, key="log", size=(200, 80), player=0)
        with ui.panel(player=1, menu=True):
            ui.button("Apple")
        ui.context_menu(["Eat", "Drop"])

    driver = Driver(build)
    first, second = driver.join(), driver.join()
    with driver.playing(second) as player:
        driver.pad("dpup", "y", "dpdown")
        assert player.focused.caption == "Drop"
    with driver.playing(first):
        driver.pad("dpdown")
    assert driver.find("list").selected == 1
    assert driver.find("log").focus_manager is driver.ui.players[first].focus_manager


@pytest.mark.parametrize(
    ("kind", "hints"),
    [("xbox", ["X", "Y", "LB"]), ("playstation", ["□", "△", "L1"]), ("nintendo", ["X", "Y", "L"])],
)
def test_the_on_screen_keyboard_names_the_buttons_of_the_pad_in_hand(kind, hints):
    driver = Driver(lambda ui: ui.text_input("Name", "", autofocus=True))
    driver.pad("a")
    driver.ui.player.pad_kind = kind
    driver.frame()
    keys = {
        key.face.special: key for row in driver.find("Name").screen_keyboard.rows for key in row
    }
    assert [keys[name].hint for name in ("backspace", "space", "left")] == hints
    driver.check_cache()
