"""Scripts as data: their events, conditions and files, and saving one in the middle."""

import copy
import enum
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import zui
import zui_widgets as kit
from zui.testing import DEVICES, Driver

TOLL = {
    "paid": [{"text": "Pass.", "event": "open"}, {"event": ["xp", 5]}, "Farewell."],
    "start": [
        {"speaker": "Guard", "text": "Halt, {name}.", "event": "halt"},
        {
            "text": "Five coins.",
            "event": "asked",
            "choices": {
                "Pay": {"if": "rich", "goto": "paid", "event": "pay"},
                "Bribe": {"if": "noble", "reason": "Not your style", "goto": "paid"},
                "Argue": [{"text": "No.", "choices": {"Please": "start", "Fine": []}}, "Good."],
                "Leave": {"unless": "rich", "steps": ["Off you go."]},
            },
        },
        ("Guard", "Next!"),
    ],
}
RICH = {"rich": True, "noble": False, "name": "Rowan"}


def play(talk, picks):
    for pick in picks:
        talk.choose(pick % len(talk.choices)) if talk.choices else talk.advance()


def saved(talk):
    return json.loads(json.dumps(talk.to_data()))


def test_the_part_named_start_comes_first():
    assert kit.Conversation(TOLL).line.speaker == "Guard"
    assert kit.Conversation({"b": ["first"], "a": ["second"]}).line.text == "first"


def test_an_exception_in_on_event_loses_no_later_event():
    def on_event(event):
        heard.append(event)
        if event != "key":
            raise FileNotFoundError(event)

    heard = []
    script = ["a", {"event": "ding"}, {"event": "dong"}, {"event": "key"}, "b", "c"]
    talk = kit.Conversation(script, on_event=on_event)
    with pytest.raises(FileNotFoundError, match="ding") as caught:
        talk.skip()
    assert (heard, talk.line.text) == (["ding", "dong", "key"], "b")
    assert "dong" in caught.value.__notes__[0]


def test_a_choice_is_hidden_or_disabled_while_its_condition_is_false():
    values = RICH | {"rich": False}
    talk = kit.Conversation(TOLL, values=values)
    talk.advance()
    assert talk.choices == ["Argue", "Leave"]
    assert [answer.reason for answer in talk.answers] == ["Not your style", None, None]
    values["rich"] = True
    assert talk.choices == ["Pay", "Argue"]
    talk.choose(0)
    assert (talk.line.text, talk.events) == ("Pass.", ["halt", "asked", "pay"])


@pytest.mark.parametrize("device", DEVICES)
def test_a_question_with_nothing_to_choose_goes_on_like_a_line(device):
    script = [{"text": "Buy?", "choices": {"Yes": {"if": "rich", "reason": "No gold"}}}, "Bye."]
    talk = kit.Conversation(script, values={"rich": False})
    driver = Driver(lambda ui: kit.dialogue(ui, talk, speed=0))
    driver.wait(0.4)
    driver.key("1")
    assert talk.line.text == "Buy?" and not driver.find("Yes  (No gold)").enabled
    driver.activate("speech", device)
    assert talk.line.text == "Bye."


def test_a_press_never_passes_to_another_choice():
    values = dict(RICH)
    talk = kit.Conversation(TOLL, values=values)
    talk.advance()
    driver = Driver(lambda ui: kit.dialogue(ui, talk, speed=0))
    driver.wait(0.4)
    driver.press(place := driver.find("Pay").rect.center)
    values.update(rich=False, noble=True)
    driver.wait(0.4)
    driver.release(place)
    assert talk.line.text == "Five coins."
    values.update(rich=True)
    driver.frame()
    driver.key("1")  # which meant "Bribe" until a moment ago
    assert talk.line.text == "Five coins."


def test_a_press_never_passes_to_another_conversation():
    talks = [kit.Conversation([{"text": text, "choices": {"Yes": []}}]) for text in "ab"]
    driver = Driver(lambda ui: kit.dialogue(ui, talks[0], speed=0))
    driver.wait(0.4)
    driver.press("Yes")
    talks.reverse()
    driver.wait(0.4)
    driver.release("Yes")
    assert not any(talk.finished for talk in talks)


def test_a_condition_that_names_nothing_is_reported_once():
    script = [{"text": "a", "if": "rcih"}, {"text": "b", "choices": {"x": {"if": "rcih"}, "y": []}}]
    with pytest.warns(UserWarning, match="tests 'rcih'.*'rich'") as caught:
        talk = kit.Conversation(script, values={"rich": True})
        assert talk.choices == talk.choices == ["y"]
    assert len(caught) == 1


