"""Health bars and rolling counters, which ease to each new value. Neither takes input."""

from __future__ import annotations

import inspect
import math
from typing import Any, Unpack

import zui
from zui import checks
from zui_widgets.hud.shapes import OUTLINE

TRAIL_WAIT, TRAIL_SECONDS, ROLL_SECONDS = 0.45, 0.4, 0.6
_EASE = zui.easing("out_cubic")


class HealthBar(zui.Progress):
    """A bar on which a loss lingers as a trail, and then drains away."""

    role = "health_bar"
    look = {
        "like": "progress",
        "width": 200,
        "height": 20,
        "fill": "#1a1620",
        "border": OUTLINE,
        "bar": {"fill": "#dc2c40"},
        "trail": {"fill": "#f2b544"},
        "styles": {"mana": {"bar": {"fill": "#3f8cff"}}},
    }
    trail = 0.0
    """How far the trail reaches, from 0 to 1."""
    _from = _hit_at = 0.0
    _subject: object = None

    def show(self, fraction: float, subject: object = None) -> None:
        """Take a new value. A hit during the wait adds to the same trail.

        `subject` says what it measures. A value of another subject is no hit.
        """
        at_once = self.ui.reduced_motion or subject != self._subject
        self._subject = subject
        if fraction < self.value and not at_once:
            self._from, self._hit_at = self.trail, self.ui.time
            self.keep_ticking()
        elif fraction > self.trail or at_once:
            self.trail = self._from = fraction
        self.value = fraction

    def tick(self, dt: float) -> bool:
        done = min(max(self.ui.time - self._hit_at - TRAIL_WAIT, 0) / TRAIL_SECONDS, 1)
        self.trail = max(self._from + (self.value - self._from) * done, self.value)
        self.repaint()
        return done < 1

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        self.paint_track(painter, style)
        self.paint_caption(painter, style)

    def paint_bar(self, painter: zui.Painter, style: zui.Style) -> None:
        bar, (x, y, width, height) = style.part("bar"), self.bar_box(style)
        if self.trail > self.value:
            edge = max(self.ui.stylesheet.metric("border"), 2)
            reach = min(width * self.trail, width - edge) - edge
            painter.skin(style.part("trail").skin, (x + edge, y + edge, reach, height - 2 * edge))
        if bar.has_art or self.waiting:
            super().paint_bar(painter, style)
        elif self.value:  # someone who is still alive never shows an empty bar
            painter.skin(bar.skin, (x, y, max(width * self.value, min(6, width)), height))


class Counter(zui.Label):
    """A number that rolls to each new value."""

    role = "counter"
    look = {"like": "label hud", "font_size": "font_heading * 1.2", "sprite_align": "center"}
    stateless = False
    _roll: tuple[int, int, float] | None = None
    _subject: object = None

    def rolled(self, value: int, subject: object = None) -> int:
        """Return the number to show on the way to `value`. A new `subject` starts there."""
        if subject != self._subject:
            self._subject, self._roll = subject, None
        start, end, since = self._roll or (value, value, 0)
        done = 1 if self.ui.reduced_motion else min((self.ui.time - since) / ROLL_SECONDS, 1)
        shown = end if done == 1 else start + round((end - start) * _EASE(done))
        if self._roll is None or value != end:
            self._roll = shown, value, self.ui.time
        if shown != value:
            self.repaint_next_frame()
        return value if self.ui.reduced_motion else shown


def _call_site(node: zui.Node) -> object:
    """Return the line of the game that shows a meter, which tells those with no key apart."""
    game = inspect.currentframe()
    for _ in range(2):
        game = game.f_back if game else None
    return (game.f_code, game.f_lineno) if game and node.key is None else None


def health_bar(
    ui: zui.UI,
    value: float,
    maximum: float = 1,
    caption: Any = None,
    **options: Unpack[zui.Options],
) -> None:
    """Show a bar with a trail after damage. Its caption is "value / maximum" unless given."""
    if not (math.isfinite(value) and math.isfinite(maximum)):
        raise ValueError(f"A health bar needs finite numbers, not {value} of {maximum}.")
    text = caption
    if caption is None:
        text = f"{max(math.ceil(value), 0)} / {math.ceil(maximum)}" if maximum != 1 else ""
    node = ui.declare(HealthBar, "", options)
    node.caption = text  # outside the call, so that a change keeps the node and its trail
    fraction = min(max(value / maximum, 0), 1) if maximum > 0 else 0
    node.show(fraction, (_call_site(node), maximum))


def counter(
    ui: zui.UI,
    value: int,
    sprite: str | None = None,
    *,
    format: str = "{:,}",
    **options: Unpack[zui.Options],
) -> None:
    """Show a whole number, after a sprite, that rolls to each new value."""
    node = ui.declare(Counter, "", options)
    text = format.format(node.rolled(round(checks.number(value)), (_call_site(node), sprite)))
    node.caption = zui.markup("[sprite={s},0] {n}", s=sprite, n=text) if sprite else text
