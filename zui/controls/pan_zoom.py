"""A world of widgets that the player pans and zooms."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from math import exp
from typing import Any, Generic, Self, TypeVar, Unpack

from pygame import FRect, Rect, Vector2

from zui.base import checks
from zui.base.geometry import Box, Point, Size
from zui.build.calls import call_site
from zui.controls.containers import Column
from zui.controls.parts.stand_in import StandIn
from zui.controls.scroll import FRICTION, SLOWEST_FLING
from zui.input.events import NOTCH
from zui.input.gestures import Press
from zui.input.signals import Signal
from zui.input.spatial import DIRECTIONS, focusables
from zui.layout.sizing import height_at, natural_width
from zui.layout.state import local_vector
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.keywords import Options
from zui.tree.lifecycle import recompose
from zui.tree.node import Node
from zui.tree.options import ConvertingOption, Option
from zui.tree.sense import Sense

N = TypeVar("N", bound=Node)


class PanZoomOptions(Options, Generic[N], total=False):
    """The options of every widget, and those of `PanZoom`."""

    pan: Iterable[float]
    magnification: float
    limits: Sequence[float]
    world_size: Sequence[float] | None
    callback: Callable[[N], object] | None


NATURAL_SIZE = 320, 240
ZOOM_STEP = 2**0.25  # for one notch of the wheel
FOOTHOLD = 48  # this much of a world with no set size stays in view
REVEAL_MARGIN = 24
ZOOM_INPUTS = {
    **dict.fromkeys(("key:equals", "key:plus", "key:kp_plus", "pad:righttrigger"), 2),
    **dict.fromkeys(("key:minus", "key:kp_minus", "pad:lefttrigger"), -2),
}


def _limits(value: Any) -> Point:
    least, greatest = map(checks.between(1 / 64, 64), checks.point(value))
    if least > greatest:
        raise ValueError("Pass the least magnification first, such as (0.25, 4).")
    return least, greatest


class PanZoom(Node):
    """A view on a `world` of widgets, which place themselves there with `pos`.

    `pan` is the world point at the top left, and `magnification` stays within `limits`. Both are
    writable. With a `world_size` the view keeps inside that. `callback(view)` hears when the player
    moves the view.
    """

    pan = ConvertingOption[Point, Iterable[float]]((0, 0), "_follow", checks.point)
    magnification: Option[float] = Option(1.0, "_follow", checks.number)
    limits: Option[Point] = Option((0.25, 4), "_follow", _limits)
    world_size: Option[Size | None] = Option(None, "_follow", checks.positive_size)
    callback: Option[Callable[[Self], object] | None] = Option(None, None, checks.function)

    role = "pan_zoom"
    spoken_role = "map"
    sense = Sense(pointer=True)
    clips = cached = places_children = True
    defaults = {"size": ("grow", "grow")}
    remembered = ("magnification", "pan")
    shift: Point = (0, 0)
    _view: Box = (0, 0, 0, 0)

    def __init__(self, **options: Unpack[PanZoomOptions[Self]]) -> None:
        super().__init__(**options)
        self.world = super().add(Column())
        """The node that holds the widgets."""
        self._presses: list[Press] = []
        self._fling: Vector2 | None = None
        self._stand_in = StandIn(self, self.world)
        self._center: Point | None = None  # was asked for before the view had a size
        self._reached: tuple[object, FRect] = None, FRect()  # the world's measurement, and its box

    def __enter__(self) -> Self:
        (self.tree or self).ui.open_block(self.world)
        return self

    def __exit__(self, error: object, *_: object) -> None:
        self.world.__exit__(error)

    def add(self, child: N) -> N:
        """Add a widget to the world, and return it."""
        is_own = isinstance(child, Node) and child.floating  # its tooltip or menu
        return super().add(child) if is_own else self.world.add(child)

    @property
    def view(self) -> Box:
        return self._view

    @property
    def area(self) -> FRect:
        """The part of the world that is in view."""
        return FRect(self.pan, Vector2(self.width, self.height) / self.magnification)

    def to_world(self, pos: Point) -> Point:
        """Convert a point in UI units, such as `ui.pointer`, to the world's."""
        x, y = Vector2(self.to_local(pos)) / self.magnification + self.pan
        return x, y

    def center_on(self, point: Iterable[float]) -> None:
        """Pan so that a point of the world is in the middle."""
        x, y = checks.point(point)
        self._fling, area = None, self.area
        self._center = None if self.width else (x, y)
        self.pan = x - area.w / 2, y - area.h / 2

    def attached(self) -> None:
        self._follow()

    def measure(self, style: Style) -> Size:
        return NATURAL_SIZE

    def arranged(self) -> None:
        if self._view != self.content:
            self._view = self.content
            recompose(self)
        width = natural_width(self.world)
        self.place_child(self.world, 0, 0, width, height_at(self.world, width))
        if self._center is not None:
            self.center_on(self._center)
        self._follow()

    def paint(self, painter: Painter, style: Style) -> None:
        still = self._stand_in.still
        if self.paints_children:
            painter.skin(style.skin)
        else:
            x, y, width, height = (each * self.magnification for each in still.box)
            still.paint(painter, style.skin, (x - self.shift[0], y - self.shift[1], width, height))

    def detached(self) -> None:
        self._stand_in.show(False)

    def can_focus(self) -> bool:
        """With no control inside to follow, keys need the view itself to move it."""
        return next(focusables(self.world), None) is None

    def on_reveal(self, rect: Rect) -> None:
        start, end = self.to_local(rect.topleft), self.to_local(rect.bottomright)
        by = Vector2()
        for axis, length in enumerate((self.width, self.height)):
            before, after = start[axis], end[axis] - length
            margin = min(REVEAL_MARGIN, max(before - after, 0) / 2)
            if (before < 0) != (after > 0):  # what fills the view is in view
                by[axis] = before - margin if before < 0 else min(after + margin, before)
        self._fling = None
        self._move(by, is_free=True)

    def on_wheel(self, x: float, y: float) -> bool:
        self._fling = None
        self._move(Vector2(x * NOTCH, 0))
        self._zoom(ZOOM_STEP ** min(max(y, -64), 64), self.ui.pointer or self.rect.center)
        return True

    def on_stick(self, x: float, y: float) -> bool:
        self._move(Vector2(x, -y) * NOTCH)
        return True

    def on_signal(self, signal: Signal) -> bool:
        focused = self.focus_manager.usable
        if signal.input not in ZOOM_INPUTS or focused is None or focused.sense.keys:
            return False
        return focused.window is self.window and self._zoom_by_keys(ZOOM_INPUTS[signal.input])

    def on_action(self, action: str) -> bool:
        if action in ("page_up", "page_down"):
            return self._zoom_by_keys(1 if action == "page_up" else -1)
        if action not in DIRECTIONS or not self.focused:
            return False
        (axis, sign), by = DIRECTIONS[action], Vector2()
        by[axis] = sign * NOTCH
        return self._move(by)

    def on_press_inside(self, press: Press) -> None:
        if self._fling is not None:  # the touch that stops a fling is not a tap
            press.spent, self._fling = self._fling.length() > 4 * SLOWEST_FLING, None
        popups = (each for each in press.node.lineage() if each.floating and self.holds(each))
        if not self.usable or any(popups):
            return
        fingers = [each for each in self._presses if each.live and each.touch and press.touch]
        self._presses = [*fingers, press]
        if fingers or press.button == 2:
            for each in self._presses:
                each.capture(self)

    def wants_drag(self, press: Press) -> bool:
        return True

    def on_drag(self, press: Press) -> None:
        before, now, step = Vector2(press.previous), Vector2(press.pos), press.step_in(self)
        pair = [each for each in self._presses if each.live and each.node is self][:2]
        if len(pair) < 2:
            self._move(-Vector2(step))
        elif press in pair:
            other = Vector2(pair[pair[0] is press].pos)
            x, y = (before + other) / 2
            self._zoom(max(now.distance_to(other), 1) / max(before.distance_to(other), 1), (x, y))
            self._move(-Vector2(step) / 2)

    def on_release(self, press: Press) -> None:
        if press.touch and press.dragging and not press.cancelled and self._presses == [press]:
            self._fling = -Vector2(local_vector(self, press.velocity))
            self.keep_ticking()

    def tick(self, dt: float) -> bool:
        if (speed := self._fling) is not None:
            slower = speed * exp(-FRICTION * dt)
            moving = speed.length() >= SLOWEST_FLING and self._move((speed - slower) / FRICTION)
            self._fling = slower if moving else None
        return self._stand_in.tick() or self._fling is not None

    def _zoom_by_keys(self, steps: int) -> bool:
        focused = self.focus_manager.usable
        rect = focused.rect if focused and self.rect.contains(focused.rect) else self.rect
        self._zoom(ZOOM_STEP**steps, rect.center)
        return True

    def _zoom(self, factor: float, pos: Point) -> None:
        """Magnify, and keep the world still under a point in UI units."""
        about, before, pan = self.to_local(pos), self.magnification, self.pan
        self.magnification *= factor
        if self.magnification != before:
            x, y = Vector2(about) * (1 / before - 1 / self.magnification) + pan
            self.pan = x, y
            self.notify(self._announce)

    def _move(self, by: Vector2, is_free: bool = False) -> bool:
        """Pan by a distance on the view, but never lose the world. Return whether that moved it."""
        before, wanted = self.pan, by / self.magnification + self.pan
        if self.world_size is None and not is_free:
            area, reach = self.area, self._reach()
            for axis in (0, 1):
                foothold = min(FOOTHOLD / self.magnification, reach[axis + 2])
                low = min(reach[axis] + foothold - area[axis + 2], before[axis])
                high = max(reach[axis] + reach[axis + 2] - foothold, before[axis])
                wanted[axis] = min(max(wanted[axis], low), high)
        self.pan = wanted.x, wanted.y
        if self.pan == before:
            return False
        self.notify(self._announce)
        return True

    def _reach(self) -> FRect:
        """Return the box round the world's widgets, which may lie left of or above its origin."""
        state = self.world.layout_state
        if self._reached[0] is not state.fitted or state.fitted is None:
            boxes = [child.layout_state for child in state.order]
            rects = [FRect(at.x, at.y, at.width * at.zoom, at.height * at.zoom) for at in boxes]
            self._reached = state.fitted, rects[0].unionall(rects) if rects else FRect()
        return self._reached[1]

    def _announce(self: Self) -> None:
        if not self.changed:
            self.flash("changed")
            if self.callback is not None:
                self.callback(self)

    def _follow(self) -> None:
        """Bring the options within bounds, and have the world show as they say."""
        assert self.tree is not None
        world, (least, greatest), pan = self.world, self.limits, list(self.pan)
        zoom = min(max(self.magnification, least), greatest)
        if self.world_size is not None and self.width:
            for axis, length in enumerate((self.width, self.height)):
                spare = self.world_size[axis] - length / zoom
                pan[axis] = min(max(pan[axis], 0), spare) if spare > 0 else spare / 2
        self.__dict__.update(magnification=zoom, pan=tuple(pan))  # setting them would recurse
        if zoom != world.scale or (self.world_size or ("fit", "fit")) != world.size:
            self._stand_in.before_zoom(zoom)
            world.scale, world.size = zoom, self.world_size or ("fit", "fit")
        # Until the layout has the new scale, input must still find what the player saw.
        shift = pan[0] * zoom, pan[1] * zoom
        if zoom == world.layout_state.zoom and shift != self.shift:
            self.shift = shift
            self.tree.scrolled[self] = None
            self.tree.version += 1
            if not self.paints_children:
                self.repaint()


def pan_zoom(ui: Context, /, **options: Unpack[PanZoomOptions[PanZoom]]) -> PanZoom:
    """Use with `with` for a world of widgets that the player drags and zooms."""
    return ui.declare(PanZoom, "", options, call_site())
