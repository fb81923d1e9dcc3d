"""Named actions, read as pressed, held, released, a value or a vector."""

import pygame

from zui.base.spelling import hint
from zui.input.bindings import DIRECTIONS, Bindings
from zui.input.gamepads import Gamepads
from zui.input.signals import Signal, SignalReader

_NOTHING: frozenset[str] = frozenset()
_STEP_SECONDS = 1 / 60


class Actions:
    """The state of every action. Give it events, call `advance` once a step, then ask."""

    def __init__(self, bindings: Bindings | None = None) -> None:
        self.bindings = Bindings() if bindings is None else bindings
        self._gamepads = Gamepads()
        # Time is counted in steps, so that a replay of the same events has the same result.
        self._steps = steps = [0]  # in a list, so that the clock need not hold `self`
        self._reader = SignalReader(lambda: steps[0] * _STEP_SECONDS)
        # An input keeps the actions that it began with, so rebinding it cannot leave one stuck.
        self._active: dict[tuple[str, int], tuple[Signal, tuple[str, ...]]] = {}
        self._values: dict[str, float] = {}
        self._held: set[str] = set()
        self._next_pressed: set[str] = set()
        self._next_released: set[str] = set()
        self._pressed = self._released = _NOTHING

    def bind(self, action: str, *inputs: str) -> None:
        """Add inputs to an action, creating it if it is new: `bind("jump", "key:space")`."""
        self.bindings.bind(action, *inputs)

    def handle_event(self, event: pygame.Event) -> bool:
        """Take in any pygame event, and return whether it concerned an action."""
        if self._gamepads.handle_event(event):
            return False
        if event.type == pygame.KEYMAPCHANGED:
            self.bindings.forget_keys()
        used = False
        for signal in self._reader.read(event):
            used |= self.feed(signal)
        return used

    def feed(self, signal: Signal) -> bool:
        """Take in a signal from another reader, and return whether it concerned an action."""
        if signal.place:
            self.bindings.learn_key(signal.place, signal.input)
        source = signal.input, signal.pad
        before = self._active.pop(source, None)
        actions = before[1] if before else self.bindings.actions_for(signal.input)
        if not actions:
            return False
        for action in actions:
            if action not in self.bindings:  # an on-screen control needs no binding
                self.bind(action)
            others = [each for each, names in self._active.values() if action in names]
            self._values[action] = max(each.value for each in (signal, *others))
            if any(each.down for each in others):
                continue
            if signal.down:
                self._held.add(action)
                if signal.changed:
                    self._next_pressed.add(action)
            elif action in self._held:
                self._held.remove(action)
                self._next_released.add(action)
        if signal.value:
            self._active[source] = signal, actions
        return True

    def release_all(self) -> None:
        """Let go of everything that is held, as when the game loses focus."""
        self._reader.release_all()
        self._next_released |= self._held
        self._active.clear()
        self._values.clear()
        self._held.clear()

    def advance(self) -> None:
        """Begin a step: `pressed` and `released` now tell what happened since the last one."""
        self._steps[0] += 1
        if self._next_pressed or self._next_released or self._pressed or self._released:
            self._pressed = frozenset(self._next_pressed)
            self._released = frozenset(self._next_released)
            self._next_pressed.clear()
            self._next_released.clear()

    def pressed(self, name: str) -> bool:
        """Return whether the action began just before this step, even if it is over already."""
        return self.bindings.check(name) in self._pressed

    def held(self, name: str) -> bool:
        """Return whether any of the action's inputs is down."""
        return self.bindings.check(name) in self._held

    def released(self, name: str) -> bool:
        """Return whether the action ended just before this step."""
        return self.bindings.check(name) in self._released

    def value(self, name: str) -> float:
        """Return how far the action's strongest input is pushed, from 0 to 1."""
        return self._values.get(self.bindings.check(name), 0.0)

    def vector(self, name: str = "move") -> pygame.Vector2:
        """Return the direction of the actions NAME_left to NAME_down, at most 1 long, y down."""
        if not self._is_vector(name):
            known = filter(self._is_vector, {each.removesuffix("_left") for each in self.bindings})
            raise ValueError(
                f"Unknown vector {name!r}; bindings.bind_vector() creates one. {hint(name, known)}"
            )
        left, right, up, down = (self._values.get(f"{name}_{way}", 0.0) for way in DIRECTIONS)
        vector = pygame.Vector2(right - left, down - up)
        return vector.normalize() if vector.length_squared() > 1 else vector

    def _is_vector(self, name: str) -> bool:
        return any(f"{name}_{way}" in self.bindings for way in DIRECTIONS)
