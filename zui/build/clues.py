"""Clues: the words, pictures and numbers that nodes show, and which of them tell items apart."""

from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Any, NamedTuple

from zui.base.words import numbers_in, without_numbers
from zui.text import Markup
from zui.tree.node import Node

# A serial is a number that reads as part of a name, as in "Save 2".
Kind = Enum("Kind", "WORDS PICTURE SERIAL NUMBER OWN_VALUE")
DOUBT = {Kind.WORDS: 0, Kind.PICTURE: 1, Kind.SERIAL: 1, Kind.NUMBER: 2, Kind.OWN_VALUE: 3}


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
    return value if text is None else text.casefold()  # a program may capitalise what is typed


def words(nodes: Iterable[Node]) -> list[str]:
    """Return the words of some nodes, without their numbers."""
    values = [getattr(node, name) for node in nodes for name in node.named_by if name != "sprite"]
    return [without_numbers(text) for value in values if value != "" and (text := _text(value))]


def clues(subject: Node, nodes: Iterable[Node]) -> list[Clue]:
    """Return the value of the `subject`, and then all that some nodes show."""
    found = [Clue(value_of(subject), Kind.OWN_VALUE, subject)]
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


def differences(wanted: Mapping[int, Any], its: list[Clue]) -> list[int]:
    """Return the indexes at which some clues do not have the wanted values."""
    return [i for i, value in wanted.items() if i >= len(its) or its[i].value != value]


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
