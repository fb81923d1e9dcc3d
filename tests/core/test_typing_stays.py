"""Typing never moves by itself: not to another field, another record or another place."""

import pytest

from zui.testing import Driver


@pytest.mark.parametrize("how", ["removed", "disabled", "hidden", "its window goes"])
@pytest.mark.parametrize("keep_focus", [False, True])
def test_the_rest_of_a_password_goes_nowhere(fired, how, keep_focus):
    state = {"asking": True, "chat": ""}

    def secret(ui):
        if state["asking"] or how in ("disabled", "hidden"):
            shown = state["asking"] or how != "hidden"
            ui.password_input("Password", "", enabled=state["asking"], visible=shown)

    def build(ui):
        with ui.window("Lobby", autofocus=True):
            if how != "its window goes":
                secret(ui)
            state["chat"] = ui.text_input("Chat", state["chat"], on_submit=print)
            fired.extend(["chat"] * ui.last.committed + ["leave"] * ui.button("Leave"))
        if how == "its window goes" and state["asking"]:
            with ui.modal("Room"):
                secret(ui)

    driver = Driver(build)
    driver.ui.keep_focus = keep_focus
    driver.click("Password")
    driver.type("sw")
    state["asking"] = False
    driver.frame(2)
    driver.type("ord")
    driver.key("space")
    driver.type("fish")
    driver.key("return")
    assert (state["chat"], fired, driver.leftovers) == ("", [], [])
    driver.click("Chat")
    driver.type("hi")
    assert state["chat"] == "hi"


def test_the_field_of_the_next_step_edits_at_once():
    answers, text = [], [""]

    def build(ui):
        with ui.window(["Your name", "Your clan", "Done"][len(answers)], autofocus=True):
            text[0] = ui.text_input("", text[0])
            if ui.last.committed:
                answers.append(text.pop())
                text.append("")

    driver = Driver(build)
    for word in ("Ada", "Wolf"):
        driver.type(word)
        driver.key("return")
    assert answers == ["Ada", "Wolf"]


@pytest.mark.parametrize("frame", ["window", "modal", "row"])
def test_the_caret_and_undo_outlast_words_that_follow_the_text(frame):
    name = ["Rn"]

    def build(ui):
        with ui.row() if frame == "row" else getattr(ui, frame)(name[0]):
            ui.label(name[0] if frame == "row" else "")
            name[0] = ui.text_input("Name", name[0])

    driver = Driver(build)
    driver.click("Name")
    driver.key("end", "left")
    driver.type("owa")
    assert name == ["Rowan"]
    driver.key("ctrl+z")
    assert name == ["Rn"]


def test_a_title_that_changes_by_itself_leaves_the_caret():
    state = {"title": "Notes", "text": "ad"}

    def build(ui):
        with ui.window(state["title"]):
            state["text"] = ui.text_input("Text", state["text"])

    driver = Driver(build)
    driver.click("Text")
    driver.key("end", "left")
    state["title"] = "Notes (saved)"
    driver.frame(2)
    driver.type("n")
    assert state["text"] == "and"


def test_the_caret_follows_a_row_that_its_own_text_sorts_elsewhere():
    names = [["Ada"], ["Bob"], ["Cyd"]]

    def build(ui):
        for name in sorted(names):
            with ui.row():
                name[0] = ui.text_input("", name[0], size=(200, "fit"))

    driver = Driver(build)
    driver.click(driver.ui.root.children[0].children[0])
    driver.key("home")
    driver.type("Zo")
    assert names == [["ZoAda"], ["Bob"], ["Cyd"]]


