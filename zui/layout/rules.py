"""Percentages, weights, and least and greatest sizes.

Few nodes have any. A container looks at them only while it `has_rules`.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from zui.tree.node import Node

WORDS = frozenset(("fit", "grow"))


class SizeRule(NamedTuple):
    """What a child asks of one axis, in its parent's units."""

    share: float | None = None  # the length that its percentage comes to
    weight: float | None = None
    least: float = 0
    greatest: float = inf

    def apply(self, length: float) -> float:
        """Return the length that a child takes in place of this one."""
        return self.clamp(length if self.share is None else self.share)

    def clamp(self, length: float) -> float:
        """Bring a length within the bounds. Where they cross, the least wins."""
        return max(min(length, self.greatest), self.least)


def is_ruled(node: Node) -> bool:
    """Return whether a node has a percentage, a weight or a bound."""
    wide, high = node.size
    return not (
        node.weight is None
        and node.min_size is node.max_size is None
        and (wide in WORDS or wide.__class__ is not str)
        and (high in WORDS or high.__class__ is not str)
    )


def fraction_of(length: object) -> float | None:
    """Return 0.4 for "40%", and None for any other kind of length."""
    return float(length[:-1]) / 100 if isinstance(length, str) and length not in WORDS else None


def rule_of(node: Node, axis: int, inner: float | None) -> SizeRule:
    """Return a node's rule along an axis. With no `inner` size, percentages do not apply."""

    def resolved(length: float | str | None) -> float | None:
        if not isinstance(length, str):
            return length and length * node.scale
        fraction = fraction_of(length)
        return None if fraction is None or inner is None else round(inner * fraction)

    wish = node.size[axis]
    least = resolved(node.min_size and node.min_size[axis])
    greatest = resolved(node.max_size and node.max_size[axis])
    share = resolved(wish) if isinstance(wish, str) else None
    weight = node.weight if wish in WORDS else None
    return SizeRule(share, weight, least or 0, inf if greatest is None else greatest)


def room_for(
    children: Sequence[Node], lengths: Sequence[float], axis: int, total: float, along: bool
) -> float:
    """Return the room in which percentages and weights give each child the length that it needs.

    `total` is the room that they need without those, and `along` says that they lie end to end.
    """
    pairs = list(zip(children, lengths, strict=True))
    if along and any(child.weight is not None for child in children):
        weights = [
            (child.weight or 1, length)
            for child, length in pairs
            if child.size[axis] == "grow" or (child.weight and child.size[axis] == "fit")
        ]
        unit = max((length / weight for weight, length in weights), default=0)
        total += sum(unit * weight - length for weight, length in weights)
    shares = [(part, length) for child, length in pairs if (part := fraction_of(child.size[axis]))]
    if along and (left := 1 - sum(part for part, _ in shares)) > 0.01:
        total = max(total, (total - sum(length for _, length in shares)) / left)
    return -(-max([total, *(length / part for part, length in shares)]) // 1)
