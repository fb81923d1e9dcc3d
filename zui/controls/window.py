"""The window."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Self, TypeVar, Unpack

from pygame import Rect

from zui.base import checks
from zui.base.geometry import ALIGNMENTS, TEXT_ALIGN, Point, Size, TextAlign
from zui.build.calls import call_site
from zui.controls.bases.keywords import WindowOptions
from zui.controls.caption import Caption
from zui.controls.closebox import CloseBox
from zui.controls.containers import Panel
from zui.controls.parts.grip import Grip
from zui.controls.parts.title_bar import CLOSE_SIDE, fit_title_bar
from zui.input.events import NOTCH
from zui.input.gestures import Press
from zui.layout.state import invalidate_place, local_vector
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.lifecycle import restack
from zui.tree.node import Node
from zui.tree.options import Option

N = TypeVar("N", bound=Node)

HANDHOLD = 24  # this much of a window always stays on the screen
PAGES = {"page_up": 4, "page_down": -4}  # notches of the wheel
SMALLEST = (120, 72)


class _Grab:
    """How a window stood when a drag began."""

    def __init__(self, window: Window) -> None:
        self.corner, self.size = (
            (window.layout_state.x, window.layout_state.y),
            (window.width, window.height),
        )
        self.wanted = window._wanted
        self.offset = (window.pos or (0, 0)) if window.layout_state.is_loose else window._nudge


class Window(Panel):
    """A frame that rises when pressed. A caption, or `closable`, gives it a title bar.

    Closing destroys a retained window, after `callback(window)`. An immediate one has
    `close_requested` true for one frame, and its caller decides.
    """

    closable = Option(False, "relayout", bool)
    draggable = Option(True, "relayout", bool)
    resizable = Option(False, "relayout", bool)
    text_align = Option[TextAlign | None](None, "relayout", checks.one_of(*TEXT_ALIGN))
    callback: Option[Callable[[Self], object] | None] = Option(None, None, checks.function)

    role = "window"
    is_window = True
    remembered = ("pos", "size", "_nudge")

    bar: Caption | None = None
    """The title bar that the window made for itself."""
    _close_box: CloseBox | None = None
    _grip: Grip | None = None
    _nudge: Point = (0, 0)  # how far a window that flows has been dragged
    _wanted: Point = (0, 0)  # where it would be if the screen had no edges
    _pan = 0.0  # how far one that is too tall has been scrolled up the screen
    _grabbed: _Grab

    if TYPE_CHECKING:

        def __init__(
            self,
            caption: Any = "",
            *,
            callback: Callable[[Self], object] | None = None,
            **options: Unpack[WindowOptions],
        ) -> None: ...

    @property
    def too_tall(self) -> bool:
        """Whether it is taller than its room, so that the player scrolls it as a whole."""
        host = self.layout_state.host
        return (
            host is not None
            and host.shift is None
            and self.height * self.layout_state.zoom > host.height
        )

    def close(self: Self) -> None:
        """Do what the close box does."""
        self.flash("close_requested")
        if self.callback is not None:
            self.callback(self)
        if not self.immediate:
            self.destroy()

    def on_action(self, action: str) -> bool:
        if action == "back" and self.closes_on_back():
            self.notify(self.close)
            return True
        return action in PAGES and self.on_wheel(0, PAGES[action])

    def on_wheel(self, x: float, y: float) -> bool:
        return self._pan_to(self._pan - y * NOTCH)

    def wants_drag(self, press: Press) -> bool:
        return press.touch and self.too_tall

    def on_drag(self, press: Press) -> None:
        self._pan_to(self._pan - press.step_in(self.layout_state.host or self)[1])

    def on_reveal(self, rect: Rect) -> None:
        if self.too_tall and (host := self.layout_state.host) is not None:
            middle = self._rest() + self.to_local(rect.center)[1] * self.layout_state.zoom
            centring = middle - host.height / 2
            leeway = (host.height - rect.h / self._host_zoom()) / 2
            if abs(centring - self._pan) > leeway:
                self._pan_to(centring)

    def closes_on_back(self) -> bool:
        """Return whether the "back" action is meant for this window."""
        boxes = (node for node in self.walk() if isinstance(node, CloseBox) and node.usable)
        return any(box.window is self for box in boxes)

    def paint_focus(self, painter: Painter, ring: Style) -> None:
        """A window has focus only while nothing in it can, so it shows no ring."""

    def attached(self) -> None:
        self._fit_parts()

    def relayout(self) -> None:
        if self.tree is not None:
            self._fit_parts()
        super().relayout()

    def constrain(self, x: float, y: float, room: Size) -> Point:
        if not self.layout_state.is_loose:
            x, y = x + self._nudge[0], y + self._nudge[1]
        self._wanted = x, y
        scrolls = self.layout_state.host is not None and self.layout_state.host.shift is not None
        if scrolls:
            return x, y
        x, y = self._within_reach(x, y, room)
        if self._pan:
            self._pan = self._pan_within(self._pan, y, room[1]) if self.too_tall else 0
        return x, y - self._pan

    def grab(self) -> None:
        """Start a `drag` or a `stretch` from where the window is."""
        self._grabbed = _Grab(self)

    def drag(self, moved: Point) -> None:
        """Follow a pointer that has moved this far, in UI units, since `grab`."""
        host = self.layout_state.host
        assert host is not None
        (x, y), (across, down) = self._grabbed.corner, local_vector(host, moved)
        room = host.width, host.height
        self._stand(*self._within_reach(x + across, y + down, room))

    def stretch(self, moved: Point) -> None:
        """Have the bottom right corner follow such a pointer."""
        (x, y), (width, height) = self._grabbed.corner, self._grabbed.size
        moved = local_vector(self, moved)
        wide = max(round(width + moved[0]), min(SMALLEST[0], width))
        high = max(round(height + moved[1]), min(SMALLEST[1], height))
        self.size = wide, high
        # It grows away from its anchor, so it has to move for its top left to stay.
        anchor = self.anchor or ALIGNMENTS[self.align or "topleft"]
        across, down = anchor if self.layout_state.is_loose else (0, 0)
        x += (wide - width) * across * self.scale
        y += (high - height) * down * self.scale
        self._stand(x, y)

    def _pan_to(self, pan: float) -> bool:
        """Scroll a window that is too tall, and return whether it moved."""
        before = self._pan
        if self.too_tall and self.layout_state.host is not None:
            self._pan = self._pan_within(pan, self._rest(), self.layout_state.host.height)
            invalidate_place(self)
        return self._pan != before

    def _pan_within(self, pan: float, top: float, room: float) -> float:
        return min(
            max(round(pan), min(top, 0)), max(top + self.height * self.layout_state.zoom - room, 0)
        )

    def _rest(self) -> float:
        """Return where the top is when the window is not scrolled."""
        assert self.layout_state.host is not None
        return self._within_reach(
            *self._wanted, (self.layout_state.host.width, self.layout_state.host.height)
        )[1]

    def _host_zoom(self) -> float:
        assert self.layout_state.host is not None
        return self.layout_state.host.transform()[2] or 1

    def _stand(self, x: float, y: float) -> None:
        """Move the corner to a point, by changing the offset that the window had when grabbed."""
        self._pan = 0
        wanted, offset = self._grabbed.wanted, self._grabbed.offset
        offset = offset[0] + x - wanted[0], offset[1] + y - wanted[1]
        if self.layout_state.is_loose:
            self.pos = offset
        else:
            self._nudge = offset
            restack(self)

    def _within_reach(self, x: float, y: float, room: Size) -> Point:
        """Return the nearest place that leaves the player something to drag the window by."""
        width, height = self.width * self.layout_state.zoom, self.height * self.layout_state.zoom
        if 0 <= x <= room[0] - HANDHOLD and 0 <= y <= room[1] - HANDHOLD:
            return x, y
        has_handle = any(
            isinstance(child, Caption) and child.draggable for child in self.layout_state.loose
        )
        # The right end of a title bar is the close box, which is no handhold.
        close_room = 2 * CLOSE_SIDE * self.layout_state.zoom if has_handle else 0
        left = min(HANDHOLD + close_room, width) - width
        top = 0 if has_handle else min(HANDHOLD, height) - height
        return (
            max(min(x, room[0] - min(HANDHOLD, width)), left),
            max(min(y, room[1] - min(HANDHOLD, height)), top),
        )

    def _fit_parts(self) -> None:
        """Make the title bar, close box and grip match the options."""
        self.bar = bar = _kept_if(self, self.bar, bool(self.caption or self.closable), _title_bar)
        self._grip = _kept_if(self, self._grip, self.resizable, Grip)
        if bar is None:
            self._close_box = None
            return
        self._close_box = _kept_if(bar, self._close_box, self.closable, _close_box)
        words = {"caption": self.caption, "caption_ext": self.caption_ext}
        bar.configure({**words, "text_align": self.text_align, "draggable": self.draggable})
        fit_title_bar(self, bar, self._close_box)


def _kept_if(parent: Node, part: N | None, wanted: bool, make: Callable[[], N]) -> N | None:
    """Return a part, made if need be, or else destroy it and return None."""
    if wanted:
        return part or parent.add(make())
    if part is not None:
        part.destroy()
    return None


def _title_bar() -> Caption:
    bar = Caption(style="large")
    bar.findable = False  # its window answers to the caption
    return bar


def _close_box() -> CloseBox:
    box = CloseBox(align="midright", padding=4)
    box.sense = box.sense.but(focus=False)  # keys and pad have Back
    return box


def window(ui: Context, /, caption: Any = "", **options: Unpack[WindowOptions]) -> Window:
    """Use with `with` to put widgets in a window that the player can drag."""
    return ui.declare(Window, caption, options, call_site() if caption == "" else None)
