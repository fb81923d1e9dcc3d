"""Keys and pads: whether each goes to the UI or the game, and to which player."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

import pygame

from zui.input.commands import STICK_SCROLLS
from zui.input.editing_keys import toggles_full_screen
from zui.input.events import KEY_EVENTS, PAD_EVENTS, TEXT_EVENTS, UNPLUG_EVENTS
from zui.input.gamepads import Gamepads
from zui.input.ime import Ime
from zui.input.players import KEYBOARD
from zui.input.seats import Seats
from zui.input.signals import Signal, SignalReader, pad_of
from zui.input.steering import Source, Steering
from zui.tree.node import Node
from zui.tree.tree import Tree

Owner = Node | Literal["ui", "game"]

FOR_EVERYONE = frozenset((pygame.WINDOWFOCUSLOST, *UNPLUG_EVENTS))  # the game hears of these too


class Navigation:
    """Whoever gets an input's press gets its release: the UI, a single node, or the game."""

    def __init__(self, tree: Tree, seats: Seats, ime: Ime) -> None:
        self.tree, self.seats, self.ime = tree, seats, ime
        self._gamepads = Gamepads()
        self._reader = SignalReader(lambda: tree.time)
        self._owners: dict[Source, Owner] = {}
        self._pushed: set[Source] = set()  # those that are not at rest
        self._game_saw: set[Source] = set()  # the game must see these come to rest
        self._kept_last_key = False  # then the text that it types is kept too
        self._answer: bool | None = None  # of the node that was offered the present event

    @property
    def busy(self) -> bool:
        """Whether an input will act again with no further event."""
        return any(seat.busy for seat in self.seats.all)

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
        for seat in self.seats.all:
            seat.stop()

    def pass_on(self, event: pygame.Event) -> None:
        """Leave an event to the game, whatever the UI would make of it."""
        for signal in self._read(event):
            self._owners.pop(source := (signal.input, signal.pad), None)
            self._pushed.discard(source)
            self._feed(signal)

    def handle_event(self, event: pygame.Event) -> bool:
        """Return whether the UI used an event. The rest feeds the players' actions."""
        self._answer = None
        if not (self.tree.several and self._is_elsewhere(event)) and self.ime.handle_event(event):
            return True
        if event.type in TEXT_EVENTS:
            seat = self.seats.holding(KEYBOARD)
            node = seat.focus.active.usable
            taken = node is not None and node.active and node.sense.keys and node.on_event(event)
            return taken or self.ime.is_stray(event) or self._kept_last_key or self._is_shut(seat)
        signals = self._read(event)
        if not signals:
            return False
        try:
            kept = [self._route(signal, event) for signal in signals]
        finally:
            self.seats.acting = None
        used = all(kept)
        if event.type in KEY_EVENTS:
            self._kept_last_key = used and event.type == pygame.KEYDOWN
        for signal in signals:
            source = signal.input, signal.pad
            if not used and signal.value:
                self._game_saw.add(source)
            elif not signal.value:
                self._game_saw.discard(source)
            covered = not signal.changed and self._is_shut(self.seats.sending(signal))
            if not used and not (signal.value and (covered or self._is_ours(source))):
                self._feed(signal)
        return used and event.type not in FOR_EVERYONE

    def handle_button(self, event: pygame.Event, used: bool) -> bool:
        """Take in a mouse button or the wheel after the pointers. Return whether the UI used it."""
        for signal in self._reader.read(event):
            source, seat = (signal.input, signal.pad), self.seats.sending(signal)
            if signal.down:
                spent = used if event.type == pygame.MOUSEWHEEL else signal.input == "mouse:left"
                taken = seat.intercepted(signal) or (not spent and seat.press(signal, 0))
                self._owners[source] = "ui" if taken else "game"
            used = used or self._is_ours(source)
            if not signal.down:
                self._let_go(source)
            if not used or not signal.down:
                self._feed(signal)
        return used

    def tick(self, dt: float) -> None:
        """Begin a frame: repeat the held inputs, scroll by the sticks, and advance the actions."""
        seats = self.seats
        for seat in seats.all:
            if seat.hold or seat.sticks or seat.waiting:
                seats.acting = seat
                try:
                    seat.tick(dt)
                finally:
                    seats.acting = None
            seat.player.actions.advance()
        if self.ime.field is not None:
            self.ime.resume()

    def _read(self, event: pygame.Event) -> Sequence[Signal]:
        """Return an event's signals, and keep up with the devices."""
        if self._gamepads.handle_event(event):
            return ()
        if event.type in UNPLUG_EVENTS:
            self.seats.players.unplug(pad_of(event))
        elif event.type == pygame.KEYMAPCHANGED:
            for seat in self.seats.all:
                seat.player.actions.bindings.forget_keys()
        signals = self._reader.read(event)
        if event.type == pygame.KEYDOWN and (key := signals[0]).place:
            for seat in self.seats.all:
                seat.player.actions.bindings.learn_key(key.place, key.input)
        return signals

    def _is_elsewhere(self, event: pygame.Event) -> bool:
        """Return whether an event is from a pad whose player is not in the field being typed in."""
        player = self.seats.players.of(event) if event.type in PAD_EVENTS else None
        field: object = self.ime.field
        return player is not None and player.focused is not field

    def _feed(self, signal: Signal) -> None:
        seats = self.seats
        seats.everyone.player.actions.feed(signal)
        if (seat := seats.sending(signal)) is not seats.everyone:
            seat.player.actions.feed(signal)

    def _route(self, signal: Signal, event: pygame.Event) -> bool:
        """Act on a signal, and return whether to keep it from the game."""
        source, pressed = (signal.input, signal.pad), signal.down and signal.changed
        joins = pressed and self.seats.note_press(signal)
        seat = self.seats.acting = self.seats.sending(signal)
        actions = seat.player.actions.bindings.actions_for(signal.input)
        if joins and "confirm" in actions and seat.focus.usable is not None:
            self._owners[source] = "ui"  # they pressed to join, not to take the first thing
        elif pressed or (signal.value and source not in self._pushed):
            self._owners[source] = self._choose_owner(seat, signal, actions, event)
        elif isinstance(owner := self._owners.get(source), Node):
            system_repeat = event.type == pygame.KEYDOWN and owner.repeat
            if owner.focused and not system_repeat:
                self._offer_to(owner, event)
        if not signal.down:
            self._let_go(source)
        ours = self._is_ours(source)
        for each in self.seats.all:
            each.sticks.pop(source, None)
        if not signal.value:
            self._pushed.discard(source)
            return ours and source not in self._game_saw
        self._pushed.add(source)
        if self._owners[source] == "ui":
            for action in STICK_SCROLLS.keys() & actions:
                seat.sticks[source] = action, signal.value
        return ours

    def _is_ours(self, source: Source) -> bool:
        return self._owners.get(source, "game") != "game"

    def _is_shut(self, seat: Steering) -> bool:
        """Return whether a modal keeps a player's input from the game."""
        return self.tree.modal is not None or seat.focus.modal is not None

    def _choose_owner(
        self, seat: Steering, signal: Signal, actions: tuple[str, ...], event: pygame.Event
    ) -> Owner:
        """Act on an input that has just left its rest, and return who has it until it is back."""
        pressed = signal.down and signal.changed
        if pressed and (self.ime.is_stray(event) or seat.intercepted(signal)):
            return "ui"
        node = seat.focus.active.usable
        listens = node and node.active and node.sense.keys and "next_window" not in actions
        is_for_game = event.type in KEY_EVENTS and toggles_full_screen(event)
        listener = node if listens and not is_for_game else None
        if listener is not None and self._offer_to(listener, event):
            if pressed and listener.repeat and event.type == pygame.KEYDOWN:
                seat.keep(signal, partial(listener.on_event, event))
            return listener
        seat.focus.active.is_typing &= not pressed
        if pressed and seat.press(signal, getattr(event, "mod", 0)):
            return "ui"
        if is_for_game:
            return "game"
        if self._is_shut(seat) or (listener and signal.device in ("keyboard", "gamepad")):
            return "ui"
        # A stick that steers focus or scrolls is the UI's from its first lean, short of a press.
        return "ui" if seat.steers(actions) else "game"

    def _offer_to(self, node: Node, event: pygame.Event) -> bool:
        """One event may hold several signals, but a node gets it once."""
        if self._answer is None:
            self._answer = bool(node.on_event(event))
        return self._answer

    def _let_go(self, source: Source) -> None:
        for seat in self.seats.all:  # the device may have changed seats since the press
            seat.let_go(source)
