"""Rooms, which hold actors and run the phases of a step."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar, overload

from pygame import Event, FRect, Surface
from pygame.typing import ColorLike, RectLike

from zui.scene.actor import Actor
from zui.scene.exits import Exit
from zui.scene.geometry import Kind, checked_direction, crossed
from zui.scene.spatial import SpatialHashes, by_creation
from zui.scene.table import DX, DY, ActorTable
from zui.scene.transition import Transition

if TYPE_CHECKING:
    from zui.scene.camera import Camera
    from zui.scene.stage import Stage

A = TypeVar("A", bound=Actor)
HOOKS = ("on_event", "begin_step", "step", "move", "collide", "end_step", "draw")


class Room:
    """A place that holds actors. `setup(room)` fills it each time that it is entered.

    A `persistent` room is filled once and keeps its state. `size` defaults to the stage's.
    `background` is a colour or a picture. `y_sort` is True, False or the layers to sort.
    """

    stage: Stage
    name: str

    def __init__(
        self,
        setup: Callable[[Room], object] | None = None,
        *,
        size: tuple[int, int] | None = None,
        background: Surface | ColorLike = "black",
        persistent: bool = False,
        y_sort: bool | Collection[int] = True,
    ) -> None:
        self.size = size or (0, 0)
        self.background = background
        self.persistent = persistent
        self.y_sort = y_sort
        self.exits: list[Exit] = []
        self._setup = setup
        self._built = False
        self._actors: dict[Actor, None] = {}
        self._hooked: dict[str, dict[Actor, None]] = {hook: {} for hook in HOOKS}
        self._grids = SpatialHashes(self._actors)
        self._table: ActorTable[Actor] = ActorTable()
        self._in_phase = False
        self._leaving: list[Actor] = []
        self._serial = 0

    def setup(self) -> None:
        """Hook: fill the room. A subclass may override this in place of passing a function."""
        if self._setup:
            self._setup(self)

    def add(self, actor: A) -> A:
        """Put an actor in the room, taking it from any other, and return it."""
        if not isinstance(actor, Actor):
            raise TypeError(f"A room holds instances of zui.scene.Actor, not {actor!r}.")
        if actor._room is not None:
            actor._room._drop(actor)
        actor._room, actor._alive = self, True
        actor._serial = self._serial = self._serial + 1
        self._actors[actor] = None
        for hook, actors in self._hooked.items():
            if _has_own(actor, hook):
                actors[actor] = None
        self._table.add(actor._row, actor)
        self._grids.add(actor)
        actor.enter()
        return actor

    def remove(self, actor: Actor) -> None:
        """Take an actor out, once the current phase is over."""
        if actor in self._actors:
            actor._alive = False
            if self._in_phase:
                self._leaving.append(actor)
            else:
                self._drop(actor)

    def add_exit(
        self,
        rect: RectLike,
        *,
        direction: str | None = None,
        target: str | None = None,
        arrive: tuple[float | None, float | None] | None = None,
        facing: str | None = None,
        who: Kind = Actor,
        transition: Transition | None = None,
    ) -> Exit:
        """Send a persistent `who` that touches `rect` to the point `arrive` of the room `target`.

        The first four keywords are required. `transition` defaults to the stage's.
        """
        direction = checked_direction(direction)
        target = self.stage._checked_room(target)
        if arrive is None or len(arrive) != 2:
            raise ValueError(f"The exit to {target!r} needs an arrival point: arrive=(x, y).")
        facing = checked_direction(facing, "facing")
        self.exits.append(Exit(FRect(rect), direction, target, arrive, facing, who, transition))
        return self.exits[-1]

    @overload
    def all(self, kind: type[A]) -> list[A]: ...
    @overload
    def all(self, kind: Kind = ...) -> list[Actor]: ...
    def all(self, kind: Kind = Actor) -> list[Any]:
        """Return the actors of a kind, oldest first."""
        return [actor for actor in self._actors if isinstance(actor, kind)]

    def first(self, kind: type[A]) -> A | None:
        """Return the oldest actor of a kind, if there is one."""
        return next((actor for actor in self._actors if isinstance(actor, kind)), None)

    @overload
    def overlapping(self, rect: RectLike, kind: type[A]) -> list[A]: ...
    @overload
    def overlapping(self, rect: RectLike, kind: Kind = ...) -> list[Actor]: ...
    def overlapping(self, rect: RectLike, kind: Kind = Actor) -> list[Any]:
        """Return the actors of a kind that overlap a rectangle, oldest first."""
        box = FRect(rect)
        box.normalize()
        return self._grids[kind].overlapping(*box)

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Hook: draw the background and then the actors. Override it to draw more."""
        if isinstance(self.background, Surface):
            corner = camera.to_screen((0, 0))
            if not self.background.get_rect(topleft=corner).contains(surface.get_rect()):
                surface.fill("black")
            surface.blit(self.background, corner)
        else:
            surface.fill(self.background)
        if self._actors:
            self._draw_actors(surface, camera)

    def _draw_actors(self, surface: Surface, camera: Camera) -> None:
        view = surface.get_rect(topleft=camera.rect.topleft)
        custom = (actor._row for actor in self._hooked["draw"])
        order = self._table.draw_order(view, self.y_sort, custom)
        blits, done = zip(order.pictures, zip(order.xs, order.ys, strict=True), strict=True), 0
        for place, actor in order.extras:
            if place > done:
                surface.fblits(islice(blits, place - done))
            next(blits)
            done = place + 1
            if actor.visible:
                actor.draw(surface, camera)
        surface.fblits(blits)

    def _phases(self, events: Iterable[Event]) -> Iterator[None]:
        """Run a step, pausing after each phase so that the stage can change rooms."""
        self._run(self._begin, events)
        yield
        self._run(self._call, "step")
        yield
        self._run(self._move)
        yield
        self._run(self._collide)
        yield
        self._run(self._call, "end_step")
        yield

    def _run(self, phase: Callable[..., None], *args: object) -> None:
        self._in_phase = True
        try:
            phase(*args)
        finally:
            self._in_phase = False
            while self._leaving:
                if not (actor := self._leaving.pop())._alive:
                    self._drop(actor)

    def _call(self, hook: str, *args: object) -> None:
        for actor in list(self._hooked[hook]):
            getattr(actor, hook)(*args)

    def _begin(self, events: Iterable[Event]) -> None:
        for actor in self._actors:
            if actor.animation is not None:
                actor.animation_age += 1
                actor.image = actor.animation.frame(actor.animation_age, actor._flip)
        for event in events:
            self._call("on_event", event)
        self._call("begin_step")

    def _move(self) -> None:
        """Move in bulk those that nothing stops or tracks, and then the others, oldest first."""
        if not self._actors:
            return
        moving = self._table.moving()
        singly = [actor for actor in moving if actor._has_rects or actor.blocked_by]
        # Indexing a kind gives its actors a `rect`, which takes them out of the bulk.
        if unindexed := {actor.blocked_by or () for actor in singly} - {(), *self._grids}:
            for kind in unindexed:
                self._grids[kind].refile()
            singly = [actor for actor in moving if actor._has_rects or actor.blocked_by]
        own = [actor for actor in self._hooked["move"] if actor.vx or actor.vy]
        own += self._table.advance([actor._row for actor in singly + own])  # `move` refuses these
        for actor in moving:
            if not actor._has_rects:
                actor._pos = None
        watched = self.exits or self._hooked["collide"]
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
        for door, traveller in self._at_exits():
            if traveller is None:
                door.armed = True
            elif door.armed:
                arrive = partial(door.deliver, traveller)
                self.stage.goto(door.target, door.direction, door.transition, arrive)

    def _crossing(self, actor: Actor, reach: float) -> Iterator[Actor]:
        box = actor.rect
        area = box.x - reach, box.y - reach, box.w + 2 * reach, box.h + 2 * reach
        for other in self._grids[actor.collides_with].overlapping(*area):
            (dx, dy), (other_dx, other_dy) = _motion(actor), _motion(other)
            if other is not actor and crossed(box, dx - other_dx, dy - other_dy, other.rect):
                yield other

    def _at_exits(self) -> Iterator[tuple[Exit, Actor | None]]:
        travellers = [actor for actor in self._actors if actor.persistent] if self.exits else []
        for door in self.exits:
            touching = (
                actor
                for actor in travellers
                if isinstance(actor, door.who) and crossed(actor.rect, *_motion(actor), door.rect)
            )
            yield door, next(touching, None)

    def _drop(self, actor: Actor) -> None:
        if actor not in self._actors:
            return
        del self._actors[actor]
        for actors in self._hooked.values():
            actors.pop(actor, None)
        while actor._grids:
            actor._grids.pop().discard(actor)
        self._table.remove(actor._row)
        actor.leave_room()

    def _clear(self) -> None:
        for actor in list(self._actors):
            actor.kill()
        self.exits.clear()
        self._built = False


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
