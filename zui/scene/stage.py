"""The stage, which steps one room at a time at a fixed rate."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from random import Random

import pygame
from pygame import Event, Rect, Surface

from zui.base.limits import picture_size
from zui.base.sounds import Sounds, Source
from zui.base.spelling import checked
from zui.input.actions import Actions
from zui.scene.actor import Actor
from zui.scene.camera import Camera
from zui.scene.geometry import DIRECTIONS
from zui.scene.room import Room
from zui.scene.scaling import SCALINGS, fitted, stretch
from zui.scene.transition import RunningTransition, Transition

STEP = 1 / 60
"""The length of a step, in seconds."""

MOST_EVENTS = 4096  # bounds the queue of a stage that is fed but never stepped
POINTED = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)


class Stage:
    """A game: call `handle_event`, `update` and `draw`, or pass it to `ui.scene`.

    It starts in the first of `rooms`, and then calls `setup(stage)`, which is the place to add
    persistent actors. The same `seed` and inputs give the same game, if it draws its chance from
    `stage.random`.
    """

    max_catch_up = 5
    """The most steps that one `update` runs. Time beyond that is dropped."""
    paused = False
    """Set it while a menu is open. Time stops, and what is pressed meanwhile is not acted on."""

    def __init__(
        self,
        size: tuple[int, int],
        rooms: Room | Mapping[str, Room] | None = None,
        setup: Callable[[Stage], object] | None = None,
        *,
        seed: int = 0,
        actions: Actions | None = None,
        sounds: Mapping[str, Source] | None = None,
        transition: Transition | None = None,
        scaling: str = "crisp",
    ) -> None:
        self.size = _checked_size(size)
        self.scaling = checked("scaling", scaling, SCALINGS)
        self.rooms = dict(rooms) if isinstance(rooms, Mapping) else {"main": rooms or Room()}
        if not self.rooms:
            raise ValueError("A stage needs at least one room.")
        self.seed = seed
        self.random = Random(seed)
        self.actions = Actions() if actions is None else actions
        self.sounds = Sounds(sounds)
        self.transition = transition or Transition()
        self._setup = setup
        self._events: deque[Event] = deque(maxlen=MOST_EVENTS)
        self._change: Callable[[], None] | None = None
        self._canvas: Surface | None = None
        self._shown_in = Rect((0, 0), size)
        for name, room in self.rooms.items():
            room.stage, room.name = self, name
            room.size = room.size if any(room.size) else size
        self.reset()

    def setup(self) -> None:
        """Hook: start a game. A subclass may override this in place of passing a function."""
        if self._setup:
            self._setup(self)

    def reset(self) -> None:
        """Start again from the seed, with every room and actor made anew."""
        if any(room.simulation.in_phase for room in self.rooms.values()):
            self._change = self.reset
            return
        self.random.seed(self.seed)
        self.steps = 0
        self.passage: RunningTransition | None = None
        self.camera = Camera(self.size)
        self._change = None
        self._owed = 0.0
        self._events.clear()
        self.actions.release_all()
        for room in self.rooms.values():
            room.simulation.clear()
        self._starting = True
        try:
            self._open(next(iter(self.rooms.values())), [])
            self.setup()
        finally:
            self._starting = False
        self._settle()

    def resize(self, size: tuple[int, int]) -> None:
        """Show more or less of the room, to suit the screen. The rooms keep their own sizes."""
        if (size := _checked_size(size)) != self.size:
            self.size = self.camera.rect.size = size
            self.passage = self._canvas = None
            self.camera.settle(self.room.size)

    def goto(
        self,
        room: str,
        direction: str = "right",
        transition: Transition | None = None,
        arrive: Callable[[], object] | None = None,
    ) -> None:
        """Change rooms once the current phase is over. Naming the current room enters it anew.

        `arrive()` runs between the two rooms' pictures, which is the time to move the player.
        """
        checked("room", room, self.rooms)
        checked("direction", direction, DIRECTIONS)
        self._request(lambda: self._switch(room, direction, transition, arrive))

    def handle_event(self, event: Event) -> None:
        """Take an event. Actions and `on_event` hooks see it on the next step."""
        self.actions.handle_event(event)
        area = self._shown_in
        if event.type in POINTED and area and area != Rect((0, 0), self.size):
            x = (event.pos[0] - area.x) * self.size[0] // area.w
            y = (event.pos[1] - area.y) * self.size[1] // area.h
            event = Event(event.type, event.dict | {"pos": (x, y)})
        self._events.append(event)

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass, which runs as many whole steps as are due."""
        if self.paused:
            self.actions.advance()
            return
        # The allowance keeps a sum of sixtieths from falling just short of a whole step.
        self._owed = min(self._owed + max(0.0, dt) / STEP, self.max_catch_up)
        while self._owed > 1 - 1e-6:
            self._owed -= 1
            self.step()

    def step(self) -> None:
        """Run one step now."""
        self.steps += 1
        self.actions.advance()
        if self.passage:
            self.passage.age += 1
            if self.passage.age >= self.passage.transition.steps:
                self.passage = None
            return
        for _ in self.room.simulation.phases(self._due_events()):
            if self._change:
                break
        self._settle()

    def draw(self, surface: Surface) -> None:
        """Draw the game, scaled and letterboxed if the surface is not the stage's size."""
        if surface.size == self.size:
            self._shown_in = surface.get_rect()
            self._paint(surface)
            return
        if self._canvas is None or self._canvas.get_masks() != surface.get_masks():
            self._canvas = Surface(self.size, 0, surface)
        self._paint(self._canvas)
        area = self._shown_in = fitted(self.size, surface.get_rect(), self.scaling)
        if area.size != surface.size:
            surface.fill("black")
        stretch(self._canvas, surface.subsurface(area), self.scaling)

    def draw_overlay(self, surface: Surface) -> None:
        """Hook: draw over the room, at the stage's size. It stays put during a transition."""

    def _paint(self, surface: Surface) -> None:
        if self.passage:
            self.passage.draw(surface)
        else:
            self.room.draw(surface, self.camera)
        self.draw_overlay(surface)

    def _due_events(self) -> Iterator[Event]:
        for _ in range(len(self._events)):
            yield self._events.popleft()

    def _request(self, change: Callable[[], None]) -> None:
        self._change = change
        if not (self.room.simulation.in_phase or self._starting):
            self._settle()

    def _settle(self) -> None:
        while change := self._change:
            self._change = None
            change()
        self.camera.settle(self.room.size)

    def _switch(
        self,
        name: str,
        direction: str,
        transition: Transition | None,
        arrive: Callable[[], object] | None,
    ) -> None:
        transition = transition or self.transition
        # Before the first step nobody has seen the old room, as when a saved game is loaded.
        shown = self.steps and transition.steps and transition.style != "cut"
        old = self._picture() if shown else None
        travellers = [actor for actor in self.room.all() if actor.persistent]
        for actor in travellers:
            self.room.simulation.drop(actor)
        if not self.room.persistent:
            self.room.simulation.clear()
        if self.camera.target not in travellers:
            self.camera.target = None
        if arrive:
            arrive()
        self.passage = None
        self._open(self.rooms[name], travellers)
        if old is not None:
            self.passage = RunningTransition(transition, direction, old, self._picture())

    def _open(self, room: Room, travellers: list[Actor]) -> None:
        self.room = room
        room.simulation.run(self._fill, room, travellers)

    def _fill(self, room: Room, travellers: list[Actor]) -> None:
        if not room.simulation.filled:
            room.simulation.filled = True
            room.setup()
        for actor in travellers:
            room.add(actor)
        for door, traveller in room.simulation.at_exits():
            door.armed = traveller is None

    def _picture(self) -> Surface:
        self.camera.settle(self.room.size)
        picture = Surface(self.size)
        self.room.draw(picture, self.camera)
        return picture


def _checked_size(size: tuple[int, int]) -> tuple[int, int]:
    if min(size) < 1:
        raise ValueError(f"A stage is at least 1 by 1 pixel, not {size}.")
    return picture_size((int(size[0]), int(size[1])), "A stage")
