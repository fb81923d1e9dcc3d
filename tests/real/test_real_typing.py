"""A real keyboard, clipboard and Korean IME."""

from pathlib import Path

import pytest

PROFILE = """\
[Groups/0]
Name=Default
Default Layout=us
DefaultIM=hangul

[Groups/0/Items/0]
Name=keyboard-us

[Groups/0/Items/1]
Name=hangul

[GroupOrder]
0=Default
"""


def test_keys_clipboard_and_mouse(rig):
    rig.start_x("Xvfb", "-screen", "0", "640x480x24")
    rig.start_program()
    rig.click("Name")
    rig.xdo("type", "Red fox!")
    rig.keys("BackSpace ctrl+shift+Left ctrl+x Home ctrl+v space End Return")
    rig.expect(heard=["fox Red "])
    rig.keys("Tab a Return b Up ctrl+z")
    rig.expect(Notes="a\n", game="")
    rig.xdo("keydown", "x", "sleep", 1, "keyup", "x")
    assert rig.state["Notes"].startswith("a\nxxx")
    rig.xdo("keydown", "BackSpace", "sleep", 3, "keyup", "BackSpace")
    rig.expect(Notes="")
    rig.xdo("mousemove", 320, 460, "click", 1, "sleep", 0.2)
    rig.keys("w a")
    rig.expect(game="wa", focus=None)


def test_korean_through_fcitx(rig):
    rig.need("fcitx5", "dbus-daemon", "dbus-send")
    if not Path("/usr/share/fcitx5/inputmethod/hangul.conf").exists():
        pytest.skip("needs fcitx5-hangul")
    (rig.folder / "fcitx5").mkdir()
    (rig.folder / "fcitx5/profile").write_text(PROFILE)
    (rig.folder / "fcitx5/config").write_text("[Behavior]\nActiveByDefault=True\n")
    rig.env["XMODIFIERS"] = "@im=fcitx"
    rig.start_x("Xvfb", "-screen", "0", "640x480x24")
    bus = f"--address={rig.env['DBUS_SESSION_BUS_ADDRESS']}"
    rig.start("dbus-daemon", "--session", "--print-address", bus).stdout.readline()
    rig.start("fcitx5", "--disable=wayland,notificationitem", stdout=None)
    ask = ("dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/")
    rig.until(lambda: "portal.Fcitx" in rig.run(*ask, "org.freedesktop.DBus.ListNames"))
    rig.start_program()

    rig.click("Name")
    rig.keys("g k s r m f")
    rig.expect(Name="한", composing="글")
    rig.keys("space d l Return")
    rig.expect(Name="한글 이", heard=["한글 이"], composing="")
    rig.keys("r k s BackSpace Left s k Tab")
    rig.expect(Name="한글 이나가", Notes="", focus="Notes")
    rig.keys("e k")
    rig.expect(composing="다")
    rig.click("Name")
    rig.keys("ctrl+a f k period a k")
    rig.click("Send")
    rig.expect(Name="라.마", Notes="다", heard=["한글 이", "라.마"])
    rig.click("Notes")
    rig.keys("q k Escape")
    rig.expect(Notes="다바", composing="", game="")
    rig.keys("w a s d")
    rig.expect(Notes="다바", game="wasd")
