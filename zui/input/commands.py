"""What the UI's own actions do, once the focused node has had its say."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from zui.core.node import Node
from zui.input.gestures import ask_for_context
from zui.input.spatial import DIRECTIONS, focusables, neighbour

if TYPE_CHECKING:
    from zui.context import Context

STICK_SCROLLS = {
    "scroll_up": (0, 1),
    "scroll_down": (0, -1),
    "scroll_left": (-1, 0),
    "scroll_right": (1, 0),
}
STICK_NOTCHES = 18  # a second, at full push
WINDOW_WIDE = frozenset(("previous_tab", "next_tab", "page_up", "page_down"))


def perform(ui: Context, action: str) -> bool:
    """Offer an action to the focused node and its ancestors, then do what it does by default."""
    if (node := ui.focused) is None:
        return False
    for each in node.lineage():
        if each.on_action(action):
            if action == "back":
                each.play("back")
            return True
        if each.floating:
            break
    if action in DIRECTIONS:
        inward = node.is_window and next(focusables(node), None)
        _step(ui, inward or neighbour(node, action))
    elif action in ("next", "previous"):
        stops = [each for each in focusables(_trap(node)) if each is node or each.is_tab_stop()]
        _step(ui, _after(stops, node, -1 if action == "previous" else 1))
    elif action == "next_window":
        return _next_window(ui, node)
    elif action in ("pick_up", "confirm"):
        return ui.drag.pick_up_at(node)
    elif action == "context":
        return ask_for_context(node, None)
    else:
        return action in WINDOW_WIDE and any(
            each.usable and each.on_window_action(action)
            for each in (node.window or ui.root).walk()
        )
    return True


def scroll_by_stick(ui: Context, action: str, seconds: float) -> bool:
    """Scroll round the focused node, else in its window. Return whether anything there scrolls."""
    if (node := ui.focused) is None:
        return False
    x, y = (way * STICK_NOTCHES * seconds for way in STICK_SCROLLS[action])
    scope = node.window or ui.root
    nearby = [each for each in node.lineage() if scope.holds(each) and each.shift is not None]
    areas = nearby or [each for each in scope.walk() if each.shift is not None and each.usable]
    any(area.on_wheel(x, y) for area in (*areas, scope))
    return bool(areas) or getattr(scope, "too_tall", False)


def find_shortcut(ui: Context, input: str, mod: int) -> Node | None:
    """Return the usable button with this shortcut: the focused window's, else the frontmost."""
    focused = ui.focused
    buttons: list[Any] = list(ui.tree.shortcuts)
    matches: list[Node] = [
        button
        for button in buttons
        if button.usable
        and not (
            focused is not None and _trap(focused).floating and not _trap(focused).holds(button)
        )
        and any(each.matches(ui.actions.bindings, input, mod) for each in button.shortcut)
    ]

    def priority(button: Node) -> tuple[bool, int]:
        window = button.window
        return focused is not None and window is focused.window, window._stamp if window else 0

    return max(matches, key=priority, default=None)


def _trap(node: Node) -> Node:
    """Return the popup or modal that holds a node, else the root."""
    return next(each for each in node.lineage() if each.floating or each.parent is None)


def _step(ui: Context, target: Node | None) -> None:
    if target is not None and target is not ui.focused:
        ui.focuser.set(target, stepping=True)
        ui.focuser.reveal()
        target.raise_window()
        target.play("hover")


def _after(nodes: list[Node], node: Node | None, step: int) -> Node | None:
    if node in nodes:
        return nodes[(nodes.index(node) + step) % len(nodes)]
    return nodes[min(step, 0)] if nodes else None


def _next_window(ui: Context, node: Node) -> bool:
    """Move among windows and scenes. A run of controls beside a scene is a stop of its own."""
    stops: dict[object, Node] = {}
    last_scene: dict[Node | None, Node] = {}
    here: object = node.window, None
    for each in focusables(_trap(node)):
        if each.any_button:
            last_scene[each.window] = each
        stop = each if each.any_button else (each.window, last_scene.get(each.window))
        here = stop if each is node else here
        if stop not in stops or (each.first_choice and not stops[stop].first_choice):
            stops[stop] = each
    _step(ui, _after(list(stops.values()), stops.get(here), 1))
    return True
