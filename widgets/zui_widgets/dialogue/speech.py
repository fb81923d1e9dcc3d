"""Text that types itself out, a page at a time."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from pygame.mixer import Sound

import zui
from zui_widgets.layout import WIDE
from zui_widgets.words import translated

TypingSound = Sound | Callable[[float], object]

ARROW = 18
BLIP_SECONDS = 0.06  # between typing sounds, or they would run into a buzz
READING_SPEED = 45  # letters a second that auto-advance allows for a page that shows at once


class Speech(zui.Control):
    """Shows `lines` lines of its caption. Activating it ends the typing, and then turns the page.

    Past the last page it sets `read`, which stays set until `restart`.
    """

    lines = zui.Option(3, "relayout", zui.checks.whole(1, 100))
    speed: zui.Option[float] = zui.Option(45, "repaint", zui.checks.between(0, 1000))

    role = "speech"
    look = {"font_size": "font_heading", "line_height": 1.4, "more": {"text": "accent_text"}}
    defaults = {"size": WIDE}
    read = False
    speaker: zui.Text = ""
    typing_sound: TypingSound | None = None
    auto: float | None = None
    """Seconds for which a page stays once it is typed, or None to wait for a press."""
    spoken_role = "dialogue"

    _waited = 0.0  # since the page was all shown, while the player could read it
    _sounded = 0, -math.inf  # how much showed at the last typing sound, and when
    _start = 0  # counted in graphemes, so that the place survives a change of width
    _began = 0.0
    _hurried = False
    _layout: object = None
    _pages: list[zui.Block]
    _starts: list[int]

    def restart(self) -> None:
        """Begin again from the first letter."""
        self.read = False
        self._turn_to(0)

    @property
    def page(self) -> zui.Block:
        """The page that shows."""
        index = self._index()
        return self._pages[index]

    @property
    def revealed(self) -> int:
        """How many graphemes of the page show."""
        page = self.page
        if self._hurried or not self.speed or self.ui.reduced_motion:
            return page.length
        return page.revealed_at(self.ui.time - self._began)

    @property
    def typing(self) -> bool:
        """Whether some of the page is still to appear."""
        return self.revealed < self.page.length

    @property
    def on_last_page(self) -> bool:
        """Whether no page follows."""
        return self._index() == len(self._pages) - 1

    def spoken_name(self) -> Any:
        return [self.speaker, self.caption]

    def hurry(self) -> None:
        """Show the whole page at once."""
        self._hurried = True
        self.repaint()

    def activate(self) -> None:
        if self.typing:
            self.hurry()
        elif self.on_last_page:
            self.read = True
        else:
            self._turn_to(self._starts[self._index() + 1])

    def tick(self, dt: float) -> bool:
        if self.typing:
            self._blip()
        elif self.auto is not None and self.usable:
            self._waited += dt
            is_instant = not self.speed or self.ui.reduced_motion
            if self._waited >= self.auto + is_instant * self.page.length / READING_SPEED:
                self.activate()
        self.repaint()
        return self.typing or (self.auto is not None and self.usable and not self.read)

    def measure(self, style: zui.Style) -> zui.Size:
        return 0, self.lines * style.pen.line_height

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        page, still = self.page, self.ui.reduced_motion
        box = painter.pixels((0, 0, self.width - ARROW, self.height))
        time = math.inf if still else self.ui.time - self._began
        if spill := page.draw(painter.blits, box, painter.scale, 0, 0, 0, time, self.revealed):
            painter.cover(spill)
        if self.typing:
            self.keep_ticking()
        elif page.loops and not still:
            self.repaint_next_frame()

    def paint_focus(self, painter: zui.Painter, ring: zui.Style) -> None:
        """The arrow says that a press goes on, so the text needs no ring."""

    def _blip(self) -> None:
        count, time = self._sounded
        if self.typing_sound and self.revealed > count and self.ui.time - time >= BLIP_SECONDS:
            self._sounded = self.revealed, self.ui.time
            if callable(self.typing_sound):
                self.typing_sound(self.ui.volume)
            elif self.ui.volume and (channel := self.typing_sound.play()):
                channel.set_volume(self.ui.volume)

    def _turn_to(self, start: int) -> None:
        self._start, self._began, self._hurried = start, self.ui.time, False
        self._waited, self._sounded = 0, (0, self._sounded[1])
        self.keep_ticking()
        self.repaint()

    def _index(self) -> int:
        ui, pen = self.ui, self.appearance.pen
        wanted = self.caption, self.width, self.lines, self.speed, pen, ui.typesetter.version
        if wanted != self._layout:
            self._layout, text = wanted, self.caption
            if isinstance(text, str):
                text = zui.verbatim(translated(ui, text))
            if self.speed:
                text = zui.markup("[typewriter={n}]{text}[/typewriter]", n=self.speed, text=text)
            block = pen.layout(text, "", self.width - ARROW if self.width > ARROW else math.inf)
            self._pages = block.pages(self.lines * pen.line_height)
            self._starts = [0, *accumulate(page.length for page in self._pages[:-1])]
        return bisect_right(self._starts, self._start) - 1


class MoreArrow(zui.Node):
    """The bobbing arrow that asks for a press."""

    defaults = {"align": "bottomright", "size": (ARROW, ARROW + 4)}

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        assert self.parent is not None
        drop = 2
        if not self.ui.reduced_motion:
            drop += round(2 * math.sin(self.ui.time * 6))
            self.repaint_next_frame()
        painter.icon(self.parent.appearance.part("more"), "chevron_down", (0, drop, ARROW, ARROW))
