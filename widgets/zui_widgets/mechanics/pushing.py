"""Walls, blocks and the pushing of blocks."""

from typing import Any, NamedTuple

from pygame import Vector2

from zui import Actions
from zui.scene import DIRECTIONS, Actor, Contact, Kind


class Solid(Actor):
    """A wall: it stops others and never moves."""


class PushBlock(Solid):
    """A solid that can be pushed. It counts as a wall, so it cannot push another block."""


def heading(actions: Actions, threshold: float = 0.4) -> tuple[int, int]:
    """Return -1, 0 or 1 on each axis of "move". A stick counts once it is past `threshold`.

    A tap that was over before the step began counts too, for that one step.
    """
    left, right, up, down = (
        actions.value(f"move_{way}") > threshold or actions.pressed(f"move_{way}")
        for way in DIRECTIONS
    )
    return right - left, down - up


def push(
    actor: Actor,
    dx: float,
    dy: float,
    *,
    ratio: float = 0.5,
    solid: Kind = Solid,
    block: Kind = PushBlock,
) -> list[Contact]:
    """Move an actor along x and then y, shoving blocks along at `ratio` of its speed.

    It ends flush against what will not move. A block also stops at its own `blocked_by`. The
    contacts name the side of each thing touched.
    """
    contacts = []
    for way_x, way_y, distance in ((1, 0, dx), (0, 1, dy)):
        start = actor.x * way_x + actor.y * way_y
        touched = actor.move(way_x * distance, way_y * distance, (solid, block))
        contacts += touched
        blocks = [contact.other for contact in touched]
        if not blocks or not all(isinstance(other, block) for other in blocks):
            continue
        shove = (distance - (actor.x * way_x + actor.y * way_y - start)) * ratio
        # Blocks that are pushed together go only as far as the one with the least room.
        for other in blocks:
            home = other.pos
            other.move(way_x * shove, way_y * shove, (solid, block, other.blocked_by))
            shove = other.x - home[0] + other.y - home[1]
            other.pos = home
        for mover in (*blocks, actor):
            mover.move(way_x * shove, way_y * shove, (solid, block))
    return contacts


class _Pushed(NamedTuple):
    """A block between two cells: the one that it left, where it is, and the one ahead."""

    start: Vector2
    now: Vector2
    end: Vector2


class Pusher(Actor):
    """A player who walks by the "move" actions and pushes blocks. Each contact calls `bump`.

    With a `tile` size it finishes each move on that grid, as a Sokoban player does. If a push is
    cut short, the block goes to the cell ahead, or back if that is taken.
    """

    speed: float = 4
    push_ratio: float = 0.5
    tile: int | None = None
    blocked_by: Kind = Solid

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.contacts: list[Contact] = []
        self.walking = False
        self._goal: tuple[float, float] | None = None
        self._tapped: tuple[int, int] | None = None
        self._pushed: dict[Actor, _Pushed] = {}
        self._walked_to = self.pos

    def step(self) -> None:
        """Walk one step."""
        if self.pos != self._walked_to and not (self.vx or self.vy):
            self._end_move()
        before = self.pos
        self.contacts = []
        if self.tile:
            self._walk_on_grid(self.tile)
        else:
            self.stop()
            way_x, way_y = heading(self.actions)
            self._walk(way_x * self.speed, way_y * self.speed)
        self.walking, self._walked_to = self.pos != before, self.pos
        for contact in self.contacts:
            self.bump(*contact)

    def stop(self) -> None:
        """Give up the move under way, as putting the player somewhere else also does."""
        self._tapped = None
        self._end_move()

    def enter(self) -> None:
        """Start each room at rest."""
        self.stop()

    def leave_room(self) -> None:
        """Leave no block between two cells."""
        self.stop()

    def _end_move(self) -> None:
        pushed, self._pushed, self._goal = self._pushed, {}, None
        for block, (start, now, end) in pushed.items():
            if now != Vector2(block.pos) or now == end:  # the game has moved it, or it has arrived
                continue
            in_the_way = self.blocked_by, PushBlock, Pusher, block.blocked_by
            ahead, back = end - now, start - now
            if block.move(ahead.x, ahead.y, in_the_way):
                block.pos = now.x, now.y
                if self in block.instances_place(start.x, start.y, Pusher):
                    self.move(back.x, back.y)
                block.move(back.x, back.y, in_the_way)

    def _walk(self, dx: float, dy: float) -> bool:
        before = self.pos
        if dx or dy:
            self.facing = ("right" if dx > 0 else "left") if dx else ("down" if dy > 0 else "up")
        self.contacts += push(self, dx, dy, ratio=self.push_ratio, solid=self.blocked_by)
        return self.pos != before

    def _walk_on_grid(self, tile: int) -> None:
        taps = [way for way in DIRECTIONS if self.actions.pressed(f"move_{way}")]
        if taps:  # kept, so that a tap during a move is not lost
            self._tapped = DIRECTIONS[max(taps, key=lambda way: self.actions.value(f"move_{way}"))]
        if self._goal and self._pursue():
            return
        way_x, way_y = self._tapped or heading(self.actions)
        self._tapped = None
        column, row = round(self.rect.x / tile), round(self.rect.y / tile)
        lean, ways = self.actions.vector("move"), [(way_x, 0), (0, way_y)]
        for dx, dy in reversed(ways) if abs(lean.y) > abs(lean.x) else ways:
            if dx or dy:
                self._goal = (column + dx) * tile, (row + dy) * tile
                if self._pursue():
                    return

    def _pursue(self) -> bool:
        """Take a step toward the goal, and return whether that moved the player."""
        assert self._goal
        dx, dy = self._goal[0] - self.rect.x, self._goal[1] - self.rect.y
        ahead = self.x + (dx > 0) - (dx < 0), self.y + (dy > 0) - (dy < 0)
        # Pushing is slower, so the last of the way must be asked for at more than its length.
        stretch = (
            1 / self.push_ratio if self.push_ratio and self.place_meeting(*ahead, PushBlock) else 1
        )
        dx, dy = (max(-self.speed, min(self.speed, gap * stretch)) for gap in (dx, dy))
        near = self.instances_place(self.x + dx, self.y + dy, PushBlock)
        before = {block: Vector2(block.pos) for block in near}
        moved = self._walk(dx, dy)
        to_go = Vector2(self._goal) - self.rect.topleft
        for block, place in before.items():
            if place != (now := Vector2(block.pos)):
                start = self._pushed[block].start if block in self._pushed else place
                self._pushed[block] = _Pushed(start, now, now + to_go)
        if not moved or self.rect.topleft == self._goal:
            self._end_move()
        return moved
