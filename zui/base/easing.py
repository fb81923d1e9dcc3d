"""Easing curves by name."""

from collections.abc import Callable
from functools import partial
from math import cos, pi, sin, sqrt, tau
from typing import Literal, get_args

from zui.base.spelling import checked

Easing = Callable[[float], float]
EasingName = Literal[
    "linear",
    "in_sine", "out_sine", "in_out_sine", "in_quad", "out_quad", "in_out_quad",
    "in_cubic", "out_cubic", "in_out_cubic", "in_quart", "out_quart", "in_out_quart",
    "in_quint", "out_quint", "in_out_quint", "in_expo", "out_expo", "in_out_expo",
    "in_circ", "out_circ", "in_out_circ", "in_back", "out_back", "in_out_back",
    "in_elastic", "out_elastic", "in_out_elastic", "in_bounce", "out_bounce", "in_out_bounce",
]  # fmt: skip

OVERSHOOT = 1.70158  # takes a "back" curve 10% past its end
PERIOD = 0.3  # of an "elastic" curve's swing


def _back(time: float, overshoot: float = OVERSHOOT) -> float:
    return time * time * ((overshoot + 1) * time - overshoot)


def _elastic(time: float, period: float = PERIOD) -> float:
    return 2 ** (10 * time - 10) * sin((time - 1) * tau / period + pi / 2)


def _bounce(time: float) -> float:
    """Four parabolas, each half as wide as the next. The last ends at its peak."""
    arcs = (2.625, 1 / 64), (2.25, 1 / 16), (1.5, 1 / 4), (0, 1)
    return max(height - (2.75 * (1 - time) - peak) ** 2 for peak, height in arcs)


_EASE_IN: dict[str, Easing] = {
    "sine": lambda time: 1 - cos(time * pi / 2),
    "quad": lambda time: time**2,
    "cubic": lambda time: time**3,
    "quart": lambda time: time**4,
    "quint": lambda time: time**5,
    "expo": lambda time: 2 ** (10 * time - 10),
    "circ": lambda time: 1 - sqrt(1 - time * time),
    "back": _back,
    "elastic": _elastic,
    "bounce": _bounce,
}
# The usual in-out forms of these two swing further and slower, as they have half the time.
_FIRST_HALF = _EASE_IN | {
    "back": partial(_back, overshoot=OVERSHOOT * 1.525),
    "elastic": partial(_elastic, period=PERIOD * 1.5),
}


def _eased(way: str, name: str) -> Easing:
    curve = (_FIRST_HALF if way == "in_out" else _EASE_IN)[name]

    def ease(time: float) -> float:
        if not 0 < time < 1:
            return float(time >= 1)
        if way == "in_out":
            return curve(2 * time) / 2 if time < 0.5 else 1 - curve(2 - 2 * time) / 2
        return curve(time) if way == "in" else 1 - curve(1 - time)

    return ease


EASINGS: dict[EasingName, Easing] = {
    name: _eased(*name.rsplit("_", 1)) if "_" in name else lambda time: time
    for name in get_args(EasingName)
}
"""The easing functions by name, such as "out_cubic"."""


def easing(curve: EasingName | Easing) -> Easing:
    """Return the curve with a name such as "out_quad", or a function of your own as it is."""
    return curve if callable(curve) else EASINGS[checked("easing", curve, EASINGS)]
