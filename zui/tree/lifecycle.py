"""How a node joins a tree, inherits from its parent, shows, hides and leaves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zui.layout import state as layout

if TYPE_CHECKING:
    from zui.tree.node import Node

DEEPEST = 100  # levels of nesting


def adopt(parent: Node, child: Node) -> None:
    """Make one node the parent of another. The caller lists it among the children."""
    if child is parent or (child.children and child.holds(parent)):
        raise ValueError(f"{child!r} cannot hold itself. Add it to a node outside it.")
    if child.parent is not None:
        child.destroy()
    child.parent = parent
    try:
        inherit(child)
    except Exception:
        orphan(child)
        raise
    if parent.layout_state.is_sorted and not child.floating:  # which the screen lays out
        parent.reorder()


def orphan(node: Node) -> None:
    """Take a node, which its parent no longer lists, out of the tree with all that it holds."""
    if (tree := node.tree) is not None:
        if (host := node.layout_state.host) is not None and host.tree is tree:
            tree.reordered[host] = None  # even if it comes back to the same place
        left: set[Node] = set()
        _leave(node, left)
        tree.forget(left)
    node.parent = None
    layout.host_in(node, None, 0)


def inherit(node: Node, source: Node | None = None) -> None:
    """Take over from the parent its tree, theme, visibility and enabling, and pass them on."""
    state = node.layout_state
    source = source or node.parent or state.host  # the root has a host but no parent
    assert source is not None
    if (level := source.layout_state.level + 1) > DEEPEST:
        raise ValueError(f"Widgets nest at most {DEEPEST} deep. Use fewer containers.")
    if (tree := source.tree) is None:
        layout.host_in(node, None, level)
        for child in node.children:
            inherit(child)
        return
    theme, sheet = node.theme, source.stylesheet
    node.stylesheet = sheet = sheet if theme is None else sheet.derive(theme)
    node.shown = node.visible and source.shown and not source.hides(node)
    node.active = node.enabled and (source.active or not node.dims_with_parent)
    if joining := node.tree is None:
        node.appearance = sheet.style(node.role, node.style, node.state(), node.look)
        node.tree = tree
        layout.host_in(node, tree.screen if node.floating else source, level)
        if node.is_window or node.floating:
            _appear(node)
    else:
        if not (node.shown and node.active):
            tree.interactions.cancel(node)
        tree.version += 1
        node.retheme()
    for child in node.children and node.children.copy():
        inherit(child)
    if joining:
        if node.tooltip is not None:
            note_tooltip(node)
        if node.cursor is not None or (node.appearance.cursor and not node.sense.pointer):
            tree.has_cursors = True
        if node.autofocus or node.menu:
            ask_for_focus(node)
        node.attached()


def show(node: Node) -> None:
    """Catch up with a node that has been shown or hidden."""
    inherit(node)
    restack(node)
    for each in node.walk():
        if each.shown:
            _appear(each)
            ask_for_focus(each)
            each.keep_ticking()
            each.keep_watching()
        if each.floating:
            restack(each)


def move_under(parent: Node, node: Node) -> None:
    """Give a node another parent at the same level, without its leaving the tree."""
    assert node.tree is not None
    node.parent = parent
    layout.host_in(node, node.tree.screen if node.floating else parent, node.layout_state.level)
    inherit(node)
    recompose(node)
    parent.reorder()


def restack(node: Node) -> None:
    """Have a node's siblings sorted again."""
    if (host := node.layout_state.host) is not None:
        host.reorder()


def raise_windows(node: Node) -> None:
    """Bring the windows that hold a node in front of their siblings of equal depth."""
    for each in node.lineage():
        state, tree = each.layout_state, each.tree
        if each.is_window and not each.floating and tree and state.raised != tree.stamps:
            state.raised = tree.stamp()
            restack(each)


def ask_for_focus(node: Node) -> None:
    """Have a node with `autofocus`, or a menu, take focus at the end of this frame."""
    if (node.autofocus or node.menu is True) and node.shown and node.tree is not None:
        node.tree.wanting_focus[node] = None
        node.tree.has_menus |= node.menu is True


def change_player(node: Node) -> None:
    """End all input in a container that has passed to another player, and offer them its focus."""
    if (tree := node.tree) is None:  # a question, which has gone with its button's input
        return
    for each in list(node.walk()):
        each.cancel_input()
        ask_for_focus(each)
    tree.screen.reorder()
    tree.version += 1


def recompose(node: Node) -> None:
    """Have a node and all that it holds put on the screen anew, with no change of layout."""
    assert node.tree is not None
    node.tree.moved[node] = None


def note_tooltip(node: Node) -> None:
    """Have the tree look out for tooltips, which it does not while there are none."""
    assert node.tree is not None
    node.tree.has_tooltips = True


def note_cursor(node: Node) -> None:
    """Have the cursor chosen anew, and looked for on nodes that take no input too."""
    assert node.tree is not None
    node.tree.has_cursors = True
    node.tree.version += 1


def _appear(node: Node) -> None:
    tree, state = node.tree, node.layout_state
    assert tree is not None
    tree.typing.pop(node, None)
    if node.is_window or node.floating:
        state.raised = state.opened = tree.stamp()
    if node.floating:
        tree.floating[node] = None
        if node.shown:
            tree.screen.reorder()


def _leave(node: Node, left: set[Node]) -> None:
    if (tree := node.tree) is None:
        return
    node.detached()
    if node in tree.interactions:
        node.shown = False
        tree.interactions.cancel(node)
    left.add(node)
    node.tree = node.paint_state = None
    node.shown = node.held = False
    layout.release(node)
    for child in node.children and node.children.copy():
        _leave(child, left)
