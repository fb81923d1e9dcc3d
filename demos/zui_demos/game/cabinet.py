"""The arcade cabinet: a game inside the game, in an embedded panel."""

from typing import Any

import zui
import zui_widgets as kit
from zui_demos.demo import WIDE

from .progress import Progress

PRIZE = 5
FRAME = 32  # the window's padding
BUTTON, STICK = 48, 104  # the room that the on-screen controls take


class Cabinet:
    """A screen that plays the shooter, and pays for the first win over each boss."""

    def __init__(self, ui: zui.UI, progress: Progress) -> None:
        from zui_demos.shooter.game import Shooter  # which loads numpy

        self.ui, self.progress, self.shooter = ui, progress, Shooter()
        self.shooter.sounds.volume = ui.volume

    @staticmethod
    def load() -> None:
        """Make the shooter's art and sounds."""
        from zui_demos.shooter import ShooterDemo

        ShooterDemo.load_art()
        ShooterDemo.game_class().sounds.preload()

    def __call__(self) -> None:
        ui, shooter = self.ui, self.shooter
        on_screen = ui.device in ("touch", "mouse")
        upright = ui.root.height > ui.root.width
        left, right = (STICK, BUTTON + 4) if on_screen and not upright else (0, 0)
        width, height = self._size(left + right)
        with kit.screen(ui, width=width + FRAME + left + right) as page:
            with ui.row(size=WIDE):
                offer = zui.markup("{prize} [sprite=coin,0] for each boss", prize=PRIZE)
                ui.label(offer, style="heading", size=WIDE, sprite_align="center")
                if kit.menu_button(ui, "Leave"):
                    page.close()
            room = height + (STICK + 8) * (on_screen and upright)
            with ui.column(size=("grow", room)):
                place: Any = {"pos": (left, 0), "size": (width, height)}
                scene = ui.scene(shooter, key="shooter", autofocus=True, **place)
                if on_screen:
                    kit.touch_controls(ui, {"fire": "Fire"}, target=scene, margin=0, size=BUTTON)
            if not on_screen and ui.root.height > 400:
                ui.label(kit.prompt(ui, "{move} Fly    {fire} Fire    {back} Leave"))
        if shooter.beaten and (deed := f"boss {shooter.beaten}") not in self.progress.done:
            self.progress.done.append(deed)
            self.progress.coins += PRIZE
            kit.toast(ui, "The cabinet pays out", "coin", style="success")

    def _size(self, taken: float) -> tuple[float, float]:
        """The picture's size: a whole multiple of the game's own, if the screen has room."""
        root, (width, height) = self.ui.root, self.shooter.size
        wide, high = root.width - FRAME - 16 - taken, root.height - 100
        most = min(wide / width, high / height) * self.ui.scale
        zoom = max(int(most) or most, 0) / self.ui.scale
        return width * zoom, height * zoom
