"""Editing by keys, mouse and finger, and what a field refuses."""

import random

import pygame
import pytest

import zui
from zui.testing import Driver, events
from zui.text import graphemes

FAMILY, FLAG, ACCENT = "👨‍👩‍👧", "🇰🇷", "e\u0301"
DIRTY = "a\x01b\0c\x1b\x7f\u202ed\ufeff"
pytestmark = pytest.mark.filterwarnings("ignore:.*(glyph|font)")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("left left", "one two, thr|ee"),
        ("home right", "o|ne two, three"),
        ("home end", "one two, three|"),
        ("ctrl+left", "one two, |three"),
        ("ctrl+left ctrl+left ctrl+left", "one |two, three"),
        ("home ctrl+right ctrl+right", "one two|, three"),
        ("backspace", "one two, thre|"),
        ("home backspace delete", "|ne two, three"),
        ("ctrl+backspace", "one two, |"),
        ("home ctrl+delete", "| two, three"),
        ("shift+left shift+left", "one two, thr|"),
        ("ctrl+shift+left left", "one two, |three"),
        ("home shift+right shift+right right", "on|e two, three"),
        ("left shift+home", "|e"),
        ("ctrl+a", "|"),
        ("ctrl+shift+left ctrl+x home ctrl+v", "three|one two, "),
        ("ctrl+shift+left ctrl+insert end shift+insert", "one two, threethree|"),
        ("ctrl+a delete ctrl+z end", "one two, three|"),
        ("backspace ctrl+z ctrl+y", "one two, thre|"),
        ("backspace ctrl+z ctrl+shift+z", "one two, thre|"),
    ],
)
def test_keys_move_select_and_erase(form, keys, expected):
    driver = form("one two, three")
    driver.key(*keys.split())
    driver.type("|")
    assert driver.value == expected
    assert not driver.leftovers


@pytest.mark.parametrize(
    ("platform", "keys", "expected"),
    [
        ("darwin", "alt+left", "one |two"),
        ("darwin", "meta+left alt+right", "one| two"),
        ("darwin", "meta+a meta+x meta+v meta+v", "one twoone two|"),
        ("darwin", "ctrl+a", "|one two"),
        ("darwin", "meta+backspace meta+z", "one two|"),
        ("win32", "home ctrl+right", "one |two"),
        ("win32", "meta+a", "one two|"),
    ],
)
def test_shortcuts_are_the_systems_own(form, monkeypatch, platform, keys, expected):
    driver = form("one two")
    monkeypatch.setattr("sys.platform", platform)
    driver.key(*keys.split())
    driver.type("|")
    assert driver.value == expected


def test_shortcuts_work_on_a_cyrillic_keyboard(form):
    driver = form("текст")
    key = {"key": ord("ф"), "scancode": pygame.KSCAN_A, "mod": pygame.KMOD_LCTRL}
    driver.play(pygame.Event(pygame.KEYDOWN, key), pygame.Event(pygame.KEYUP, key))
    driver.type("я")
    assert driver.value == "я"


def test_undo_takes_back_a_word_at_a_time(form):
    driver, seen = form(), []
    driver.type("red fox")
    driver.paste(" ran off")
    for _ in range(4):
        driver.key("ctrl+z")
        seen.append(driver.value)
    assert seen == ["red fox", "red ", "", ""]
    driver.type("x")
    driver.key("ctrl+y")
    assert driver.value == "x"


@pytest.mark.parametrize("grapheme", [FAMILY, FLAG, ACCENT, "\u1112\u1161\u11ab"])
def test_the_caret_moves_and_erases_by_grapheme(form, grapheme):
    driver = form(grapheme * 3)
    driver.key("left", "backspace")
    driver.type("|")
    assert driver.value == f"{grapheme}|{grapheme}"
    driver.key("home", "delete")
    assert driver.value == f"|{grapheme}"


