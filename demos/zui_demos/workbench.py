"""The screen that the mechanics' demos share: a game, its figures and its state."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic, TypeVar

import zui
from zui.scene import Stage
from zui_demos.demo import Demo
from zui_widgets import touch_controls

G = TypeVar("G", bound=Stage)

SLOW = 0.2
SIDE_BY_SIDE = 900  # the least width that shows the figures and the state at once
PAGES = ("Figures", "State")
WIDE = ("grow", "fit")


class Workbench(Demo, Generic[G]):
    """Lays a game out for the screen at hand, with pause, step, slow and reset."""

    title = ""
    hint = ""
    """One line on what to do in the game."""
    buttons: ClassVar[Mapping[str, str]] = {}
    """The game's actions, other than moving, each with its label."""
    game_class: Callable[[], G]

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        self.game = type(self).game_class()
        self.paused = self.slow = False
        self.page: str | None = None
        self.scene: zui.Scene | None = None
        ui.keep_focus = True

    def figures(self) -> None:
        """Declare the controls that tune the game."""

    def state(self) -> None:
        """Declare the view of what the game is doing."""

    def tune(
        self, caption: str, owner: object, name: str, low: float, high: float, step: float
    ) -> None:
        """Show a slider for an attribute of the game, or of a part of it."""
        setattr(owner, name, self.ui.slider(caption, getattr(owner, name), low, high, step))

    def fact(self, name: str, value: object) -> None:
        """Show one line of the state."""
        with self.ui.row(size=WIDE):
            self.ui.label(name, style="muted", size=WIDE)
            self.ui.label(str(value), key=name)

    def build(self) -> None:
        root = self.ui.root
        roomy = root.width >= SIDE_BY_SIDE and not self.short
        # The keys are the same in each layout, so that turning the screen keeps focus.
        with self.ui.column(key="bench", size="grow", padding=16 if roomy else 6, gap=6):
            if roomy:
                self._desktop()
            elif root.width > root.height:
                self._landscape()
            else:
                self._portrait()

    def _desktop(self) -> None:
        ui = self.ui
        with ui.row(size="grow", gap=16):
            with ui.column(size="grow", gap=10):
                with ui.row(size=WIDE):
                    ui.label(self.title, style="title", size=WIDE)
                    self._transport(72)
                self._game(overlay=True)
                ui.label(self.hint, size=WIDE, text_align="center")
                ui.label(self._keys(), style="muted", size=WIDE, text_align="center")
            with self._aside(ui.panel(size=(380, "grow"))), ui.scroll():
                ui.label("State", style="heading")
                self.state()
                ui.separator()
                ui.label("Figures", style="heading")
                self.figures()

    def _landscape(self) -> None:
        ui = self.ui
        with ui.row(size=WIDE, gap=4) as bar:
            bar.keeps_focus = True
            self._transport("grow")
            for page in PAGES:
                if ui.button(page, selected=page == self.page, size=WIDE, padding=(4, 6)):
                    self.page = None if page == self.page else page
        with ui.row(size="grow", gap=6):
            self._game(overlay=True)
            if self.page:
                with self._aside(ui.panel(size=(ui.root.width * 0.58, "grow"), padding=8)):
                    self._page(self.page)

    def _portrait(self) -> None:
        ui, (width, height) = self.ui, self.game.size
        with ui.row(size=WIDE, gap=4):
            self._transport("grow")
        tallest = ui.root.height * 0.46
        self._game(size=("grow", round(min((ui.root.width - 12) * height / width, tallest))))
        with self._aside(ui.panel(size="grow", padding=(10, 2, 10, 6), gap=6)):
            self.page = ui.tabs(self.page or PAGES[0], PAGES)
            self._page(self.page)
        if ui.device == "touch":
            with ui.column(size=("grow", 172 if len(self.buttons) > 2 else 132)):
                self._touch_controls()

    def _aside(self, panel: zui.Panel) -> zui.Panel:
        panel.keeps_focus = True  # so that a game can be tuned with the mouse while it is played
        return panel

    def _page(self, page: str) -> None:
        with self.ui.scroll(key=f"{page} page"):
            if page == "Figures":
                self.figures()
            else:
                self.state()
                self.ui.label(self.hint, style="muted", size=WIDE)

    def _game(self, size: Any = "grow", overlay: bool = False) -> None:
        ui = self.ui
        with ui.column(size=size):
            self.scene = ui.scene(
                self.game,
                key="game",
                size="grow",
                paused=self.paused,
                speed=SLOW if self.slow else 1,
                style={"fill": "background"},
                autofocus=True,
            )
            if ui.device == "touch" and overlay:
                self._touch_controls()

    def _transport(self, width: Any) -> None:
        ui = self.ui

        def button(caption: str, **options: Any) -> bool:
            clicked = ui.button(caption, size=(width, "fit"), padding=(4, 6), **options)
            ui.last.keeps_focus = True  # a key that is held stays held through a click on Step
            return clicked

        if button("Play" if self.paused else "Pause", key="pause", selected=self.paused):
            self.paused = not self.paused
        if button("Step", repeat=True) and self.scene:
            self.paused = True
            self.scene.step()
        if button("Slow", selected=self.slow):
            self.slow = not self.slow
        if button("Reset") and self.scene:
            self.scene.reset()

    def _touch_controls(self) -> None:
        touch_controls(self.ui, self.buttons, target=self.scene, margin=4)

    def _keys(self) -> str:
        if self.ui.device == "touch":
            return ""
        pad, bindings = self.ui.device == "gamepad", self.game.actions.bindings
        words = ["Stick: move" if pad else "Arrows: move"]
        for action, label in self.buttons.items():
            for name in bindings.inputs(action):
                if name.startswith("pad:" if pad else "key:"):
                    words.append(f"{name[4:].capitalize()}: {label.lower()}")
                    break
        return "   ·   ".join([*words, f"{'Select' if pad else 'F6'}: game or controls"])
