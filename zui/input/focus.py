"""Who has focus, and where it goes when windows and widgets come and go."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zui.input.settings import InputSettings
from zui.input.signals import Device
from zui.input.spatial import focusables, nearest
from zui.layout.state import resting_rect

if TYPE_CHECKING:
    from zui.tree.node import Node
    from zui.tree.tree import Tree


class Spot:
    """Where focus was, in enough detail to find a neighbour once the node is gone."""

    def __init__(self, node: Node) -> None:
        self.lineage, self.rect = tuple(node.lineage()), node.drawn_rect


class Loan:
    """Focus that a field or a scene only borrowed, and where it came from, if anywhere."""

    def __init__(self, origin: Spot | None) -> None:
        self.origin = origin


def _owner(node: Node | None) -> Node | None:
    """Return a node or, if it is in a field's own keyboard or menu, that field."""
    for each in node.lineage() if node is not None else ():
        if each.floating and each.sense.keeps_focus:
            return each.parent
    return node


def _lineage(spot: Spot | None) -> tuple[Node, ...]:
    return () if spot is None else spot.lineage


def _top_level(node: Node) -> Node:
    """Return the root's child that holds a node, or else the root."""
    while node.parent is not None and node.parent.parent is not None:
        node = node.parent
    return node


class FocusManager:
    """Keeps focus on a usable node, inside the modal if there is one."""

    def __init__(self, tree: Tree, settings: InputSettings) -> None:
        self.tree, self.settings = tree, settings
        self.enabled = True  # a screen that is only preloaded takes no focus
        self.device: Device = "mouse"  # what the player used last
        self.visible = False  # keys or a pad are in use, so the ring shows
        self.strayed = False  # the player did not bring focus here, so a field must not edit
        self.node: Node | None = None
        self.typing_lost = False  # the edited field has just gone before the player was done
        self.jumps = 0  # counts the changes that are not a held key's own doing
        self._spot: Spot | None = None
        self._returns: list[tuple[Node, Spot | None]] = []  # a window, and where focus came from
        self._loan: Loan | None = None
        self._unrevealed = False  # the node has yet to be scrolled into view
        self._blocked: Node | None = None  # asked for focus from under a modal

    @property
    def usable(self) -> Node | None:
        """The node that gets keys and pad, or None."""
        return node if (node := self.node) is not None and node.usable else None

    def use(self, device: Device) -> None:
        """Note what the player is using."""
        if device != self.device:
            self.device, self.visible = device, device in ("keyboard", "gamepad")
            self.tree.version += 1
            if self.node is not None:
                self.node.restyle()
                for each in self.node.lineage():  # focus may be in a field's menu
                    each.repaint()

    def request(self, node: Node) -> None:
        """Focus a node for the program, which outranks `autofocus` in the same window."""
        self.enter(node)
        for rival in [each for each in self.tree.wanting_focus if each.window is node.window]:
            del self.tree.wanting_focus[rival]

    def set(
        self, node: Node | None, *, stepping: bool = False, reveal: bool = True, stray: bool = False
    ) -> None:
        """Give focus to exactly this node. After a move by `stepping`, a held key goes on."""
        if not self.enabled:
            return
        was_stray, self.strayed = self.strayed, stray
        before, self.node = self.node, node
        self._spot = None if node is None else Spot(node)
        self._unrevealed = reveal
        self.tree.version += 1
        if node is before:
            if was_stray and not stray and node is not None:
                node.on_focus(True)
            return
        self.jumps += not stepping
        if (owner := _owner(before)) is not _owner(node):
            self._loan = None
            if owner is not None and owner is not before:
                owner.on_focus(False)
        for each in (before, node):
            if each is not None:
                each.focused = each is node
                each.restyle()
                each.repaint()
                each.on_focus(each is node)

    def enter(self, node: Node, stray: bool = False) -> None:
        """Focus a control, or the first in a container, and return when its window goes."""
        controls = [node] if node.can_focus() else list(focusables(node))
        choices = [each for each in controls if each.is_first_choice()] or controls
        target = choices[0] if choices else node.window
        if target is None or not target.usable:
            return
        scope = node.window or _top_level(node)
        if self.node is None or self.node.window is not scope.window or not scope.holds(self.node):
            self._returns = [entry for entry in self._returns if entry[0] is not scope]
            self._returns.append((scope, self._spot))
        borrows = self.node is None and node.sense.focus_on_click and node.window is None
        self.set(target, stray=stray or (self.typing_lost and target is not node))
        if borrows:  # a chat line that the game opened gives the keys back
            self._loan = Loan(None)

    def give_back(self) -> None:
        """Return focus that was only borrowed, unless that would leave a pad with none."""
        if (loan := self._loan) is not None and (loan.origin or self.device != "gamepad"):
            self._go_back(loan.origin)

    def pressed(self, node: Node | None) -> None:
        """Move focus as a pointer press on `node`, or on the game, asks."""
        if node is not None and any(each.sense.keeps_focus for each in node.lineage()):
            return
        current, loan = self.node, self._loan
        target = node if node is not None and node.usable and node.can_focus() else None
        if target is not None and target.sense.focus_on_click:
            if target is not current or self.strayed:
                at_home = current is not None and current.window is target.window
                if loan is None and not at_home:
                    loan = Loan(self._spot)
                self.set(target, reveal=False)
                self._loan = loan
        elif current is None:
            return
        elif loan is not None:
            self._go_back(loan.origin)
        elif target is not None and target.window is current.window:
            self.set(target, reveal=False)
        elif current.sense.focus_on_click:
            inside = node is not None and node.window is current.window
            self.set(current.window if inside or self.tree.modal else None)

    def settle(self) -> None:
        """After a layout, repair focus, honour `autofocus`, and scroll to what has focus."""
        tree, before = self.tree, self.node
        if lost := before is not None and not (before.shown and before.active):
            was_typing = any(each.sense.focus_on_click for each in _lineage(self._spot)[:1])
            self._go_back(self._unwound(self._spot), was_typing)
        if self._returns:
            self._returns = [(to, self._unwound(spot)) for to, spot in self._returns if to.shown]
        if tree.wanting_focus:
            self._autofocus()
        if self._blocked is not None and tree.modal is None:
            blocked, self._blocked = self._blocked, None
            if self.node is None and blocked.usable:
                self.enter(blocked)
        node = self.node
        if node is None or not node.usable:
            scope = tree.modal or (self.tree.root if self.settings.keep_focus else None)
            if scope is not None:
                self.enter(scope, stray=lost and (node is None or self.strayed))
        elif node.is_window and self.visible:
            self.set(next(focusables(node), node))
        if (node := self.node) is not None:
            if self._unrevealed:
                self.reveal()
            self._spot = Spot(node)
        self.typing_lost = False

    def reveal(self) -> None:
        """Scroll the focused node into view."""
        self._unrevealed = False
        if (node := self.node) is None:
            return
        for each in node.lineage():
            if each is not node:
                each.on_reveal(resting_rect(node, each))
            if each.floating:
                break

    def _autofocus(self) -> None:
        tree = self.tree
        wanting = [node for node in tree.wanting_focus if node.shown]
        tree.wanting_focus.clear()
        for node in wanting:
            # A control that asks for focus wins over the window round it.
            if any(other is not node and node.holds(other) for other in wanting):
                continue
            if node.usable and (self.strayed or not node.holds(self.node)):
                self.enter(node)
            elif node.active and not node.usable:
                self._blocked = node

    def _unwound(self, spot: Spot | None) -> Spot | None:
        """Return a spot or, if its window has gone, where focus came to that window from."""
        for scope, origin in reversed(self._returns):
            if spot is not None and scope in spot.lineage and not scope.shown:
                spot = origin
        return spot

    def _go_back(self, spot: Spot | None, stray: bool = False) -> None:
        node = None if spot is None else self._nearest_to(spot)
        self.set(node, stray=stray or node not in _lineage(spot)[:1])

    def _nearest_to(self, spot: Spot) -> Node | None:
        """Return the node at a spot, else its nearest neighbour, else one in the front window."""
        for node in spot.lineage:
            target = None
            if node.shown and node.active and node.tree is self.tree:
                target = node if node is spot.lineage[0] else nearest(node, spot.rect)
                if target is None and node.is_window:
                    target = node
            elif node.is_window:
                windows = [each for each in self.tree.root.walk() if each.is_window and each.usable]
                front = max(windows, key=lambda window: window.layout_state.raised, default=None)
                target = front and next(focusables(front), None)
            if target is not None:
                return target
        return None