@pytest.mark.parametrize("call", ["text_input", "text_area", "password_input"])
def test_typing_paste_and_assignment_are_cleaned_alike(form, call):
    driver = form(DIRTY + "\ud800", call)
    assert (driver.field.editor.text, driver.value == DIRTY + "\ud800") == ("abcd", True)
    driver.type("e")
    assert driver.value == "abcde"
    driver = form("", call)
    driver.play(events.text(DIRTY + "\ud800"))
    driver.paste(DIRTY.replace("\0", ""))
    assert driver.value == "abcdabcd"
    driver.value = driver.field.value = DIRTY
    assert driver.field.editor.text == "abcd"


def test_line_breaks_are_spaces_in_one_line_and_uniform_in_many(form):
    for call, expected in {"text_input": "a b c d", "text_area": "a\nb\nc\td\n"}.items():
        driver = form("", call)
        driver.paste("a\r\nb\u2028c\td\r\n")
        assert driver.value == expected


@pytest.mark.parametrize("allowed", [str.isdigit, "0123456789"])
def test_the_filter_and_the_length_hold_on_every_path(form, allowed):
    driver = form("1a", filter=allowed, max_length=5)
    driver.type("2b")
    driver.paste("c3d4e5f6")
    driver.type("7")
    assert driver.value == "12345"
    driver.key("shift+left")
    driver.type("x")  # a refused letter does not eat the selection
    assert driver.value == "12345"
    driver.type("9")
    assert driver.value == "12349"
    assert not driver.leftovers


def test_the_length_never_splits_a_grapheme(form):
    driver = form("ab", max_length=5)
    driver.paste(FLAG * 2)
    assert driver.value == "ab" + FLAG


@pytest.mark.parametrize("call", ["text_input", "text_area"])
@pytest.mark.parametrize(("options", "kept"), [({"max_length": 16}, 16), ({}, 100_000)])
def test_a_megabyte_paste_is_cut_to_the_maximum(form, call, options, kept):
    driver, text = form("", call, **options), "lorem ipsum " * 90_000
    driver.paste(text)
    assert driver.value == text[:kept]
    driver.key("backspace", "ctrl+home", "delete")
    assert driver.value == text[1 : kept - 1]


def test_a_missing_clipboard_loses_nothing(form, monkeypatch):
    def missing(*_):
        raise pygame.error("no clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", missing)
    monkeypatch.setattr(pygame.scrap, "get_text", missing)
    driver = form("keep")
    driver.key("ctrl+a", "ctrl+x", "ctrl+v")
    assert driver.value == "keep"


def test_a_held_key_repeats_by_time_but_enter_does_not(form):
    driver = form("x" * 20)
    driver.key("backspace", seconds=0.6)
    assert driver.value == "x" * 16
    driver.key("return", seconds=1)
    assert driver.heard == [("submit", "x" * 16)]
    assert not pygame.event.get(pygame.KEYDOWN)


def test_a_password_is_masked_and_never_copied_or_spoken(form):
    pictures, said = [], []
    for secret in ("hunter 2", "WWWWiiii"):
        driver = form(secret, "password_input")
        pictures.append(pygame.image.tobytes(driver.screen, "RGB"))
    assert pictures[0] == pictures[1]
    driver.ui.voice = said.append
    pygame.scrap.put_text("before")
    driver.key("tab", "shift+tab", "ctrl+a", "ctrl+c", "ctrl+x")
    assert (pygame.scrap.get_text(), driver.value) == ("before", "WWWWiiii")
    driver.enter("Field", "qzq", "gamepad")
    assert said
    assert not [words for words in (*said, repr(driver.field)) if "WW" in words or "q" in words]


