"""An immediate call: the record that it leaves on its node, and how a changed one is applied."""

import sys
from collections import deque
from collections.abc import Hashable, Mapping
from copy import copy
from dataclasses import dataclass
from math import inf
from typing import Any

import pygame

from zui.base import checks
from zui.text import Text
from zui.tree.context import Context
from zui.tree.lifecycle import adopt
from zui.tree.node import Node

Call = tuple[type[Node], Text, Mapping[str, Any], Hashable]  # class, caption, options and site

DEEPEST_COPY = 12
_FLAT = frozenset((set, deque, pygame.Vector2, pygame.Rect, pygame.FRect, pygame.Color))
_PLAIN = frozenset((str, int, float, bool, type(None)))
_TEXTS = ("confirm", "placeholder")  # these show any value as text, though their checks differ
_JOINING = frozenset(("autofocus", "menu", "shortcut"))  # these act as a node joins the tree
_UNKNOWN = object()


@dataclass(slots=True, eq=False)
class BuildState:
    """The builder's record of a node that a call made, mounted or declared children in."""

    ui: Context
    caption: Text = ""  # these three are of its last call
    options: Mapping[str, Any] | None = None  # a snapshot, or None for a retained node
    site: Hashable = None
    line: Hashable = None  # for a label, the site of the last call that changed it
    is_as_called: bool = False  # that call alone would make just such a node
    changed_at: float = -inf  # when that call differed from the one before
    block: Any = None  # the children that calls declared


class _Identical:
    """Stands in a snapshot for a payload, which an equal twin must not pass for."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return other is self.value


def call_site(depth: int = 2) -> Hashable:
    """In an immediate call, return the place in the program that made it.

    Pass it to `declare` for a container, which has no caption to tell it from its siblings.
    """
    frame = (callee := sys._getframe(depth - 1)).f_back or callee
    # Code that Nuitka has compiled has no instructions to count, only lines.
    return frame.f_code, at if (at := frame.f_lasti) > 0 else frame.f_lineno


def last_call(node: Node) -> Call:
    """Return the call that an immediate node stands for."""
    state = node.build_state
    return type(node), state.caption, state.options and _values(state.options), state.site


def signature(call: Call) -> tuple[object, ...]:
    """Return what tells a call from its siblings, but for its occurrence."""
    kind, caption, options, site = call
    key = options.get("key")
    return (kind, caption, site, options.get("player")) if key is None else (kind, key)


def create(call: Call, parent: Node, ui: Context) -> Node:
    """Return a new node for a call, under a parent that has yet to list it."""
    kind, caption, options, site = call
    values = kept = options
    if not (is_plain := not options or _are_plain(options)):
        values = _values(kept := _snapshot(kind, options))
    node = kind(caption=caption, **values) if caption else kind(**values)
    state = node.build_state = BuildState(ui, caption, kept, site)
    adopt(parent, node)
    state.is_as_called = is_plain and kind.interchangeable and _JOINING.isdisjoint(options)
    return node


def update(node: Node, call: Call, time: float) -> None:
    """Apply what differs from the node's last call. An option left out returns to its default."""
    kind, caption, options, site = call
    state = node.build_state
    last, is_as_called = state.options, state.is_as_called
    if not (unchanged := _is_equal(options, last)):
        changes = {
            name: value
            for name, value in options.items()
            if not _is_equal(last.get(name, _UNKNOWN), value)
        }
        values = kept = changes
        if not _are_plain(changes):
            values, is_as_called = dict(_values(kept := _snapshot(kind, changes))), False
        kept = {**last, **kept}
        for name in last.keys() - options.keys() if len(kept) > len(options) else ():
            values = {name: kind.option_table.defaults.get(name), **values}
            del kept[name]
        try:
            node.configure(values)
        except Exception:
            doubtful = values.keys() & kind.option_table.by_name.keys()
            state.options, state.is_as_called = {**last, **dict.fromkeys(doubtful, _UNKNOWN)}, False
            raise
        state.options, is_as_called = kept, is_as_called and _JOINING.isdisjoint(changes)
    if caption != state.caption:
        node.caption = state.caption = caption
    elif unchanged and site == state.site:  # a caption that is no text comes here in each frame
        return
    state.site, state.changed_at, state.is_as_called = site, time, is_as_called


def _is_equal(one: Any, other: Any) -> bool:
    try:
        return bool(one == other)
    except ValueError:  # an array has no plain answer
        return False


def _values(options: Mapping[str, Any]) -> Mapping[str, Any]:
    payload = options.get("payload")
    return {**options, "payload": payload.value} if payload.__class__ is _Identical else options


def _snapshot(kind: type[Node], options: Mapping[str, Any]) -> dict[str, Any]:
    """Copy the values that the caller may change in place, so that such a change shows."""
    known, kept = kind.option_table.by_name, dict[str, Any]()
    for name, value in options.items():
        if _is_plain(value):
            kept[name] = value
        elif name == "payload":
            kept[name] = _Identical(value)
        elif name in known and (name in _TEXTS or known[name].check is checks.text):
            kept[name] = checks.text(value)
        else:
            kept[name] = _copy(value, 0)
    return kept


def _are_plain(options: Mapping[str, Any]) -> bool:
    for value in options.values():
        if value.__class__ not in _PLAIN and not _is_plain(value):
            return False
    return True


def _is_plain(value: Any) -> bool:
    kind = value.__class__
    return kind in _PLAIN or (kind is tuple and _PLAIN.issuperset(map(type, value)))


def _copy(value: Any, depth: int) -> Any:
    kind = value.__class__
    if kind in _PLAIN or depth > DEEPEST_COPY:
        return value
    if kind is dict:
        return {name: _copy(each, depth + 1) for name, each in value.items()}
    if kind is list or kind in _FLAT:
        return copy(value)  # its items stay the caller's own, since a choice hands one back
    return value.tolist() if hasattr(value, "tolist") else value
