"""Running, jumping and falling among solids and slopes."""

from dataclasses import dataclass
from typing import Any

from pygame import Rect
from pygame.typing import RectLike

from zui.scene import Actor, Contact, Kind, approach
from zui_widgets.mechanics.pushing import Solid


@dataclass
class Physics:
    """How a platformer moves, in pixels and steps. It may be edited during play."""

    ground_acceleration: float = 0.03
    air_acceleration: float = 0.5
    ground_friction: float = 0.05
    air_friction: float = 0.05
    top_speed: float = 1
    top_fall_speed: float = 8
    gravity: float = 0.25
    jump_speed: float = 6


def slope(rect: RectLike, *, rising: bool = True) -> list[Solid]:
    """Return the solids, one a row of pixels, of a ramp that rises or falls to the right."""
    area = Rect(rect)
    if area.h > area.w:
        raise ValueError(f"A slope climbs at most 1 px for each px across, so widen {area}.")
    widths = (area.w - (area.h - 1 - row) * area.w // area.h for row in range(area.h))
    return [
        Solid(area.right - width if rising else area.x, area.y + row, size=(width, 1))
        for row, width in enumerate(widths)
    ]


class Platformer(Actor):
    """A body under gravity. Call `run` and `jump` from your `step`.

    It moves a pixel at a time and carries the fractions over, follows 1 px slopes up and down, and
    stops at walls and ceilings.
    """

    blocked_by: Kind = Solid

    def __init__(self, *args: Any, physics: Physics | None = None, **options: Any) -> None:
        super().__init__(*args, **options)
        self.physics = physics or Physics()
        self._carry_x = self._carry_y = 0.0

    @property
    def on_ground(self) -> bool:
        """Whether it stands on something."""
        return self.vy >= 0 and self._solid_at(self.x, self.y + 1)

    def run(self, direction: int) -> None:
        """Speed up to the left (-1) or right (1), or slow down (0)."""
        physics, grounded = self.physics, self.on_ground
        if direction * self.vx <= 0:
            friction = physics.ground_friction if grounded else physics.air_friction
            self.vx = approach(self.vx, 0, friction)
        if direction:
            acceleration = physics.ground_acceleration if grounded else physics.air_acceleration
            self.vx = approach(self.vx, direction * physics.top_speed, acceleration)
            self.facing = "right" if direction > 0 else "left"

    def jump(self) -> bool:
        """Leap if it is on the ground, and return whether it did."""
        grounded = self.on_ground
        if grounded:
            self.vy = -self.physics.jump_speed
        return grounded

    def wall_ahead(self, direction: int) -> bool:
        """Say whether a wall, and not a slope, is 1 px to the left (-1) or right (1)."""
        return self._footing(self.x + direction, self.y) is None

    def ledge_ahead(self, direction: int) -> bool:
        """Say whether there is no ground a body width + 1 px ahead, even down a slope."""
        reach = int(self.size[0]) + 1
        if self._solid_at(self.x + direction * reach, self.y + 1):
            return False
        y = self.y
        for distance in range(1, reach + 1):
            x = self.x + direction * distance
            footing = self._footing(x, y)
            if footing is None:
                return False
            if not self._solid_at(x, footing + 1):
                return True
            y = footing
        return False

    def may_advance(self, direction: int) -> bool:
        """Hook: asked before each pixel across. Return False to stop short."""
        return True

    def begin_step(self) -> None:
        """Apply gravity."""
        if self.on_ground:
            self.vy = self._carry_y = 0.0
        else:
            self.vy = approach(self.vy, self.physics.top_fall_speed, self.physics.gravity)

    def move(self, dx: float, dy: float, blocked_by: Kind | None = None) -> list[Contact]:
        """Move by whole pixels, down or up and then across, and return what stopped it."""
        if blocked_by is not None:
            return super().move(dx, dy, blocked_by)
        self._carry_x += dx
        self._carry_y += dy
        across, down = _whole(self._carry_x), _whole(self._carry_y)
        self._carry_x -= across
        self._carry_y -= down
        contacts = super().move(0, down)
        if contacts:
            self.vy = self._carry_y = 0.0
        direction = 1 if across > 0 else -1
        for _ in range(abs(across)):
            footing = self._footing(self.x + direction, self.y)
            if footing is None or not self.may_advance(direction):
                self.vx = self._carry_x = 0.0
                return contacts + super().move(direction if footing is None else 0, 0)
            self.pos = self.x + direction, footing
        return contacts

    def _footing(self, x: float, y: float) -> float | None:
        """Return the y at which a pixel's walk to x would end, or None at a wall."""
        if self._solid_at(x, y):
            return None if self._solid_at(x, y - 1) else y - 1
        descends = self.vy >= 0 and not self._solid_at(x, y + 1) and self._solid_at(x, y + 2)
        return y + 1 if descends else y

    def _solid_at(self, x: float, y: float) -> bool:
        return self.place_meeting(x, y, self.blocked_by)


def _whole(distance: float) -> int:
    # Toward zero, so that both directions behave alike. Ten tenths must still make one.
    return int(round(distance, 9))
