"""The scroll area, which lists and logs build on."""

from __future__ import annotations

from collections.abc import Sequence
from math import exp
from typing import TYPE_CHECKING, Any, ClassVar, Unpack

from pygame import Rect

from zui.base import checks
from zui.base.geometry import Box, Point
from zui.base.pose import corners, hull
from zui.build.calls import call_site
from zui.controls.bases.keywords import PanelOptions
from zui.controls.containers import Panel
from zui.controls.parts.scrollbar import Scrollbar
from zui.input.events import NOTCH
from zui.input.gestures import Press
from zui.input.spatial import DIRECTIONS, focusables
from zui.layout.flow import COLUMN, Flow
from zui.layout.state import local_vector
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.node import Node
from zui.tree.options import Option


class ScrollOptions(PanelOptions, total=False):
    """The options of a panel, and whether it scrolls sideways too."""

    horizontal: bool


FRICTION = 3.0  # a fling loses all but 1/e of its speed in 1/FRICTION seconds
SLOWEST_FLING = 40  # units a second
GUTTER_GAP = 2
REVEAL_MARGIN = 8


class _Overflow(Flow):
    """A column that may be larger than its room."""

    def width(self, node: Any, children: Sequence[Node]) -> float:
        return COLUMN.width(node, children) + float(node.gutter)

    def boxes(
        self, node: Any, children: Sequence[Node], width: float, height: float | None
    ) -> list[Box]:
        least = COLUMN.width(node, children) if node.horizontal else 0
        boxes = COLUMN.boxes(node, children, max(width - node.gutter, least), None)
        if height is not None and boxes[-1][1] + boxes[-1][3] <= height:
            height -= node.gutter if least > width else 0
            return COLUMN.boxes(node, children, max(width, least), height)
        return boxes

    def keeps_boxes(self, needed: float, height: float) -> bool:
        return needed > height


