"""Real input through an X server of the test's own. Set ZUI_REAL_INPUT=1 to run these."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

PATIENCE = 15


class Rig:
    """Starts programs in a private home, and ends them afterwards."""

    def __init__(self, folder):
        self.folder, self.processes = folder, []
        private = ("DISPLAY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "XMODIFIERS")
        self.env = {name: value for name, value in os.environ.items() if name not in private}
        for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"):
            self.env[name] = str(folder)
        self.env |= {"SDL_VIDEODRIVER": "x11", "SDL_VIDEO_WINDOW_POS": "0,0", "LANG": "C.UTF-8"}
        self.env |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
        self.env["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={folder}/bus"

    def need(self, *programs):
        if missing := [program for program in programs if not shutil.which(program)]:
            pytest.skip(f"needs {', '.join(missing)}")

    def start(self, *command, stdout=subprocess.PIPE):
        process = subprocess.Popen(command, env=self.env, stdout=stdout, text=True)
        self.processes.append(process)
        return process

    def run(self, *command):
        words = list(map(str, command))
        done = subprocess.run(words, env=self.env, capture_output=True, text=True, timeout=PATIENCE)
        return done.stdout.strip()

    def start_x(self, *command):
        self.need(command[0])
        server = self.start(*command, "-displayfd", "1", "-nolisten", "tcp", "-noreset")
        number = server.stdout.readline().strip()
        assert number, f"{command[0]} did not start"
        self.env["DISPLAY"] = f":{number}"

    def start_program(self):
        self.need("xdotool")
        with (self.folder / "state").open("w") as file:
            self.start(sys.executable, str(Path(__file__).with_name("program.py")), stdout=file)
        self.until(lambda: self.state)
        self.xdo("search", "--name", "pygame window", "windowfocus")
        self.expect(ready=True)

    @property
    def state(self):
        lines = (self.folder / "state").read_text().split("\n")[:-1]
        return json.loads(lines[-1]) if lines else {}

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition() and time.monotonic() < deadline:
            time.sleep(0.05)

    def expect(self, **wanted):
        self.until(lambda: wanted.items() <= self.state.items())
        time.sleep(0.2)  # and it has to stay so
        assert {name: self.state.get(name) for name in wanted} == wanted

    def xdo(self, *words):
        self.run("xdotool", *words)

    def keys(self, keys):
        self.xdo("key", "--delay", 60, *keys.split())

    def click(self, caption):
        self.xdo("mousemove", *self.state["at"][caption], "sleep", 0.1, "click", 1, "sleep", 0.1)

    def close(self):
        for process in reversed(self.processes):
            with process:
                process.kill() if process.args[0] == sys.executable else process.terminate()


@pytest.fixture
def rig(tmp_path):
    if os.environ.get("ZUI_REAL_INPUT") != "1":
        pytest.skip("set ZUI_REAL_INPUT=1 to drive a real window")
    rig = Rig(tmp_path)
    yield rig
    rig.close()
