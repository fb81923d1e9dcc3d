"""Plays a script that is data."""

from __future__ import annotations

import warnings
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

import zui
from zui_widgets.dialogue.lines import MOST_STEPS, Answer, Emit, Say, Values
from zui_widgets.dialogue.script import Condition, Instruction, Script
from zui_widgets.dialogue.stored import fingerprint, name_of


class DataRunner:
    """Its position is a part and an index. It can be saved at any moment, even inside an event."""

    result = None
    _saying: Instruction | None
    _passed: list[Any]  # the events since this part began
    _muted: list[str]  # the names of those that happened before it was restarted

    def __init__(self, script: Script, start: str | None) -> None:
        self._script = script
        self._reported: set[Hashable] = set()
        self._enter(script.first if start is None else script.part(start, "start="))

    def run(self, place: int | None, values: Values, emit: Emit) -> Say | None:
        if place is not None and self._saying is not None:
            self._next = self._saying.branches[place].target
        self._saying = None
        for _ in range(10 * MOST_STEPS):
            if self._next >= len(self._code):
                return None
            step = self._code[self._next]
            self._next += 1
            if step.kind == "say":
                self._saying = step
                line: Say = step.value
                return line
            if step.kind == "event":
                self._emit(step.value, emit)
            elif step.kind == "goto":
                self._enter(step.value)
            elif step.kind == "jump" or not self._holds(step.value, values):
                self._next = step.target
        raise ValueError('The conversation goes round without a line. Check each "goto".')

    def answers(self, values: Values) -> list[Answer]:
        return [
            Answer(place, branch.caption, None if holds else branch.reason)
            for place, branch in enumerate(self._saying.branches if self._saying else ())
            if (holds := self._holds(branch.condition, values)) or branch.reason is not None
        ]

    def events(self) -> Iterable[Any]:
        parts = self._script.parts.values()
        return (step.value for code in parts for step in code if step.kind == "event")

    def to_data(self) -> dict[str, Any]:
        if self._saying is None and self._next >= len(self._code):
            return {"part": None}
        return {
            "part": self._part,
            "fingerprint": self._fingerprint(),
            "next": self._next,
            "saying": self._saying is not None,
            "passed": [name_of(event) for event in self._passed],
            "muted": self._muted[:],
        }

    def restore(self, data: Mapping[str, Any]) -> Say | None:
        if (part := data["part"]) is None:
            self._next = len(self._code)
            return None
        if part not in self._script.parts:
            raise zui.StorageError(
                f"Cannot resume the conversation: its script no longer has the part {part!r:.80}."
            )
        self._enter(part)
        passed, muted = list(data["passed"]), list(data["muted"])
        if data["fingerprint"] != self._fingerprint():
            self._muted = passed + muted
            return None
        index, saying = data["next"], data["saying"]
        if type(index) is not int or not saying <= index <= len(self._code):
            raise ValueError(f"there is no instruction {index!r:.20}")
        known = {name_of(event): event for event in self.events()}
        self._next, self._passed, self._muted = index, [known[name] for name in passed], muted
        if not saying:
            return None
        self._saying = self._code[index - 1]
        if not isinstance(self._saying.value, Say):
            raise ValueError(f"instruction {index} is no line")
        return self._saying.value

    def _enter(self, part: str) -> None:
        self._part, self._code, self._next = part, self._script.parts[part], 0
        self._saying, self._passed, self._muted = None, [], []

    def _emit(self, event: Any, emit: Emit) -> None:
        self._passed.append(event)
        if self._muted and name_of(event) in self._muted:
            self._muted.remove(name_of(event))
        else:
            emit(event)

    def _holds(self, condition: Condition, values: Values) -> bool:
        needed, barred = condition
        return (needed is None or self._is_true(needed, values)) and (
            barred is None or not self._is_true(barred, values)
        )

    def _is_true(self, name: Hashable, values: Values) -> bool:
        if not (name in values or name in self._reported or hasattr(values, "__missing__")):
            self._reported.add(name)
            warnings.warn(
                f"The part {self._part!r} tests {name!r}, which is not in values=, so it counts as "
                f"false. Give it a value. {zui.hint(name, values)}",
                stacklevel=2,
            )
        return bool(values.get(name))

    def _fingerprint(self) -> str:
        """Portraits are left out: they may be Surfaces, and they do not move a line."""
        return fingerprint(
            [
                (step.kind, step.target, step.branches, _without_portrait(step.value))
                for step in self._code
            ]
        )


def _without_portrait(value: Any) -> Any:
    return (value.speaker, value.text) if isinstance(value, Say) else value
