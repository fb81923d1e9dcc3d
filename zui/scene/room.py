"""Rooms, which hold actors and exits."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any, TypeVar, overload

from pygame import FRect, Surface
from pygame.typing import ColorLike, RectLike

from zui.base.spelling import checked
from zui.scene.actor import Actor
from zui.scene.exits import Exit
from zui.scene.geometry import DIRECTIONS, Kind
from zui.scene.simulation import Simulation
from zui.scene.transition import Transition

if TYPE_CHECKING:
    from zui.scene.camera import Camera
    from zui.scene.stage import Stage

A = TypeVar("A", bound=Actor)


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
        self.simulation = Simulation(self)

    def setup(self) -> None:
        """Hook: fill the room. A subclass may override this in place of passing a function."""
        if self._setup:
            self._setup(self)

    def add(self, actor: A) -> A:
        """Put an actor in the room, taking it from any other, and return it."""
        if not isinstance(actor, Actor):
            raise TypeError(f"A room holds instances of zui.scene.Actor, not {actor!r}.")
        self.simulation.add(actor)
        return actor

    def remove(self, actor: Actor) -> None:
        """Take an actor out, once the current phase is over."""
        self.simulation.remove(actor)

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
        direction = checked("direction", direction, DIRECTIONS)
        target = checked("target room", target, self.stage.rooms)
        if arrive is None or len(arrive) != 2:
            raise ValueError(f"The exit to {target!r} needs an arrival point: arrive=(x, y).")
        facing = checked("facing", facing, DIRECTIONS)
        self.exits.append(Exit(FRect(rect), direction, target, arrive, facing, who, transition))
        return self.exits[-1]

    @overload
    def all(self, kind: type[A]) -> list[A]: ...
    @overload
    def all(self, kind: Kind = ...) -> list[Actor]: ...
    def all(self, kind: Kind = Actor) -> list[Any]:
        """Return the actors of a kind, oldest first."""
        return [actor for actor in self.simulation.actors if isinstance(actor, kind)]

    def first(self, kind: type[A]) -> A | None:
        """Return the oldest actor of a kind, if there is one."""
        return next((actor for actor in self.simulation.actors if isinstance(actor, kind)), None)

    @overload
    def overlapping(self, rect: RectLike, kind: type[A]) -> list[A]: ...
    @overload
    def overlapping(self, rect: RectLike, kind: Kind = ...) -> list[Actor]: ...
    def overlapping(self, rect: RectLike, kind: Kind = Actor) -> list[Any]:
        """Return the actors of a kind that overlap a rectangle, oldest first."""
        box = FRect(rect)
        box.normalize()
        return self.simulation.grids[kind].overlapping(*box)

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Hook: draw the background and then the actors. Override it to draw more."""
        if isinstance(self.background, Surface):
            corner = camera.to_screen((0, 0))
            if not self.background.get_rect(topleft=corner).contains(surface.get_rect()):
                surface.fill("black")
            surface.blit(self.background, corner)
        else:
            surface.fill(self.background)
        if self.simulation.actors:
            self.simulation.draw(surface, camera)
