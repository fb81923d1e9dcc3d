"""Clues: the words, pictures and numbers that nodes show, and which of them tell items apart."""

from collections.abc import Collection, Iterable, Mapping
from enum import Enum
from math import inf
from typing import Any, NamedTuple

from zui.base.words import numbers_in, without_numbers
from zui.text import Markup
from zui.tree.node import Node

# A serial is a number that reads as part of a name, as in "Save 2".
Kind = Enum("Kind", "WORDS PICTURE SERIAL NUMBER COLORS OWN_VALUE")
DOUBT = dict(zip(Kind, (0, 1, 1, 2, 3, 4), strict=True))
FIGURES = Kind.SERIAL, Kind.NUMBER
LONGEST_FOLDED = 500  # characters, so that a keystroke in a long text does not go over all of it
OWN_VALUE, COLORS = 0, 1  # their places among a row's clues


class Clue(NamedTuple):
    """One thing that a node shows."""

    value: Any
    kind: Kind
    node: Node


def shown_by(node: Node) -> list[Any]:
    """Return the options that a node is named by."""
    return [getattr(node, name) for name in node.named_by]


def value_of(node: Node) -> Any:
    """Return a control's value in a form that compares plainly, or None."""
    text = _text(value := node.__dict__.get("value"))
    if text is None or len(text) > LONGEST_FOLDED:
        return text or value
    return text.casefold()  # a program may capitalise what is typed


def words(nodes: Iterable[Node]) -> list[str]:
    """Return the words of some nodes, without their numbers."""
    values = [getattr(node, name) for node in nodes for name in node.named_by if name != "sprite"]
    return [without_numbers(text) for value in values if value != "" and (text := _text(value))]


def has_serial(node: Node) -> bool:
    """Return whether a node's caption has a number that reads as part of a name."""
    return any(is_serial for _, is_serial in numbers_in(str(node.caption)))


def clues(subject: Node, nodes: Collection[Node]) -> list[Clue]:
    """Return the value of the `subject`, the colours of some nodes, and all else that they show."""
    looks = {
        node: (node.style, node.modulate, isinstance(node.caption, Markup) and node.caption)
        for node in nodes
        if node is not subject  # whose own look may answer the pointer
    }
    colored = {node: look for node, look in looks.items() if any(look)}
    latest = max(colored, key=changed_at, default=subject)
    found = [
        Clue(value_of(subject), Kind.OWN_VALUE, subject),
        Clue(repr([*colored.values()]), Kind.COLORS, latest),
    ]
    for node in nodes:
        for name in node.named_by:
            if text := _text(value := getattr(node, name)):
                kind = Kind.PICTURE if name == "sprite" else Kind.WORDS
                found.append(Clue(without_numbers(text), kind, node))
                for number, is_serial in numbers_in(text):
                    found.append(Clue(number, Kind.SERIAL if is_serial else Kind.NUMBER, node))
            elif text is None and value is not None:
                kind = Kind.NUMBER if isinstance(value, int | float) else Kind.PICTURE
                found.append(Clue(value, kind, node))
        if node is not subject and (value := value_of(node)) is not None:
            is_amount = isinstance(value, int | float) and "options" not in node.__dict__
            found.append(Clue(value, Kind.NUMBER if is_amount else Kind.WORDS, node))
    return found


def doubt_of(kind: Kind, is_ticking: bool) -> tuple[int, ...]:
    """Rank a clue, the surest least. A serial that ticks, as in "Buy 600", is barely a name."""
    return (
        DOUBT[Kind.NUMBER if is_ticking and kind is Kind.SERIAL else kind],
        is_ticking,
        DOUBT[kind],
    )


def differences(wanted: Mapping[int, Any], its: list[Clue]) -> list[int]:
    """Return the indexes at which some clues do not have the wanted values."""
    return [i for i, value in wanted.items() if i >= len(its) or its[i].value != value]


def changed_at(node: Node) -> float:
    """Return when a node's call last changed."""
    return node.build_state.changed_at if node.immediate else -inf


def _text(value: Any) -> str | None:
    """Return a value as text, or None for a number or a picture."""
    if isinstance(value, str) or value is None:
        return value
    if isinstance(value, Markup):
        return str(value) + "".join(map(str, value.sprites))
    try:
        hash(value)
    except TypeError:
        return str(value)
    return None
