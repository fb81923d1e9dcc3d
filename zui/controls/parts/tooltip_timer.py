"""Decides which tooltips show."""

from typing import NamedTuple

from zui.controls.label import Label
from zui.controls.parts.link import Link
from zui.controls.tooltip import DELAY, Tooltip
from zui.input.pointers import Pointers
from zui.input.spatial import up_to_popup
from zui.layout.hit import deepest
from zui.tree.node import Node
from zui.tree.tree import Tree

CROSSING_SECONDS = 0.3  # that the mouse has to get from a widget into its tooltip


class _Shown(NamedTuple):
    owner: Node
    tip: Tooltip
    label: Label | None  # in a tooltip made for the `tooltip` option


class TooltipTimer:
    """Shows the tooltip of whatever the player has been resting on, and those that it lies in."""

    def __init__(self, tree: Tree, pointers: Pointers) -> None:
        self.tree, self.pointers = tree, pointers
        self._chain: list[_Shown] = []  # each one's owner is inside the one before
        self._owner: Node | None = None  # whose tooltip is next
        self._since = 0.0
        self._left_at: float | None = None

    def update(self) -> None:
        """Open or close tooltips, so that this frame's calls can fill them."""
        chain, time, (node, at_once) = self._chain, self.tree.time, self._resting_on()
        while chain and not (chain[-1].owner.shown and chain[-1].tip.tree):
            self._close()
        owner, kept = _described(node), sum(each.tip.holds(node) for each in chain)
        if kept < len(chain) and chain[kept].owner is owner:
            owner, kept = None, kept + 1
        if kept < len(chain) and self._lingers(chain[kept]):
            owner = None
        else:
            # Once one has shown, its neighbours follow without the wait.
            at_once, self._left_at = at_once or kept < len(chain), None
            while len(chain) > kept:
                self._close()
        if owner is not self._owner:
            self._owner, self._since = owner, time
        if owner is not None:
            delay = DELAY if owner.tooltip else owner.tip.delay
            if at_once or time - self._since >= delay - 1e-9:
                self._open(owner)
            else:
                self.tree.wake = True
        for owner, tip, label in chain:
            if label is not None:
                label.caption = owner.tooltip or ""
            tip.visible = True
            tip.follow_contents()

    def _resting_on(self) -> tuple[Node | None, bool]:
        """Return the innermost node that the player attends to, and whether not to wait."""
        pointers = self.pointers
        if pointers.drag.busy:
            return None, False
        if pointers.presses:
            press = next(iter(pointers.presses.values()))
            node = deepest(press.node, press.pos)
            asks = press.long or (press.touch and isinstance(node, Link))
            owner = _described(node) if asks and node.shown else None
            is_new = all(each.owner is not owner for each in self._chain)
            if owner is None or press.dragging or (press.spent and is_new):
                # A press keeps open only the tooltips that it is in.
                return next((each for each in node.lineage() if each.floating), None), False
            press.spent |= press.long
            return node, True
        if (focus := pointers.seats.steered) is not None:
            return focus.usable, False
        if pointers.pos is None:
            return None, False
        under = self.tree.hovered
        within = under if under and under.shown else self.tree.root
        return deepest(within, pointers.pos, _has_tip), False

    def _lingers(self, shown: _Shown) -> bool:
        """Return whether to keep a tooltip that the player has left, so that they can enter it."""
        pointers, time = self.pointers, self.tree.time
        if pointers.presses or pointers.games or pointers.seats.steered or not shown.owner.usable:
            return False
        if pointers.focus.device == "touch":  # until the next touch
            return shown.tip.sense.pointer or isinstance(shown.owner, Link)
        self._left_at = time if self._left_at is None else self._left_at
        waits = shown.tip.sense.pointer and time - self._left_at < CROSSING_SECONDS
        self.tree.wake |= waits
        return waits

    def _open(self, owner: Node) -> None:
        tip, label = owner.tip, None
        if owner.tooltip:
            tip = Tooltip()
            label = tip.add(Label(size=("grow", "fit")))
            owner.add(tip)
            label.style = {"text": tip.appearance.color}
        self._chain.append(_Shown(owner, tip, label))

    def _close(self) -> None:
        _, tip, label = self._chain.pop()
        tip.dismiss()
        if label is not None:
            tip.destroy()


def _has_tip(node: Node) -> bool:
    return bool(node.tooltip) or (node.tip is not None and node.tip.tree is not None)


def _described(node: Node | None) -> Node | None:
    """Return the innermost node, from this one outwards, that has a tooltip."""
    if isinstance(node, Link):
        node.find_tooltip()
    return next(filter(_has_tip, up_to_popup(node)), None)
