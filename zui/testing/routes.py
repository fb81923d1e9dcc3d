"""How a player with one device gets to a widget, and then works it."""

from __future__ import annotations

from collections import Counter
from functools import partial
from math import copysign
from typing import TYPE_CHECKING

from pygame import Rect

from zui.base import platform
from zui.controls.fields.field import Field
from zui.controls.pan_zoom import PanZoom
from zui.controls.slider import Slider
from zui.input.drag_and_drop import LIFT_SECONDS
from zui.input.spatial import focusables
from zui.text import hangul
from zui.tree.node import Node

if TYPE_CHECKING:
    from zui.testing.driver import Driver, Target

MOST_STEPS = 400
POINTERS = ("mouse", "touch")
_SPECIAL = {" ": "space", "\n": "enter"}


def _strike(driver: Driver, device: str, key: str, button: str) -> None:
    """Press a key or a pad's button, whichever the device has."""
    if device == "keyboard":
        driver.key(key)
    else:
        driver.pad(button)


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
        if move == "window":
            _strike(driver, device, "f6", "back")
        else:
            _strike(driver, device, "tab" if here.sense.keys else move, f"dp{move}")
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


def activate(driver: Driver, node: Node, device: str) -> None:
    """Click, tap or confirm a node that has been reached."""
    if device in POINTERS:
        (driver.click if device == "mouse" else driver.tap)(node)
    else:
        _strike(driver, device, "return", "a")


def carry(driver: Driver, node: Node, to: Target, device: str) -> None:
    """Take the payload of a node that has been reached to a target."""
    if device == "mouse":
        driver.drag(node, to)
    elif device == "touch":
        driver.swipe(node, to=to, rest=LIFT_SECONDS + 0.05)
    else:
        _strike(driver, device, "x", "x")
        driver.activate(to, device)


def slide(driver: Driver, slider: Node, value: float, device: str) -> None:
    """Drag a slider's handle to a value, or step it there."""
    assert isinstance(slider, Slider), f"{slider!r} is not a slider."
    if device in POINTERS:
        start, end = (slider.to_screen(slider.point_at(each)) for each in (slider.value, value))
        (driver.drag if device == "mouse" else driver.swipe)(start, to=end)
        return
    sign, before = 1 if value > slider.value else -1, None
    way = (("left", "right"), ("down", "up"))[slider.vertical][sign > 0]
    while slider.value != before and (value - slider.value) * sign > 0:
        before = slider.value
        _strike(driver, device, way, f"dp{way}")


def enter(driver: Driver, field: Node, text: str, device: str) -> None:
    """Replace a field's text, and submit it."""
    assert isinstance(field, Field), f"{field!r} is not a text field."
    if field.screen_keyboard is None or device == "keyboard":
        driver.reach(field, device)
    if device == "keyboard":
        _type_on_keys(driver, field, text)
    else:
        _type_on_screen(driver, field, text, device)


def _type_on_keys(driver: Driver, field: Field, text: str) -> None:
    command = platform.command_modifier()
    if not field.editing:
        driver.key("return")
    driver.key(f"{command}+a", "backspace")
    for index, line in enumerate(text.split("\n")):
        if index:
            driver.key("return")
        driver.type(line)
    driver.key(f"{command}+return" if field.multiline else "return")


def _type_on_screen(driver: Driver, field: Field, text: str, device: str) -> None:
    if field.screen_keyboard is None:
        driver.activate(field, device)
    if field.screen_keyboard is None and device == "mouse":
        x, y, width, height = field.keyboard_button
        driver.click(field.to_screen((x + width / 2, y + height / 2)))
    assert field.screen_keyboard is not None, f"{field!r} opened no on-screen keyboard."
    for _ in field.editor.text[field.editor.caret :]:
        _press(driver, field, "right", device)
    for _ in field.editor.text:
        _press(driver, field, "backspace", device)
    for letter in hangul.letters(text):
        _press(driver, field, _SPECIAL.get(letter, letter), device)
    _press(driver, field, "done", device)


def _press(driver: Driver, field: Field, name: str, device: str) -> None:
    """Press the key with this special name or this letter, turning pages and shifting for it."""
    keyboard = field.screen_keyboard
    assert keyboard is not None
    for _ in field.keyboard:
        keys = [key for row in keyboard.rows for key in row]
        special = {key.face.special: key for key in keys}
        if (key := next((key for key in keys if name in key.face), None)) is not None:
            if not key.face.special and (name != key.face.plain) != keyboard.shifted:
                driver.activate(special["shift"], device)
            driver.activate(key, device)
            return
        if "next" in special:
            driver.activate(special["next"], device)
    raise AssertionError(f"The keyboard of {field!r} has no {name!r}. Give it a layout that has.")
