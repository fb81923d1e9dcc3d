"""Conversations, and the box that shows them."""

import json
from types import SimpleNamespace

import pygame
import pytest

import zui
import zui_widgets as kit
from zui.testing import DEVICES, Driver, events

LONG = " ".join(f"word{n}" for n in range(120))
INN = {
    "start": [
        ["Ann", "Hello."],
        {"text": "Stay?", "choices": {"Yes": "bed", "No": ["Pity."]}},
        "Bye.",
    ],
    "bed": [{"event": "sleep"}, "Morning."],
}


def play(script, size=(800, 600), **options):
    talk = script if isinstance(script, kit.Conversation) else kit.Conversation(script)
    driver = Driver(lambda ui: kit.dialogue(ui, talk, **options), size=size)
    return talk, driver, driver.find("speech")


def said(talk):
    return [str(text) for _, text in talk.history]


@pytest.mark.parametrize(
    ("answer", "rest", "fired"),
    [(0, ["Yes", "Morning."], ["sleep"]), (1, ["No", "Pity.", "Bye."], [])],
)
def test_data_branches_and_survives_json(answer, rest, fired):
    talk = kit.Conversation(json.loads(json.dumps(INN)))
    talk.skip()
    talk.advance()
    assert talk.choices == ["Yes", "No"]
    talk.choose(answer)
    talk.skip()
    assert (said(talk), talk.events, talk.finished) == (["Hello.", "Stay?", *rest], fired, True)


def test_conditions_read_the_values_as_they_are_then():
    values = {"met": False}
    steps = [{"text": "a", "if": "met"}, {"event": "meet"}, {"text": "b", "if": "met"}]
    steps += [{"text": "c", "unless": "met"}]
    talk = kit.Conversation(steps, values=values, on_event=lambda _: values.update(met=True))
    talk.skip()
    assert said(talk) == ["b"]


@pytest.mark.parametrize("device", DEVICES)
def test_a_generator_is_sent_the_answer_on_every_device(device):
    def script():
        yield "Ann", "Hello."
        return (yield kit.Say("How many?", choices={"One": 1, "Two": 2}))

    talk, driver, _ = play(script(), speed=0)
    driver.activate("speech", device)
    driver.wait(0.3)
    driver.activate("Two", device)
    assert (talk.finished, talk.result, driver.ui.focused) == (True, 2, None)


def test_text_types_at_its_speed_and_a_press_first_finishes_it():
    talk, driver, speech = play(["x" * 40, "next"], speed=20)
    driver.wait(1)
    assert 19 <= speech.revealed <= 21
    driver.click((5, 5))
    assert (speech.revealed, said(talk)) == (40, ["x" * 40])
    driver.key("space")
    assert talk.line.text == "next" and speech.revealed < 4 and not driver.leftovers[2:]


@pytest.mark.parametrize("size", [(1280, 720), (480, 320), (380, 720)])
def test_pages_show_every_word_once(size):
    talk, driver, speech = play([LONG], size, speed=0)
    pages = []
    while not talk.finished:
        assert speech.page.height <= speech.height and speech.page.width <= speech.width
        pages.append(speech.page.text)
        driver.pad("a")
    assert len(pages) > 1 and " ".join(pages).split() == LONG.split()


def test_a_resize_keeps_the_place():
    _, driver, speech = play([LONG], speed=0)
    driver.key("return")
    first = speech.page.text.split()[0]
    driver.resize((380, 720))
    assert first in speech.page.text.split()


def test_hurrying_the_text_does_not_answer():
    talk, driver, _ = play([{"text": "Sell your soul?", "choices": {"Yes": [], "No": []}}])
    driver.key("return", "return", "return")
    assert not talk.finished
    driver.wait(0.3)
    driver.key("2")
    assert said(talk)[-1] == "No"


@pytest.mark.parametrize("device", DEVICES)
def test_skip_stops_at_a_question_and_history_has_what_was_skipped(device):
    talk, driver, _ = play(INN)
    driver.activate("Skip", device)
    driver.wait(0.6)
    driver.activate("History", device)
    assert {"Ann  Hello.", "Stay?"} <= set(driver.texts())
    driver.activate("Back", device)
    driver.activate("No", device)
    assert talk.line.text == "Pity."


def test_a_players_name_stays_text():
    name = "[b]{x}[sprite=coin]"
    _, _, speech = play([f"Hi {name}"])
    assert speech.page.text == f"Hi {name}"
    _, _, speech = play(kit.Conversation(["[b]Hi[/b] {who}"], values={"who": name}, rich=True))
    assert speech.page.text == f"Hi {name}"


def test_lines_are_translated_and_spoken():
    _, driver, speech = play([("Ann", "Hello."), ("Bob", "Hello.")], speed=0)
    heard = []
    driver.ui.translate, driver.ui.voice = (lambda s: {"Hello.": "안녕."}.get(s, s)), heard.append
    driver.key("return")
    driver.wait(1)
    assert speech.page.text == "안녕." and "Bob, 안녕." in heard[-1]


def test_the_games_own_action_goes_on():
    talk, ui = kit.Conversation(["a", "b"]), zui.UI()
    ui.actions.bind("interact", "key:e")
    Driver(lambda ui: kit.dialogue(ui, talk, speed=0, action="interact"), ui=ui).key("e")
    assert talk.line.text == "b"


