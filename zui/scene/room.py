"""Rooms, which hold actors and run the phases of a step."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar, overload

from pygame import Event, FRect, Surface
from pygame.typing import ColorLike, RectLike

from zui.scene.actor import Actor
from zui.scene.exits import Exit
from zui.scene.geometry import Kind, checked_direction, crossed
from zui.scene.grid import Grids
from zui.scene.layers import Layers
from zui.scene.transition import Transition

if TYPE_CHECKING:
    from zui.scene.camera import Camera
    from zui.scene.stage import Stage

A = TypeVar("A", bound=Actor)
HOOKS = ("on_event", "begin_step", "step", "collide", "end_step", "draw")
STILL = (0.0, 0.0)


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
        self._grids = Grids(self._actors)
        self._layers = Layers(self._actors, self._hooked["draw"])
        self._in_phase = False
        self._leaving: list[Actor] = []
        self._moves: dict[Actor, tuple[float, float]] = {}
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
            if _overrides(actor, hook) or (hook == "step" and _overrides(actor, "update")):
                actors[actor] = None
        self._grids.add(actor)
        self._layers.forget()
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
        self._layers.draw(surface, camera, self.y_sort)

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
        moves = self._moves = {}
        watched = self.exits or self._hooked["collide"]
        for actor in [actor for actor in self._actors if actor.vx or actor.vy]:
            x, y = actor._x, actor._y
            contacts = actor.move(actor.vx, actor.vy)
            if watched:
                moves[actor] = actor._x - x, actor._y - y
            for contact in contacts:
                actor.bump(*contact)

    def _collide(self) -> None:
        if colliders := self._hooked["collide"]:
            # Two actors can close on each other by twice the longest move.
            reach = 2 * max((abs(dx) + abs(dy) for dx, dy in self._moves.values()), default=0)
            for actor in list(colliders):
                for other in self._crossing(actor, reach):
                    actor.collide(other)
        for door, traveller in self._at_exits():
            if traveller is None:
                door.armed = True
            elif door.armed:
                arrive = partial(door.deliver, traveller)
                self.stage.goto(door.target, door.direction, door.transition, arrive)
        self._moves = {}

    def _crossing(self, actor: Actor, reach: float) -> Iterator[Actor]:
        dx, dy = self._moves.get(actor, STILL)
        area = FRect(actor.rect).inflate(2 * reach, 2 * reach)
        for other in self._grids[actor.collides_with].overlapping(*area):
            other_dx, other_dy = self._moves.get(other, STILL)
            if other is not actor and crossed(actor.rect, dx - other_dx, dy - other_dy, other.rect):
                yield other

    def _at_exits(self) -> Iterator[tuple[Exit, Actor | None]]:
        travellers = [actor for actor in self._actors if actor.persistent] if self.exits else []
        for door in self.exits:
            touching = (
                actor
                for actor in travellers
                if isinstance(actor, door.who)
                and crossed(actor.rect, *self._moves.get(actor, STILL), door.rect)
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
        self._layers.forget()
        actor.leave_room()

    def _clear(self) -> None:
        for actor in list(self._actors):
            actor.kill()
        self.exits.clear()
        self._built = False


def _overrides(actor: Actor, hook: str) -> bool:
    return getattr(getattr(actor, hook), "__func__", None) is not getattr(Actor, hook)