class Scroll(Panel):
    """A column that scrolls by wheel, bar, finger, keys and stick. It takes the spare room.

    `scroll` and `scroll_x` are in pixels, and writable.
    """

    horizontal = Option(False, "reorder", bool)

    role = "scroll"
    flow: Flow = _Overflow()
    defaults = {"size": ("grow", "grow")}
    remembered: ClassVar[tuple[str, ...]] = ("scroll", "scroll_x")

    shift: Point = (0, 0)
    scrolled: Point = (0, 0)
    origin = 0.0
    """Where the content starts, for content that grows at the top."""
    headroom = 0.0
    """The height above the view that is kept for a pinned header."""
    has_bars = True
    thumb: Style | None = None
    holds_targets = True
    """Whether scrolling can bring something else under the pointer."""

    _view: Box = (0, 0, 0, 0)

    if TYPE_CHECKING:

        def __init__(self, caption: Any = "", **options: Unpack[ScrollOptions]) -> None: ...

    def __init__(self, first: Any = None, /, **options: Any) -> None:  # type: ignore[no-redef]
        super().__init__(first, **options)
        self._bars = {1: self.add(Scrollbar(self, 1))}
        self._fling: tuple[int, float] | None = None  # its axis and speed
        self._axis = 1

    @property
    def scroll(self) -> float:
        """How many pixels are hidden above the view."""
        return self.scrolled[1]

    @scroll.setter
    def scroll(self, pixels: float) -> None:
        self._fling = None
        self.scroll_to(self.scrolled[0], _pixels(pixels))

    @property
    def scroll_x(self) -> float:
        """How many pixels are hidden to the left of the view."""
        return self.scrolled[0]

    @scroll_x.setter
    def scroll_x(self, pixels: float) -> None:
        self.scroll_to(_pixels(pixels), self.scrolled[1])

    @property
    def gutter(self) -> float:
        """The room that a bar takes."""
        look = self.styled("scroll")
        thumb, _ = look.part("thumb").art_size or (0, 0)
        return max(look.part("track").width, thumb) + GUTTER_GAP if self.has_bars else 0

    @property
    def view(self) -> Box:
        return self._view

    def scroll_to(self, x: float, y: float) -> None:
        """Scroll to an offset, or as near as the content allows once it is laid out."""
        right, bottom = self.limit if self.layout_state.is_arranged else (x, y)
        x, y = right if x > right else x, bottom if y > bottom else y
        self.scrolled = x, y = x if x > 0 else 0, y if y > 0 else 0
        if (shift := (x, y + self.origin - self.headroom)) != self.shift:
            self.shift = shift
            if (tree := self.tree) is not None:
                tree.scrolled[self] = None
                tree.version += self.holds_targets
        for bar in self._bars.values():
            bar.follow()

    def scroll_by(self, axis: int, distance: float) -> float:
        """Scroll along an axis (0 across, 1 down), and return the distance that was left over."""
        before = self.scrolled[axis]
        wanted = min(max(before + distance, 0), self.limit[axis])
        if wanted != before:
            self.scroll_to(*((self.scrolled[0], wanted) if axis else (wanted, self.scrolled[1])))
        return 0 if wanted == before + distance else before + distance - wanted

    def extent(self) -> Point:
        """Return the size of all the content, with its padding."""
        own = self.layout_state
        boxes = [node.layout_state for node in (*own.flowing, *own.loose)]
        right = max((box.x + box.width * box.zoom for box in boxes), default=0)
        bottom = max((box.y + box.height * box.zoom for box in boxes), default=0)
        return right + self.insets[2], bottom + self.insets[3]

    def arranged(self) -> None:
        (wide, high), gutter = self.extent(), self.gutter
        thickness = max(gutter - GUTTER_GAP, 0)
        edge = 0 if self.appearance.skin is None else min(*self.insets, 8)
        across = self.horizontal and wide > self.width + 0.5
        down = high > self.height - gutter * across + 0.5
        width, height = self.width - gutter * down, self.height - gutter * across
        self.limit = wide - width if across else 0, high - height if down else 0
        self.thumb = self.styled("scroll").part("thumb")
        top = edge + self.headroom
        view = edge, top, max(width - 2 * edge, 0), max(height - top - edge, 0)
        if view != self._view and self.tree is not None:
            self._view = view
            self.tree.moved[self] = None
        x, y = self.width - thickness - edge, self.height - thickness - edge
        self.place_child(self._bars[1], x, top, thickness * down, view[3])
        if across and 0 not in self._bars:
            self._bars[0] = self.add(Scrollbar(self, 0))
        if 0 in self._bars:
            self.place_child(self._bars[0], edge, y, view[2], thickness * across)
        self.scroll_to(*self.scrolled)

    def can_focus(self) -> bool:
        """With no control inside to follow, keys need the area itself to scroll it."""
        inner = (node for child in self.children for node in focusables(child))
        return any(self.limit) and next(inner, None) is None

    def on_reveal(self, rect: Rect) -> None:
        box = hull(map(self.to_local, corners(rect)))
        for axis in (0, 1):
            low, length = self._view[axis], self._view[axis + 2]
            before, after = box[axis] - low, box[axis] + box[axis + 2] - low - length
            margin = min(max(self.insets[axis], REVEAL_MARGIN), max(before - after, 0) / 2)
            if before < 0 or after > 0:  # what is too large to fit shows its start
                self._fling = None
                self.scroll_by(axis, before - margin if before < 0 else min(after + margin, before))

    def on_wheel(self, x: float, y: float) -> bool:
        if not self.limit[1]:
            x, y = x - y, 0
        self._fling = None
        across, down = x * NOTCH, -y * NOTCH
        return (self.scroll_by(0, across), self.scroll_by(1, down)) != (across, down)

    def on_action(self, action: str) -> bool:
        distance: float
        way = action.removeprefix("scroll_")
        if way in DIRECTIONS and (self.focused or way != action):
            axis, distance = DIRECTIONS[way][0], DIRECTIONS[way][1] * NOTCH
        elif action in ("page_up", "page_down"):
            axis, distance = 1, self._view[3] * (0.9 if action == "page_down" else -0.9)
        elif action in ("home", "end"):
            axis, distance = 1, self.limit[1] * (1 if action == "end" else -1)
        else:
            return False
        return abs(self.scroll_by(axis, distance) - distance) >= 1

    def on_window_action(self, action: str) -> bool:
        return action in ("page_up", "page_down") and self.on_action(action)

    def on_press_inside(self, press: Press) -> None:
        if self._fling is not None:  # the touch that stops a fling is not a tap
            press.spent = abs(self._fling[1]) > 4 * SLOWEST_FLING
            self._fling = None

    def wants_drag(self, press: Press) -> bool:
        across, down = press.moved_in(self)
        self._axis = int(abs(down) >= abs(across))
        return press.touch and (self.limit[self._axis] > 0 or self._outer() is None)

    def on_drag(self, press: Press) -> None:
        axis = self._axis
        self._hand_on(axis, -press.step_in(self)[axis])

    def on_release(self, press: Press) -> None:
        if press.dragging and not press.cancelled:
            self._fling = self._axis, -local_vector(self, press.velocity)[self._axis]
            self.keep_ticking()

    def tick(self, dt: float) -> bool:
        if self._fling is not None:
            axis, speed = self._fling
            slower = speed * exp(-FRICTION * dt)
            distance = (speed - slower) / FRICTION
            moving = abs(speed) >= SLOWEST_FLING and not self._hand_on(axis, distance)
            self._fling = (axis, slower) if moving else None
        return self._fling is not None

    def _hand_on(self, axis: int, distance: float) -> float:
        """Scroll, and pass what is left over to the area round this one."""
        left = self.scroll_by(axis, distance)
        return outer._hand_on(axis, left) if left and (outer := self._outer()) else left

    def _outer(self) -> Scroll | None:
        node = self.layout_state.host
        while node is not None and not isinstance(node, Scroll):
            node = node.layout_state.host
        return node


def _pixels(value: Any) -> float:
    try:
        return checks.number(value)
    except ValueError as error:
        raise ValueError(f"Cannot scroll to {value!r:.80}. {error}") from None


def scroll(ui: Context, /, **options: Unpack[ScrollOptions]) -> Scroll:
    """Use with `with` to stack widgets in an area that scrolls."""
    return ui.declare(Scroll, "", options, call_site())
