"""Easing for the user's own values."""

from collections.abc import Hashable
from copy import copy
from dataclasses import dataclass
from math import cos, exp, inf, log, sin
from typing import Any, Literal, TypeVar

import pygame

from zui.base import checks
from zui.base.easing import Easing, EasingName
from zui.base.easing import easing as find_easing
from zui.tree.context import Context

T = TypeVar("T")
Numbers = tuple[float, ...]

# A spring's rates, for each unit of its duration. It overshoots by a tenth, and ends within a
# thousandth of its target.
DECAY = log(1000)
SWING = DECAY * 4 / 3

_count = checks.whole(0)


@dataclass(slots=True)
class Tween:
    """Numbers on their way from `start` to `end`. With no `curve`, a spring pulls them."""

    start: Numbers
    end: Numbers
    speed: Numbers  # at the start, in units a second
    begins: float
    seconds: float
    curve: Easing | None
    plays: float
    yoyo: bool

    def is_over(self, time: float) -> bool:
        """Return whether it has come to rest."""
        if self.start == self.end and not any(self.speed):
            return True
        return time >= self.begins + (self.seconds and self.seconds * self.plays)

    def rest(self) -> Numbers:
        """Return where it ends."""
        return self.start if self.yoyo and self.plays % 2 == 0 else self.end

    def at(self, time: float) -> Numbers:
        """Return the numbers at a time."""
        if self.is_over(time):
            return self.rest()
        if time <= self.begins:
            return self.start
        play, done = divmod((time - self.begins) / self.seconds, 1)
        if play >= self.plays:  # by rounding, at the very end
            return self.rest()
        start, end = (self.end, self.start) if self.yoyo and play % 2 else (self.start, self.end)
        if self.curve is not None:
            share = self.curve(done)
            return tuple(a + (b - a) * share for a, b in zip(start, end, strict=True))
        fade, angle = exp(-DECAY * done), SWING * done
        left = fade * (cos(angle) + DECAY / SWING * sin(angle))
        coast = 0 if play else fade * sin(angle) / SWING * self.seconds
        rows = zip(start, end, self.speed, strict=True)
        return tuple(b + (a - b) * left + speed * coast for a, b, speed in rows)

    def speed_at(self, time: float) -> Numbers:
        """Return how fast the numbers are changing, in units a second."""
        step = 1e-5
        if self.is_over(time + step) or self.plays > 1:
            return (0,) * len(self.end)
        pairs = zip(self.at(time), self.at(time + step), strict=True)
        return tuple((later - now) / step for now, later in pairs)


def animate(
    ui: Context,
    key: Hashable,
    target: T,
    seconds: float = 0.25,
    easing: EasingName | Literal["spring"] | Easing = "out_cubic",
    start: T | None = None,
    *,
    delay: float = 0,
    repeat: int | bool = 0,
    yoyo: bool = False,
) -> T:
    """Return a value that eases to `target` whenever that changes. Call it every frame.

    The value is a number, a tuple of numbers, a Vector2 or a Color. The first call for a `key`
    begins at `start`, or else at the target. A key that a frame leaves out is forgotten.

    The motion waits for `delay` seconds, and plays `repeat` more times, or with True for ever.
    With `yoyo`, every second play runs backwards. The easing "spring" keeps its speed when the
    target changes.
    """
    tree = ui.root.tree
    assert tree is not None
    time, is_spring = tree.time, easing == "spring"
    tween: Tween | None = tree.tweens.get(key) or tree.last_tweens.get(key)
    curve = None if easing == "spring" else find_easing(easing)
    try:
        end, plays = _numbers(target), inf if repeat is True else 1 + _count(repeat or 0)
        seconds, delay = checks.distance(seconds), checks.distance(delay)
        if tween is None or tween.end != end:
            if tween is None:
                first: Any = target if start is None else start
                begin = _numbers(pygame.Color(first) if isinstance(target, pygame.Color) else first)
            else:
                begin = tween.rest() if tree.reduced_motion else tween.at(time)
            if len(begin) != len(end):
                raise ValueError(f"It starts from {len(begin)} numbers, and needs {len(end)}.")
            speed = tween.speed_at(time) if tween and is_spring and not delay else (0,) * len(end)
            tween = Tween(begin, end, speed, time + delay, seconds, curve, plays, yoyo)
    except (TypeError, ValueError) as error:
        raise ValueError(f"Cannot animate {key!r} to {target!r} in {seconds} s. {error}") from None
    tween.seconds, tween.curve, tween.plays, tween.yoyo = seconds, curve, plays, yoyo
    tree.tweens[key] = tween
    if tree.reduced_motion or tween.is_over(time):
        return copy(target) if tween.rest() == end else _like(target, tween.start)
    tree.wake = True
    return _like(target, tween.at(time))


def animating(ui: Context, key: Hashable) -> bool:
    """Return whether the value that `animate` gives for a key has yet to come to rest."""
    tree = ui.root.tree
    assert tree is not None
    tween = tree.tweens.get(key) or tree.last_tweens.get(key)
    return tween is not None and not (tree.reduced_motion or tween.is_over(tree.time))


def _numbers(value: Any) -> Numbers:
    return tuple(map(checks.number, value if hasattr(value, "__iter__") else [value]))


def _like(model: T, numbers: Numbers) -> T:
    """Return numbers in the form of a model value."""
    kind: Any = type(model)
    if isinstance(model, pygame.Color):
        numbers = tuple(min(max(round(number), 0), 255) for number in numbers)
    elif not hasattr(model, "__iter__"):
        return numbers[0]  # type: ignore[return-value]
    return getattr(kind, "_make", kind)(numbers)  # type: ignore[no-any-return]
