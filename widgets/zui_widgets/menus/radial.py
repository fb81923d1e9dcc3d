"""A radial menu: entries round a ring, chosen by direction."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Unpack

import pygame
from pygame import Vector2

import zui
from zui import checks
from zui_widgets.layout import MARGIN
from zui_widgets.menus.ring import HUB, Ring, RingEntry, turn_between

Entries = Iterable[zui.Text] | Mapping[Any, str | None]
"""Captions, or captions with the name of a sprite for each."""

MOST_ENTRIES = 16
REACH = 1.5  # of the radius, beyond which a press closes the menu
FIRM_PUSH = 0.75  # a stick that is on its way back to rest points at nothing new
TAP_SECONDS = 0.25  # a `hold` that is over this soon leaves the menu open
WAYS = {"up": 0, "right": 90, "down": 180, "left": 270}  # degrees, clockwise from the top
TURNS = {"next": 1, "next_tab": 1, "previous": -1, "previous_tab": -1}
AXES = (pygame.CONTROLLERAXISMOTION, pygame.JOYAXISMOTION)


class RadialOptions(zui.Options, total=False):
    """The options of every widget, and those of `RadialMenu`."""

    callback: Callable[[RadialMenu, Any], object] | None
    center: zui.Point | None
    radius: float
    disabled: Collection[zui.Text]
    hold: str | None


def _entries(value: Any) -> Entries:
    if isinstance(value, str):
        raise ValueError(f"Pass a list of captions, such as [{value!r:.40}].")
    table = dict(value) if isinstance(value, Mapping) else dict.fromkeys(value)
    if len(table) > MOST_ENTRIES:
        raise ValueError(f"A ring has room for {MOST_ENTRIES} entries. Use a list for more.")
    if not all(sprite is None or isinstance(sprite, str) for sprite in table.values()):
        raise ValueError("Give each caption the name of a sprite, or None.")
    return OrderedDict(table)  # which is unequal to one in another order


class RadialMenu(zui.Captioned):
    """A ring of `entries` over the screen, clockwise from the top, with its caption in the middle.

    A choice sets `chosen` for one frame and calls `callback(menu, caption)`. That, Back, or a press
    away from the ring sets `close_requested`. Letting go of the action `hold` chooses too.
    """

    entries: zui.Option[Any] = zui.Option({}, "_fill", _entries)
    disabled: zui.Option[Any] = zui.Option(frozenset(), "_fill", frozenset)
    center: zui.Option[zui.Point | None] = zui.Option(None, "_rearrange", checks.point)
    radius: zui.Option[float] = zui.Option(160, "_rearrange", checks.between(1, 2000))
    hold: zui.Option[str | None] = zui.Option(None, None)
    callback = zui.Option[Callable[[Any, Any], object] | None](None, None, checks.function)

    role, spoken_role = "radial_menu", "menu"
    look = {
        "bold": True,
        "font_size": "font_heading",
        "gap": 4,
        "disc": {"text": "alpha(background, 0.8)"},
        "wedge": {"text": "raised"},
        "off": {"text": "surface"},
        "lit": {"text": "accent"},
    }
    sense = zui.Sense(pointer=True, click=True, focus=True, keys=True)
    floating = is_window = places_children = watches_late = True
    defaults = {"size": ("grow", "grow"), "pos": (0, 0), "autofocus": True}

    pointed: Any = None
    """The caption of the entry that the player points at, or None."""
    chosen: Any = None
    """The caption of the entry that the player chose in this frame, or None."""

    if TYPE_CHECKING:

        def __init__(
            self, caption: Any = "", *, entries: Entries = (), **options: Unpack[RadialOptions]
        ) -> None: ...

    def attached(self) -> None:
        ui = self.ui
        self._sticks = zui.Actions(ui.actions.bindings)
        self._lean, self._pointer, self._opened = self._leaning(), ui.pointer, ui.time
        self._is_held = self.hold is not None and ui.actions.held(self.hold)
        self._fill()
        self.keep_watching()

    def arranged(self) -> None:
        ring = self._ring()
        for index, child in enumerate(self.children[: ring.slices]):
            self.place_child(child, *ring.box(index))

    def watch(self) -> bool:
        """The pointer and the sticks are polled, as the game may have had them since before."""
        ui = self.ui
        if (pointer := ui.pointer) != self._pointer:
            self._pointer = pointer
            if pointer is not None and self.usable:
                self._point_from(pointer)
        self._follow_stick()
        if self._is_held and self.hold is not None and not ui.actions.held(self.hold):
            self._is_held = False
            if self.pointed is not None or ui.time - self._opened > TAP_SECONDS:
                self._finish(self.pointed)
        return True

    def tick(self, dt: float) -> bool:
        self.chosen = None
        return False

    def on_press(self, press: zui.Press) -> None:
        press.capture()
        self.on_drag(press)

    def on_drag(self, press: zui.Press) -> None:
        self._point_from(press.pos)

    def on_release(self, press: zui.Press) -> None:
        if press.cancelled:
            return
        self._point_from(press.pos)
        middle, radius, _ = self._ring()
        is_on_ring = HUB <= middle.distance_to(press.local) / radius <= REACH
        if self.pointed is not None or not is_on_ring:
            self._finish(self.pointed)

    def on_event(self, event: pygame.Event) -> bool:
        if event.type not in AXES:
            return False
        self._sticks.handle_event(event)
        return bool(event.dict.get("axis", 0) < 4)  # the triggers may be bound to anything

    def on_action(self, action: str) -> bool:
        if action in WAYS:
            self._step_towards(WAYS[action])
        elif action in TURNS:
            self._step(TURNS[action])
        elif action == "back":
            self._finish(None)
        elif action == "confirm":
            self._follow_stick()
            if self.pointed is not None:
                self._finish(self.pointed)
        return action != "let_go"

    def spoken_value(self) -> Any:
        return self.pointed

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        ring = middle, radius, _ = self._ring()
        painter.circle(style.part("disc").color, middle, radius + style.gap * 1.5)
        for index, caption in enumerate(self.entries):
            is_lit = caption == self.pointed
            part = style.part("lit" if is_lit else "off" if caption in self.disabled else "wedge")
            painter.polygon(part.color, ring.outline(index, style.gap, is_lit * MARGIN))
        room, words = radius * HUB * 1.7, self.caption if self.pointed is None else self.pointed
        block = style.pen.layout(words, "", room, "shrink")
        painter.text(block, (middle.x - room / 2, middle.y - room / 2, room, room), 0.5)

    def paint_focus(self, painter: zui.Painter, ring: zui.Style) -> None:
        """The lit slice shows it."""

    def _ring(self) -> Ring:
        """Return the ring, moved and shrunk as need be to lie within the safe area."""
        left, top, right, bottom = (side + 1.5 * MARGIN for side in self.ui.safe_area)
        right, bottom = self.width - right, self.height - bottom
        radius = max(min(self.radius, (right - left) / 2, (bottom - top) / 2), 1)
        x, y = self.center or (self.width / 2, self.height / 2)
        x, y = min(x, right - radius), min(y, bottom - radius)
        return Ring(Vector2(max(x, left + radius), max(y, top + radius)), radius, len(self.entries))

    def _bearings(self) -> dict[Any, float]:
        """Return where each entry lies that can be chosen."""
        rows, ring = enumerate(self.entries), self._ring()
        return {each: ring.bearing(index) for index, each in rows if each not in self.disabled}

    def _rearrange(self) -> None:
        self.reorder()
        self.repaint()

    def _fill(self) -> None:
        """The lit slice follows its entry, and a press that began on the old ring ends."""
        self.cancel_input()
        for child in self.children.copy():
            child.destroy()
        for caption, sprite in self.entries.items():
            self.add(RingEntry(caption, sprite=sprite, enabled=caption not in self.disabled))
        self._point(self.pointed if self.pointed in self._bearings() else None)
        self._rearrange()

    def _point(self, caption: Any) -> None:
        if caption != self.pointed:
            self.pointed = caption
            self.repaint()
            if caption is not None:
                self.play("hover")
        for child, each in zip(self.children, self.entries, strict=False):
            child.configure({"selected": each == caption})

    def _point_along(self, direction: Vector2) -> None:
        if self.entries:
            caption = list(self.entries)[self._ring().index_along(direction)]
            self._point(None if caption in self.disabled else caption)

    def _point_from(self, pos: zui.Point) -> None:
        middle, radius, _ = self._ring()
        direction = Vector2(self.to_local(pos)) - middle
        distance = direction.length() / radius
        if distance >= HUB and (distance <= REACH or self._is_held):
            self._point_along(direction)
        else:
            self._point(None)

    def _leaning(self) -> Vector2:
        """Return the push of whichever stick is pushed furthest."""
        sources, leans = (self._sticks, self.ui.actions), []
        for stick in ("", "scroll_"):
            pushes = {way: max(each.value(stick + way) for each in sources) for way in WAYS}
            leans.append(Vector2(pushes["right"] - pushes["left"], pushes["down"] - pushes["up"]))
        return max(leans, key=Vector2.length)

    def _follow_stick(self) -> None:
        lean, before = self._leaning(), self._lean
        self._lean = lean
        if lean != before and lean.length() >= FIRM_PUSH and self.ui.device == "gamepad":
            self._point_along(lean)

    def _step(self, way: int) -> None:
        if captions := list(self._bearings()):
            at = captions.index(self.pointed) if self.pointed in captions else min(-way, 0)
            self._point(captions[(at + way) % len(captions)])

    def _step_towards(self, goal: float) -> None:
        """Go one entry nearer to a direction, or straight there from the far side of the ring."""
        if not (bearings := self._bearings()):
            return
        nearest = min(bearings, key=lambda caption: abs(turn_between(bearings[caption], goal)))
        turn = turn_between(bearings[self.pointed], goal) if self.pointed in bearings else 180
        if abs(turn) > 135:
            self._point(nearest)
        elif abs(turn) > abs(turn_between(bearings[nearest], goal)):
            self._step(1 if turn > 0 else -1)

    def _finish(self, caption: Any) -> None:
        self.play("back" if caption is None else "confirm")
        self.post(partial(self._announce, caption), alone=True)

    def _announce(self, caption: Any) -> None:
        self.chosen = caption
        self.flash("close_requested")
        self.keep_ticking()
        if caption is not None and self.callback is not None:
            self.callback(self, caption)


def radial_menu(
    ui: zui.UI, entries: Entries, caption: zui.Text = "", **options: Unpack[RadialOptions]
) -> RadialMenu:
    """Show a ring of entries. Read its `chosen`, and stop calling it on `close_requested`."""
    menu = ui.declare(RadialMenu, caption, options)
    menu.entries = entries  # outside the call, to which two dicts in other orders are equal
    menu.deliver()
    return menu
