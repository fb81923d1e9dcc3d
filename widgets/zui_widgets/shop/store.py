"""A shop as data: its stock, its prices and its rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import zui
from zui_widgets.currency import Money, Purse, money, shortfall
from zui_widgets.inventory.inventory import Inventory
from zui_widgets.inventory.items import Item, Items, Stack, catalog, copied, describe, known, whole


class Trade(NamedTuple):
    """A purchase or, with `selling`, a sale by the player. `total` is by currency.

    `special` has the second-hand stacks among them, which are those with `extra` data.
    """

    item: Item
    amount: int
    total: Money
    selling: bool = False
    special: tuple[Stack, ...] = ()


class Store(MutableMapping[str, int | None]):
    """The stock by item id, where None is without end. By default it has all that has a price.

    It pays `buyback` times the price, rounded down, and with 0 it only sells. A `till` limits what
    it can pay, and collects its takings. `rule(trade)` may return the game's reason to refuse one.
    `second_hand` has the sold stacks that carry `extra` data, and the latest are bought back first.
    Stock of an item that the game no longer has or prices is kept, but is not on sale.
    """

    def __init__(
        self,
        items: Items,
        stock: Mapping[str, int | None] | None = None,
        *,
        buyback: float = 0.5,
        till: Purse | None = None,
        rule: Callable[[Trade], zui.Text | None] | None = None,
        second_hand: Iterable[Sequence[Any]] = (),
    ) -> None:
        if not 0 <= buyback <= 1:
            raise ValueError(f"buyback must be from 0 to 1, not {buyback!r}. Half price is 0.5.")
        self.catalog, self.buyback, self.till, self.rule = catalog(items), buyback, till, rule
        self.second_hand = [Stack(*copied(tuple(stack))) for stack in second_hand]
        self._stock: dict[str, int | None] = {}
        self._shelves: dict[zui.Text, list[str]] | None = None
        priced = (id for id, item in self.catalog.items() if item.cost)
        self.update(dict.fromkeys(priced) if stock is None else stock)

    __eq__, __hash__ = object.__eq__, object.__hash__  # two shops with one stock are still two

    def __len__(self) -> int:
        return len(self._stock)

    def __iter__(self) -> Iterator[str]:
        return iter(self._stock)

    def __getitem__(self, id: str) -> int | None:
        return self._stock[id]

    def __setitem__(self, id: str, left: int | None) -> None:
        if id not in self._stock and not known(self.catalog, id).cost:
            raise ValueError(f"{id!r} cannot be in stock without a price. Give it one, or 0.")
        self.update({id: left})

    def update(self, stock: Any = (), /, **more: int | None) -> None:
        """Set the stock of several items, as from a save, which may name retired ones."""
        stock = {
            id: left if left is None else whole(left, f"The stock of {id!r}")
            for id, left in dict(stock, **more).items()
        }
        if not stock.keys() <= self._stock.keys():
            self._shelves = None
        self._stock |= stock

    def __delitem__(self, id: str) -> None:
        del self._stock[id]
        self._shelves = None

    def shelves(self) -> Mapping[zui.Text, Sequence[str]]:
        """Return the ids in each category, and all of them under ""."""
        if self._shelves is None:
            self._shelves = by_category(self.catalog, filter(self._is_priced, self))
        return self._shelves

    def quote(self, id: str, amount: int = 1, selling: bool = False) -> Trade:
        """Return the trade for so many of an item, whether or not it can be made."""
        item, amount = describe(self.catalog, id), whole(amount, "The amount", 1)
        each = item.cost
        if selling:
            rate = Fraction(str(self.buyback))  # as written, so that 0.29 of 100 is not 28
            each = {name: paid for name, price in each.items() if (paid := int(price * rate))}
        total = {name: price * amount for name, price in each.items()}
        return Trade(item, amount, total, selling, () if selling else self._latest(id, amount)[0])

    def refusal(self, trade: Trade, purse: Purse, bag: Inventory | None = None) -> zui.Text | None:
        """Return why a trade cannot be made, in words for the player, or None if it can."""
        id, amount = trade.item.id, trade.amount
        if trade.selling:
            if not trade.total:
                return "The shop does not buy this"
            if bag is None or bag.count(id) < amount:
                return "You do not have that many"
            if self.till is not None and shortfall(self.till, trade.total):
                return "The shop cannot afford it"
        else:
            if not trade.total:
                return "Sold out"
            if (left := self.get(id, 0)) is not None and left < amount:
                return zui.markup("Only {amount} left", amount=left) if left else "Sold out"
            if missing := shortfall(purse, trade.total):
                return zui.markup("You need {money} more", money=money(missing))
            if bag is not None and not (
                bag.fits(_stacks_of(trade)) if trade.special else bag.room_for(id) >= amount
            ):
                return "No room in your bag"
        return (self.rule and self.rule(trade)) or None

    def most(self, id: str, purse: Purse, bag: Inventory | None, selling: bool = False) -> int:
        """Return how many the stock, the money and the bag allow, up to 999."""
        payer, each = self.till if selling else purse, self.quote(id, 1, selling).total
        limits = [999, None if selling else self.get(id, 0)]
        if bag is not None:
            limits.append(bag.count(id) if selling else bag.room_for(id))
        if payer is not None:
            limits += (int(payer.get(name, 0) // price) for name, price in each.items() if price)
        return max(min(limit for limit in limits if limit is not None), 0)

    def buy(self, id: str, amount: int, purse: Purse, bag: Inventory | None = None) -> Trade | None:
        """Have the player buy, whole or not at all. Without a bag, the game delivers the items."""
        trade = self.quote(id if id in self else known(self.catalog, id).id, amount)
        if self.refusal(trade, purse, bag):
            return None
        if bag is not None:
            for stack in _stacks_of(trade):
                bag.add(*stack)
        self.second_hand[:] = self._latest(id, amount)[1]
        self._settle(trade, -1, purse)
        return trade

    def sell(self, id: str, amount: int, purse: Purse, bag: Inventory) -> Trade | None:
        """Have the player sell, whole or not at all. The items join the stock."""
        trade = self.quote(id, amount, selling=True)
        if self.refusal(trade, purse, bag):
            return None
        trade = trade._replace(
            special=tuple(stack for stack in bag.take(id, amount) if stack.extra)
        )
        self.second_hand += filter(None, (stack.of(stack.amount) for stack in trade.special))
        self._settle(trade, 1, purse)
        return trade

    def _is_priced(self, id: str) -> bool:
        return id in self.catalog and bool(self.catalog[id].cost)

    def _latest(self, id: str, amount: int) -> tuple[tuple[Stack, ...], list[Stack]]:
        """Split `second_hand` into the latest of an item, up to an amount, and the rest."""
        taken, kept = [], []
        for stack in reversed(self.second_hand):
            part = min(stack.amount, amount) if stack.item == id else 0
            taken.append(stack.of(part))
            kept.append(stack.of(stack.amount - part) if part else stack)
            amount -= part
        return tuple(filter(None, taken)), list(filter(None, reversed(kept)))

    def _settle(self, trade: Trade, sign: int, purse: Purse) -> None:
        if (left := self.get(trade.item.id, 0)) is not None:
            self[trade.item.id] = left + sign * trade.amount
        for name, paid in trade.total.items():
            purse[name] = purse.get(name, 0) + sign * paid
            if self.till is not None:
                self.till[name] = self.till.get(name, 0) - sign * paid


def by_category(items: Mapping[str, Item], ids: Iterable[str]) -> dict[zui.Text, list[str]]:
    """Return the ids in each category, and all of them under ""."""
    shelves: dict[zui.Text, list[str]] = {"": list(ids)}
    for id in shelves[""]:
        if category := describe(items, id).category:
            shelves.setdefault(category, []).append(id)
    return shelves


def _stacks_of(trade: Trade) -> list[Stack]:
    plain = Stack(trade.item.id).of(trade.amount - sum(stack.amount for stack in trade.special))
    return [*trade.special, *([plain] if plain else [])]
