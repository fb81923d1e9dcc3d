"""SDL's virtual gamepad, through the real event queue."""

import ctypes
import struct
import sys
from pathlib import Path

import pygame
import pytest

import zui_widgets as kit
from zui.input.actions import Actions
from zui.testing import Driver


@pytest.fixture
def sdl():
    package = Path(pygame.__file__).parent
    places = "../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll"
    found = [path for place in places for path in package.glob(place)]
    if not found:
        pytest.skip("this pygame build does not bundle SDL, so a virtual pad cannot be attached")
    library = ctypes.CDLL(str(found[0]))
    library.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    yield library
    pygame.quit()


class VirtualPad:
    def __init__(self, sdl, *, controller=True):
        self.sdl = sdl
        self.index = sdl.SDL_JoystickAttachVirtual(int(controller), 6, 15, 0)
        if self.index < 0:
            pytest.skip("this SDL has no virtual joysticks")
        self.id = sdl.SDL_JoystickGetDeviceInstanceID(self.index)

    def set(self, kind, number, value):
        # The handle exists only if someone else has opened the pad, which is the point.
        handle = ctypes.c_void_p(self.sdl.SDL_JoystickFromInstanceID(self.id))
        assert getattr(self.sdl, f"SDL_JoystickSetVirtual{kind}")(handle, number, value) == 0


def step(actions):
    for event in pygame.event.get():
        actions.handle_event(event)
    actions.advance()


@pytest.mark.parametrize("controller", [True, False])
def test_a_pad_comes_plays_and_goes(sdl, controller):
    actions = Actions()
    pad = VirtualPad(sdl, controller=controller)
    step(actions)
    step(actions)
    pad.set("Button", 0, 1)
    pad.set("Axis", 0, -32768)
    step(actions)
    assert actions.pressed("confirm") and actions.vector() == (-1, 0)
    sdl.SDL_JoystickDetachVirtual(pad.index)
    step(actions)
    assert actions.released("confirm") and actions.vector() == (0, 0)


def test_a_duplicate_is_not_read_as_another_button(sdl):
    pad = VirtualPad(sdl)
    pygame.event.clear()
    actions = Actions()
    pad.set("Button", pygame.CONTROLLER_BUTTON_BACK, 1)
    step(actions)
    assert [name for name in actions.bindings if actions.held(name)] == ["next_window"]


def test_pads_work_after_pygame_restarts(sdl):
    VirtualPad(sdl)
    actions = Actions()
    pygame.quit()
    pygame.init()
    pygame.display.set_mode((100, 100))
    pad = VirtualPad(sdl)
    step(actions)
    pad.set("Button", 1, 1)
    step(actions)
    assert actions.pressed("back")


@pytest.mark.parametrize("controller", [True, False])
def test_a_games_own_joystick_is_left_open(sdl, controller):
    pad = VirtualPad(sdl, controller=controller)
    own = pygame.Joystick(pad.index)
    step(Actions())
    pad.set("Button", 2, 1)
    pygame.event.pump()
    assert own.get_button(2)


def test_a_game_may_restart_the_joystick_module_to_find_new_pads(sdl):
    actions = Actions()
    VirtualPad(sdl)
    for _ in range(3):
        step(actions)
        pygame.joystick.quit()
        pygame.joystick.init()
    pad = VirtualPad(sdl)  # SDL finds a real pad again, but forgets a virtual one
    step(actions)
    pad.set("Button", 1, 1)
    step(actions)
    assert actions.pressed("back")


def test_a_pad_works_without_the_controller_module(sdl, monkeypatch):
    monkeypatch.setitem(sys.modules, "pygame._sdl2", None)
    pad = VirtualPad(sdl)
    actions = Actions()
    step(actions)
    pad.set("Button", 0, 1)
    step(actions)
    assert actions.pressed("confirm")


def test_a_phones_accelerometer_is_no_pad_even_if_the_game_opens_it(sdl):
    name = ctypes.create_string_buffer(b"Android Accelerometer")
    description = struct.pack("8H2IP", 1, 0, 3, 0, 0, 0, 0, 0, 0, 0, ctypes.addressof(name))
    sensor = pygame.Joystick(sdl.SDL_JoystickAttachVirtualEx(description.ljust(160, b"\0")))
    driver, actions = Driver(), Actions()
    tilt = pygame.Event(pygame.JOYAXISMOTION, instance_id=sensor.get_instance_id(), axis=1, value=1)
    driver.tap((5, 5))
    driver.play(tilt)
    assert not actions.handle_event(tilt)
    assert (driver.ui.device, driver.ui.actions.vector()) == ("touch", (0, 0))


class Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


class BrandedPad(VirtualPad):
    def __init__(self, sdl, vendor, name):
        self.sdl = sdl
        about = Description(1, 1, 6, 15, 0, vendor, 0x1234, name=name.encode())
        self.index = sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(about))
        self.id = sdl.SDL_JoystickGetDeviceInstanceID(self.index)

    def press(self, driver):
        for value in (None, 0, 1, 0):
            if value is not None:
                self.set("Button", 7, value)
            driver.play(pygame.event.get())


def test_prompts_follow_the_pad_in_hand(sdl):
    driver = Driver()
    driver.ui.actions.bind("aim", "pad:lefttrigger")
    for vendor, name, caps in (
        (0x054C, "Wireless Controller", ("Cross button", "L2 button")),
        (0x057E, "Pro Controller", ("Nintendo A button", "ZL button")),
        (0x0F0D, "Fighting Stick for PS4", ("Cross button", "L2 button")),
        (0x0F0D, "Some pad", ("A button", "LT button")),
    ):
        BrandedPad(sdl, vendor, name).press(driver)
        assert kit.prompt(driver.ui, "{confirm} {aim}").sprites == caps
    driver.ui.player.pad_kind = "playstation"
    driver.ui.sprites["playstation:a"] = pygame.Surface((8, 8))
    assert kit.keycap(driver.ui, "confirm").sprites == ("playstation:a",)


def test_pads_that_come_back_in_another_order_get_their_own_seats(sdl):
    driver = Driver()
    driver.ui.max_players = 2
    models = (0x054C, "Wireless Controller"), (0x057E, "Pro Controller")
    for order in (models, models[::-1]):
        for model in order:
            BrandedPad(sdl, *model).press(driver)
        seats = [(player.unplugged, player.pad_kind) for player in driver.ui.players]
        assert seats == [(False, "playstation"), (False, "nintendo")]
        for _ in order:
            sdl.SDL_JoystickDetachVirtual(0)
        driver.play(pygame.event.get())
        assert all(player.unplugged for player in driver.ui.players)
