"""One player's keys or pad as they steer focus: what a press does, and how a held one repeats."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from zui.input.commands import STICK_SCROLLS, find_shortcut, perform, scroll_by_stick
from zui.input.drag_and_drop import DragAndDrop
from zui.input.focus import FocusManager
from zui.input.players import Player
from zui.input.repeat import Repeater
from zui.input.signals import Signal
from zui.input.spatial import DIRECTIONS
from zui.tree.node import Node

Source = tuple[str, int]  # an input's name, and the pad that it is on

REPEATING = frozenset((*DIRECTIONS, "next", "previous", "page_up", "page_down"))


class Hold(NamedTuple):
    """An input that is down and may act again."""

    source: Source
    jumps: int  # the focus's count when it began; the hold ends if that changes
    again: Callable[[], object] | None
    pressing: Node | None  # looks pressed meanwhile
    timer: Repeater


class Steering:
    """Acts on the presses of one player, or of the devices that have no seat."""

    def __init__(self, player: Player, focus: FocusManager, drag: DragAndDrop) -> None:
        self.player, self.focus, self.drag, self.tree = player, focus, drag, focus.tree
        self.hold: Hold | None = None
        self.sticks: dict[Source, tuple[str, float]] = {}  # those that are scrolling
        self.waiting: deque[str] = deque()  # actions that came while something was about to open

    @property
    def busy(self) -> bool:
        """Whether an input will act again with no further event."""
        return bool(self.hold or self.sticks or self.waiting)

    def stop(self) -> None:
        """Have nothing act again by itself."""
        self.let_go()
        self.sticks.clear()
        self.waiting.clear()

    def tick(self, dt: float) -> None:
        """Repeat the held input, and scroll by the stick."""
        if (hold := self.hold) is not None:
            if hold.jumps != self._jumps():
                self.let_go(hold.source)
            elif hold.again is not None and hold.timer.due(dt):
                hold.again()
        if self.waiting and not self.tree.queue.on_entry:
            self._perform(self.waiting.popleft())
            self._tell_let_go()
        for action, push in self.sticks.values():
            scroll_by_stick(self.focus, action, push * push * dt)

    def intercepted(self, signal: Signal) -> bool:
        """Show a press to the focused node and its ancestors, and return whether one keeps it."""
        node = self.focus.active.usable
        return node is not None and any(n.active and n.on_signal(signal) for n in node.lineage())

    def press(self, signal: Signal, mod: int) -> bool:
        """Offer a press to a drag, a shortcut and then focus. Return whether one used it."""
        bindings, drag = self.player.actions.bindings, self.drag
        names = bindings.actions_for(signal.input)
        if drag.is_carried_by(self.focus) and drag.on_input(signal.input, names):
            return True
        if (button := find_shortcut(self.focus, bindings, signal.input, mod)) is not None:
            confirm = partial(button.on_action, "confirm")
            self.keep(signal, confirm if button.repeat else None, button)
            return confirm()
        if self.focus.active.usable is None or (mod & (pygame.KMOD_ALT | pygame.KMOD_GUI)):
            return False
        for name in names:
            action = "previous" if name == "next" and mod & pygame.KMOD_SHIFT else name
            if action in DIRECTIONS and self._same_stick(signal):
                return True
            if (self.waiting or self.tree.queue.opening) and bindings.group(name) == "menu":
                self.waiting.append(action)
                return True
            node = self.focus.active.usable
            self.let_go()
            if action not in STICK_SCROLLS and self._perform(action):
                confirmed = node if action == "confirm" and node and node.active else None
                repeats = action in REPEATING or (confirmed is not None and confirmed.repeat)
                self.keep(signal, partial(self._perform, action) if repeats else None, confirmed)
                return True
        return False

    def steers(self, actions: tuple[str, ...]) -> bool:
        """Return whether an input with these actions would move focus or scroll."""
        return self.focus.active.usable is not None and any(
            action in DIRECTIONS
            or (action in STICK_SCROLLS and scroll_by_stick(self.focus, action, 0))
            for action in actions
        )

    def keep(
        self, signal: Signal, again: Callable[[], object] | None, pressing: Node | None = None
    ) -> None:
        """Have an input act `again` for as long as it is held."""
        self.let_go()
        self.hold = Hold((signal.input, signal.pad), self._jumps(), again, pressing, Repeater())
        if pressing is not None and pressing.tree is not None:
            self.tree.interactions.begin(pressing, self.let_go)
            pressing.held = True
            pressing.restyle()

    def let_go(self, source: Source | None = None) -> None:
        """End the hold of this source, or any."""
        hold = self.hold
        if hold is not None and source in (None, hold.source):
            self.hold = None
            if hold.pressing is not None:
                self.tree.interactions.end(hold.pressing, self.let_go)
                hold.pressing.held = False
                hold.pressing.restyle()
            self._tell_let_go()

    def _perform(self, action: str) -> bool:
        before = self.focus.active.node
        done = perform(self.focus, self.drag, action)
        hovered = self.tree.hovered
        if self.focus.active.node is not before and hovered and self.focus.reaches(hovered):
            self.tree.fade_hover(True)
        return done

    def _jumps(self) -> int:
        active = self.focus.active
        return self.focus.jumps + (active.jumps if active is not self.focus else 0)

    def _same_stick(self, signal: Signal) -> bool:
        """A diagonal push is one move, not one for each axis."""
        held = self.hold.source[0] if self.hold else ""  # "pad:leftx+" is on the stick "pad:left"
        is_stick = held.startswith("pad:") and held.endswith(("+", "-"))
        return is_stick and held[:-2] == signal.input[:-2]

    def _tell_let_go(self) -> None:
        if (node := self.focus.active.usable) is not None and node.active:
            node.on_action("let_go")
