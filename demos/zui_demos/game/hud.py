"""What lies over the world while it is played."""

import zui
import zui_widgets as kit

from .enemies import King
from .progress import FULL_HEALTH
from .story import QUESTS
from .world import World

NOTE = {"fill": "alpha(background, 0.75)", "radius": "radius", "padding": [8, 3]}
HINTS = {
    "mouse": "Hold the left button to walk. The right one attacks.",
    "keyboard": "{move} Walk    {attack} Attack    {bag} Bag    {pause} Pause",
    "gamepad": "{move} Walk    {attack} Attack    {bag} Bag    {pause} Pause",
}


def hud(ui: zui.UI, world: World) -> str | None:
    """Show the HUD and the on-screen controls, and return "bag" or "pause" if one is asked for."""
    hero, chosen = world.progress, None
    with kit.hud(ui, "topleft", gap=4):
        with ui.row(gap=16):
            kit.hearts(ui, hero.health, FULL_HEALTH, sprite="heart_large")
            kit.counter(ui, hero.coins, "coin_large")
        if king := world.room.first(King):
            kit.health_bar(ui, king.health, king.full_health, "Slime king", size=(208, "fit"))
        else:
            ui.label(QUESTS[hero.quest], style=NOTE, key="quest")
    if world.over:
        return None
    with kit.hud(ui, "topright"), ui.row():
        for action, icon in (("bag", "bag_large"), ("pause", "pause")):
            if ui.button(key=action, shortcut=action, size=48, padding=0):
                chosen = action
            with ui.last:
                ui.image(icon, align="center")
    fixture = world.hero.nearby
    with kit.hud(ui, "midbottom"):
        if fixture and ui.device != "touch":
            caption = kit.prompt(ui, "{interact} {verb}", verb=zui.markup(fixture.verb))
            if kit.menu_button(ui, caption, key="use"):
                fixture.use()
        elif ui.device != "touch" and world.room.name == "village":
            ui.label(kit.prompt(ui, HINTS[ui.device]), style=NOTE, sprite_align="center")
    if ui.device == "touch":
        buttons = {"attack": "Attack"} | ({"interact": fixture.verb} if fixture else {})
        kit.touch_controls(ui, buttons, target=world, size=68, margin=12)
    return chosen
