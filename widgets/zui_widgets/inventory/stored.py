"""An inventory as versioned plain data."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import zui
from zui_widgets.inventory.items import MOST_SLOTS, Kinds, Stack, copied, whole

VERSION = 1

Path = tuple[str, ...]


def write(kinds: Kinds, slots: Iterable[Stack | None]) -> dict[str, Any]:
    """Return slots as data. Empty ones take no room."""
    stacks = [
        {"slot": index, "item": stack.item, "amount": stack.amount}
        | ({"extra": copied(dict(stack.extra))} if stack.extra else {})
        for index, stack in enumerate(slots)
        if stack is not None
    ]
    verbatim: list[list[str]] = []

    def plain(value: Any, path: Path) -> Any:
        if isinstance(value, zui.Markup) and value == zui.verbatim(value.template):
            verbatim.append(list(path))
            return value.template
        return value

    data = {
        "version": VERSION,
        "slots": list(kinds) if any(kinds) else len(kinds),
        "stacks": stacks,
    }
    # Verbatim text is stored as a string, and an optional field lists where.
    return dict(_map_values(plain, data)) | ({"verbatim": verbatim} if verbatim else {})


def read(data: object) -> tuple[Kinds, dict[int, Stack]]:
    """Return the kind of each slot, and the stacks by slot. Raises StorageError."""
    version = VERSION
    try:
        fields = _fields(data, "The data")
        if (version := whole(fields.get("version"), 'Its "version"', 1)) > VERSION:
            raise ValueError(
                f"It has version {version}, newer than this program's {VERSION}. Update the game."
            )
        fields = _with_verbatim(fields)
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
        raise zui.StorageError(
            f"Cannot read the stored inventory. {cause}", newer=version > VERSION
        ) from None
    return kinds, stacks


def _map_values(change: Callable[[Any, Path], Any], value: Any, path: Path = ()) -> Any:
    """Rebuild nested data with `change(value, path)` in place of each value."""
    if type(value) is dict:
        return {key: _map_values(change, each, (*path, str(key))) for key, each in value.items()}
    if type(value) in (list, tuple):
        parts = (_map_values(change, each, (*path, str(at))) for at, each in enumerate(value))
        return type(value)(parts)
    return change(value, path)


def _with_verbatim(fields: dict[str, Any]) -> dict[str, Any]:
    listed = fields.pop("verbatim", [])
    if not isinstance(listed, list | tuple) or not all(isinstance(p, list | tuple) for p in listed):
        raise ValueError(f'Its "verbatim" must be a list of lists of names, not {listed!r:.60}.')
    paths = {_folded(path) for path in listed}

    def restore(value: Any, path: Path) -> Any:
        return zui.verbatim(value) if isinstance(value, str) and _folded(path) in paths else value

    return _map_values(restore, fields) if paths else fields


def _folded(path: Iterable[object]) -> Path:
    """The format's own field names, which are a path's first three, may be in any letter case."""
    return tuple(str(name).lower() if at < 3 else str(name) for at, name in enumerate(path))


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
    if listed and not all(kind is None or isinstance(kind, zui.Text) for kind in slots):
        raise ValueError('Its "slots" must be a number, or a list of names such as "head".')
    return tuple(slots) if listed else (None,) * size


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
    return index, Stack(id, amount, copied({**fields, **extra}) or None)
