"""An enemy that patrols a platform and stops to shoot."""

from typing import Any

import pygame
from pygame import Surface

from zui.scene import Actor, Animation, Camera
from zui_widgets.mechanics.machine import Machine, Rule, State
from zui_widgets.mechanics.platforms import Platformer

WALKS = {"walk left": -1, "walk right": 1}


class Shot(Actor):
    """A bullet that flies straight, and is removed once it has left the view."""

    size = (4, 4)
    anchor = (0.5, 0.5)

    def end_step(self) -> None:
        """Leave the room if out of sight."""
        if not self.rect.colliderect(self.stage.camera.rect):
            self.kill()


class Patroller(Platformer):
    """Walks, turns at walls and ledges, and fires. `machine` holds its state.

    `machine.send("stay")` and `machine.send("jump")` interrupt it. Give it `run_animation`,
    `idle_animation` and `shot_image`, all facing right. Durations are in steps.
    """

    walk_steps = 91
    fire_steps = 11
    wait_steps = 11
    stay_steps = 31
    air_steps = 121
    shot_speed: float = 5
    max_hit_points = 30
    run_animation: Animation | None = None
    idle_animation: Animation | None = None
    shot_image: Surface | None = None

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.hit_points = self.max_hit_points
        self._last_walk: str | None = None
        walks, airborne = tuple(WALKS), ("jump", "fall")
        restart = (*walks, "fire")
        self.machine = Machine(
            [
                State("fire", step=self._aim),
                State("fire wait", step=self._halt),
                *(State(name, step=self._walk) for name in walks),
                State("stay", step=self._halt),
                State("jump", enter=self.jump, step=self._fly),
                State("fall", step=self._fly),
            ],
            [
                Rule("fire", "fire wait", after=lambda: self.fire_steps),
                Rule("fire wait", walks, after=lambda: self.wait_steps, choose=self._resume),
                Rule(walks, "fall", when=lambda: not self.on_ground),
                Rule(walks, "fire", after=lambda: self.walk_steps),
                Rule("stay", restart, after=lambda: self.stay_steps, choose=self._random_state),
                Rule(airborne, restart, when=self._flight_over, choose=self._random_state),
                Rule("*", "stay", on="stay"),
                Rule("*", "jump", on="jump", when=lambda: self.on_ground),
            ],
        )

    @property
    def direction(self) -> int:
        """-1 if it faces left, and 1 if right."""
        return -1 if self.facing == "left" else 1

    def shoot(self) -> None:
        """Hook: fire a `Shot` along its facing."""
        shot = Shot(*self.rect.center, self.shot_image, layer=self.layer)
        shot.vx = self.direction * self.shot_speed
        self.room.add(shot)

    def hurt(self, damage: int) -> None:
        """Lose hit points. At 0 it is killed."""
        self.hit_points = max(0, min(self.max_hit_points, self.hit_points - damage))
        if not self.hit_points:
            self.kill()

    def step(self) -> None:
        """Run the current state."""
        self.machine.step()

    def end_step(self) -> None:
        """Show the animation that suits its speed and facing."""
        self.play(self.run_animation if self.vx else self.idle_animation, self.facing == "left")

    def may_advance(self, direction: int) -> bool:
        """Refuse to walk off a ledge, at any speed."""
        return not (self.on_ground and self.ledge_ahead(direction))

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Draw it, with a health bar once it is hurt."""
        super().draw(surface, camera)
        share = self.hit_points / self.max_hit_points
        if share < 1:
            bar = pygame.Rect(0, 0, self.size[0] + 8, 2)
            bar.midbottom = camera.to_screen((self.rect.centerx, self.rect.top - 6))
            pygame.draw.rect(surface, "black", bar.inflate(2, 2))
            bar.w = max(1, round(bar.w * share))
            color = min(255, 510 * (1 - share)), min(255, 510 * share), 0
            pygame.draw.rect(surface, pygame.Color(*map(round, color)), bar)

    def _halt(self) -> None:
        self.vx = 0

    def _aim(self) -> None:
        if self.machine.age >= self.fire_steps:
            self._halt()
            self.shoot()

    def _walk(self) -> None:
        machine = self.machine
        direction = WALKS[machine.state]
        if self._is_blocked(direction):
            self._halt()
            if self._is_blocked(-direction):
                return
            direction, age = -direction, machine.age
            machine.enter("walk left" if direction < 0 else "walk right")
            machine.age = age  # a turn does not put off the next shot
            self.facing = "left" if direction < 0 else "right"
        else:
            self.run(direction)
        self._last_walk = machine.state

    def _is_blocked(self, direction: int) -> bool:
        return self.wall_ahead(direction) or not self.may_advance(direction)

    def _fly(self) -> None:
        self.run(self.direction if self.vx else 0)

    def _flight_over(self) -> bool:
        return self.on_ground or self.machine.age >= self.air_steps

    def _resume(self) -> str:
        return self._last_walk or self.stage.random.choice(tuple(WALKS))

    def _random_state(self) -> str:
        return self.stage.random.choice((*WALKS, "fire"))
