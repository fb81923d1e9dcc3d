"""Which changes round a widget make it another item, and which end nothing."""

from contextlib import nullcontext

import pytest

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
