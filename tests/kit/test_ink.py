"""Conversations from an Ink story."""

import json
import sys
from pathlib import Path

import pytest

import zui
import zui_widgets as kit
from zui.testing import Driver

pytest.importorskip("bink")

INN = Path(__file__).with_name("ink") / "inn.json"


def edited(old, new):
    text = INN.read_text(encoding="utf-8-sig")
    assert old in text
    return kit.InkStory(json.loads(text.replace(old, new)))


def saved(talk):
    return json.loads(json.dumps(talk.to_data()))


def play_on(talk, steps=99):
    for _ in range(steps):
        talk.choose(0) if talk.choices else talk.advance()


def test_tags_give_speakers_portraits_and_events_and_values_are_shared():
    values = {"name": "Rowan", "gold": 12, "other": object}
    talk = kit.Conversation(INN, values=values)
    line = talk.line
    assert (line.text, line.speaker, line.portrait) == ("Hello, Rowan.", "Ann", "smile")
    assert "mood: glad" in line.tags and talk.events == []
    talk.advance()
    assert talk.choices == ["Yes", "Think"] and talk.answers[1][1:] == ("The suite", "Taken")
    play_on(talk)
    assert talk.events == ["bell", "nod", "wake", "leave"] and talk.finished
    assert (values["gold"], talk.history[-1]) == (7, ("", "You have 7 left."))


def test_choices_with_no_line_of_their_own_show_under_the_last():
    talk = kit.Conversation(INN, start="ask")
    talk.choose(1)
    assert (talk.line.text, talk.choices) == ("Stay?", ["No"])


def test_conversations_on_one_story_share_what_was_chosen():
    story = kit.InkStory(INN)
    play_on(kit.Conversation(story))
    assert kit.Conversation(story, start="ask").choices == ["Think"]


@pytest.mark.parametrize("steps", range(5))
def test_it_resumes_anywhere_and_repeats_no_event(steps):
    whole, heard = kit.Conversation(INN), []
    play_on(whole)
    talk = kit.Conversation(INN, on_event=heard.append)
    play_on(talk, steps)
    again = kit.Conversation.from_data(INN, saved(talk), on_event=heard.append)
    assert (again.line, again.answers) == (talk.line, talk.answers)
    play_on(again)
    assert (heard, again.history) == (whole.events, whole.history)


def test_a_change_in_another_knot_does_not_matter():
    talk = kit.Conversation(INN, start="ask")
    again = kit.Conversation.from_data(edited("Morning.", "Noon."), saved(talk))
    again.choose(0)
    assert again.line.text == "Noon."


def test_a_change_in_its_own_knot_is_refused_and_the_variables_are_kept():
    talk, story = kit.Conversation(INN, start="bed"), edited("Morning.", "Noon.")
    with pytest.raises(zui.StorageError, match="the knot 'bed' has changed"):
        kit.Conversation.from_data(story, saved(talk))
    assert story.runtime.get_variable("gold") == -5
    assert kit.Conversation(story, start="ask").line.text == "Stay?"


def test_a_finished_conversation_restores_its_story_whatever_changed():
    talk, story = kit.Conversation(INN), edited("Morning.", "Noon.")
    play_on(talk)
    assert kit.Conversation.from_data(story, saved(talk)).finished
    assert story.runtime.get_variable("gold") == -5
    assert kit.Conversation(story, start="ask").choices == ["Think"]


def test_a_players_name_stays_text():
    values = {"name": "[b]{confirm}"}
    talk = kit.Conversation(INN, values=values, rich=True, cast={})
    ui = zui.UI()
    ui.sprites["smile"] = ui.render((8, 8))[0]
    driver = Driver(lambda ui: kit.dialogue(ui, talk), ui=ui)
    assert driver.find("speech").page.text == "Hello, [b]{confirm}."
    assert values == {"name": "[b]{confirm}"}


def test_mistakes_are_named(monkeypatch):
    monkeypatch.setattr(sys.modules[kit.InkStory.__module__], "LONGEST_MILLISECONDS", 20)
    with pytest.raises(ValueError, match="goes round"):
        kit.Conversation(INN, start="spin")
    with pytest.raises(ValueError, match=r"no knot 'bad'.*'bed'"):
        kit.Conversation(INN, start="bad")
    with pytest.raises(ValueError, match="compiled to JSON"):
        kit.Conversation(INN.with_suffix(".ink"))
    with pytest.raises(zui.StorageError, match="another script's"):
        kit.Conversation.from_data(INN, kit.Conversation(["a"]).to_data())
    monkeypatch.setitem(sys.modules, "bink.story", None)
    with pytest.raises(ImportError, match=r"pygame-zui\[ink\]"):
        kit.InkStory(INN)
