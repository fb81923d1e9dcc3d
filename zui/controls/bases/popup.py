"""What dropdown lists, context menus and tooltips share: floating beside something."""

from typing import TYPE_CHECKING, Any, Literal

from pygame import Rect

from zui.base.geometry import Point, Size
from zui.controls.containers import Panel
from zui.input.gestures import Press
from zui.layout.state import invalidate_place
from zui.tree.node import Node
from zui.tree.sense import Sense

Side = Literal["left", "top", "right", "bottom"]

DISTANCE = 4


class Floater(Panel):
    """A panel beside its target, on the other side if that has more room, and always on the screen.

    Its `owner` is its parent unless set. It goes when the owner is hidden or removed.
    """

    floating = True
    side: Side = "bottom"
    """The side of the target on which it floats, if there is room."""
    lineup = 0.0
    """Where it lines up with the target along that side: 0 at the start, 0.5 in the middle."""
    _beside: Rect | None = None
    _flipped = False

    if TYPE_CHECKING:

        def __init__(self, first: Any = None, /, **options: Any) -> None: ...

    def target(self) -> Rect:
        """Return what to float beside, in UI units."""
        owner = self.owner or self.parent
        assert owner is not None
        return owner.drawn_rect

    def dismiss(self) -> None:
        """Hide it."""
        self.visible = False

    def attached(self) -> None:
        self.keep_watching()

    def constrain(self, x: float, y: float, room: Size) -> Point:
        target = self._beside = self.target()
        size, axis = (
            (self.width * self.scale, self.height * self.scale),
            self.side in ("top", "bottom"),
        )
        at: list[float] = [
            target[each] + round((target[each + 2] - size[each]) * self.lineup) for each in (0, 1)
        ]
        before, after = target[axis], room[axis] - target[axis] - target[axis + 2]
        # One that opens from another goes on the same way, and so does not cover those before.
        owners = (self.owner or self.parent or self).lineage()
        outer = next((each for each in owners if isinstance(each, Floater)), None)
        self._flipped = outer is not None and outer.side == self.side and outer._flipped
        is_first = (self.side in ("left", "top")) != self._flipped
        wanted, other = (before, after) if is_first else (after, before)
        if size[axis] + DISTANCE > wanted and other > wanted:
            is_first, self._flipped = not is_first, not self._flipped
        at[axis] = target[axis] + (
            -DISTANCE - size[axis] if is_first else target[axis + 2] + DISTANCE
        )
        return max(min(at[0], room[0] - size[0]), 0), max(min(at[1], room[1] - size[1]), 0)

    def watch(self) -> bool:
        owner = self.owner or self.parent
        if owner is None or not owner.shown or (self.dims_with_parent and not owner.usable):
            self.dismiss()
            return False
        if self.target() != self._beside:
            invalidate_place(self)
        return True


class _Outside(Node):
    """Lies behind a popup, and closes it when pressed."""

    sense = Sense(pointer=True, click=True, keeps_focus=True, all_buttons=True)
    floating = True
    defaults = {"size": ("grow", "grow")}

    def on_press(self, press: Press) -> None:
        assert isinstance(self.parent, Popup)
        self.parent.dismiss()


class Popup(Floater):
    """A floater that takes focus, and goes on Back or a press outside it."""

    role = "popup"
    is_window = True
    defaults = {"autofocus": True, "gap": 0, "align_items": "stretch"}

    def open(self) -> None:
        """Show it, at its owner's scale."""
        owner = self.owner or self.parent
        assert owner is not None
        self.scale = owner.transform()[2]
        self.underlay = self.underlay or self.add(_Outside())
        self.visible = True
        if self.tree is not None:
            self.tree.interactions.begin(owner, self.dismiss)

    def dismiss(self) -> None:
        self.detached()
        super().dismiss()

    def detached(self) -> None:
        if self.tree is not None and (owner := self.owner or self.parent) is not None:
            self.tree.interactions.end(owner, self.dismiss)

    def close(self) -> None:
        """Dismiss it. A close box calls this on windows and popups alike."""
        self.dismiss()

    def on_action(self, action: str) -> bool:
        if action == "back":
            focus = self.focus_manager
            self.dismiss()
            focus.settle()  # the next key may come before the next frame
        return action == "back"