def test_a_players_words_never_become_a_tag_a_sprite_or_a_translation(form):
    driver = form()
    driver.ui.sprites["coin"] = pygame.Surface((8, 8))
    driver.paste("\x01[b]{gold}[sprite=coin]")
    assert driver.value == "[b]{gold}[sprite=coin]"
    pen = driver.field.appearance.pen
    assert pen.layout(f"{driver.value} \x01", "SPR,coin,0").text == f"{driver.value} \ufffc"
    assert pen.layout(zui.markup("[i]{name}[/i]", name=driver.value)).text == driver.value
    asked = []
    driver.ui.translate = lambda text: asked.append(text) or text
    driver.type("!")
    assert "Field" in asked
    assert not [text for text in asked if "gold" in text]


def test_the_callers_value_wins():
    state = {"text": "AC", "rule": str.upper}

    def build(ui):
        state["text"] = state["rule"](ui.text_input("Name", state["text"], autofocus=True))

    driver = Driver(build)
    driver.key("left")
    driver.type("bb")
    assert state["text"] == "ABBC"
    state["rule"] = lambda _: "fixed"
    driver.type("zz")
    assert driver.find("Name").value == "fixed"
    state["rule"] = str
    driver.key("ctrl+z")  # another text has another history
    assert state["text"] == "fixed"


def test_two_messages_in_one_frame_are_sent_apart():
    state, sent, changes = {"text": ""}, [], []

    def build(ui):
        state["text"] = ui.text_input("Chat", state["text"], autofocus=True)
        changes.append(ui.last.changed)
        if ui.last.committed:
            sent.append(state["text"])
            state["text"] = ""

    driver, enter = Driver(build), [events.key("return", True), events.key("return", False)]
    driver.send(events.text("hi"), enter, events.text("yo"), enter)
    driver.frame(6)
    assert (sent, changes.count(True)) == (["hi", "yo"], 2)


def test_the_mouse_selects(form):
    driver = form("one two three")
    driver.click(driver.at("on"))
    driver.type("|")
    assert driver.value == "on|e two three"
    driver.drag(driver.at("on|e two"), driver.at("on"))
    driver.type("e ")
    assert driver.value == "one  three"
    driver.wait(1)
    for clicks, expected in ((2, "one  #"), (3, "#")):
        for _ in range(clicks):
            driver.click(driver.at("one  t"))
        driver.type("#")
        assert driver.value == expected
        driver.wait(1)


def test_shift_and_a_click_extend_the_selection(form):
    driver = form("one two three")
    driver.play(events.key("shift+lshift", True))
    driver.click(driver.at("one"))
    assert driver.field.editor.selected == " two three"


def test_a_finger_selects_and_uses_the_clipboard(form):
    driver = form("one two three")
    driver.swipe(driver.at("one"), to=driver.at("one two three"))
    assert driver.field.editor.selected == " two three"
    driver.wait(1)
    driver.tap(driver.at(""))
    driver.wait(1)
    driver.long_press(driver.at("one t"))
    driver.tap("Cut")
    assert driver.value == "one  three"
    driver.tap(driver.at(""))
    driver.click(driver.at(""), button=3)
    driver.click("Paste")
    assert driver.value == "twoone  three"
    assert driver.field.editing and driver.ui.focused is driver.field


def test_a_long_line_scrolls_with_its_caret(form, system):
    driver = form("word " * 600)
    for key in ("home", "end", "ctrl+left"):
        driver.key(key)
        assert driver.field.rect.contains(system["rect"])


def test_rows_of_a_text_area(form):
    driver = form("a long line\nb\nlong line too", "text_area")
    driver.key("ctrl+home", "end", "down", "down", "up", "up")
    driver.type("!")
    driver.key("down", "return")
    driver.type("c")
    driver.key("ctrl+return")
    assert driver.heard == [("submit", "a long line!\nb\nc\nlong line too")]
    driver.click(driver.at("b", row=1))
    driver.key("shift+down", "backspace")
    assert driver.value == "a long line!\nb\nlong line too"


