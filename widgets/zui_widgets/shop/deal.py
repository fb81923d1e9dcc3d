"""A buyer and a seller, and the terms of a trade between them."""

from __future__ import annotations

from typing import NamedTuple

import zui
from zui_widgets.currency import Money, Purse, shortfall
from zui_widgets.inventory.inventory import Inventory
from zui_widgets.inventory.items import Item
from zui_widgets.shop.store import Store, Trade


class Terms(NamedTuple):
    """All that the player agrees to. If any of it changes, they have to agree again."""

    bag: Inventory | None
    id: str
    amount: int
    total: Money
    selling: bool
    special: tuple[object, ...]
    """Which stacks with `extra` data change hands."""


class Deal(NamedTuple):
    """The two sides of a trade, and which way it goes."""

    store: Store
    purse: Purse
    bag: Inventory | None
    worn: Inventory | None
    selling: bool

    def price(self, item: Item) -> Money:
        """Return the price of one, to buy or to sell."""
        return self.store.quote(item.id, 1, True).total if self.selling else item.cost

    def left(self, id: str) -> int | None:
        """Return how many the seller has."""
        return (
            self.bag.count(id) if self.selling and self.bag is not None else self.store.get(id, 0)
        )

    def unaffordable(self, price: Money) -> bool:
        """Return whether the buyer lacks the money."""
        payer = self.store.till if self.selling else self.purse
        return payer is not None and bool(shortfall(payer, price))

    def terms(self, id: str, amount: int) -> Terms:
        """Return the terms for so many of an item, as they stand now."""
        trade = self.store.quote(id, amount, self.selling)
        special: tuple[object, ...] = trade.special
        if self.selling and self.bag is not None:
            parts = self.bag.to_take(id, amount)
            special = tuple((at.slot, at.serial, part) for at, part in parts if at.stack.extra)
        return Terms(self.bag, id, amount, trade.total, self.selling, special)

    def refusal(self, trade: Trade) -> zui.Text | None:
        """Return why a trade cannot be made."""
        return self.store.refusal(trade, self.purse, self.bag)

    def make(self, trade: Trade) -> Trade | None:
        """Make a trade, if it can still be made."""
        if self.selling and self.bag is not None:
            return self.store.sell(trade.item.id, trade.amount, self.purse, self.bag)
        return self.store.buy(trade.item.id, trade.amount, self.purse, self.bag)
