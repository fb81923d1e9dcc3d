"""The title, settings, controls, pause, save, load and closing screens."""

from __future__ import annotations

from typing import TYPE_CHECKING

import zui
import zui_widgets as kit

from .progress import Progress
from .settings import TEXT_SPEEDS, restored
from .story import PLACES

if TYPE_CHECKING:
    from .adventure import Adventure

TITLE = "The Fallen Star"
ACTIONS = ("move_up", "move_down", "move_left", "move_right", "attack", "interact", "bag", "pause")


class Menus:
    """Each screen is a method that makes immediate calls."""

    def __init__(self, game: Adventure) -> None:
        self.game, self.ui, self.screens, self.saves = game, game.ui, game.screens, game.saves
        self.settings = restored(self.ui, self.saves.folder)

    def to_title(self) -> None:
        """Leave the world for the title screen."""
        self.game.playing = self.game.sky.restored = False
        self.screens.replace(self.title, back=False)

    def to_ending(self) -> None:
        """Leave the world for the ending."""
        self.game.playing, self.game.sky.restored = False, True
        self.screens.replace(self.ending, back=False)

    def title(self) -> None:
        """The first screen."""
        opener = self.screens.opener
        entries = {
            **({"Continue": self._continue} if self.saves.latest else {}),
            "New game": lambda: self.game.start(Progress()),
            "Load game": opener(self.load),
            "Settings": opener(self.options),
            "Quit": self._quit,
        }
        kit.title_screen(self.ui, TITLE, entries, subtitle="A very short adventure")

    def pause(self) -> None:
        """What the "pause" action opens."""
        opener, warning = self.screens.opener, "Progress since your last save will be lost."
        entries = {
            "Save game": opener(self.save),
            "Load game": opener(self.load),
            "Settings": opener(self.options),
            "Title screen": lambda: self.screens.confirm(
                warning, self.to_title, yes="Leave", no="Cancel", danger=True
            ),
        }
        kit.pause_screen(self.ui, entries)

    def options(self) -> None:
        """The settings. Each takes effect, and is saved, at once."""
        ui, settings, language = self.ui, self.settings, self.settings["language"]

        def rows() -> None:
            settings["text_speed"] = ui.stepper("Text speed", settings["text_speed"], TEXT_SPEEDS)

        kit.options_screen(ui, settings, rows, actions=ACTIONS, title="Settings")
        if settings["language"] != language:
            self.game.loading.begin(self.game.preload)

    def controls(self) -> None:
        """What the settings' Controls button opens, to be preloaded."""
        kit.controls_screen(self.ui, ACTIONS, path=self.settings.controls_path)

    def save(self) -> None:
        """The slots, to write."""
        ui, hero, picture = self.ui, self.game.progress, self.game.world.picture
        title, played = PLACES[hero.room], hero.steps / 60
        if kit.save_screen(
            ui, self.saves, hero.to_data, title=title, played=played, picture=picture
        ):
            kit.toast(ui, "Saved", "book", style="success")

    def load(self) -> None:
        """The slots, to read."""
        if progress := kit.load_screen(self.ui, self.saves):
            self.game.start(progress)

    def fallen(self) -> None:
        """After the last heart has gone."""
        entries = {
            "Try again": lambda: self.game.start(self.game.progress),
            "Title screen": self.to_title,
        }
        kit.title_screen(self.ui, "Ouch", entries, subtitle="You keep all that you found", dim=True)

    def ending(self) -> None:
        """After the star is back."""
        hero = self.game.progress
        minutes, seconds = divmod(hero.steps // 60, 60)
        score = zui.markup(
            "Time {time}    [sprite=coin,0] {coins}",
            time=f"{minutes}:{seconds:02}",
            coins=hero.coins,
        )
        entries, line = {"Title screen": self.to_title}, "The star is home, and so are the hens."
        kit.title_screen(self.ui, "The End", entries, subtitle=line, footer=score)

    def _continue(self) -> None:
        self.saves.refresh()  # a file may have changed since the menu was shown
        if self.saves.latest:
            self.game.start(self.saves.load(self.saves.latest))
        else:
            self.screens.push(self.load)

    def _quit(self) -> None:
        self.game.finished = True
