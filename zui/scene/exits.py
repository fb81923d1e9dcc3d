"""Doorways between rooms."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pygame import FRect

from zui.scene.geometry import Kind
from zui.scene.transition import Transition

if TYPE_CHECKING:
    from zui.scene.actor import Actor


@dataclass(eq=False)
class Exit:
    """An area that sends a persistent actor to another room. `Room.add_exit` builds one.

    It arms only once no traveller stands on it, so arriving on an exit does not bounce back.
    """

    rect: FRect
    direction: str
    target: str
    arrive: tuple[float | None, float | None]
    facing: str
    who: Kind
    transition: Transition | None
    armed: bool = field(default=False, init=False)

    def deliver(self, traveller: Actor) -> None:
        """Stand a traveller at the arrival point. An axis that is `None` keeps its value."""
        x, y = self.arrive
        traveller.pos = (traveller.x if x is None else x, traveller.y if y is None else y)
        traveller.facing = self.facing
