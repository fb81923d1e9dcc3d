"""The screen that the mechanics' demos share: a game, its figures and its state."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

import zui
from zui.scene import Stage
from zui_demos.demo import WIDE, Demo
from zui_widgets import input_label, touch_controls

G = TypeVar("G", bound=Stage)

SLOW = 0.2
SIDE_BY_SIDE = 900  # the least width that shows the figures and the state at once
MARGIN = 6
STICK = 132  # the room that the virtual stick takes, either way
SMALL_BUTTON, SMALL_STICK, BOTH_THUMBS = 48, 100, 208  # on a phone that lies on its side
PAGES = ("Figures", "State")


class Workbench(Demo, Generic[G]):
    """Lays a game out for the screen at hand, with pause, step, slow and reset."""

    title = ""
    hint = ""
    """One line on what to do in the game."""
    buttons: Mapping[str, str] = {}
    """The game's actions, other than moving, each with its label."""
    stick: str | None = "move"
    """The vector that moves the player, if there is one."""
    game_class: Callable[[], G]

    def __init__(self, ui: zui.UI) -> None:
        super().__init__(ui)
        self.game = type(self).game_class()
        self.paused = self.slow = False
        self.page: str | None = None
        self.scene: zui.Scene | None = None
        ui.keep_focus = True

    @classmethod
    def load_art(cls) -> None:
        """Draw the game's pictures that its first frame does not show."""

    def load(self) -> None:
        self.load_art()
        self.game.sounds.preload()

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
        size = width, height = self.ui.root.width, self.ui.root.height
        roomy = self._roomy
        with self.ui.column(pos=(0, 0), size=size, padding=20 if roomy else MARGIN, gap=MARGIN):
            if roomy:
                self._desktop()
            elif width > height:
                self._landscape()
            else:
                self._portrait()

    @property
    def _roomy(self) -> bool:
        return self.ui.root.width >= SIDE_BY_SIDE and not self.short

    def _desktop(self) -> None:
        ui = self.ui
        with ui.row(size="grow", gap=20):
            with ui.column(size="grow", gap=10):
                with ui.row(size=WIDE):
                    ui.label(self.title, style="title", size=WIDE)
                    self._transport(72)
                with ui.column(size="grow"):
                    self._game("grow")
                    self._touch_controls(margin=4)
                self._help("center")
            with self._aside(size=(380, "grow")), ui.scroll():
                ui.label("State", style="heading")
                self.state()
                ui.spacer(2)
                ui.separator()
                ui.label("Figures", style="heading")
                self.figures()

    def _landscape(self) -> None:
        ui, touch = self.ui, self.ui.device == "touch"
        with ui.row(size=WIDE, gap=4) as bar:
            bar.sense = bar.sense.but(keeps_focus=True)
            self._transport("grow")
            for page in PAGES:
                if ui.button(page, selected=page == self.page, size=WIDE, padding=(4, 6)):
                    self.page = None if page == self.page else page
        with ui.row(size="grow", gap=MARGIN):
            with ui.column(size=(BOTH_THUMBS if self.page and touch else "grow", "grow")):
                # The game keeps clear of the thumbs: between them or, beside a page, above them.
                left = (SMALL_STICK + 4) * bool(self.stick)
                right = (SMALL_BUTTON + 4) * bool(self.buttons)
                clear = (0, 0, 0, SMALL_STICK + 24) if self.page else (left, 0, right, 0)
                with ui.column(size="grow", padding=clear if touch else 0):
                    self._game("grow")
                self._touch_controls(margin=0, size=SMALL_BUTTON, stacked=not self.page)
            if self.page:
                with self._aside(size="grow", padding=8):
                    self._page(self.page)

    def _portrait(self) -> None:
        ui, (width, height) = self.ui, self.game.size
        with ui.row(size=WIDE, gap=4):
            self._transport("grow")
        fitting = (ui.root.width - 2 * MARGIN) * height / width
        self._game(("grow", max(min(fitting, ui.root.height * 0.46), 0) // 1))
        with self._aside(size="grow", padding=(10, 2, 10, 6)):
            self.page = ui.tabs(self.page or PAGES[0], PAGES)
            self._page(self.page)
        if ui.device == "touch":
            with ui.column(size=("grow", STICK + (44 if len(self.buttons) > 2 else 0))):
                self._touch_controls(margin=4)

    def _aside(self, **options: Any) -> zui.Panel:
        panel = self.ui.panel(**options)
        panel.sense = panel.sense.but(keeps_focus=True)  # so that a game is tuned as it is played
        return panel

    def _page(self, page: str) -> None:
        with self.ui.scroll(key=f"{page} page", gap=10):
            if page == "Figures":
                self.figures()
            else:
                self.state()
            self.ui.separator()
            self._help("left")

    def _help(self, text_align: zui.TextAlign) -> None:
        self.ui.label(self.hint, size=WIDE, text_align=text_align)
        if self.ui.device != "touch":
            self.ui.label(self._keys(), style="muted", size=WIDE, text_align=text_align)

    def _game(self, size: Any) -> None:
        self.scene = self.ui.scene(
            self.game,
            key="game",
            size=size,
            paused=self.paused,
            speed=SLOW if self.slow else 1,
            style={"fill": "background"},
            autofocus=True,
        )

    def _transport(self, width: Any) -> None:
        ui = self.ui

        def button(caption: str, **options: Any) -> bool:
            clicked = ui.button(caption, size=(width, "fit"), padding=(4, 6), **options)
            ui.last.sense = ui.last.sense.but(keeps_focus=True)  # held keys outlast a click on Step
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

    def _touch_controls(self, **options: Any) -> None:
        if self.ui.device == "touch":
            touch_controls(self.ui, self.buttons, stick=self.stick, target=self.scene, **options)

    def _keys(self) -> str:
        leave = f"{'Select' if self.ui.device == 'gamepad' else 'F6'}: game or controls"
        return "   ·   ".join([*prompts(self.ui, self.game, self.buttons, self.stick), leave])


def prompts(ui: zui.UI, game: Stage, buttons: Mapping[str, str], stick: str | None) -> list[str]:
    """Say which key, or which button of the pad in use, does what."""
    pad = ui.device == "gamepad"
    words = [f"{'Stick' if pad else 'Arrows'}: {stick}"] if stick else []
    for action, label in buttons.items():
        for name in map(game.actions.bindings.key_at, game.actions.bindings.inputs(action)):
            if name.startswith("pad:" if pad else "key:"):
                words.append(f"{input_label(name, ui.player.pad_kind)}: {label.lower()}")
                break
    return words
