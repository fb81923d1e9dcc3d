"""Reads a script that is data, checks it, and flattens each part into a list of instructions.

A position in such a list is one number, which makes it easy to save.
"""

from __future__ import annotations

import json
import os
import tomllib
import unicodedata
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

import zui
from zui_widgets.dialogue.lines import Say, as_line

STEP_FIELDS = ("speaker", "text", "portrait", "choices", "goto", "event", "if", "unless")
CHOICE_FIELDS = ("goto", "steps", "event", "if", "unless", "reason")
DEEPEST = 32  # choices within choices
LARGEST_FILE = 16 << 20


class Condition(NamedTuple):
    """The names that must be true and false in a conversation's values. None means no test."""

    if_: Hashable = None
    unless: Hashable = None


class Branch(NamedTuple):
    """A choice, and the index of the instruction that it leads to."""

    caption: Any
    condition: Condition
    reason: zui.Text | None
    target: int


@dataclass
class Instruction:
    """Says a line, emits an event, goes to a part, or moves to `target` within the part.

    "jump" always moves, and "test" moves if its condition fails.
    """

    kind: Literal["say", "event", "goto", "jump", "test"]
    value: Any = None
    target: int = 0
    branches: list[Branch] = field(default_factory=list)


def load_script(path: str | os.PathLike[str]) -> Any:
    """Return the script in a JSON or TOML file, or raise ValueError with the place of the fault."""
    path = Path(path)
    try:
        if (kind := path.suffix.lower()) not in (".json", ".toml"):
            raise ValueError("Use a .json or .toml file. Ink must first be compiled to JSON")
        if path.stat().st_size > LARGEST_FILE:
            raise ValueError(f"It is larger than the limit of {LARGEST_FILE:,} bytes")
        # Composed like the names in a program, so that `cast` and `values` match.
        if not (text := unicodedata.normalize("NFC", path.read_text("utf-8-sig"))).strip():
            raise ValueError("It is empty")
        return tomllib.loads(text) if kind == ".toml" else json.loads(text, object_pairs_hook=_once)
    except UnicodeDecodeError:
        raise ValueError(f"Cannot read {path}. Save it as UTF-8.") from None
    except RecursionError:
        raise ValueError(f"Cannot read {path}. It is nested too deeply.") from None
    except ValueError as error:
        raise ValueError(f"Cannot read {path}. {error}.") from None


def _once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(table := dict(pairs)) < len(pairs):
        seen: dict[str, int] = {}
        twice = next(name for at, (name, _) in enumerate(pairs) if seen.setdefault(name, at) != at)
        raise ValueError(f"{twice!r:.80} appears twice in one object")
    return table


class Script:
    """The instructions of each part. Making it finds what would otherwise fail in mid-scene."""

    def __init__(self, source: Any) -> None:
        given = (source or {"start": ()}) if isinstance(source, Mapping) else {"start": source}
        self.parts: dict[str, list[Instruction]] = {name: [] for name in given}
        self._folded = {str(name).strip().lower(): name for name in given}
        for name, steps in given.items():
            self._add_steps(self.parts[name], steps, f"The part {name!r}", 0)

    @property
    def first(self) -> str:
        """The part named "start", or else the first."""
        is_named = "start" in self._folded
        return self.part("start", "") if is_named else next(iter(self.parts))

    def part(self, name: Any, where: str) -> str:
        """Return a part's name as the script spells it, or raise ValueError."""
        if isinstance(name, str) and name in self.parts:
            return name
        if isinstance(name, str) and name.strip().lower() in self._folded:
            return self._folded[name.strip().lower()]
        hint = zui.hint(name, self.parts)
        raise ValueError(f"{where} leads to {name!r:.80}, which is no part. {hint}")

    def _add_steps(self, code: list[Instruction], steps: Any, where: str, depth: int) -> None:
        if not isinstance(steps, list | tuple):
            raise ValueError(f"{where} must be a list of steps, not {steps!r:.80}.")
        if depth > DEEPEST:
            raise ValueError(f'Choices nest {DEEPEST} deep at most. Use named parts and "goto".')
        for number, step in enumerate(steps, 1):
            self._add_step(code, step, f"{where}, step {number}", depth)

    def _add_step(self, code: list[Instruction], step: Any, where: str, depth: int) -> None:
        fields = _fields(step, STEP_FIELDS, where) if isinstance(step, Mapping) else {}
        exits = []  # the instructions that lead to the next step
        if (condition := _condition(fields, where)) != Condition():
            exits.append(Instruction("test", condition))
            code += exits
        say, choices = Instruction("say"), {}
        if not fields or fields.keys() & {"text", "speaker", "choices"}:
            say.value = _line(fields or step, where)
            choices = dict(say.value.choices)
            code.append(say)
        event, goto = _event(fields), self._goto(fields, where)
        code += event + goto
        for caption, then in choices.items():
            exits.append(Instruction("jump"))
            code.append(exits[-1])
            place = f"{where}, choice {str(caption)!r:.40}"
            choice = _choice(then, place)
            branch = Branch(caption, _condition(choice, place), choice.get("reason"), len(code))
            say.branches.append(branch)
            code += event + _event(choice)
            self._add_steps(code, choice.get("steps", ()), place, depth + 1)
            code += self._goto(choice, place) or goto
        for each in exits:
            each.target = len(code)

    def _goto(self, fields: Mapping[str, Any], where: str) -> list[Instruction]:
        return [Instruction("goto", self.part(fields["goto"], where))] if "goto" in fields else []


def _fields(table: Mapping[Any, Any], known: tuple[str, ...], where: str) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for written, value in table.items():
        if (name := str(written).strip().lower()) not in known:
            raise ValueError(f"{where} has no field {written!r}. {zui.hint(name, known)}")
        if name in fields:
            raise ValueError(f"{where} has the field {name!r} twice.")
        fields[name] = value
    return fields


def _line(step: Any, where: str) -> Say:
    try:
        line = as_line(step)
    except ValueError as error:
        raise ValueError(f"{where}: {error}") from None
    if line.choices and not (isinstance(step, Mapping) and isinstance(line.choices, Mapping)):
        example = '{"text": "Well?", "choices": {"Yes": [steps], "No": "part"}}'
        raise ValueError(f"{where}: in data, choices say what follows, as in {example}.")
    return line


def _choice(then: Any, where: str) -> dict[str, Any]:
    if not isinstance(then, Mapping):
        return {} if then is None else {"goto" if isinstance(then, str) else "steps": then}
    fields = _fields(then, CHOICE_FIELDS, where)
    if "reason" in fields and not fields.keys() & {"if", "unless"}:
        raise ValueError(f'{where} has a "reason", so it needs an "if" or an "unless".')
    return fields


def _condition(fields: Mapping[str, Any], where: str) -> Condition:
    for name in fields.keys() & {"if", "unless"}:
        if fields[name] is None or not isinstance(fields[name], Hashable):
            raise ValueError(f'{where}: "{name}" takes the name of one value, such as "rich".')
    return Condition(fields.get("if"), fields.get("unless"))


def _event(fields: Mapping[str, Any]) -> list[Instruction]:
    return [Instruction("event", fields["event"])] if "event" in fields else []
