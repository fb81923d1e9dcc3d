"""Keys and pads: whether each goes to the UI or the game, and what its action does."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Literal

import pygame

from zui.input.actions import Actions
from zui.input.commands import STICK_SCROLLS, find_shortcut, perform, scroll_by_stick
from zui.input.drag_and_drop import DragAndDrop
from zui.input.editing_keys import toggles_full_screen
from zui.input.events import KEY_EVENTS, TEXT_EVENTS
from zui.input.focus import FocusManager
from zui.input.gamepads import Gamepads
from zui.input.ime import Ime
from zui.input.repeat import Repeater
from zui.input.signals import Signal, SignalReader
from zui.input.spatial import DIRECTIONS
from zui.tree.node import Node
from zui.tree.tree import Tree

Source = tuple[str, int]  # an input's name, and the pad that it is on
Owner = Node | Literal["ui", "game"]

REPEATING = frozenset((*DIRECTIONS, "next", "previous", "page_up", "page_down"))
FOR_EVERYONE = frozenset(  # the game hears of these even when the UI acts on them
    (pygame.WINDOWFOCUSLOST, pygame.JOYDEVICEREMOVED, pygame.CONTROLLERDEVICEREMOVED)
)


class Hold:
    """An input that is down and may act again."""

    def __init__(
        self, source: Source, jumps: int, again: Callable[[], object] | None, pressing: Node | None
    ) -> None:
        self.source, self.again, self.timer = source, again, Repeater()
        self.jumps = jumps  # those of focus when it began, since another ends the hold
        self.pressing = pressing  # looks pressed meanwhile


class Navigation:
    """Whoever gets an input's press gets its release: the UI, a single node, or the game."""

    def __init__(
        self, tree: Tree, focus: FocusManager, drag: DragAndDrop, ime: Ime, actions: Actions
    ) -> None:
        self.tree, self.focus, self.drag, self.ime, self.actions = tree, focus, drag, ime, actions
        self._gamepads = Gamepads()
        self._waiting: deque[str] = deque()  # actions that came while something was about to open
        self.hold: Hold | None = None
        self.sticks: dict[Source, tuple[str, float]] = {}  # those that are scrolling
        self._reader = SignalReader(lambda: tree.time)
        self._owners: dict[Source, Owner] = {}
        self._pushed: set[Source] = set()  # those that are not at rest
        self._game_saw: set[Source] = set()  # the game must see these come to rest
        self._kept_last_key = False  # then the text that it types is kept too
        self._answer: bool | None = None  # of the node that was offered the present event

    @property
    def repeats(self) -> int:
        """How many times the held input has repeated."""
        return self.hold.timer.count if self.hold else 0

    @property
    def busy(self) -> bool:
        """Whether an input will act again with no further event."""
        return bool(self.hold or self.sticks or self._waiting)

    @property
    def holding(self) -> bool:
        """Whether a key or a pad's input that the UI took is still down."""
        return any(map(self._is_ours, self._pushed))

    def take_over(self, other: "Navigation") -> None:
        """Carry on from another runtime's inputs, so that the game gets no half of a press."""
        other.stop()
        self._reader, self._pushed, self._game_saw = other._reader, other._pushed, other._game_saw
        self._owners = {each: "ui" if other._is_ours(each) else "game" for each in other._owners}

    def stop(self) -> None:
        """Have nothing act again by itself."""
        self._let_go(None)
        self.sticks.clear()
        self._waiting.clear()

    def pass_on(self, event: pygame.Event) -> None:
        """Leave an event to the game, whatever the UI would make of it."""
        if self._gamepads.handle_event(event):
            return
        for signal in self._reader.read(event):
            self._owners.pop(source := (signal.input, signal.pad), None)
            self._pushed.discard(source)
            self.actions.feed(signal)

    def handle_event(self, event: pygame.Event) -> bool:
        """Return whether the UI used an event. The rest feeds `self.actions`."""
        if self._gamepads.handle_event(event):
            return False
        self._answer = None
        if self.ime.handle_event(event):
            return True
        if event.type in TEXT_EVENTS:
            node = self.focus.usable
            taken = node is not None and node.sense.keys and node.on_event(event)
            return (
                taken
                or self.ime.is_stray(event)
                or self._kept_last_key
                or self.tree.modal is not None
            )
        signals = self._reader.read(event)
        if not signals:
            return False
        kept = [self._route(signal, event) for signal in signals]
        used = all(kept)
        if event.type in KEY_EVENTS:
            self._kept_last_key = used and event.type == pygame.KEYDOWN
        for signal in signals:
            source = signal.input, signal.pad
            if not used and signal.value:
                self._game_saw.add(source)
            elif not signal.value:
                self._game_saw.discard(source)
            covered = self.tree.modal is not None and not signal.changed
            if not used and not (signal.value and (covered or self._is_ours(source))):
                self.actions.feed(signal)
        return used and event.type not in FOR_EVERYONE

    def handle_button(self, event: pygame.Event, used: bool) -> bool:
        """Take in a mouse button that the pointers have seen, and return whether the UI used it."""
        for signal in self._reader.read(event):
            source = signal.input, signal.pad
            if signal.down:
                taken = self._intercepted(signal) or (
                    signal.input != "mouse:left" and self._press(signal, event)
                )
                self._owners[source] = "ui" if taken else "game"
            used = used or self._is_ours(source)
            if not signal.down:
                self._let_go(source)
            if not used or not signal.down:
                self.actions.feed(signal)
        return used

    def tick(self, dt: float) -> None:
        """Begin a frame: repeat the held input, scroll by the stick, and advance the actions."""
        if (hold := self.hold) is not None:
            if hold.jumps != self.focus.jumps:
                self._let_go(hold.source)
            elif hold.again is not None and hold.timer.due(dt):
                hold.again()
        if self._waiting and not self.tree.queue.on_entry:
            self._perform(self._waiting.popleft())
            self._tell_let_go()
        for action, push in self.sticks.values():
            scroll_by_stick(self.focus, action, push * push * dt)
        if self.ime.field is not None:
            self.ime.resume()
        self.actions.advance()

    def _route(self, signal: Signal, event: pygame.Event) -> bool:
        """Act on a signal, and return whether to keep it from the game."""
        source, pressed = (signal.input, signal.pad), signal.down and signal.changed
        if pressed:
            self.focus.use(signal.device)
        if pressed or (signal.value and source not in self._pushed):
            self._owners[source] = self._choose_owner(signal, event)
        elif isinstance(owner := self._owners.get(source), Node):
            system_repeat = event.type == pygame.KEYDOWN and owner.repeat
            if owner.focused and not system_repeat:
                self._offer_to(owner, event)
        if not signal.down:
            self._let_go(source)
        ours = self._is_ours(source)
        self.sticks.pop(source, None)
        if not signal.value:
            self._pushed.discard(source)
            return ours and source not in self._game_saw
        self._pushed.add(source)
        if self._owners[source] == "ui":
            for action in STICK_SCROLLS.keys() & self.actions.bindings.actions_for(signal.input):
                self.sticks[source] = action, signal.value
        return ours

    def _is_ours(self, source: Source) -> bool:
        return self._owners.get(source, "game") != "game"

    def _choose_owner(self, signal: Signal, event: pygame.Event) -> Owner:
        """Act on an input that has just left its rest, and return who has it until it is back."""
        pressed = signal.down and signal.changed
        if pressed and (self.ime.is_stray(event) or self._intercepted(signal)):
            return "ui"
        node, actions = self.focus.usable, self.actions.bindings.actions_for(signal.input)
        listens = node is not None and node.sense.keys and "next_window" not in actions
        is_for_game = event.type in KEY_EVENTS and toggles_full_screen(event)
        listener = node if listens and not is_for_game else None
        if listener is not None and self._offer_to(listener, event):
            if pressed and listener.repeat and event.type == pygame.KEYDOWN:
                self._hold(signal, partial(listener.on_event, event))
            return listener
        if pressed and self._press(signal, event):
            return "ui"
        if is_for_game:
            return "game"
        if self.tree.modal or (listener is not None and signal.device in ("keyboard", "gamepad")):
            return "ui"
        # A stick that steers focus or scrolls is the UI's from its first lean, short of a press.
        steers = node is not None and any(
            action in DIRECTIONS
            or (action in STICK_SCROLLS and scroll_by_stick(self.focus, action, 0))
            for action in actions
        )
        return "ui" if steers else "game"

    def _intercepted(self, signal: Signal) -> bool:
        node = self.focus.usable
        return node is not None and any(each.on_signal(signal) for each in node.lineage())

    def _offer_to(self, node: Node, event: pygame.Event) -> bool:
        """One event may hold several signals, but a node gets it once."""
        if self._answer is None:
            self._answer = bool(node.on_event(event))
        return self._answer

    def _press(self, signal: Signal, event: pygame.Event) -> bool:
        """Offer a press to a drag, a shortcut and then focus. Return whether one used it."""
        mod, bindings = getattr(event, "mod", 0), self.actions.bindings
        names = bindings.actions_for(signal.input)
        if self.drag.payload is not None and self.drag.on_input(signal.input, names):
            return True
        if (button := find_shortcut(self.focus, bindings, signal.input, mod)) is not None:
            confirm = partial(button.on_action, "confirm")
            self._hold(signal, confirm if button.repeat else None, button)
            return confirm()
        if self.focus.usable is None or (mod & (pygame.KMOD_ALT | pygame.KMOD_GUI)):
            return False
        for name in names:
            action = "previous" if name == "next" and mod & pygame.KMOD_SHIFT else name
            if action in DIRECTIONS and self._same_stick(signal):
                return True
            if (self._waiting or self.tree.queue.opening) and bindings.group(name) == "menu":
                self._waiting.append(action)
                return True
            node = self.focus.usable
            self._let_go(None)
            if action not in STICK_SCROLLS and self._perform(action):
                confirmed = node if action == "confirm" else None
                repeats = action in REPEATING or (confirmed is not None and confirmed.repeat)
                self._hold(signal, partial(self._perform, action) if repeats else None, confirmed)
                return True
        return False

    def _perform(self, action: str) -> bool:
        return perform(self.focus, self.drag, action)

    def _same_stick(self, signal: Signal) -> bool:
        """A diagonal push is one move, not one for each axis."""
        held = self.hold.source[0] if self.hold else ""  # "pad:leftx+" is on the stick "pad:left"
        is_stick = held.startswith("pad:") and held.endswith(("+", "-"))
        return is_stick and held[:-2] == signal.input[:-2]

    def _hold(
        self, signal: Signal, again: Callable[[], object] | None, pressing: Node | None = None
    ) -> None:
        self._let_go(None)
        self.hold = Hold((signal.input, signal.pad), self.focus.jumps, again, pressing)
        if pressing is not None and pressing.tree is not None:
            self.tree.interactions.begin(pressing, self._cancel_hold)
            pressing.held = True
            pressing.restyle()

    def _let_go(self, source: Source | None) -> None:
        """End the hold of this source, or any."""
        hold = self.hold
        if hold is not None and source in (None, hold.source):
            self.hold = None
            if hold.pressing is not None:
                self.tree.interactions.end(hold.pressing, self._cancel_hold)
                hold.pressing.held = False
                hold.pressing.restyle()
            self._tell_let_go()

    def _cancel_hold(self) -> None:
        self._let_go(None)

    def _tell_let_go(self) -> None:
        if (node := self.focus.usable) is not None:
            node.on_action("let_go")
