"""How an item is drawn: its icon, in a frame of its rarity."""

from __future__ import annotations

from typing import Any

import zui
from zui_widgets.inventory.items import Item
from zui_widgets.layout import fit_sprite

RARITY_COLORS = {
    "uncommon": "#3fbf6a",
    "rare": "#3f95ff",
    "epic": "#b061ff",
    "legendary": "#ff9f1f",
}
FRAME = {
    "fill": "sunken",
    "border": "mix(sunken, line, 0.7)",
    "border_width": "border",
    "radius": "radius",
}
BADGE = {
    "font_size": "font_small",
    "bold": True,
    "text": "white",
    "fill": "#0b0d14b8",
    "radius": "radius * 0.67",
}


def by_rarity(*, part: str | None = None) -> dict[str, Any]:
    """Return a theme style for each rarity, which colours a widget's frame or a part's."""
    styles = {}
    for rarity, color in RARITY_COLORS.items():
        frame = {
            "gradient": f"mix(sunken, {color}, 0.38)",
            "border": f"readable(mix(sunken, {color}, 0.85), surface, 2)",
        }
        styles[rarity] = {part: frame} if part else frame
    return {"common": {}, **styles}


def paint_icon(
    painter: zui.Painter, style: zui.Style, item: Item, box: zui.Box, opacity: float = 1
) -> None:
    """Draw an item's icon in the middle of a box, at a whole multiple of its size if it can be."""
    icon = item.id if item.icon is None else item.icon
    if not icon:
        painter.text(style.pen.layout("?"), box, 0.5)
        return
    x, y, width, height = box
    wide, high = fit_sprite(painter.node.ui.sprites.size(icon), (width, height))
    place = x + (width - wide) // 2, y + (height - high) // 2, wide, high
    painter.sprite(icon, place, 0, style.opacity * opacity)


def paint_amount(painter: zui.Painter, style: zui.Style, amount: int, box: zui.Box) -> None:
    """Draw a number in the bottom right corner of a box."""
    x, y, width, height = box
    block = style.pen.layout(zui.verbatim(f"{amount:,}"), "", width - 10, "shrink")
    wide, high = max(round(block.width) + 6, 14), round(block.full_height) - 2
    plate = x + width - wide - 2, y + height - high - 2, wide, high
    painter.skin(style.skin, plate)
    painter.text(block, plate, 0.5)


class ItemIcon(zui.Node):
    """An item's icon in its frame."""

    item: zui.Option[Any] = zui.Option(None)

    role = "emblem"
    look = {**FRAME, "styles": by_rarity()}
    stateless = True

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        painter.skin(style.skin)
        paint_icon(painter, style, self.item, (4, 4, self.width - 8, self.height - 8))
