"""The tooltip."""

from typing import TYPE_CHECKING, Unpack, get_args

from zui.base import checks
from zui.controls.bases.keywords import PanelOptions
from zui.controls.bases.popup import Floater, Side
from zui.input.spatial import focusables
from zui.layout.state import invalidate_hits, invalidate_place
from zui.tree.context import Context
from zui.tree.node import Node
from zui.tree.options import Option
from zui.tree.sense import Sense


class TooltipOptions(PanelOptions, total=False):
    """The options of a panel, and where and when the tooltip shows."""

    side: Side
    delay: float


DELAY = 0.4  # seconds


class Tooltip(Floater):
    """Add it to a widget, and any widgets to it. It shows on hover, focus or a long press.

    It opens on a `side` of the widget after `delay` seconds. If it holds a link, a control or
    another tooltip, the pointer can enter it, and so can focus by the "context" action.
    """

    side = Option[Side]("bottom", invalidate_place, checks.one_of(*get_args(Side)))
    delay: Option[float] = Option(DELAY, None, checks.distance)

    role = "tooltip"
    lineup = 0.5
    sense = Sense()
    dims_with_parent = False
    defaults = {"visible": False, "depth": -1, "gap": 4}
    _came_from: Node | None = None

    if TYPE_CHECKING:

        def __init__(self, **options: Unpack[TooltipOptions]) -> None: ...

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

    def follow_contents(self) -> None:
        """Take the pointer if there is something inside to point at, and else let it through."""
        inside = (node for child in self.children for node in child.walk() if node.shown)
        enterable = any(node.sense.target or node.tooltip or node.tip for node in inside)
        if enterable != self.sense.pointer:
            self.sense = Sense(pointer=enterable)
            invalidate_hits(self, True)

    def dismiss(self) -> None:
        self._return_focus()
        super().dismiss()

    def on_window_action(self, action: str) -> bool:
        focused, first = self.focus_manager.usable, next(focusables(self), None)
        if action != "context" or first is None or self.holds(focused):
            return False
        self._came_from = focused
        self.focus_manager.set(first)
        return True

    def on_action(self, action: str) -> bool:
        return action == "back" and self._return_focus()

    def _return_focus(self) -> bool:
        origin, self._came_from = self._came_from, None
        if origin is None or not origin.usable or not self.holds(origin.focus_manager.usable):
            return False
        self.focus_manager.set(origin)
        return True


def tooltip(ui: Context, /, **options: Unpack[TooltipOptions]) -> Tooltip:
    """Use with `with` to give the widget just declared a tooltip that holds any widgets."""
    owner = ui.last
    tip = ui.declare(Tooltip, "", options, owner)
    tip.owner, owner.tip = owner, tip
    return tip
