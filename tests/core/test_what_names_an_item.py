"""Which changes round a widget make it another item, and which end nothing."""

from contextlib import nullcontext

import pygame
import pytest

import zui
from zui.testing import Driver


def held_through(build, change, pick=lambda nodes: nodes[0]):
    """Press a button, change the data and let go. `build` yields (item, clicked) for each one."""
    acted, nodes = [], []

    def screen(ui):
        nodes.clear()
        for item, clicked in build(ui):
            nodes.append(ui.last)
            acted.extend([item] * clicked)

    driver = Driver(screen)
    driver.frame(2)
    point = driver.point(pick(nodes))
    driver.press(point)
    change()
    driver.frame(3)
    driver.release(point)
    driver.frame(3)
    return acted


@pytest.mark.parametrize("place", ["window", "scroll", "top"])
@pytest.mark.parametrize(
    ("shown", "before", "after", "acts"),
    [
        ("label", "Bob", "Cyd", False),
        ("label", "Save 2", "Save 3", False),
        ("label", "Bob, 12 s", "Bob, 11 s", True),
        ("question", "Bob", "Cyd", False),
        ("table", ("Bob",), ("Cyd",), False),
        ("tabs", "Bob", "Cyd", False),
        ("tabs", "Bob", "Bob", True),
    ],
)
def test_a_question_is_about_what_stands_before_its_button(place, shown, before, after, acts):
    item, acted = [before], []

    def build(ui):
        with nullcontext() if place == "top" else ui.window("Party", size=(400, 400)):
            with ui.scroll() if place == "scroll" else nullcontext():
                if shown == "label":
                    ui.label(item[0])
                elif shown == "table":
                    ui.table(item[0], [before, after], ["Name"], size=(200, 160))
                elif shown == "tabs":
                    ui.tabs(item[0], ["Bob", "Cyd"])
                if ui.button("Kick", confirm=f"{item[0]}?" if shown == "question" else "Sure?"):
                    acted.append(item[0])

    driver = Driver(build)
    driver.click("Kick")
    item[0] = after
    driver.frame(3)
    assert ("OK" in driver.texts()) == acts
    if acts:
        driver.click("OK")
        driver.frame(2)
    assert acted == [after] * acts


@pytest.mark.parametrize(
    ("before", "after", "acts"),
    [
        ("1m 0s", "59s", True),
        ("999", "1.0K", True),
        ("2 seconds", "1 second", True),
        ("Growing.", "Growing...", True),
        ("3 Apples", "3 Pears", False),
    ],
)
def test_units_plurals_and_dots_tick_with_the_numbers(before, after, acts):
    words = [before]

    def build(ui):
        for name in ("Wheat", "Corn"):
            with ui.row():
                ui.label(name)
                ui.label(words[0], size=(120, 20))
                yield name, ui.button("Hurry")

    assert held_through(build, lambda: words.insert(0, after)) == ["Wheat"] * acts


def test_news_in_the_next_panel_ends_nothing():
    news = ["Calm"]

    def build(ui):
        with ui.row():
            with ui.panel(size=(200, 200)):
                ui.label(news[0])
            with ui.panel():
                yield "turn", ui.button("End turn")

    assert held_through(build, lambda: news.insert(0, "Storm")) == ["turn"]


def test_a_footer_is_no_part_of_a_flat_list():
    names = ["Ada", "Bob", "Cyd"]

    def build(ui):
        with ui.window("Party"):
            for name in names:
                ui.label(name)
                yield name, ui.button("Kick")
            ui.separator()

    assert held_through(build, names.pop, lambda nodes: nodes[1]) == ["Bob"]


@pytest.mark.parametrize(("outer", "inner"), [("row", "column"), ("column", "row")])
@pytest.mark.parametrize("after", [["Ada", "Bob", "Cyd"], ["Bob", "Cyd", "Eve"]])
def test_names_may_stand_in_a_loop_of_their_own(outer, inner, after):
    names = ["Ada", "Bob", "Cyd"]

    def build(ui):
        with ui.window("Party"), getattr(ui, outer)():
            with getattr(ui, inner)():
                for name in names:
                    ui.label(name, size=(80, 36))
            with getattr(ui, inner)():
                for name in names:
                    yield name, ui.button("Kick", size=(80, 36))

    def change():
        names[:] = after

    expected = ["Bob"] if after == names else []
    assert held_through(build, change, lambda nodes: nodes[1]) == expected


