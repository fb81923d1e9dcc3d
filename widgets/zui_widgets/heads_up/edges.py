"""Anchoring to the edges of the screen, clear of notches and a television's overscan."""

from __future__ import annotations

from typing import Any

import zui

SIDES = {"left": "start", "right": "end"}


def safe_margin(ui: zui.Context) -> zui.Box:
    """Return how far to stay from the left, top, right and bottom of the screen."""
    least = max(round(min(ui.root.width, ui.root.height) * 0.03), 8)
    left, top, right, bottom = (max(side, least) for side in ui.safe_area)
    return left, top, right, bottom


def hud(ui: zui.UI, align: str = "topleft", *, margin: Any = None, **options: Any) -> zui.Column:
    """Use with `with` to stack widgets at a corner or an edge. Clicks pass through to the game.

    `margin` is a number or four. By default it is `ui.safe_area`, or 3% of the screen if more.
    """
    side = next((side for word, side in SIDES.items() if word in str(align)), "center")
    padding = safe_margin(ui) if margin is None else margin
    return ui.column(**{"align": align, "align_items": side, "padding": padding, **options})