def test_what_opens_as_the_box_closes_gets_focus():
    talk = kit.Conversation(["Bye."])

    def build(ui):
        if not kit.dialogue(ui, talk, speed=0):
            ui.button("Next", autofocus=True)

    driver = Driver(build)
    driver.pad("a")
    assert driver.ui.focused.caption == "Next"


def test_an_idle_loop_is_kept_awake_until_the_choices_take_presses():
    talk, driver, _ = play([{"text": "Well?", "choices": {"Yes": []}}], speed=0)
    driver.ui.reduced_motion = True
    for _ in range(60):
        driver.frame(int(driver.ui.needs_redraw))
    assert not driver.ui.needs_redraw
    driver.key("return")
    assert talk.finished


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ([{"txt": "a"}], "step 1 has no field 'txt'.*text"),
        ({"start": ["a", {"goto": "ned"}], "end": []}, "step 2 leads to 'ned'.*end"),
        (["a", 3], "step 2: 3 is no line"),
        ("hello", "must be a list"),
        ([{"text": "a", "choices": ["x"]}], "choices say what follows"),
        ([{"text": "a", "choices": {"x": {"iff": "b"}}}], "choice 'x' has no field 'iff'"),
        ([{"text": "a", "choices": {"x": {"reason": "b"}}}], 'needs an "if"'),
        ([{"text": "a", "if": ["b"]}], "name of one value"),
        ({"a": [{"goto": "a"}]}, "goes round"),
    ],
)
def test_a_bad_script_is_refused_at_once(script, message):
    with pytest.raises(ValueError, match=message):
        kit.Conversation(script)


@pytest.mark.parametrize("every", [5, 12, 17])
def test_a_player_who_keeps_pressing_sees_the_choices_for_a_second(every):
    talk, driver, _ = play(["Listen.", {"text": "Burn it?", "choices": {"Yes": [], "No": []}}])
    shown = 0
    for frame in range(300):
        if frame % every in (0, 2):
            driver.send(events.key("return", frame % every == 0))
        driver.frame()
        shown += "Yes" in driver.texts()
    assert talk.finished and 60 <= shown <= 62 + every


def test_history_keeps_each_line_as_it_was_read_even_through_a_save():
    values, script = {"gold": ["ten"], "unused": object()}, ["{gold}", "line", "{gold}!"]
    talk, driver, _ = play(kit.Conversation(script, rich=True, values=values), speed=0)
    values["gold"][0] = "nine"  # while the first line shows
    driver.frame()
    values["gold"] = 8
    talk.advance()
    values["gold"] = 7
    talk.advance()
    data = json.loads(json.dumps(talk.to_data()))
    again = kit.Conversation.from_data(script, data, rich=True, values=values)
    for each in (talk, again):
        _, driver, _ = play(each)
        driver.ui.translate = {"line": "Zeile {gold}"}.get
        driver.click("History")
        log = next(node for node in driver.ui.root.walk() if isinstance(node, zui.Log))
        assert [str(line) for line in log.lines] == ["['nine']", "line", "7!"]
        assert "Zeile 8" in [zui.describe(node).name for node in log.walk()]


def test_a_translated_id_gets_its_values_and_prompts():
    talk = kit.Conversation(["greeting"], rich=True, values={"name": "Rowan", "n": 2.5})
    _, driver, speech = play(talk)
    driver.ui.translate = {"greeting": "Hallo, {name} {n:.2f} {confirm}"}.get
    driver.frame()
    assert "Hallo, Rowan 2.50 Enter key" in zui.describe(speech).name


@pytest.mark.parametrize("rich", [True, False])
def test_verbatim_text_is_never_translated(rich):
    who, words, answer = map(zui.verbatim, ("Mallory", "Mallory's line", "Mallory's answer"))
    script = [{"speaker": who, "text": words, "choices": {answer: []}}, "Bye."]
    ui, asked = zui.UI(), []
    ui.translate, ui.sprites["face"] = asked.append, pygame.Surface((8, 8))
    talk = kit.Conversation(script, rich=rich, cast={"Mallory": "face"})
    driver = Driver(lambda ui: kit.dialogue(ui, talk, speed=0), ui=ui)
    assert "face" in [getattr(node, "sprite", None) for node in ui.root.walk()]
    driver.wait(0.4)
    driver.key("return")
    driver.click("History")
    assert "Bye." in asked and not [text for text in asked if "Mallory" in text]


def test_auto_advance_waits_after_the_typing_and_stops_for_history_and_questions():
    script = ["x" * 20, "next", {"text": "Well?", "choices": {"Yes": []}}]
    talk, driver, _ = play(script, speed=20, auto=0.5)
    driver.wait(1.4)
    assert talk.line.text == "x" * 20
    driver.wait(0.2)
    driver.click("History")
    driver.frame(3, 1)
    assert talk.line.text == "next"
    driver.click("Back")
    driver.frame(20, 0.2)
    assert talk.choices == ["Yes"]


def test_each_speaker_has_a_typing_sound_at_the_uis_volume():
    class Sound:
        def __init__(self):
            self.volumes = []

        def play(self):
            return SimpleNamespace(set_volume=self.volumes.append)

    ann, bob = Sound(), Sound()
    script = [("Ann", "x" * 10), ("Bob", "x" * 90)]
    _, driver, _ = play(script, speed=10, typing_sound={"Ann": ann, "Bob": bob})
    driver.ui.volume = 0.5
    driver.wait(2)
    assert 9 <= len(ann.volumes) <= 10 and ann.volumes[-1] == 0.5 and not bob.volumes
    driver.key("return", "return")
    driver.wait(1)
    assert len(bob.volumes) <= 1
