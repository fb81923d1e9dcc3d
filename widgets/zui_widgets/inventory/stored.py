"""An inventory as versioned plain data."""

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from typing import Any

import zui
from zui_widgets.inventory.items import MOST_SLOTS, Stack, whole

VERSION = 1

Kinds = Sequence[str | None]


def write(kinds: Kinds, slots: Iterable[Stack | None]) -> dict[str, Any]:
    """Return slots as data. Empty ones take no room."""
    stacks = [
        {"slot": index, "item": stack.item, "amount": stack.amount}
        | ({"extra": deepcopy(dict(stack.extra))} if stack.extra else {})
        for index, stack in enumerate(slots)
        if stack is not None
    ]
    return {
        "version": VERSION,
        "slots": list(kinds) if any(kinds) else len(kinds),
        "stacks": stacks,
    }


def read(data: object) -> tuple[Kinds, dict[int, Stack]]:
    """Return the kind of each slot, and the stacks by slot. Raises StorageError."""
    try:
        fields = _fields(data, "The data")
        if (version := whole(fields.get("version"), 'Its "version"', 1)) > VERSION:
            raise ValueError(
                f"It has version {version}, newer than this program's {VERSION}. Update the game."
            )
        kinds = _kinds(fields.get("slots"))
        if not isinstance(entries := fields.get("stacks"), list | tuple):
            raise ValueError(f'Its "stacks" must be a list, not {entries!r:.60}.')
        stacks: dict[int, Stack] = {}
        for number, entry in enumerate(entries, 1):
            index, stack = _stack(entry, f"stack {number}")
            if index >= len(kinds) or index in stacks:
                raise ValueError(
                    f"Stack {number} is in slot {index}. "
                    f"Give each a slot of its own, from 0 to {len(kinds) - 1}."
                )
            stacks[index] = stack
    except (ValueError, RecursionError) as error:
        cause = error if isinstance(error, ValueError) else "It is nested too deeply."
        raise zui.StorageError(f"Cannot read the stored inventory. {cause}") from None
    return kinds, stacks


def _fields(data: object, what: str) -> dict[str, Any]:
    if not isinstance(data, Mapping):
        raise ValueError(f"{what} must be a dict, as to_data() writes it, not {data!r:.60}.")
    fields = {str(name).strip().lower(): value for name, value in data.items()}
    if len(fields) < len(data):
        raise ValueError(f"{what} has a field twice, in different letter case. Remove one.")
    return fields


def _kinds(slots: Any) -> Kinds:
    listed = isinstance(slots, list | tuple)
    if (size := len(slots) if listed else whole(slots, 'Its "slots"')) > MOST_SLOTS:
        raise ValueError(f"It has {size:,} slots, and the limit is {MOST_SLOTS:,}.")
    if listed and not all(kind is None or isinstance(kind, str) for kind in slots):
        raise ValueError('Its "slots" must be a number, or a list of names such as "head".')
    return slots if listed else (None,) * size


def _stack(entry: object, what: str) -> tuple[int, Stack]:
    fields = _fields(entry, what.capitalize())
    index = whole(fields.pop("slot", None), f'The "slot" of {what}')
    amount = whole(fields.pop("amount", None), f'The "amount" of {what}', 1)
    id, extra = fields.pop("item", None), fields.pop("extra", None) or {}
    if not isinstance(id, str) or not id:
        raise ValueError(f'The "item" of {what} must be an id such as "sword", not {id!r:.60}.')
    if not isinstance(extra, Mapping):
        raise ValueError(f'The "extra" of {what} must be a dict, not {extra!r:.60}.')
    # Fields that this version does not know travel with the stack.
    return index, Stack(id, amount, deepcopy({**fields, **extra}) or None)
