"""The panel of answers beside the dialogue box."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import zui
from zui_widgets.dialogue.conversation import Conversation
from zui_widgets.layout import THUMB, WIDE, is_short
from zui_widgets.menus.overlay import MenuButton
from zui_widgets.words import translated

PAUSE_SECONDS = 0.3  # the player must hold off this long before a press counts as an answer
MOST_DEAF_SECONDS = 1.0  # however fast the presses come
EXPLAINED = "{words}  [color=muted]({why})[/color]"


class ChoicePanel(zui.Panel):
    """Holds the answers, and ignores presses that come too soon to have been meant for them."""

    shown_answers: object = None
    _ready_at = _deadline = 0.0

    def begin_pause(self) -> None:
        """Ignore presses for a moment from now."""
        self._ready_at = self.ui.time + PAUSE_SECONDS
        self._deadline = self.ui.time + MOST_DEAF_SECONDS
        self.keep_ticking()

    def ignores_press(self) -> bool:
        """Return whether a press comes too soon. If so, the pause starts again."""
        if hurried := self._is_pausing():
            self._ready_at = min(self.ui.time + PAUSE_SECONDS, self._deadline)
        return hurried

    def tick(self, dt: float) -> bool:
        return self._is_pausing()  # a loop that sleeps must let the time pass

    def _is_pausing(self) -> bool:
        return self.ui.time < self._ready_at - 1e-6


class ChoiceButton(MenuButton):
    """One answer."""

    role = "choice"
    look = {"like": "button", "height": THUMB}
    defaults = {"overflow": "wrap", "text_align": "left"}
    panel: ChoicePanel

    def trigger(self) -> None:
        if not self.panel.ignores_press():
            super().trigger()


def choices(
    ui: zui.UI, talk: Conversation, width: float, narrow: bool, caption: Callable[[Any], Any]
) -> int | None:
    """Show the answers, and return the index in `talk.choices` of the one that was picked."""
    answers, chosen = talk.answers, None
    enabled = [answer.place for answer in answers if answer.reason is None]
    columns = 2 if is_short(ui) and len(answers) > 2 else 1
    size = width if columns > 1 or narrow else min(width, 360), "fit"
    frame = {"size": size, "padding": 10, "transition": "slide", "key": (talk, talk.turn)}
    with ui.declare(ChoicePanel, "", frame) as panel, ui.scroll():
        is_new = panel.shown_answers is None
        if answers != panel.shown_answers:  # a number key or confirm may now mean another
            panel.shown_answers = answers
            panel.begin_pause()
        with ui.grid(columns, size=WIDE, gap=4):
            for number, (place, words, reason) in enumerate(answers, 1):
                options = {"key": place, "size": WIDE, "enabled": reason is None}
                options["autofocus"] = is_new and [place] == enabled[:1]
                options["shortcut"] = str(number) if number < 10 else None
                words = caption(words)
                if reason:
                    why = translated(ui, caption(reason))
                    words = zui.markup(EXPLAINED, words=translated(ui, words), why=why)
                button = ui.declare(ChoiceButton, words, options)
                button.panel = panel
                if button.deliver() and place in enabled:
                    chosen = enabled.index(place)
    return chosen
