"""How a player with one device gets to a widget."""

from __future__ import annotations

from collections import Counter
from functools import partial
from math import copysign
from typing import TYPE_CHECKING

from pygame import Rect

from zui.controls.pan_zoom import PanZoom
from zui.controls.slider import Slider
from zui.input.spatial import focusables
from zui.tree.node import Node

if TYPE_CHECKING:
    from zui.testing.driver import Driver

MOST_STEPS = 400


def scroll_to(driver: Driver, node: Node, device: str) -> None:
    """Wheel, drag or swipe until the node's middle shows."""
    for area in reversed([each for each in node.lineage() if each.shift is not None]):
        for _ in range(MOST_STEPS if area is not node and not _floats_free(node, area) else 0):
            view, before = area.rect.clip(driver.ui.root.rect), area.shift
            across, down = (_way(view, node.rect.center, axis) for axis in (0, 1))
            if isinstance(area, PanZoom) or device == "touch":
                drag = driver.drag if device == "mouse" else partial(driver.swipe, fling=False)
                if across or down:
                    drag(view.center, by=(-across, -down))
            elif down:
                driver.wheel(view.center, -1 if down > 0 else 1)
            elif across:
                driver.wheel(view.center, 0, 1 if across > 0 else -1)
            if area.shift == before:
                break


def _way(view: Rect, point: tuple[int, int], axis: int) -> float:
    """Return how far one swipe should scroll along an axis to bring a point into view."""
    offset, length = point[axis] - view.center[axis], view.size[axis]
    if -length / 2 + 6 <= offset < length / 2 - 6:
        return 0
    return copysign(max(min(abs(offset), length * 0.4), 16), offset)


def walk_to(driver: Driver, node: Node, device: str) -> None:
    """Press arrows or the d-pad, and F6 or Select, until the node has focus."""
    tried = Counter[tuple[Node, str]]()
    if not node.can_focus():
        holder = next((each for each in node.lineage() if each.can_focus()), node)
        node = next(focusables(node), holder)
    for _ in range(MOST_STEPS):
        if (here := driver.focused(device)) is node:
            return
        if here is None:
            raise AssertionError(
                f"Nothing has focus, so the {device} cannot reach {node!r}. Give its window "
                "autofocus=True."
            )
        move = min(_moves(here, node), key=lambda move: tried[here, move])
        before = here.drawn_rect
        if device == "gamepad":
            driver.pad("back" if move == "window" else f"dp{move}")
        else:
            driver.key({"window": "f6"}.get(move, "tab" if here.sense.keys else move))
        has_left = driver.focused(device) is not here
        tried[here, move] += has_left or here.drawn_rect == before  # scrolling is progress
    end = driver.focused(device)
    raise AssertionError(f"The {device} did not reach {node!r}; focus ended on {end!r}.")


def _moves(here: Node, goal: Node) -> list[str]:
    """Return the moves from a node, the most promising first."""
    if here.sense.all_buttons:
        return ["window"]
    rect, other = here.drawn_rect, goal.drawn_rect
    gaps = {"down": other.top - rect.bottom, "up": rect.top - other.bottom}
    if not here.sense.adjusts:
        gaps |= {"right": other.left - rect.right, "left": rect.left - other.right}
    if isinstance(here, Slider) and here.vertical:
        gaps = {"right": max(gaps["right"], gaps["down"]), "left": max(gaps["left"], gaps["up"])}
    moves = sorted(gaps, key=lambda way: (gaps[way] < 0, way in ("left", "right"), -gaps[way]))
    return [*moves, "window"] if here.window is goal.window else ["window", *moves]


def _floats_free(node: Node, area: Node) -> bool:
    return any(each.floating and area.holds(each) for each in node.lineage())
