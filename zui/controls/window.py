"""The window."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Unpack

from zui.controls.caption import Caption
from zui.controls.closebox import CloseBox
from zui.controls.containers import Panel, PanelOptions
from zui.controls.scroll import NOTCH
from zui.core import options as checks
from zui.core.node import Node
from zui.core.options import ALIGNMENTS, Option, Point, Size

if TYPE_CHECKING:
    from pygame import Rect

    from zui.context import Context
    from zui.input.gestures import Press
    from zui.paint.painter import Painter
    from zui.theme import Style

HANDHOLD = 24  # this much of a window always stays on the screen
CLOSE_SIDE = 24
PAGE = 4  # notches
SMALLEST = (120, 72)


class WindowOptions(PanelOptions, total=False):
    """The options of a panel, and what the player may do to the window."""

    closable: bool
    draggable: bool
    resizable: bool


class Window(Panel):
    """A frame that rises when pressed. A caption, or `closable`, gives it a title bar.

    Closing destroys a retained window, after `callback(window)`. An immediate one has
    `close_requested` true for one frame, and its caller decides.
    """

    closable = Option(False, "relayout", bool)
    draggable = Option(True, "relayout", bool)
    resizable = Option(False, "relayout", bool)
    callback: Option[Callable[..., object] | None] = Option(None, None, checks.function)

    role = "window"
    is_window = True
    remembered = ("pos", "size", "_nudge")
    close_requested = False
    """True for one frame after the close box or Back."""

    bar: Caption | None = None
    """The title bar that the window made for itself."""
    _close_box: CloseBox | None = None
    _grip: Grip | None = None
    _nudge: Point = (0, 0)  # how far a window that flows has been dragged
    _wanted: Point = (0, 0)  # where it would be if the screen had no edges
    _pan = 0.0  # how far one that is too tall has been scrolled up the screen
    _grabbed: tuple[Point, Point, Point, Size]

    @property
    def too_tall(self) -> bool:
        """Whether it is taller than its room, so that the player scrolls it as a whole."""
        host = self._host
        return host is not None and host.shift is None and self.height * self._zoom > host.height

    def close(self) -> None:
        """Do what the close box does."""
        self.flash("close_requested")
        if self.callback is not None:
            self.callback(self)
        if self._call is None:
            self.destroy()

    def on_action(self, action: str) -> bool:
        if action == "back" and self.closes_on_back():
            self.notify(self.close)
            return True
        pages = {"page_up": -PAGE, "page_down": PAGE}
        return action in pages and self.on_wheel(0, -pages[action])

    def on_wheel(self, x: float, y: float) -> bool:
        return self._pan_to(self._pan - y * NOTCH)

    def wants_drag(self, press: Press) -> bool:
        return press.touch and self.too_tall

    def on_drag(self, press: Press) -> None:
        self._pan_to(self._pan + (press.previous[1] - press.pos[1]) / self._host_zoom())

    def on_reveal(self, rect: Rect) -> None:
        if self.too_tall and (host := self._host) is not None:
            middle = self._rest() + self.to_local(rect.center)[1] * self._zoom
            if (
                abs(middle - self._pan - host.height / 2)
                > (host.height - rect.h / self._host_zoom()) / 2
            ):
                self._pan_to(middle - host.height / 2)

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
        if not self._was_loose:
            x, y = x + self._nudge[0], y + self._nudge[1]
        self._wanted = x, y
        scrolls = self._host is not None and self._host.shift is not None
        if scrolls:
            return x, y
        x, y = self._within_reach(x, y, room)
        if self._pan:
            self._pan = self._pan_within(self._pan, y, room[1]) if self.too_tall else 0
        return x, y - self._pan

    def grab(self) -> None:
        """Start a `drag` or a `stretch` from where the window is."""
        offset = (self.pos or (0, 0)) if self._was_loose else self._nudge
        self._grabbed = (self.x, self.y), self._wanted, offset, (self.width, self.height)

    def drag(self, moved: Point) -> None:
        """Follow a pointer that has moved this far, in UI units, since `grab`."""
        host = self._host
        assert host is not None
        (x, y), zoom = self._grabbed[0], self._host_zoom()
        room = host.width, host.height
        self._stand(*self._within_reach(x + moved[0] / zoom, y + moved[1] / zoom, room))

    def stretch(self, moved: Point) -> None:
        """Have the bottom right corner follow such a pointer."""
        (x, y), _, _, (width, height) = self._grabbed
        zoom = self.transform()[2] or 1
        wide = max(round(width + moved[0] / zoom), min(SMALLEST[0], width))
        high = max(round(height + moved[1] / zoom), min(SMALLEST[1], height))
        self.size = wide, high
        across, down = (
            (self.anchor or ALIGNMENTS[self.align or "topleft"]) if self._was_loose else (0, 0)
        )
        self._stand(
            x + (wide - width) * across * self.scale, y + (high - height) * down * self.scale
        )

    def _pan_to(self, pan: float) -> bool:
        """Scroll a window that is too tall, and return whether it moved."""
        before = self._pan
        if self.too_tall and self._host is not None:
            self._pan = self._pan_within(pan, self._rest(), self._host.height)
            self._move()
        return self._pan != before

    def _pan_within(self, pan: float, top: float, room: float) -> float:
        return min(max(round(pan), min(top, 0)), max(top + self.height * self._zoom - room, 0))

    def _rest(self) -> float:
        """Return where the top is when the window is not scrolled."""
        assert self._host is not None
        return self._within_reach(*self._wanted, (self._host.width, self._host.height))[1]

    def _host_zoom(self) -> float:
        assert self._host is not None
        return self._host.transform()[2] or 1

    def _stand(self, x: float, y: float) -> None:
        self._pan = 0
        _, wanted, offset, _ = self._grabbed
        offset = offset[0] + x - wanted[0], offset[1] + y - wanted[1]
        if self._was_loose:
            self.pos = offset
        else:
            self._nudge = offset
            self._restack()

    def _within_reach(self, x: float, y: float, room: Size) -> Point:
        width, height = self.width * self._zoom, self.height * self._zoom
        if 0 <= x <= room[0] - HANDHOLD and 0 <= y <= room[1] - HANDHOLD:
            return x, y
        dragged = any(isinstance(child, Caption) and child.draggable for child in self._loose)
        # The right end of a title bar is the close box, which is no handhold.
        left = min(HANDHOLD + 2 * CLOSE_SIDE * self._zoom * dragged, width) - width
        top = 0 if dragged else min(HANDHOLD, height) - height
        return (
            max(min(x, room[0] - min(HANDHOLD, width)), left),
            max(min(y, room[1] - min(HANDHOLD, height)), top),
        )

    def _fit_parts(self) -> None:
        """Make the title bar, close box and grip match the options."""
        self.bar = bar = _part(self, self.bar, bool(self.caption or self.closable), _title_bar)
        self._grip = _part(self, self._grip, self.resizable, Grip)
        if bar is None:
            self._close_box = None
            return
        self._close_box = _part(bar, self._close_box, self.closable, _close_box)
        # Not `bar.appearance`: a new theme reaches a window before its children.
        left, top, right, bottom = self.styled(bar.role, variant=bar.style).padding
        bar.configure(
            {
                "caption": self.caption,
                "caption_ext": self.caption_ext,
                "draggable": self.draggable,
                "padding": (left, top, right + CLOSE_SIDE * self.closable, bottom),
            }
        )
        if self._close_box is not None:
            self._close_box.pos = -max(right - 8, 4), 0


class Grip(Node):
    """The corner by which the player resizes a window."""

    shields = True
    defaults = {"align": "bottomright", "size": (18, 18), "depth": -1}

    def paint(self, painter: Painter, style: Style) -> None:
        painter.icon(self.styled("window").part("grip"), "grip", (0, 0, 16, 16))

    def on_press(self, press: Press) -> None:
        assert isinstance(self.parent, Window)
        press.capture()
        self.parent.grab()

    def on_drag(self, press: Press) -> None:
        assert isinstance(self.parent, Window)
        self.parent.stretch(press.moved)


def _part(parent: Node, part: Any, wanted: bool, make: Callable[[], Node]) -> Any:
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
    box = CloseBox(align="midright", size=CLOSE_SIDE, padding=4)
    box.focusable = False  # keys and pad have Back
    return box


def window(ui: Context, caption: Any = "", **options: Unpack[WindowOptions]) -> Window:
    """Use with `with` to put widgets in a window that the player can drag."""
    return ui.declare(Window, caption, options)
