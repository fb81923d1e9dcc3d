"""What a room does in a step, and the indexes of its actors that make that quick."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from pygame import Event, Surface

from zui.scene.actor import Actor
from zui.scene.camera import Camera
from zui.scene.exits import Exit
from zui.scene.geometry import crossed
from zui.scene.spatial import SpatialHashes, by_creation
from zui.scene.table import DX, DY, ActorTable

if TYPE_CHECKING:
    from zui.scene.room import Room

HOOKS = ("on_event", "begin_step", "step", "move", "collide", "end_step", "draw")


class Simulation:
    """Holds one room's actors and runs their phases. The room and its stage drive it."""

    def __init__(self, room: Room) -> None:
        self.actors: dict[Actor, None] = {}
        self.grids = SpatialHashes(self.actors)
        self.filled = False
        """Whether the room's `setup` has run."""
        self.in_phase = False
        self._room = room
        self._hooked: dict[str, dict[Actor, None]] = {hook: {} for hook in HOOKS}
        self._table: ActorTable[Actor] = ActorTable()
        self._leaving: list[Actor] = []
        self._serial = 0

    def add(self, actor: Actor) -> None:
        """Take in an actor, from any other room."""
        if actor._room is not None:
            actor._room.simulation.drop(actor)
        actor._room, actor._alive = self._room, True
        actor._serial = self._serial = self._serial + 1
        self.actors[actor] = None
        for hook, actors in self._hooked.items():
            if _has_own(actor, hook):
                actors[actor] = None
        self._table.add(actor._row, actor)
        self.grids.add(actor)
        actor.enter()

    def remove(self, actor: Actor) -> None:
        """Take an actor out, once the current phase is over."""
        if actor in self.actors:
            actor._alive = False
            if self.in_phase:
                self._leaving.append(actor)
            else:
                self.drop(actor)

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Draw the actors that are in view, in order."""
        view = surface.get_rect(topleft=camera.rect.topleft)
        custom = (actor._row for actor in self._hooked["draw"])
        order = self._table.draw_order(view, self._room.y_sort, custom)
        blits, done = zip(order.pictures, zip(order.xs, order.ys, strict=True), strict=True), 0
        for place, actor in order.extras:
            if place > done:
                surface.fblits(islice(blits, place - done))
            next(blits)
            done = place + 1
            if actor.visible:
                actor.draw(surface, camera)
        surface.fblits(blits)

    def phases(self, events: Iterable[Event]) -> Iterator[None]:
        """Run a step, pausing after each phase so that the stage can change rooms."""
        self.run(self._begin, events)
        yield
        self.run(self._call, "step")
        yield
        self.run(self._move)
        yield
        self.run(self._collide)
        yield
        self.run(self._call, "end_step")
        yield

    def run(self, phase: Callable[..., None], *args: object) -> None:
        """Run a phase, and then carry out the removals that it asked for."""
        self.in_phase = True
        try:
            phase(*args)
        finally:
            self.in_phase = False
            while self._leaving:
                if not (actor := self._leaving.pop())._alive:
                    self.drop(actor)

    def _call(self, hook: str, *args: object) -> None:
        for actor in list(self._hooked[hook]):
            getattr(actor, hook)(*args)

    def _begin(self, events: Iterable[Event]) -> None:
        for actor in self.actors:
            if actor.animation is not None:
                actor.animation_age += 1
                actor.image = actor.animation.frame(actor.animation_age, actor._flip)
        for event in events:
            self._call("on_event", event)
        self._call("begin_step")

    def _move(self) -> None:
        """Move in bulk those that nothing stops or tracks, and then the others, oldest first."""
        if not self.actors:
            return
        moving = self._table.moving()
        singly = [actor for actor in moving if actor._has_rects or actor.blocked_by]
        # Indexing a kind gives its actors a `rect`, which takes them out of the bulk.
        if unindexed := {actor.blocked_by or () for actor in singly} - {(), *self.grids}:
            for kind in unindexed:
                self.grids[kind].refile()
            singly = [actor for actor in moving if actor._has_rects or actor.blocked_by]
        own = [actor for actor in self._hooked["move"] if actor.vx or actor.vy]
        own += self._table.advance([actor._row for actor in singly + own])  # `move` refuses these
        for actor in moving:
            if not actor._has_rects:
                actor._pos = None
        watched = self._room.exits or self._hooked["collide"]
        for actor in sorted({*singly, *own}, key=by_creation) if own else singly:
            before = actor.pos if watched else None
            contacts = actor.move(actor.vx, actor.vy)
            if before:
                (x, y), numbers, start = actor.pos, actor._row.numbers, actor._row.start
                numbers[start + DX], numbers[start + DY] = x - before[0], y - before[1]
            for contact in contacts:
                actor.bump(*contact)

    def _collide(self) -> None:
        if colliders := self._hooked["collide"]:
            # Two actors can close on each other by twice the longest move.
            reach = 2 * self._table.longest_move()
            for actor in list(colliders):
                for other in self._crossing(actor, reach):
                    actor.collide(other)
        for door, traveller in self.at_exits():
            if traveller is None:
                door.armed = True
            elif door.armed:
                arrive = partial(door.deliver, traveller)
                self._room.stage.goto(door.target, door.direction, door.transition, arrive)

    def _crossing(self, actor: Actor, reach: float) -> Iterator[Actor]:
        box = actor.rect
        area = box.x - reach, box.y - reach, box.w + 2 * reach, box.h + 2 * reach
        for other in self.grids[actor.collides_with].overlapping(*area):
            (dx, dy), (other_dx, other_dy) = _motion(actor), _motion(other)
            if other is not actor and crossed(box, dx - other_dx, dy - other_dy, other.rect):
                yield other

    def at_exits(self) -> Iterator[tuple[Exit, Actor | None]]:
        """Yield each exit, with the persistent actor that touches it or None."""
        travellers = (
            [actor for actor in self.actors if actor.persistent] if self._room.exits else []
        )
        for door in self._room.exits:
            touching = (
                actor
                for actor in travellers
                if isinstance(actor, door.who) and crossed(actor.rect, *_motion(actor), door.rect)
            )
            yield door, next(touching, None)

    def drop(self, actor: Actor) -> None:
        """Take an actor out now."""
        if actor not in self.actors:
            return
        del self.actors[actor]
        for actors in self._hooked.values():
            actors.pop(actor, None)
        while actor._grids:
            actor._grids.pop().discard(actor)
        self._table.remove(actor._row)
        actor.leave_room()

    def clear(self) -> None:
        """Kill every actor, so that the room is filled anew."""
        for actor in list(self.actors):
            actor.kill()
        self._room.exits.clear()
        self.filled = False


def _motion(actor: Actor) -> tuple[float, float]:
    """Return how far the last motion phase took an actor."""
    row = actor._row
    return row.numbers[row.start + DX], row.numbers[row.start + DY]


def _has_own(actor: Actor, hook: str) -> bool:
    """Say whether the room must call an actor's hook, as the base class's would not do."""
    if hook == "move" and (type(actor).vx, type(actor).vy) != (Actor.vx, Actor.vy):
        return True
    own = getattr(getattr(actor, hook), "__func__", None) is not getattr(Actor, hook)
    return own or (hook == "step" and _has_own(actor, "update"))
