"""Belt-scroller movement: a floor with depth, a jump in z, a dash, and blows with a reach."""

from typing import NamedTuple

from pygame import FRect, Rect, Surface

from zui.scene import Actor, Kind


class Blow(NamedTuple):
    """An attack that covers the heights `low` to `high` above the feet, for `steps` steps."""

    name: str
    low: float
    high: float
    damage: int = 1
    steps: int = 10


PUNCH = Blow("punch", 30, 44)
KICK = Blow("kick", 12, 32, damage=2)


class Fighter(Actor):
    """Walks a floor seen from the side. `y` is its place on the floor and `z` its height above.

    In `step`, call `walk`, `tap`, `jump` and `attack`; override `struck` to take a blow. The rest
    happens in `end_step`. Each figure below may be set on a subclass or an instance.
    """

    size = (38, 58)
    speed = 5.0
    dash_speed = 10.0
    dash_window = 15
    """The most steps between the two taps of a dash."""
    jump_power = 100
    power_loss = 9
    reach = 40.0
    """How far ahead of its middle a blow lands."""
    reach_depth = 12.0
    """How far up or down the floor a blow lands."""
    floor = Rect(0, 125, 640, 355)
    """The area that its box stays in."""
    targets: Kind = ()
    """The fighters that its blows can hit. By default, all."""

    def __init__(self, x: float = 0, y: float = 0, image: Surface | None = None) -> None:
        super().__init__(x, y, image)
        self.power: int | None = None
        self.dashing = False
        self.blow: Blow | None = None
        self.blow_age = 0
        self._already_hit: set[Fighter] = set()
        self._last_tap: tuple[str, int] | None = None

    @property
    def airborne(self) -> bool:
        """Whether it is in a jump."""
        return self.power is not None

    def walk(self, dx: float, dy: float) -> None:
        """Head this way, each axis from -1 to 1. An attack on the ground roots it to the spot."""
        way = "right" if dx > 0 else "left"
        self.dashing = self.dashing and bool(dx) and way == self.facing
        if dx and not self.blow:
            self.facing = way
        if self.blow and not self.airborne:
            dx = dy = 0
        self.vx = dx * (self.dash_speed if self.dashing else self.speed)
        self.vy = dy * self.speed

    def tap(self, way: str) -> None:
        """Note a press of "left" or "right", before `walk`. The second in a row starts a dash."""
        now = self.stage.steps
        last_way, then = self._last_tap or ("", now)
        self.dashing = way == last_way and now - then <= self.dash_window
        self._last_tap = way, now

    def jump(self) -> bool:
        """Leave the ground, and return whether it could: there is no second jump in the air."""
        if self.airborne:
            return False
        self.power = self.jump_power
        return True

    def attack(self, blow: Blow) -> bool:
        """Start a blow, and return whether it could: one must end before the next begins."""
        if self.blow:
            return False
        self.blow, self.blow_age = blow, 0
        self._already_hit = {self}
        return True

    def zone(self) -> FRect:
        """Return the stretch of floor that a blow covers, in room x and in the units of `y`."""
        left = self.rect.centerx - (self.reach if self.facing == "left" else 0)
        return FRect(left, self.y - self.reach_depth, self.reach, 2 * self.reach_depth)

    def reaches(self, other: Actor, blow: Blow) -> bool:
        """Say whether a blow would land on `other`: ahead, level on the floor, and in height."""
        zone, box = self.zone(), other.rect
        return (
            zone.left < box.right
            and box.left < zone.right
            and abs(box.bottom - self.rect.bottom) <= self.reach_depth
            and self.z + blow.low < other.z + box.height
            and other.z < self.z + blow.high
        )

    def struck(self, attacker: "Fighter", blow: Blow) -> None:
        """Hook: a blow has landed on it. Each blow does so once at most."""

    def begin_step(self) -> None:
        """End a blow that has had its steps."""
        if self.blow and self.blow_age >= self.blow.steps:
            self.blow = None

    def end_step(self) -> None:
        """Stay on the floor, rise or fall, and land blows."""
        self.rect.clamp_ip(self.floor)
        if self.power is not None:
            self.z = max(0, self.z + int(self.power / 10))
            self.power = self.power - self.power_loss if self.z else None
        if blow := self.blow:
            self.blow_age += 1
            for other in self.room.all(Fighter):
                if other in self._already_hit or not isinstance(other, self.targets or Fighter):
                    continue
                if self.reaches(other, blow):
                    self._already_hit.add(other)
                    other.struck(self, blow)
