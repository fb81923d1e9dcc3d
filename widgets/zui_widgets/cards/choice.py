"""A screen on which the player picks a card, as a reward or in a shop."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Any

import zui
from zui_widgets.cards.card import SIZE
from zui_widgets.cards.hand import SETTLE_SECONDS, card_hand
from zui_widgets.layout import THUMB, WIDE, fit_screen, is_short, is_small
from zui_widgets.menus.overlay import Overlay, menu_button

TALL, ENLARGED = 680, 1.4  # a screen this high shows the cards so much larger


class _ChoiceOverlay(Overlay):
    skippable = zui.Option(True, None, bool)

    def attached(self) -> None:
        super().attached()
        self._opened = self.ui.time

    def close(self) -> None:
        """The second half of a double press, which closed the last screen, skips nothing."""
        if self.skippable and self.ui.time - self._opened >= SETTLE_SECONDS:
            super().close()


@contextmanager
def card_choice(
    ui: zui.UI,
    title: zui.Text,
    *,
    note: zui.Text = "",
    skip: zui.Text | None = "Skip",
    card_size: zui.Size = SIZE,
    key: Hashable = None,
) -> Iterator[Overlay]:
    """Use with `with` round the calls of the cards on offer, which turn over one by one.

    It yields the overlay. Back and the button `skip` set its `close_requested`. With `skip=None`
    the player has to take a card.
    """
    small, (_, padding) = is_small(ui), fit_screen(ui, 0, 14)
    scale = ENLARGED if ui.root.height >= TALL and not small else 1
    look = {"dim": True, "key": key, "padding": padding, "gap": 2 if small else 8}
    with ui.declare(_ChoiceOverlay, "", look | {"skippable": skip is not None}) as overlay:
        words: dict[str, Any] = {"size": WIDE, "text_align": "center"}
        ui.label(title, style="heading hud" if small else "title hud", **words)
        if note:
            ui.label(note, style="hud", sprite_align="center", **words)
        row: dict[str, Any] = {"spread": 0, "overlap": 0, "lift": 1.08, "reveal": True}
        row["size"] = "grow" if is_short(ui) else WIDE  # the cards shrink to what is left
        edges = (6, 14) if small else (12, 26)
        with card_hand(ui, card_size=card_size, scale=scale, padding=edges, key="cards", **row):
            yield overlay
        if skip is not None and menu_button(ui, skip, size=(180, THUMB), key="skip"):
            overlay.close()
    ui.last = overlay
