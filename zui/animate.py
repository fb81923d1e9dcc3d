"""Easing for the user's own values."""

from collections.abc import Hashable
from copy import copy
from typing import Any, NamedTuple, TypeVar

import pygame

from zui.base import checks
from zui.base.easing import Easing
from zui.base.easing import easing as find_easing
from zui.tree.context import Context

T = TypeVar("T")


class Tween(NamedTuple):
    """A value on its way from `start` to `target` since the time `began`."""

    start: Any
    target: Any
    began: float


def animate(
    ui: Context,
    key: Hashable,
    target: T,
    seconds: float = 0.25,
    easing: str | Easing = "out_cubic",
    start: T | None = None,
) -> T:
    """Return a value that eases to `target` whenever that changes. Call it every frame.

    The value is a number, a tuple of numbers, a Vector2 or a Color. The first call for a `key`
    begins at `start`, or else at the target.
    """
    tree = ui.root.tree
    assert tree is not None
    curve, time, tweens = find_easing(easing), ui.time, tree.tweens
    try:
        checks.distance(seconds)
        for number in target if hasattr(target, "__iter__") else [target]:
            checks.number(number)
    except ValueError as error:
        raise ValueError(f"Cannot animate {key!r} to {target!r} in {seconds} s. {error}") from None

    def value_of(tween: Tween) -> Any:
        if ui.reduced_motion or time - tween.began >= seconds or tween.start == tween.target:
            return copy(tween.target)
        tree.wake = True
        return _mix(tween.start, tween.target, curve((time - tween.began) / seconds))

    tween = tweens.get(key)
    if tween is None or tween.target != target:
        begin = value_of(tween) if tween else target if start is None else start
        tween = tweens.put(key, Tween(copy(begin), copy(target), time))
    return value_of(tween)  # type: ignore[no-any-return]


def _mix(start: Any, end: Any, t: float) -> Any:
    if isinstance(end, pygame.Color):
        return pygame.Color(start).lerp(end, min(max(t, 0), 1))
    if hasattr(end, "__iter__"):
        return type(end)([a + (b - a) * t for a, b in zip(start, end, strict=True)])
    return start + (end - start) * t
