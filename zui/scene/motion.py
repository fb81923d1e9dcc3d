"""Movement that stops at solids, however fast it is."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from zui.scene.geometry import Kind

if TYPE_CHECKING:
    from zui.scene.actor import Actor

SIDES = (("right", "left"), ("bottom", "top"))  # by axis, then by whether the mover goes forward


class Contact(NamedTuple):
    """Something that was run into, and which of its sides: "left", "right", "top" or "bottom"."""

    other: Actor
    side: str


def clearance(actor: Actor, axis: int, shift: float, kind: Kind) -> tuple[float, list[Contact]]:
    """Return how much of `shift` along an axis is free, and what stops the rest.

    Solids that the actor already overlaps are ignored, so that it can get out of them.
    """
    box = actor.rect
    forward = shift > 0
    edge = box[axis] + box[axis + 2] if forward else box[axis]
    reach = abs(shift) + 1  # the spare pixel covers shifts too small for a box to show
    start = edge if forward else edge - reach
    path = FRect(box.x, start, box.w, reach) if axis else FRect(start, box.y, reach, box.h)
    free = abs(shift)
    contacts: list[Contact] = []
    for other in actor.room.overlapping(path, kind):
        solid = other.rect
        gap = solid[axis] - edge if forward else edge - solid[axis] - solid[axis + 2]
        if 0 <= gap < free or (gap == free and contacts):
            if gap < free:
                free, contacts = gap, []
            contacts.append(Contact(other, SIDES[axis][forward]))
    return (free if forward else -free), contacts


def slide(actor: Actor, axis: int, shift: float, kind: Kind) -> list[Contact]:
    """Move along one axis, ending flush against the first `kind` in the way."""
    free, contacts = clearance(actor, axis, shift, kind)
    x, y = actor.pos
    start = actor.rect[axis] + actor._origin[axis] if contacts else y if axis else x
    actor.pos = (x, start + free) if axis else (start + free, y)
    return contacts
