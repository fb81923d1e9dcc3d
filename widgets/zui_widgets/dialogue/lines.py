"""Lines and answers, and what every kind of script offers to a conversation."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from pygame import Surface

import zui

MOST_STEPS = 10_000  # without a line, or in one skip

Picture = str | Surface | None
Values = Mapping[Any, object]
Emit = Callable[[Any], None]


@dataclass(frozen=True)
class Say:
    """One line. `choices` lists captions, or maps each caption to the answer that it stands for.

    `tags` are those of a line from Ink.
    """

    text: zui.Text
    speaker: zui.Text = ""
    portrait: Picture = None
    choices: Iterable[Any] = ()
    tags: tuple[str, ...] = ()


class Answer(NamedTuple):
    """A choice as it shows. `place` counts hidden ones too, and a `reason` means it is disabled."""

    place: int
    caption: Any
    reason: zui.Text | None = None


class ScriptRunner(Protocol):
    """Plays one kind of script."""

    result: Any

    def run(self, place: int | None, values: Values, emit: Emit) -> Say | None:
        """Leave the present line, with the answer at `place`, and return the next if any."""

    def answers(self, values: Values) -> list[Answer]:
        """Return the present line's choices that show now."""

    def events(self) -> Iterable[Any]:
        """Return the events that the script holds as objects, for a saved name to find again."""

    def to_data(self) -> dict[str, Any]:
        """Return the position as plain data."""

    def restore(self, data: Mapping[str, Any]) -> Say | None:
        """Go to a saved position. Return its line, or None if `run` must find the next."""


class GeneratorRunner:
    """Plays a generator, which yields lines and is sent each answer."""

    result: Any = None

    def __init__(self, generator: Generator[Any, Any, Any]) -> None:
        self._generator = generator
        self._captions: list[Any] = []
        self._replies: list[Any] = []

    def run(self, place: int | None, values: Values, emit: Emit) -> Say | None:
        try:
            line = as_line(self._generator.send(None if place is None else self._replies[place]))
        except StopIteration as end:
            self.result = end.value
            return None
        if isinstance(offered := line.choices, str):
            raise TypeError(f"choices takes a list of captions. Write [{offered!r:.80}].")
        self._captions = list(offered)
        self._replies = list(offered.values()) if isinstance(offered, Mapping) else self._captions
        return line

    def answers(self, values: Values) -> list[Answer]:
        return [Answer(place, caption) for place, caption in enumerate(self._captions)]

    def events(self) -> Iterable[Any]:
        return ()

    def to_data(self) -> dict[str, Any]:
        raise zui.StorageError("A generator cannot be saved. Write the script as data or in Ink.")

    def restore(self, data: Mapping[str, Any]) -> Say | None:
        raise zui.StorageError("A generator cannot be resumed. Pass the script that was saved.")


def as_line(step: Any) -> Say:
    """Return the line that a step of a script stands for, or raise ValueError."""
    match step:
        case Say():
            return step
        case str() | zui.Markup():
            return Say(step)
        case [str() | zui.Markup() as speaker, str() | zui.Markup() as text]:
            return Say(text, speaker)
        case {"text": str() | zui.Markup() as text}:
            speaker = step.get("speaker") or ""
            return Say(text, speaker, step.get("portrait"), step.get("choices") or ())
    raise ValueError(
        f'{step!r:.80} is no line. Write "text", ("speaker", "text"), Say(...) or {{"text": ...}}.'
    )
