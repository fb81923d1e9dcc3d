"""Makes one contact of a finger's FINGER events and the mouse events that SDL emulates for it."""

from collections.abc import Hashable
from math import dist

import pygame

from zui.base.geometry import Point, Size
from zui.layout.viewport import Viewport

EMULATED = "emulated"  # the source of mouse events with touch=True
MIRRORED_MOUSE = -1  # the touch_id under which SDL can mirror the real mouse
SAME_SPOT = 12  # pixels between a finger and its emulated twin


class Touch:
    """One finger on the glass. Its `leader` is the source that reported it first."""

    def __init__(self, leader: Hashable, start: Point, paired: bool) -> None:
        self.leader, self.start, self.paired = leader, start, paired
        self.lifted = False
        self.ours = False  # whether the UI, not the game, has its events


class Fingers:
    """Tracks contacts. Either family of events may come first, or alone."""

    def __init__(self, view: Viewport) -> None:
        self.view = view
        self.by_source: dict[Hashable, Touch] = {}
        self.lifted: list[Touch] = []  # since the last frame, as a twin may still follow
        self._choice = 0  # which of the viewport's ranges put the last finger on its mouse twin

    def position(self, event: pygame.Event) -> Point:
        """Return where a FINGER event is, as a mouse event would give it."""
        ranges = self.view.mouse_ranges()
        # Rounding undoes the error of a position that went through a 32-bit fraction.
        spots = [
            (round(event.x * width, 2), round(event.y * height, 2)) for width, height in ranges
        ]
        order = [self._choice % len(ranges), *range(len(ranges))]
        twin = self.by_source.get(EMULATED)
        if event.type == pygame.FINGERDOWN and twin is not None and not twin.paired:
            fitting = (at for at in order if _same_spot(twin.start, spots[at], ranges[at]))
            order[0] = next(fitting, order[0])
        self._choice = order[0]
        return spots[self._choice]

    def down(self, source: Hashable, pos: Point) -> tuple[Touch, bool]:
        """Return the contact for a press, and whether it is a new one."""
        ranges = self.view.mouse_ranges()
        for contact in (*self.by_source.values(), *self.lifted):
            twins = (contact.leader == EMULATED) != (source == EMULATED) and not contact.paired
            if twins and _same_spot(contact.start, pos, ranges[self._choice % len(ranges)]):
                contact.paired = True
                self.by_source[source] = contact
                return contact, False
        # SDL emulates the mouse for one finger at a time, so a second finger gets no twin.
        second = EMULATED in self.by_source
        contact = self.by_source[source] = Touch(source, pos, paired=second)
        return contact, True

    def up(self, source: Hashable) -> tuple[Touch | None, bool]:
        """Return the contact for a release, and whether this is what ends it."""
        contact = self.by_source.pop(source, None)
        if contact is None or contact.lifted:
            return contact, False
        contact.lifted = True
        self.lifted.append(contact)
        return contact, True


def _same_spot(one: Point, other: Point, size: Size) -> bool:
    """In a letterbox a finger is clamped to the picture's edge, and its mouse twin is not."""
    clamped = ([min(max(at[axis], 0), size[axis]) for axis in (0, 1)] for at in (one, other))
    return dist(*clamped) <= SAME_SPOT
