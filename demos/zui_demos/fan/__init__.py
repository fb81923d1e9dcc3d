"""Two state machines: a fan, and the flow of a game."""

import zui
from zui_demos.demo import WIDE
from zui_demos.diagram import diagram
from zui_demos.fan.appliance import Fan
from zui_demos.fan.flow import Flow
from zui_demos.workbench import Workbench

FLOW_PLACES = {
    "intro": (0, 0),
    "menu": (1, 0),
    "pause": (2, 0),
    "play": (1.5, 1),
    "game over": (0.3, 1.6),
    "retry": (1.5, 2.2),
}
DIAL_PLACES = {
    2: ((0, 0), (1, 0)),
    4: ((0, 0), (1, 0), (1, 0.8), (0, 0.8)),
}


class FanDemo(Workbench[Fan | Flow]):
    """A fan's four-part state machine, and a game's flow, worked by buttons."""

    title = "State machines"
    buttons = {"power": "Power", "swing": "Swing", "wind": "Wind", "timer": "Timer"}
    stick = None
    game_class = Fan

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        self.games = {"Fan": self.game, "Game flow": Flow()}
        self.page = "State"
        self._show("Fan")

    def load(self) -> None:
        for game in self.games.values():
            game.sounds.preload()

    def figures(self) -> None:
        if isinstance(self.game, Fan):
            self.tune("Timer seconds", self.game, "timer_seconds", 1, 30, 1)
            self.tune("Blade speed", self.game, "top_speed", 4, 48, 2)
        else:
            self.tune("Time limit", self.game, "time_limit", 3, 60, 1)

    def state(self) -> None:
        with self.ui.grid(2, size=WIDE):
            for name, game in self.games.items():
                if self.ui.button(name, selected=game is self.game):
                    self._show(name)
        if isinstance(self.game, Fan):
            self._fan(self.game)
        else:
            self._flow(self.game)

    def _show(self, name: str) -> None:
        self.game = self.games[name]
        if isinstance(self.game, Fan):
            self.buttons = FanDemo.buttons
            self.hint = "Each button works one part, and leaves the other three alone."
        else:
            self.buttons = {"confirm": "Jump", "pause": "Break"}
            self.hint = "Hop the thorns and gather coins until the time runs out."

    def _fan(self, fan: Fan) -> None:
        ui = self.ui
        for name, part in fan.parts.parts.items():
            ui.separator()
            with ui.row(size=WIDE, gap=12):
                if ui.button(name.capitalize(), key=f"{name} button", size=(76, "fit")):
                    fan.press(name)
                places = dict(zip(part.states, DIAL_PLACES[len(part.states)], strict=True))
                diagram(ui, part, places, size=WIDE)
        timed = fan.parts["timer"].state == "timed"
        self.fact("Turns itself off", f"in {fan.steps_left / 60:.1f} s" if timed else "never")

    def _flow(self, flow: Flow) -> None:
        ui, machine = self.ui, flow.machine
        ui.separator()
        diagram(ui, machine, FLOW_PLACES)
        with ui.grid(3, size=WIDE):
            for event in ("start", "pause", "resume", "die", "retry", "menu"):
                if ui.button(event.capitalize(), key=f"{event} event", enabled=machine.can(event)):
                    machine.send(event)
        self.fact("Steps in this state", machine.age)
        self.fact("Seconds left", flow.seconds_left)


DEMO = FanDemo
