"""Easing curves by name."""

from collections.abc import Callable

import pytweening

from zui.base.spelling import hint

Easing = Callable[[float], float]

_WAYS = {"in": "In", "out": "Out", "in_out": "InOut"}
_CURVES = ("sine", "quad", "cubic", "quart", "quint", "expo", "circ", "back", "elastic", "bounce")


def _pinned(curve: Easing) -> Easing:
    # The library's bounces miss 0 and 1 by up to 0.6%, which would leave things just short.
    return lambda time: curve(time) if 0 < time < 1 else float(time >= 1)


EASINGS: dict[str, Easing] = {"linear": pytweening.linear} | {
    f"{way}_{curve}": _pinned(getattr(pytweening, f"ease{title}{curve.title()}"))
    for curve in _CURVES
    for way, title in _WAYS.items()
}
"""The easing functions by name, such as "out_cubic"."""


def easing(curve: str | Easing) -> Easing:
    """Return the curve with a name such as "out_quad", or a function of your own as it is."""
    if callable(curve):
        return curve
    if curve not in EASINGS:
        raise ValueError(f"Unknown easing {curve!r}. {hint(curve, EASINGS)}")
    return EASINGS[curve]
