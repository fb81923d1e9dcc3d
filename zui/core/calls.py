"""An immediate call: what tells it from its siblings, and how it is applied to its node."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Hashable, Mapping
from copy import copy
from typing import Any

import pygame

from zui.core.node import Node

Call = tuple[type[Node], Any, Mapping[str, Any]]  # the class, the caption and the options
Identity = tuple[type[Node], bool, Hashable]  # the class, then a key if True, or else a caption

_MUTABLE = frozenset(
    (list, dict, set, deque, pygame.Vector2, pygame.Rect, pygame.FRect, pygame.Color)
)
_PLAIN = frozenset((str, int, float, bool, tuple, type(None)))
_NUMBER = r"-?\d+(?:[.,:]\d+)*"
_UNKNOWN, _MENU = object(), object()


def identity(call: Call) -> Identity:
    """Return what tells a call from its siblings, but for its occurrence."""
    kind, caption, options = call
    if (key := options.get("key")) is not None:
        return kind, True, key
    if "autofocus" in options and is_menu(call):
        return kind, False, _MENU
    return kind, False, caption if isinstance(caption, Hashable) else str(caption)


def is_menu(call: Call) -> bool:
    """With no caption, only `autofocus` tells a menu from a HUD, which must not get its focus."""
    return call[1] == "" and bool(call[2].get("autofocus"))


def same_but_for_numbers(one: object, other: object) -> bool:
    """Return whether two captions differ in their digits alone."""
    return re.sub(_NUMBER, "0", str(one)) == re.sub(_NUMBER, "0", str(other))


def snapshot(options: Mapping[str, Any]) -> Mapping[str, Any]:
    """Copy the values that the caller may change in place, so that such a change shows."""
    if _PLAIN.issuperset(map(type, options.values())):
        return options
    # A payload is handed back on a drop, so it has to stay the caller's own object.
    return {name: v if name == "payload" else _copy(v) for name, v in options.items()}


def _copy(value: Any) -> Any:
    if value.__class__ in _MUTABLE:
        return copy(value)
    return value.tolist() if hasattr(value, "tolist") else value


def update(node: Node, call: Call) -> None:
    """Apply what differs from the node's last call. An option left out returns to its default."""
    kind, caption, options = call
    assert node._call is not None
    _, last_caption, last = node._call
    try:
        unchanged = options == last
    except ValueError:  # an array has no plain answer
        unchanged = False
    if unchanged:
        options = last
    else:
        options = snapshot(options)
        changes = {name: kind._initial.get(name) for name in last if name not in options}
        changes |= {
            name: value for name, value in options.items() if last.get(name, _UNKNOWN) != value
        }
        try:
            node.configure(changes)
        except Exception:
            doubtful = dict.fromkeys(changes.keys() & kind._options, _UNKNOWN)
            node._call = kind, last_caption, {**last, **doubtful}
            raise
    if caption != last_caption:
        node.caption = caption
    node._call = kind, caption, options
