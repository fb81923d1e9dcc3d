"""A desktop of games."""

from typing import Any

import zui
from zui_demos.blocks import BlocksDemo
from zui_demos.brawler import BrawlerDemo
from zui_demos.collide import CollideDemo
from zui_demos.demo import WIDE, Demo, Screen
from zui_demos.depth import DepthDemo
from zui_demos.fan import FanDemo
from zui_demos.fan.appliance import Fan
from zui_demos.patrol import PatrolDemo
from zui_demos.rooms import RoomsDemo
from zui_demos.shooter import ShooterDemo
from zui_demos.workbench import SMALL_BUTTON, SMALL_STICK, Workbench, prompts
from zui_widgets import touch_controls

GAMES: dict[str, type[Workbench[Any]]] = {
    "Shooter": ShooterDemo,
    "Brawler": BrawlerDemo,
    "Patrol": PatrolDemo,
    "Rooms": RoomsDemo,
    "Blocks": BlocksDemo,
    "Depth": DepthDemo,
    "Fan": FanDemo,
    "Collide": CollideDemo,
}
COLUMNS, ROWS, GAP = 4, 2, 10
TILED = 1000  # the least width on which all the windows fit side by side
AT_ONCE = 3  # windows that open in one frame
THUMB_ROOM, SMALLEST = 180, 120


class Arcade(Demo):
    """A desktop that runs every mechanic at once, in windows that drag and close."""

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        self.games = {name: demo.game_class() for name, demo in GAMES.items()}
        for button in ("power", "swing"):
            self.games["Fan"].parts.send(button)
        self.open: list[str] | None = None
        self.scenes: dict[str, zui.Scene] = {}
        self.playing = self.chosen = "Shooter"
        ui.keep_focus = True

    def load(self) -> None:
        for name, game in self.games.items():
            GAMES[name].load_art()
            game.sounds.preload()

    def slow_screens(self) -> list[Screen]:
        return [self.posed(open=list(GAMES), scenes={}, chosen="")]

    def build(self) -> None:
        ui = self.ui
        tiled = ui.root.width >= TILED and not self.short
        if self.open is None:
            self.open = list(GAMES) if tiled else [self.playing]
        top = self._dock(self.open, tiled)
        there = {name for name, scene in self.scenes.items() if scene.shown}
        coming = [name for name in self.open if name not in there]
        waiting = [] if ui.preloading else coming[AT_ONCE:]
        shown = [name for name in GAMES if name in self.open and name not in waiting]
        scenes = self.scenes = {name: self._window(name, top, tiled) for name in shown}
        for name, scene in scenes.items():
            if name == self.chosen:
                scene.raise_window()
                ui.focus(scene)
            self.playing = name if scene.focused else self.playing
            self.games[name].sounds.volume = float(scene.focused)
        self.chosen = ""
        if ui.device == "touch" and self.playing in scenes and GAMES[self.playing].stick:
            demo = GAMES[self.playing]
            with ui.column(key="thumbs", pos=(0, 0), size="grow", depth=-1):
                small: Any = {"margin": 6, "size": SMALL_BUTTON, "stacked": True}
                shape = small if self.short else {}
                touch_controls(ui, demo.buttons, target=scenes[self.playing], **shape)

    def _dock(self, running: list[str], tiled: bool) -> int:
        """Show a button for each game, and return the height that they take."""
        ui, columns = self.ui, len(GAMES) // 2 if self.ui.root.width < 460 else len(GAMES)
        if tiled:
            height = 56 if self.touch else 52
        else:
            height = 8 + (48 if self.touch else 38) * len(GAMES) // columns
        bar = {"radius": 0, "border_width": [0, 0, 0, 1], "shadow": "none"}
        with (
            ui.panel(key="dock", pos=(0, 0), size=("grow", height), padding=6, style=bar, depth=-2),
            ui.row(size="grow", gap=16, padding=(8 * tiled, 0)),
        ):
            if tiled:
                ui.label("Arcade", style="heading")
            with ui.grid(columns, size=(640, "fit") if tiled else WIDE, gap=4):
                for name in GAMES:
                    look = {"font_size": "font_size" if tiled else "font_small", "padding": [2, 4]}
                    if ui.button(name, selected=name in running, style=look):
                        self._toggle(running, name, tiled)
            if tiled:
                switch = "Select" if ui.device == "gamepad" else "F6"
                hint = "" if ui.device == "touch" else f"{switch}: next window"
                ui.label(hint, style="muted", size=WIDE, text_align="right")
                if ui.button("Close all" if running else "Open all", key="all", size=(92, "fit")):
                    running[:] = [] if running else GAMES
        return height

    def _toggle(self, running: list[str], name: str, tiled: bool) -> None:
        """Open or close a window. Where windows cover each other, a hidden one comes up first."""
        if name in running and (tiled or name == self.playing):
            running.remove(name)
            return
        if name not in running:
            running.append(name)
        self.chosen = name

    def _window(self, name: str, top: int, tiled: bool) -> zui.Scene:
        ui, game, index = self.ui, self.games[name], list(GAMES).index(name)
        width, height = ui.root.width - GAP, ui.root.height - top - GAP
        if tiled:
            width, height = width // COLUMNS, height // ROWS
            x, y = index % COLUMNS * width, index // COLUMNS * height
        else:
            height -= THUMB_ROOM * (ui.device == "touch" and height > width)
            x = y = 0
            if ui.device == "touch" and self.short:
                x, width = SMALL_STICK, width - SMALL_STICK - SMALL_BUTTON
        with ui.window(
            name,
            key=f"{name} window",
            pos=(x + GAP, y + GAP + top),
            size=(max(width - GAP, SMALLEST), max(height - GAP, SMALLEST)),
            padding=8 if self.short else None,
            gap=6,
            closable=True,
            resizable=True,
        ) as window:
            scene = ui.scene(game, key=f"{name} game", size="grow")
            if isinstance(game, Fan):
                with ui.grid(4, size=WIDE, gap=4):
                    for button in game.parts.events:
                        if ui.button(button.capitalize(), padding=4):
                            game.press(button)
            elif not self.short and ui.device != "touch":
                ui.label(self._controls(name), style="small muted", size=WIDE, text_align="center")
        if window.close_requested and self.open:
            self.open.remove(name)
        return scene

    def _controls(self, name: str) -> str:
        demo = GAMES[name]
        words = prompts(self.ui, self.games[name], demo.buttons, demo.stick)
        return "   ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in words)


DEMO = Arcade
