"""One item on a shop's shelf."""

from __future__ import annotations

from typing import Any

import zui
from zui_widgets.currency import Money, money
from zui_widgets.inventory.cell import GridCell
from zui_widgets.inventory.icons import BADGE, FRAME, by_rarity, paint_amount, paint_icon
from zui_widgets.inventory.items import Item

UPRIGHT = 90  # a card at least this tall has its icon above its words, and not beside them
BESIDE = 42  # the width of an icon's frame that is beside the words
GONE, UNAFFORDABLE = 0.3, 0.65  # how much of the icon shows


class Offer(GridCell):
    """A card with an icon, a name, a price and how many are left."""

    item: zui.Option[Any] = zui.Option(None)
    price: zui.Option[Money | None] = zui.Option(None)
    left: zui.Option[int | None] = zui.Option(None)
    unaffordable = zui.Option(False)
    second_hand = zui.Option(False)
    selected = zui.Option(False, "restyle")

    role = "offer"
    spoken_role = "button"
    look = {
        "like": "panel card",
        "text": "readable(text, behind)",
        "shadow": "none",
        "radius": "radius * 1.33",
        "padding": 7,
        "hover": {"tint": "hover"},
        "pressed": {"tint": "pressed", "zoom": 0.96},
        "selected": {
            "image": "none",
            "fill": "selection",
            "border": "accent_text",
            "border_width": 2,
            "dear": {"text": "readable(danger, selection)"},
        },
        "frame": FRAME,
        "badge": BADGE,
        "price": {
            "bold": True,
            "text": "readable(readable(warning, selection), behind)",
            "sprite_align": "center",
        },
        "dear": {
            "bold": True,
            "text": "readable(readable(mix(danger, #ff2038, 0.4), title_bar), behind)",
            "sprite_align": "center",
        },
        "gone": {"text": "readable(muted, behind)"},
        "styles": by_rarity(part="frame"),
    }

    def state(self) -> tuple[str, ...]:
        return ("selected", *super().state()) if self.selected else super().state()

    def spoken_value(self) -> Any:
        if self.left == 0:
            return "Sold out"
        prices = (self.price or {}).items()
        words = [word for name, amount in prices for word in (zui.verbatim(f"{amount}"), name)]
        return [*words, "Second-hand"] if self.second_hand else words

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        item: Item = self.item
        (x, y, width, height), line = self.content, style.pen.line_height
        if upright := self.height >= UPRIGHT:
            frame = x, y, width, height - 2 * line - 6
            y += height - 2 * line
        else:
            frame = x, y, BESIDE, height
            x, y, width = x + BESIDE + 7, y + height / 2 - line, width - BESIDE - 5
        gone = self.left == 0 or not self.price
        painter.skin(style.skin)
        painter.skin(style.part("frame").skin, frame)
        inner = frame[0] + 3, frame[1] + 3, frame[2] - 6, frame[3] - 6
        paint_icon(
            painter, style, item, inner, GONE if gone else UNAFFORDABLE if self.unaffordable else 1
        )
        if self.left:
            paint_amount(painter, style.part("badge"), self.left, frame)
        price_width = width
        if self.second_hand and not gone:
            tag = style.part("badge").pen.layout("Used", "", width / 2, "shrink")
            wide, high = round(tag.width) + 8, round(tag.full_height) - 2
            # A small frame has no room for it, so there it follows the price.
            plate = (x + width - wide - 2, y + line + (line - high) // 2, wide, high)
            plate = (frame[0] + 2, frame[1] + 2, wide, high) if upright else plate
            price_width -= 0 if upright else wide + 4
            painter.skin(style.part("badge").skin, plate)
            painter.text(tag, plate, 0.5)
        look = style.part("gone" if gone else "dear" if self.unaffordable else "price")
        note: zui.Text = "Sold out" if self.left == 0 else "No sale"
        if self.price and not gone:
            note = money(self.price)
            if look.pen.layout(note).width > price_width:
                note = money(self.price, tight=True)
        name = self.typeset(look if gone else style, width)
        painter.text(name, (x, y, width, line), upright / 2)
        painter.text(
            look.pen.layout(note, "", price_width, "shrink"),
            (x, y + line, width, line),
            upright / 2,
        )
