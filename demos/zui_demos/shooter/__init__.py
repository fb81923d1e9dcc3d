"""The bullet-hell shooter."""

from zui_demos.demo import WIDE
from zui_demos.diagram import diagram
from zui_demos.shooter import art
from zui_demos.shooter.bosses import BOSSES
from zui_demos.shooter.game import Shooter
from zui_demos.workbench import Workbench

PLACES = {"victory": (0, 0), "waiting": (1, 0), "boss": (2, 0), "game over": (1.5, 1)}


class ShooterDemo(Workbench[Shooter]):
    """A bullet-hell shooter with four bosses, on a numpy bullet field."""

    title = "Shooter"
    hint = "Only the middle of your ship can be hit. Focus to thread the gaps."
    buttons = {"fire": "Fire", "focus": "Focus"}
    game_class = Shooter

    @classmethod
    def load_art(cls) -> None:
        for index in range(len(BOSSES)):
            art.boss(index)

    def figures(self) -> None:
        ui, game, figures = self.ui, self.game, self.game.figures
        now = min(game.beaten, len(BOSSES) - 1)
        boss = ui.stepper("Boss", now, range(len(BOSSES)), list(BOSSES).__getitem__, key="boss")
        if boss != now:
            game.skip_to(boss)
        self.tune("Bullet count ×", figures, "density", 0.5, 20, 0.5)
        self.tune("Bullet speed ×", figures, "bullet_pace", 0.25, 3, 0.25)
        self.tune("Ship speed", figures, "speed", 1, 8, 0.5)
        self.tune("Focus speed", figures, "focus_speed", 0.5, 4, 0.5)
        self.tune("Steps a shot", figures, "reload", 1, 30, 1)
        figures.invincible = ui.switch("Invincible", figures.invincible)

    def state(self) -> None:
        ui, game, boss = self.ui, self.game, self.game.boss
        diagram(ui, game.flow, PLACES)
        health, full = (boss.health, boss.full_health) if boss else (0, 1)
        caption = f"{boss.name}: {health} of {full} hit points" if boss else "No boss in sight"
        ui.progress(health / full, caption, key="health", size=WIDE)
        self.fact("Boss's age", boss.age if boss else 0)
        self.fact("Bullets", f"{len(game.bullets):,}")
        self.fact("Lives", game.ship.lives)
        self.fact("Invulnerable steps", game.ship.invulnerable)


DEMO = ShooterDemo
