"""Weston at twice the scale, inside Xvfb so that a real mouse can click."""

import sys
from pathlib import Path

from PIL import Image, ImageChops, ImageGrab


def magenta_box(rig):
    seen = ImageGrab.grab(xdisplay=rig.env["DISPLAY"]).convert("RGB")
    difference = ImageChops.difference(seen, Image.new("RGB", seen.size, "magenta"))
    return difference.convert("L").point(lambda level: 255 * (level == 0)).getbbox()


def test_on_a_dense_screen_run_is_sharp_has_its_size_and_is_hit(rig):
    rig.need("weston", "xdotool")
    rig.start_x("Xvfb", "-screen", "0", "1400x1000x24")
    rig.folder.chmod(0o700)
    output = "--width=700", "--height=500", "--scale=2", "--use-pixman"
    rig.start("weston", "--no-config", "--backend=x11-backend.so", "--socket=test", *output)
    rig.until((rig.folder / "test").exists)
    rig.env |= {"WAYLAND_DISPLAY": "test", "SDL_VIDEODRIVER": "wayland"}
    with (rig.folder / "state").open("w") as file:
        rig.start(sys.executable, str(Path(__file__).with_name("dense.py")), stdout=file)
    rig.until(lambda: magenta_box(rig))
    rig.expect(size=[400, 240], scale=2)
    rig.until(lambda: (box := magenta_box(rig)) and box[2] - box[0] == 800)
    left, top, right, bottom = magenta_box(rig)
    assert (right - left, bottom - top) == (800, 480)
    x, y = left + 2 * rig.state["at"][0], top + 2 * rig.state["at"][1]
    rig.xdo("mousemove", x - 3, y, "sleep", 0.2, "mousemove", x, y, "sleep", 0.2, "click", 1)
    rig.expect(bought=1)
