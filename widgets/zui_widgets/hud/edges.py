"""Anchoring to the corners and edges of the screen."""

from __future__ import annotations

from typing import Any

import zui
from zui_widgets.layout import MARGIN, safe_margin


def hud_margin(ui: zui.Context) -> zui.Box:
    """Return how far the HUD stays from the left, top, right and bottom of the screen."""
    return safe_margin(ui, max(round(min(ui.root.width, ui.root.height) * 0.03), MARGIN))


class Hud(zui.Column):
    """A column at a corner or an edge, which toasts keep clear of."""


def items_alignment(align: str) -> zui.AlignItems:
    """Return how things line up in a column at this place."""
    return "start" if "left" in align else "end" if "right" in align else "center"


def hud(ui: zui.UI, align: zui.Alignment = "topleft", *, margin: Any = None, **options: Any) -> Hud:
    """Use with `with` to stack widgets at a corner or an edge. Clicks pass through to the game.

    `margin` is a number or four. By default it is `ui.safe_area`, or 3% of the screen if more.
    """
    own: dict[str, Any] = {"align": align, "align_items": items_alignment(str(align))}
    own["padding"] = hud_margin(ui) if margin is None else margin
    return ui.declare(Hud, "", own | options)
