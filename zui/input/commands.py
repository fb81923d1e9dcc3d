"""What the UI's own actions do, when the focused node has no use for them."""

from collections.abc import Iterator
from typing import Any

from zui.input.bindings import Bindings
from zui.input.drag_and_drop import DragAndDrop
from zui.input.focus import FocusManager
from zui.input.gestures import ask_for_context
from zui.input.spatial import DIRECTIONS, destination, focusables, up_to_popup
from zui.tree.node import Node

STICK_SCROLLS = {
    "scroll_up": (0, 1),
    "scroll_down": (0, -1),
    "scroll_left": (-1, 0),
    "scroll_right": (1, 0),
}
STICK_NOTCHES = 18  # a second, at full push
WINDOW_WIDE = frozenset(("previous_tab", "next_tab", "page_up", "page_down", "context"))


def perform(focus: FocusManager, drag: DragAndDrop, action: str) -> bool:
    """Offer an action to the focused node and its ancestors, then do what it does by default."""
    if (node := focus.active.usable) is None:
        return False
    if action == "confirm" and not node.active:  # a disabled line of a menu
        node.play("back")
        return True
    for each in up_to_popup(node):
        if each.active and each.on_action(action):
            if action == "back":
                each.play("back")
            return True
    if action in DIRECTIONS:
        inward = next(_within_reach(focus, node), None) if node.is_window else None
        _step(focus, inward or destination(node, action, focus.reaches))
    elif action in ("next", "previous"):
        controls = _within_reach(focus, _outermost(node))
        stops = [each for each in controls if each is node or each.is_tab_stop()]
        _step(focus, _after(stops, node, -1 if action == "previous" else 1))
    elif action == "next_window":
        _step(focus, _next_stop(focus, node))
    elif action in ("pick_up", "confirm"):
        return node.active and drag.pick_up_at(node)
    elif action == "context" and node.active and ask_for_context(node, None):
        return True
    elif action in WINDOW_WIDE:
        others = filter(focus.reaches, (node.window or focus.tree.root).walk())
        return any(each.usable and each.on_window_action(action) for each in others)
    else:
        return False
    return True


def scroll_by_stick(focus: FocusManager, action: str, seconds: float) -> bool:
    """Scroll round the focused node, else in its window. Return whether anything there scrolls."""
    if (node := focus.active.usable) is None:
        return False
    x, y = (way * STICK_NOTCHES * seconds for way in STICK_SCROLLS[action])
    scope = node.window or focus.tree.root
    nearby = [each for each in node.lineage() if scope.holds(each) and each.shift is not None]
    others = (each for each in scope.walk() if each.shift is not None and each.usable)
    areas = nearby or list(filter(focus.reaches, others))
    for area in (*areas, scope):
        if area.on_stick(x, y):
            break
    return bool(areas) or scope.height * scope.layout_state.zoom > focus.tree.root.height


def find_shortcut(focus: FocusManager, bindings: Bindings, input: str, mod: int) -> Node | None:
    """Return the usable button with this shortcut: the focused window's, else the frontmost."""
    focused = focus.active.usable
    scope = focus.tree.root if focused is None else _outermost(focused)
    buttons: list[Any] = list(focus.tree.shortcuts)
    matches: list[Node] = [
        button
        for button in buttons
        if button.usable
        and focus.reaches(button)
        and (scope.holds(button) or not scope.floating)
        and any(each.matches(bindings, input, mod) for each in button.shortcut)
    ]

    def priority(button: Node) -> tuple[bool, int]:
        window = button.window
        return (
            focused is not None and window is focused.window,
            window.layout_state.raised if window else 0,
        )

    return max(matches, key=priority, default=None)


def _within_reach(focus: FocusManager, scope: Node) -> Iterator[Node]:
    return filter(focus.reaches, focusables(scope))


def _outermost(node: Node) -> Node:
    """Return the popup or modal that holds a node, else the root."""
    return [*up_to_popup(node)][-1]


def _step(focus: FocusManager, target: Node | None) -> None:
    if target is not None and target is not focus.active.usable:
        focus.step_to(target)
        target.raise_window()
        target.play("hover")


def _after(nodes: list[Node], node: Node | None, step: int) -> Node | None:
    """Return the next or the previous node, wrapping round, or an end if `node` is unlisted."""
    if node in nodes:
        return nodes[(nodes.index(node) + step) % len(nodes)]
    if not nodes:
        return None
    return nodes[0] if step > 0 else nodes[-1]


def _next_stop(focus: FocusManager, node: Node) -> Node | None:
    """Return where "next_window" leads. A run of controls beside a scene is a stop of its own."""
    entries: dict[object, Node] = {}  # for each stop, the node at which focus enters it
    last_scene: dict[Node | None, Node] = {}  # by window
    here: object = node.window, None
    for each in _within_reach(focus, _outermost(node)):
        stop: object
        if each.sense.all_buttons:  # a scene
            stop = last_scene[each.window] = each
        else:
            stop = each.window, last_scene.get(each.window)
        if each is node:
            here = stop
        if stop not in entries or (each.is_first_choice() and not entries[stop].is_first_choice()):
            entries[stop] = each
    return _after(list(entries.values()), entries.get(here), 1)
