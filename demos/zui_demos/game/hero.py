"""The player's character, who reads named actions and knows nothing of keys or pads."""

import pygame
from pygame import FRect, Surface, Vector2

from zui.scene import DIRECTIONS, Animation, Camera
from zui_demos import art

from .assets import FRAMES
from .fixtures import Fixture
from .puzzle import Block
from .things import Solid, Thing, drop

SWING_STEPS = 15
SAFE_STEPS = 70  # after a hit
REEL_STEPS = 8
PUSHES = {"left": "right", "right": "left", "top": "down", "bottom": "up"}  # by the side touched

POSES = {way: FRAMES[f"hero_{way}"] for way in ("up", "down", "right")}
POSES["left"] = [art.flipped(frame) for frame in POSES["right"]]
STAND = {way: Animation(frames[:1]) for way, frames in POSES.items()}
LUNGE = {way: Animation(frames[1:2]) for way, frames in POSES.items()}
WALK = {way: Animation([frames[i] for i in (1, 0, 2, 0)], 7) for way, frames in POSES.items()}
SLASH = {
    way: Animation([pygame.transform.rotate(frame, angle) for frame in FRAMES["slash"]], 5)
    for way, angle in (("right", 0), ("up", 90), ("left", 180), ("down", 270))
}


class Hero(Thing):
    """Walks by the vector "move", swings on "attack" and uses things on "interact"."""

    size = (10, 8)
    shadow = 14
    glow = 72
    persistent = True
    blocked_by = Solid
    facing = "down"
    swing = 0  # the steps left of each
    safe = 0

    @property
    def reach(self) -> FRect:
        """The ground that the sword sweeps."""
        dx, dy = DIRECTIONS[self.facing]
        area = FRect(0, 0, 22 if dx else 26, 22 if dy else 26)
        area.center = Vector2(self.rect.center) + Vector2(dx, dy) * 13
        return area

    @property
    def nearby(self) -> Fixture | None:
        """What "interact" would use."""
        near = self.room.overlapping(self.rect.inflate(20, 20), Fixture)
        usable = (fixture for fixture in near if fixture.usable)
        return min(usable, key=lambda fixture: abs(fixture.x - self.x), default=None)

    def enter(self) -> None:
        self.swing = 0
        self.play(STAND[self.facing])

    def step(self) -> None:
        if self.world.over:
            self.vx = self.vy = self.swing = self.safe = 0
            self.play(STAND["down"])
            return
        self.safe, self.swing = max(0, self.safe - 1), max(0, self.swing - 1)
        if self.safe > SAFE_STEPS - REEL_STEPS:
            return
        if self.swing < 4 and self.actions.pressed("attack"):
            self.strike()
        elif self.actions.pressed("interact") and (fixture := self.nearby):
            fixture.use()
        self.walk(Vector2() if self.swing else self.actions.vector("move"))

    def walk(self, heading: Vector2) -> None:
        """Set off, and turn unless the hero already looks that way, as on a diagonal."""
        self.vx, self.vy = heading * self.world.progress.speed
        if heading.dot(DIRECTIONS[self.facing]) < 0.6 * heading.length():
            self.facing = max(DIRECTIONS, key=lambda way: heading.dot(DIRECTIONS[way]))
        self.play((LUNGE if self.swing else WALK if heading else STAND)[self.facing])

    def strike(self) -> None:
        """Swing the sword."""
        self.swing = SWING_STEPS
        self.stage.sounds.play("swing")
        for thing in self.room.overlapping(self.reach, Thing):
            thing.struck(self.world.progress.attack)

    def bump(self, other: Solid, side: str) -> None:
        if isinstance(other, Block) and PUSHES[side] == self.facing:
            # Of two blocks side by side, only the one that the hero stands behind.
            ahead = Vector2(self.rect.center) + Vector2(DIRECTIONS[self.facing]) * 8
            if other.rect.collidepoint(ahead):
                other.push(self.facing)

    def hurt(self, damage: int, source: Thing) -> None:
        """Take a blow and reel away from it."""
        if self.safe or self.world.over:
            return
        progress = self.world.progress
        progress.health = max(0, progress.health - max(1, damage - progress.defense))
        self.safe, self.swing = SAFE_STEPS, 0
        self.vx, self.vy = Vector2().move_towards((Vector2(self.pos) - source.pos) * 9, 2.5)
        self.world.report("hurt", sound="hurt")
        if not progress.health:
            self.visible = False
            drop(self)
            self.world.report("died", sound="lose")

    def draw(self, surface: Surface, camera: Camera) -> None:
        def put(picture: Surface, x: float, y: float) -> None:
            surface.blit(picture, picture.get_rect(center=camera.to_screen((x, y))))

        if self.safe % 8 < 5:
            super().draw(surface, camera)
        if self.swing:
            dx, dy = DIRECTIONS[self.facing]
            slash = SLASH[self.facing].frame(SWING_STEPS - self.swing)
            put(slash, self.x + dx * 14, self.y - 8 + dy * 16)
        if "star" in self.world.progress.done:
            put(FRAMES["star"][0], self.x, self.y - 28)
