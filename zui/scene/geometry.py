"""Boxes, directions and the arithmetic that the host shares."""

from collections.abc import Callable
from typing import Any, TypeAlias

from pygame import FRect

Kind: TypeAlias = type | tuple["Kind", ...]
"""A class of actor, or a tuple of them, as `isinstance` takes."""

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

# Adding and subtracting this rounds to 1/256, which an FRect's 32 bits hold exactly. Without it
# two boxes set flush at a fractional position could overlap by a rounding error.
SNAP = 1.5 * 2**44


def approach(value: float, target: float, shift: float) -> float:
    """Return `value` moved by `shift` toward `target`, and never past it."""
    shift = abs(shift)
    return min(value + shift, target) if value < target else max(value - shift, target)


def crossed(box: FRect, dx: float, dy: float, other: FRect) -> bool:
    """Say whether `box`, which has just moved by (dx, dy), overlaps `other` or ran through it."""
    if box.colliderect(other):
        return True
    if not (box.w and box.h and other.w and other.h):
        return False
    # Look back along the path: 0 is now and 1 is where the move began.
    first, last = 0.0, float("inf")
    for shift, low, high in (
        (dx, box.left - other.right, box.right - other.left),
        (dy, box.top - other.bottom, box.bottom - other.top),
    ):
        if shift:
            times = low / shift, high / shift
            first, last = max(first, min(times)), min(last, max(times))
        elif not low < 0 < high:
            return False
    return first < last <= 1


class Box(FRect):
    """An actor's `rect`. It reports edits, so that `sprite.rect.x += 1` moves the actor."""

    edited: Callable[[], None] | None = None  # copies have no listener


def _reporting(name: str) -> Callable[..., None]:
    edit = getattr(FRect, name)

    def method(box: Box, *args: Any, **kwargs: Any) -> None:
        edit(box, *args, **kwargs)
        if box.edited:
            box.edited()

    return method


for _name in dir(FRect):
    if _name.endswith("_ip") or _name in ("__setattr__", "__setitem__", "update", "normalize"):
        setattr(Box, _name, _reporting(_name))
