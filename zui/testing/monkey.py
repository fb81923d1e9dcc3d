"""Seeded random input from every device at once, with checks after each frame."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING

import pygame
from pygame import Event, Surface

from zui.base.geometry import Point
from zui.input.names import PAD_BUTTONS, PAD_STICKS, PAD_TRIGGERS
from zui.testing import events, snapshots
from zui.theme import BUILT_IN

if TYPE_CHECKING:
    from zui.testing.driver import Driver

KEYS = (
    *("up", "down", "left", "right", "return", "space", "tab") * 3,
    *("escape", "shift+tab", "f6", "home", "end", "pageup", "pagedown", "backspace", "delete"),
    *("shift+left", "ctrl+a", "ctrl+c", "ctrl+v", "ctrl+x", "ctrl+z", *"wasdqezxi12"),
)
BUTTONS = (*PAD_BUTTONS, *("a", "dpup", "dpdown", "dpleft", "dpright") * 3)
TEXTS = ("a", "7", " ", "-.", "한", "é", "👍🏽", "שלום", "[b]{x}", "\x01", "\t\r\n", "word " * 20)
SIZES = ((1280, 720), (800, 600), (480, 320), (380, 720), (333, 217))
FRAME_LENGTHS = (*(1 / 60,) * 12, 0, 0.001, 0.1, 0.6)


@dataclass
class Gesture:
    """Something that is held down, and how to let it go."""

    release: Callable[[], Iterable[Event]]
    pos: Point = (0, 0)
    seen: set[bool] = field(default_factory=set)  # whether the game got each of its events


class Monkey:
    """Plays a driver's UI at random. The same seed plays the same way.

    It fails if a press sticks, if the game gets part of a gesture, if the kept picture differs from
    a repaint, or if a pixel changes outside the rectangles that `ui.draw` reports. It has a pad
    for each of `ui.max_players`, and fails if focus strays into another player's part.
    """

    def __init__(self, driver: Driver, seed: int = 0) -> None:
        self.driver, self.ui, self.random = driver, driver.ui, Random(seed)
        self.sent = 0
        """How many events it has sent."""
        self._held: dict[tuple[str, Hashable], Gesture] = {}
        self._mouse: Point = (0, 0)
        self._pads = [0]
        self._last: Surface | None = None
        self._moves: dict[Callable[[], object], float] = {
            self._move_mouse: 22,
            self._press_mouse: 12,
            self._turn_wheel: 3,
            self._press_finger: 8,
            self._move_finger: 12,
            self._press_key: 12,
            self._type: 3,
            self._press_pad: 10,
            self._push_stick: 3,
            self._release_one: 14,
            self.let_go: 1,
            self._lose_focus: 0.3,
            self._swap_pad: 0.3,
            self._resize: 0.15,
            self._swap_theme: 0.05,
        }

    def play(self, count: int) -> None:
        """Send at least this many events, with frames between, and then let go of everything."""
        end, moves, weights = self.sent + count, list(self._moves), list(self._moves.values())
        while self.sent < end:
            for move in self.random.choices(moves, weights, k=self.random.choice((0, 1, 2, 4, 16))):
                move()
            self._frame()
        self.let_go()
        self._frame()

    def let_go(self, *devices: str) -> None:
        """Release all that is held, or all that these devices hold."""
        for source in list(self._held):
            if not devices or source[0] in devices:
                self._release(source)

    # Checks

    def _frame(self) -> None:
        driver, ui = self.driver, self.ui
        with ui.frame(self.random.choice(FRAME_LENGTHS)):
            if driver.build is not None:
                driver.build(ui)
        if driver.background is not None:
            driver.background(driver.screen)
        driver.leftovers.clear()
        self._check_presses()
        self._check_players()
        self._check_pictures()

    def _check_presses(self) -> None:
        ui, devices = self.ui, [device for device, _ in self._held]
        pointers = devices.count("mouse") + devices.count("finger")
        presses, seats = ui.runtime.input.pointers.presses, ui.runtime.input.seats.all
        assert len(presses) <= pointers, "The UI has more presses than the player."
        pressed: list[object] = [press.node for press in presses.values()]
        pressed += [seat.hold.pressing for seat in seats if devices and seat.hold]
        for node in ui.root.walk():
            assert not node.held or node in pressed, f"{node!r} is stuck down."
        for seat in () if devices else seats:
            actions = seat.player.actions
            stuck = [name for name in actions.bindings if actions.held(name)]
            assert not stuck, f"The actions {stuck} are stuck."
            assert not (seat.hold or seat.sticks), "An input still repeats."

    def _check_players(self) -> None:
        for player in self.ui.players:
            node = player.focused
            is_theirs = node is None or player.focus_manager.reaches(node)
            assert is_theirs, f"{player} has focus on {node!r}, which is another player's."

    def _check_pictures(self) -> None:
        kept, fresh = (Surface(self.driver.screen.size, 0, 32) for _ in range(2))
        changed = self.ui.draw(kept)
        if self._last is not None and self._last.size == kept.size:
            self._last.blits([(kept, rect, rect) for rect in changed])
            areas = snapshots.differences(self._last, kept)
            assert not areas, f"The draw did not report its changes in {areas[:5]}."
        self.ui.invalidate()
        self.ui.draw(fresh)
        areas = snapshots.differences(fresh, kept)
        assert not areas, f"The kept picture differs from a repaint in {areas[:5]}."
        self._last = fresh

    # Gestures

    def _send(self, batch: Iterable[Event], gesture: Gesture | None = None) -> None:
        for event in batch:
            self.sent += 1
            used = self.driver.send(event)
            if gesture is not None:
                gesture.seen.add(not used)
                assert len(gesture.seen) == 1, f"The game got only part of the gesture of {event}."

    def _press(self, source: tuple[str, Hashable], batch: list[Event], gesture: Gesture) -> None:
        if source in self._held:
            self._release(source)
        self._held[source] = gesture
        self._send(batch, gesture)
        if self.random.random() < 0.6:
            self._release(source)

    def _release(self, source: tuple[str, Hashable]) -> None:
        gesture = self._held.pop(source)
        self._send(gesture.release(), None if source[0] == "stick" else gesture)

    def _release_one(self) -> None:
        if self._held:
            self._release(self.random.choice(list(self._held)))

    def _somewhere(self, near: Point | None = None) -> Point:
        """Return a point near another, or on a widget, or anywhere in or around the window."""
        random, (width, height) = self.random, self.driver.screen.size
        if near is not None and random.random() < 0.7:
            return round(random.gauss(near[0], 20)), round(random.gauss(near[1], 20))
        nodes = [node for node in self.ui.root.walk() if node.sense.pointer and node.usable]
        if nodes and random.random() < 0.8:
            rect = random.choice(nodes).drawn_rect
            spot = random.uniform(rect.left, rect.right), random.uniform(rect.top, rect.bottom)
            x, y = self.ui.view.to_window(spot)
            return round(x), round(y)
        return random.randint(-20, width + 20), random.randint(-20, height + 20)

    def _move_mouse(self, near: bool = True) -> None:
        self._mouse = self._somewhere(self._mouse if near else None)
        self._send([events.motion(self._mouse)])

    def _press_mouse(self) -> None:
        self._move_mouse(near=False)
        button = self.random.choice((1, 1, 1, 1, 1, 1, 2, 3, 3, 6))
        gesture = Gesture(lambda: [events.mouse(self._mouse, False, button)])
        self._press(("mouse", button), [events.mouse(self._mouse, True, button)], gesture)

    def _turn_wheel(self) -> None:
        y, x = self.random.randint(-3, 3), self.random.randint(-1, 1)
        self._send(events.wheel(self._mouse, y, x))

    def _finger(self, kind: int, number: Hashable, pos: Point) -> list[Event]:
        """Finger 0 has the mouse events that SDL emulates. Their first motion is no gesture."""
        assert isinstance(number, int)
        batch = events.finger(kind, pos, number, emulated=number == 0)
        if kind == pygame.FINGERDOWN and number == 0:
            self._send([batch.pop(0)])
        return batch

    def _press_finger(self) -> None:
        number = self.random.randrange(3) if ("finger", 0) in self._held else 0
        if ("finger", number) in self._held:
            self._release(("finger", number))
        gesture = Gesture(lambda: self._finger(pygame.FINGERUP, number, gesture.pos))
        gesture.pos = self._somewhere()
        down = self._finger(pygame.FINGERDOWN, number, gesture.pos)
        self._press(("finger", number), down, gesture)

    def _move_finger(self) -> None:
        for (device, number), gesture in self._held.items():
            if device == "finger":
                gesture.pos = self._somewhere(gesture.pos)
                self._send(self._finger(pygame.FINGERMOTION, number, gesture.pos), gesture)

    def _press_key(self) -> None:
        name = self.random.choice(KEYS)
        down = events.key(name, True)
        self._press(("key", down.key), [down], Gesture(lambda: [events.key(name, False)]))

    def _type(self) -> None:
        text = self.random.choice(TEXTS)
        editing = Event(pygame.TEXTEDITING, text=self.random.choice(("", "하")), start=0, length=0)
        self._send([events.text(text) if self.random.random() < 0.8 else editing])

    def _some_pad(self) -> int:
        while len(self._pads) < self.ui.max_players:
            self._pads.append(max(self._pads) + 1)
        return self.random.choice(self._pads) if len(self._pads) > 1 else self._pads[0]

    def _press_pad(self) -> None:
        name, pad = self.random.choice(BUTTONS), self._some_pad()
        gesture = Gesture(lambda: events.pad(name, False, pad))
        self._press(("pad", (name, pad)), events.pad(name, True, pad), gesture)

    def _push_stick(self) -> None:
        name, pad = self.random.choice(PAD_STICKS + PAD_TRIGGERS), self._some_pad()
        self._held["stick", (name, pad)] = Gesture(lambda: events.axis(name, 0, pad))
        self._send(events.axis(name, self.random.uniform(-(name in PAD_STICKS), 1), pad))

    # The system

    def _lose_focus(self) -> None:
        """SDL releases the keys first, and leaves the mouse's buttons down."""
        self.let_go("key")
        kinds = pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED
        self._send(Event(kind, window=None) for kind in kinds)

    def _swap_pad(self) -> None:
        self.let_go("pad", "stick")
        gone = pygame.CONTROLLERDEVICEREMOVED, pygame.JOYDEVICEREMOVED
        pad = self._some_pad()
        self._send(Event(kind, instance_id=pad) for kind in gone)
        self._pads[self._pads.index(pad)] = max(self._pads) + 1
        come = pygame.CONTROLLERDEVICEADDED, pygame.JOYDEVICEADDED
        self._send(Event(kind, device_index=0) for kind in come)

    def _resize(self) -> None:
        odd = self.random.randint(1, 900), self.random.randint(1, 700)
        width, height = size = self.random.choice((*SIZES, odd))
        self.driver.screen = pygame.display.set_mode(size)
        self._send([Event(pygame.VIDEORESIZE, size=size, w=width, h=height)])

    def _swap_theme(self) -> None:
        self.ui.theme = self.random.choice(list(BUILT_IN))
