"""A conversation: who says what, from data, a generator or an Ink story."""

from __future__ import annotations

import json
import os
from collections import deque
from collections.abc import Callable, Generator, Mapping
from typing import Any, Self

import zui
from zui_widgets.dialogue.ink import InkRunner, InkStory, is_ink
from zui_widgets.dialogue.lines import (
    MOST_STEPS,
    Answer,
    GeneratorRunner,
    Picture,
    Say,
    ScriptRunner,
)
from zui_widgets.dialogue.runner import DataRunner
from zui_widgets.dialogue.script import Script, load_script
from zui_widgets.dialogue.stored import Said, frozen, history_from_data, history_to_data, name_of

HISTORY = 500
VERSION = 1  # of what `to_data` returns


class Conversation:
    """Steps through a script. Pass it to `dialogue` every frame.

    The script is a list of steps, a dict of such lists by name, the path of a JSON or TOML file, an
    `InkStory`, or a generator that yields lines and is sent each answer. `cast` maps speakers to
    portraits. With `rich`, strings are markup, filled in from `values` and with button prompts.
    """

    _saved: Mapping[str, Any] | None = None  # `from_data` sets it before `__init__` runs

    def __init__(
        self,
        script: Any,
        *,
        cast: Mapping[Any, Picture] | None = None,
        values: Mapping[str, object] | None = None,
        rich: bool = False,
        on_event: Callable[[Any], object] | None = None,
        start: str | None = None,
    ) -> None:
        self.cast, self.rich, self.on_event = cast or {}, rich, on_event
        self.values = {} if values is None else values
        self.line: Say | None = None
        """What is being said, or None once it is over."""
        self.history: deque[Said] = deque(maxlen=HISTORY)
        """Each speaker and line so far. For an answer, the speaker is None."""
        self.events: list[Any] = []
        """The "event" of each step that has passed."""
        self.turn = 0
        """Counts the lines."""
        self._runner = _runner(script, start, rich)
        if self._saved is not None:
            self._restore(self._saved)
        if self.line is None:
            self._step(None)

    @classmethod
    def from_data(cls, script: Any, data: Mapping[str, Any], **options: Any) -> Self:
        """Resume what `to_data` saved. The script and options are those of a new conversation.

        If the part that it was in has changed since, that part starts again, without the events
        that have already happened. Raises StorageError if it cannot resume.
        """
        if not isinstance(data, Mapping):
            raise zui.StorageError(f"Cannot resume from {data!r:.60}. Pass what to_data returned.")
        talk = cls.__new__(cls)
        talk._saved = data
        cls.__init__(talk, script, **options)
        return talk

    def to_data(self) -> dict[str, Any]:
        """Return its position, history and events as JSON data. A generator cannot be saved."""
        return {
            "version": VERSION,
            "position": self._runner.to_data(),
            "turn": self.turn,
            "events": [name_of(event) for event in self.events],
            "history": history_to_data(self.history),
        }

    @property
    def finished(self) -> bool:
        """Whether the last line has been dismissed."""
        return self.line is None

    @property
    def result(self) -> Any:
        """What a generator returned."""
        return self._runner.result

    @property
    def answers(self) -> list[Answer]:
        """The choices that show now, disabled ones included, each with a `caption` and `reason`."""
        return [] if self.line is None else self._runner.answers(self.values)

    @property
    def choices(self) -> list[Any]:
        """The captions that the player may choose from now."""
        return [answer.caption for answer in self.answers if answer.reason is None]

    def advance(self) -> None:
        """Go on to the next line, unless this one waits for an answer."""
        if self.line is not None and not self.choices:
            self._step(None)

    def choose(self, index: int) -> None:
        """Answer with the caption at this index of `choices`."""
        enabled = [answer for answer in self.answers if answer.reason is None]
        if not 0 <= index < len(enabled):
            raise IndexError(f"There is no choice {index}; this line has {len(enabled)}.")
        self._record(None, enabled[index].caption)
        self._step(enabled[index].place)

    def skip(self) -> None:
        """Go on to the next question or the end. The events on the way still happen."""
        for _ in range(MOST_STEPS):
            if self.line is None or self.choices:
                break
            self._step(None)

    def _step(self, place: int | None) -> None:
        """An exception from `on_event` waits until the next line is reached, so nothing is lost."""
        errors: list[Exception] = []

        def emit(event: Any) -> None:
            self.events.append(event)
            try:
                if self.on_event is not None:
                    self.on_event(event)
            except Exception as error:
                errors.append(error)

        self.line = None
        self.turn += 1
        self.line = self._runner.run(place, self.values, emit)
        if self.line is not None:
            self._record(self.line.speaker, self.line.text)
        if errors:
            for later in errors[1:]:
                errors[0].add_note(f"A later event raised {later!r}.")
            raise errors[0]

    def _record(self, speaker: zui.Text | None, text: zui.Text) -> None:
        values: Mapping[str, object] = frozen(self.values) if self.rich else {}
        if self.history and values == self.history[-1].values:
            values = self.history[-1].values  # one copy serves every line until a value changes
        self.history.append(Said((speaker, text)).having(values))

    def _restore(self, data: Mapping[str, Any]) -> None:
        try:
            if (version := data["version"]) > VERSION:
                raise zui.StorageError(
                    f"The saved conversation has version {version}, newer than this program's "
                    f"{VERSION}. Update the game.",
                    newer=True,
                )
            known = {name_of(event): event for event in self._runner.events()}
            self.events += [known[n] if n in known else json.loads(n) for n in data["events"]]
            self.history += history_from_data(data["history"])
            self.turn = int(data["turn"])
            self.line = self._runner.restore(data["position"])
        except zui.StorageError:
            raise
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
            raise zui.StorageError(
                f"The saved conversation is damaged, or is another script's ({error!r:.200}). "
                "Begin it afresh."
            ) from error


def _runner(script: Any, start: str | None, rich: bool) -> ScriptRunner:
    if isinstance(script, Generator):
        return GeneratorRunner(script)
    if callable(script):
        raise TypeError("Call the generator function first: Conversation(greeting()).")
    is_file_name = isinstance(script, str) and script.lower().endswith((".json", ".toml", ".ink"))
    if is_file_name or isinstance(script, os.PathLike):
        script = load_script(script)
    if is_ink(script):
        script = InkStory(script)
    if isinstance(script, InkStory):
        return InkRunner(script, start, rich)
    return DataRunner(Script(script), start)
