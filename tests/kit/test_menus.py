"""The screen stack and the ready-made screens."""

import pytest

import zui
import zui_widgets as kit
from zui.testing import DEVICES, Driver


class Game:
    def __init__(self, **options):
        self.ui, self.log = zui.UI(), []
        self.ui.actions.bind("pause", "key:escape", "key:p", "pad:start")
        self.screens = kit.Screens(self.ui)
        self.driver = Driver(self.build, ui=self.ui, **options)

    def build(self, ui):
        if not self.screens and ui.actions.pressed("pause"):
            self.screens.push(self.pause)
        self.screens.show()

    def title(self):
        kit.title_screen(
            self.ui, "Quest", {"Continue": None, "New": self.screens.clear, "End": print}
        )

    def pause(self):
        entries = {
            "Options": lambda: self.screens.push(self.options),
            "Quit": lambda: self.screens.confirm("Sure?", lambda: self.screens.replace(self.title)),
        }
        if chosen := kit.pause_screen(self.ui, entries):
            self.log.append(chosen)

    def options(self):
        with kit.screen(self.ui, "Sound") as screen:
            if kit.menu_button(self.ui, "Done"):
                screen.close()
        if screen.close_requested:
            self.log.append("closed")


@pytest.mark.parametrize("device", DEVICES)
def test_every_device_walks_the_stack(device):
    game = Game()
    game.screens.push(game.pause)
    game.driver.frame()
    for caption in ("Options", "Done", "Quit", "No", "Quit", "Yes"):
        game.driver.activate(caption, device)
    assert game.screens.top == game.title and len(game.screens) == 1
    game.driver.activate("New", device)
    assert not game.screens and not game.ui.wants_keys


def test_back_pops_one_screen_tells_it_and_restores_focus():
    game = Game()
    game.driver.key("escape", "down", "return", "escape")
    assert game.ui.focused.caption == "Options"
    game.driver.key("escape")
    assert not game.screens and game.log == ["Options", "closed", "Resume"]


def test_the_pause_input_toggles_but_never_steals_a_menu_key():
    game = Game()
    game.driver.key("p", "p")
    game.driver.pad("start", "start")
    assert game.log == ["Resume"] * 2 and not game.screens
    game.ui.actions.bindings.rebind("pause", "key:return")
    game.driver.key("return", "down", "return")
    assert game.screens.top == game.options


def test_a_title_stays_on_back_and_wraps_past_a_disabled_entry():
    game = Game()
    game.screens.push(game.title)
    game.driver.frame()
    game.driver.key("escape", "up")
    assert game.ui.focused.caption == "End"
    game.driver.key("down")
    assert game.ui.focused.caption == "New"


@pytest.mark.parametrize("back", [True, False])
def test_any_window_is_a_screen_and_shields_the_game(back):
    game, asking = Game(), [True]

    def mine():
        with game.ui.window("Mine"):
            game.ui.button("OK")
        if asking and kit.confirm(game.ui, "Really?") is not None:
            asking.clear()

    game.screens.push(mine, back=back)
    game.driver.frame()
    game.driver.pad("b")
    assert not asking and game.ui.focused.caption == "OK"
    assert not game.driver.leftovers
    game.driver.pad("b")
    assert bool(game.screens) != back


def test_screens_slide_in_from_the_side_that_they_lie_on():
    game = Game()
    game.driver.key("escape", "down", "return")
    assert game.driver.find("Sound").transition == "slide_left"
    game.driver.key("escape")
    assert game.driver.find("Paused").transition == "slide_right"
    game.driver.wait(0.4)
    game.driver.check_cache()


@pytest.mark.parametrize(
    ("key", "danger", "answer"),
    [("return", False, True), ("return", True, False), ("escape", False, False)],
)
def test_confirm_answers_once(key, danger, answer):
    answers = []
    driver = Driver(lambda ui: answers.append(kit.confirm(ui, "Sure?", danger=danger)))
    driver.key(key)
    assert [each for each in answers if each is not None] == [answer]


def test_a_long_menu_scrolls_on_a_small_screen():
    chosen = set()
    entries = [f"Entry {n}" for n in range(20)]
    driver = Driver(lambda ui: chosen.add(kit.title_screen(ui, "Q", entries)), size=(480, 320))
    driver.activate("Entry 19", "touch")
    assert chosen == {None, "Entry 19"}


def test_a_screen_keeps_to_the_safe_area():
    driver = Driver(lambda ui: kit.controls_screen(ui), size=(480, 320))
    driver.ui.safe_area = 44, 0, 0, 20
    driver.frame()
    assert driver.find("Controls").rect == (44, 8, 428, 292)


def test_mistakes_are_named():
    screens = kit.Screens(zui.UI())
    with pytest.raises(TypeError, match="without calling"):
        screens.push(None)
    with pytest.raises(ValueError, match="not every frame"):
        for _ in range(100):
            screens.push(print)
    with pytest.raises(TypeError, match="needs a function"):
        Driver(lambda ui: kit.pause_screen(ui, {"Quit": 3}))


def test_the_list_of_words_has_each_phrase_once():
    assert len(set(kit.WORDS)) == len(kit.WORDS)
    assert {"Resume", "Buy", "History", "Damaged save", "Press a pad button"} <= set(kit.WORDS)


def test_focus_returns_to_its_entry_when_those_above_it_have_gone():
    game, entries = Game(), {"Continue": print}
    entries |= {"Options": game.screens.opener(game.options), "Quit": print}
    game.screens.push(lambda: kit.title_screen(game.ui, "Quest", entries))
    game.driver.frame()
    game.driver.key("down", "return")
    del entries["Continue"]
    game.driver.key("escape")
    assert game.ui.focused.caption == "Options"


@pytest.mark.parametrize(("key", "answers"), [(None, {None}), ("revert", {None, True})])
def test_other_words_are_another_question_unless_it_has_a_key(key, answers):
    words, heard = ["Delete save 1?"], set()
    driver = Driver(lambda ui: heard.add(kit.confirm(ui, words[0], key=key)))
    driver.press("Yes")
    words[0] = "Delete save 2?"
    driver.frame()
    driver.release("Yes")
    assert heard == answers
