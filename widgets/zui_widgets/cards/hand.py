"""A hand of cards."""

from __future__ import annotations

from math import exp
from typing import Unpack

import zui
from zui import checks
from zui_widgets.cards.arrow import Arrow
from zui_widgets.cards.card import SIZE, Card
from zui_widgets.cards.fan import CardPose, Fan, arc_height

SETTLE_SECONDS = 0.3  # a press this soon after a card has left was meant for that card
REVEAL_SECONDS = 0.14  # between one card's turning over and the next's
CLOSE = CardPose(0.3, 0.3, 0.1, 0.003)  # a card this near its pose has arrived


class HandOptions(zui.Options, total=False):
    """The options of every widget, and those of `CardHand`."""

    card_size: zui.Size
    spread: float
    overlap: float
    lift: float
    reveal: bool


class CardHand(zui.Node):
    """Fans out its children, and lifts the one that is hovered, focused or held.

    A child with a `payload` stays in the hand while it is carried, and an arrow shows its aim.
    """

    card_size: zui.Option[zui.Size] = zui.Option(SIZE, "retheme", checks.positive_size)
    spread: zui.Option[float] = zui.Option(20, "retheme", checks.between(0, 90))
    overlap: zui.Option[float] = zui.Option(0.6, "reorder", checks.between(0, 0.95))
    lift: zui.Option[float] = zui.Option(1.3, "reorder", checks.between(1, 4))
    reveal = zui.Option(False, None, bool)

    role = "card_hand"
    look = {"gap": 22}
    sense = zui.Sense()
    flow = zui.Row.flow  # so that up and down leave the hand
    places_children = True
    defaults = {"size": ("grow", "fit"), "theme": {"drag": {"source": {"fill": "none"}}}}

    lifted: zui.Node | None = None
    """The card that stands out of the fan, or None."""

    def __init__(self, **options: Unpack[HandOptions]) -> None:
        super().__init__(**options)
        self._fan: Fan | None = None
        self._poses: dict[zui.Node, CardPose] = {}  # of the cards, in their order
        self._goals: list[CardPose] = []
        self._carried: zui.Node | None = None
        self._arrow: Arrow | None = None

    def attached(self) -> None:
        self.keep_watching()

    def detached(self) -> None:
        self._poses, self._goals, self.lifted, self._carried = {}, [], None, None

    def measure(self, style: zui.Style) -> zui.Size:
        width, height = self.card_size
        return 3 * width, height + arc_height(self.card_size, self.spread)

    def arranged(self) -> None:
        cards = [child for child in self.children if child.visible and not child.floating]
        shape = self.card_size, self.spread, self.overlap, self.appearance.gap
        fan = self._fan = Fan(len(cards), self.content, *shape)
        before, self._poses = self._poses, {}
        has_lost, delay = bool(before.keys() - cards), REVEAL_SECONDS
        for index, card in enumerate(cards):
            card.scale, card.glide = fan.scale, True
            self.place_child(card, *fan.slot(index))
            self._poses[card] = before.get(card) or CardPose(rotation=fan.rotations[index])
            if isinstance(card, Card) and has_lost:
                card.ignore_presses(SETTLE_SECONDS)
            if isinstance(card, Card) and self.reveal and card not in before:
                card.turn_over(delay := delay + REVEAL_SECONDS)
        self._lift(self.lifted if self.lifted in self._poses else None)

    def watch(self) -> bool:
        source = self.ui.drag.source
        if (carried := source if source in self._poses else None) is not self._carried:
            self._carry(carried)
        if self._arrow is not None and carried is not None:
            self._arrow.start = carried.to_screen((carried.width / 2, 0))
        if (wanted := carried or self._attended()) is not self.lifted:
            self._lift(wanted)
        return True

    def tick(self, dt: float) -> bool:
        seconds = 0 if self.ui.reduced_motion else self.stylesheet.metric("ease") * 0.45
        left, is_moving = exp(-dt / seconds) if seconds else 0, False
        for (card, pose), goal in zip(self._poses.items(), self._goals, strict=True):
            gaps = [(now - end) * left for now, end in zip(pose, goal, strict=True)]
            if any(abs(gap) > near for gap, near in zip(gaps, CLOSE, strict=True)):
                goal, is_moving = CardPose(*map(sum, zip(goal, gaps, strict=True))), True
            self._poses[card] = goal
            card.offset, card.rotation, card.zoom = goal[:2], goal.rotation, goal.zoom
        return is_moving

    def on_action(self, action: str) -> bool:
        """Left and right go by the order of the cards, even while those are in flight."""
        step, focused = {"left": -1, "right": 1}.get(action), self.focus_manager.usable
        stops = [card for card in self._poses if card.usable and card.can_focus()]
        if step is None or focused not in stops:
            return False
        if not 0 <= (index := stops.index(focused) + step) < len(stops):
            return False
        self.ui.focus(stops[index])
        self.play("hover")
        return True

    def _attended(self) -> zui.Node | None:
        ui = self.ui
        if ui.drag.payload is not None and not ui.drag.placing:
            return None
        focus = self.focus_manager
        node = focus.usable if focus.shows else ui.hovered
        return next((card for card in self._poses if card.usable and card.holds(node)), None)

    def _lift(self, lifted: zui.Node | None) -> None:
        assert self._fan is not None
        self.lifted, cards = lifted, list(self._poses)
        index = None if lifted is None else cards.index(lifted)
        self._goals = self._fan.poses(index, self.lift)
        for card, depth in zip(cards, self._fan.depths(index, self._goals), strict=True):
            card.depth = depth
        if self.tick(0):
            self.keep_ticking()

    def _carry(self, card: zui.Node | None) -> None:
        """Keys go straight to the first target, and come back to a card that was not played."""
        ui, last, self._carried = self.ui, self._carried, card
        if card is not None:
            ui.drag.hide_ghost()
            self._arrow = self._arrow or self.add(Arrow())
            if ui.keys_in_use and (targets := ui.drag.targets()):
                ui.focus(targets[0])
        elif self._arrow is not None:
            self._arrow.destroy()
            self._arrow = None
            if ui.keys_in_use and last is not None and last.usable:
                ui.focus(last)


def card_hand(ui: zui.UI, **options: Unpack[HandOptions]) -> CardHand:
    """Use with `with` round the calls of cards, or of any widgets. Give each of them a `key`."""
    return ui.declare(CardHand, "", options, zui.call_site())
