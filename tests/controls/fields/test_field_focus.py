"""Who gets input in and around a field."""

import gc
import weakref

import pygame
import pytest

import zui
from zui.testing import Driver, events


class Chat(Driver):
    """A line over a game, which T opens."""

    text = ""

    def __init__(self):
        super().__init__(self.declare, on_event=self.game)

    def declare(self, ui):
        self.text = ui.text_input("Say", self.text, pos=(10, 10), size=(300, "fit"))

    def game(self, event):
        if event.type == pygame.KEYDOWN and event.key == pygame.K_t:
            self.ui.focus("Say")


def test_a_field_keeps_even_the_keys_that_it_has_no_use_for(form):
    driver = form(max_length=0)
    driver.key("w", "space", "f5", "ctrl+q", "lshift")
    driver.type("w")
    driver.pad("x", "start")
    assert (driver.leftovers, driver.heard, driver.ui.wants_keys) == ([], [], True)


@pytest.mark.parametrize("call", ["text_input", "text_area", "number_input"])
def test_keys_and_pad_move_on(form, call):
    driver = form(0 if call == "number_input" else "one line", call)
    for press, there, back, button in (
        (driver.key, "tab", "shift+tab", "After"),
        (driver.key, "down", "up", "After"),
        (driver.key, "up", "down", "Before"),
        (driver.pad, "dpdown", "dpup", "After"),
    ):
        press(there)
        assert driver.ui.focused.caption == button
        press(back)
        assert driver.ui.focused is driver.field


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_back_leaves_the_field_before_it_closes_the_modal(device):
    closes = []

    def build(ui):
        with ui.modal("Name?") as modal:
            ui.text_input("Name", "")
        closes.append(modal.close_requested)

    driver = Driver(build)
    back = (lambda: driver.key("escape")) if device == "keyboard" else (lambda: driver.pad("b"))
    back()
    field = driver.ui.focused
    assert (field.caption, field.editing, any(closes)) == ("Name", False, False)
    back()
    assert any(closes)


@pytest.mark.parametrize("key", ["return", "space"])
def test_confirm_resumes_editing_and_does_nothing_more(form, key):
    driver = form("a")
    driver.key("escape")
    driver.type("x")
    down = events.key(key, True)
    down.unicode = " "
    driver.play([down, *([events.text(" ")] if key == "space" else [])])
    driver.wait(0.6)
    driver.play(events.key(key, False), events.text("b"))
    assert (driver.value, driver.heard) == ("ab", [])


@pytest.mark.parametrize("opener", ["click", "key", "menu"])
def test_escape_gives_a_chat_lines_keys_back_to_the_game(opener):
    chat = Chat()
    if opener == "key":
        down = pygame.Event(pygame.KEYDOWN, key=pygame.K_t, unicode="t")
        chat.play([down, events.text("t")], events.key("t", False))
    else:
        chat.click("Say", button=3 if opener == "menu" else 1)
    if opener == "menu":
        chat.click("Select all")
    chat.type("hi")
    chat.key("escape")
    assert (chat.text, chat.ui.focused) == ("hi", None)
    assert not chat.send(events.key("w", True))


def test_back_never_strands_a_pad():
    chat = Chat()
    chat.click("Say")
    chat.pad("a", "b", "b", "b")
    assert chat.ui.focused is chat.find("Say")


def test_a_disabled_field_takes_nothing(form):
    driver = form("a", enabled=False)
    driver.click("Field")
    driver.type("b")
    assert (driver.value, driver.ui.focused) == ("a", None)


def test_an_idle_field_lets_the_program_sleep(form):
    driver = form("a")
    driver.frame(12, dt=1)
    assert not driver.ui.needs_redraw


@pytest.mark.parametrize("how", ["destroy", "hide", "disable"])
def test_a_field_can_go_with_its_keyboard_open(system, how):
    driver = Driver()
    window = driver.ui.root.add(zui.Window(autofocus=True))
    field, button = window.add(zui.TextInput("Name")), window.add(zui.Button("Play"))
    driver.frame()
    driver.pad("a")
    keyboard = weakref.ref(field.screen_keyboard)
    if how == "destroy":
        field.destroy()
    else:
        field.configure({"visible" if how == "hide" else "enabled": False})
    driver.frame(3)
    assert (driver.ui.focused, system["on"], field.editing) == (button, False, False)
    driver.pad("dpdown")
    gc.collect()
    assert keyboard() is None
