"""The arrow from a carried card to where the player aims it."""

from __future__ import annotations

from pygame import Vector2

import zui

SPACING, SHORTEST = 26, 30  # between two links, and the least length that shows
SAMPLES = 160
LINK = [(0.6, 0), (-0.3, 0.75), (-0.7, 0.6), (-0.3, 0), (-0.7, -0.6), (-0.3, -0.75)]
HEAD = [(0, 0), (-1.5, 0.9), (-1.15, 0), (-1.5, -0.9)]


class Arrow(zui.Node):
    """A chain of chevrons that leaves the card upwards. It is "selected" over a willing target."""

    start: zui.Option[zui.Point | None] = zui.Option(None)
    end: zui.Option[zui.Point | None] = zui.Option(None)
    accepted = zui.Option(False, "restyle")

    role = "card_arrow"
    look = {
        "text": "#e6e1d6",
        "width": 16,
        "edge": {"text": "#14101c"},
        "selected": {"text": "#ff6a4d"},
    }
    floating = watches_late = True
    defaults = {"size": ("grow", "grow"), "pos": (0, 0), "depth": -2}

    def attached(self) -> None:
        self.keep_watching()

    def watch(self) -> bool:
        self.end, self.accepted = self.ui.drag.pos, self.ui.drag.accepted
        return True

    def state(self) -> tuple[str, ...]:
        return ("selected",) if self.accepted else ()

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        if self.start is None or self.end is None:
            return
        start, end = Vector2(self.start), Vector2(self.end)
        if start.distance_to(end) < SHORTEST or (end.y > start.y and not self.accepted):
            return  # the pointer is still among the cards
        bend = Vector2(start.x, min(start.y, end.y) - abs(end.x - start.x) * 0.4)
        bend.y = min(bend.y + max(start.y - end.y, 0) * 0.15, start.y - 1)
        shares = [step / SAMPLES for step in range(SAMPLES, -1, -1)]
        path = [start.lerp(bend, share).lerp(bend.lerp(end, share), share) for share in shares]
        marks, ahead, room = [(HEAD, end, end - path[8], 1.9)], end, SPACING * 1.9
        for point, share in zip(path, shares, strict=True):
            if (gap := ahead - point).length() >= room:
                marks.append((LINK, point, gap, 0.7 + 0.55 * share))
                ahead, room = point, SPACING * (0.65 + 0.35 * share)
        for outline, point, heading, size in reversed(marks):
            # In steps, so that the links of a moving arrow find their pictures in the cache.
            angle, size = round(heading.as_polar()[1] / 4) * 4, round(size, 1)
            corners = [point + Vector2(each).rotate(angle) * size * style.width for each in outline]
            painter.polygon(style.part("edge").color, corners, 4)
            painter.polygon(style.color, corners)
