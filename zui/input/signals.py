"""Turns key, mouse, gamepad and on-screen events into one stream of named signals."""

import time
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

import pygame

from zui.input.events import (
    CONTROLLER_EVENTS,
    KEY_EVENTS,
    MOUSE_EVENTS,
    PAD_EVENTS,
    SCREEN_INPUT,
    UNPLUG_EVENTS,
)
from zui.input.names import (
    MOUSE_BUTTONS,
    PAD_BUTTONS,
    PAD_STICKS,
    PAD_TRIGGERS,
    WHEEL_DOWN,
    WHEEL_UP,
    key_input,
    place_codes,
)

Device = Literal["keyboard", "mouse", "gamepad", "touch"]

NO_PAD = -1
DEAD_ZONE = 0.2
PRESS_AT = 0.5
RELEASE_AT = 0.35
# A stick that is let go swings past its centre. For this long, only a full push counts there.
REBOUND_SECONDS = 0.1
REBOUND_PRESS_AT = 0.9
TRIGGER_REST = -0.85  # an unknown pad's axis that is first heard of below this is a trigger

# A joystick that SDL does not know has no standard layout. This is the commonest one.
_JOY_BUTTONS = (
    *("a", "b", "x", "y", "leftshoulder", "rightshoulder"),
    *("back", "start", "leftstick", "rightstick"),
)


class Signal(NamedTuple):
    """The new state of one input. `changed` says whether `down` has just changed.

    For a key, `place` says where it is, such as "scan:w".
    """

    input: str
    value: float
    down: bool
    changed: bool
    device: Device
    pad: int = NO_PAD
    place: str = ""


def screen_event(name: str, value: float = 1.0) -> pygame.Event:
    """Return the event by which an on-screen control sets the action `name`, from 0 to 1.

    Hand it to a `handle_event` method; it is not meant for pygame's queue.
    """
    return pygame.Event(SCREEN_INPUT, name=name, value=float(value))


def pad_of(event: pygame.Event) -> int:
    """Return the instance id of the pad that a pad's event came from."""
    pad: int = getattr(event, "instance_id", getattr(event, "joy", 0))
    return pad


def level_of(event: pygame.Event) -> float:
    """Return how far an axis is pushed, from -1 to 1. A controller's event counts to 32,767."""
    value: float = getattr(event, "value", 0)
    raw = event.type == pygame.CONTROLLERAXISMOTION and (isinstance(value, int) or abs(value) > 1)
    return value / 32767 if raw else value