def test_an_arrow_repeats_through_the_words_that_it_changes():
    words, steps = ["Red", "Green", "Blue"], []

    def build(ui):
        with ui.window("Cloak"), ui.row():
            ui.label(words[len(steps) % 3], size=(90, 24))
            steps.extend([1] * ui.button(">", repeat=True))

    driver = Driver(build)
    driver.press(">")
    driver.wait(1.2)
    assert len(steps) > 3


def test_a_hint_that_shows_under_a_finger_leaves_the_tap():
    acted = []

    def build(ui):
        with ui.window("Level up"), ui.row():
            acted.extend(["might"] * ui.button("Might"))
            ui.label("Hit harder" if ui.last.hovered or ui.last.held else "Choose one")

    driver = Driver(build)
    driver.tap("Might", seconds=0.1)
    driver.frame(3)
    assert acted == ["might"]


def test_a_field_keeps_its_caret_under_a_chat():
    said, line = ["Welcome"], [""]

    def build(ui):
        with ui.window("Chat"), ui.column():
            for each in said:
                ui.label(each)
            line[0] = ui.text_input("Say", line[0])
            if ui.last.committed:
                said.append(line.pop())
                line.append("")

    driver = Driver(build)
    driver.click("Say")
    for word in ("hi", "yo"):
        said.append("News")
        driver.frame(2)
        driver.type(word)
        driver.key("return")
        driver.frame(3)
    assert said == ["Welcome", "News", "hi", "News", "yo"]


def test_a_draft_that_is_handed_to_another_row_loses_the_caret():
    state = {"to": "Bob", "draft": ""}

    def build(ui):
        for name in ("Ada", "Bob", "Cyd"):
            with ui.row():
                ui.label(name)
                if name == state["to"]:
                    state["draft"] = ui.text_input("Whisper", state["draft"])

    driver = Driver(build)
    driver.click("Whisper")
    driver.type("he")
    state["to"] = "Cyd"
    driver.frame(2)
    driver.type("y")
    assert state["draft"] == "he"


def test_an_open_list_closes_with_its_row():
    names, lists = ["Ada", "Bob", "Cyd"], {}

    def build(ui):
        with ui.window("Party", autofocus=True):
            for name in names:
                with ui.row():
                    ui.label(name)
                    ui.dropdown("Follow", "Cyd", names)
                    lists[name] = ui.last

    driver = Driver(build)
    closed = len(driver.texts())
    driver.activate(lists["Ada"], "keyboard")
    assert len(driver.texts()) > closed
    names[:] = ["Bob", "Cyd", "Dee"]
    driver.frame(30)
    assert len(driver.texts()) == closed


def record_screen(driver, place, edit, record):
    """Show one record's control with its name just above or after it."""

    def build(ui):
        frame = {"column": ui.column, "card": ui.panel, "row": ui.row}.get(place, nullcontext)
        with ui.modal("Unit") if place == "modal" else ui.window("Unit"), frame():
            if place != "row":
                ui.label(record[0]["name"])
            record[0]["value"] = edit(ui, record[0]["value"])
            if place == "row":
                ui.label(record[0]["name"])

    driver.build = build
    driver.wait(0.5)


def note(ui, text):
    return ui.text_input("Note", text)


@pytest.mark.parametrize("place", ["window", "modal", "column", "card", "row"])
@pytest.mark.parametrize("frames", [0, 10])
@pytest.mark.parametrize("other", ["", "old"])
def test_typing_ends_when_its_text_is_replaced_with_the_words_by_it(driver, place, frames, other):
    record = [{"name": "Ada", "value": ""}]
    record_screen(driver, place, note, record)
    driver.click("Note")
    driver.type("he")
    driver.frame(frames)
    record[0] = {"name": "Bob", "value": other}
    driver.frame(2)
    driver.type("y")
    assert record[0]["value"] == other


@pytest.mark.parametrize("place", ["window", "modal", "column", "card", "row"])
def test_text_that_stays_outlasts_the_words_by_it(driver, place):
    record = [{"name": "Saving", "value": ""}]
    record_screen(driver, place, note, record)
    driver.click("Note")
    driver.type("he")
    driver.frame(10)
    record[0]["name"] = "Saved"
    driver.frame(2)
    driver.type("y")
    assert record[0]["value"] == "hey"


