"""Turns the parts of a conversation into plain JSON data, and back."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from numbers import Number
from typing import Any, Self

import zui


class Said(tuple[zui.Text | None, zui.Text]):
    """A speaker and a line of the history, with the `values` that filled them in at the time."""

    values: Mapping[str, object] = {}

    def having(self, values: Mapping[str, object]) -> Self:
        """Set `values`, and return this line."""
        self.values = values
        return self


def frozen(values: Mapping[str, object]) -> dict[str, object]:
    """Return a copy of some values in which nothing can change later."""
    return {
        name: value if isinstance(value, Number | zui.Markup) and value == value else str(value)
        for name, value in values.items()
        if isinstance(name, str)
    }


def history_to_data(history: Iterable[Said]) -> list[Any]:
    """Each line stores only the values that differ from those of the line before."""
    data, before = [], Said.values
    for said in history:
        changes = {k: v for k, v in said.values.items() if repr(before.get(k)) != repr(v)}
        gone = dict.fromkeys(name for name in before if name not in said.values)
        data.append([*map(_plain, said), {k: _plain(v) for k, v in (changes | gone).items()}])
        before = said.values
    return data


def history_from_data(data: list[Any]) -> list[Said]:
    """The reverse of `history_to_data`."""
    history, values = [], Said.values
    for speaker, text, changes in data:
        if changes:
            values = {k: _rich(v) for k, v in {**values, **changes}.items() if v is not None}
        history.append(Said((_rich(speaker), _rich(text))).having(values))
    return history


def name_of(value: Any) -> str:
    """Return JSON text that describes any part of a script, the same in every run of the game."""
    return json.dumps(_described(value))


def fingerprint(value: Any) -> str:
    """Return a short code that changes when any of the value does."""
    return hashlib.sha256(name_of(value).encode()).hexdigest()[:16]


def _described(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, list | tuple):
        return [_described(each) for each in value]
    if isinstance(value, set | frozenset):
        return sorted(map(name_of, value))
    if isinstance(value, Mapping):
        return {str(key): _described(value[key]) for key in sorted(value, key=str)}
    return re.sub(r" at 0x\w+", "", repr(value))


def _plain(value: Any) -> Any:
    if isinstance(value, zui.Markup):
        if value == zui.verbatim(value.template):
            return {"verbatim": value.template}
        return {"markup": value.template, "values": {k: _plain(v) for k, v in value.values.items()}}
    return value if value is None or isinstance(value, str | int | float) else str(value)


def _rich(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    if "verbatim" in data:
        return zui.verbatim(data["verbatim"])
    return zui.markup(data["markup"], **{k: _rich(v) for k, v in data["values"].items()})
