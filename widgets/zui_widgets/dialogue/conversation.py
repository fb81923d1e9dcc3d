"""A conversation: who says what, from plain data or from a generator."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pygame import Surface

import zui

FIELDS = ("speaker", "text", "portrait", "choices", "goto", "event", "if", "unless")
DEEPEST = 32  # choices within choices
MOST_STEPS = 10_000  # without a line, or in one skip
HISTORY = 500

Portrait = str | Surface | None


@dataclass(frozen=True)
class Say:
    """One line. `choices` lists captions, or maps each caption to the answer that it stands for."""

    text: zui.Text
    speaker: zui.Text = ""
    portrait: Portrait = None
    choices: Iterable[Any] = ()


class Conversation:
    """Steps through a script. Pass it to `dialogue` every frame.

    The script is a list of steps, a dict of such lists by name, or a generator that yields lines
    and is sent each answer. `cast` maps speakers to portraits. With `rich`, strings are markup
    templates over `values` and the actions' prompts; otherwise they are plain text.
    """

    def __init__(
        self,
        script: Any,
        *,
        cast: Mapping[Any, Portrait] | None = None,
        values: Mapping[str, object] | None = None,
        rich: bool = False,
        on_event: Callable[[Any], object] | None = None,
        start: str | None = None,
    ) -> None:
        self.cast, self.rich, self.on_event = cast or {}, rich, on_event
        self.values = {} if values is None else values
        self.line: Say | None = None
        """What is being said, or None once it is over."""
        self.choices: list[Any] = []
        """The captions that the player may choose from now."""
        self.history: deque[tuple[zui.Text | None, zui.Text]] = deque(maxlen=HISTORY)
        """Each speaker and line so far. For an answer, the speaker is None."""
        self.events: list[Any] = []
        """The "event" of each step that has passed."""
        self.result: Any = None
        """What a generator returned."""
        self.turn = 0
        """Counts the lines."""
        self._answers: list[Any] = []
        if isinstance(script, Generator):
            self._script: Generator[Any, Any, Any] = script
        elif callable(script):
            raise TypeError("Call the generator function first: Conversation(greeting()).")
        else:
            parts = _checked(script)
            first = next(iter(parts)) if start is None else _label(start, parts, "start=")
            self._script = self._play(parts, first)
        self._step(None)

    @property
    def finished(self) -> bool:
        """Whether the last line has been dismissed."""
        return self.line is None

    def advance(self) -> None:
        """Go on to the next line, unless this one waits for an answer."""
        if self.line is not None and not self.choices:
            self._step(None)

    def choose(self, index: int) -> None:
        """Answer with the choice at this index."""
        if not 0 <= index < len(self.choices):
            raise IndexError(f"There is no choice {index}; this line has {len(self.choices)}.")
        self.history.append((None, self.choices[index]))
        self._step(self._answers[index])

    def skip(self) -> None:
        """Go on to the next question or the end. What is skipped still happens."""
        for _ in range(MOST_STEPS):
            if self.line is None or self.choices:
                break
            self._step(None)

    def _step(self, answer: Any) -> None:
        self.line, self.choices = None, []
        self.turn += 1
        try:
            line = _line(self._script.send(answer))
        except StopIteration as end:
            self.result = end.value
            return
        offered = line.choices
        if isinstance(offered, str):
            raise TypeError(f"choices takes a list of captions. Write [{offered!r:.80}].")
        self.line, self.choices = line, list(offered)
        self._answers = list(offered.values()) if isinstance(offered, Mapping) else self.choices
        self.history.append((line.speaker, line.text))

    def _play(self, parts: Mapping[str, Any], first: str) -> Generator[Say, Any, None]:
        waiting: list[Iterator[Any]] = [iter(parts[first])]
        silent = 0
        while waiting:
            if (step := next(waiting[-1], None)) is None:
                waiting.pop()
                continue
            if (silent := silent + 1) > MOST_STEPS:
                raise ValueError('The conversation goes round without a line. Check each "goto".')
            if not isinstance(step, Mapping):
                silent = 0
                yield _line(step)
                continue
            if not self.values.get(step.get("if"), "if" not in step):  # type: ignore[arg-type]
                continue
            if self.values.get(step.get("unless")):  # type: ignore[arg-type]
                continue
            then = None
            if "text" in step:
                silent = 0
                then = yield _line(step)
            if "event" in step:
                self.events.append(step["event"])
                if self.on_event is not None:
                    self.on_event(step["event"])
            if "goto" in step:
                waiting = [iter(parts[step["goto"]])]
            if isinstance(then, str):
                waiting = [iter(parts[then])]
            elif then:
                waiting.append(iter(then))


def _line(step: Any) -> Say:
    match step:
        case Say():
            return step
        case str() | zui.Markup():
            return Say(step)
        case [str() | zui.Markup() as speaker, str() | zui.Markup() as text]:
            return Say(text, speaker)
        case {"text": str() | zui.Markup() as text}:
            return Say(text, step.get("speaker", ""), step.get("portrait"), step.get("choices", ()))
    raise ValueError(
        f'{step!r:.80} is no line. Write "text", ("speaker", "text"), Say(...) or {{"text": ...}}.'
    )


def _checked(script: Any) -> Mapping[str, Any]:
    """Return a script's parts by name, having found now what would otherwise fail mid-scene."""
    parts = script if isinstance(script, Mapping) else {"start": script}
    if not parts:
        return {"start": ()}
    for name, steps in parts.items():
        _check(steps, parts, f"The part {name!r}", 0)
    return parts


def _check(steps: Any, parts: Mapping[str, Any], where: str, depth: int) -> None:
    if not isinstance(steps, list | tuple):
        raise ValueError(f"{where} must be a list of steps, not {steps!r:.80}.")
    if depth > DEEPEST:
        raise ValueError(f'Choices nest {DEEPEST} deep at most. Use named parts and "goto".')
    for number, step in enumerate(steps, 1):
        place = f"{where}, step {number}"
        fields = step if isinstance(step, Mapping) else {}
        for name in fields.keys() - FIELDS:
            raise ValueError(f"{place} has no field {name!r}. {zui.hint(name, FIELDS)}")
        if not fields or fields.keys() & {"text", "speaker", "choices"}:
            try:
                _line(step)
            except ValueError as error:
                raise ValueError(f"{place}: {error}") from None
        if "goto" in fields:
            _label(fields["goto"], parts, place)
        choices = step.choices if isinstance(step, Say) else fields.get("choices", {})
        if choices and not (fields and isinstance(choices, Mapping)):
            example = '{"text": "Well?", "choices": {"Yes": [steps], "No": "part"}}'
            raise ValueError(f"{place}: in data, choices say what follows, as in {example}.")
        for caption, then in dict(choices).items():
            if isinstance(then, str):
                _label(then, parts, place)
            elif then is not None:
                _check(then, parts, f"{place}, choice {str(caption)!r:.40}", depth + 1)


def _label(name: Any, parts: Mapping[str, Any], where: str) -> str:
    if not isinstance(name, str) or name not in parts:
        raise ValueError(
            f"{where} leads to {name!r:.80}, which is no part. {zui.hint(name, parts)}"
        )
    return name