def test_an_empty_field_belongs_to_its_card(driver):
    record = [{"name": "Ada", "value": ""}]
    record_screen(driver, "card", note, record)
    driver.click("Note")
    record[0] = {"name": "Bob", "value": ""}
    driver.frame(2)
    driver.type("y")
    assert record[0]["value"] == ""


@pytest.mark.parametrize("place", ["window", "row"])
@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_drag_ends_when_its_value_is_replaced_with_the_words_by_it(driver, place, is_replaced):
    record = [{"name": "Ada", "value": 0}]
    record_screen(driver, place, lambda ui, value: ui.slider("Pay", value, 0, 100), record)
    driver.press("Pay")
    record[0] = {"name": "Bob", "value": 7 if is_replaced else record[0]["value"]}
    driver.frame(2)
    driver.release((790, driver.point("Pay")[1]))
    assert record[0]["value"] == (7 if is_replaced else 100)


def test_a_field_keeps_its_caret_when_a_warning_answers_a_refused_key():
    state = {"text": "", "warning": "Type a name"}

    def build(ui):
        with ui.window("Hero"):
            ui.label(state["warning"])
            text = ui.text_input("Name", state["text"])
            state.update({"warning": "No spaces"} if " " in text else {"text": text})

    driver = Driver(build)
    driver.click("Name")
    for letter in "A da":
        driver.type(letter)
        driver.frame(2)
    assert state["text"] == "Ada"


@pytest.mark.parametrize("place", ["window", "column", "card"])
def test_a_chat_that_moves_up_leaves_the_caret_in_an_empty_field(driver, place):
    said, line = ["Hello", "Hi", "Ready"], [""]

    def build(ui):
        with ui.window("Chat"), {"column": ui.column, "card": ui.panel}.get(place, nullcontext)():
            for each in said[-3:]:
                ui.label(each)
            line[0] = ui.text_input("Say", line[0])

    driver.build = build
    driver.frame()
    driver.click("Say")
    said.append("Go")
    driver.frame(2)
    driver.type("ok")
    assert line == ["ok"]


@pytest.mark.parametrize("shown", ["label", "table"])
def test_a_question_is_about_a_name_beyond_other_controls(driver, shown):
    item = [("Bob",)]

    def build(ui):
        with ui.window("Party", size=(400, 400)):
            ui.label(item[0][0] if shown == "label" else "Members")
            ui.button("Promote")
            if shown == "table":
                ui.table(item[0], [("Bob",), ("Cyd",)], ["Name"], size=(200, 160))
            ui.button("Kick", confirm="Sure?")

    driver.build = build
    driver.frame()
    driver.click("Kick")
    assert "OK" in driver.texts()
    item[0] = ("Cyd",)
    driver.frame(3)
    assert "OK" not in driver.texts()


def icon_rows(driver, rows, fired):
    def build(ui):
        with ui.window("Party"):
            for icon, name in rows:
                with ui.row():
                    ui.image(icon)
                    ui.label(name, size=(80, 20))
                    fired.extend([(icon, name)] * ui.button("Kick"))

    driver.build = build
    driver.frame()
    return driver.point(driver.find(rows[0][1]).parent.children[2])


@pytest.mark.parametrize("named", [False, True])
@pytest.mark.parametrize("has_changed", [False, True])
def test_an_icon_that_has_changed_beside_a_name_may_change_again(driver, fired, named, has_changed):
    icons = [pygame.Surface((9, 9)) for _ in range(3)]
    if named:
        for name, icon in zip("abc", icons, strict=True):
            driver.ui.sprites[name] = icon
        icons = list("abc")
    rows = [[icons[0], "Ada"], [icons[0], "Bob"]]
    point = icon_rows(driver, rows, fired)
    rows[0][0] = icons[has_changed]
    driver.wait(5)
    driver.press(point)
    rows[0][0] = icons[2]
    driver.frame(2)
    driver.release(point)
    assert [name for _, name in fired] == ["Ada"] * has_changed


def test_a_picture_names_a_focused_row_again_once_it_has_settled(driver, fired):
    rows = [[pygame.Surface((9, 9)), "Reward"]]
    point = icon_rows(driver, rows, fired)
    driver.ui.focus("Kick")
    rows[0][0] = pygame.Surface((9, 9))
    driver.wait(2)
    driver.press(point)
    rows[0][0] = pygame.Surface((9, 9))
    driver.frame(2)
    driver.release(point)
    assert fired == []


