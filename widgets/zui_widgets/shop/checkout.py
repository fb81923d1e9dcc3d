"""The shop's checkout: the chosen item, how many, and agreeing to the price."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import Any

import zui
from zui_widgets.currency import money
from zui_widgets.inventory.cell import BoundButton
from zui_widgets.inventory.details import item_details, value_row
from zui_widgets.inventory.icons import ItemIcon
from zui_widgets.inventory.window import MARGIN
from zui_widgets.layout import THUMB_WIDE, WIDE
from zui_widgets.shop.deal import Deal, Terms
from zui_widgets.shop.store import Trade
from zui_widgets.words import translated

NOTICE_SECONDS = 0.5  # a press this soon after the terms changed was meant for the old ones


class DetailPane(zui.Panel):
    """The chosen item's details. Back returns focus to its card."""

    card: zui.Node | None = None

    def on_action(self, action: str) -> bool:
        leaves = action == "back" and self.card is not None and self.card.usable
        if leaves:
            self.ui.focus(self.card)
        return leaves


class Checkout:
    """What the player has chosen. A wide shop shows it in a pane, and a small one in a dialog."""

    def __init__(self) -> None:
        self.id: str | None = None
        self.amount = 1
        self.asking = False
        self._tab: object = None
        self._card: zui.Node | None = None
        self._wants_focus = False
        self._shown: Terms | None = None
        self._changed_at = -inf
        self._price_changed = False

    def update(self, ui: zui.UI, tab: object, ids: Sequence[str], deal: Deal) -> None:
        """Follow the data. A new shelf chooses its first item, but none replaces one that goes."""
        shown, self._shown = self._shown, None
        self._price_changed &= self.asking
        if shown and (now := deal.terms(shown.id, shown.amount)) != shown:
            self._changed_at = ui.time
            self._price_changed |= self.asking and now.total != shown.total
        if tab != self._tab:
            self._tab, self.id, self.asking = tab, None, False
            self.choose(ids[0] if ids else None, None)
        elif self.id and not (deal.left(self.id) if deal.selling else self.id in deal.store):
            self.id, self.asking = None, False  # or a double click would sell the next thing too

    def choose(self, id: str | None, card: zui.Node | None) -> None:
        """Make an item the chosen one."""
        self._card = card
        if id != self.id:
            self.id, self.amount, self._changed_at = id, 1, -inf

    def activate(self, ui: zui.UI, id: str, card: zui.Node, small: bool) -> None:
        """Act on a click, a tap or "confirm" on a card."""
        self.choose(id, card)
        self.asking, self._wants_focus = small, ui.keys_in_use

    def pane(self, ui: zui.UI, deal: Deal, width: float, confirm: bool, low: bool) -> Trade | None:
        """Show the detail pane, and return a trade that needed no confirmation."""
        made, wants_focus, self._wants_focus = None, self._wants_focus, False
        with ui.declare(
            DetailPane, "", {"style": "inset", "size": (width, "grow"), "gap": 10}
        ) as pane:
            pane.card = self._card
            if self.id is None:
                ui.label("Choose an item", style="muted", size="grow", text_align="center")
                return None
            with ui.scroll(gap=6 if low else 8):
                item_details(ui, deal.store.quote(self.id).item, deal.worn, 48 if low else 80)
            trade, refusal = self._quantity(ui, self.id, deal, False)
            if self._agree(ui, deal, trade, refusal, "trade", final=not confirm):
                pane.on_action("back")
                self.asking = confirm
                made = None if confirm else self._make(deal, trade)
            elif wants_focus and not refusal:
                ui.focus(ui.last)
        return made

    def dialog(self, ui: zui.UI, deal: Deal, small: bool) -> Trade | None:
        """Ask for confirmation, with all the details if no pane has them, and return the trade."""
        if not self.asking or self.id is None:
            return None
        made, low = None, small and ui.root.width > ui.root.height
        width = min(460 if low else 340, ui.root.width - 2 * MARGIN)
        shape: dict[str, Any] = {"size": (width, "fit"), "gap": 10 if small else 16, "key": "ask"}
        with ui.modal(padding=16 if small else 20, **shape) as modal:
            if small:
                with (ui.row if low else ui.column)(size=WIDE, gap=16, align_items="start"):
                    with ui.scroll(size="grow"):
                        item_details(ui, deal.store.quote(self.id).item, deal.worn, 56)
                    with ui.column(size=(200, "fit") if low else WIDE):
                        trade, refusal = self._quantity(ui, self.id, deal, True)
            else:
                trade = deal.store.quote(self.id, self.amount, deal.selling)
                refusal = deal.refusal(trade)
                _question(ui, trade, refusal)
            if self._price_changed:
                ui.label("The price has changed", style="warning", size=WIDE, text_align="center")
            with ui.grid(2, size=WIDE):
                if ui.button("Cancel", size=THUMB_WIDE) or modal.close_requested:
                    self.asking = False
                if self._agree(ui, deal, trade, refusal, "confirm", final=True) and self.asking:
                    made, self.asking = self._make(deal, trade), False
        return made

    def _quantity(
        self, ui: zui.UI, id: str, deal: Deal, small: bool
    ) -> tuple[Trade, zui.Text | None]:
        """Show the quantity, the total and any reason why the trade cannot be made."""
        most = max(deal.store.most(id, deal.purse, deal.bag, deal.selling), 1)
        if not self.asking or small:
            self.amount = min(self.amount, most)
        with ui.column(size=WIDE, gap=4):
            if deal.bag is not None:
                value_row(ui, "In your bag", zui.verbatim(f"{deal.bag.count(id):,}"), "bold")
            if not deal.selling and (left := deal.left(id)) is not None:
                value_row(ui, "In stock", zui.verbatim(f"{left:,}"), "bold")
        # With no amount to choose, a refusal takes the stepper's room rather than the details'.
        if small or most > 1 or not deal.refusal(deal.store.quote(id, 1, deal.selling)):
            shape: dict[str, Any] = {"key": "quantity", "size": THUMB_WIDE, "enabled": most > 1}
            caption = "" if small else "Quantity"
            self.amount = ui.stepper(caption, self.amount, range(1, most + 1), **shape)
        trade = deal.store.quote(id, self.amount, deal.selling)
        if trade.special:
            value_row(ui, "Second-hand", zui.verbatim(f"{_second_hand(trade):,}"), "bold warning")
        if trade.total:
            value_row(ui, "Total", money(trade.total), "heading")
        if refusal := deal.refusal(trade):
            ui.label(refusal, style="danger", size=WIDE, text_align="center", key="refusal")
        return trade, refusal

    def _agree(
        self, ui: zui.UI, deal: Deal, trade: Trade, refusal: zui.Text | None, key: str, final: bool
    ) -> bool:
        """Show Buy or Sell, and return whether the player agreed to the terms as they are now."""
        look = {"key": key, "style": "primary", "size": THUMB_WIDE, "enabled": not refusal}
        look["autofocus"] = key == "confirm"
        button = ui.declare(BoundButton, "Sell" if trade.selling else "Buy", look)
        self._shown = deal.terms(trade.item.id, trade.amount)
        button.bind(self._shown)
        too_soon = final and ui.time - self._changed_at < NOTICE_SECONDS
        return button.was_activated() and not (refusal or too_soon)

    def _make(self, deal: Deal, trade: Trade) -> Trade | None:
        self.amount, self._shown = 1, None
        return deal.make(trade)


def _question(ui: zui.UI, trade: Trade, refusal: zui.Text | None) -> None:
    template = "Sell {amount} × {item}?" if trade.selling else "Buy {amount} × {item}?"
    question = zui.markup(template, amount=trade.amount, item=translated(ui, trade.item.name))
    with ui.row(size=WIDE, gap=16):
        ui.declare(ItemIcon, "", {"item": trade.item, "size": 80, "style": trade.item.rarity})
        with ui.column(size=WIDE, gap=4):
            ui.label(question, style="heading", size=WIDE)
            ui.label(money(trade.total), style="bold warning", sprite_align="center")
            if trade.special:
                note = zui.markup("{amount} second-hand", amount=_second_hand(trade))
                ui.label(note, style="muted", size=WIDE)
            if refusal:
                ui.label(refusal, style="danger", size=WIDE)


def _second_hand(trade: Trade) -> int:
    return sum(stack.amount for stack in trade.special)
