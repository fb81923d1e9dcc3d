"""Anchoring to the edges of the screen, clear of notches and a television's overscan."""

from __future__ import annotations

from typing import Any

import zui


def safe_margin(ui: zui.Context) -> zui.Box:
    """Return how far to stay from the left, top, right and bottom of the screen."""
    least = max(round(min(ui.root.width, ui.root.height) * 0.03), 8)
    left, top, right, bottom = (max(side, least) for side in ui.safe_area)
    return left, top, right, bottom


class Hud(zui.Column):
    """A column at a corner or an edge, which toasts keep clear of."""


def side_of(align: str) -> str:
    """Return how things line up in a column at this place."""
    return "start" if "left" in align else "end" if "right" in align else "center"


def hud(ui: zui.UI, align: str = "topleft", *, margin: Any = None, **options: Any) -> Hud:
    """Use with `with` to stack widgets at a corner or an edge. Clicks pass through to the game.

    `margin` is a number or four. By default it is `ui.safe_area`, or 3% of the screen if more.
    """
    own: dict[str, Any] = {"align": align, "align_items": side_of(str(align))}
    own["padding"] = safe_margin(ui) if margin is None else margin
    return ui.declare(Hud, "", own | options)
