"""Easing curves by name."""

from collections.abc import Callable

import pytweening

from zui.core.spelling import hint

Easing = Callable[[float], float]

_WAYS = {"in": "In", "out": "Out", "in_out": "InOut"}
_CURVES = ("sine", "quad", "cubic", "quart", "quint", "expo", "circ", "back", "elastic", "bounce")

EASINGS: dict[str, Easing] = {"linear": pytweening.linear} | {
    f"{way}_{curve}": getattr(pytweening, f"ease{title}{curve.title()}")
    for curve in _CURVES
    for way, title in _WAYS.items()
}


def easing(curve: str | Easing) -> Easing:
    """Return the curve with a name such as "out_quad", or a function of your own as it is."""
    if callable(curve):
        return curve
    if curve not in EASINGS:
        raise ValueError(f"Unknown easing {curve!r}. {hint(curve, EASINGS)}")
    return EASINGS[curve]
