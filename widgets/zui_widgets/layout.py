"""The sizes that the kit's screens share, and how they fit a phone or a television."""

from __future__ import annotations

import zui

WIDE: tuple[zui.Length, zui.Length] = ("grow", "fit")
THUMB = 44  # the least side of what a finger has to hit
THUMB_WIDE: tuple[zui.Length, zui.Length] = ("grow", THUMB)
THUMB_THEME = {
    "metrics": {"control_height": THUMB},
    **{
        role: {"height": THUMB}
        for role in ("checkbox", "radio", "switch", "slider", "item", "section", "header")
    },
}
"""Makes every control as high as a thumb: `ui.root.theme = THUMB_THEME`, or a node's `theme=`."""

SHORT, NARROW = 440, 600  # a phone on its side is lower, and upright is narrower
MARGIN = 8  # between a screen's window and the edge


def is_short(ui: zui.Context) -> bool:
    """Return whether the screen is as low as a phone's on its side."""
    return ui.room[1] < SHORT


def is_small(ui: zui.Context) -> bool:
    """Return whether the screen is a phone's, either way up."""
    return is_short(ui) or ui.room[0] < NARROW


def safe_margin(ui: zui.Context, least: float) -> zui.Box:
    """Return how far to stay from each edge, clear of notches and a television's overscan."""
    left, top, right, bottom = (max(side, least) for side in ui.safe_area)
    return left, top, right, bottom


def fit_screen(ui: zui.Context, width: float, margin: float = MARGIN) -> tuple[float, zui.Box]:
    """Return as much of a width as fits, and the padding that keeps it within the safe area."""
    padding = left, _, right, _ = safe_margin(ui, margin)
    return max(min(width, ui.room[0] - left - right), 0), padding


def fit_sprite(size: zui.Size, room: zui.Size) -> zui.Size:
    """Return the largest size at which a sprite fits: a whole multiple of its own, if it can be."""
    zoom = min(room[0] / (size[0] or 1), room[1] / (size[1] or 1))
    zoom = zoom // 1 or zoom
    return size[0] * zoom, size[1] * zoom
