"""Events become signals: once each, whatever the device."""

import pygame
import pytest
from pygame import Event

from zui.input.names import input_name
from zui.input.signals import Signal, SignalReader, screen_event


def edges(reader, *events):
    return [(s.input, s.down) for event in events for s in reader.read(event) if s.changed]


def stick(value, axis=0, pad=3):
    value = round(value * 32767)
    return Event(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)


def test_a_key_is_named_without_a_display():
    pygame.quit()
    signals = SignalReader().read(Event(pygame.KEYDOWN, key=pygame.K_SPACE))
    assert list(signals) == [Signal("key:space", 1, True, True, "keyboard", -1)]


@pytest.mark.parametrize(
    ("key", "scancode", "name"),
    [
        (pygame.K_KP0, 0, "key:kp_0"),
        (pygame.K_RETURN, 0, "key:return"),
        (ord("é"), pygame.KSCAN_2, "key:é"),
        (ord("ц"), pygame.KSCAN_W, "key:w"),
        (0x40000102, 0, "key:code1073742082"),
    ],
)
def test_every_key_has_a_name_that_can_be_bound(key, scancode, name):
    (signal,) = SignalReader().read(Event(pygame.KEYDOWN, key=key, scancode=scancode))
    assert signal.input == name == input_name(name.upper())


def test_repeats_are_not_presses_but_a_lost_release_does_not_eat_one():
    down = Event(pygame.KEYDOWN, key=pygame.K_a)
    assert len(edges(SignalReader(), down, down)) == 2
    pygame.key.set_repeat(200, 30)
    try:
        assert len(edges(SignalReader(), down, down)) == 1
    finally:
        pygame.key.set_repeat()


def test_the_wheel_and_emulated_clicks_are_not_buttons():
    events = [Event(pygame.MOUSEBUTTONDOWN, button=button) for button in (1, 4, 5, 6)]
    events.append(Event(pygame.MOUSEBUTTONDOWN, button=3, touch=True))
    assert edges(SignalReader(), *events) == [("mouse:left", True), ("mouse:back", True)]


def test_a_joy_duplicate_repeats_its_twin_whatever_its_own_number():
    reader = SignalReader()
    (first,) = reader.read(Event(pygame.CONTROLLERBUTTONDOWN, instance_id=3, button=0))
    (second,) = reader.read(Event(pygame.JOYBUTTONDOWN, instance_id=3, button=2))
    assert first == Signal("pad:a", 1, True, True, "gamepad", 3)
    assert second == first._replace(changed=False)


def test_duplicates_count_once_in_the_other_order_too():
    kinds = "JOYBUTTONDOWN", "CONTROLLERBUTTONDOWN", "JOYBUTTONUP", "CONTROLLERBUTTONUP"
    events = [Event(getattr(pygame, kind), button=0) for kind in kinds]
    assert edges(SignalReader(), *events * 2) == [("pad:a", True), ("pad:a", False)] * 2


def test_an_unmapped_button_of_a_controller_does_not_stick():
    events = Event(pygame.JOYBUTTONDOWN, instance_id=3, button=17), stick(1)
    assert edges(SignalReader(), *events)[1:] == [("pad:button17", False), ("pad:leftx+", True)]


def test_a_plain_joystick_works():
    assert edges(
        SignalReader(),
        Event(pygame.JOYHATMOTION, joy=1, value=(0, 1)),
        Event(pygame.JOYHATMOTION, joy=1, value=(-1, 0)),
        Event(pygame.JOYAXISMOTION, joy=1, axis=1, value=1.0),
    ) == [("pad:dpup", True), ("pad:dpup", False), ("pad:dpleft", True), ("pad:lefty+", True)]


def test_a_trembling_stick_is_one_push_and_drift_is_silent():
    reader = SignalReader()
    assert not reader.read(stick(0.1))
    pushes = edges(reader, *map(stick, (0.3, 0.52, 0.48, 0.55, 0.45, 1, 0.1)))
    assert pushes == [("pad:leftx+", True), ("pad:leftx+", False)]


@pytest.mark.parametrize("swing", [(0.7, 0), (-0.3, 0, 0.6, -0.2, 0), (0, 0.8, 0)])
def test_a_stick_springing_back_is_no_push(swing):
    now = 0.0
    reader = SignalReader(lambda: now)
    assert edges(reader, *map(stick, (-1, *swing))) == [("pad:leftx-", True), ("pad:leftx-", False)]
    now = 0.2
    assert edges(reader, stick(0.6)) == [("pad:leftx+", True)]


def test_a_full_reversal_counts_at_once():
    assert edges(SignalReader(), stick(-1), stick(1))[-1] == ("pad:leftx+", True)


def test_unplugging_releases_that_pad_and_losing_focus_releases_the_rest():
    reader = SignalReader()
    edges(reader, stick(1, axis=5), stick(1, pad=4), screen_event("jump", 1))
    gone = Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=3)
    assert edges(reader, gone) == [("pad:righttrigger", False)]
    lost = Event(pygame.WINDOWFOCUSLOST)
    assert edges(reader, lost) == [("pad:leftx+", False), ("screen:jump", False)]
