"""Times every frame on the way to each screen of the demos, each way in a new process.

`sweep.py` prints the table. A frame is the UI's: events, calls, layout, painting and blitting, with
any game that is embedded in it or that its calls update, and with the collection of garbage. Only
the backdrop that a demo draws beneath the UI is left out, and "with backdrop" puts that back. Each
way is played several times, and each of its frames keeps its least time.

"Loading" is all the time that passes before the first frame or behind a loading screen. "Cold" is
the same way with `ui.preload` switched off, so that each of the UI's costs of first use falls in a
frame, unless that frame is behind a loading screen.
"""

import gc
import json
import os
import sys
from functools import partial

import zui
from routes import routes
from timing import DT, HALF_A_FRAME, SCREEN, display, in_new_process, quietest, timed
from zui.testing import Driver
from zui_demos import demo

ROUNDS, SETTLING = 3, 16


class Player(Driver):
    """Plays a demo, and keeps the time of each frame, without and with the backdrop."""

    def __init__(self, kind):
        self.demo, self.frames = None, []
        self._events = self._backdrop = 0.0
        super().__init__(size=SCREEN, theme=kind.theme)
        self.frames.clear()
        self.loading = timed(self._start, kind)

    def send(self, *batches):
        self._events += timed(super().send, *batches)

    def frame(self, count=1, dt=DT):
        for _ in range(count):
            self._backdrop, is_loading = 0.0, bool(self.demo and self.demo.loading)
            whole = self._events + timed(demo.tidy) + timed(super().frame, 1, dt)
            if is_loading:
                self.loading += whole
            self.frames.append((0, 0) if is_loading else (whole - self._backdrop, whole))
            self._events = 0.0

    def _start(self, kind):
        self.demo = kind.launch(self.ui)
        self.build, self.on_event = lambda _: self.demo.build(), self.demo.handle_event

    def _draw(self, surface):
        self._beneath(surface.fill, self.ui.stylesheet.color("background"))
        if self.demo is not None:
            # The launcher draws a demo's UI beneath its own, and that has to count.
            shown = getattr(self.demo, "running", None) or self.demo
            shown.draw = partial(self._beneath, shown.draw)
            self.demo.draw(surface)
            del shown.draw
        self.ui.draw(surface)

    def _beneath(self, draw, *arguments):
        self._backdrop += timed(draw, *arguments)


def find(name):
    if name != "launcher":
        return demo.load(name)
    from zui_demos.launcher import Launcher

    return Launcher


def follow(name, screen):
    """Return the time of loading, and of each frame of the way to a screen."""
    player = Player(find(name))
    player.frame(SETTLING)
    if steps := routes(name)[screen]:
        player.frames.clear()  # the first screen has a row of its own
    for step in steps:
        step(player) if callable(step) else player.activate(step)
        player.frame(SETTLING)
    return [player.loading], *zip(*player.frames, strict=True)


def worst(name, screen, how):
    """Modules load from compiled bytecode, as they do once they are installed."""
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    runs = [in_new_process(__file__, name, screen, how, env=env) for _ in range(ROUNDS)]
    return [max(quietest(times)) for times in zip(*runs, strict=True)]


def sweep_openings(report, names):
    report.table("Worst frame, ms", "as shipped", "with backdrop", "loading", "cold")
    for name in names:
        for screen in routes(name):
            loading, *shipped = worst(name, screen, "shipped")
            cold = worst(name, screen, "cold")[1]
            report.row(f"{name}: {screen}", *shipped, loading, cold, met=shipped[0] <= HALF_A_FRAME)


if __name__ == "__main__":
    display()
    if sys.argv[3] == "cold":
        zui.UI.preload = lambda *screens: gc.collect()
    print(json.dumps(follow(*sys.argv[1:3])))
