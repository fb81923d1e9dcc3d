"""The dialogue box."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any

import zui
from zui_widgets.dialogue.choices import choices
from zui_widgets.dialogue.conversation import Conversation
from zui_widgets.dialogue.lines import Say
from zui_widgets.dialogue.speech import MoreArrow, Speech, TypingSound
from zui_widgets.dialogue.stored import Said, frozen
from zui_widgets.layout import MARGIN, NARROW, WIDE, fit_screen, is_short, is_small
from zui_widgets.menus.overlay import Overlay, menu_button, screen, spare_inputs
from zui_widgets.prompts import placeholders, prompt
from zui_widgets.words import translated

ONE_COLUMN = 440  # in a narrower box the portrait shrinks, and goes above the text


class DialogueOverlay(Overlay):
    """Lies over the game during a conversation. A click anywhere goes on."""

    speech: Speech
    action: str | None = None
    shown_turn: object = None
    reviewing = False

    def close(self) -> None:
        self.speech.hurry()

    def on_click(self, press: zui.Press) -> None:
        self.speech.trigger()

    def on_signal(self, signal: zui.Signal) -> bool:
        if self.action and self.usable and signal.input in spare_inputs(self.ui, self.action):
            return (self.ui.focused or self.speech).on_action("confirm")
        return False


class DialogueBox(zui.Panel):
    """The frame round the portrait and the text."""

    role = "dialogue"
    look = {"like": "window"}

    def on_click(self, press: zui.Press) -> None:
        assert self.parent is not None
        self.parent.on_click(press)


class Portrait(zui.Image):
    """The speaker's picture."""

    role = "portrait"
    look = {"like": "panel inset", "padding": 4}


def dialogue(
    ui: zui.UI,
    talk: Conversation | None,
    *,
    speed: float = 45,
    width: float = 820,
    top: bool = False,
    action: str | None = None,
    auto: float | None = None,
    typing_sound: TypingSound | Mapping[Any, TypingSound] | None = None,
) -> bool:
    """Show a conversation, and return whether it goes on. With None, show nothing.

    `speed` is in letters a second, and 0 shows a page at once. `action` names one of the game's
    own, such as "interact", that goes on as "confirm" does. With `auto`, a page goes on by itself
    that many seconds after it is typed. `typing_sound` is a Sound or a function of the volume, or
    a dict of those by speaker.
    """
    if talk is None or (line := talk.line) is None:
        return False
    width, margin = fit_screen(ui, width, MARGIN if is_small(ui) else 3 * MARGIN)
    options = {"key": "dialogue", "justify": "start" if top else "end", "padding": margin}
    with ui.declare(DialogueOverlay, "", options) as overlay:
        overlay.action = action and ui.actions.bindings.check(action)
        # The answers lie on the side of the box that faces the middle of the screen.
        answers = None if top else ui.row(size=(width, "fit"), justify="end", key="answers")
        skipped = _box(ui, overlay, talk, line, width, speed)
        speech, chosen = overlay.speech, None
        speech.auto = None if auto is None else zui.checks.between(0, 3600)(auto)
        if isinstance(typing_sound, Mapping):
            speech.typing_sound = _of_speaker(typing_sound, line)
        else:
            speech.typing_sound = typing_sound
        if auto is not None and not speech.read:
            speech.keep_ticking()
        all_shown = speech.on_last_page and not speech.typing
        speech.sense = Speech.sense.but(focus=not (all_shown and talk.choices))
        with answers or ui.row(size=(width, "fit"), justify="end", key="answers"):
            if all_shown and talk.answers:
                caption = partial(_text, ui, talk, talk.values)
                chosen = choices(ui, talk, width, width < ONE_COLUMN, caption)
        if overlay.reviewing:
            overlay.reviewing = _history(ui, talk)
        _note_values(ui, talk, line)
    if chosen is not None:
        talk.choose(chosen)
    elif skipped:
        speech.hurry()
        talk.skip()
    elif speech.read:
        speech.read = False  # or a question would pass by itself once its last choice had gone
        talk.advance()
    return not talk.finished


