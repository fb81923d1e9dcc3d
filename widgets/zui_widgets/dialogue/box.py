"""The dialogue box."""

from __future__ import annotations

from typing import Any

import zui
from zui_widgets.dialogue.conversation import Conversation, Say
from zui_widgets.dialogue.speech import More, Speech
from zui_widgets.layout import (
    MARGIN,
    NARROW,
    THUMB,
    WIDE,
    fit_screen,
    is_short,
    is_small,
)
from zui_widgets.menus.overlay import MenuButton, Overlay, menu_button, screen, spare_inputs
from zui_widgets.prompts import prompt
from zui_widgets.words import translated

ONE_COLUMN = 440  # in a narrower box the portrait shrinks, and goes above the text


class Veil(Overlay):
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


class Choice(MenuButton):
    """An answer."""

    role = "choice"
    look = {"like": "button", "height": THUMB}
    text_align = 0
    defaults = {"overflow": "wrap"}


def dialogue(
    ui: zui.UI,
    talk: Conversation | None,
    *,
    speed: float = 45,
    width: float = 820,
    top: bool = False,
    action: str | None = None,
) -> bool:
    """Show a conversation, and return whether it goes on. With None, show nothing.

    `speed` is in letters a second, and 0 shows a page at once. `action` names one of the game's
    own, such as "interact", that goes on as "confirm" does.
    """
    if talk is None or (line := talk.line) is None:
        return False
    width, margin = fit_screen(ui, width, MARGIN if is_small(ui) else 3 * MARGIN)
    options = {"key": "dialogue", "justify": "start" if top else "end", "padding": margin}
    with ui.declare(Veil, "", options) as veil:
        veil.action = action and ui.actions.bindings.check(action)
        # The answers lie on the side of the box that faces the middle of the screen.
        answers = None if top else ui.row(size=(width, "fit"), justify="end", key="answers")
        skipped = _box(ui, veil, talk, line, width, speed)
        speech, chosen = veil.speech, None
        asking = bool(talk.choices) and speech.settled
        speech.focusable = not asking
        with answers or ui.row(size=(width, "fit"), justify="end", key="answers"):
            if asking:
                chosen = _choices(ui, talk, width)
        if veil.reviewing:
            veil.reviewing = _history(ui, talk)
    if chosen is not None:
        talk.choose(chosen)
    elif skipped:
        speech.hurry()
        talk.skip()
    elif speech.read:
        talk.advance()
    return not talk.finished


def _box(ui: zui.UI, veil: Veil, talk: Conversation, line: Say, width: float, speed: float) -> bool:
    narrow, short = width < ONE_COLUMN, is_short(ui)
    portrait = talk.cast.get(line.speaker) if line.portrait is None else line.portrait
    side = 40 if narrow else 72 if short or width < NARROW else 136
    options: dict[str, Any] = {"size": (width, "fit"), "transition": "slide", "key": "box"}
    with ui.declare(DialogueBox, "", options), ui.row(size=WIDE, gap=14, align_items="start"):
        if portrait is not None and not narrow:
            ui.declare(Portrait, "", {"sprite": portrait, "size": side})
        with ui.column(size=WIDE, gap=6 if narrow else 0, key="words"):
            with ui.row(size=WIDE, gap=4):
                if portrait is not None and narrow:
                    ui.declare(Portrait, "", {"sprite": portrait, "size": side})
                name = _text(ui, talk, line.speaker)
                inset = (6 * (narrow and portrait is not None), 0, 0, 0)
                ui.label(name, style="heading accent", size=WIDE, overflow="shrink", padding=inset)
                quiet: Any = {"style": "ghost", "padding": (10, 4)}
                veil.reviewing |= ui.button("History", shortcut="context", **quiet)
                skipped = ui.button("Skip", enabled=not talk.choices, **quiet)
            lines = 4 if narrow else 2 if short else 3 + (width >= NARROW)
            options = {"key": "speech", "speed": speed, "lines": lines, "autofocus": True}
            speech = veil.speech = ui.declare(Speech, _text(ui, talk, line.text), options)
            if veil.shown_turn != (talk, talk.turn):
                veil.shown_turn, speech.focusable = (talk, talk.turn), True
                speech.restart()
                ui.focus(speech)
            speech.speaker = name
            speech.deliver()
            with speech:
                if not (speech.typing or (talk.choices and speech.on_last_page)):
                    ui.declare(More, "", {})
    return skipped


def _choices(ui: zui.UI, talk: Conversation, width: float) -> int | None:
    chosen = None
    columns = 2 if is_short(ui) and len(talk.choices) > 2 else 1
    size = width if columns > 1 or width < ONE_COLUMN else min(width, 360), "fit"
    with ui.panel(size=size, padding=10, transition="slide", key=talk.turn), ui.scroll():
        with ui.grid(columns, size=WIDE, gap=4):
            for index, caption in enumerate(talk.choices):
                options = {"key": index, "autofocus": index == 0, "size": WIDE}
                options["shortcut"] = str(index + 1) if index < 9 else None
                if ui.declare(Choice, _text(ui, talk, caption), options).deliver():
                    chosen = index
    return chosen


def _history(ui: zui.UI, talk: Conversation) -> bool:
    """Show what has been said, and return whether to go on showing it."""
    with screen(ui, "History", width=640, key="history") as overlay:
        size = "grow", max(min(ui.root.height - 150, 380), 0)
        log = ui.declare(zui.Log, "", {"size": size, "style": {"line_height": 1.6}})
        log.show(log.lines or [_entry(ui, talk, *said) for said in talk.history])
        if menu_button(ui, "Back", size=WIDE):
            overlay.close()
    return not overlay.close_requested


def _entry(ui: zui.UI, talk: Conversation, speaker: zui.Text | None, text: zui.Text) -> zui.Text:
    name, words = (translated(ui, _text(ui, talk, each)) for each in (speaker or "", text))
    if speaker is None:
        return zui.markup("[color=muted]» {words}[/color]", words=words)
    template = "[b][color=accent_text]{name}[/color][/b]  {words}" if speaker else "[i]{words}[/i]"
    return zui.markup(template, name=name, words=words)


def _text(ui: zui.UI, talk: Conversation, text: Any) -> Any:
    if not (talk.rich and isinstance(text, str)):
        return text
    return prompt(ui, text, **{k: v for k, v in talk.values.items() if f"{{{k}" in text})
