"""What the inspector shows, as pairs of a name and a value."""

from collections.abc import Iterable, Iterator
from typing import Any

from zui.base.geometry import Point
from zui.input.router import Router
from zui.tools.voice import describe
from zui.tree.node import Node

Facts = Iterator[tuple[str, str]]

_LENGTHS = ("padding", "radius", "width", "inset")  # these have four numbers, as a colour has


def title(node: Node | None) -> str:
    """Return a node's class, caption and key."""
    if node is None:
        return "nothing"
    caption = " ".join(str(node.caption).replace("\x01", "")[:40].split())
    words = [type(node).__name__.lstrip("_"), caption and f"“{caption}”"]
    words += "" if node.key is None else f"#{node.key}", "" if node.shown else "(hidden)"
    return " ".join(filter(None, words))


def node_at(node: Node, pos: Point) -> Node | None:
    """Return the frontmost, innermost node at a point, whether or not it takes input."""
    inside = node.drawn_rect.collidepoint(pos)
    for child in reversed(node.layout_state.order) if inside or not node.clips else ():
        if child.shown and (found := node_at(child, pos)) is not None:
            return found
    return node if inside and node.layout_state.host is not None else None


def of_node(node: Node) -> Facts:
    """Say what and where a node is."""
    yield "Class", title(node)
    yield "Rectangle", _numbers(node.rect)
    yield "Padding", _numbers(node.insets)
    yield "Size", _numbers(node.size)
    for name in ("pos", "align", "anchor"):
        if (value := getattr(node, name)) is not None:
            yield name.capitalize(), value if isinstance(value, str) else _numbers(value)
    yield "Made by", "retained code" if not node.immediate else "an immediate call"
    yield "Spoken", str(describe(node))


def of_style(node: Node) -> Facts:
    """List what the theme gives a node in its present state."""
    yield "Role", node.role
    yield "State", ", ".join(node.state()) or "normal"
    if node.style is not None:
        yield "Style", str(node.style)
    for name, value in node.appearance.properties().items():
        if isinstance(value, tuple) and name != "font":
            is_color = len(value) == 4 and not name.endswith(_LENGTHS)
            yield name, _color(value) if is_color else _numbers(value)
        elif isinstance(value, int | float | str):
            yield name, _numbers([value])


def of_input(router: Router) -> Facts:
    """Say who owns focus and each gesture."""
    yield "Device", router.focus.device
    yield "Focus", title(router.focus.usable)
    yield "Hover", title(router.tree.hovered)
    yield "Modal", title(router.tree.modal)
    for number, press in enumerate(router.pointers.presses.values(), 1):
        pointer = f"Finger {number}" if press.touch else f"Button {press.button}"
        yield pointer, f"{'drags' if press.dragging else 'presses'} {title(press.node)}"
    if router.pointers.games:
        yield "Game", f"owns {len(router.pointers.games)} of the gestures"
    if (hold := router.seats.latest.hold) is not None:
        yield "Held", hold.source[0]


def _numbers(values: Iterable[Any]) -> str:
    return ", ".join(f"{each:g}" if isinstance(each, float) else str(each) for each in values)


def _color(rgba: tuple[Any, ...]) -> str:
    if not all(type(each) is int and 0 <= each <= 255 for each in rgba):
        return _numbers(rgba)
    return "#" + bytes(rgba).hex().removesuffix("ff") if rgba[3] else "none"
