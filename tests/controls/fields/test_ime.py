"""Composition, in the orders in which real IMEs send their events."""

import pygame
import pytest

import zui
from zui.testing import Driver, events


def composing(text, start=0):
    return pygame.Event(pygame.TEXTEDITING, text=text, start=start, length=len(text))


def ending(key, *typed):
    """Fcitx sends the key, and any text of its own, before the syllable that the key ended."""
    texts = map(events.text, (*typed, "글"))
    return [events.key(key, True), *texts, composing(""), events.key(key, False)]


@pytest.fixture(params=["one frame", "a frame each"])
def deliver(request):
    def play(driver, batch):
        driver.play(*([batch] if request.param == "one frame" else batch))
        driver.frame(2)

    return play


@pytest.fixture
def korean(form, system):
    """A field with 한 committed and 글 being composed."""
    driver = form()
    driver.play(composing("ㅎ"), composing("한"), [events.text("한"), composing("그")])
    driver.play(composing("글"))
    assert driver.value == "한"
    return driver


def test_the_composition_is_drawn_inline_with_the_candidates_at_the_caret(form, system):
    driver = form("ab")
    driver.ui.reduced_motion = True
    driver.key("left")
    plain, caret = pygame.image.tobytes(driver.screen, "RGB"), system["rect"]
    assert caret.collidepoint(driver.at("a"))
    driver.play(composing("한글"))
    assert pygame.image.tobytes(driver.screen, "RGB") != plain
    assert system["rect"].collidepoint(driver.at("a한글"))
    driver.play(composing(""))
    assert (pygame.image.tobytes(driver.screen, "RGB"), driver.value) == (plain, "ab")


def test_the_candidates_follow_the_letterbox(system):
    ui = zui.UI(size=(200, 100))
    Driver(lambda ui: ui.text_input("", "", pos=(20, 40), autofocus=True), ui=ui).frame()
    assert pygame.Rect(80, 260, 60, 136).contains(system["rect"])


def test_return_submits_the_last_syllable_too(korean, deliver):
    deliver(korean, ending("return"))
    assert (korean.heard, korean.value) == ([("submit", "한글")], "한글")


def test_space_follows_the_syllable(korean, deliver):
    deliver(korean, ending("space", " "))
    assert korean.value == "한글 "


def test_left_moves_over_the_syllable(korean, deliver):
    deliver(korean, ending("left"))
    korean.type("|")
    assert korean.value == "한|글"


@pytest.mark.parametrize("key", ["escape", "tab"])
def test_leaving_keeps_the_syllable_and_gives_the_game_none(korean, deliver, system, key):
    deliver(korean, ending(key))
    assert (korean.value, system["on"]) == ("한글", False)
    assert not [event for event in korean.leftovers if event.type == pygame.TEXTINPUT]


def test_the_same_syllable_can_be_typed_again_at_once(korean):
    korean.play([events.key("left", True), events.key("left", False)])
    korean.play([composing("글"), events.text("글")])
    assert korean.value == "한글글"


@pytest.mark.parametrize("button", ["Before", "After"])
def test_a_click_commits_before_it_acts(korean, system, button):
    pos = korean.point(button)
    korean.play([events.mouse(pos, True), events.mouse(pos, False)])
    assert (korean.heard, system["on"]) == ([(button, "한글")], False)


def test_a_click_in_the_field_commits_where_the_caret_was(korean, system):
    korean.click(korean.at(""))
    assert (korean.value, system["on"], system["stops"]) == ("한글", True, 1)


def test_losing_the_window_commits(korean):
    korean.play([pygame.Event(pygame.WINDOWFOCUSLOST), composing("")])
    assert korean.value == "한글"


def test_a_modal_does_not_lose_the_syllable(korean):
    korean.ui.popup("Look out")
    korean.frame(2)
    korean.click("OK")
    assert korean.value == "한글"


def test_backspace_and_shift_belong_to_the_composition(korean):
    korean.key("lshift", "backspace")
    korean.play(composing("그"), events.text("그"))
    assert korean.value == "한그"


@pytest.mark.filterwarnings("ignore:No font has")  # the bundled fonts have no kanji
def test_a_conversion_replaces_its_reading(form):
    driver = form()
    driver.play(composing("かんじ"), [events.text("漢"), events.text("字"), composing("")])
    assert driver.value == "漢字"


def test_a_long_composition_comes_in_pieces(form):
    driver, text = form(), "あいうえおかきくけこさしす"
    driver.play([composing(text[:10]), composing(text[10:], 10)])
    driver.click("After")
    assert driver.value == text


@pytest.mark.parametrize("how", ["tab", "click"])
def test_a_late_commit_stays_out_of_the_next_field(system, deliver, how):
    texts = {"A": "", "B": ""}

    def build(ui):
        with ui.window(autofocus=True):
            for name, text in texts.items():
                texts[name] = ui.text_input(name, text)

    driver = Driver(build)
    driver.play(composing("글"))
    pos = driver.point("B")
    click = [events.mouse(pos, True), events.text("글"), events.mouse(pos, False)]
    deliver(driver, ending("tab") if how == "tab" else click)
    driver.type("b")
    assert (texts, system["on"]) == ({"A": "글", "B": "b"}, True)


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL | pygame.KMOD_RALT, pygame.KMOD_MODE])
def test_altgr_is_text(form, mod):
    driver = form("x")
    driver.play([pygame.Event(pygame.KEYDOWN, key=pygame.K_a, mod=mod), events.text("ą")])
    assert driver.value == "xą"


def test_text_input_is_on_only_while_a_field_is_edited(form, system):
    driver = form(autofocus=False)
    driver.click("After")
    driver.play(events.text("w"), composing("ㅈ"))
    assert (system["stops"], len(driver.leftovers)) == (0, 2)  # the game's own text input is left
    for end in (lambda: driver.click((5, 5)), lambda: driver.key("escape"), driver.ui.root.destroy):
        driver.click("Field")
        assert system["on"]
        driver.build = driver.build if end != driver.ui.root.destroy else None
        end()
        driver.frame(2)
        assert not system["on"]


def test_a_game_can_keep_text_input(form, system):
    driver = form()
    driver.ui.keep_text_input = True
    driver.key("tab")
    assert (system["on"], driver.field.editing) == (True, False)


@pytest.mark.parametrize("leaver", [0, 1])
def test_one_ui_does_not_stop_text_input_under_another(form, system, leaver):
    drivers = form(), form()
    drivers[leaver].ui.focus(None)
    for driver in drivers:
        driver.frame()
    assert system["on"]
    drivers[1 - leaver].ui.focus(None)
    assert not system["on"]