def _box(
    ui: zui.UI, overlay: DialogueOverlay, talk: Conversation, line: Say, width: float, speed: float
) -> bool:
    narrow, short = width < ONE_COLUMN, is_short(ui)
    portrait = _of_speaker(talk.cast, line) if line.portrait is None else line.portrait
    side = 40 if narrow else 72 if short or width < NARROW else 136
    options: dict[str, Any] = {"size": (width, "fit"), "transition": "slide", "key": "box"}
    with ui.declare(DialogueBox, "", options), ui.row(size=WIDE, gap=14, align_items="start"):
        if portrait is not None and not narrow:
            ui.declare(Portrait, "", {"sprite": portrait, "size": side})
        with ui.column(size=WIDE, gap=6 if narrow else 0, key="words"):
            with ui.row(size=WIDE, gap=4, key=talk):
                if portrait is not None and narrow:
                    ui.declare(Portrait, "", {"sprite": portrait, "size": side})
                name = _text(ui, talk, talk.values, line.speaker)
                inset = (6 * (narrow and portrait is not None), 0, 0, 0)
                ui.label(name, style="heading accent", size=WIDE, overflow="shrink", padding=inset)
                quiet: Any = {"style": "ghost", "padding": (10, 4)}
                overlay.reviewing |= ui.button("History", shortcut="context", **quiet)
                skipped = ui.button("Skip", enabled=not talk.choices, **quiet)
            lines = 4 if narrow else 2 if short else 3 + (width >= NARROW)
            options = {"key": "speech", "speed": speed, "lines": lines, "autofocus": True}
            text = _text(ui, talk, talk.values, line.text)
            speech = overlay.speech = ui.declare(Speech, text, options)
            if overlay.shown_turn != (talk, talk.turn):
                overlay.shown_turn, speech.sense = (talk, talk.turn), Speech.sense
                speech.restart()
                ui.focus(speech)
            speech.speaker = name
            speech.deliver()
            with speech:
                if not (speech.typing or (talk.choices and speech.on_last_page)):
                    ui.declare(MoreArrow, "", {})
    return skipped


def _history(ui: zui.UI, talk: Conversation) -> bool:
    """Show what has been said, and return whether to go on showing it."""
    with screen(ui, "History", width=640, key="history") as overlay:
        size = "grow", max(min(ui.root.height - 150, 380), 0)
        options = {"size": size, "style": {"line_height": 1.6}, "key": (talk, talk.turn)}
        log = ui.declare(zui.Log, "", options)
        log.show(log.lines or [_entry(ui, talk, said) for said in talk.history])
        if menu_button(ui, "Back", size=WIDE):
            overlay.close()
    return not overlay.close_requested


def _entry(ui: zui.UI, talk: Conversation, said: Said) -> zui.Text:
    speaker = said[0]
    name, words = (translated(ui, _text(ui, talk, said.values, each or "")) for each in said)
    if speaker is None:
        return zui.markup("[color=muted]» {words}[/color]", words=words)
    template = "[b][color=accent_text]{name}[/color][/b]  {words}" if speaker else "[i]{words}[/i]"
    return zui.markup(template, name=name, words=words)


def _of_speaker(table: Any, line: Say) -> Any:
    return table.get(line.speaker, table.get(str(line.speaker)))


def _text(ui: zui.UI, talk: Conversation, values: Mapping[str, object], text: Any) -> Any:
    if not (talk.rich and isinstance(text, str)):
        return text
    return prompt(ui, text, **_used(ui, values, text))


def _used(ui: zui.UI, values: Mapping[str, object], template: str) -> dict[str, Any]:
    return {name: values[name] for name in placeholders(ui, template) if name in values}


def _note_values(ui: zui.UI, talk: Conversation, line: Say) -> None:
    """A value may change while its line shows. The history keeps what the player saw last."""
    if talk.rich and talk.history and isinstance(line.text, str):
        said, shown = talk.history[-1], frozen(_used(ui, talk.values, line.text))
        if not shown.items() <= said.values.items():
            said.values = {**said.values, **shown}
