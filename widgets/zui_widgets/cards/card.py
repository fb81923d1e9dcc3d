"""A playing card."""

from __future__ import annotations

from collections.abc import Callable
from math import cos, inf, pi
from typing import TYPE_CHECKING, Any, Self, Unpack

import pygame

import zui
from zui import checks, pixels
from zui_widgets.layout import fit_sprite

SIZE = (150, 210)
FLIP_SECONDS = 0.3
MARGIN, TITLE, GEM, PICTURE_SHARE = 9, 26, 34, 0.42
INK = "#14101c"
SUITS = {"red": "#b5413c", "green": "#3b8452", "blue": "#3a67b0", "purple": "#7a4cab"}


class CardOptions(zui.Options, total=False):
    """The options of every widget, and those of `Card`."""

    callback: Callable[[Card], object] | None
    picture: str | None
    text: zui.Text
    cost: int | str | None
    tag: zui.Text
    playable: bool
    face_down: bool


def _sprite_name(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError("Pass the name of a sprite in ui.sprites.")
    return value


class Card(zui.Control):
    """A card with a title, a `picture`, its `text`, a `cost` in the corner and a `tag` at its foot.

    Activating it calls `callback(card)` or, if it has a `payload`, picks that up to be aimed. One
    that is not `playable` is dimmed, and can only be read. It turns over when `face_down` changes.
    """

    picture: zui.Option[str | None] = zui.Option(None, "repaint", _sprite_name)
    text: zui.Option[zui.Text] = zui.Option("", "repaint", checks.text)
    cost: zui.Option[int | str | None] = zui.Option(None)
    tag: zui.Option[zui.Text] = zui.Option("", "repaint", checks.text)
    callback: zui.Option[Callable[[Self], object] | None]
    playable = zui.Option(True, "_change_playable", bool)
    face_down = zui.Option(False, "turn_over", bool)

    role = spoken_role = "card"
    named_by = ("caption", "picture", "text", "face_down")
    defaults = {"size": SIZE, "overflow": "shrink"}
    look = {
        "fill": "#596179",
        "gradient": "darken(fill, 0.45)",
        "border": INK,
        "border_width": 2,
        "rim": "alpha(white, 0.28)",
        "radius": "radius * 2",
        "shadow": "alpha(black, 0.5)",
        "shadow_size": 6,
        "shadow_offset": [0, 2],
        "text": "white",
        "text_outline": INK,
        "bold": True,
        "font_size": 16,
        "hover": {"border": "#ffe9a8"},
        "focus": {"border": "#ffe9a8", "border_width": 4, "rim": INK},
        "disabled": {"opacity": 1, "shade": {"fill": "alpha(black, 0.5)"}},
        "window": {"fill": INK, "radius": 3},
        "rules": {
            "fill": "#f6ecd4",
            "gradient": "#e2d0a8",
            "border": INK,
            "border_width": 1,
            "radius": [2, 2, "radius", "radius"],
            "padding": [5, 2],
            "text": "#2a1d12",
            "text_outline": "none",
            "bold": False,
            "font_size": 14,
            "line_height": 1.15,
            "sprite_align": "center",
        },
        "cost": {
            "fill": "#ffc94d",
            "gradient": "#e88a26",
            "border": INK,
            "border_width": 2,
            "rim": "alpha(white, 0.5)",
            "radius": 99,
            "text": INK,
            "text_outline": "none",
            "font_size": 21,
        },
        "tag": {
            "fill": INK,
            "border": "#c9a656",
            "border_width": 1,
            "radius": 99,
            "padding": [12, 2],
            "font_size": 15,
            "sprite_align": "center",
        },
        "back": {
            "fill": "#34406e",
            "gradient": "#1c2140",
            "border": INK,
            "border_width": 2,
            "radius": "radius * 2",
            "inlay": {"border": "#c9a656", "border_width": 2, "radius": "radius", "inset": 9},
            "seal": {"border": "#c9a656", "border_width": 3, "radius": 99, "text": "#c9a656"},
        },
        "shade": {"radius": "radius * 2"},
        "unplayable": {"fill": "alpha(black, 0.38)", "radius": "radius * 2"},
        "styles": {name: {"fill": color} for name, color in SUITS.items()},
    }

    _turns_at = _ready_at = -inf
    _was_carried = False

    if TYPE_CHECKING:

        def __init__(self, caption: Any = "", **options: Unpack[CardOptions]) -> None: ...

    def turn_over(self, delay: float = 0) -> None:
        """Show the other side for `delay` seconds, and then flip to the right one."""
        self._turns_at = self.ui.time + delay
        self.cancel_input()
        self.ignore_presses(delay + FLIP_SECONDS)
        self.repaint()

    def ignore_presses(self, seconds: float) -> None:
        """Ignore activations for a moment, as they would have been meant for something else."""
        self._ready_at = max(self._ready_at, self.ui.time + seconds)

    def trigger(self) -> None:
        if not self.playable:
            self.play("back")
        elif self.payload is not None:
            self.play("confirm")
            self.ui.drag.pick_up(self)
        elif self.ui.time >= self._ready_at:
            super().trigger()

    def activate(self: Self) -> None:
        if self.callback is not None:
            self.callback(self)

    def on_press(self, press: zui.Press) -> None:
        drag = self.ui.drag
        self._was_carried = drag.source is self
        if drag.placing and drag.source is not None and drag.source.parent is self.parent:
            drag.cancel()  # the player has thought again, and this press picks up another card

    def on_click(self, press: zui.Press) -> None:
        if not self._was_carried:
            self.trigger()

    def wants_drag(self, press: zui.Press) -> bool:
        return not self.playable and self.payload is not None  # so that the payload stays

    def on_action(self, action: str) -> bool:
        return (action == "pick_up" and not self.playable) or super().on_action(action)

    def spoken_name(self) -> Any:
        return "Face down" if self.face_down else None

    def spoken_value(self) -> Any:
        cost = "" if self.cost is None else zui.verbatim(str(self.cost))
        return None if self.face_down else [each for each in (cost, self.text, self.tag) if each]

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        turned = 1 if self.ui.reduced_motion else (self.ui.time - self._turns_at) / FLIP_SECONDS
        if self.face_down == (turned >= 0.5):
            self._paint_back(painter, style.part("back"))
        else:
            self._paint_face(painter, style)
        if turned < 1:
            self.repaint_next_frame()
        if 0 < turned < 1 and painter.blits:
            whole, (left, top) = pixels.merged(painter.blits)
            share, middle = abs(cos(turned * pi)), painter.box.centerx
            narrow = pygame.transform.smoothscale(whole, (whole.width * share, whole.height))
            painter.blits = []
            painter.blit(narrow, round(middle + (left - middle) * share), top)

    def paint_focus(self, painter: zui.Painter, ring: zui.Style) -> None:
        """Its own border shows focus, since a ring would cross the cost and the tag."""

    def _change_playable(self) -> None:
        if not self.playable:
            self.cancel_input()
        self.repaint()

    def _paint_back(self, painter: zui.Painter, back: zui.Style) -> None:
        side = self.width * 0.4
        seal = (self.width - side) / 2, (self.height - side) / 2, side, side
        painter.skin(back.skin)
        painter.skin(back.part("inlay").skin)
        painter.skin(back.part("seal").skin, seal)
        painter.icon(back.part("seal"), "dot", seal)

    def _paint_face(self, painter: zui.Painter, style: zui.Style) -> None:
        width, top, high = self.width - 2 * MARGIN, TITLE + 6, round(self.height * PICTURE_SHARE)
        indent = 0 if self.cost is None else GEM - 6 - MARGIN
        painter.skin(style.skin)
        title = MARGIN + indent, 5, max(width - indent * 1.3, 0), TITLE
        painter.text(self.typeset(style, title[2]), title, 0.5)
        painter.skin(style.part("window").skin, (MARGIN - 1, top - 1, width + 2, high + 2))
        if self.picture is not None:
            wide, tall = fit_sprite(self.ui.sprites.size(self.picture), (width, high))
            box = (self.width - wide) / 2, top + (high - tall) / 2, wide, tall
            painter.sprite(self.picture, box)
        top += high + 3
        self._paint_rules(painter, style, (MARGIN - 1, top, width + 2, self.height - top - MARGIN))
        painter.skin(style.part("shade" if self.playable else "unplayable").skin)
        if self.cost is not None:
            gem, box = style.part("cost"), (-6, -6, GEM, GEM)
            painter.skin(gem.skin, box)
            painter.text(gem.pen.layout(zui.verbatim(str(self.cost)), "", GEM, "shrink"), box, 0.5)
        if self.tag:
            tag = style.part("tag")
            block = tag.pen.layout(self.tag, "", width, "shrink")
            wide, tall = block.width + 2 * tag.padding[0], block.full_height + 2 * tag.padding[1]
            box = (self.width - wide) / 2, self.height - tall * 0.7, wide, tall
            painter.skin(tag.skin, box)
            painter.text(block, box, 0.5)

    def _paint_rules(self, painter: zui.Painter, style: zui.Style, box: zui.Box) -> None:
        """Long text, as a translation may be, is set smaller until it fits."""
        rules, (_, _, width, height) = style.part("rules"), box
        painter.skin(rules.skin, box)
        room, text_style = max(width - 2 * rules.padding[0], 0), rules.pen.style
        for share in (1, 0.9, 0.8, 0.7, 0.6):
            pen = self.ui.typesetter.pen(text_style._replace(size=text_style.size * share))
            block = pen.layout(self.text, "", room, "wrap")
            if block.full_height <= height - 2 * rules.padding[1]:
                break
        with painter.clipped(box):
            painter.text(block, box, 0.5, 0.5 * (block.full_height <= height), 0.5)


def card(ui: zui.UI, caption: zui.Text = "", **options: Unpack[CardOptions]) -> bool:
    """Show a card, and return True when the player activates it.

    A card with a `payload` is picked up instead, and the target that it is dropped on hears of it.
    """
    node = ui.declare(Card, caption, options)
    return node.pending and node.deliver()