@given(picks=st.lists(st.integers(0, 2), max_size=10), cut=st.integers(0, 10))
def test_a_resumed_conversation_goes_on_as_if_never_stopped(picks, cut):
    whole, heard = kit.Conversation(TOLL, values=RICH), []
    play(whole, picks)
    talk = kit.Conversation(TOLL, values=RICH, on_event=heard.append)
    play(talk, picks[:cut])
    talk = kit.Conversation.from_data(TOLL, saved(talk), values=RICH, on_event=heard.append)
    play(talk, picks[cut:])
    assert (talk.line, talk.choices, talk.history) == (whole.line, whole.choices, whole.history)
    assert heard == talk.events == whole.events


def test_a_save_made_inside_an_event_resumes_just_after_it():
    saves, heard = {}, []
    talk = kit.Conversation(
        TOLL, values=RICH, on_event=lambda e: saves.update({str(e): saved(talk)})
    )
    play(talk, [0, 0])
    talk = kit.Conversation.from_data(TOLL, saves["asked"], values=RICH, on_event=heard.append)
    assert (talk.line.text, heard) == ("Pass.", ["pay"])


def test_a_changed_part_starts_again_and_repeats_no_event():
    talk, heard = kit.Conversation(TOLL, values=RICH), []
    play(talk, [0, 0, 0])
    assert talk.line.text == "Farewell."
    script = copy.deepcopy(TOLL)
    script["start"].insert(0, "Elsewhere.")
    assert kit.Conversation.from_data(script, saved(talk)).line.text == "Farewell."
    script["paid"][:0] = ["New."]
    script["paid"].append({"event": "open"})
    talk = kit.Conversation.from_data(script, saved(talk))
    assert talk.line.text == "New."
    talk = kit.Conversation.from_data(script, saved(talk), on_event=heard.append)
    talk.skip()
    assert heard == ["open"]  # only the new one


def test_events_and_text_of_any_kind_survive_a_save():
    gift = enum.Enum("Gift", "KEY").KEY
    who, line = zui.verbatim("Back"), zui.markup("[b]{who}[/b]", who=zui.verbatim("x"))
    script = [{"event": gift}, {"event": (1, 2)}, (who, line), "b"]
    talk = kit.Conversation.from_data(script, saved(kit.Conversation(script)))
    assert (talk.events, list(talk.history)) == ([gift, (1, 2)], [(who, line)])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "newer"),
        ({"history": 3}, "damaged"),
        ({"position": {}}, "damaged"),
        ({"position": {"part": "gone"}}, "no longer has the part 'gone'"),
    ],
)
def test_what_cannot_be_resumed_says_so(change, message):
    with pytest.raises(zui.StorageError, match=message) as caught:
        kit.Conversation.from_data(TOLL, saved(kit.Conversation(TOLL)) | change)
    assert caught.value.newer == (message == "newer")


def test_a_generator_says_that_it_cannot_be_saved():
    with pytest.raises(zui.StorageError, match="generator cannot be saved"):
        kit.Conversation(line for line in "ab").to_data()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '{"End": ["Café"], "Start": [{"Text": "Hi", "choices": {"Go": "end"}}]}'),
        (
            "a.TOML",
            'end = ["Cafe\u0301"]\r\n[[start]]\r\ntext = "Hi"\r\nchoices.Go = { goto = "end" }',
        ),
    ],
)
def test_a_script_loads_from_a_file_as_an_editor_saves_it(tmp_path, name, text):
    (path := tmp_path / name).write_bytes(text.encode("utf-8-sig"))
    for script in (path, str(path), kit.load_script(path)):
        talk = kit.Conversation(script)
        talk.choose(0)
        assert talk.line.text == "Café"


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.json", b'{\n"a": [', "line 2"),
        ("a.json", b'[{"text": "?", "choices": {"Go": [], "Go": []}}]', "'Go' appears twice"),
        ("a.json", b"[" * 100_000, "nested too deeply"),
        ("a.toml", b"a = \n", "line 1"),
        ("a.toml", b"\n", "empty"),
        ("a.toml", 'a = ["é"]'.encode("cp1252"), "UTF-8"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(ValueError, match=f"{name}.*{message}"):
        kit.Conversation(tmp_path / name)
