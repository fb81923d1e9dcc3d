"""The test driver."""

import itertools
import os
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

import pygame
from pygame import Event, Surface, Vector2

from zui.base.geometry import Point
from zui.controls.bases.form import Labelled
from zui.controls.window import Window
from zui.input.gestures import LONG_PRESS_SECONDS
from zui.input.players import KEYBOARD, Player
from zui.testing import events, routes, snapshots
from zui.theme.theme import ThemeSource
from zui.tree.find import find
from zui.tree.node import Node
from zui.ui import UI

Target = Node | Hashable | Point
"""A node, its key or caption, or a point in UI units."""
Batch = Event | Iterable[Event]

DEVICES = ("mouse", "touch", "keyboard", "gamepad")
DT = 1 / 60
DRAG_STEPS = 6
MOST_WAITS = 4


class Driver:
    """Runs `build(ui)` in each frame of a UI, and plays it as a person would.

    Each gesture sends real pygame events, and runs frames until the screen shows the result.
    Events that the UI leaves for the game are kept in `leftovers`, and passed to `on_event`.
    """

    screen: Surface
    """The picture of the last frame."""
    _displayed: ClassVar[int] = 0  # the id of the driver whose size the one display has

    def __init__(
        self,
        build: Callable[[UI], object] | None = None,
        *,
        ui: UI | None = None,
        size: tuple[int, int] = (800, 600),
        theme: ThemeSource | None = None,
        on_event: Callable[[Event], object] | None = None,
        background: Callable[[Surface], object] | None = None,
    ) -> None:
        if not pygame.display.get_init():
            os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
            pygame.display.init()
        self._open_display(size)
        self.ui = ui or UI(theme=theme)
        self.build, self.on_event, self.background = build, on_event, background
        self.leftovers: list[Event] = []
        self._player: Player | None = None
        self.ui.draw(self.screen)
        self.frame()

    # Frames and events

    def frame(self, count: int = 1, dt: float = DT) -> None:
        """Run and draw so many frames."""
        self._reclaim_display()
        for _ in range(count):
            self.ui.runtime.input.expect_frame()  # or a slow test passes for a hidden UI
            with self.ui.frame(dt):
                if self.build is not None:
                    self.build(self.ui)
            if (display := pygame.display.get_surface()) and display.size != self.screen.size:
                self.screen = display.copy()  # the program has changed its resolution
            self._draw(self.screen)

    def wait(self, seconds: float) -> None:
        """Run frames for this long."""
        self.frame(max(round(seconds / DT), 1))

    def send(self, *batches: Batch) -> bool:
        """Hand over events without running a frame, and return whether the UI used them all."""
        count = len(self.leftovers)
        for batch in batches:
            listed: Any = [batch] if isinstance(batch, Event) else batch
            for event in listed:
                self.ui.runtime.input.expect_frame()
                if not self.ui.handle_event(event):
                    self.leftovers.append(event)
                    if self.on_event is not None:
                        self.on_event(event)
        return len(self.leftovers) == count

    def play(self, *steps: Batch) -> None:
        """Send each step with a frame after it, and a last frame that shows the result."""
        for step in steps:
            self.send(step)
            self.frame()
        for _ in range(MOST_WAITS):  # an action may have to wait until its item is confirmed
            was_waiting = bool(self.ui.runtime.tree.queue)
            self.frame()
            if not was_waiting:
                break

    def resize(self, size: tuple[int, int]) -> None:
        """Give the display a new size."""
        self._open_display(size)
        self.frame(2)

    # Several players

    def focused(self, device: str) -> Node | None:
        """Return the node that the keyboard, or the pad that is being played, acts on."""
        player = self.ui.players.holding(self._pad() if device == "gamepad" else KEYBOARD)
        newcomer = next((each for each in self.ui.players if not each.joined), self.ui.player)
        return (player or newcomer).focused

    def join(self, device: str = "gamepad") -> int:
        """Have the keyboard, or a new pad, take a seat. Return its player's number."""
        if device not in ("keyboard", "gamepad"):
            raise ValueError(f'A player joins by "keyboard" or "gamepad", not by {device!r}.')
        if device == "keyboard":
            down, up = ([events.key("lshift", way)] for way in (True, False))
        else:
            pad = next(pad for pad in itertools.count() if self.ui.players.holding(pad) is None)
            down, up = (events.pad("leftstick", way, pad) for way in (True, False))
        self.play(down, up)
        player = self.ui.players.of(down[0])
        assert player is not None, f"No seat is free. ui.max_players is {self.ui.max_players}."
        return player.number

    @contextmanager
    def playing(self, number: int) -> Iterator[Player]:
        """Use with `with` to play as a player who has joined: with their pad, in their part."""
        player = self.ui.players[number]
        assert player.joined, f"Player {number} has no device. Call join() first."
        before, self._player = self._player, player
        try:
            yield player
        finally:
            self._player = before

    # Finding

    def find(self, target: Node | Hashable) -> Node:
        """Return the node with this key or caption."""
        if isinstance(target, Node):
            return target
        if self._player is None:
            return self.ui.find(target)
        return find(filter(self._player.focus_manager.reaches, self.ui.root.walk()), target)

    def texts(self) -> list[str]:
        """Return every visible caption."""
        shown = (node for node in self.ui.root.walk() if node.shown and node.findable)
        return [str(node.caption) for node in shown if node.caption]

    def point(self, target: Any) -> Point:
        """Return where in the window to press a target. For a window that is its title bar."""
        self._reclaim_display()
        if isinstance(target, tuple | Vector2) and isinstance(target[0], int | float):
            return self.ui.view.to_window((target[0], target[1]))
        node = self.find(target)
        node = (node.bar or node) if isinstance(node, Window) else node
        whole = 0, 0, node.width, node.height
        x, y, width, height = node.body if isinstance(node, Labelled) else whole
        return self.ui.view.to_window(node.to_screen((x + width / 2, y + height / 2)))

    # Mouse

    def hover(self, target: Target) -> None:
        """Move the mouse onto a target."""
        self.play(events.motion(self.point(target)))

    def click(self, target: Target, button: int = 1) -> None:
        """Click a target. Button 3 is the right one."""
        pos = self.point(target)
        press = events.motion(pos), events.mouse(pos, True, button)
        self.play(press, events.mouse(pos, False, button))

    def press(self, target: Target, button: int = 1) -> None:
        """Put a mouse button down on a target."""
        pos = self.point(target)
        self.play((events.motion(pos), events.mouse(pos, True, button)))

    def release(self, target: Target, button: int = 1) -> None:
        """Move to a target and let a mouse button go."""
        pos = self.point(target)
        self.play((events.motion(pos), events.mouse(pos, False, button)))

    def drag(self, target: Target, to: Target = None, *, by: Point | None = None) -> None:
        """Drag with the mouse from a target to another, or `by` a distance in UI units."""
        start, *path = self._path(target, to, by)
        press = events.motion(start), events.mouse(start, True)
        self.play(press, *map(events.motion, path), events.mouse(path[-1], False))

    def wheel(self, target: Target, y: int, x: int = 0) -> None:
        """Turn the wheel over a target by so many notches. Up is positive."""
        pos = self.point(target)
        self.play([events.motion(pos), *events.wheel(pos, y, x)])

    # Touch

    def tap(self, target: Target, seconds: float = 0) -> None:
        """Touch a target, and lift after this long."""
        finger = partial(events.finger, pos=self.point(target), emulated=True)
        self._hold(finger(pygame.FINGERDOWN), finger(pygame.FINGERUP), seconds)

    def long_press(self, target: Target) -> None:
        """Rest a finger on a target, then lift it."""
        self.tap(target, LONG_PRESS_SECONDS + 0.1)

    def swipe(
        self,
        target: Target,
        by: Point | None = None,
        *,
        to: Target = None,
        fling: bool = True,
        rest: float = 0,
    ) -> None:
        """Drag a finger, after `rest` seconds. Without `fling` it comes to rest before it lifts."""
        start, *path = self._path(target, to, by)
        path += [] if fling else path[-1:] * 8
        finger = partial(events.finger, emulated=True)
        self.send(finger(pygame.FINGERDOWN, start))
        self.wait(rest)
        moves = [finger(pygame.FINGERMOTION, pos) for pos in path]
        self.play(*moves, finger(pygame.FINGERUP, path[-1]))

    # Keys and pad

    def key(self, *names: str, seconds: float = 0) -> None:
        """Press keys such as "down" or "shift+tab" in turn, holding each for this long."""
        for name in names:
            self._hold(events.key(name, True), events.key(name, False), seconds)

    def type(self, text: str) -> None:
        """Type text, a character a frame."""
        self.play(*map(events.text, text))

    def pad(self, *buttons: str, seconds: float = 0) -> None:
        """Press pad buttons such as "a" or "dpdown" in turn, holding each for this long."""
        for button in buttons:
            down, up = (events.pad(button, way, self._pad()) for way in (True, False))
            self._hold(down, up, seconds)

    def stick(self, axis: str, value: float, seconds: float = 0) -> None:
        """Push an axis such as "lefty" to a value for this long, and let it go."""
        pad = self._pad()
        self._hold(events.axis(axis, value, pad), events.axis(axis, 0, pad), seconds)

    # Any one device

    def reach(self, target: Node | Hashable, device: str) -> Node:
        """Scroll a target into view or move focus to it, with that device alone."""
        if device not in DEVICES:
            raise ValueError(f"There is no device {device!r}. Use one of {', '.join(DEVICES)}.")
        node = self.find(target)
        (routes.scroll_to if device in routes.POINTERS else routes.walk_to)(self, node, device)
        return node

    def activate(self, target: Node | Hashable, device: str = "mouse") -> None:
        """Reach a target and click, tap or confirm it, with that device alone."""
        routes.activate(self, self.reach(target, device), device)

    def carry(self, source: Node | Hashable, to: Node | Hashable, device: str = "mouse") -> None:
        """Drag a widget's payload onto a target, or pick it up and place it, with one device."""
        routes.carry(self, self.reach(source, device), to, device)

    def slide(self, target: Node | Hashable, value: float, device: str = "mouse") -> None:
        """Bring a slider as near to a value as that device can."""
        routes.slide(self, self.reach(target, device), value, device)

    def enter(self, target: Node | Hashable, text: str, device: str = "keyboard") -> None:
        """Replace a field's text and submit it. All but "keyboard" use the on-screen keyboard."""
        routes.enter(self, self.find(target), text, device)

    # Pictures

    def snapshot(self, path: str | os.PathLike[str], tolerance: int = 0) -> None:
        """Check the screen against a PNG file, which is written if it is missing.

        On a difference of more than `tolerance` levels, save NAME.diff.png beside it and fail.
        """
        snapshots.compare(self.screen, Path(path), tolerance)

    def check_cache(self) -> None:
        """Fail unless the screen equals a repaint from scratch, pixel for pixel."""
        self._draw(self.screen)
        fresh = self.screen.copy()
        self.ui.invalidate()
        self._draw(fresh)
        areas = snapshots.differences(fresh, self.screen)
        assert not areas, f"The kept picture differs from a repaint in {areas[:5]}."

    def _open_display(self, size: tuple[int, int]) -> None:
        self.screen, Driver._displayed = pygame.display.set_mode(size).copy(), id(self)

    def _reclaim_display(self) -> None:
        if Driver._displayed != id(self):
            pygame.display.set_mode(self.screen.size)
            Driver._displayed = id(self)

    def _pad(self) -> int:
        pad = None if self._player is None else self._player.device_id
        assert pad is None or pad >= 0, f"{self._player} has no pad."
        return pad or 0

    def _hold(self, down: Batch, up: Batch, seconds: float) -> None:
        self.send(down)
        self.wait(seconds)
        self.play(up)

    def _draw(self, surface: Surface) -> None:
        surface.fill(self.ui.stylesheet.color("background"))
        if self.background is not None:
            self.background(surface)
        self.ui.draw(surface)

    def _path(self, target: Target, to: Target, by: Point | None) -> list[Point]:
        x, y = self.ui.view.to_ui(start := self.point(target))
        end = self.point(to if by is None else (x + by[0], y + by[1]))
        points = (Vector2(start).lerp(end, step / DRAG_STEPS) for step in range(DRAG_STEPS + 1))
        return [(point.x, point.y) for point in points]
