"""Who has focus, and where it goes when windows and widgets come and go."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from zui.input.settings import InputSettings
from zui.input.signals import Device
from zui.input.spatial import Spot, focusables, is_open_to_focus, menu_of, up_to_popup
from zui.layout.state import resting_rect

if TYPE_CHECKING:
    from zui.theme import Style
    from zui.tree.node import Node
    from zui.tree.tree import Tree


class Loan(NamedTuple):
    """Focus that a field or a scene only borrowed, and where it came from, if anywhere."""

    origin: Spot | None


def _owner(node: Node | None) -> Node | None:
    """Return a node or, if it is in a field's own keyboard or menu, that field."""
    for each in node.lineage() if node is not None else ():
        if each.floating and each.sense.keeps_focus:
            return each.parent
    return node


def _top_level(node: Node) -> Node:
    """Return the root's child that holds a node, or else the root."""
    while node.parent is not None and node.parent.parent is not None:
        node = node.parent
    return node


class FocusManager:
    """Keeps focus on a usable node, inside the modal if there is one.

    This is the focus of a single player, or the one that several players share.
    """

    player: int | None = None

    def __init__(self, tree: Tree, settings: InputSettings) -> None:
        self.tree, self.settings = tree, settings
        self.enabled = True  # a screen that is only preloaded takes no focus
        self.device: Device = "mouse"  # what the player used last
        self.visible = False  # keys or a pad are in use
        self.shows = True  # the ring shows: with keys, in a menu, or until a pointer is used
        self.personal: list[FocusManager] = []  # each player's own, which give way to this one
        self.strayed = False  # the player did not bring focus here, so a field must not edit
        self.node: Node | None = None
        self.is_typing = False  # a field has the caret, and no press has asked for anything else
        self.typing_lost = False  # the edited field has just gone before the player was done
        self.jumps = 0  # counts the moves that no key made; each ends a held key's repeats
        self._pointed = False  # the mouse or a finger has been used since the last key
        self._spot: Spot | None = None
        self._returns: list[tuple[Node, Spot | None]] = []  # a window, and where focus came from
        self._loan: Loan | None = None
        self._unrevealed = False  # the node has yet to be scrolled into view
        self._blocked: Node | None = None  # asked for focus from under a modal

    @property
    def usable(self) -> Node | None:
        """The node that gets keys and pad, or None. In a menu it may be disabled."""
        if (node := self.node) is None or node.usable:
            return node
        return node if self._can_stay(node) and not self.tree.covers(node) else None

    @property
    def active(self) -> FocusManager:
        """The focus that this one's player steers now."""
        return self

    @property
    def modal(self) -> Node | None:
        """The frontmost modal of this focus's own."""
        return self.tree.modals.get(self.player)

    def owns(self, node: Node) -> bool:
        """Return whether this focus may rest on a node."""
        return self.tree.player_of(node) == self.player

    def reaches(self, node: Node) -> bool:
        """Return whether this one's player may work a node: one of their own, or a shared one."""
        return self.tree.player_of(node) in (None, self.player)

    def ring(self, node: Node) -> Style:
        """Return the style of the ring round a node."""
        variant = None if self.player is None else f"player_{self.player}"
        return node.stylesheet.style("focus", variant, (), None)

    def use(self, device: Device) -> None:
        """Note what the player is using."""
        if device != self.device:
            self.device, self.visible = device, device in ("keyboard", "gamepad")
            self._pointed = not self.visible
            self.shows = self._should_show()
            self._repaint()

    def point(self, device: Device) -> None:
        """Note that the player has really used the mouse or a finger."""
        if not self._pointed or device != self.device:
            self.use(device)
            self._pointed = True
            self.refresh()

    def take_over(self, other: FocusManager) -> None:
        """Carry on with the device in use in another runtime."""
        self.use(other.device)
        self._pointed = other._pointed
        self.refresh()

    def refresh(self) -> None:
        """Show or hide the ring, as is now due."""
        if self.shows != self._should_show():
            self.shows = not self.shows
            self._repaint()

    def give_way(self, to: Node) -> None:
        """Have a player steer the shared focus for as long as a node shows."""

    def start_over(self) -> None:
        """Forget where focus is and has been."""
        self.set(None)
        self._returns, self._loan, self._blocked = [], None, None

    def step_to(self, node: Node) -> None:
        """Move by a key or the pad."""
        self.set(node, stepping=True)
        self.reveal()

    def hovered(self, node: Node) -> None:
        """Follow the mouse to a line of a menu, unless the player is typing or playing."""
        current = self.usable
        is_busy = current is not None and current.sense.keys and not self.strayed
        if node is not current and not is_busy and self._is_menu_line(node):
            self.set(node, reveal=False, stray=node.sense.keys)

    def request(self, node: Node) -> None:
        """Focus a node for the program, which outranks `autofocus` in the same window."""
        self.enter(node)
        self._call_players(node)
        for rival in [each for each in self.tree.wanting_focus if each.window is node.window]:
            if self.owns(rival):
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
        self._unrevealed, self.shows = reveal, self._should_show()
        self.tree.version += 1
        if node is before:
            if was_stray and not stray and node is not None and node.active:
                node.on_focus(True)
            return
        self.jumps += not stepping
        if (owner := _owner(before)) is not _owner(node):
            self._loan = None
            if owner is not None and owner is not before:
                owner.on_focus(False)
        others = [each for each in self.tree.focused if each is not before]
        self.tree.focused = others if node is None else [*others, node]
        for each in (before, node):
            if each is not None:
                each.focused = each is node
                each.restyle()
                each.repaint()
                if each is before or each.active:
                    each.on_focus(each is node)

    def enter(self, node: Node, stray: bool = False) -> None:
        """Focus a control, or the first in a container, and return when its window goes."""
        controls = [node] if node.can_focus() else list(filter(self.owns, focusables(node)))
        controls = [each for each in controls if each.active] or controls
        choices = [each for each in controls if each.is_first_choice()] or controls
        target = choices[0] if choices else node.window
        if target is None or not self._can_stay(target) or self.tree.covers(target):
            return
        scope = node.window or _top_level(node)
        if self.node is None or self.node.window is not scope.window or not scope.holds(self.node):
            self._returns = [entry for entry in self._returns if entry[0] is not scope]
            self._returns.append((scope, self._origin()))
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
        elif node is not None and self._is_menu_line(node):
            self.set(node, reveal=False)
        elif current is None:
            return
        elif loan is not None:
            self._go_back(loan.origin)
        elif target is not None and target.window is current.window:
            self.set(target, reveal=False)
        elif current.sense.focus_on_click:
            inside = node is not None and node.window is current.window
            window = current.window if inside or self.modal else None
            self.set(window if window is not None and self.owns(window) else None)

    def settle(self) -> None:
        """After a layout, repair focus, honour `autofocus`, and scroll to what has focus."""
        tree, before = self.tree, self.node
        if lost := before is not None and not self._can_stay(before):
            was_typing = self._spot is not None and self._spot.lineage[0].sense.focus_on_click
            self._go_back(self._unwound(self._spot), was_typing)
        if self._returns:
            self._returns = [(to, self._unwound(spot)) for to, spot in self._returns if to.shown]
        if tree.wanting_focus:
            self._autofocus()
        if self._blocked is not None and tree.modal is None and self.modal is None:
            blocked, self._blocked = self._blocked, None
            if self.node is None and blocked.usable:
                self.enter(blocked)
        node = self.node
        if node is None or self.usable is None:
            scope = self.modal or (tree.root if self._keeps_focus() else None)
            if scope is not None:
                self.enter(scope, stray=lost and (node is None or self.strayed))
        elif node.is_window and self.visible:
            self.set(next(filter(self.owns, focusables(node)), node))
        if (node := self.node) is not None:
            if self._unrevealed:
                self.reveal()
            self._spot = Spot(node)
            self.refresh()
        self.typing_lost = False

    def reveal(self) -> None:
        """Scroll the focused node into view."""
        self._unrevealed = False
        if (node := self.node) is not None:
            for each in [*up_to_popup(node)][1:]:
                each.on_reveal(resting_rect(node, each))

    def _can_stay(self, node: Node) -> bool:
        return is_open_to_focus(node) and (node.active or node.can_focus()) and self.owns(node)

    def _is_menu_line(self, node: Node) -> bool:
        is_line = menu_of(node) is not None and node.can_focus()
        return is_line and self._can_stay(node) and not self.tree.covers(node)

    def _should_show(self) -> bool:
        if self.personal and all(each.node is not None for each in self.personal):
            return False  # nobody steers this one
        in_menu = self.node is not None and menu_of(self.node) is not None
        return self.visible or in_menu or not self._pointed

    def _repaint(self) -> None:
        self.tree.version += 1
        if self.node is not None:
            self.node.restyle()
            for each in self.node.lineage():  # focus may be in a field's menu
                each.repaint()

    def _origin(self) -> Spot | None:
        """Return where to come back to, from a window that takes focus now."""
        return self._spot

    def _keeps_focus(self) -> bool:
        return self.settings.keep_focus

    def _call_players(self, node: Node) -> None:
        """Have every player steer this shared focus, if a node has just taken it."""
        for each in self.personal if node.holds(self.node) else ():
            each.give_way(node)

    def _autofocus(self) -> None:
        tree = self.tree
        wanting = [node for node in tree.wanting_focus if node.shown and self.owns(node)]
        for node in wanting:
            del tree.wanting_focus[node]
        for node in wanting:
            # A control that asks for focus wins over the window round it.
            if any(other is not node and node.holds(other) for other in wanting):
                continue
            # What comes unasked must not get the rest of a word. A modal leaves no choice.
            waits = self.is_typing and not any(each.floating for each in node.lineage())
            if node.usable and not waits:
                if self.strayed or not node.holds(self.node):
                    self.enter(node)
                self._call_players(node)
            elif node.active:
                self._blocked = node

    def _unwound(self, spot: Spot | None) -> Spot | None:
        """Return a spot or, if its window has gone, where focus came to that window from."""
        for scope, origin in reversed(self._returns):
            if spot is not None and scope in spot.lineage and not scope.shown:
                spot = origin
        return spot

    def _go_back(self, spot: Spot | None, stray: bool = False) -> None:
        node = None if spot is None else spot.nearest(self.tree.root, self._can_stay)
        self.set(node, stray=stray or spot is None or node is not spot.lineage[0])
