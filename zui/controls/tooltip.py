"""Tooltips: the node, and the timer that decides which one shows."""

from typing import TYPE_CHECKING, Unpack

from zui.controls.bases.keywords import PanelOptions
from zui.controls.bases.popup import Floater
from zui.controls.label import Label
from zui.input.pointers import Pointers
from zui.layout.hit import deepest
from zui.tree.context import Context
from zui.tree.node import Node
from zui.tree.sense import Sense
from zui.tree.tree import Tree

DELAY = 0.4  # seconds that the pointer or focus rests on a widget first


class Tooltip(Floater):
    """Add it to a widget, and any widgets to it. It shows on hover, focus or a long press."""

    role = "tooltip"
    side = 0.5
    sense = Sense()
    dims_with_parent = False
    defaults = {"visible": False, "depth": -1, "gap": 4}

    if TYPE_CHECKING:

        def __init__(self, **options: Unpack[PanelOptions]) -> None: ...

    @property
    def open(self) -> bool:
        """Whether it shows. Test this to skip costly contents while it does not."""
        return self.visible

    def attached(self) -> None:
        assert self.tree is not None
        self.tree.has_tooltips = True
        if not self.immediate and self.parent is not None:
            self.parent.tip = self

    def __exit__(self, error: object, *_: object) -> None:
        super().__exit__(error)
        self.ui.last = self.owner


class TooltipTimer:
    """Shows the tooltip of whatever the player has been resting on."""

    def __init__(self, tree: Tree, pointers: Pointers) -> None:
        self.tree, self.pointers = tree, pointers
        self.owner: Node | None = None
        self.since = 0.0
        self._shown: Tooltip | None = None
        self._label: Label | None = None  # in a tooltip made for the `tooltip` option

    def update(self) -> None:
        """Open or close a tooltip, so that this frame's calls can fill it."""
        time, (owner, at_once) = self.tree.time, self._resting_on()
        if owner is not self.owner:
            # Once one has shown, its neighbours follow without the wait.
            self.since = time - (DELAY if self._shown is not None else 0)
            self.owner = owner
            self._hide()
        if owner is None:
            return
        if at_once or time - self.since >= DELAY - 1e-9:
            self._show(owner)
        else:
            self.tree.wake = True

    def _resting_on(self) -> tuple[Node | None, bool]:
        pointers = self.pointers
        if pointers.drag.busy:
            return None, False
        if pointers.presses:
            press = next(iter(pointers.presses.values()))
            owner = _described(deepest(press.node, press.pos)) if press.long else None
            if owner is None or press.dragging or (press.spent and owner is not self.owner):
                return None, False
            press.spent = True
            return owner, True
        if pointers.focus.visible:
            return _described(pointers.focus.usable), False
        if pointers.pos is None:
            return None, False
        under = self.tree.hovered
        return _described(
            deepest(under if under and under.shown else self.tree.root, pointers.pos)
        ), False

    def _show(self, owner: Node) -> None:
        if self._shown is None or self._shown.tree is None:
            self._label = None
            if owner.tooltip:
                self._shown = Tooltip()
                self._label = self._shown.add(Label(size=("grow", "fit")))
                owner.add(self._shown)
            else:
                self._shown = owner.tip
        assert self._shown is not None
        if self._label is not None:
            self._label.caption = owner.tooltip or ""
        self._shown.visible = True

    def _hide(self) -> None:
        if self._shown is not None:
            self._shown.visible = False
            if self._label is not None:
                self._shown.destroy()
        self._shown = self._label = None


def _described(node: Node | None) -> Node | None:
    """Return the innermost node, from this one outwards, that has a tooltip."""
    for each in node.lineage() if node is not None else ():
        if each.tooltip or (each.tip is not None and each.tip.tree is not None):
            return each
        if each.floating:
            break
    return None


def tooltip(ui: Context, /, **options: Unpack[PanelOptions]) -> Tooltip:
    """Use with `with` to give the widget just declared a tooltip that holds any widgets."""
    owner = ui.last
    tip = ui.declare(Tooltip, "", options, owner)
    tip.owner, owner.tip = owner, tip
    return tip