class SignalReader:
    """Reads pygame events, remembering what is held. `clock` tells the time in seconds."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._active: dict[tuple[str, int], Signal] = {}
        self._rebound_ends: dict[tuple[str, int], float] = {}
        self._axes: dict[tuple[str, int], tuple[bool, float]] = {}  # is it a trigger; last value
        # For each controller, the signals that its next JOY event repeats.
        self._twins: dict[int, dict[str, Signal]] = {}

    def read(self, event: pygame.Event) -> Sequence[Signal]:
        """Return what the event says about inputs, releases before presses."""
        kind = event.type
        if kind in KEY_EVENTS:
            return self._key(event)
        if kind in MOUSE_EVENTS:
            return self._mouse(event)
        if kind == pygame.MOUSEWHEEL:
            return self._wheel(event)
        if kind == SCREEN_INPUT:
            return self._level(f"screen:{event.name}", event.value, "touch", NO_PAD)
        if kind == pygame.WINDOWFOCUSLOST:
            return self.release_all()
        if kind not in PAD_EVENTS:
            return ()
        pad = pad_of(event)
        if kind in UNPLUG_EVENTS:
            return self._unplug(pad)
        if kind in CONTROLLER_EVENTS:
            return self._controller(event, pad)
        if pad not in self._twins:
            return self._joystick(event, pad)
        twins, self._twins[pad] = self._twins[pad], {}
        return [signal._replace(changed=False) for signal in twins.values()]

    def release_all(self) -> Sequence[Signal]:
        """Let go of every input, and return the signals that say so."""
        return [self._release(signal) for signal in list(self._active.values())]

    def _key(self, event: pygame.Event) -> Sequence[Signal]:
        scancode = getattr(event, "scancode", 0)
        name = key_input(getattr(event, "key", 0), scancode)
        down = event.type == pygame.KEYDOWN
        if down and not (pygame.display.get_init() and pygame.key.get_repeat()[0]):
            # With key repeat off, a second KEYDOWN is a new press whose KEYUP went elsewhere.
            self._active.pop((name, NO_PAD), None)
        signal = self._set(name, down, down, "keyboard", NO_PAD)
        return (signal._replace(place=place_codes().get(scancode, "")),)

    def _wheel(self, event: pygame.Event) -> Sequence[Signal]:
        """A turn is a press and a release at once."""
        if not (y := getattr(event, "y", 0)):
            return ()
        name = WHEEL_UP if y > 0 else WHEEL_DOWN
        return [self._set(name, down, down, "mouse", NO_PAD) for down in (True, False)]

    def _mouse(self, event: pygame.Event) -> Sequence[Signal]:
        button = MOUSE_BUTTONS.get(getattr(event, "button", 1))
        if button is None or getattr(event, "touch", False):
            return ()
        name, down = f"mouse:{button}", event.type == pygame.MOUSEBUTTONDOWN
        if down:
            self._active.pop((name, NO_PAD), None)
        return (self._set(name, down, down, "mouse", NO_PAD),)

    def _controller(self, event: pygame.Event, pad: int) -> Sequence[Signal]:
        if event.type == pygame.CONTROLLERAXISMOTION:
            name = _numbered(PAD_STICKS + PAD_TRIGGERS, "axis", getattr(event, "axis", 0))
            signals = self._axis(name, level_of(event), pad)
        else:
            signals = self._button(PAD_BUTTONS, event, pad)
        if pad not in self._twins:
            # Until now its JOY events were taken at face value, and no release will follow them.
            self._twins[pad] = {}
            named = {signal.input for signal in signals}
            strays = [held for held in self._held_on(pad) if held.input not in named]
            signals = [*map(self._release, strays), *signals]
        self._twins[pad].update((signal.input, signal) for signal in signals)
        return signals

    def _joystick(self, event: pygame.Event, pad: int) -> Sequence[Signal]:
        if event.type == pygame.JOYAXISMOTION:
            name = _numbered(PAD_STICKS[:2], "axis", getattr(event, "axis", 0))
            value = getattr(event, "value", 0.0)
            if name not in PAD_STICKS and self._is_trigger(name, value, pad):
                value = max(value, 0)
            return self._axis(name, value, pad)
        if event.type != pygame.JOYHATMOTION:
            return self._button(_JOY_BUTTONS, event, pad)
        x, y = getattr(event, "value", (0, 0))
        arms = {"pad:dpleft": x < 0, "pad:dpright": x > 0, "pad:dpup": y > 0, "pad:dpdown": y < 0}
        order = sorted(arms, key=arms.__getitem__)
        return [s for name in order for s in self._level(name, arms[name], "gamepad", pad)]

    def _is_trigger(self, name: str, value: float, pad: int) -> bool:
        """A trigger rests at -1. A stick that was met at its end shows itself by snapping back."""
        is_trigger, last = self._axes.get((name, pad), (value < TRIGGER_REST, value))
        is_trigger = is_trigger and not (last < TRIGGER_REST and abs(value) < 0.02)
        self._axes[name, pad] = is_trigger, value
        return is_trigger

    def _button(self, names: Sequence[str], event: pygame.Event, pad: int) -> Sequence[Signal]:
        name = _numbered(names, "button", getattr(event, "button", 0))
        down = event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN)
        return (self._set(f"pad:{name}", down, down, "gamepad", pad),)

    def _axis(self, name: str, value: float, pad: int) -> Sequence[Signal]:
        if name in PAD_TRIGGERS:
            return self._level(f"pad:{name}", value, "gamepad", pad)
        toward, away = (f"pad:{name}{sign}" for sign in ("+-" if value > 0 else "-+"))
        now = self._clock()
        signals = list(self._level(away, 0, "gamepad", pad))
        if signals and signals[0].changed:
            self._rebound_ends[toward, pad] = now + REBOUND_SECONDS
        rebounding = now < self._rebound_ends.get((toward, pad), now)
        press_at = REBOUND_PRESS_AT if rebounding else PRESS_AT
        for signal in self._level(toward, abs(value), "gamepad", pad, press_at):
            if signal.changed and not signal.down:
                self._rebound_ends[away, pad] = now + REBOUND_SECONDS
            signals.append(signal)
        return signals

    def _level(
        self, name: str, value: float, device: Device, pad: int, press_at: float = PRESS_AT
    ) -> Sequence[Signal]:
        """Set an analogue input. One that was at rest and still is says nothing."""
        value = min(value, 1.0) if value >= DEAD_ZONE else 0.0
        before = self._active.get((name, pad))
        if value == (before.value if before else 0.0):
            return ()
        down = value >= (RELEASE_AT if before and before.down else press_at)
        return (self._set(name, value, down, device, pad),)

    def _set(self, name: str, value: float, down: bool, device: Device, pad: int) -> Signal:
        before = self._active.pop((name, pad), None)
        signal = Signal(name, float(value), down, down != bool(before and before.down), device, pad)
        if value:
            self._active[name, pad] = signal
        return signal

    def _release(self, held: Signal) -> Signal:
        return self._set(held.input, 0, False, held.device, held.pad)

    def _held_on(self, pad: int) -> list[Signal]:
        return [s for s in self._active.values() if s.device == "gamepad" and s.pad == pad]

    def _unplug(self, pad: int) -> Sequence[Signal]:
        self._twins.pop(pad, None)
        self._axes = {key: axis for key, axis in self._axes.items() if key[1] != pad}
        self._rebound_ends = {key: end for key, end in self._rebound_ends.items() if key[1] != pad}
        return [self._release(held) for held in self._held_on(pad)]


def _numbered(names: Sequence[str], kind: str, index: int) -> str:
    return names[index] if 0 <= index < len(names) else f"{kind}{index}"
