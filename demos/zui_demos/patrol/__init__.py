"""The patrolling enemy."""

from zui_demos.demo import WIDE
from zui_demos.diagram import diagram
from zui_demos.patrol.game import DAMAGE, Patrol
from zui_demos.workbench import Workbench

PLACES = {
    "fire wait": (1, 0),
    "walk left": (0, 0.7),
    "fire": (1, 1),
    "walk right": (2, 0.7),
    "stay": (0, 2.2),
    "fall": (1, 2.2),
    "jump": (2, 2.2),
}


class PatrolDemo(Workbench[Patrol]):
    """An enemy on platforms, slopes and ledges, with its state diagram lit live."""

    title = "Patrol"
    hint = "Climb to the sentry and pelt it, but mind its shots."
    buttons = {"jump": "Jump", "throw": "Throw"}
    game_class = Patrol

    def figures(self) -> None:
        physics = self.game.physics
        self.tune("Top speed", physics, "top_speed", 0.25, 4, 0.25)
        self.tune("Acceleration", physics, "ground_acceleration", 0.01, 0.5, 0.01)
        self.tune("In the air", physics, "air_acceleration", 0.05, 1, 0.05)
        self.tune("Gravity", physics, "gravity", 0.05, 1, 0.05)
        self.tune("Jump speed", physics, "jump_speed", 1, 10, 0.5)
        self.tune("Top fall", physics, "top_fall_speed", 1, 16, 1)

    def state(self) -> None:
        ui, sentry = self.ui, self.game.sentry
        machine, alive = sentry.machine, sentry.alive()
        diagram(ui, machine, PLACES)
        with ui.grid(3, size=WIDE, enabled=alive):
            if ui.button("Stay"):
                machine.send("stay")
            if ui.button("Leap"):
                machine.send("jump")
            if ui.button("Hurt"):
                sentry.hurt(DAMAGE)
        health = f"{sentry.hit_points} of {sentry.max_hit_points} hit points"
        ui.progress(sentry.hit_points / sentry.max_hit_points, health, key="health", size=WIDE)
        self.fact("Steps in this state", machine.age)
        self.fact("Velocity", f"{sentry.vx:.2f}, {sentry.vy:.2f}")


DEMO = PatrolDemo
