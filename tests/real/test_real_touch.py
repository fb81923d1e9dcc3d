"""Real fingers, through Xorg's `inputtest` driver."""

import socket
import struct
import time
from pathlib import Path

import pytest

CONFIG = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 16000
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    DefaultDepth 24
    SubSection "Display"
        Depth 24
        Modes "640x480"
        Virtual 640 480
    EndSubSection
EndSection
Section "InputDevice"
    Identifier "fingers"
    Driver "inputtest"
    Option "DeviceType" "Touch"
    Option "SocketPath" "{socket}"
EndSection
Section "ServerLayout"
    Identifier "layout"
    Screen "screen"
    InputDevice "fingers" "CorePointer"
EndSection
"""
VERSION, TOUCH = 0, 6  # the driver's messages
DOWN, MOVE, UP = 18, 19, 20  # XInput's numbers for them
AXIS = 0xFFFF


@pytest.fixture
def touch(rig):
    for driver in ("drivers/dummy_drv.so", "input/inputtest_drv.so"):
        if not Path("/usr/lib/xorg/modules", driver).exists():
            pytest.skip(f"needs Xorg's {driver}")
    config, path = rig.folder / "xorg.conf", rig.folder / "touch"
    config.write_text(CONFIG.format(socket=path))
    rig.start_x("Xorg", "-config", str(config), "-logfile", str(rig.folder / "xorg.log"))
    with socket.socket(socket.AF_UNIX) as line:
        line.settimeout(10)
        line.connect(str(path))
        line.sendall(struct.pack("IIHH", 12, VERSION, 1, 1))
        line.recv(12)
        rig.start_program()

        def send(finger, kind, x, y):
            axes = x * AXIS / 640, y * AXIS / 480, *[0] * 126
            body = struct.pack("III8s128d", finger, kind, 0, b"\3", *axes)
            line.sendall(struct.pack("II", 8 + len(body), TOUCH) + body)
            time.sleep(0.05)

        yield send


def test_two_fingers_move_two_sliders_at_once(rig, touch):
    (x, upper), (_, lower) = rig.state["at"]["Left"], rig.state["at"]["Right"]
    touch(1, DOWN, x, upper)
    touch(2, DOWN, x, lower)
    rig.until(lambda: rig.state["Right"])
    assert 30 < rig.state["Left"] == rig.state["Right"] < 70
    for kind, distance in ((MOVE, 100), (MOVE, 300), (UP, 300)):
        touch(1, kind, x + distance, upper)
        touch(2, kind, x - distance, lower)
    rig.expect(Left=100, Right=0)


def test_each_tap_is_one_letter_on_the_screen_keyboard(rig, touch):
    for caption in ("Name", *"hello", "Send"):
        rig.until(lambda caption=caption: caption in rig.state["at"])
        point = rig.state["at"][caption]
        touch(1, DOWN, *point)
        touch(1, UP, *point)
    rig.expect(heard=["hello"])
