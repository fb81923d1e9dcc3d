"""Where the cards of a hand lie, at rest and round a lifted one."""

from __future__ import annotations

from math import cos, radians, sin
from typing import NamedTuple

import zui

STEEPEST = 5  # degrees between neighbours
PITCH = 0.93  # of a card's width, between neighbours that may overlap and have room
MORE_LIFT = 1.25
STRIP = 0.25  # of a card's width, which shows of one that is pushed aside
TUCK = 0.12  # of a card's width, which stays under its lifted neighbour


class CardPose(NamedTuple):
    """How a card is drawn, from its place in the layout."""

    x: float = 0
    y: float = 0
    rotation: float = 0
    zoom: float = 1


def arc_height(card: zui.Size, spread: float) -> float:
    """Return the room below the middle card that the outer ones dip into."""
    return round(card[1] * sin(radians(spread / 2)) * 0.6)


class Fan:
    """So many cards in a box. They overlap as far as they may to fit it, and then shrink."""

    def __init__(
        self, count: int, box: zui.Box, card: zui.Size, spread: float, overlap: float, gap: float
    ) -> None:
        self.box, (left, top, room, high), gaps = box, box, max(count - 1, 0)
        self.overlaps = overlap > 0
        tilt = min(spread / 2, STEEPEST * gaps / 2)
        sine, cosine = sin(radians(tilt)), cos(radians(tilt))
        arc, outer = arc_height(card, spread), card[0] * cosine + card[1] * sine
        widest = card[0] * max(PITCH, 1 - overlap) if overlap else card[0] + gap
        least = outer + gaps * (card[0] * (1 - overlap) if overlap else widest)
        self.scale = scale = max(min(room / least, high / (card[1] + arc), 1), 0)
        self.size = width, height = card[0] * scale, card[1] * scale
        pitch = min(widest * scale, (room - outer * scale) / (gaps or 1))
        self.pitch, self.outer = pitch, outer * scale
        self.top = top + high - height - arc * scale
        # The outermost card's lower corner ends at the bottom of the box.
        dip = max(min(arc * scale - width / 2 * sine, pitch * gaps * sine / 4), 0)
        sides = [index / gaps * 2 - 1 if gaps else 0 for index in range(count)]
        self.middles = [left + (room + side * pitch * gaps) / 2 for side in sides]
        self.dips = [dip * side * side for side in sides]
        self.rotations = [-tilt * side for side in sides]
        # A lifted card covers all of its resting place, or it would slip from under the pointer.
        self.least_zoom = max(outer / card[0], 1 + arc / card[1] + sine / 2)

    def slot(self, index: int) -> zui.Box:
        """Return a card's box in the layout."""
        width, height = self.size
        x, y = self.middles[index] - width / 2, self.top + self.dips[index]
        return round(x), round(y), width, height

    def poses(self, lifted: int | None, lift: float) -> list[CardPose]:
        """Return each card's pose. A lifted one stands upright, and the others part round it."""
        poses = [CardPose(rotation=rotation) for rotation in self.rotations]
        if lifted is None or not self.scale:
            return poses
        (left, top, room, high), (width, height) = self.box, self.size
        # Cards that overlap are read while lifted, so those that had to shrink grow further.
        legible = min(1 / self.scale, lift * MORE_LIFT) if self.overlaps else 0
        zoom = max(lift, self.least_zoom, legible)
        half, rest = width * zoom / 2, self.middles[lifted]
        middle = max(min(rest, left + room - half), left + half)
        y = top + high - height * zoom / 2 - (self.slot(lifted)[1] + height / 2)
        poses[lifted] = CardPose(middle - rest, y, 0, zoom)
        for way, others in ((-1, range(lifted)[::-1]), (1, range(lifted + 1, len(poses)))):
            for steps, index in enumerate(others):
                clear = way * (middle - self.middles[others[0]]) + half + width * (0.5 - TUCK)
                push = max(clear, 0) * (1 - steps / len(others) / 2)
                spare = room / 2 - self.outer / 2 - way * (self.middles[index] - left - room / 2)
                # Each card keeps a strip of its own, and the last stays within the box.
                spare -= (len(others) - 1 - steps) * min(self.pitch, width * STRIP)
                poses[index] = poses[index]._replace(x=way * min(push, max(spare, 0)))
        return poses

    def depths(self, lifted: int | None, poses: list[CardPose]) -> list[int]:
        """Return each card's depth. The lifted one is in front, and the others keep their order.

        Where the next card but one would hide the next, those on the right stack the other way.
        """
        if lifted is None:
            return [0] * len(poses)
        middles = [middle + pose.x for middle, pose in zip(self.middles, poses, strict=True)]
        clear = middles[lifted] + self.size[0] * (poses[lifted].zoom / 2 + 0.5 + TUCK)
        is_cramped = any(middle < clear for middle in middles[lifted + 2 :])
        right = range(1, len(poses) - lifted)
        return [0] * lifted + [-1] + [steps * is_cramped for steps in right]