@pytest.mark.parametrize("text", ["wrapping words " * 6, "x" * 80, "あいうえお" * 9])
def test_home_and_end_keep_to_a_wrapped_row(form, system, text):
    driver = form(text, "text_area", lines=8)
    driver.key("ctrl+home")
    start = system["rect"]
    driver.key("end")
    assert system["rect"].y == start.y and system["rect"].x > start.x + 80
    driver.key("home")
    assert system["rect"] == start


@pytest.mark.parametrize("word", ["word ", "x", "글"])
def test_down_passes_over_all_of_a_huge_paragraph(form, word):
    text = (word * 7000)[:7000]
    driver = form(text, "text_area", lines=20)
    driver.key("ctrl+home")
    carets = [0]
    while carets[-1] < len(text):
        driver.key("shift+pagedown")
        carets.append(len(driver.field.editor.selected))
        assert 0 < carets[-1] - carets[-2] < 800


@pytest.mark.parametrize("device", ["wheel", "finger", "bar", "keys"])
def test_a_text_area_scrolls(form, device):
    driver = form("\n".join(f"{n:03}" for n in range(100)), "text_area", autofocus=False)
    rect = driver.field.rect
    if device == "wheel":
        driver.wheel("Field", -3)
    elif device == "finger":
        driver.swipe("Field", (0, -120))
    elif device == "bar":
        driver.click((rect.right - 8, rect.centery))
    else:
        driver.click(driver.at(""))
        driver.key("pagedown", "pagedown")
    driver.wait(0.5)
    driver.click(driver.at(""))
    driver.key("shift+end")
    assert int(driver.field.editor.selected) >= 4
    assert driver.field.screen_keyboard is None


@pytest.mark.parametrize("call", ["text_input", "text_area", "password_input", "number_input"])
@pytest.mark.parametrize("scale", [1, 1.3])
def test_random_editing_keeps_the_caret_between_graphemes(form, call, scale):
    dice = random.Random(call)
    driver = form(0 if call == "number_input" else "", call, max_length=150)
    driver.ui.scale = scale
    texts = ["a", " ", "\n", "1", "\u0301", "\u200d", "🇰", FAMILY, "한글", "שלום", "\t", "x" * 40]
    keys = "left right home end backspace delete ctrl+left ctrl+right ctrl+z ctrl+y ctrl+x ctrl+v"
    keys += " shift+left shift+up shift+down ctrl+shift+left ctrl+backspace shift+pagedown"
    for _ in range(150):
        rect = driver.field.rect
        point = dice.randrange(rect.left, rect.right - 40), dice.randrange(rect.top, rect.bottom)
        if (roll := dice.random()) < 0.45:
            driver.play(events.text(dice.choice(texts)))
        elif roll < 0.9:
            driver.key(dice.choice(keys.split()))
        else:
            driver.drag(point, by=(dice.randint(-99, 99), dice.randint(-99, 99)))
        editor = driver.field.editor
        assert len(editor.text) <= 150
        for index in editor.span:
            halves = graphemes(editor.text[:index]) + graphemes(editor.text[index:])
            assert halves == graphemes(editor.text)
    driver.check_cache()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: zui.TextInput(value=None), "Pass a string"),
        (lambda: zui.TextInput(value=5), "number_input"),
        (lambda: zui.TextInput(max_length=-1), "max_length=-1"),
        (lambda: zui.TextInput(filter=5), "filter=5"),
        (lambda: zui.TextInput(keyboard="qwerti"), "qwerty"),
        (lambda: zui.NumberInput(value=float("nan")), "not NaN"),
        (lambda: zui.NumberInput(minimum=5, maximum=1), "Swap"),
        (lambda: zui.KeyboardLayout("A", "a b"), "{done}"),
        (lambda: zui.KeyboardLayout("A", "a {bakspace} {done}"), "backspace"),
    ],
)
def test_bad_arguments_name_the_cure(make, words):
    with pytest.raises(ValueError, match=words):
        make()
