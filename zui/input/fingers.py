"""Makes one contact of a finger's FINGER events and the mouse events that SDL emulates for it."""

from collections.abc import Hashable
from math import dist

import pygame

from zui.base.geometry import Point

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

    def __init__(self) -> None:
        self.by_source: dict[Hashable, Touch] = {}
        self.lifted: list[Touch] = []  # since the last frame, as a twin may still follow

    def down(self, source: Hashable, pos: Point) -> tuple[Touch, bool]:
        """Return the contact for a press, and whether it is a new one."""
        for contact in (*self.by_source.values(), *self.lifted):
            twins = (contact.leader == EMULATED) != (source == EMULATED) and not contact.paired
            if twins and dist(_on_display(contact.start), _on_display(pos)) <= SAME_SPOT:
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


def finger_position(event: pygame.Event) -> Point:
    """Return where a FINGER event is, in the pixels that mouse events use."""
    display, window = pygame.display.get_surface(), getattr(event, "window", None)
    width, height = window.size if window is not None else display.size if display else (1, 1)
    # Rounding undoes the error of a position that went through a 32-bit fraction.
    return round(event.x * width, 2), round(event.y * height, 2)


def _on_display(pos: Point) -> Point:
    """Under pygame.SCALED a finger in the letterbox is clamped, and its mouse twin is not."""
    display = pygame.display.get_surface()
    if display is None:
        return pos
    return min(max(pos[0], 0), display.width), min(max(pos[1], 0), display.height)
