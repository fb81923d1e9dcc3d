"""The arcade cabinet: a game inside the game, in an embedded panel."""

import zui
import zui_widgets as kit

from .progress import Progress

PRIZE = 5
FRAME = 32  # the window's padding
THUMBS = 132  # the room that the stick takes


class Cabinet:
    """A screen that plays the shooter, and pays for the first win over each boss."""

    def __init__(self, ui: zui.UI, progress: Progress) -> None:
        from zui_demos.shooter.game import Shooter  # which loads numpy

        self.ui, self.progress, self.shooter = ui, progress, Shooter()
        self.shooter.sounds.volume = ui.volume

    def __call__(self) -> None:
        ui, shooter = self.ui, self.shooter
        on_screen = ui.device in ("touch", "mouse")
        upright = ui.root.height > ui.root.width
        width, height = self._size()
        with kit.screen(ui, width=width + FRAME + 2 * THUMBS * (on_screen and not upright)) as page:
            with ui.row(size=("grow", "fit")):
                offer = zui.markup("{prize} [sprite=coin,0] for each boss", prize=PRIZE)
                ui.label(offer, style="heading", size=("grow", "fit"), sprite_align="center")
                if kit.menu_button(ui, "Leave"):
                    page.close()
            room = "grow", height + THUMBS * (on_screen and upright)
            with ui.column(size=room, align_items="center"):
                scene = ui.scene(shooter, size=(width, height), key="shooter", autofocus=True)
                if on_screen:
                    kit.touch_controls(ui, {"fire": "Fire"}, target=scene, margin=0)
            if not on_screen and ui.root.height > 400:
                ui.label(kit.prompt(ui, "{move} Fly    {fire} Fire    {back} Leave"))
        if shooter.beaten and (deed := f"boss {shooter.beaten}") not in self.progress.done:
            self.progress.done.append(deed)
            self.progress.coins += PRIZE
            kit.toast(ui, "The cabinet pays out", "coin", style="success")

    def _size(self) -> tuple[float, float]:
        """The picture's size: a whole multiple of the game's own, if the screen has room."""
        root, (width, height) = self.ui.root, self.shooter.size
        most = min((root.width - FRAME - 16) / width, (root.height - 100) / height) * self.ui.scale
        zoom = max(int(most) or most, 0) / self.ui.scale
        return width * zoom, height * zoom
