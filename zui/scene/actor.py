"""The things in a room."""

from __future__ import annotations

from math import isfinite
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, overload

from pygame import Event, Surface
from pygame.typing import Point

from zui.scene.animation import Animation
from zui.scene.body import Body
from zui.scene.geometry import SNAP, Kind
from zui.scene.motion import Contact, slide
from zui.scene.table import LAYER

if TYPE_CHECKING:
    from zui.input.actions import Actions
    from zui.scene.camera import Camera
    from zui.scene.room import Room
    from zui.scene.stage import Stage

A = TypeVar("A", bound="Actor")


class Actor(Body):
    """A pygame sprite that lives in a room. Subclass it and override the hooks that you need.

    Each step runs `begin_step`, `step`, motion by `vx` and `vy`, `collide` and `end_step`, every
    phase for all actors before the next. `image`, `size`, `anchor` and `layer` may also be given
    as class attributes.
    """

    persistent = False
    """Whether it goes along when the room changes."""
    blocked_by: Kind = ()
    """What stops its motion. Each stop calls `bump`."""
    collides_with: Kind = ()
    """What `collide` is called for."""
    facing = "right"
    """The way it looks. An exit sets it on arrival."""

    _defaults: ClassVar[dict[str, Any]] = {
        "image": None,
        "size": None,
        "anchor": (0, 0),
        "layer": 0,
    }

    def __init_subclass__(cls) -> None:
        # Left in place, these class attributes would hide the properties of the same names.
        cls._defaults = dict(cls._defaults)
        for name in cls._defaults:
            if name in vars(cls) and not isinstance(vars(cls)[name], property):
                cls._defaults[name] = vars(cls)[name]
                delattr(cls, name)

    def __init__(
        self,
        x: float = 0,
        y: float = 0,
        image: Surface | None = None,
        *,
        size: Point | None = None,
        anchor: Point | None = None,
        layer: int | None = None,
    ) -> None:
        if not hasattr(x, "__floor__"):
            raise TypeError(
                f"An actor starts with x and y, not {x!r}. Join groups with actor.add(*groups)."
            )
        defaults = self._defaults
        super().__init__(
            x, y, image or defaults["image"], size or defaults["size"], anchor or defaults["anchor"]
        )
        self.vx = self.vy = 0.0
        self.animation: Animation | None = None
        self.animation_age = 0
        self._flip = False
        self.layer = defaults["layer"] if layer is None else layer
        self._room: Room | None = None
        self._alive = False
        self._serial = 0

    def enter(self) -> None:
        """Hook: it has been added to a room, or has followed the stage into one."""

    def leave_room(self) -> None:
        """Hook: it has been killed or removed, or is on its way to another room."""

    def on_event(self, event: Event) -> None:
        """Hook: an input event, in order, before the step that follows it."""

    def begin_step(self) -> None:
        """Hook: the first phase of a step."""

    def step(self) -> None:
        """Hook: the main phase. Unless overridden it calls a pygame sprite's `update`."""
        self.update()

    def bump(self, other: Any, side: str) -> None:
        """Hook: its motion was stopped by that side of `other`, one of `blocked_by`."""

    def collide(self, other: Any) -> None:
        """Hook: it overlaps `other`, one of `collides_with`, or passed through it this step."""

    def end_step(self) -> None:
        """Hook: the last phase of a step."""

    def draw(self, surface: Surface, camera: Camera) -> None:
        """Hook: draw the image. Override it to draw more, with `camera.to_screen`."""
        corner = camera.to_screen(self._picture_area()[:2])
        surface.blit(self._row.pictures[self._row.index], corner)

    @property
    def room(self) -> Room:
        """The room that it is in, or was last in."""
        if self._room is None:
            raise RuntimeError(
                f"This {type(self).__name__} is in no room yet. Call room.add(actor) first, "
                "or move this code from __init__ to enter()."
            )
        return self._room

    @property
    def stage(self) -> Stage:
        """Its room's stage."""
        return self.room.stage

    @property
    def actions(self) -> Actions:
        """The player's input, by name."""
        return self.room.stage.actions

    @property
    def layer(self) -> int:
        """Higher layers are drawn over lower ones."""
        return self._layer

    @layer.setter
    def layer(self, value: int) -> None:
        self._layer = self._row.numbers[self._row.start + LAYER] = value

    def alive(self) -> bool:
        """Say whether it is in a room or a group, and has not been killed."""
        return self._alive or super().alive()

    def kill(self) -> None:
        """Leave every group now, and the room once the current phase is over."""
        super().kill()
        if self._alive:
            self.room.remove(self)

    def play(self, animation: Animation | None, flip: bool = False) -> None:
        """Show an animation, or stop with `None`. Asking for the current one does not rewind it."""
        if animation is not self.animation:
            self.animation = animation
            self.animation_age = 0
        self._flip = flip
        if animation is not None:
            self.image = animation.frame(self.animation_age, flip)

    def place_meeting(self, x: float, y: float, kind: Kind) -> bool:
        """Say whether it would overlap another `kind` if it stood at (x, y)."""
        return bool(self.instances_place(x, y, kind))

    @overload
    def instance_place(self, x: float, y: float, kind: type[A]) -> A | None: ...
    @overload
    def instance_place(self, x: float, y: float, kind: Kind) -> Actor | None: ...
    def instance_place(self, x: float, y: float, kind: Kind) -> Actor | None:
        """Return the oldest other `kind` that it would overlap at (x, y), if any."""
        found = self.instances_place(x, y, kind)
        return found[0] if found else None

    @overload
    def instances_place(self, x: float, y: float, kind: type[A]) -> list[A]: ...
    @overload
    def instances_place(self, x: float, y: float, kind: Kind) -> list[Actor]: ...
    def instances_place(self, x: float, y: float, kind: Kind) -> list[Any]:
        """Return every other `kind` that it would overlap at (x, y), oldest first."""
        left, top = self._origin
        width, height = self._size
        grid = (self._room or self.room).simulation.grids[kind]
        found = grid.overlapping(x - left + SNAP - SNAP, y - top + SNAP - SNAP, width, height)
        if self in found:
            found.remove(self)
        return found

    def move(self, dx: float, dy: float, blocked_by: Kind | None = None) -> list[Contact]:
        """Move along x and then y, ending flush against what blocks it, and return the contacts."""
        kind = self.blocked_by if blocked_by is None else blocked_by
        x, y = self._pos or self._read_pos()
        if not kind:
            self._place(x + dx, y + dy)
            return []
        if not isfinite(dx + dy):
            raise self._not_finite(x + dx, y + dy)
        contacts = slide(self, 0, dx, kind) if dx else []
        return contacts + slide(self, 1, dy, kind) if dy else contacts
