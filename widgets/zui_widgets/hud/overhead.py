"""Name plates, speech bubbles and damage numbers that follow actors through the camera.

One node draws them all, each as a single kept picture, as a node apiece would be too slow.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable
from itertools import cycle
from math import inf, trunc
from typing import Any, NamedTuple

from pygame import Rect, Surface
from pygame.sprite import Sprite

import zui
from zui.scene import Actor, Stage, fitted
from zui_widgets.hud.overhead_pictures import LOOK, OverheadPictures

MOST_NUMBERS = 2000
NUMBER_SECONDS, NUMBER_STEPS, RISE = 0.9, 54, 40
_EASE = zui.easing("out_cubic")
# For each step of a number's life: how far it has risen, and how much of it shows.
_RISEN = [RISE * _EASE(step / NUMBER_STEPS) for step in range(NUMBER_STEPS + 1)]
_OPACITIES = [1 - max(0, step - NUMBER_STEPS + 15) // 4 / 4 for step in range(NUMBER_STEPS + 1)]
_DRIFTS = (0, -26, 26, -13, 13)  # so that quick hits on one actor do not hide each other


class _LiveRect:
    """Follows something whose `rect` may be replaced rather than moved."""

    def __init__(self, thing: Any) -> None:
        self._thing = thing

    @property
    def midtop(self) -> Any:
        return self._thing.rect.midtop


class _Tag(NamedTuple):
    thing: Any
    head: Any  # its `midtop` is the top of the thing's head
    content: tuple[Any, ...]
    ends: float = inf


class _Number(NamedTuple):
    born: float
    x: float
    y: float
    content: tuple[Any, str | None]
    drift: float


class Overhead(zui.Node):
    """Draws over the actors of a `Stage`. Mount it, or add it to the root, once.

    For a game of your own, `view` is the Rect of the world that is in sight, or something with
    such a `rect`; with None the world is the screen. Its box is where the game is drawn. Actors are
    `zui.scene` actors, or anything with a `rect`.
    """

    number_seconds = NUMBER_SECONDS
    """How long a number lives."""

    role = "overhead"
    look = LOOK
    defaults = {"size": ("grow", "grow"), "pos": (0, 0), "depth": 1}

    def __init__(self, view: Any = None, /, **options: Any) -> None:
        super().__init__(**options)
        self.world = view
        self._plates: dict[int, _Tag] = {}
        self._bubbles: dict[int, _Tag] = {}
        self._fresh: deque[_Number] = deque(maxlen=MOST_NUMBERS)  # those with no pictures yet
        self._numbers: deque[tuple[float, list[Surface], float, float, _Number]]
        self._numbers = deque(maxlen=MOST_NUMBERS)
        self._rows: dict[int, tuple[Any, Surface, float, float]] = {}
        self._sprites: dict[int, Any] = {}
        self._changed: set[int] = set()
        self._look: Hashable = None
        self._pictures: OverheadPictures | None = None
        self._room: object = None
        self._clock, self._drifts = 0.0, cycle(_DRIFTS)

    def plate(
        self, actor: Any, name: Any = "", health: float | None = None, *, style: str | None = None
    ) -> None:
        """Keep a name, and a bar filled to `health` from 0 to 1, over an actor until it dies.

        Call it again, even every frame, to change them. Styles are "friend" and "enemy".
        """
        content = name, None if health is None else zui.checks.fraction(health), style
        if (old := self._plates.get(id(actor))) is None or old.content != content:
            self._check(style)
            self._plates[id(actor)] = _Tag(actor, _head(actor), content)
            self._changed.add(id(actor))
            if isinstance(actor, Actor) or (isinstance(actor, Sprite) and actor.alive()):
                self._sprites[id(actor)] = actor
            self._wake()

    def say(self, actor: Any, text: Any, seconds: float | None = None) -> None:
        """Show a speech bubble over an actor, by default for as long as it takes to read."""
        seconds = 1.5 + len(str(text)) / 14 if seconds is None else seconds
        self._bubbles[id(actor)] = _Tag(actor, _head(actor), (text,), self._clock + seconds)
        self._wake()

    def number(self, where: Any, text: Any, style: str | None = None) -> None:
        """Float a number up from an actor or a point. Styles: "critical", "hurt" and "heal"."""
        self._check(style)
        if hasattr(where, "rect"):
            where = _head(where).midtop
        content = text if isinstance(text, zui.Markup) else str(text), style
        self._fresh.append(
            _Number(self._clock, *zui.checks.point(where), content, next(self._drifts))
        )
        self._wake()

    def remove(self, actor: Any) -> None:
        """Take away an actor's plate and bubble."""
        for table in (self._plates, self._bubbles, self._rows, self._sprites):
            table.pop(id(actor), None)
        self._changed.discard(id(actor))
        self.repaint()

    def clear(self) -> None:
        """Take everything away."""
        for table in (self._plates, self._bubbles, self._rows, self._sprites):
            table.clear()
        self._numbers.clear()
        self._fresh.clear()
        self._changed.clear()
        self.repaint()

    def attached(self) -> None:
        self.keep_ticking()

    def tick(self, dt: float) -> bool:
        self._clock += dt
        for numbers in (self._numbers, self._fresh):
            while numbers and numbers[0][0] <= self._clock - self.number_seconds:
                numbers.popleft()
        for key in [key for key, tag in self._bubbles.items() if tag.ends <= self._clock]:
            del self._bubbles[key]
        self.repaint()
        return bool(self._numbers or self._fresh or self._plates or self._bubbles)

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        stage = self.world if isinstance(self.world, Stage) else None
        area, view = self._place(painter, stage)
        if not (area and view) or (stage and stage.passage):
            return
        painter.cut_to(area)
        zoom, scale = area.w / view.w, painter.scale
        left, top = area.x - view.x * zoom, area.y - view.y * zoom
        maker = self._refresh(style, scale, zoom, stage)
        painter.blits += [
            (picture, ((at := head.midtop)[0] * zoom + dx + left, at[1] * zoom + dy + top))
            for head, picture, dx, dy in self._rows.values()
            if head  # a hidden actor's picture has no size
        ]
        rate, lift = NUMBER_STEPS / self.number_seconds, 0 if self.ui.reduced_motion else scale
        now, tops = self._clock, [top - risen * lift for risen in _RISEN]
        painter.blits += [
            (pictures[step := trunc((now - born) * rate)], (x + left, y + tops[step]))
            for born, pictures, x, y, _ in self._numbers
        ]
        for key, tag in self._bubbles.items():
            x, y = tag.head.midtop
            plate = self._rows[key][1].height if key in self._rows else 0
            tip = round(x * zoom + left), round(y * zoom + top) - plate
            if self._is_here(tag.thing) and area.inflate(0, 2 * plate).collidepoint(tip):
                painter.blits += maker.bubble(tag.content[0], tip, area)

    def _check(self, style: str | None) -> None:
        """Refuse an unknown style at the call, rather than at every draw."""
        if style is not None and self.shown:
            self.stylesheet.style(self.role, style, (), self.look)

    def _wake(self) -> None:
        self.keep_ticking()
        self.repaint()

    def _place(self, painter: zui.Painter, stage: Stage | None) -> tuple[Rect, Any]:
        """Return the pixels that the game covers, and the part of its world that shows there."""
        if stage is not None:
            return fitted(stage.size, painter.box, stage.scaling), stage.camera.rect
        if self.world is None:
            return painter.box, Rect(0, 0, self.width, self.height)
        return painter.box, getattr(self.world, "rect", self.world)

    def _is_here(self, thing: Any) -> bool:
        return not isinstance(thing, Actor) or (thing.alive() and self._room in (None, thing.room))

    def _refresh(
        self, style: zui.Style, scale: float, zoom: float, stage: Stage | None
    ) -> OverheadPictures:
        """Make the pictures that are missing, and drop the plates of those who have gone."""
        look, room = (style, scale, zoom, self.ui.typesetter.version), stage and stage.room
        if self._pictures is None or look != self._look or room is not self._room:
            if self._room is not None and room is not self._room:
                self._numbers.clear()
            self._look, self._room, self._pictures = look, room, OverheadPictures(self, scale)
            self._rows.clear()
            self._changed = set(self._plates)
            self._fresh.extendleft(placed[-1] for placed in reversed(self._numbers))
            self._numbers.clear()
        for thing in [thing for thing in self._sprites.values() if not thing.alive()]:
            self.remove(thing)
        for key in self._changed:
            thing, head, content, _ = self._plates[key]
            if self._is_here(thing):
                self._rows[key] = head, *self._pictures.plate(*content)
        for number in self._fresh:
            born, across, down, content, drift = number
            pictures, x, y = self._pictures.number(*content, _OPACITIES)
            at = across * zoom + x + drift * scale, down * zoom + y
            self._numbers.append((born, pictures, *at, number))
        self._changed.clear()
        self._fresh.clear()
        return self._pictures


def _head(thing: Any) -> Any:
    if isinstance(thing, Actor) and thing.image is not None:
        return thing.picture_rect
    if not hasattr(thing, "rect"):
        raise TypeError(f"Cannot follow {thing!r:.80}. Pass an actor, or something with a rect.")
    return _LiveRect(thing)
