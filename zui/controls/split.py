"""Two panes, and a handle that shares the room between them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Self, Unpack

from zui.base import checks
from zui.base.geometry import Box, Point
from zui.build.calls import call_site
from zui.controls.bases.control import Control
from zui.controls.bases.keywords import N, ValueOptions
from zui.input.gestures import Press
from zui.input.spatial import DIRECTIONS, nearest
from zui.layout.flow import Flow
from zui.layout.rules import rule_of
from zui.layout.sizing import height_at, natural_width
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.node import Node
from zui.tree.options import Option


class SplitOptions(ValueOptions[N, float], total=False):
    """The options of every widget, and those of `Split`."""

    vertical: bool


KEY_STEP = 0.02
LEAST_PANE = 24  # the player cannot drag a pane narrower than this


class _Panes(Flow):
    """Side by side or stacked, each filling its share."""

    def __init__(self, axis: int) -> None:
        self.axis = axis

    def width(self, node: Any, children: Sequence[Node]) -> float:
        widths = [natural_width(child) for child in children]
        return max(widths) if self.axis else sum(widths) + float(node.appearance.gap)

    def boxes(
        self, node: Any, children: Sequence[Node], width: float, height: float | None
    ) -> list[Box]:
        if len(children) > 2:
            raise ValueError(
                f"A Split takes two children, and has {len(children)}. Put each side's widgets in "
                "a column, a panel or a scroll area."
            )
        gap = node.appearance.gap
        if len(children) == 1:
            return [(0, 0, width, height_at(children[0], width) if height is None else height)]
        if self.axis:
            if height is None:
                height = sum(height_at(child, width) for child in children) + gap
            first = node.first_length(height - gap)
            return [(0, 0, width, first), (0, first + gap, width, max(height - first - gap, 0))]
        first = node.first_length(width - gap)
        second = max(width - first - gap, 0)
        if height is None:
            height = max(map(height_at, children, (first, second)))
        return [(0, 0, first, height), (first + gap, 0, second, height)]


_FLOWS = _Panes(0), _Panes(1)


class SplitHandle(Control):
    """Moves with a drag or the directions. Focus that is only crossing needs confirm first."""

    parent: Split

    role = "split_handle"
    spoken_role = "splitter"
    pinned = True
    crossed_at = -1.0
    """When a direction last led focus from one pane towards the other."""
    _grab = 0.0

    def spoken_name(self) -> Any:
        return "Resize"

    def spoken_value(self) -> Any:
        return f"{self.parent.fraction:.0%}"

    def is_first_choice(self) -> bool:
        return False

    def state(self) -> tuple[str, ...]:
        state = super().state()
        return (*state, "pressed") if self.sense.adjusts and "focus" in state else state

    def paint(self, painter: Painter, style: Style) -> None:
        painter.skin(style.skin)
        grip = style.part("grip")
        size = (grip.height, grip.width) if self.parent.vertical else (grip.width, grip.height)
        painter.skin(grip.skin, ((self.width - size[0]) / 2, (self.height - size[1]) / 2, *size))

    def on_press(self, press: Press) -> None:
        press.capture()
        self._grab = press.local[self.parent.vertical]

    def cursor_at(self, point: Point) -> Any:
        arrows = "resize_y" if self.parent.vertical else "resize_x"
        return self.appearance.cursor or (arrows if self.active else None)

    def on_drag(self, press: Press) -> None:
        split, axis = self.parent, self.parent.vertical
        length = split.to_local(press.pos)[axis] - self._grab - split.insets[axis]
        split.notify(partial(split.change, length / split.room))

    def on_release(self, press: Press) -> None:
        self.parent.notify(partial(self.parent.flash, "committed"))

    def on_focus(self, focused: bool) -> None:
        self._take_hold(focused and self.tree is not None and self.crossed_at != self.ui.time)

    def on_action(self, action: str) -> bool:
        split = self.parent
        if action == "confirm":
            self._take_hold(not self.sense.adjusts)
            return True
        if action not in DIRECTIONS:
            return False
        axis, sign = DIRECTIONS[action]
        if axis == split.vertical and self.sense.adjusts:
            step = sign * KEY_STEP
            split.notify(lambda: split.change(split.first_length(split.room) / split.room + step))
            return True
        pane = split.layout_state.flowing[sign > 0]
        inner = nearest(pane, self.rect, self.focus_manager.owns)
        if (target := inner or (pane if pane.can_focus() else None)) is not None:
            self.focus_manager.set(target, stepping=True)
        return target is not None

    def _take_hold(self, holds: bool) -> None:
        self.sense = Control.sense.but(adjusts=holds)
        self.restyle()


class Split(Node):
    """Shares its room between two children. The first gets `fraction` of it, which is writable.

    With `vertical` they are stacked. `callback(split, fraction)` hears of each move by the player.
    """

    fraction = Option(0.5, "reorder", checks.fraction)
    vertical = Option(False, "attached", bool)
    callback: Option[Callable[[Self, float], object] | None] = Option(None, None, checks.function)

    role = "split"
    positional = "fraction"
    defaults = {"size": ("grow", "grow")}
    remembered = ("fraction",)

    if TYPE_CHECKING:

        def __init__(
            self, fraction: float = 0.5, **options: Unpack[SplitOptions[Self]]
        ) -> None: ...

    def __init__(self, first: Any = None, /, **options: Any) -> None:  # type: ignore[no-redef]
        super().__init__(first, **options)
        self.handle = self.add(SplitHandle(depth=-1))
        """The control between the panes."""

    @property
    def room(self) -> float:
        """The length that the panes share."""
        return max(self.content[2 + self.vertical] - self.appearance.gap, 1)

    def first_length(self, room: float) -> float:
        """Return how much of this room the first pane takes, within the bounds of both."""
        length: float = round(max(room, 0) * self.fraction)
        if len(panes := self.layout_state.flowing) == 2:
            first, second = (rule_of(pane, self.vertical, room) for pane in panes)
            length = first.clamp(room - second.clamp(room - length))
        return max(min(length, room), 0)

    def change(self: Self, fraction: float) -> None:
        """Take a fraction from the player."""
        least = min(LEAST_PANE / self.room, 0.5)
        if (fraction := min(max(fraction, least), 1 - least)) != self.fraction:
            self.fraction = fraction
            self.flash("changed")
            if self.callback is not None:
                self.callback(self, fraction)

    def attached(self) -> None:
        self.flow = _FLOWS[self.vertical]
        self.reorder()

    def arranged(self) -> None:
        self.handle.visible = len(self.layout_state.flowing) == 2
        (x, y, width, height), gap = self.content, self.appearance.gap
        at = self.first_length(self.room)
        box = (x, y + at, width, gap) if self.vertical else (x + at, y, gap, height)
        self.place_child(self.handle, *box)

    def on_action(self, action: str) -> bool:
        if action in DIRECTIONS and DIRECTIONS[action][0] == self.vertical:
            self.handle.crossed_at = self.ui.time
        return False


def split(ui: Context, /, fraction: float = 0.5, **options: Unpack[SplitOptions[Split]]) -> Split:
    """Use with `with` round two widgets or containers, to put a handle between them."""
    return ui.declare(Split, "", {**options, "fraction": fraction}, call_site())