def test_news_in_one_of_two_like_windows_leaves_its_button():
    news = {"Mine": "Calm", "Farm": "Dry"}

    def build(ui):
        for place, title in enumerate(news):
            with ui.window(title, pos=(300 * place, 0)):
                ui.label(news[title], size=(90, 20))
                yield title, ui.button("Close")

    assert held_through(build, lambda: news.update(Mine="Storm")) == ["Mine"]


@pytest.mark.parametrize(
    ("name", "before", "after", "acts"),
    [
        ("Farm", "0:01", "Ready", True),
        ("Farm", "999", "1 000", True),
        ("Farm", "999", "1\u202f000", True),
        (None, "17", "Bob", False),
    ],
)
def test_a_bare_number_beside_a_name_may_become_anything(name, before, after, acts):
    text = [before]

    def build(ui):
        with ui.window("Base"), ui.row():
            if name:
                ui.label(name)
            ui.label(text[0], size=(80, 20))
            yield "it", ui.button("Open")

    assert held_through(build, lambda: text.insert(0, after)) == ["it"] * acts


@pytest.mark.parametrize(
    ("start", "after", "meant"),
    [
        ([33, 23, 13], [29, 19, 9], [1]),
        ([33, 23, 13], [19, 9, 40], []),  # the first has finished
        ([6, 5, 4], [2, 1, 0], []),  # or has the first finished?
    ],
)
def test_rows_that_differ_only_by_their_timers_keep_a_question_while_they_tick(
    driver, fired, start, after, meant
):
    left, buttons = start.copy(), {}

    def build(ui):
        with ui.window("Queue"):
            for place, seconds in enumerate(left):
                with ui.row():
                    ui.label("Worker")
                    ui.label(f"{seconds} s", size=(60, 20))
                    fired.extend([place] * ui.button("Stop", confirm="Sure?"))
                    buttons[place] = ui.last

    driver.build = build
    for _ in range(3):
        driver.wait(1)
        left[:] = [seconds - 1 for seconds in left]
    driver.frame()
    driver.click(buttons[1])
    left[:] = after
    driver.frame(2)
    if "OK" in driver.texts():
        driver.click("OK")
    assert fired == meant


@pytest.mark.parametrize(
    "show",
    [
        lambda ui, color: ui.label(zui.markup(f"[color={color}]Gem[/color]")),
        lambda ui, color: ui.label("Gem", style={"text": color}),
        lambda ui, color: ui.label("Gem", modulate=color),
        lambda ui, color: ui.panel(size=30, style={"fill": color}),
    ],
)
@pytest.mark.parametrize("after", [["blue", "green", "gold"], ["red", "blue", "gold"]])
def test_rows_may_differ_only_in_colour(show, after):
    gems = ["red", "blue", "green"]

    def build(ui):
        with ui.window("Gems"):
            for color in gems:
                with ui.row():
                    show(ui, color)
                    yield color, ui.button("Sell")

    def change():
        gems[:] = after

    expected = ["blue"] if after[1] == "blue" else []
    assert held_through(build, change, lambda nodes: nodes[1]) == expected


def test_a_question_closes_with_a_save_that_the_player_has_only_just_turned_to(driver):
    slot = [1]

    def build(ui):
        with ui.window("Saves"), ui.panel():
            ui.label(f"Save {slot[0]}")
            ui.button("Delete", confirm="Sure?")

    driver.build = build
    for slot[0] in (1, 2):
        driver.wait(0.3)
    driver.click("Delete")
    assert "OK" in driver.texts()
    slot[0] = 3
    driver.frame(2)
    assert "OK" not in driver.texts()


def test_a_drag_ends_with_its_card_though_the_next_has_the_same_value(driver):
    record = [{"name": "Ada", "value": 0}]
    record_screen(driver, "card", lambda ui, value: ui.slider("Pay", value, 0, 100), record)
    driver.press("Pay")
    driver.frame()
    record[0] = {"name": "Bob", "value": (value := record[0]["value"])}
    driver.frame(2)
    driver.release((790, driver.point("Pay")[1]))
    assert record[0]["value"] == value < 100