@pytest.mark.parametrize("other", ["", "priv"])
@pytest.mark.parametrize("by", ["click", "program"])
def test_undo_never_brings_in_another_records_text(other, by):
    notes, state = {"Ada": "", "Bob": other}, {"who": "Ada"}

    def build(ui):
        with ui.window("W"):
            state["who"] = ui.tabs(state["who"], list(notes))
            notes[state["who"]] = ui.text_input("Note", notes[state["who"]])

    driver = Driver(build)
    driver.click("Note")
    driver.type("secret priv!")
    if by == "click":
        driver.key("ctrl+a", "backspace")
        driver.click("Bob")
        driver.click("Note")
    else:
        state["who"] = "Bob"
        driver.frame()
    driver.key("ctrl+z", "ctrl+z")
    assert notes["Bob"] == other


@pytest.mark.parametrize("cause", ["nothing", "shortcut", "enter", "click"])
def test_a_window_takes_the_caret_only_if_the_player_asked_for_it(cause):
    state = {"password": "", "chat": "", "chatting": False}

    def build(ui):
        with ui.window("Log in", pos=(10, 10)):
            state["password"] = ui.password_input("Password", state["password"])
            state["chatting"] |= ui.last.committed | ui.button("Talk", shortcut="ctrl+t")
        if state["chatting"]:
            with ui.window("Lobby", pos=(10, 300), autofocus=True):
                state["chat"] = ui.text_input("Chat", state["chat"])

    driver = Driver(build)
    driver.click("Password")
    driver.type("sw")
    if cause == "click":
        driver.click("Talk")
    elif cause == "nothing":
        state["chatting"] = True
    else:
        driver.key("return" if cause == "enter" else "ctrl+t")
    driver.frame(2)
    driver.type("ord")
    assert (state["password"], state["chat"]) == (
        ("sword", "") if cause == "nothing" else ("sw", "ord")
    )


@pytest.mark.parametrize("shown_by", ["title", "label"])
@pytest.mark.parametrize(("who", "undone"), [("Ada", {"Ada": "secret"}), ("Bob", {})])
def test_undo_ends_with_its_record_though_the_next_has_the_same_text(shown_by, who, undone):
    notes, shown = {"Ada": "secret", "Bob": "x"}, ["Ada"]

    def build(ui):
        name = shown[0]
        mark = "*" * (notes["Ada"] != "secret")  # which answers the edit, and ends nothing
        with ui.window((name if shown_by == "title" else "Notes") + mark):
            if shown_by == "label":
                ui.label(name)
            notes[name] = ui.text_input("Note", notes[name])

    driver = Driver(build)
    driver.click("Note")
    driver.key("ctrl+a")
    driver.type("x")
    shown[0] = who
    driver.frame(5)
    driver.key("ctrl+z")
    assert notes == {"Ada": "x", "Bob": "x"} | undone


def test_undo_stops_at_an_enter_that_may_have_led_to_the_next_record():
    notes, shown = {"Ada": "secret", "Bob": ""}, ["Ada"]

    def build(ui):
        with ui.window("Notes"):
            ui.label(name := shown[0])
            notes[name] = ui.text_input("Note", notes[name])
            shown[0] = "Bob" if ui.last.committed else name

    driver = Driver(build)
    driver.click("Note")
    driver.key("ctrl+a", "backspace", "return")
    driver.frame(5)
    driver.key("ctrl+z")
    assert notes == {"Ada": "", "Bob": ""}


@pytest.mark.parametrize("comes", [True, False])
@pytest.mark.parametrize("is_first", [True, False])
def test_undo_outlasts_a_message_that_comes_or_goes_above_the_field(comes, is_first):
    state = {"name": "Ann", "message": not comes}

    def build(ui):
        with ui.window("Profile"):
            if not is_first:
                ui.text_input("Clan", "Owls")
            if state["message"]:
                ui.label("That is taken")
            state["name"] = ui.text_input("Name", state["name"])

    driver = Driver(build)
    driver.click("Name")
    driver.key("end")
    driver.type("ie")
    driver.wait(0.5)
    state["message"] = comes
    driver.wait(0.5)
    driver.key("ctrl+z")
    assert state["name"] == "Ann"
